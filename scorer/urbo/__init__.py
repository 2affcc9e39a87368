"""Urbo: a shedding game whose cards form one chain of city blocks."""
