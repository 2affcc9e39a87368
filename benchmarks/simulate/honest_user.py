"""A simulated user who knows the city, and truly answers each question that the page asks about its photo."""

from collections import Counter
from collections.abc import Mapping

from benchmarks.simulate.photo_sets import Truth
from citydeck.page.request import Json
from scorer.entering import cell_name
from scorer.grid import Cell, trimmed


def city_in(grid: Mapping[str, str]) -> dict[Cell, str]:
    """The cells of one of the page's grids."""
    return {(int(name.split(",")[0]), int(name.split(",")[1])): text for name, text in grid.items()}


def as_on_the_page(truth: Truth, grid: Mapping[str, str]) -> dict[str, str]:
    """The true city, turned and moved to where most of it agrees with the grid."""
    votes = Counter(
        (way, row - true_row, column - true_column)
        for way, city in enumerate(truth.cities)
        for (true_row, true_column), true_text in city.items()
        for (row, column), text in city_in(grid).items()
        if text == true_text
    )
    way, down, right = max(votes, key=votes.__getitem__, default=(0, 0, 0))
    return {cell_name((row + down, column + right)): text for (row, column), text in truth.cities[way].items()}


def answered(opened: Json, truth: Truth) -> dict[Cell, str]:
    """The city after all answers. The user touches no cell but those that are asked about."""
    part = (opened["entry"]["players"] or [opened["entry"]])[-1]
    grid, unsure = dict(part["grid"]), set(part["marks"].get("unsure", ()))
    true = as_on_the_page(truth, grid)
    for question in opened["photo"]["questions"]:
        for answer in question["answers"]:
            after = grid | answer["fills"]
            if all(after.get(cell) == true.get(cell) for cell in (*question["cells"], *answer["fills"])):
                grid, unsure = after, unsure.difference(question["cells"])
                break
    corrected = {**grid, **{cell: true.get(cell, "") for cell in unsure}}
    return trimmed(city_in({cell: text for cell, text in corrected.items() if text}))


def ends_with_the_city(opened: Json, truth: Truth) -> bool:
    return answered(opened, truth) in map(trimmed, truth.cities)
