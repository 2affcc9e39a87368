"""How often real scenes with drawn cards are read exactly. docs/figures.md says what the two folders hold.

python -m benchmarks.real_tables SCENES retail ours rome urbo urbo-covered --scans FOLDER [--first 0] [--app]
"""

import argparse
from contextlib import nullcontext
from itertools import product
from pathlib import Path

from benchmarks.photos import in_app, in_python, outcome, report
from benchmarks.simulate.real_scenes import SETS, drawn_into, scenes_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", type=Path, help="a folder with photos of blank cards, and scenes.json")
    parser.add_argument("sets", nargs="+", choices=SETS)
    parser.add_argument("--scans", type=Path, help="the retail cards, as faces/NN.jpg and conditions/NN.jpg")
    parser.add_argument("--count", type=int, default=3, help="photos of each scene")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--app", action="store_true", help="read them in the app, in a headless Chromium")
    given = parser.parse_args()
    if any(name.startswith("retail") for name in given.sets) and not given.scans:
        parser.error("retail needs --scans")
    seeds, scenes = range(given.first, given.first + given.count), scenes_in(given.scenes)
    with in_app() if given.app else nullcontext(in_python) as read:
        for name, is_whole in product(given.sets, (True, False)):
            photos = [(scene, seed) for scene in scenes if scene.is_whole == is_whole for seed in seeds]
            outcomes = [outcome(*drawn_into(scene, name, seed, given.scans), read) for scene, seed in photos]
            labels = [f"{scene.photo.stem} {seed}" for scene, seed in photos]
            report(f"{name}, {'whole' if is_whole else 'at the edge'}", labels, outcomes)


if __name__ == "__main__":
    main()
