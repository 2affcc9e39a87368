"""The coach: hints and par, by a search on bit masks."""
