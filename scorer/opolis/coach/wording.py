"""The facts of the family's coach, in words."""

from scorer.facts import Fact, Wording

WORDING = Wording(
    {
        "now": "{now:and}",
        "now-and-later": "{now:join, }, and {later}",
        "joins": "joins two {network}",
        "covers": "leaves a {network} fewer",
        "extends": "extends a {network}",
        "grows": "grows the {zones:and} {zones:group|groups}",
        "scores": "gains {gain} for {name}",
        "sets-up": "sets up {line} with card {card}",
        "group": "a larger {zone} group",
        "a-join": "a {network} fewer",
        "costs-little": "costs little, and leaves the other cards their best places",
        "already-laid": "{cards:Card|Cards} {cards:and} {cards:is|are} in the city already.",
        "one-is-laid": "The city cannot be built without one of cards {cards:and}.",
        "no-room": "A city has {cards} cards. With {more} still to lay, this one may have {most}, and it takes more.",
        "may-be-laid": "The face of {cards:card|cards} {cards:and} shows in the city. Other cards could have made it, "
        "so the hand was accepted.",
        "hand-unproven": "There was no time to prove that the cards in hand are not in the city.",
        "no-expansions": "It does not know the cards of an expansion.",
        "no-place": "No card in hand can be laid anywhere.",
        "cannot-play": "This game cannot be played here. {why:join }",
        "would-meet": "It cannot lie there: the ends of a {networks:join and a } would meet.",
        "no-move-due": "No card is to be laid now.",
        "nothing-to-review": "Only a game that was played here from its first card can be reviewed.",
        "moves-do-not-fit": "The moves of this game no longer fit its conditions and its deck. Undo the change.",
    }
)


def fact(id: str, /, **values: object) -> Fact:
    """A fact that carries these phrases with it."""
    return Fact(id, **values).within(WORDING)
