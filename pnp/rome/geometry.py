"""Where things lie on a poker-size Rome building. Printing and photo reading share it."""

BUILDING = (63.5, 88.9)
MARK = (49.4, 74.6)
