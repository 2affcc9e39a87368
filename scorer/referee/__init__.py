"""Judges a table: its claims, its doubts and its verdict."""
