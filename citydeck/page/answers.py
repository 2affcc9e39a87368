"""Every question that the page can ask. The server and the app's worker both answer from here.

To add one, write a function from Request to JSON (or to a PDF's bytes), and list it in QUESTIONS.
The page then calls `ask("its-name", request)`.
"""

from collections.abc import Callable
from typing import NamedTuple

from citydeck.page import deals, entrants, hardness, log, opening, pdfs, play, rules, scoring, standings
from citydeck.page.request import Json, Request


class Question(NamedTuple):
    answer: Callable[[Request], Json | bytes]
    slow: Callable[[Request], bool] = lambda request: True  # The server gives a slow one a process of its own.


QUESTIONS = {
    "score": Question(scoring.score, slow=lambda request: False),
    "verify": Question(scoring.verify),
    "read": Question(opening.read, slow=opening.is_slow),
    "rules": Question(rules.topics, slow=lambda request: False),
    "sheet": Question(pdfs.sheet),
    "deal": Question(deals.new, slow=log.is_long),
    "dealt": Question(deals.shown, slow=lambda request: False),
    "deal-sheet": Question(deals.sheet),
    "hold": Question(deals.hold, slow=lambda request: False),
    "coach": Question(play.coach),
    "hardness": Question(hardness.hardness),
    "entrants": Question(entrants.in_file, slow=opening.is_slow),
    "entrants-merge": Question(entrants.merge, slow=log.is_long),
    "turn": Question(play.turn, slow=play.is_begun),
    "hint": Question(play.hint),
    "review": Question(play.review),
    "standings": Question(standings.shown),
    "standings-sheet": Question(standings.sheet),
    "logged": Question(log.add),
    "log": Question(log.shown, slow=log.is_long),
    "log-export": Question(log.exported, slow=log.is_long),
    "log-import": Question(log.imported, slow=log.is_long),
    "log-merge": Question(log.merged),
    "log-restore": Question(log.restored),
}
