"""How long the app takes over each question, on small and large tables: the first time after an opening, and again.

python -m benchmarks.app_answers SITE, for a folder that `citydeck site` wrote. benchmarks.coach_page has the coach.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.app import EXAMPLES, chromium, hosted
from benchmarks.app_start import first_visit
from benchmarks.coach import dealt
from benchmarks.coach_page import as_entry
from benchmarks.log import made_up
from citydeck.page.answers import QUESTIONS
from citydeck.page.entries import entry_of
from citydeck.page.request import Json
from scorer.database.load import load
from scorer.formats.log import encode
from scorer.reading.tables import read_text

PLAYS = 10, 1000
ENTRANTS = 3, 30
_START = "() => { window.worker = new Worker('../static/worker/worker.js', { type: 'module' }); }"
_TIME = """([question, request, text]) => new Promise((resolve) => {
  const [file, start] = [text ? new Blob([text]) : undefined, performance.now()];
  worker.onmessage = ({ data: { error } }) => resolve([performance.now() - start, error ?? ""]);
  worker.postMessage({ id: "", question, request, file });
})"""


class Trial(NamedTuple):
    question: str
    about: str
    request: Json
    file: str = ""


def trials() -> Iterator[Trial]:
    texts = {game: (EXAMPLES / f"{game}.txt").read_text() for game in ("sprawlopolis", "urbo", "rome")}
    texts = {"one card": "conditions: 2, 11, 14\nRew Cew\nIsw P", **texts}
    entries = {about: entry_of(read_text(text, load())) for about, text in texts.items()}
    for about, entry in entries.items():
        yield Trial("score", about, {"entry": entry})
        yield Trial("read", about, {}, texts[about])
        yield Trial("verify", about, {"entry": entry})
    city, deal = {"entry": entries["sprawlopolis"]}, {"entry": as_entry(dealt(0))}
    yield Trial("rules", "sprawlopolis", {"game": "sprawlopolis"})
    yield Trial("deal", "a new one", {"game": "sprawlopolis"})
    yield from (Trial(question, "a deal", deal) for question in ("dealt", "turn"))
    yield Trial("sheet", "sprawlopolis", city)
    yield Trial("deal-sheet", "a deal", deal)
    yield Trial("entrants", "a chat", {"name": "chat.txt"}, (EXAMPLES / "season/chat.txt").read_text())
    for count in ENTRANTS:
        file = json.dumps([{"source": f"Player {number}", **city} for number in range(count)])
        yield from (Trial(question, f"{count} entries", {}, file) for question in ("standings", "standings-sheet"))
    for count in PLAYS:
        plays, about = made_up(count), f"{count} plays"
        records = {play.id: play._asdict() for play in plays}
        file = json.dumps({"log": records})
        yield from (Trial(question, about, {}, file) for question in ("log", "log-export"))
        yield Trial("logged", about, {"entry": entries["urbo"], "today": "2026-10-04"}, file)
        yield Trial("log-import", about, {}, encode(plays).decode())
        yield Trial("log-merge", about, {}, json.dumps({"log": {}, "incoming": records}))


def main(site: str) -> None:
    listed = [*trials()]
    with hosted(Path(site), []) as address, chromium() as browser:
        profile = browser.new_context()
        profile.set_default_timeout(300_000)
        first_visit(profile, address)
        page = profile.new_page()
        page.goto(f"{address}lib/NOTICE.txt")
        page.evaluate(_START)
        opening, _ = page.evaluate(_TIME, ["score", listed[0].request, ""])
        print(f"Python starts in {opening:.0f} ms. Each answer, as a share of that:")
        for question, about, request, file in listed:
            (first, error), (again, _) = (page.evaluate(_TIME, [question, request, file]) for _ in range(2))
            print(f"{question}, {about}: {first / opening:.2f}, then {again / opening:.2f} {error}", flush=True)
    print("Not timed:", ", ".join(sorted(QUESTIONS.keys() - {trial.question for trial in listed})))


if __name__ == "__main__":
    main(*sys.argv[1:])
