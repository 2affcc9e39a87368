"""Decides which card an aligned picture shows, or that it shows none that is known."""

import numpy as np

from pnp.scan.colour import BLACK_LEVEL
from pnp.scan.matching.alignment import compared, detail
from pnp.scan.matching.templates import Templates
from pnp.scan.pixels import Floats, blurred, dot_products

_LIKELY_CARDS = 6
_OBSTACLE_BLUR, _OBSTACLE_ERROR = 4, 0.45  # Where no card comes this near, over so many millimetres, something lies.
_HIDDEN_WEIGHT = 0.25  # How much a difference between two cards that is hidden takes from a lead.
_MIN_LEAD, _MIN_LEAD_WITH_INDEX = 0.5, 0.05
_INDEX_BLUR, _FAINT_INK = 1.5, 0.04
_MAX_INDEX_ERROR = 0.14  # In simulated photos the right index gives under 0.13, and another sign or digit 0.15 or more.


def identified(card: Floats, templates: Templates) -> str | None:
    """`card` is a grey picture. It must be more like one template than like the rest, where those differ."""
    fine, seen = templates.fine, detail(card)
    [matches] = fine.matches(seen)
    likely = np.argsort(-matches)[:_LIKELY_CARDS]
    errors = np.square(seen - fine.details[likely])
    weights = compared(1) / (1 + (blurred(errors, _OBSTACLE_BLUR, (1, 2)).min(axis=0) / _OBSTACLE_ERROR) ** 4)
    best = likely[(errors * weights).sum(axis=(1, 2)).argmin()]
    lead = _lead(best, seen.ravel(), weights.ravel(), templates)
    if templates.index:
        index_error = _index_error(card, templates.greys[best], templates.index)
        stands_out = index_error < _MAX_INDEX_ERROR and lead > _MIN_LEAD_WITH_INDEX
    else:
        stands_out = lead > _MIN_LEAD
    return templates.texts[best] if stands_out else None


def _lead(best: int, seen: Floats, weights: Floats, templates: Templates) -> float:
    """1 if the picture is like the best template wherever another card's differs, and 0 if it is as like that one."""
    rows, texts, details = templates.fine.rows, templates.texts, templates.fine.details.reshape(-1, seen.size)
    [likeness], own = dot_products(rows[best, None], rows), details[best]
    # Each other card, in the design and ink that are most like this one's.
    rivals = {texts[at]: at for at in likeness.argsort() if texts[at] != texts[best]}
    differences, contrast = own - details[[*rivals.values()]], (weights * own) @ seen / ((weights * own) @ own)
    shown, whole = np.square(differences) @ weights, np.square(differences).sum(axis=1)
    towards_rival = differences @ (weights * (own - seen / contrast))
    return float(np.min((shown - 2 * towards_rival) / (shown + _HIDDEN_WEIGHT * (whole - shown) + 1e-3), initial=1))


def _ink(card: Floats) -> Floats:
    """Lines and letters, at their true contrast."""
    ground = blurred(card, 2.3)
    return np.asarray((blurred(card, 0.75) - ground) / (ground + BLACK_LEVEL))


def _index_error(card: Floats, template: Floats, index: tuple[slice, slice]) -> float:
    """The worst mismatch within the index, in whichever of its two corners is the clearer."""
    seen, own = _ink(card), _ink(template)
    seen *= np.square(own).sum() / (seen * own).sum()
    seen_seen, own_own, both = blurred(np.array([seen * seen, own * own, seen * own]), _INDEX_BLUR, (1, 2))
    perfect = np.sqrt(seen_seen * own_own)
    errors = (perfect - both) / (perfect + _FAINT_INK**2)
    return float(min(errors[index].max(), errors[::-1, ::-1][index].max()))
