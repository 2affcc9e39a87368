"""`citydeck deal`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from cli import console, options
from cli.log import File, read_log

if TYPE_CHECKING:
    from scorer.league.deals import Deal


def deal(
    seed: Annotated[str | None, Option(metavar="TEXT", help="The same seed always gives the same deal.")] = None,
    today: Annotated[bool, Option("--today", help="Today's deal: the seed is the date.")] = False,
    unwon: Annotated[bool, Option("--unwon", help="Conditions with which your log has no win yet.")] = False,
    game: Annotated[str | None, Option("--game", metavar="GAME", help="Default: the first with deals.")] = None,
    conditions: options.Conditions = None,
    difficulty: options.Difficulty = None,
    holes: Annotated[str | None, Option(metavar="RULING", help="edge or inside.")] = None,
    parks: Annotated[str | None, Option(metavar="RULING", help="block or group.")] = None,
    deck: Annotated[str | None, Option(metavar="PAIRING", help="retail, or citydeck for the house pairing.")] = None,
    as_json: Annotated[bool, Option("--json", help="One JSON object.")] = False,
    sheet: Annotated[Path | None, Option(metavar="FILE.pdf", help="Write the deal's sheet.")] = None,
    save_city: Annotated[Path | None, Option(metavar="FILE", help="Write the deal as a city file.")] = None,
    log: File = None,
    paper: options.PaperChoice = None,
    font: options.Font = None,
    url: options.Url = None,
    cards: options.Cards = None,
) -> None:
    """Make a deal: the same game for everyone."""
    import json
    from datetime import date

    from cli.inputs import check_outputs
    from scorer.database.load import load
    from scorer.errors import CitydeckError
    from scorer.league.deals import make_deal, new_seed
    from scorer.reading.tables import Overrides

    if today and seed is not None:
        raise CitydeckError("--today is a seed too. Give it or --seed, not both.")
    check_outputs({"--sheet": sheet, "--save-city": save_city}, [], cards, font, log)
    options.checked_url(url)
    seed = date.today().isoformat() if today else new_seed() if seed is None else seed
    settings = {"holes": holes, "parks": parks, "deck": deck}
    played = read_log(log).plays if unwon else None
    made = make_deal(load(cards), seed, Overrides(game, conditions, difficulty), settings, played)
    if save_city:
        console.save(save_city, made.table.city.encode())
    if sheet:
        from pnp.draw.pen import Look
        from pnp.sheets.deal import deal_sheet

        console.save(sheet, deal_sheet(made, options.page_setup(paper), Look(font=font), url))
    print(json.dumps(_json(made, seed)) if as_json else _text(made))


def _json(made: "Deal", seed: str) -> dict[str, object]:
    table, terms = made.table, made.terms
    settings = {key: getattr(terms, key) for key in ("conditions", "difficulty", "order", "target")}
    return {"seed": seed, "game": table.game.name, **settings, "city": table.city, "code": table.code}


def _text(made: "Deal") -> str:
    from cli.display import paragraph
    from scorer.languages.speaker import TERMINAL

    table = made.table
    lines = [console.bold(f"{table.game.title} · {table.about['title']}"), table.speaker(TERMINAL)(made.aim), ""]
    lines += (paragraph(f"#{number} {name}: {text}", 4, "") for number, name, text in made.conditions)
    stack = made.stacking[0]
    lines += ["", console.bold(stack.heading), *(paragraph(text, 3, "") for text in stack.paragraphs)]
    return "\n".join([*lines, "", f"Deal code: {table.code}"])
