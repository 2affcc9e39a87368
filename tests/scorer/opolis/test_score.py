import pytest
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from tests.helpers import cases, points, refusal

ALL = ",".join(map(str, range(1, 19)))
RING = "Res Cew Rsw / Cns . Cns / Rne Iew Rnw"


def scored(grid, conditions, keys=""):
    return citydeck.score(
        f"game: sprawlopolis\nconditions: {conditions}\n{keys}\n" + "\n".join(map(str.strip, grid.split("/")))
    )


@pytest.mark.parametrize("case", cases("card-diagrams"))
def test_the_publishers_diagrams(case):
    result = citydeck.score(case["grid"], game="sprawlopolis", conditions=str(case["condition"]))
    assert points(result)[f"condition-{case['condition']}"] == case["points"]


@pytest.mark.parametrize("case", cases("sprawlopolis-games"))
def test_whole_games_scored_elsewhere(case):
    expected = case["lines"] | {f"condition-{number}": value for number, value in case["conditions"].items()}
    result = citydeck.score(case["grid"], conditions=ALL)
    assert points(result) == expected
    assert result["results"][0]["total"] == sum(expected.values())


# Each value is worked from the rules.
@pytest.mark.parametrize(
    ("condition", "grid", "expected"),
    [
        pytest.param(2, ". . . . / . P P P / . . . .", 1, id="2: rows outside the city are not parkless rows"),
        pytest.param(2, "P P P / Rew Rew Rew", 0, id="2: a row without a park"),
        pytest.param(2, "P P P P", 0, id="2: four parks are not three"),
        *(
            pytest.param(4, " / ".join(["P " * (n + 1)] * 2), v, id=f"4: {n} squares")
            for n, v in enumerate((-8, -5, -2, 1, 4, 7, 7))
        ),
        pytest.param(7, "R R R / R P . / R R R", -2, id="7: an open side inside the bounding box"),
        pytest.param(7, ". R . / R P R / . R .", 1, id="7: diagonal gaps are not open sides"),
        pytest.param(17, "R R R / R C . / R R R", 1, id="17: an open side inside the bounding box"),
        pytest.param(17, "R R R / R C . / R . R", 2, id="17: a corner inside the bounding box"),
        pytest.param(17, "R C R", 1, id="17: opposite open sides are no corner"),
        pytest.param(17, "C", 2, id="17: one bonus however many corners"),
        pytest.param(9, "I I", 0, id="9: a shared side alone"),
        pytest.param(9, "I I / I R", 2, id="9: corners count even beside a shared side"),
        pytest.param(11, "Rew Cns Rew", 0, id="11: between homes, but not by road"),
        pytest.param(11, "Rns Cew Rew", 0, id="11: the home's road does not meet it"),
        pytest.param(12, "Rew Rew Rew P Cew Cew", 1, id="12: the longest road, not all sections"),
        pytest.param(12, RING, 4, id="12: a loop is a road"),
        pytest.param(13, "P Rew P Cew P", 6, id="13: roads stop at parks"),
        pytest.param(13, "Rew P Cew", 0, id="13: no road runs through a park"),
        pytest.param(13, "P Rsw / Rne Cnw", 0, id="13: both ends at one park"),
        pytest.param(18, "P . P / P P .", 4, id="18: a count, not a span"),
        pytest.param(1, RING, 1, id="1: a loop"),
        pytest.param(1, "Rns Cew P / P P P", 0, id="1: an end against a block is not open"),
        pytest.param(5, "I C I P", 2, id="5: open sides are fine, parks are not"),
        pytest.param(8, "I R C R P", 1, id="8: the best of tied groups"),
        pytest.param(8, "R R / R P", 1, id="8: each block once"),
        pytest.param(8, "P I", 0, id="8: no residential group"),
        pytest.param(14, RING, 8, id="14: a loop"),
    ],
)
def test_mistakes_that_other_scorers_make(condition, grid, expected):
    assert points(scored(grid, condition))[f"condition-{condition}"] == expected


@pytest.mark.parametrize(
    ("grid", "roads"), [("Rew Cew", 1), ("Rns Cns", 2), ("Rew Cns", 2), ("Rew P Rew", 2), (RING, 1)]
)
def test_roads_run_through_blocks_not_between_them(grid, roads):
    assert points(scored(grid, ""))["roads"] == -roads


