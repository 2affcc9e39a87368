"""Invents a whole game of the family from the names of its zones. `citydeck/new_game.py` has it played."""
