"""The facts of Sprawlopolis and its siblings in words. Each ruleset adds phrases for its own names."""

from scorer.facts import Wording
from scorer.opolis.ruleset import Ruleset
from scorer.text import listed
from scorer.wording.phrases import WORDING as SHARED

_CONDITIONS = {
    "condition": "#{number} {name}",
    "example": "{reason}. Scores {points:signed}.",
    "each": "{what} × {points:signed}",
    "open-roads": "{count} {network} to an open side",
    "other-roads": "{count} other {network}",
    "lines-of-three": "{count:# line|# lines} with three {area} blocks",
    "lines-of-none": "{count:# line|# lines} with no {area} block",
    "squares": "{count:# square|# squares} of one zone",
    "in-largest-group": "{count} in the largest {zone} group",
    "beside-group": "{count} {zone} {count:block|blocks} beside the group",
    "between-homes": "{count} {area} {count:block|blocks} between {other_area} ones",
    "pairs-of-sections": "{count:# pair|# pairs} of sections in a {network} of {length}",
    "park-to-park": "{count} {network} from {area} to {area}",
    "loop-sections": "{count:# section|# sections} in loops",
    "commutes": "{count} {network} through {area} and {other_area}",
    "in-fullest-row": "{count} in the fullest row",
    "in-fullest-column": "{count} in the fullest column",
}
_NATUROPOLIS_CONDITIONS = {
    "straight-sections": "{count:# section|# sections} in one straight stretch of {network}",
    "on-longest": "{count} {zone} {count:block|blocks} on the longest {network}",
    "off-longest": "{count} other {zone} {count:block|blocks}",
    "in-second-group": "{count} in the second-largest {zone} group",
    "marked-there": "{count} of them with a {mark}",
    "unique-lengths": "{count} {network} of a length that no other has",
    "marks-across-zones": "{count} {mark}{count:|s} beside one in another zone",
    "ends-in-zone": "{count:# section|# sections} in one {network} from {zone} to {zone}",
    "on-diagonal": "{count} {zone} {count:block|blocks} on one diagonal",
    "between-banks": "{count} straight {network} {count:section|sections} between {zone} blocks",
    "larger-groups": "{count} {zone} {count:group|groups} of two or more",
    "unique-shapes": "{count} of them with a shape that no other has",
    "by-ruling": "ruling: {ruling}",
}
_COUNTS = {
    "by-table": "{what}, by the card's table",
    "for-so-many": "By the number of {blocks}: {table}.",
    "tested-groups": "{zones:or} {count:group|groups} {tests:and}",
    "tested-rows": "{count:row|rows} {tests:and}",
    "tested-columns": "{count:column|columns} {tests:and}",
    "tested-lines": "{count:row or column|rows or columns} {tests:and}",
    "with-none": "with no {blocks}",
    "with-exactly": "with exactly {least} {blocks}",
    "with-between": "with {least} to {most} {blocks}",
    "with-at-least": "with {least} or more {blocks}",
    "with-most": "with the most blocks",
    "with-only": "with only {blocks}",
    "in-group": "in a group {tests:and}",
    "not-in-group": "in no group {tests:and}",
    "carrying": "with a {things:and}",
    "lacking": "with no {things:or}",
    "on-route-end": "that an end stops against",
    "off-route-end": "that no end stops against",
    "beside-all": "beside {zones:and} blocks at once",
    "best-among": "{best}, of those {tests:and}",
    "end-block": "a block",
    "counted": "{count} {blocks}",
    "for-each": "{points:signed} for each {blocks}.",
    "tested-blocks": "{zones:or} {count:block|blocks} {tests:and}",
    "on-edge": "on the edge",
    "off-edge": "not on the edge",
    "on-corner": "on a corner",
    "off-corner": "not on a corner",
    "beside-none": "beside no {zones:or} blocks",
    "beside-exactly": "beside exactly {least} {zones:or} blocks",
    "beside-at-least": "beside {least} or more {zones:or} blocks",
    "beside-between": "beside {least} to {most} {zones:or} blocks",
    "only-beside": "beside only {zones:or} blocks",
    "diagonal": "diagonal to any {zones:or} block",
    "in-line-with": "in a row or column with any other {zones:or} block",
    "best-row": "in the one row with the most",
    "best-column": "in the one column with the most",
    "best-line": "in the one row or column with the most",
    "best-group": "in the one group with the most",
    "on-road": "on a {road}",
    "tested-roads": "{network}{count:|s} {tests:and}",
    "length-at-least": "of {least} or more sections",
    "length-at-most": "of at most {most:# section|# sections}",
    "length-between": "of {least} to {most} sections",
    "length-exactly": "of exactly {most:# section|# sections}",
    "through": "through {zones:and} blocks",
    "not-through": "through no {zones:or} block",
    "one-end": "with an end at {first}",
    "two-ends": "from {first} to {last}",
    "end-open": "an open side",
    "end-zone": "any {zone} block",
    "in-loop": "in a closed loop",
    "not-in-loop": "with two ends",
}
_SCORE = {
    "largest-group": "Largest {zone} group",
    "blocks": "{count:# block|# blocks}",
    "not-best-group": "only the best group counts on hard",
    "free-roads": "{network} are free on easy",
    "road-count": "{count} {network}",
    "road": "a {network} of {count:# section|# sections}",
    "loop": "a loop of {count:# section|# sections}",
    "reached": "{heading}: {total} reaches the target of {target}.",
    "missed": "{heading}: {total} is {short} short of the target of {target}.",
    "so-far": "In progress: {total} so far, with a target of {target}.",
    "with-hints": "{outcome} Played with {count:# hint|# hints}.",
    "by-coach": "{outcome} This is the coach's city.",
    "won": "Win",
    "lost": "Loss",
    "no-conditions": "No conditions were given",
    "rulings-differ": "Tables differ on a ruling that matters here",
    "ruling-wins": "With {rulings:and} the total would be {total} (a win).",
    "ruling-loses": "With {rulings:and} the total would be {total} (a loss).",
    "holes-edge": "holes counted as the edge",
    "holes-inside": "holes not counted as the edge",
    "parks-block": "any two park blocks counted as different parks",
    "parks-group": "only separate groups counted as different parks",
    "no-city": "there is a set-up, but no city yet.",
    "second-hand": "Second-hand data",
    "extra": "{name} (expansion)",
    "own-count": "as the players counted it",
    "unknown-cards": "citydeck does not know the cards of {names:and}, so it cannot prove this city. "
    "Those points are the players' own count. The other lines were counted as usual.",
    "needs-extra": "this is not a block of the base game. For an X, add its expansion under Conditions.",
    "next-without-hand": "The next card was ignored, because no hand is given.",
    "title-difficulty": "{text:quoted} is only a title, and does not set the difficulty.",
}
_PROBLEMS = {
    "condition-count": "A full game has {needed} conditions, and this one has {count}.",
    "too-many-blocks": "The city has {count} blocks, and {cards} cards show at most {most}.",
    "too-many-of-zone": "The city has {count} {zone} blocks, and {cards} cards show at most {most}.",
    "no-card-fits": "No card fits at {cells:places}: every block is part of a full 2 × 2. Is a block missing or extra?",
    "unbuildable": "{failure}: {cause}. {advice:join }",
    "no-build": "No {cards} cards build this city",
    "no-build-without": "No {cards} cards build this city without cards {aside:and}, which are its conditions",
    "unexplained": "no card explains {cells:places}",
    "bad-outline": "they cannot make its outline",
    "only-retail-pairing": "This rests on the retail pairing alone, which owners report and citydeck has not seen: "
    "with any face allowed, the city can be built.",
    "maybe-retail-pairing": "This may rest on the retail pairing, which owners report and citydeck has not seen.",
    "only-house-pairing": "With any face allowed, it can be built. Was the deck a bought one, or a later print?",
    "only-by-meeting": "It could be built if a {networks:join might meet a } until a later card covers the place. "
    "That it may not is citydeck's ruling.",
    "repairs": "It could be built if {repairs:join; or if }.",
    "repair": "{cell:place} were {meant}, not {typed}",
    "block": "{zone} with a {network} {road}",
    "bare-block": "{zone} with no {network}",
    "park-block": "a {area}",
    "marked-block": "{block} and a {marks:and}",
    "road-ew": "from left to right",
    "road-ns": "from top to bottom",
    "road-ne": "from top to right",
    "road-nw": "from top to left",
    "road-es": "from bottom to right",
    "road-sw": "from bottom to left",
    "move": "Card {card} at {cell:place}",
    "turned-move": "Card {card}, turned, at {cell:place}",
}
_DEALS = {
    "only-a-deal": "there is a deal, but no city yet.",
    "in-progress": "There are still cards in hand, and only a finished city can be proven.",
    "nothing-to-coach": "There is neither a city nor the order of a deal.",
    "condition-in-play": "{cards:Card|Cards} {cards:and} cannot be both among the conditions and in the city.",
    "no-build-from-deal": "No play of this deal, with a hand of three, builds this city",
    "out-of-order": "its cards, in their order, cannot explain {cells:places}",
    "not-this-deal": "This is not the game that was dealt: {reasons:join; }.",
    "other-cards": "the city can be built, but only from other cards or in another order",
    "other-conditions": "its conditions are {own:and}, not {dealt:and}",
    "other-difficulty": "it was played on {own}, not {dealt}",
    "other-holes": "it has {own}, and the deal has {dealt}",
    "other-parks": "it has {own}, and the deal has {dealt}",
    "other-deck": "it was played with {own}, not {dealt}",
    "other-order": "its cards are in another order",
    "easy": "easy",
    "normal": "normal",
    "hard": "hard",
    "deck-any": "any deck",
    "deck-retail": "the retail pairing",
    "deck-citydeck": "the house pairing",
}
_TYPED = {
    "needs-extra": "this is not a block of the base game. X needs its expansion's points, such as 'extra beaches: 3'.",
    "only-a-deal": "it holds a deal (conditions {conditions}; {difficulty}) but no city. "
    "Type the grid below the keys, one row to a line.",
    "holes-edge": "holes: edge",
    "holes-inside": "holes: inside",
    "parks-block": "parks: block",
    "parks-group": "parks: group",
    "only-house-pairing": "With any face allowed, it can be built. 'deck: citydeck' is only for cards that say "
    "'House pairing'; for others, write 'deck: retail'.",
    "block": "{text}",
    "bare-block": "{text}",
    "park-block": "{text}",
    "marked-block": "{text}",
    "no-city": "it holds a set-up (conditions {conditions}; {difficulty}) but no city. "
    "Type the grid below the keys, one row to a line.",
    "title-difficulty": "Line {line} is only a title. To play by it, add 'difficulty: {level}'.",
}
_PLAIN = _CONDITIONS | _NATUROPOLIS_CONDITIONS | _COUNTS | _SCORE | _PROBLEMS | _DEALS


