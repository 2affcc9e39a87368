"""Makes a Game of a ruleset."""

from functools import partial
from typing import cast

from scorer.database.fields import Field
from scorer.database.load import Database
from scorer.formats import fingerprints
from scorer.game import Game
from scorer.opolis import guide, loading, notation, score, verify
from scorer.opolis.deck import Deck
from scorer.opolis.loading_ruleset import load_ruleset
from scorer.opolis.ruleset import Ruleset
from scorer.opolis.state import State


def load_game(name: str, section: Field) -> Game[Deck, State]:
    return game_of(load_ruleset(name, section))


def game_in(database: Database, name: str) -> Game[Deck, State]:
    """With its real types, for code that knows the game to be of this family."""
    return cast(Game[Deck, State], database.game(name))


def game_of(ruleset: Ruleset) -> Game[Deck, State]:
    return Game(
        name=ruleset.name,
        folder="opolis",
        title=ruleset.title,
        credit=f"{ruleset.credit} {ruleset.second_hand}".strip(),
        bgg_id=ruleset.bgg_id,
        file_shape=notation.file_shape(ruleset),
        names=ruleset.names,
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
    )
