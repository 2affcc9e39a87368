"""Reads a photo of an Urbo city."""
