"""Urbo's facts in words."""

from scorer.facts import Wording

_SCORE = {
    "cards": "Cards left",
    "dollars": "Dollars in hand",
    "hand": "{cards:join }",
    "empty-hand": "went out",
    "amount": "{amount:dollars}",
    "no-amount": "?",
    "own-amounts": "{amounts:join + }",
    "house-amounts": "{amounts:join + } (house amounts)",
    "some-amounts": "{amounts:join + } (not all amounts were given)",
    "no-hands": "No hands were given, so there is no winner.",
    "shared": "{winners:and} share the win: level on cards and on dollars (a ruling).",
    "went-out": "{winners:and} wins: went out.",
    "fewest-cards": "{winners:and} wins with the fewest cards.",
    "lowest-dollars": "{winners:and} wins with the lowest dollars, level on cards.",
    "house-tie": "The tie was settled by house dollar amounts. With retail cards, give each card's own.",
    "need-amounts": "{players:and} tie on cards, so dollars decide. Add the amount on {cards:and}.",
    "need-cards": "{players:and} tie on cards, so dollars decide. List the cards of {unseen:and}.",
    "unseen-hand": "the cards were only counted",
    "unseen-plays": "{player}: not known",
    "changed-amount": "{card} was counted as {given:dollars}, but the house deck's is {house:dollars}.",
    "unknown-dollars": "{player} claims {claimed:dollars} in hand, but not all of that hand's amounts were given.",
    "ranking": "Ranking",
    "rank": "{rank}. {player}: {count:# card|# cards}",
    "playable": "Playable beside the last card",
    "plays": "{player}: {plays:join; }",
    "play": "{card} at {cells:places}",
    "no-plays": "{player}: nothing",
    "nobody-plays": "Nobody can play.",
    "play-goes-on": "Play can go on.",
    "move": "{card} at {cell:place}",
}
_PROBLEMS = {
    "never-touch": "{card} touches {other} ({cells:places}), and {colour} never touches {other_colour}.",
    "mismatch": "{card} touches {other} ({cells:places}), and they share neither land use nor intensity.",
    "too-many-copies": "{card} appears {count} times, and the house deck has {copies}. Was it the retail game?",
    "too-many-players": "{deal}, and the house deck has {count}.",
    "too-few-cards": "{deal}, and the city and the hands hold only {count}.",
    "deal": "A deal for {players:# player|# players} takes {dealt} cards with the city's first",
    "too-many-cards": "The city and the hands hold {count} cards, and the house deck has {most}.",
    "city-too-small": "At least {played:# card|# cards} left the hands for the city, "
    "but it has only {count}, its first card included.",
    "house-amount": "{card} is given as {given:dollars}, but the house deck's is {house:dollars}.",
    "several-went-out": "{players:and} have no cards, but the game ends when one goes out.",
    "no-chain": "No order of play {what}.",
    "chain": "puts each card beside the one before",
    "chain-to": "puts each card beside the one before and ends at {cell:place}",
}
_READING = {
    "no-hand": "no hand is entered for {player}. Give their cards, or say that they went out.",
    "no-table": "there are no hands and no city yet.",
    "no-such-use": "there is no such land use. {hint} The retail game may have any colour.",
    "no-such-intensity": "the house deck has intensities 1 to {most}. Was it the retail game?",
}
_TYPED = {
    "house-tie": "The tie was settled by house dollar amounts. With retail cards, write each card's own, as in R3$250.",
    "need-amounts": "{players:and} tie on cards, so dollars decide. Add the amount on {cards:and}, as in {first}$250.",
    "too-many-copies": "{card} appears {count} times, and the house deck has {copies}. "
    "For a retail deck, add 'deck: retail'.",
    "no-hand": "{player} has no 'hand:' line. Add one; leave it empty if they went out.",
    "no-table": "it holds a set-up, but no hands and no city. Add a 'player:' and a 'hand:' line for each.",
    "no-such-use": "there is no such land use. {hint} With 'deck: retail', any colour word will do.",
    "no-such-intensity": "the house deck has intensities 1 to {most}. For a retail card, add 'deck: retail'.",
}

WORDING = Wording(_SCORE | _PROBLEMS | _READING, _TYPED)
