"""The one interface through which a game meets the rest of citydeck.

A game is a section of the card database, a folder of this package, and an entry in `games.py`.
A section with a `ruleset` needs neither: it is a game of the family whose engine is in the folder FAMILY.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from scorer.database.fields import Field
from scorer.facts import Fact
from scorer.formats.city_file import FileShape, Reader, Stanza
from scorer.formats.fingerprints import BASE, Variants
from scorer.results import Check, Score
from scorer.views import Board, Topic

if TYPE_CHECKING:
    from scorer.entering import Entering
    from scorer.playtest.trial import Trial

DeckT = TypeVar("DeckT")
StateT = TypeVar("StateT")


def _typed_in() -> "Entering[Any, Any]":
    from scorer.entering import Entering

    return Entering()


class CardColumns(NamedTuple):
    """What a workbook offers for a game's cards."""

    headings: Sequence[str] = ()  # Every field of a card. One with fixed keys has a heading for each: `copies.II`.
    choices: Mapping[str, Sequence[str]] = {}  # By a heading, or by the last key of a setting.


YES_OR_NO = ("yes", "no")


class Game(NamedTuple, Generic[DeckT, StateT]):
    name: str
    folder: str  # Of its code, in this package and in `pnp`.
    title: str
    credit: str
    file_shape: FileShape
    load_deck: Callable[[Field], DeckT]
    scoring_data: Callable[[DeckT], Variants]  # What its fingerprints are made from.
    read: Callable[[Reader, DeckT], StateT]
    write: Callable[[StateT], list[Stanza]]
    boards: Callable[[StateT, DeckT], list[Board]]
    score: Callable[[StateT, DeckT], Score]
    verify: Callable[[StateT, DeckT, Score, float], Check]
    rules: Callable[[DeckT], list[Topic]]  # How to play.
    reference: Callable[[DeckT, str | None], list[Topic]]  # Every card, or the one asked for.
    # Problems, and lines of a claim, that no cell but their own can change. They stand though others are unsure.
    firm_rules: Collection[str] = ()
    # For a grid whose typed rows differ in length: a warning, if dots before some of them would mend it.
    missing_dots: Callable[[StateT, DeckT], Fact | None] = lambda state, deck: None
    columns: CardColumns = CardColumns()
    published: bool = True  # If not, it is a designer's own game, and nothing of it is called unofficial.
    # What the fingerprints of releases 1 to 3 were made from, where that was less than `scoring_data`.
    former_scoring_data: Callable[[DeckT], object] | None = None
    bgg_id: int | None = None  # Its number at BoardGameGeek.
    fewest_wins: bool = False  # Whether a lower total is the better one.
    variant: Callable[[StateT], str] = lambda state: BASE  # Which of its fingerprints a table's code carries.
    names: Mapping[str, str] = {}  # The English of the names that its ruleset gives, by their ids in a language file.
    entering: "Callable[[], Entering[DeckT, StateT]]" = _typed_in  # Its help on the page.
    # Sets it up for programs to play: by so many players, or its usual number, and with a table's settings.
    trial: "Callable[[DeckT, int | None, StateT], Trial] | None" = None

    @property
    def has_deals(self) -> bool:
        """Whether it is of the Sprawlopolis family, which alone has deals and a coach."""
        return self.folder == FAMILY

    @property
    def notice(self) -> Fact | None:
        """What follows its credit: that the kit is unofficial, or else whose rules a designer's game has."""
        if self.published:
            return Fact("unofficial")
        return None if "sprawlopolis" in self.credit.casefold() else Fact("opolis.rules-credit")

    @property
    def sections(self) -> tuple[str, ...]:
        """Where a catalogue has its phrases: its own section, and its family's."""
        return self.name, self.folder


class SomeDeck:
    """The deck of a game that shared code does not know. It can only be handed back to that game."""


class SomeState:
    """Likewise, what lies on that game's table."""


AnyGame = Game[SomeDeck, SomeState]


FAMILY = "opolis"
