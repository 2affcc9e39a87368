"""Games of one deal, and the chats and forms that a club would send them in."""

import csv
import json

import citydeck
from benchmarks.simulate.sprawlopolis import from_a_hand
from tests.helpers import deck_of, run


def dealt(seed, *flags):
    return json.loads(run("deal", "--seed", seed, "--json", *flags).stdout)


def played(deal, seed):
    return from_a_hand(deck_of("sprawlopolis"), deal["conditions"], deal["order"], seed)


def scored(text):
    """Its code and its total."""
    score = citydeck.score(text)
    return score["code"], score["results"][0]["total"]


def worst_first(deal, count):
    """Games of a deal with different totals."""
    games = {scored(game.text())[1]: game for game in (played(deal, seed) for seed in range(2 * count))}
    return [games[total] for total in sorted(games)][:count]


WEEK = dealt("week 1")
GAMES = worst_first(WEEK, 5)
CODES, TOTALS = zip(*(scored(game.text()) for game in GAMES), strict=True)
LINKS = [f"https://example.org/#{code}" for code in CODES]


def chat(*messages):
    """Each message is its day in October, its sender and its text."""
    lines = (f"{day:02}/10/2026, 19:10 - {sender}: {text}\n" for day, sender, text in messages)
    return "01/10/2026, 09:00 - Olga created the group\n" + "".join(lines)


def write_csv(path, rows, **options):
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file, **options).writerows(rows)


def standings(*arguments):
    return json.loads(run("standings", *arguments, "--json", "--time-limit", 60).stdout)


def totals(found):
    return [(row["player"], row["total"]) for row in found["standings"]]


def reasons(found):
    return {row["source"]: row["why"] for row in found["left_out"]}
