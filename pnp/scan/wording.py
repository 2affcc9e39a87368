"""The photo reader's phrases."""

from scorer.facts import Fact, Wording

_REFUSALS = {
    "no-city": "this picture shows no Sprawlopolis city, no Rome city with citydeck's camera marks, and no result "
    "code. If it should, take it again from above, with the cards filling the picture. Urbo cards and bought Rome "
    "cards cannot be read: enter those by hand.",
    "too-small": "the cards are too small in this photo. Take it again from closer, or use the original: it should "
    "be 1,280 pixels or more on its long side.",
    "tiny-picture": "this picture is too small to read. Use the original: it should be 1,280 pixels or more on its "
    "long side.",
    "too-blurred": "this photo is too blurred. Take it again: hold still, and tap the cards to focus on them.",
    "too-dark": "this photo is too dark. Take it again in more light.",
    "unreadable": "too little of the city in this photo can be made out. Take it again from above, with the cards "
    "squared up and nothing on them.",
    "mirrored": "this photo is mirrored, as from a selfie camera. Flip it back, or take it with the main camera.",
    "too-many-cards": "the photo shows too many cards. Photograph one city at a time.",
    "no-photos": "citydeck cannot read photos of {game}. Enter the table by hand.",
    "not-our-cards": "these do not look like Sprawlopolis cards. Naturopolis and other siblings cannot be read from a "
    "photo, so enter them by hand. If it is Sprawlopolis, take it again from above, in even light.",
    "photo-of-other-game": "the photo shows {game} cards, and another game was asked for.",
}
_CELLS = {
    "unsure-of": "Unsure of {where}: {why}.",
    "the-cell": "{cell:place}",
    "above": "the cell above {cell:place}",
    "left-of": "the cell left of {cell:place}",
    "guessed": "{cause}; {text} is a guess",
    "taken-empty": "{cause}, and it was taken to be empty",
    "outside-photo": "it is outside the photo",
    "glare": "glare hides it",
    "hidden": "it is hidden, or the card there is crooked",
    "unclear": "it is hard to make out",
    "two-marks": "two cards' marks lie in this one cell",
    "two-places": "card {card} seems to lie in two places",
    "mark-differs": "its mark says {text}, but it looks like {looks} (was the deck printed from other cards?)",
    "no-whole-card": "no whole card fits here, so a block beside it may have been missed",
    "crooked": "a card here is crooked, or not in this card database, and was left out",
    "mended": "it looks like {looks}, but the deck can only build this city with {text}, which is a guess",
    "no-build": "it looks like {text}, but then the deck cannot build this city",
    "runs-off": "The city reaches the edge of the photo, and more of it may lie outside the photo.",
    "check-cells": "Take the photo again, or check those cells and correct them.",
}
_TABLE = {
    "poor-photo": "The reading may be wrong: {flaw}",
    "card-apart": "A card that lies apart from the city was left out.",
    "cards-apart": "{count} cards lie apart from the city, and were left out. If they belong to it, push them "
    "together and take the photo again.",
    "conditions-given": "The photo shows the conditions {numbers:join, }; those that were given were used instead.",
    "conditions-counted": "The photo shows {count:# condition card|# condition cards}, not {needed}. Choose them, "
    "or take it again with those cards in view.",
    "condition-unclear": "The number on a condition card is hard to read; {number} is a guess. Choose the conditions, "
    "or take the photo again from closer.",
    "conditions-too-high": "This deck has numbers above {highest}, which a photo can take for lower ones; "
    "{numbers:and} are a guess. Choose the conditions.",
    "conditions-in-city": "The conditions were read as {numbers:and}, but the city needs the other side of one of "
    "those cards. Check them.",
    "two-printings": "The condition cards are from two printings of the deck, so the city is checked against any.",
    "only-buildings": "A photo gives only the buildings: coins, tokens and influence cards count as 0 until you add "
    "them.",
}
_TYPED = {"no-city": _REFUSALS["no-city"].replace("enter those by hand", "type the city as a city file")}

WORDING = Wording(_REFUSALS | _CELLS | _TABLE, _TYPED)


def worded(id: str, **values: object) -> Fact:
    return Fact(id, **values).within(WORDING)
