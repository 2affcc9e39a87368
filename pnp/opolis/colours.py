"""The colours of a game's title, headings and box, from those of its ruleset."""

from pnp.draw.colour import WHITE, channels, darker, readable_on
from scorer.opolis.ruleset import Ruleset


def accent(ruleset: Ruleset) -> str:
    """Its first zone's colour. A designer's game passes over zones that are nearly white, grey or black."""
    colours = [zone.colour for zone in ruleset.zones.values()]
    if ruleset.published:
        return colours[0]
    return next((colour for colour in colours if max(channels(colour)) - min(channels(colour)) > 60), colours[0])


def band(ruleset: Ruleset) -> str:
    """The dark ground of its title and its cards' names. A published game's is its road."""
    if ruleset.published:
        return ruleset.networks[ruleset.main_network].colour
    return readable_shade(darker(accent(ruleset), 0.4))


def readable_shade(colour: str) -> str:
    """The colour, or a darker one if it would not stand out from white."""
    return colour if readable_on(colour) == WHITE else darker(colour, 0.5)
