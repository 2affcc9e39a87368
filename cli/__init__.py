"""The commands. Only the file of the one that is run gets imported, which keeps start-up short."""

import gc

# Imports and drawing make many objects but little garbage, so Python's search for it may run seldom.
gc.set_threshold(100_000)
