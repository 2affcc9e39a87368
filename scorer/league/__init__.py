"""Play that can be compared: deals, standings and the log. It uses the games, and no game uses it."""
