"""What seeded self-play shows about the house decks."""

import statistics
from collections import Counter

import citydeck
from benchmarks.simulate import rome, urbo
from scorer.database.load import load
from scorer.rome.game import GAME as ROME
from scorer.urbo.game import GAME as URBO

URBO_GAMES, ROME_GAMES = 1000, 100


def main() -> None:
    for players in (2, 3, 4, 6):
        tables = [citydeck.verify(urbo.play(load().deck(URBO), players, seed)) for seed in range(URBO_GAMES)]
        out = sum(table["reason"] == "went-out" for table in tables) / len(tables)
        cards = statistics.median(len(table["build"] or ()) for table in tables)
        verdicts = dict(Counter(table["verdict"] for table in tables))
        print(f"Urbo, {players} players: {verdicts}; someone goes out in {out:.0%}; median city {cards:g} cards")
    for players in (2, 3, 4):
        tables = [citydeck.verify(rome.play(load().deck(ROME), players, seed)) for seed in range(ROME_GAMES)]
        results = [result for table in tables for result in table["results"]]
        low, *_, high = deciles = statistics.quantiles([result["total"] for result in results], n=10)
        means = {
            same[0]["id"]: round(statistics.mean(line["points"] for line in same))
            for same in zip(*(r["lines"] for r in results), strict=True)
        }
        verdicts = dict(Counter(table["verdict"] for table in tables))
        print(
            f"Rome, {players} players: {verdicts}; median {deciles[4]:.0f}; 10% to 90%: {low:.0f} to {high:.0f}; "
            f"{means}"
        )


if __name__ == "__main__":
    main()
