"""Where things lie on a poker-size Sprawlopolis face. Printing and photo reading share it."""

BLOCK = (44.45, 31.75)
ROAD = 6.0
# The mark keeps off the block's edges, where a card laid a little astray would cover it.
MARK = (3.2, 2.6)
