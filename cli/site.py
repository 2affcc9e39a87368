"""`citydeck site`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from cli import options


def site(
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write.")],
    url: Annotated[str | None, Option(metavar="BASE", help="Where it will be, for the kits' QR codes.")] = None,
    cards: options.Cards = None,
) -> None:
    """Write the table page as an app for any plain file host. It then works with no connection."""
    from citydeck.page.site import app_files, kit_files, versioned, write_site
    from scorer.database.load import load

    url = options.checked_url(url)
    files = versioned(app_files(cards), kit_files(load(cards), url))
    write_site(out, files)
    print(f"{out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB.")
    print("Put the folder on any HTTPS host, and open it once on the phone.")
