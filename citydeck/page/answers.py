"""Every question that the page can ask. The server and the app's worker both answer from here.

To add one, write a function from Asked to JSON (or to a PDF's bytes), and list it in QUESTIONS.
The page then calls `ask("its-name", request)`.
"""

from collections.abc import Callable
from typing import NamedTuple

from citydeck.page import opening, papers, rules, scoring
from citydeck.page.asked import Asked
from citydeck.page.entries import Json


class Question(NamedTuple):
    answer: Callable[[Asked], Json | bytes]
    slow: Callable[[Asked], bool] = lambda asked: True  # The server gives a slow one a process of its own.


QUESTIONS = {
    "score": Question(scoring.score, slow=lambda asked: False),
    "verify": Question(scoring.verify),
    "read": Question(opening.read, slow=opening.is_slow),
    "rules": Question(rules.topics, slow=lambda asked: False),
    "sheet": Question(papers.sheet),
}
