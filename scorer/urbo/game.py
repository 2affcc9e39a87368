"""Urbo, as the rest of citydeck meets it, and its deck from the card database."""

from typing import TYPE_CHECKING

from scorer.database.fields import Field
from scorer.facts import Fact
from scorer.formats import fingerprints
from scorer.game import CardColumns, Game
from scorer.urbo import guide, notation, score, verify
from scorer.urbo.deck import ICONS, SCENES, Deck, Use
from scorer.urbo.state import State

if TYPE_CHECKING:
    from scorer.entering import Entering
    from scorer.playtest.trial import Trial

_USE_FIELDS = ("letter", "name", "word", "colour", "dollars", "art", "icon")


def load_deck(field: Field) -> Deck:
    field.only("hand", "copies", "never-touch", "uses", "art")
    seen: set[object] = set()
    uses = {use.letter: use for item in field["uses"].items("use", "letter") if (use := _use(item, seen))}
    pair = sorted({item.choice(uses) for item in field["never-touch"].items()})
    if len(pair) != 2:
        field["never-touch"].fault(Fact("database.bad-never-touch"))
    return Deck(uses, field["hand"].integer(1, 50), field["copies"].integer(1, 100), pair, field["art"].arts("back"))


def _use(field: Field, seen: set[object]) -> Use:
    field.only(*_USE_FIELDS)
    letter = field["letter"].matching("[A-Z]", Fact("database.a-letter"))
    name, word = (
        field[key].matching(r"[^\W\d_]{2,30}", Fact("database.a-word")).casefold() for key in ("name", "word")
    )
    for key, value in (("letter", letter), ("name", name), ("word", word)):
        field[key].unique(value, seen)
    dollars = [item.integer(0, 999_999) for item in field["dollars"].items("amount")]
    if len(dollars) > 9:
        field["dollars"].fault(Fact("database.too-many-amounts"))
    art, icon = field["art"].art_or(SCENES), field["icon"].art_or(ICONS)
    return Use(letter, name, word, field["colour"].colour(), dollars, field.line, art, icon)


def _entering() -> "Entering[Deck, State]":
    from scorer.urbo.entry import ENTERING

    return ENTERING


def _trial(deck: Deck, players: int | None, set_up: State) -> "Trial":
    from scorer.urbo.playtest import trial

    return trial(deck, players)


GAME: Game[Deck, State] = Game(
    name="urbo",
    folder="urbo",
    title="Urbo",
    credit="Urbo is from urbocity.com.",
    file_shape=notation.FILE_SHAPE,
    load_deck=load_deck,
    columns=CardColumns(_USE_FIELDS, {"art": SCENES, "icon": ICONS}),
    scoring_data=fingerprints.urbo,
    read=notation.read,
    write=notation.write,
    boards=notation.boards,
    score=score.score,
    verify=verify.verify,
    rules=guide.rules,
    reference=guide.reference,
    fewest_wins=True,
    firm_rules=verify.FIRM_RULES,
    entering=_entering,
    trial=_trial,
)
