"""The table page: a stateless server in front of the scorer, and the files that it serves."""
