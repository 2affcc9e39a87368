"""What the three trained networks take in and give out. The reader and `benchmarks/training` both import it.

The stored weights fix every value here: changing one means training again.
"""

# The classes that the block classifier knows, in the order of its outputs.
ZONES = COMMERCIAL, INDUSTRIAL, PARK, RESIDENTIAL = "commercial", "industrial", "park", "residential"
ROADS = "ew", "ns", "ne", "nw", "es", "sw"
# Each zone and road that a card can show, by its text in a city file. A park has no road; all other blocks have one.
BLOCKS = {"P": (PARK, "")} | {zone[0].upper() + road: (zone, road) for zone in ZONES if zone != PARK for road in ROADS}
