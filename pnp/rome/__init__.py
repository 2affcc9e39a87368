"""The Great City of Rome on paper."""
