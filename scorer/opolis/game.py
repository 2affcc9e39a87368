"""Makes a Game of a ruleset."""

from functools import partial
from typing import TYPE_CHECKING, cast

from scorer.facts import Fact
from scorer.formats import fingerprints
from scorer.game import YES_OR_NO, AnyGame, CardColumns, Game
from scorer.opolis import guide, loading, notation, score, verify
from scorer.opolis.conditions import RULES
from scorer.opolis.deck import Deck
from scorer.opolis.ruleset import ICONS, SCENERY, Ruleset
from scorer.opolis.state import State

if TYPE_CHECKING:
    from scorer.entering import Entering
    from scorer.playtest.trial import Trial


def _entering() -> "Entering[Deck, State]":
    from scorer.opolis.entry import ENTERING

    return ENTERING


def _missing_dots(state: State, deck: Deck) -> Fact | None:
    from scorer.opolis.ragged_rows import missing_dots

    return missing_dots(state, deck)


def _trial(deck: Deck, players: int | None, set_up: State) -> "Trial":
    from scorer.opolis.playtest import trial

    return trial(deck, players, set_up)


def _columns(ruleset: Ruleset) -> CardColumns:
    names = {"zones": [*ruleset.zones], "network": [*ruleset.networks], "mark": [*ruleset.marks]}
    looks = {"icon": ICONS, "scenery": SCENERY, "water": YES_OR_NO, "paved": YES_OR_NO}
    return CardColumns(loading.CARD_FIELDS, {"rule": ["blocks", *RULES], **names, **looks})


def of_family(game: AnyGame) -> Game[Deck, State]:
    """With its real types, for code that knows the game to be of this family."""
    return cast(Game[Deck, State], game)


def game_of(ruleset: Ruleset) -> Game[Deck, State]:
    return Game(
        name=ruleset.name,
        folder="opolis",
        title=ruleset.title,
        credit=f"{ruleset.credit} {ruleset.second_hand}".strip(),
        bgg_id=ruleset.bgg_id,
        file_shape=notation.file_shape(ruleset),
        names=ruleset.names,
        columns=_columns(ruleset),
        published=ruleset.published,
        load_deck=partial(loading.load_deck, ruleset),
        scoring_data=fingerprints.opolis,
        read=notation.read,
        write=notation.write,
        boards=notation.boards,
        score=score.score,
        verify=verify.verify,
        rules=guide.rules,
        reference=guide.reference,
        variant=State.variant,
        firm_rules=verify.firm_rules(ruleset),
        missing_dots=_missing_dots,
        entering=_entering,
        trial=_trial,
    )
