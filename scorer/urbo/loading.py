"""Reads the Urbo section of the card database."""

from scorer.database.fields import Field
from scorer.urbo.deck import ICONS, SCENES, Deck, Use


def load_deck(field: Field) -> Deck:
    field.only("hand", "copies", "never-touch", "uses", "art")
    seen: set[object] = set()
    uses = {use.letter: use for item in field["uses"].items("use", "letter") if (use := _use(item, seen))}
    pair = sorted({item.choice(uses) for item in field["never-touch"].items()})
    if len(pair) != 2:
        field["never-touch"].fault("give the letters of two land uses, such as [R, I].")
    return Deck(uses, field["hand"].integer(1, 50), field["copies"].integer(1, 100), pair, field["art"].arts("back"))


def _use(field: Field, seen: set[object]) -> Use:
    field.only("letter", "name", "word", "colour", "dollars", "art", "icon")
    letter = field["letter"].matching("[A-Z]", "one capital letter")
    name, word = (field[key].matching(r"[^\W\d_]{2,30}", "one word").casefold() for key in ("name", "word"))
    for key, value in (("letter", letter), ("name", name), ("word", word)):
        field[key].unique(value, seen)
    dollars = [item.integer(0, 999_999) for item in field["dollars"].items("amount")]
    if len(dollars) > 9:
        field["dollars"].fault("a card has room for intensities up to 9. Give 9 amounts at most.")
    art, icon = field["art"].art_or(SCENES), field["icon"].art_or(ICONS)
    return Use(letter, name, word, field["colour"].colour(), dollars, field.line, art, icon)
