"""`citydeck cards export`, `citydeck cards check` and `citydeck cards preview`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cli import options
from scorer.database.load import Database, builtin_path, file_text, load
from scorer.errors import CitydeckError
from scorer.faults import place_of
from scorer.reading.encoding import ZIP_START
from scorer.text import listed, printable

SUMMARY = "Export, check and preview card databases."
_OTHER_FORMATS = "csv tsv xls xlsb xlsm ods numbers json toml xml htm html md pdf doc docx odt rtf zip png jpg svg"
DatabaseFile = Annotated[Path | None, Argument(help="The database. Default: the built-in one.")]


def export(
    file: Annotated[Path | None, Argument(help="A .yaml or .xlsx file. Default: YAML, to standard output.")] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="The same as FILE.")] = None,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    cards: options.Cards = None,
) -> None:
    """Write the card database, to edit as text or in a spreadsheet."""
    import sys

    from citydeck.files import write_whole

    target = file or out
    kind = target.suffix.casefold().removeprefix(".") if target else ""
    if kind in _OTHER_FORMATS.split():
        raise CitydeckError(f"{target}: cards cannot be written as .{kind}. Give a name that ends in .yaml or .xlsx.")
    data = _exported(cards, workbook=kind == "xlsx")
    if target is None:
        sys.stdout.buffer.write(data)
        return
    if target.exists() and not force:
        raise CitydeckError(f"{target} exists, and may hold your edits. Give another name, or --force.")
    write_whole(target, data)
    name = printable(str(target))
    print(f"Wrote {name}. Edit it, see it with `citydeck cards preview {name}`, and use it with --cards {name}.")


def _exported(cards: Path | None, workbook: bool) -> bytes:
    from scorer.database.tree_text import as_yaml
    from scorer.database.workbook import as_workbook

    tree, source = load(cards).own_tree, Path(cards or builtin_path())
    data = source.read_bytes()
    if not workbook:
        return as_yaml(tree).encode() if data.startswith(ZIP_START) else data
    data = as_workbook(tree, "" if data.startswith(ZIP_START) else file_text(source))
    try:
        Database(data).check()
    except CitydeckError as error:
        raise error.at("these cards would not read back from a workbook") from None
    return data


def preview(
    file: DatabaseFile = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 0,
    browser: Annotated[bool, Option(help="Whether to open the page in a browser.")] = True,
    language: options.LanguageName = None,
    font: options.Font = None,
    cards: options.Cards = None,
) -> None:
    """Show the cards in a browser, and redraw them whenever the file is saved."""
    from citydeck.preview.server import run
    from citydeck.preview.watched_cards import WatchedCards
    from pnp.draw.pen import Look, Pen
    from scorer.languages.files import load_language

    path = Path(file or cards or builtin_path())
    if not path.is_file():
        raise CitydeckError(f"{path}: there is no such file. Start one with `citydeck cards export {path}`.")
    look = Look(font=font)
    Pen(look)  # A bad font fails now, and not on every card.
    if language and not Path(language).is_file():
        load_language(language)  # So does a wrong name. A file's faults show beside the cards.
    run(WatchedCards(path, look, language), path, port, browser)


def check(
    file: DatabaseFile = None,
    language: options.LanguageName = None,
    font: options.Font = None,
    cards: options.Cards = None,
) -> None:
    """List every fault of a card database, with its line or cell, and what a language lacks."""
    from citydeck.page.texts import page_texts
    from pnp.draw.pen import Look
    from pnp.export.proofread import proofread
    from scorer.languages.files import lacking_as_yaml, load_language

    path = file or cards
    name = printable(str(path or "The built-in database"))
    database = load(path).check()
    tongue = load_language(language, database)
    games = [*database.all_games()]
    findings = [proofread(game, database, Look(font=font, language=tongue)) for game in games]
    for art, note in (entry for found in findings for entry in found.notes.items()):
        print(printable(f"{name}: {place_of(art.line)}: the picture {art.name} {note}"))
    if lacking := lacking_as_yaml(tongue, page_texts()):
        print(printable(f"# {tongue.name} lacks these, so they print as they stand. Translate them, and add them:"))
        print(lacking)
    if faults := [fault for found in findings for fault in found.faults]:
        raise CitydeckError("\n".join(faults)).at(name)
    print(f"{name} has no faults. It holds {listed(game.title for game in games)}.")
