"""Finds the grid of cards that citydeck does not know, by their outlines. Start reading at card_grid.py."""
