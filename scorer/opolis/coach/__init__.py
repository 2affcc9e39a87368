"""The coach: hints and par, by a search on bit masks."""

COACH_SECONDS = 5.0  # The coach's time limit. It is here so that every command can name it and import no more.
