"""The scoring conditions on the cards' backs."""
