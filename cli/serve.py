"""`citydeck serve`"""

from typing import Annotated

from typer import Option

from cli import options


def serve(
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8000,
    lan: Annotated[bool, Option("--lan", help="Open the page to other devices on your network.")] = False,
    font: options.Font = None,
    cards: options.Cards = None,
) -> None:
    """Run the table page, to enter and score a table on a phone."""
    from citydeck.page.server import run

    run(port, lan, cards, font)
