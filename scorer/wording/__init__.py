"""Turns facts into sentences."""
