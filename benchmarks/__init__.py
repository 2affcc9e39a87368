"""Measurements, each a ratio or a rate from one run. docs/figures.md holds the current results."""
