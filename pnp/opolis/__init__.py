"""The art and the kit of Sprawlopolis and its siblings."""
