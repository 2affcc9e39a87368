"""The rules: text in, scores and verdicts out. Prints nothing and opens no file but the card database."""
