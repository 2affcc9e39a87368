"""Programs that play Rome."""