def test_roads_are_itemised_longest_first():
    roads = scored("Ins Res Csw\nP Ine Rnw", "")["results"][0]["lines"][4]
    assert (roads["points"], roads["reason"]) == (-2, "2 roads")
    assert roads["parts"] == [
        {"points": -1, "reason": "a loop of 4 sections", "cells": [[1, 2], [1, 3], [2, 2], [2, 3]]},
        {"points": -1, "reason": "a road of 1 section", "cells": [[1, 1]]},
    ]


@pytest.mark.parametrize(
    ("difficulty", "lines"),
    [("normal", (1, 1, 0, 2, -2)), ("easy", (1, 1, 0, 2, 0)), ("hard", (0, 0, 0, 2, -2))],
)
def test_difficulties(difficulty, lines):
    assert tuple(points(scored("Rew Rew Cew Ins", "", f"difficulty: {difficulty}")).values()) == lines


def test_the_team_wins_at_the_target_and_not_below():
    assert scored("P P / Rew Rew", 2)["results"][0]["total"] == 2
    assert scored("P P / Rew Rew", 2)["winners"] == ["team"]
    assert scored("P P / Rew Rns", 2)["winners"] == []


def test_the_holes_ruling_and_its_other_reading():
    grid = "R R R R / R P . R / R R R R"
    edge, inside = scored(grid, 7), scored(grid, 7, "holes: inside")
    assert (points(edge)["condition-7"], points(inside)["condition-7"]) == (-2, 1)
    assert edge["other_rulings"] == [{"holes": "inside", "total": 12}]
    assert inside["other_rulings"] == [{"holes": "edge", "total": 9}]
    assert scored(grid, 3)["other_rulings"] == []


def test_a_hole_that_meets_the_outside_only_at_a_corner_is_enclosed():
    assert points(scored("R R R . / R P . R / R R R R", 7, "holes: inside"))["condition-7"] == 1


def test_the_parks_ruling():
    grid = "P Rew P / P P P"
    assert points(scored(grid, 13))["condition-13"] == 3
    assert points(scored(grid, 13, "parks: group"))["condition-13"] == 0
    assert scored(grid, 13)["other_rulings"] == [{"parks": "group", "total": 5}]


def test_slips_are_warnings_with_their_cells():
    warnings = " | ".join(scored("R Pew . Cew", "1, 2")["warnings"])
    for words in "No road on r1c1", "park at r1c2", "r1c4 shares no side", "this one has 2":
        assert words in warnings


def test_cells_count_from_the_grid_as_typed_and_the_city_is_trimmed():
    result = scored(". . . / . P P", 3)
    assert result["results"][0]["lines"][2]["cells"] == [[2, 2], [2, 3]]
    assert result["city"] == "game: sprawlopolis\nconditions: 3\n\nP P\n"


def test_a_file_without_a_grid_is_not_scored():
    assert "no city" in refusal("game: sprawlopolis\nconditions: 1, 2, 3")


blocks = st.sampled_from(
    [".", ".", "P", "P", *(zone + road for zone in "CIR" for road in ("ew", "ns", "ne", "nw", "es", "sw"))]
)
grids = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.lists(blocks, min_size=width, max_size=width), min_size=1, max_size=6)
)
cities = grids.filter(lambda rows: any(cell != "." for row in rows for cell in row))
settings = st.sampled_from(["", "holes: inside", "parks: group", "difficulty: hard"])


def text(rows):
    return " / ".join(" ".join(row) for row in rows)


@given(cities, settings, st.integers(0, 3), st.integers(0, 3))
def test_moving_or_turning_a_city_keeps_its_score(rows, keys, down, right):
    moved = [["."]] * down + [["."] * right + row for row in rows]
    turned = [[cell.translate(str.maketrans("nesw", "swne")) for cell in row[::-1]] for row in rows[::-1]]
    expected = points(scored(text(rows), ALL, keys))
    assert points(scored(text(moved), ALL, keys)) == expected
    assert points(scored(text(turned), ALL, keys)) == expected


@given(cities, settings)
def test_a_written_city_reads_back_the_same(rows, keys):
    first = scored(text(rows), ALL, keys)
    for source in first["city"], first["code"]:
        again = citydeck.score(source)
        assert (again["city"], points(again)) == (first["city"], points(first))
