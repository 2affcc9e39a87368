"""The reading layer: from the bytes that people save to keys and grids, the same for every game."""
