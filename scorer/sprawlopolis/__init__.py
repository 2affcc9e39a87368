"""Sprawlopolis: one shared city of overlapping cards."""
