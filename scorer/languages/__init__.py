"""The printed words, a YAML file for each language."""
