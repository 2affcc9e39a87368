"""What is on paper, and so can never change, and the strict city file. docs/formats.md describes each format."""
