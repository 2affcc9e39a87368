"""How far apart each game's colours are, to normal sight and under simulated colour blindness."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from benchmarks.simulate.sprawlopolis import GAME as SPRAWLOPOLIS
from pnp.draw.colour import channels
from scorer.database.load import load
from scorer.rome.deck import PUBLIC_COLOURS
from scorer.rome.game import GAME as ROME
from scorer.urbo.game import GAME as URBO

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "normal": np.eye(3),
    "protanopia": np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    "deuteranopia": np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    "tritanopia": np.array([[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
}
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(colour: str, sight: str) -> NDArray[np.float64]:
    shares = np.array(channels(colour)) / 255
    linear = np.where(shares > 0.04045, ((shares + 0.055) / 1.055) ** 2.4, shares / 12.92)
    xyz = _XYZ @ np.clip(SIGHTS[sight] @ linear, 0, 1) / _XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def nearest_pair(colours: Mapping[str, str], sight: str) -> tuple[float, str, str]:
    """The least distance in CIELAB, where about 2.3 is just noticeable."""
    return min(
        (float(np.linalg.norm(lab(colours[one], sight) - lab(colours[other], sight))), one, other)
        for one, other in combinations(colours, 2)
    )


def palettes() -> dict[str, Mapping[str, str]]:
    """The sets of colours that players must tell apart."""
    ruleset = load().deck(SPRAWLOPOLIS).ruleset
    rome = load().deck(ROME)
    return {
        "Sprawlopolis zones": {name: zone.colour for name, zone in ruleset.zones.items()}
        | {"road": ruleset.networks["road"].colour},
        "Urbo land uses": {use.name: use.colour for use in load().deck(URBO).uses.values()},
        "Rome public buildings": {name: rome.colours[name] for name in PUBLIC_COLOURS},
        "Rome buildings": {name: colour for name, colour in rome.colours.items() if name != "special"},
        "Rome players": rome.player_colours,
    }


if __name__ == "__main__":
    for title, palette in palettes().items():
        for name in SIGHTS:
            print("{}, {}: {:.0f} ({} and {})".format(title, name, *nearest_pair(palette, name)))
