"""Pieces and text on pages. Knows no game."""
