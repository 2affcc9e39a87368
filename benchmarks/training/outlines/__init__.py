"""Trains the network that marks unknown cards. It sees none of the decks and scenes that it is measured on."""
