"""Sprawlopolis and its siblings: one shared city of overlapping cards. One engine, and a ruleset for each game."""
