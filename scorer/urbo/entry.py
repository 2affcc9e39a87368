"""What the page offers when an Urbo table is entered: the cards, and where each hand can play."""

from scorer.entering import Entered, Entering, Hints, TileLook, cell_name
from scorer.languages.printed_words import card_words
from scorer.languages.speaker import Speaker
from scorer.results import Score
from scorer.urbo.deck import Deck
from scorer.urbo.notation import parse_card
from scorer.urbo.sample import asks, sample
from scorer.urbo.score import playable
from scorer.urbo.state import UNSEEN, State

_WORDS = Speaker()


def _palette(deck: Deck) -> list[str]:
    return [card.name for card in deck.cards()]


def _look(text: str, deck: Deck) -> TileLook:
    """A retail card has the picture of the house card with its colour and number, or else just its colour."""
    card = parse_card(text, deck, retail=True)
    use = next((use for use in deck.uses.values() if card.use in (use.letter, use.word)), None)
    id = "entry.card" if card.dollars is None else "entry.card-with-amount"
    called = use.name if use and card.use == use.letter else card.use
    name = _WORDS.say(id, name=called, intensity=card.intensity, dollars=card.dollars)
    pictured = f"{use.letter}{card.intensity}" if use and 1 <= card.intensity <= len(use.dollars) else ""
    return TileLook(name, pictured, use.colour if use else card.use, card.name)


def _offers(deck: Deck) -> Hints:
    """Only the land uses that never touch are known by their letters in a retail game. The rest go by colour."""
    letters = {use.letter.lower(): use.word for use in deck.uses.values() if use.letter not in deck.never_touch}
    translated = {word: use.word for use in deck.uses.values() for word in sorted(card_words(use.word))}
    return {
        "seats": 2,
        "retail": letters | translated,
        "photo": _WORDS.say("entry.urbo-photo"),
        "learns": True,
        "hand_photo": _WORDS.say("entry.hand-photo"),
    }


def _to_keys(entered: Entered, deck: Deck) -> None:
    """An empty hand says "went out", so a player whose hand was never touched is left out, and the hints ask."""
    for player in entered.players:
        player.absent = not ("hand" in player.keys or player.wins or any(player.keys.values()))


def _captions(score: Score, ids: dict[str, str]) -> dict[str, str]:
    """Each player's number of cards, with their dollars if another hand is of the same size."""
    sizes = [result.total for result in score.results]
    captions = {}
    for result in score.results:
        tied = result.total and sizes.count(result.total) > 1 and result.lines[1].points
        id = "entry.tied-hand" if tied else "entry.hand"
        captions[ids[result.player]] = _WORDS.say(id, count=result.total, dollars=result.lines[1].points)
    return captions


def _hints(entered: Entered, deck: Deck, state: State | None, score: Score | None) -> Hints:
    if state is None:
        return {}
    present = [player for player in entered.players if not player.absent]
    top, left = entered.shared.offset
    hands, marks = {}, {}
    for own, player in zip(present, state.players, strict=False):
        cards = [card for card in player.hand if card != UNSEEN]
        places = {str(card): playable(card, state, deck) for card in cards}
        playing = [card for card, cells in places.items() if cells]
        hands[own.id] = {"typed": own.keys["hand"], "cards": [*map(str, cards)], "playable": playing}
        marks[own.id] = {"playable": [cell_name((r + top, c + left)) for cells in places.values() for r, c in cells]}
    waiting = [player for player in entered.players if player.absent and present]
    ids = {player.name: own.id for own, player in zip(present, state.players, strict=False)}
    return {
        "hands": hands,
        "marks": marks,
        "tiles": [str(card) for player in state.players for card in player.hand],
        "lacking": _WORDS.say("app.no-hand", players=[player.name for player in waiting]) if waiting else "",
        "no_hand": [player.id for player in waiting],
        "captions": _captions(score, ids) if score else {},
    }


ENTERING: Entering[Deck, State] = Entering(
    palette=_palette, look=_look, offers=_offers, to_keys=_to_keys, hints=_hints, asks=asks, sample=sample
)
