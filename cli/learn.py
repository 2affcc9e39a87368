"""`citydeck learn`"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from citydeck.learnt_cards import by_name, without
from citydeck.learnt_file import LearntFile
from citydeck.sources import file_bytes
from cli import console, display, options
from cli.inputs import read_named
from scorer.database.load import Database, load
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.formats.city_file import Stanza
from scorer.formats.learnt_cards import LearntCard, decode
from scorer.reading.encoding import file_kind
from scorer.stated import Stated
from scorer.table import Table
from scorer.text import printable


def learn(
    photo: Annotated[str | None, Argument(metavar="PHOTO")] = None,
    city: Annotated[str | None, Argument(metavar="CITY")] = None,
    player: str | None = None,
    listing: Annotated[bool, Option("--list")] = False,
    forget: list[str] | None = None,
    as_json: options.Json = False,
    learnt: Path | None = None,
    cards: Path | None = None,
) -> None:
    database, file = load(cards), LearntFile(learnt)
    if not (photo or listing or forget):
        raise CitydeckError(Fact("learnt.what-to-learn"))
    known = before = file.read()
    for name in forget or ():
        known = without(known, name, database)
    news = [Fact("learnt.forgot", count=len(before) - len(known))] if forget else []
    if photo:
        from pnp.scan.learnt.teaching import taught

        new = _new_cards(photo, city, player, database)
        known, added, replaced = taught(known, new)
        news.append(Fact("learnt.added", count=len(added), known=len(new) - len(added)))
        renamed = dict.fromkeys((old.name, new.name) for old, new in replaced if old.name != new.name)
        news += (Fact("learnt.corrected", old=old, new=new) for old, new in renamed)
    if known != before:
        file.write(known)
    if as_json:
        names = [{"game": game, "name": name, "pictures": len(own)} for (game, name), own in by_name(known).items()]
        print(json.dumps({"path": str(file.path), "cards": names}))
        return
    for line in map(console.speaker, news):
        print(printable(line))
    if listing:
        _show(known, {game.name: game.title for game in database.all_games()})
    console.tell("learnt.kept-in", count=len(known), path=file.path)


def _new_cards(source: str, city: str | None, player: str | None, database: Database) -> list[LearntCard]:
    """Those that the city names in a photo. With no city, the source is a file of learnt cards."""
    try:
        data = file_bytes(source)
        if (file_kind(data) == "picture") != bool(city):
            raise CitydeckError(Fact("learnt.no-picture" if city else "learnt.what-to-learn"))
        if not city:
            return decode(data)
    except CitydeckError as error:
        raise error.at(source) from None
    try:
        table = read_named(city, database).table
        stanza = _city_in(table, player)
    except CitydeckError as error:
        raise error.at(display.short(city)) from None
    return _named_in(source, data, table, stanza)


def _city_in(table: Table, player: str | None) -> Stanza:
    from pnp.scan.readers import SIDE_BY_SIDE

    if table.game.name not in (reader.game for reader in SIDE_BY_SIDE):
        raise CitydeckError(Fact("learnt.other-game", game=table.game.title))
    cities = {stanza.keys.get("player", ""): stanza for stanza in table.stanzas if stanza.grid}
    if not cities:
        raise CitydeckError(Fact("learnt.no-city"))
    chosen = [city for name, city in cities.items() if not (name and player) or name.casefold() == player.casefold()]
    if len(chosen) != 1:
        raise CitydeckError(Fact("learnt.whose-city", names=[*cities]))
    return chosen[0]


def _named_in(name: str, data: bytes, table: Table, city: Stanza) -> list[LearntCard]:
    import numpy as np

    from pnp.scan.files.pictures import open_pictures
    from pnp.scan.learnt.photo_of_city import pictures_of
    from pnp.scan.learnt.teaching import named

    try:
        pictures = pictures_of(np.asarray(next(open_pictures(data))), city.grid)
    except CitydeckError as error:
        raise error.at(name) from None
    is_retail = table.stanzas[0].keys.get("deck") == Stated.RETAIL
    return [named(table.game.name, city.grid[cell], pictures[cell], is_retail) for cell in sorted(pictures)]


def _show(cards: Sequence[LearntCard], titles: dict[str, str]) -> None:
    for (game, name), looks in by_name(cards).items():
        console.tell("learnt.listed", game=titles.get(game, game), name=name, count=len(looks))
