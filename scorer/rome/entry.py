"""What the page offers when a Rome table is entered: the buildings, and what each round needs next."""

from scorer.entering import Entered, EnteredPart, Entering, Hints, TileLook
from scorer.facts import Fact
from scorer.languages.speaker import BESIDE_GRID, Speaker
from scorer.results import Score
from scorer.rome.deck import CITY_SIDE, PRODUCTION, RESIDENCE, TEMPLE, Deck, Schedule
from scorer.rome.influence import Rounds, Scoring, play_rounds
from scorer.rome.notation import building_names, parse_building, round_keys
from scorer.rome.sample import asks, sample
from scorer.rome.score import impossible_tokens, influence_of, slips
from scorer.rome.state import State

_WORDS = Speaker()
_TOKENS = "influence tokens"
_COUNTS_STAND = "counts stand"  # The page's own key: every round waits, as influence was entered by hand first.


def _palette(deck: Deck) -> list[str]:
    return [*deck.buildings, PRODUCTION]


def _look(text: str, deck: Deck) -> TileLook:
    building = deck.buildings.get(text) or parse_building(text, building_names(deck))
    colour = deck.colour(building)
    if building.counted is not None:
        any_temple = next((other.id for other in deck.buildings.values() if other.kind == TEMPLE), "")
        art = building.id if building.id in deck.buildings else any_temple
        name = _WORDS.say("entry.counted-temple", name=building.name, points=building.counted)
        return TileLook(name, art, colour, str(building.counted))
    if building.id not in deck.buildings:
        return TileLook(_WORDS.say("entry.retail-production"), PRODUCTION, colour, _WORDS.say("entry.producer"))
    label = _WORDS.say("from-cards", name=building.name)
    if building.kind != RESIDENCE:
        return TileLook(label, building.id, colour, label)
    name = _WORDS.say("entry.residence", name=building.name, value=building.value)
    return TileLook(name, building.id, colour, label, corner=str(building.value))


def _offers(deck: Deck) -> Hints:
    photo = _WORDS.say("entry.rome-photo")
    return {"seats": 2, "photo": photo, "learns": True, "influence": deck.influence_cards, "side": CITY_SIDE}


def _brought_into(number: int, rounds: Rounds, entered: Entered, deck: Deck) -> dict[str, int]:
    """Each player's tokens at the start of a round: what the last round before it left them."""
    earlier = {own: tokens for own, tokens in rounds.items() if own < number}
    last = max(earlier, default=0)
    scored = {scoring.round: scoring for scoring in play_rounds(earlier, _schedule(entered, deck)).scorings}
    names = (player.name for player in entered.players)
    return {name: scored[last].kept(name) if last in scored else earlier.get(last, {}).get(name, 0) for name in names}


def _rounds(entered: Entered, deck: Deck) -> Rounds:
    """The rounds as entered. A player with no count in one holds what they brought into it."""
    given: dict[int, dict[str, int]] = {}
    for player in entered.players:
        for number, tokens in player.counts.get("rounds", {}).items():
            if number.isdecimal():
                given.setdefault(int(number[:2]), {})[player.name] = tokens
    rounds: dict[int, dict[str, int]] = {}
    for own in sorted(given):
        rounds[own] = _brought_into(own, rounds, entered, deck) | given[own]
    return rounds


def _schedule(entered: Entered, deck: Deck) -> Schedule:
    return deck.schedule(len(entered.players))


def _to_keys(entered: Entered, deck: Deck) -> None:
    """Writes the rounds as keys. Any after a missing one wait. Final tokens that nobody set follow from them."""
    present = [player for player in entered.players if not player.absent or player.grid or any(player.keys.values())]
    for player in entered.players:
        player.absent = len(present) == 1 and player is not present[0]  # A file lists one player, or all.
    rounds = _rounds(entered, deck)
    counts_stand = entered.shared.keys.pop(_COUNTS_STAND, "")
    scorings = play_rounds({} if counts_stand else rounds, _schedule(entered, deck)).scorings
    played = {scoring.round: scoring.tokens for scoring in scorings}
    entered.shared.keys |= round_keys(played, {own: tokens for own, tokens in rounds.items() if own not in played})
    for player in entered.players if scorings else ():
        player.keys.setdefault(_TOKENS, str(scorings[-1].kept(player.name)))


