"""The scoring conditions on the cards' backs. Each is data, a `count`, or else one of these named rules."""

from scorer.opolis.conditions.naturopolis_rules import NATUROPOLIS_RULES
from scorer.opolis.conditions.sprawlopolis_rules import SPRAWLOPOLIS_RULES

RULES = SPRAWLOPOLIS_RULES | NATUROPOLIS_RULES
