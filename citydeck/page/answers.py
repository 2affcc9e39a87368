"""Every question that the page can ask. The server and the app's worker both answer from here.

To add one, write a function from Request to JSON (or to a PDF's bytes), and list it in QUESTIONS.
The page then calls `ask("its-name", request)`.
"""

from collections.abc import Callable
from typing import NamedTuple

from citydeck.page import deals, entrants, hardness, learning, log, opening, pdfs, play, rules, scoring, standings
from citydeck.page.request import Json, Request


class PageQuestion(NamedTuple):
    answer: Callable[[Request], Json | bytes]
    slow: Callable[[Request], bool] = lambda request: True  # The server gives a slow one a process of its own.
    extra_seconds: float = 0  # Beyond the server's usual limit.


QUESTIONS = {
    "score": PageQuestion(scoring.score, slow=lambda request: False),
    "verify": PageQuestion(scoring.verify, slow=scoring.needs_a_search),
    "read": PageQuestion(opening.read, slow=opening.is_slow),
    "rules": PageQuestion(rules.topics, slow=lambda request: False),
    "sheet": PageQuestion(pdfs.sheet),
    "deal": PageQuestion(deals.new, slow=log.is_long),
    "dealt": PageQuestion(deals.shown, slow=lambda request: False),
    "deal-sheet": PageQuestion(deals.sheet),
    "hold": PageQuestion(deals.hold, slow=lambda request: False),
    "coach": PageQuestion(play.coach, extra_seconds=play.PAR_PATIENCE - play.PATIENCE),
    "hardness": PageQuestion(hardness.hardness),
    "entrants": PageQuestion(entrants.in_file, slow=opening.is_slow),
    "entrants-merge": PageQuestion(entrants.merge, slow=log.is_long),
    "turn": PageQuestion(play.turn, slow=play.is_begun),
    "hint": PageQuestion(play.hint),
    "review": PageQuestion(play.review),
    "standings": PageQuestion(standings.shown),
    "standings-sheet": PageQuestion(standings.sheet),
    "logged": PageQuestion(log.add),
    "log": PageQuestion(log.shown, slow=log.is_long),
    "log-export": PageQuestion(log.exported, slow=log.is_long),
    "log-import": PageQuestion(log.imported, slow=log.is_long),
    "log-merge": PageQuestion(log.merged),
    "log-restore": PageQuestion(log.restored),
    "learn": PageQuestion(learning.learn),
    "learnt": PageQuestion(learning.listed),
    "learnt-import": PageQuestion(learning.imported, extra_seconds=60),
}
