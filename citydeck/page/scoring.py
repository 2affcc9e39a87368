"""Scores or checks an entry: the command line's JSON, worded for a phone, with what the page needs to draw it."""

from collections.abc import Iterable, Mapping
from typing import cast

from citydeck.page.entries import city_file, entered_from
from citydeck.page.request import Json, Request, error_text
from scorer import referee
from scorer.entering import Entered, TileLook
from scorer.errors import CitydeckError
from scorer.facts import Fact, Message
from scorer.formats.city_file import BadCell
from scorer.game import AnyGame, SomeDeck
from scorer.grid import Cell
from scorer.languages.speaker import BESIDE_GRID, Speaker
from scorer.opolis.deck import Deck
from scorer.reading.tables import read_written
from scorer.results import Check, Problem
from scorer.table import Table
from scorer.views import Board

PROOF_SECONDS = 10  # Longer than a command's, since a phone is slower and must first load the solver.
LONGER_SECONDS = 60  # When the user asks to try for longer.
_MOST_SLIPS = 3


def proof_seconds(request: Request) -> float:
    return LONGER_SECONDS if request.values.get("longer") else PROOF_SECONDS


def table_of(entered: Entered, request: Request) -> Table:
    game = request.database.game(entered.game)
    game.entering().to_keys(entered, request.database.deck(game))
    table = read_written(city_file(entered), request.database, typed=True)
    if entered.laid is not None and isinstance(table.deck, Deck):
        table.over = entered.laid >= table.deck.city_cards
    return table


def needs_a_search(request: Request) -> bool:
    """Only a city that the players share must be proven to be buildable."""
    entry = request.values.get("entry")
    return isinstance(entry, dict) and bool(entry.get("grid"))


def verify(request: Request) -> Json:
    return score(request, check=True)


def score(request: Request, check: bool = False) -> Json:
    """An entry that cannot be scored yet still gets its hints and, if it can be read, its code."""
    entered = entered_from(request.values)
    owners = {player.name: player.id for player in entered.players}
    answer: Json = {"owners": owners}
    table = scored = None
    try:
        table = table_of(entered, request)
        answer |= {"game": table.game.name, "code": table.code, "city": table.city}
        if not table.missing:
            scored = referee.verify(table, proof_seconds(request)) if check else referee.score(table)
            answer |= _report_json(scored, entered, owners)
    except CitydeckError as error:
        answer["lacking"] = error_text(error)
    game = table.game if table else request.database.game(entered.game)
    deck = table.deck if table else request.database.deck(game)
    hints = game.entering().hints(entered, deck, table.state if table else None, scored.score if scored else None)
    texts = [text for part in (entered.shared, *entered.players) for text in part.grid.values()]
    texts += cast(Iterable[str], hints.pop("tiles", ()))
    if lacking := hints.pop("lacking", ""):  # Scored without it, the table would have another winner.
        answer, scored = {"owners": owners, "lacking": lacking}, None
    doubt = cast(Message, hints.pop("unfinished", ""))
    if scored:  # What to ask before it counts as a finished game. A record of its moves leaves no doubt.
        question = Fact("league.not-over") if not scored.status.over else "" if scored.table.over else doubt
        answer["question"] = Speaker()(question)
    return answer | {"hints": hints, "tiles": looks(game, deck, texts, table.boards if table else ())}


def _report_json(scored: referee.Report, entered: Entered, owners: Mapping[str, str]) -> Json:
    say, status = scored.table.speaker(BESIDE_GRID), scored.status
    notes = [{"heading": say(note.heading), "lines": [*map(say, note.lines)]} for note in scored.score.notes]
    answer: Json = {"report": scored.as_json("page", BESIDE_GRID), "notes": notes}
    answer["verdict_name"] = say(status.verdict_name) if scored.check else ""
    answer["summary"] = say.say("summary", verdict=status.verdict_name, headline=status.headline)
    if scored.check:
        answer["check"] = _check_json(scored.check, say, owners) | {"claim": say(_claim_answer(scored.check, entered))}
    return answer


def _claim_answer(check: Check, entered: Entered) -> Message:
    """Claims that are right, in the players' own numbers. A wrong one is among the problems."""
    if check.claim != "matched":
        return Fact("verdict.claim-unchecked") if check.claim == "unchecked" else ""
    claims = [
        Fact("app.their-claim-matches" if part.name else "app.claim-matches", player=part.name, total=total)
        for part in (entered.shared, *entered.players)
        if (total := part.keys.get("claim", "")).lstrip("-").isdecimal()
    ]
    return Fact("sentences", sentences=claims) if claims else Fact("verdict.claim-matched")


def _check_json(check: Check, say: Speaker, owners: Mapping[str, str]) -> Json:
    def problem(found: Problem, is_doubtful: bool = False) -> Json:
        slips = cast(Mapping[Cell, str], found.fact.values.get("slips", {}))
        return {
            "message": say(Fact("as-read", problem=found.message) if is_doubtful else found.message),
            "owner": owners.get(found.player or "", ""),
            "is_claim": found in check.wrong_claims,
            "places": found.cells,
            "slips": [{"place": cell, "text": text} for cell, text in slips.items()][:_MOST_SLIPS],
        }

    return {
        "verdict": check.verdict,
        "problems": [*map(problem, check.problems), *(problem(found, is_doubtful=True) for found in check.doubtful)],
        "undecided": say(check.undecided),
        "checked": [*map(say, check.checked)],
        "on_trust": [*map(say, check.on_trust)],
        "out_of_time": check.undecided is not None and check.undecided.id == "out-of-time",
        "steps": [{"text": say(step.fact), "lays": list(step.lays.items())} for step in check.build or ()],
    }


def looks(game: AnyGame, deck: SomeDeck, texts: Iterable[str], boards: Iterable[Board] = ()) -> Json:
    """A TileLook for each text, as JSON. If the game gives a tile no colour, it takes its colour from `boards`."""
    colours = {tile.text: tile.colour for board in boards for tile in board.tiles.values()}
    entering = game.entering()

    def look(text: str) -> TileLook:
        try:
            found = entering.look(text, deck)
        except BadCell:
            return TileLook(text, label=text)
        # For voice control, a tile's spoken name must include its visible label.
        said = not found.label or f" {found.label} ".casefold() in f" {found.name} ".casefold().replace(",", "")
        name = found.name if said else f"{found.name}, {found.label}"
        return found._replace(name=name, colour=found.colour or colours.get(text, ""))

    return {text: look(text)._asdict() for text in dict.fromkeys(texts)}
