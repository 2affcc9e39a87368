import json

import citydeck
from tests.helpers import run

THREE_CARDS = "game: sprawlopolis\nconditions: 4, 5, 6\n\nRew Cew Iew Csw\nIsw P P Rns\nRns P\nCns Ies\n"


def total_of(city):
    return citydeck.score(city)["results"][0]["total"]


def test_each_better_move_gains_until_there_is_none():
    city = THREE_CARDS
    while better := json.loads(run("coach", "-", "--json", "--time-limit", 60, stdin=city).stdout)["better"]:
        assert total_of(better["city"]) - total_of(city) == better["gain"] > 0
        city = better["city"]
    assert total_of(city) > total_of(THREE_CARDS)
