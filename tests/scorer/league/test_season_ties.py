import json

from tests.helpers import run


def test_tied_players_get_no_season_point_for_each_other(tmp_path):
    """A round gives 1 point, and 1 more for each player ranked below."""
    nights = {"shared first": ("R2", "R2", "S1 S2"), "shared last": ("P1", "C3 C4", "C3 C4")}
    for night, hands in nights.items():
        players = (f"player: {name}\nhand: {hand}\n" for name, hand in zip(("Ada", "Ben", "Cy"), hands, strict=True))
        (tmp_path / f"{night}.txt").write_text("game: urbo\n" + "".join(players))
    season = json.loads(run("standings", tmp_path, "--json").stdout)["season"]
    assert {row["player"]: row["points"] for row in season} == {"Ada": 2 + 3, "Ben": 2 + 1, "Cy": 1 + 1}
