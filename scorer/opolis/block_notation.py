"""The ways to write a block: its zone, the sign of its network, its two sides, and the signs of its marks."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from scorer.facts import Fact
from scorer.formats.city_file import BadCell, Text
from scorer.game import FAMILY
from scorer.grid import OPPOSITE
from scorer.languages.catalogue import Language, spoken
from scorer.languages.printed_words import colour_name, phrase_words
from scorer.opolis.blocks import Block, in_order
from scorer.opolis.ruleset import NO_ZONE, Ruleset, zone_name
from scorer.text import nearest

_LINE_SIGNS = {"-": "ew", "|": "ns", "─": "ew", "│": "ns", "┌": "es", "┐": "sw", "└": "ne", "┘": "nw"}
_SIDE_WORDS = re.compile("(n)orth|(e)ast|(s)outh|(w)est")
_BY_LETTER = re.compile(r".([nesw]{2})?(\W|$)", re.IGNORECASE)
_FIRST_WORD = re.compile(r"([^\W\d_]+)(.*)")
_WHITE_SQUARES, _BLACK_SQUARES = "⬜◻◽", "⬛◼◾"
# Emoji, by the zone's scenery. There is no grey square, so a white or a black one stands in.
_SQUARES = {"commercial": "🟦", "park": "🟩", "residential": "🟧", "industrial": _WHITE_SQUARES + _BLACK_SQUARES}
_SQUARE = re.compile(f"([{''.join(_SQUARES.values())}])\ufe0f?")
# A block as the terminal draws it: its letter, perhaps a mark, and its section. Double lines are a signed network's.
_DRAWN = re.compile(r"[─═ !?]([A-Z])(?:[─═ ]|([^\w\s]))([─│┌┐└┘═║╔╗╚╝ ])[─═ ]|[ !?](·)   ")  # ! and ? mark a cell.
_DOUBLE_LINES = dict(zip("═║╔╗╚╝", "─│┌┐└┘", strict=True))


def cell_pattern(ruleset: Ruleset) -> str:
    """Matches the words that are blocks, or slips for blocks."""
    letter = f"[{''.join(zone.letter for zone in (*ruleset.zones.values(), NO_ZONE))}]"
    signs = f"[{re.escape(''.join(ruleset.signs.values()))}]*" if ruleset.signs else ""
    section = r"\S?|\S[nesw]|[nesw]\S|[nesw]{3}"
    names = "|".join(ruleset.zones)
    misspelt = "|".join(
        rf"{name[:3]}\w{{{max(0, len(name) - 5)},{len(name) - 1}}}{name[-1]}\w?" for name in ruleset.zones
    )
    return (
        rf"{letter}{signs}({section}){signs}|\w{signs}[nesw]{{2}}{signs}|({names})\W?[nesw]*{signs}|{misspelt}"
        rf"|\S*[{''.join(_SQUARES.values())}─│┌┐└┘═║╔╗╚╝]\S*|[!?](?:[A-Z][^\w\s]?|·)"
    )


def drawn(ruleset: Ruleset, block: Block) -> str:
    """The block as the terminal shows it. `spelt_out` reads that back."""
    lines = {sides: line for line, sides in _LINE_SIGNS.items()}
    west, east = ("─" if side in block.sides else " " for side in "we")
    mark = ruleset.marks[block.marks[0]].sign if block.marks else west
    text = f"{west}{block.text[0]}{mark}{lines.get(block.sides, ' ')}{east}"
    signed = block.sides and ruleset.networks[block.network].sign
    return text.translate(str.maketrans({line: double for double, line in _DOUBLE_LINES.items()})) if signed else text


def spelt_out(ruleset: Ruleset, rows: Sequence[Text]) -> list[Text]:
    """Turns rows of coloured squares, or rows copied from the terminal, into words."""
    squares = {found[1] for row in rows for found in _SQUARE.finditer(row.text)}
    if squares & {*_WHITE_SQUARES} and squares & {*_BLACK_SQUARES}:
        raise BadCell(Fact("reading.white-and-black"))
    if squares:
        letters = {square: z.letter for z in ruleset.zones.values() for square in _SQUARES.get(z.scenery, "")}
        words = (_SQUARE.sub(lambda found: " " + letters.get(found[1], found[1]), row.text) for row in rows)
        spaced = (re.sub(" +", " ", re.sub("([.·])", r" \1 ", text)).strip(" ") for text in words)
        return [row._replace(text=text) for row, text in zip(rows, spaced, strict=True)]
    padded = [row.text + " " * 4 for row in rows]
    if any(re.search("[─═][A-Z]|[A-Z].[│┌└║╔╚]", text) for text in padded) and not any(
        _DRAWN.sub("", t).strip() for t in padded
    ):
        signs = [network.sign for network in ruleset.networks.values() if network.sign]
        sign = signs[0] if len(signs) == 1 else "?"  # The drawing does not tell two signed networks apart.
        single = str.maketrans({double: sign + line for double, line in _DOUBLE_LINES.items()})
        words = (" ".join("".join(b).strip() for b in _DRAWN.findall(text)).translate(single) for text in padded)
        return [row._replace(text=text) for row, text in zip(rows, words, strict=True)]
    return list(rows)


@cache
def _zone_words(game: str, colours: tuple[tuple[str, str], ...], language: Language) -> dict[str, str]:
    """Each zone by its colour and its name in any language, without a word that would fit two of them."""
    words = {
        zone: phrase_words(colour_name(colour)) | phrase_words(zone_name(zone), (game, FAMILY))
        for zone, colour in colours
    }
    counts = Counter(word for own in words.values() for word in own)
    return {word: zone for zone, own in words.items() for word in own if counts[word] == 1}


def _zone_and_rest(ruleset: Ruleset, text: str) -> tuple[str | None, str]:
    """Of a block such as `orange-ew` or `Wohnen-ew`."""
    found = _FIRST_WORD.fullmatch(text.casefold().replace("gray", "grey"))
    if found is None or found[1] in ruleset.zones:
        return None, ""
    colours = tuple((name, zone.colour) for name, zone in ruleset.zones.items())
    return _zone_words(ruleset.name, colours, spoken()).get(found[1]), found[2]


def is_everyday_word(ruleset: Ruleset, text: str) -> bool:
    """Whether it starts with a zone's colour or translated name. No block that citydeck writes needs a look-up."""
    is_by_letter = _BY_LETTER.match(text) and any(zone.letter == text[0].upper() for zone in ruleset.zones.values())
    return not is_by_letter and _zone_and_rest(ruleset, text)[0] is not None


