"""The proof that a city can be built, and its independent replay."""
