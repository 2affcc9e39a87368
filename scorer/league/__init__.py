"""Play that can be compared: deals, standings, the log and the coach, alike for any game."""

COACH_SECONDS = 5.0  # The coach's time limit. It is here so that every command can name it and import no more.
