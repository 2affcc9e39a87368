"""The page's answers about deals, standings, the coach and the log."""
