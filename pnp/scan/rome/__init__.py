"""Reads a photo of a Rome city."""
