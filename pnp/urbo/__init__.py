"""Urbo on paper."""
