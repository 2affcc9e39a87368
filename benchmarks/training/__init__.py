"""Trains the photo reader's three small networks on simulated photos."""
