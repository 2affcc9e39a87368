"""Finds a city in a photo and reads its cells, for any game."""
