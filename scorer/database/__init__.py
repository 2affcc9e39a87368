"""The card database: YAML in, checked decks out. Nothing in it is ever run as code."""
