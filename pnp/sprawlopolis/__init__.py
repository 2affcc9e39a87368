"""Sprawlopolis on paper."""
