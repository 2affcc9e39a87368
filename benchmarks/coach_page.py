"""How long the page takes over a hint and over par, against the command, and whether it takes taps meanwhile."""

import subprocess
import time
from statistics import median

from playwright.sync_api import Page

from benchmarks.app import CITYDECK, built, chromium, opened, served
from benchmarks.coach import dealt
from citydeck.page.request import Json
from scorer.formats.city_file import city_text
from scorer.opolis.coach.player import play_quickly
from scorer.opolis.notation import write
from scorer.opolis.position import Position

SEED = 0
LAID = (2, 4, 6, 8, 10)  # A hint is asked for after each of these numbers of cards.
# The time to an answer, and the longest that a timer was kept waiting, in milliseconds.
_ASK = """async ([question, entry]) => {
  const { ask } = await import("./static/answers/ask.js");
  const start = performance.now();
  let [last, stall] = [start, 0];
  const timer = setInterval(() => ([stall, last] = [Math.max(stall, performance.now() - last), performance.now()]), 10);
  await ask(question, { entry });
  clearInterval(timer);
  return [performance.now() - start, stall];
}"""


def as_file(position: Position) -> str:
    deck, state = position.deck, position.state
    if state.blocks:
        *hand, top = (deck.back_of(face, state.pairing) for face in (*position.hand, position.pile[0]))
        state = state._replace(hand=tuple(hand), next=top)
    return f"game: {state.ruleset.name}\n{city_text(write(state))}"


def as_entry(position: Position) -> Json:
    deck, state = position.deck, position.state
    moves = [[deck.back_of(card, state.pairing), *place] for card, *place in position.moves[1:]]
    play = {"moves": moves, "told": []}
    return {"game": state.ruleset.name, "keys": write(state)[0].keys, "grid": {}, "players": [], "play": play}


def compare(name: str, question: str, positions: list[Position], pages: dict[str, Page]) -> None:
    ratios: dict[str, list[float]] = {way: [] for way in pages}
    stalls = []
    for position in positions:
        start = time.perf_counter()
        command = [*CITYDECK, "coach", "-"]
        subprocess.run(command, input=as_file(position), text=True, check=True, capture_output=True)
        seconds = time.perf_counter() - start
        for way, page in pages.items():
            taken, stall = page.evaluate(_ASK, [question, as_entry(position)])
            ratios[way].append(taken / 1000 / seconds)
            stalls.append(stall)
    times = ", ".join(f"{median(own):.1f} (at most {max(own):.1f}) {way}" for way, own in ratios.items())
    print(f"{name}, against the command's time: {times}. The page's longest pause: {max(stalls):.0f} ms.", flush=True)


def main() -> None:
    positions = [dealt(SEED)]
    for move in play_quickly(positions[0]).moves:
        positions.append(positions[-1].play(move))
    with built([]) as (_, site), served() as server, chromium() as browser:
        pages = {"in the app": opened(browser, site), "served": opened(browser, server)}
        pages["in the app"].wait_for_selector("main[aria-busy=false]", timeout=600_000)
        compare("A hint", "hint", [positions[laid] for laid in LAID], pages)
        compare("Par", "coach", positions[:1], pages)


if __name__ == "__main__":
    main()
