"""Reads cards that lie side by side, by matching them with their own pictures."""
