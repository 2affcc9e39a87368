"""Options that several commands share."""

import re
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from scorer.errors import CitydeckError
from scorer.facts import Fact

if TYPE_CHECKING:
    from pnp.layout.paper import Paper as PaperSize

MOST_OFFSET = 10
GameName = Annotated[str, Argument(metavar="GAME")]
Sources = Annotated[list[str], Argument(metavar="SOURCE...")]
Json = Annotated[bool, Option("--json")]
TimeLimit = Annotated[float, Option(min=0)]
Port = Annotated[int, Option(min=0, max=65535)]
Paper = Annotated[Literal["a4", "letter", "a3", "legal", "tabloid"] | None, Option(case_sensitive=False)]


def paper_named(name: str | None) -> "PaperSize":
    from pnp.layout.paper import PAPERS, local_paper

    return PAPERS[name] if name else local_paper()


def paper_words(paper: str | None) -> Fact:
    return Fact("command.paper" if paper else "command.local-paper", paper=paper_named(paper).name)


def offset_of(text: str) -> tuple[float, float]:
    number = r"\s*([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*"
    found = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if found is None or max(abs(float(found[1])), abs(float(found[2]))) > MOST_OFFSET:
        raise CitydeckError(Fact("command.bad-offset", text=text, most=MOST_OFFSET))
    return float(found[1]), float(found[2])


def checked_url(url: str | None) -> str | None:
    if url is not None and not re.fullmatch(r"https?://[!-~]{1,200}", url, re.IGNORECASE):
        raise CitydeckError(Fact("command.bad-url", text=url))
    return url
