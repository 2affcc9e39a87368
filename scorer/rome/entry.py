"""What the page offers when a Rome table is entered: the buildings, and what each round needs next."""

from scorer.entering import Entered, EnteredPart, Entering, Hints, TileLook
from scorer.results import Score
from scorer.rome.deck import CITY_SIDE, PRODUCTION, RESIDENCE, TEMPLE, Deck, Schedule
from scorer.rome.influence import Scoring, play_rounds
from scorer.rome.notation import building_names, parse_building
from scorer.rome.round_lines import tokens_text
from scorer.rome.state import State
from scorer.wording.text import counted, listed

_TOKENS = "influence tokens"


def _palette(deck: Deck) -> list[str]:
    return [*deck.buildings, PRODUCTION]


def _look(text: str, deck: Deck) -> TileLook:
    building = deck.buildings.get(text) or parse_building(text, building_names(deck))
    colour = deck.colour(building)
    if building.counted is not None:
        any_temple = next((other.id for other in deck.buildings.values() if other.kind == TEMPLE), "")
        points = counted(building.counted, "point")
        art = building.id if building.id in deck.buildings else any_temple
        return TileLook(f"{building.name}, {points}", art, colour, str(building.counted))
    if building.id not in deck.buildings:
        return TileLook("Retail production building", PRODUCTION, colour, "producer")
    if building.kind == RESIDENCE:
        return TileLook(f"{building.name}, value {building.value}", building.id, colour, building.id)
    return TileLook(building.name, building.id, colour, building.id)


def _offers(deck: Deck) -> Hints:
    photo = "It reads one player's city of the cards that citydeck prints."
    return {"seats": 1, "photo": photo, "influence": deck.influence_cards, "side": CITY_SIDE}


def _rounds(entered: Entered) -> dict[int, dict[str, int]]:
    rounds: dict[int, dict[str, int]] = {}
    for player in entered.players:
        for number, tokens in player.counts.get("rounds", {}).items():
            if number.isdecimal():
                rounds.setdefault(int(number[:3]), {})[player.name] = tokens
    return dict(sorted(rounds.items()))


def _schedule(entered: Entered, deck: Deck) -> Schedule:
    return deck.schedule(len(entered.players))


def _to_keys(entered: Entered, deck: Deck) -> None:
    """Writes the rounds as keys, up to the first that is missing. Final tokens that nobody set follow from them."""
    present = [player for player in entered.players if not player.absent or player.grid or any(player.keys.values())]
    for player in entered.players:
        player.absent = len(present) == 1 and player is not present[0]  # A file lists one player, or all.
    influence = play_rounds(_rounds(entered), _schedule(entered, deck))
    entered.shared.keys |= {f"round {s.round}": tokens_text(s.tokens) for s in influence.scorings}
    for player in entered.players if influence.scorings else ():
        player.keys.setdefault(_TOKENS, str(influence.scorings[-1].kept(player.name)))


def _from_keys(entered: Entered, deck: Deck, state: State) -> None:
    players = {player.name: player for player in entered.players}
    for player in entered.players if state.rounds else ():
        player.keys.setdefault(_TOKENS, "0")  # In a file, missing tokens are 0, whatever the rounds say.
    for number, tokens in state.rounds.items():
        del entered.shared.keys[f"round {number}"]
        for name, count in tokens.items():
            if name not in players:
                players[name] = EnteredPart(name=name, absent=True)
                entered.players.append(players[name])
            players[name].counts.setdefault("rounds", {})[str(number)] = count


def _story(scoring: Scoring) -> str:
    if not scoring.cards:
        return "No card is in play in this round."
    cards = f"{'cards' if len(scoring.cards) > 1 else 'card'} {listed(scoring.cards)}"
    return f"{scoring.taker} takes {cards}." if scoring.taker else f"A tie: nobody takes {cards}."


def _hints(entered: Entered, deck: Deck, state: State | None, score: Score | None) -> Hints:
    rounds, schedule = _rounds(entered), _schedule(entered, deck)
    influence = play_rounds(rounds, schedule)
    played = {scoring.round: scoring for scoring in influence.scorings}
    held_up = [number for number in rounds if number not in played]
    why = f"round {influence.waiting} is entered" if influence.waiting else "there are more players"

    def row(number: int) -> Hints:
        cards = [schedule.influence[number]] if number in schedule.influence else []
        if number in played:
            status, story = "done", _story(played[number])
        elif number == influence.waiting:
            status, story = "next", f"In play: {listed(influence.untaken)}."
        else:
            status, story = ("waiting", f"It counts once {why}.") if number in rounds else ("open", "")
        return {"number": number, "state": status, "cards": cards, "story": story}

    def won(name: str) -> Hints:
        return {"cards": influence.cards(name), "tokens": influence.scorings[-1].kept(name)}

    cityless = [player.name for player in entered.players if not player.grid]
    return {
        "unfinished": f"No city is entered for {listed(cityless)}." if cityless else "",
        "rounds": [*map(row, range(1, schedule.rounds + 1))],
        "next": f"Next: enter round {influence.waiting}." if influence.waiting else "The rounds are complete.",
        "notes": [f"Not counted until {why}: round {listed(held_up)}."] if held_up else [],
        "won": {player.id: won(player.name) for player in entered.players if played},
    }


ENTERING = Entering(_palette, _look, _offers, _to_keys, _from_keys, _hints)
