"""The commands, one file each. Each imports what it needs only when it runs, which keeps start-up short."""

import gc

# Imports and drawing make many objects but little garbage, so Python's search for it may run seldom.
gc.set_threshold(100_000)
