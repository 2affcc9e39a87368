"""A deal, as the commands and the page give it out."""

import secrets
from typing import Any

from scorer.league.deals import Deal

_SEED_LETTERS = "23456789abcdefghjkmnpqrstvwxyz"  # None that is misread for another.


def new_seed() -> str:
    return "".join(secrets.choice(_SEED_LETTERS) for _ in range(8))


def deal_json(deal: Deal) -> dict[str, Any]:
    table, terms = deal.table, deal.terms
    return {
        "game": table.game.name,
        "conditions": list(terms.conditions),
        "difficulty": terms.difficulty,
        "order": list(terms.order),
        "target": terms.target,
        "city": table.city,
        "code": table.code,
    }
