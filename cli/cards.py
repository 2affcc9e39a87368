"""`citydeck cards`, with its actions `new`, `export`, `check` and `preview`"""

import sys
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from citydeck import new_game
from citydeck.files import write_whole
from citydeck.page.texts import page_texts
from cli import console, options
from pnp.draw.pen import Look, Pen
from pnp.export.proofread import proofread
from scorer import limits
from scorer.database.load import Database, builtin_path, file_text, load
from scorer.database.tree_text import as_yaml
from scorer.database.workbook import as_workbook
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import place_of
from scorer.languages.files import lacking_as_yaml, load_language
from scorer.languages.speaker import Speaker
from scorer.opolis.game import of_family
from scorer.opolis.inventing.draft import GameDraft
from scorer.opolis.tally import tally
from scorer.playtest.trial import SEED
from scorer.reading.encoding import ZIP_START
from scorer.text import printable
from scorer.views import Art

_OTHER_FORMATS = "csv tsv xls xlsb xlsm ods numbers json toml xml htm html md pdf doc docx odt rtf zip png jpg svg"
File = Annotated[Path | None, Argument()]


def new(
    name: Annotated[str, Argument(metavar="NAME")],
    zones: Annotated[str, Option()],
    out: Path | None = None,
    seed: str = SEED,
    games: Annotated[int, Option(min=new_game.FEWEST_GAMES, max=limits.PLAYTEST_GAMES)] = new_game.GAMES,
    force: Annotated[bool, Option("--force")] = False,
) -> None:
    names = [unicodedata.normalize("NFC", printable(zone.strip()).casefold()) for zone in zones.split(",")]
    draft = GameDraft(printable(name), [*filter(None, names)], seed)
    target = out or Path(f"{draft.name}.yaml")
    _check_target(target, force)
    with console.progress(Fact("new-game.balancing"), new_game.most_games(games)) as done:
        played = new_game.balance(draft, games, seed, done)
    text = draft.text()
    database = Database(text)
    data = as_workbook(database.own_tree, text, database.columns()) if _is_workbook(target) else text.encode()
    write_whole(target, data)
    console.tell("new-game.wrote", path=target, title=draft.title, cards=len(draft.conditions), games=played)
    steps = console.speaker.passage("new-game.next", game=draft.name, path=printable(str(target)))
    print(f"\n{steps[0]}", *steps.paragraphs, sep="\n  ")


def export(
    file: File = None,
    out: Path | None = None,
    force: Annotated[bool, Option("--force")] = False,
    cards: Path | None = None,
) -> None:
    target = file or out
    if target:
        _check_target(target, force)
    data = _exported(cards, workbook=target is not None and _is_workbook(target))
    if target is None:
        sys.stdout.buffer.write(data)
        return
    write_whole(target, data)
    console.tell("command.wrote-cards", path=target)


def _check_target(target: Path, force: bool) -> None:
    if (ending := target.suffix.casefold().removeprefix(".")) in _OTHER_FORMATS.split():
        raise CitydeckError(Fact("command.cards-ending", path=target, ending=ending))
    if target.exists() and not force:
        raise CitydeckError(Fact("command.cards-exist", path=target))


def _is_workbook(target: Path) -> bool:
    return target.suffix.casefold() == ".xlsx"


def _exported(cards: Path | None, workbook: bool) -> bytes:
    database, source = load(cards), Path(cards or builtin_path())
    tree, data = database.own_tree, source.read_bytes()
    if not workbook:
        return as_yaml(tree).encode() if data.startswith(ZIP_START) else data
    data = as_workbook(tree, "" if data.startswith(ZIP_START) else file_text(source), database.columns())
    try:
        Database(data).check()
    except CitydeckError as error:
        raise error.at(console.say("command.bad-workbook")) from None
    return data


def preview(
    context: Context,
    file: File = None,
    port: options.Port = 0,
    browser: bool = True,
    font: Path | None = None,
    cards: Path | None = None,
) -> None:
    from citydeck.preview.server import run
    from citydeck.preview.watched_cards import WatchedCards

    path = Path(file or cards or builtin_path())
    if not path.is_file():
        raise CitydeckError(Fact("command.no-cards-file", path=path))
    look, language = Look(font=font), context.obj
    Pen(look)  # A bad font fails now, and not on every card.
    if language and not Path(language).is_file():
        load_language(language)  # So does a wrong name. A file's faults show beside the cards.
    run(WatchedCards(path, look, language), path, port, browser)


def check(context: Context, file: File = None, font: Path | None = None, cards: Path | None = None) -> None:
    name = str(file or cards or console.say("command.built-in"))
    database = load(file or cards).check()
    tongue = load_language(context.obj, database)
    games = [*database.all_games()]
    notes: dict[Art, str] = {}
    look = Look(font=font, language=tongue, notes=notes)
    faults = [fault for game in games for fault in proofread(game, database, look)]
    for column in database.unread_columns:
        console.tell("at", place=name, cause=column)
    for art, note in notes.items():
        console.tell("command.picture-note", database=name, place=place_of(art.line), note=note)
    if context.obj and (lacking := lacking_as_yaml(tongue, page_texts())):
        console.tell("command.language-lacks", language=tongue.name)
        print(lacking)
    if faults:
        raise CitydeckError(*faults).at(name)
    console.tell("command.no-faults", database=name, games=[game.title for game in games])
    for game in (game for game in games if game.has_deals and game.name in database.own_games):
        lines = map(Speaker(game=game.sections), tally(database.deck(of_family(game))))
        print(*map(printable, lines), sep="\n  ")


ACTIONS: dict[str, Callable[..., None]] = {"new": new, "export": export, "check": check, "preview": preview}
