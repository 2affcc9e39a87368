"""Names what the three networks for Sprawlopolis take in and give out.

The reader and `benchmarks/training` both go by these names. The stored weights fix every value here.
"""

# The classes that the block classifier knows, in the order of its outputs.
ZONES = COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL = "commercial", "industrial", "park", "residential"
ROADS = "ew", "ns", "ne", "nw", "es", "sw"
# Each zone and road that a card can show, by its text in a city file. A park has no road; all other blocks have one.
BLOCKS = {"P": (PARK, "")} | {zone[0].upper() + road: (zone, road) for zone in ZONES if zone != PARK for road in ROADS}


class DetectorNet:
    """Takes a whole photo, made small, and answers at every eighth pixel."""

    STRIDE = 8
    ON_BLOCK, AT_CENTRE, AT_NUMBER = range(3)  # Log-odds of being on a block, at its centre, at a condition's number.
    OFFSET = slice(3, 5)  # To that centre or number, in strides.
    TURN = slice(5, 7)  # The cosine and sine of twice the block's angle, since it is alike either way up.
    LOG_SCALE = 7  # Of its pixels to the millimetre.


class BlockNet:
    """Takes a block and a little of its neighbours, at one sample to the millimetre."""

    PATCH = 64, 48
    CONTENT, ZONE, ROAD = slice(0, 3), slice(3, 7), slice(7, 13)  # Scores of the classes.
    TABLE, BLOCK, OBSTACLE = range(3)  # The classes of CONTENT.
    SHIFT, SHIFT_MM = slice(13, 15), 5  # From the patch's centre to the block's, and its unit.
    WARP, WARP_GAIN = slice(15, 19), 10  # The 2 × 2 correction to the patch's axes, and what it is multiplied by.


class NumberNet:
    """Takes the corner of a condition card that holds its number."""

    PATCH, STEP = (40, 32), 0.6  # Samples, and the millimetres between them.
    CONTENT, TENS, UNITS = slice(0, 3), slice(3, 7), slice(7, 17)  # Scores of the classes.
    NOTHING, OURS, RETAIL = range(3)  # The classes of CONTENT: whose number stands upright here.
    SHIFT, SHIFT_MM = slice(17, 19), 2  # Corrections to the patch's pose, each with its unit or its multiplier.
    TURN, TURN_DEGREES = 19, 15
    LOG_SCALE, SCALE_GAIN = 20, 10


def flipped_roads(down: int, across: int) -> list[int]:
    """The index that each of ROADS has in a flipped picture. A step of -1 flips that axis, and 1 leaves it."""
    sides = dict(zip("nsew", "ns"[::down] + "ew"[::across], strict=True))
    return [[*map(set, ROADS)].index({sides[side] for side in road}) for road in ROADS]