def _from_keys(entered: Entered, deck: Deck, state: State) -> None:
    scorings = play_rounds(state.rounds, deck.schedule(state.player_count)).scorings
    for player in entered.players if scorings else ():
        # In a file, missing tokens are 0. Those that agree with the rounds follow them from now on.
        if int(player.keys.setdefault(_TOKENS, "0")) == scorings[-1].kept(player.name):
            del player.keys[_TOKENS]
    for key in round_keys(state.rounds, state.waiting_rounds):
        del entered.shared.keys[key]
    rounds = {**state.rounds, **state.waiting_rounds}
    listed_names = {player.name for player in entered.players}
    names = dict.fromkeys(name for tokens in rounds.values() for name in tokens)
    entered.players.extend(EnteredPart(name=name, absent=True) for name in names if name not in listed_names)
    for player in entered.players if rounds else ():
        player.counts["rounds"] = {str(number): tokens.get(player.name, 0) for number, tokens in rounds.items()}
    if not state.rounds and play_rounds(rounds, _schedule(entered, deck)).scorings:
        entered.shared.keys[_COUNTS_STAND] = "yes"


def _faults(state: State, deck: Deck) -> tuple[list[str], bool]:
    """The tokens that vanish between rounds, and whether anyone's own counts contradict the rounds."""
    influence = influence_of(state, deck)
    if not influence:
        return [], False
    problems = [p._replace(player=own.name) for own in state.players for p in impossible_tokens(own, influence)]
    lost = [_WORDS(found.message) for found in problems if found.rule == "tokens-lost"]
    given = {own.name: sorted(own.influence_cards) for own in state.players if own.influence_cards is not None}
    return lost, len(problems) > len(lost) or any(cards != influence.cards(name) for name, cards in given.items())


def _slips(entered: Entered, state: State) -> dict[str, list[str]]:
    """The likely slips in each city, by its player's id."""
    say, ids = Speaker(BESIDE_GRID, ("rome",)), {player.name: player.id for player in entered.players}
    return {ids[own.name]: [say(slip.message) for slip in slips(own)] for own in state.players if own.name in ids}


def _story(scoring: Scoring) -> Fact:
    id = "round-taken" if scoring.taker else "round-tied" if scoring.cards else "round-idle"
    return Fact(f"entry.{id}", taker=scoring.taker, cards=scoring.cards)


def _hints(entered: Entered, deck: Deck, state: State | None, score: Score | None) -> Hints:
    rounds, schedule = _rounds(entered, deck), _schedule(entered, deck)
    influence = play_rounds(rounds, schedule)
    played = {scoring.round: scoring for scoring in influence.scorings}
    held_up = [number for number in rounds if number not in played]
    until = Fact("entry.until-round" if influence.waiting else "entry.until-players", round=influence.waiting)
    advice = Fact("entry.next-round" if influence.waiting else "entry.rounds-complete", round=influence.waiting)

    def row(number: int) -> Hints:
        story: Fact | None
        cards = [schedule.influence[number]] if number in schedule.influence else []
        if number in played:
            status, story = "done", _story(played[number])
        elif number == influence.waiting:
            status, story = "next", Fact("entry.in-play", cards=influence.untaken)
        else:
            status, story = ("waiting", Fact("entry.waits", until=until)) if number in rounds else ("open", None)
        brought = _brought_into(number, rounds, entered, deck)
        start = {player.id: brought[player.name] for player in entered.players}
        return {"number": number, "state": status, "cards": cards, "story": _WORDS(story), "start": start}

    def won(name: str) -> Hints:
        return {"cards": influence.cards(name), "tokens": influence.scorings[-1].kept(name)}

    lost, counts_differ = _faults(state, deck) if state else ([], False)
    cityless = [player.name for player in entered.players if not player.grid]
    return {
        "unfinished": Fact("entry.no-city", players=cityless) if cityless else "",
        "rounds": [*map(row, range(1, schedule.rounds + 1))],
        "next": _WORDS(advice),
        "round_notes": [*lost, _WORDS.say("entry.held-up", until=until, rounds=held_up)] if held_up else lost,
        "slips": _slips(entered, state) if state else {},
        "counts_differ": counts_differ,
        "won": {player.id: won(player.name) for player in entered.players if played and (not state or state.rounds)},
    }


ENTERING: Entering[Deck, State] = Entering(_palette, _look, _offers, _to_keys, _from_keys, _hints, asks, sample)
