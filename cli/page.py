"""`citydeck serve` and `citydeck site`: the table page, from this computer or from a file host."""

from pathlib import Path
from typing import Annotated

from typer import Option

from citydeck.page import server
from cli import console, options
from scorer.database.load import load


def serve(
    port: options.Port = 8000,
    lan: Annotated[bool, Option("--lan")] = False,
    font: Path | None = None,
    cards: Path | None = None,
) -> None:
    server.run(port, lan, cards, font)


def site(out: Annotated[Path, Option()], url: str | None = None, cards: Path | None = None) -> None:
    from citydeck.page.site import app_files, kit_files, versioned, write_site

    url = options.checked_url(url)
    files = versioned(app_files(cards), kit_files(load(cards), url))
    write_site(out, files)
    console.tell("command.site-size", path=out, count=len(files), size=round(sum(map(len, files.values())) / 1e6))
    console.tell("command.site-advice")
