"""A kit as files: a PDF, or pictures."""
