"""What is on paper, and so can never change. docs/formats.md describes each format."""
