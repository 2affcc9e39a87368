"""Lets programs play any game, and sums up what happened."""
