"""`citydeck cards export` and `citydeck cards check`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cli import options
from scorer.database.load import builtin_path, load
from scorer.errors import CitydeckError
from scorer.wording.text import listed, printable

SUMMARY = "Export and check card databases."


def export(
    file: Annotated[Path | None, Argument(help="Where to write it. Default: standard output.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="The same as FILE.")] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    cards: options.Cards = None,
) -> None:
    """Write the card database, to edit."""
    import sys

    from citydeck.files import write_whole

    load(cards)
    data, target = Path(cards or builtin_path()).read_bytes(), file or out
    if target is None:
        sys.stdout.buffer.write(data)
        return
    if target.exists() and not force:
        raise CitydeckError(f"{target} exists, and may hold your edits. Give another name, or --force.")
    write_whole(target, data)
    name = printable(str(target))
    print(f"Wrote {name}. Edit it, run `citydeck cards check {name}`, then use it with --cards {name}.")


def check(
    file: Annotated[Path | None, Argument(help="The database. Default: the built-in one.")] = None,
    language: options.LanguageName = None,
    font: options.Font = None,
    cards: options.Cards = None,
) -> None:
    """List every fault of a card database, with its line, and what a language lacks."""
    from pnp.draw.pen import Look
    from pnp.export.proofread import proofread
    from scorer.languages.language import lacking_as_yaml, load_language

    path = file or cards
    name = printable(str(path or "The built-in database"))
    database, tongue = load(path).check(), load_language(language)
    games = [*database.all_games()]
    findings = [proofread(game, database, Look(font=font, language=tongue)) for game in games]
    for art, note in (entry for found in findings for entry in found.notes.items()):
        print(printable(f"{name}: line {art.line}: the picture {art.name} {note}"))
    if lacking := lacking_as_yaml(tongue, database.games):
        print(printable(f"# {tongue.name} lacks these, so they print as they stand. Translate them, and add them:"))
        print(lacking)
    if faults := [fault for found in findings for fault in found.faults]:
        raise CitydeckError("\n".join(faults)).at(name)
    print(f"{name} has no faults. It holds {listed(game.title for game in games)}.")
