"""The photo reader's phrases."""

from scorer.facts import Fact, Wording

_KNOWN = (
    "citydeck knows Sprawlopolis cards, and the Rome and Urbo cards that it prints. A designer's cards need their card "
    "database. It does not know bought Rome or Urbo cards, or Naturopolis: enter those by hand."
)
_REFUSALS = {
    "no-city": "this picture shows no city of cards that citydeck knows, and no result code. If it should, take it "
    f"again from above, with the cards filling the picture. {_KNOWN}",
    "too-small": "the cards are too small in this photo. Take it again from closer, or use the original: it should "
    "be 1,280 pixels or more on its long side.",
    "tiny-picture": "this picture is too small to read. Use the original: it should be 1,280 pixels or more on its "
    "long side.",
    "too-blurred": "this photo is too blurred. Take it again: hold still, and tap the cards to focus on them.",
    "too-dark": "this photo is too dark. Take it again in more light.",
    "unreadable": "too little of the city in this photo can be made out. Take it again from above, with the cards "
    f"squared up and nothing on them. {_KNOWN}",
    "mirrored": "this photo is mirrored, as from a selfie camera. Flip it back, or take it with the main camera.",
    "too-many-cards": "the photo shows too many cards. Photograph one city at a time.",
    "no-photos": "citydeck cannot read photos of {game}. Enter the table by hand.",
    "not-our-cards": "these do not look like cards that citydeck knows. If they are, take the photo again from "
    f"above, in even light. {_KNOWN}",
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
    "hidden": "it is hidden, or the card there is crooked or unknown",
    "unclear": "it is hard to make out",
    "two-marks": "two cards' marks lie in this one cell",
    "two-places": "card {card} seems to lie in two places",
    "mark-differs": "its mark says {text}, but it looks like {looks} (was the deck printed from other cards?)",
    "no-whole-card": "no whole card fits here, so a block beside it may have been missed",
    "crooked": "a card here is crooked, out of place or not in this card database, and was left out",
    "between-places": "a card here lies between two places",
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
    "city-against-conditions": "The city does not fit the conditions shown, so a block may be hidden or misread.",
    "two-printings": "The condition cards are from two printings of the deck, so the city is checked against any.",
    "only-buildings": "A photo gives only the buildings: coins, tokens and influence cards count as 0 until you add "
    "them.",
}
_TYPED = {id: text.replace("enter those by hand", "type those as a city file") for id, text in _REFUSALS.items()}

WORDING = Wording(_REFUSALS | _CELLS | _TABLE, _TYPED)


def worded(id: str, **values: object) -> Fact:
    return Fact(id, **values).within(WORDING)
