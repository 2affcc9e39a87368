"""Reads a bought Rome or Urbo deck, by the pictures of its cards that its owner has taught."""
