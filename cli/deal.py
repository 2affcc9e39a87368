"""`citydeck deal`"""

import json
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option

from cli import console, options
from cli.display import paragraph
from cli.log import read_log
from cli.outputs import check_outputs, save
from scorer.database.load import load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.languages.speaker import TERMINAL
from scorer.league.deals import Deal, make_deal, new_seed
from scorer.reading.tables import Overrides


def deal(
    seed: str | None = None,
    today: Annotated[bool, Option("--today")] = False,
    unwon: Annotated[bool, Option("--unwon")] = False,
    game: str | None = None,
    conditions: str | None = None,
    difficulty: str | None = None,
    holes: str | None = None,
    parks: str | None = None,
    deck: str | None = None,
    as_json: options.Json = False,
    sheet: Path | None = None,
    save_city: Path | None = None,
    log: Path | None = None,
    paper: options.Paper = None,
    font: Path | None = None,
    url: str | None = None,
    cards: Path | None = None,
) -> None:
    if today and seed is not None:
        raise CitydeckError(Fact("command.two-seeds"))
    check_outputs({"--sheet": sheet, "--save-city": save_city}, [], cards, font, log)
    options.checked_url(url)
    seed = date.today().isoformat() if today else new_seed() if seed is None else seed
    settings = {"holes": holes, "parks": parks, "deck": deck}
    played = read_log(log).plays if unwon else None
    made = make_deal(load(cards), seed, Overrides(game, conditions, difficulty), settings, played)
    if save_city:
        save(save_city, made.table.city.encode())
    if sheet:
        from pnp.sheets.deal import deal_sheet

        save(sheet, deal_sheet(made, options.paper_named(paper), font, url))
    print(json.dumps(_json(made, seed)) if as_json else _text(made))


def _json(made: Deal, seed: str) -> dict[str, object]:
    table, terms = made.table, made.terms
    settings = {key: getattr(terms, key) for key in ("conditions", "difficulty", "order", "target")}
    return {"seed": seed, "game": table.game.name, **settings, "city": table.city, "code": table.code}


def _text(made: Deal) -> str:
    table = made.table
    lines = [console.bold(f"{table.game.title} · {table.about['title']}"), table.speaker(TERMINAL)(made.aim), ""]
    lines += (paragraph(f"#{number} {name}: {text}", 4, "") for number, name, text in made.conditions)
    stack = made.stacking[0]
    lines += ["", console.bold(stack.heading), *(paragraph(text, 3, "") for text in stack.paragraphs)]
    return "\n".join([*lines, "", console.say("command.deal-code", code=table.code)])
