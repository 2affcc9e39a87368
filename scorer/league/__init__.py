"""Play that can be compared: deals, standings, the log and the coach, alike for any game."""
