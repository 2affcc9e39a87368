"""A new game while it is being made: its conditions, how games change them, and its text as a card database."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from scorer.database import tree
from scorer.database.fields import Field
from scorer.database.load import FORMAT, load
from scorer.database.tree_text import scalar_text
from scorer.errors import CitydeckError
from scorer.facts import Fact
from scorer.faults import Faults
from scorer.languages.speaker import Speaker
from scorer.opolis.conditions.counts import RANKS
from scorer.opolis.faces import FilledFaces
from scorer.opolis.inventing.ideas import IDEAS
from scorer.opolis.inventing.looks import COLOURS, ROAD_COLOUR, looks, roadless
from scorer.opolis.loading import load_ruleset
from scorer.text import squeezed

CARDS = 18
FEWEST_ZONES = 3
# A condition's mean points. With fewer it hardly matters, and with more it decides the game alone.
FEWEST_POINTS, MOST_POINTS = 4.5, 19
_AIM_POINTS = 11
_LEAST_SCORING = 0.7  # The share of its games in which a condition must score.
_MOST_SCALE = 6
_ROLE = re.compile(r"\b[ABCRSP]\b")
_NETWORKS = ("road", "lane", "path", "track", "trail", "street", "way", "drive", "avenue")  # The first that no zone is.


class Condition(NamedTuple):
    idea: str
    zones: Mapping[str, str]  # By the letter that stands for each in the idea.
    name: str
    scale: int
    target: int | None = None


class GameDraft:
    """Its cards are numbered from 1, in the order of `conditions`."""

    def __init__(self, title: str, zones: Sequence[str], seed: str) -> None:
        self.name, self._zones = squeezed(title), zones
        self.title = title.title() if title.islower() else title
        self._random = Random(f"{self.name} {seed}".encode(errors="surrogatepass"))
        self._check()
        self._spare = self._random.sample([*IDEAS], len(IDEAS))
        self.conditions: list[Condition] = []
        for _ in range(CARDS):
            self.conditions.append(self._invented())

    def _check(self) -> None:
        if not FEWEST_ZONES <= len(self._zones) <= len(COLOURS):
            raise CitydeckError(
                Fact("new-game.zone-count", least=FEWEST_ZONES, most=len(COLOURS), count=len(self._zones))
            )
        if self.name in (*load().games, "format", "extends") or not re.fullmatch("[a-z][a-z0-9]{1,29}", self.name):
            raise CitydeckError(Fact("new-game.bad-name", text=self.title))
        for zone in self._zones:
            if self._zones.count(zone) > 1:
                raise CitydeckError(Fact("database.used-twice", text=zone))
            if zone in RANKS:
                raise CitydeckError(Fact("at-text", text=zone, cause=Fact("database.reserved-word")))
        faults = Faults()
        section = tree.parse("\n".join(self._head()), faults).entries[self.name]
        self._ruleset = load_ruleset(self.name, Field(section, (), faults))
        if faults.found:  # Nobody typed those lines, so their numbers would not help.
            raise CitydeckError(*(fault.message for fault in faults.found))

    def _invented(self) -> Condition:
        """From the next idea, with the zones that the conditions so far name least."""
        idea, bare = self._spare.pop(), roadless(self._zones)
        uses = Counter(zone for condition in self.conditions for zone in condition.zones.values())
        zones: dict[str, str] = {}
        for role in dict.fromkeys(_ROLE.findall(IDEAS[idea].counts)):
            fitting = [bare] if role == "P" else [zone for zone in self._zones if zone != bare or role not in "RS"]
            free = [zone for zone in self._random.sample(fitting, len(fitting)) if zone not in zones.values()]
            zones[role] = min(free, key=uses.__getitem__)
        first, last = (next(iter(own), "").title() for own in (zones.values(), reversed([*zones.values()])))
        names = Speaker().say(f"new-game.name-{idea}", zone=first, other=last).split(" / ")
        taken = {squeezed(condition.name) for condition in self.conditions}
        name = min(self._random.sample(names, len(names)), key=lambda own: squeezed(own) in taken)
        return Condition(idea, zones, name, IDEAS[idea].scale)

    def mend(self, number: int, points: float, scoring: float) -> bool:
        """Changes a card's points, or replaces the card, if its games call for that. Whether they did.

        `points` is its mean, and `scoring` the share of its games in which it scored.
        """
        old = self.conditions[number - 1]
        if FEWEST_POINTS <= points <= MOST_POINTS and scoring >= _LEAST_SCORING:
            return False
        wanted = round(old.scale * _AIM_POINTS / points) if points >= 1 else 0
        # A card that pays more is also chased more, so a rise is at most a doubling.
        scale = max(1, min(wanted, 2 * old.scale, _MOST_SCALE))
        if wanted and scale != old.scale and scoring >= _LEAST_SCORING:
            self.conditions[number - 1] = old._replace(scale=scale)
        else:
            self.conditions[number - 1] = self._invented()
            self._spare.insert(0, old.idea)
        return True

    def set_targets(self, targets: Mapping[int | str, int]) -> None:
        """The cards are then numbered in the order of their targets. One that was never played gets the mean."""
        mean = round(sum(targets.values()) / len(targets))
        given = (own._replace(target=targets.get(number, mean)) for number, own in enumerate(self.conditions, 1))
        self.conditions = sorted(given, key=lambda condition: condition.target or 0)

    def text(self) -> str:
        return "\n".join([*self._head(), *self._cards(), ""])

    def _head(self) -> Iterator[str]:
        say, network = Speaker().say, next(name for name in _NETWORKS if name not in self._zones)
        yield from (f"# {say('new-game.file-note')}", f"format: {FORMAT}", "", f"{self.name}:", "  ruleset:")
        yield f"    title: {scalar_text(self.title)}"
        yield f"    credit: {scalar_text(say('new-game.credit', title=self.title))}"
        yield "    zones:"
        for zone, look in looks(self._zones).items():
            icon = f", icon: {look.icon}" if look.icon else ""
            carries = "" if zone == roadless(self._zones) else f", carries: {network}"
            yield f'      {scalar_text(zone)}: {{letter: {look.letter}, colour: "{look.colour}"{icon}{carries}}}'
        yield from ("    networks:", f'      {network}: {{cost: 1, colour: "{ROAD_COLOUR}"}}')

    def _cards(self) -> Iterator[str]:
        faces = FilledFaces(self._ruleset)
        yield from ("", f"  # {Speaker().say('new-game.cards-note')}", "  cards:")
        for number, condition in enumerate(self.conditions, 1):
            yield f"    - number: {number}"
            yield f"      name: {scalar_text(condition.name)}"
            if condition.target is not None:
                yield f"      target: {condition.target}"
            yield "      face: {} {} / {} {}".format(*faces.numbered(number))
            yield "      rule: blocks"
            yield f"      count: {_count_text(condition)}"
            yield f"      points: {_points_text(condition)}"


def _count_text(condition: Condition) -> str:
    return _ROLE.sub(lambda role: scalar_text(condition.zones[role[0]]), IDEAS[condition.idea].counts)


def _points_text(condition: Condition) -> str:
    scale = condition.scale
    points = {
        name: value * scale if isinstance(value, int) else {count: own * scale for count, own in value.items()}
        for name, value in IDEAS[condition.idea].points.items()
    }
    return json.dumps(points).replace('"', "")
