"""Reads a photo of a Sprawlopolis city."""