def parse_block(ruleset: Ruleset, text: str, expanded: bool = True) -> Block:
    """Only a table that is `expanded` may hold X, the block of no zone."""
    zones = {name: name for name in sorted(ruleset.zones, key=len, reverse=True)}
    zones |= {zone.letter.casefold(): name for name, zone in ruleset.zones.items()}
    zones[NO_ZONE.letter.casefold()] = ""
    start = next((form for form in zones if text.casefold().startswith(form)), None)
    if start and (block := _block(ruleset, zones[start], text.casefold()[len(start) :])):
        if not block.zone and not expanded:
            raise BadCell(Fact("opolis.needs-extra"))
        return block
    zone, rest = _zone_and_rest(ruleset, text)
    if zone and (block := _block(ruleset, zone, rest)):
        return block
    blocks = map(str, ruleset.printable_blocks())
    near = nearest(text, ruleset.zones, 0.7) if text[:4].isalpha() and len(text) > 3 else nearest(text, blocks)
    hint = Fact("did-you-mean", word=near) if near else None
    letters = [zone.letter for zone in ruleset.zones.values()]
    signs = [Fact("reading.sign-for", sign=sign, thing=name) for name, sign in ruleset.signs.items()]
    how = Fact("reading.write-a-block", letters=letters, signs=signs)
    raise BadCell(Fact("reading.no-block", hints=[*filter(None, (hint, how))]))


def _block(ruleset: Ruleset, zone: str, rest: str) -> Block | None:
    """`rest` is what follows the zone. Its signs may stand anywhere in it."""
    marks = [name for name, mark in ruleset.marks.items() for _ in range(rest.count(mark.sign))]
    signs = [sign for sign in rest if any(sign == network.sign for network in ruleset.networks.values())]
    network = next((name for name, own in ruleset.networks.items() if own.sign == "".join(signs)), None)
    section = "".join(letter for letter in rest if letter not in ruleset.signs.values())
    sides = _LINE_SIGNS.get(section) or _SIDE_WORDS.sub(lambda side: side[0][0], re.sub(r"[ _/()-]", "", section))
    if sides.strip("nesw") or bool(sides) != bool(section or signs) or (sides and network is None):
        return None
    if len(set(sides)) != len(sides) or len(sides) not in (0, 2):
        whole = ruleset.block(zone, in_order(sides[0] + OPPOSITE[sides[0]]), network or "")
        raise BadCell(Fact("reading.one-side", network=network, block=str(whole)))
    return ruleset.block(zone, in_order(sides), network or "", marks)