def is_taken(name: str) -> bool:
    """Whether a ruleset's name for something would be mistaken for a phrase's id, or for a keyword."""
    return name != "road" and name in (*_PLAIN, *SHARED.plain, "total", "open", "roads", "route")


def wording_of(ruleset: Ruleset) -> Wording:
    phrases = {zone: zone for zone in ruleset.zones} | {f"{name}s": f"{name.title()}s" for name in ruleset.networks}
    for thing in (*ruleset.networks, *ruleset.marks):
        phrases[f"{thing}-word"] = f"{{count:{thing}|{thing}s}}"
        for zone in ruleset.zones:
            phrases[f"{thing}-on-{zone}"] = f"A {thing} on the {zone} at {{cells:places}}: {zone} blocks have none."
    but = f" but a {listed(ruleset.bare_zones, 'or')}" if ruleset.bare_zones else ""
    phrases["block-without-road"] = (
        f"No {listed(ruleset.networks, 'or')} on {{cells:places}}: every block{but} has one."
    )
    phrases["best-route"] = f"on the one {listed(ruleset.networks, 'or')} with the most"
    if ruleset.never_meet:
        one, other = ruleset.never_meet
        phrases[f"{one}-meets-{other}"] = f"A {one} runs into a {other} at {{cells:places}}: they may never meet."
    if ruleset.second_hand:
        for id in "unbuildable", "too-many-of-zone":
            phrases[id] = f"{_PLAIN[id]} This rests on a second-hand list of the faces."
        phrases |= {id: f"{_PLAIN[id]} (ruling)" for id in ("free-roads", "not-best-group")}
    return Wording(_PLAIN | phrases, _TYPED, family="sprawlopolis")
