"""A playtest in words, the same for the terminal and for paper."""

from scorer.playtest.estimates import Estimate
from scorer.playtest.outcome import Outcome
from scorer.playtest.trial import Measure
from scorer.text import quoted

UNCERTAINTY = "Beside each figure is its 95% confidence interval. More games make it narrower."
NO_STANDOUTS = "No card is clearly outside its fair range."
_NARROW = 0.03  # A rate whose interval is narrower gets a decimal place.


def heading(outcome: Outcome) -> str:
    games = outcome.observed.games
    return f"{games:,} {'game' if games == 1 else 'games'}, {outcome.trial.set_up}, seed {quoted(outcome.seed)}"


def caution(outcome: Outcome) -> str:
    return f"Programs played these games, and people play differently. {outcome.trial.method}"


def figure(estimate: Estimate | None, measure: Measure) -> str:
    """Such as "27% (24–30)" or "86.8 ± 0.9"."""
    if estimate is None:
        return "–"
    value, low, high = estimate
    if low is None or high is None:
        return f"{number(value)} ± ?"
    if measure.rate:
        digits = 1 if high - low < _NARROW else 0
        return f"{value:.{digits}%} ({100 * low:.{digits}f}–{100 * high:.{digits}f})"
    digits = 2 if 0 < high - value < 0.1 else 1
    return f"{number(value, digits)} ± {high - value:.{digits}f}"


def number(value: float, digits: int = 1) -> str:
    return f"{value:z.{digits}f}".replace("-", "−")


def spread(outcome: Outcome) -> str:
    totals = sorted(outcome.observed.totals.elements())
    tenth = len(totals) // 10
    return f"Eight in ten totals lay from {number(totals[tenth], 0)} to {number(totals[-1 - tenth], 0)}."


def standouts(outcome: Outcome) -> list[str]:
    return [
        f"{outcome.trial.cards[card]} {remark}: {figure(outcome.estimate(measure, card), measure)}."
        for card, measure, _, remark in outcome.standouts()
    ]


def legend(outcome: Outcome) -> list[str]:
    """What the figures mean, and when a card stands out."""
    lines = []
    for measure in *outcome.trial.measures, *outcome.trial.card_measures:
        text = measure.meaning
        if fair := measure.fair:
            low, high = (f"{bound:.0%}" if measure.rate else number(bound, 0) for bound in (fair.low, fair.high))
            text += f" A card stands out if its whole interval is below {low} or above {high}."
        if text:
            lines.append(f"{measure.label}: {text[0].lower()}{text[1:]}")
    return lines
