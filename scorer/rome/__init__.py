"""The Great City of Rome: each player builds a city of up to 4 × 4 buildings."""
