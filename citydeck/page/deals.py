"""Deals on the page: making one, showing it, and holding a table to one."""

from citydeck.page.entries import entered_from, entry_of
from citydeck.page.log import stored
from citydeck.page.pdfs import paper_named
from citydeck.page.request import Json, Request
from citydeck.page.scoring import table_of
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import PLAIN
from scorer.league.deals import Deal, make_deal, new_seed
from scorer.reading.tables import Overrides, read_text

# The starts of the keys that are no part of the deal.
_OF_ONE_GAME = ("claim", "players", "hand", "next", "date", "notes", "hints used", "laid by coach")


def new(request: Request) -> Json:
    """With a log as its file, the conditions are some that it has not won."""
    seed = request.text("seed") or new_seed()
    overrides = Overrides(request.text("game"), difficulty=request.text("difficulty"))
    log = stored(request).plays if request.file else None
    return {"entry": entry_of(make_deal(request.database, seed, overrides, {"deck": request.text("deck")}, log).table)}


def deal_in(values: Json, request: Request) -> Deal:
    """The deal that an entry was played from, without what was played."""
    entered = entered_from(values)
    shared = entered.shared
    shared.keys = {key: value for key, value in shared.keys.items() if not key.startswith(_OF_ONE_GAME)}
    shared.grid, shared.marks = {}, {}
    return Deal(table_of(entered, request))


def shown(request: Request) -> Json:
    deal = deal_in(request.values, request)
    table, say = deal.table, deal.table.speaker(PLAIN)
    return {
        "aim": say(deal.aim),
        "code": table.code,
        "conditions": [{"number": number, "name": name, "text": text} for number, name, text in deal.conditions],
        "stacking": deal.stacking[0].paragraphs if deal.terms.order else [],
    }


def sheet(request: Request) -> bytes:
    from pnp.sheets.deal import deal_sheet

    deal, paper = deal_in(request.values, request), paper_named(request.text("paper"))
    if not deal.terms.order:
        raise CitydeckError(Fact("league.no-deal", why=Fact("league.no-order")))
    return deal_sheet(deal, paper, request.font, request.text("url"))


def hold(request: Request) -> Json:
    """The entry's keys, with what it left unsaid taken from the request's `deal`, a result code."""
    table = table_of(entered_from(request.values), request)
    held, problems = Deal(read_text(request.text("deal") or "", request.database)).hold(table)
    if problems:
        raise CitydeckError(*(table.speaker(PLAIN)(found.fact) for found in problems))
    return {"keys": entry_of(held)["keys"]}
