"""Rome's facts in words."""

from scorer.facts import Wording

_LINES = {
    "residential": "Residential",
    "aqueducts": "Aqueducts",
    "temples": "Temples",
    "point-tokens": "Point tokens",
    "coins": "Coins",
    "influence-tokens": "Influence tokens",
    "influence-cards": "Influence cards",
    "no-residences": "no residences",
    "area": "{count:# residence|# residences} of {value}: {sum} × {colours:# colour|# colours} "
    "({colours:join, }) = {points}",
    "unserved-area": "{count:# residence|# residences} of {value}: {sum} × 0 colours = 0",
    "aqueduct-count": "{count:# aqueduct|# aqueducts}",
    "own-aqueducts": "{count:# aqueduct|# aqueducts}, as counted by the player",
    "token-points": "{count:# token|# tokens}, 1 point per {per}",
    "card-sum": "{cards:join + }",
}
_TEMPLES = {
    "no-temples": "no temples",
    "own-temple": "{name}: {points}, as counted by the player",
    "house-temple": "{name} (house): {count} {things} = {points}",
    "for-each": "{points:# point|# points} for each {things}.",
    "for-every": "{points:# point|# points} for every {count} {things}.",
    "for-at-least": "{points:# point|# points} for {count} or more {things}.",
    "in-city": "{things} in your city",
    "in-beside": "{things} beside this temple",
    "in-lines": "{things} in its row and column",
    "others-in-lines": "other {things} in its row and column",
    "held": "{things} that you hold",
    "count-residence": "{count:residence|residences}",
    "count-production": "production {count:building|buildings}",
    "count-public": "public {count:building|buildings}",
    "count-aqueduct": "{count:aqueduct|aqueducts}",
    "count-temple": "{count:temple|temples}",
    "count-building": "{count:building|buildings}",
    "count-colour": "{count:colour|colours} of public building",
    "count-star": "{count:star|stars} on the buildings",
    "count-coin": "{count:coin|coins}",
}
_OUTCOME = {
    "only-player": "{winners:and} has {total}, and is the only player listed.",
    "in-progress": "The game is still in progress. Leading with {total}: {winners:and}.",
    "won-by-shared": "{winners:and} share the win with {total}: level on influence tokens and coins too.",
    "won-by-most-points": "{winners:and} wins with {total}.",
    "won-by-influence-tokens": "{winners:and} wins with {total}, on the tie-break of most influence tokens.",
    "won-by-coins": "{winners:and} wins with {total}, on the tie-break of most coins.",
    "rounds": "Influence, round by round",
    "tokens": "{player} {count}",
    "round-taken": "Round {round}: {tokens:join, }: {taker} takes {cards:and}.",
    "round-tied": "Round {round}: {tokens:join, }: a tie, so nobody takes {cards:and}.",
    "round-idle": "Round {round}: {tokens:join, }: no card in play.",
    "next-round": "Next: round {round}, for {cards:and}.",
    "untaken": "Left untaken at the end: {cards:and}.",
}
_WARNINGS = {
    "house-temples": "Named temples were scored by house conditions. For a retail temple, give the points it scored.",
    "counted-no-such-card": "There is no influence card {card}. It was counted as typed.",
    "counted-card-twice": "Influence card {card} was counted {count} times, though there is only one.",
    "two-player-rounds": "The two-player rounds follow a house schedule. If yours differed, leave out the rounds "
    "and give each player's influence cards.",
    "round-waiting": "Round {round} has not been entered, so the game is scored as still in progress.",
    "cards-differ": "{player}'s influence cards differ from the rounds. The rounds were used.",
}
_PROBLEMS = {
    "too-many-players": "The game takes at most {most} players, not {count}.",
    "too-large": "The city is {rows} × {columns}, and may be at most {side} × {side}.",
    "aqueducts-in-line": "{line} has {cells:# aqueduct|# aqueducts}; one is allowed.",
    "row": "Row {number}",
    "column": "Column {number}",
    "starting-buildings": "The city lacks its starting {buildings:and}. Only an aqueduct replaces a building, "
    "and it has {aqueducts:# aqueduct|# aqueducts}.",
    "too-many-buildings": "The city took at least {count} builds, and the rounds allow {most}.",
    "no-such-influence-card": "There is no influence card {card}: they are {cards:and}.",
    "influence-card-players": "Influence card {card} is used only by two players.",
    "influence-rounds": "The influence cards held ({held:and}) are not those won ({won:and}).",
    "influence-card-twice": "Influence card {card} is held {count} times; there is one.",
    "no-aqueduct": "There are {points} aqueduct points, but no aqueduct.",
    "tokens-lost": "Round {round} leaves {kept:# influence token|# influence tokens}, "
    "so round {later} cannot have {count}.",
    "final-tokens": "Round {round} leaves {kept:# influence token|# influence tokens}, but {count} were scored.",
    "house-aqueducts": "The aqueducts were given {given:# point|# points}, where the kit's table gives {house}.",
    "house-temple-points": "{name} was given {given:# point|# points}, where its house condition gives {house}.",
    "house-building": "The house deck has no such building as that at {cells:places}.",
    "house-copies": "'{building}' appears {count} times, and the house deck allows {copies}. A retail deck may differ.",
    "house-schedule": "No house schedule offers the influence cards {held:and}: two players use only {cards:and}. "
    "A retail game may differ.",
    "unique-building": "'{building}' is unique, but the table has {count}.",
}
_READING = {
    "no-players": "there are no players yet.",
    "lone-temple": "{text:quoted} was counted as a temple. If it is a remark, start it with '#'.",
    "rounds-wait": "{rounds:Round|Rounds} {rounds:and} {rounds:is|are} entered, but not counted yet.",
    "absent-tokens": "Round {round} gives no tokens for {players:and}; 0 was assumed.",
}
_TYPED = {
    "house-temples": "Named temples were scored by house conditions. For a retail temple, write its points: "
    "'temple=7'.",
    "two-player-rounds": "The two-player rounds follow a house schedule. To override it, leave out the 'round' lines "
    "and give each player's 'influence cards'.",
    "round-waiting": "Round {round} has no line, so the game is scored as still in progress.",
    "no-players": "it holds a set-up, but no players. Add a 'player:' line and a grid for each.",
    "lone-temple": "Line {line} was counted as a temple. If it is a remark, start it with '#'.",
    "absent-tokens": "Line {line}: no tokens are given for {players:and}; 0 was assumed.",
}

WORDING = Wording(_LINES | _TEMPLES | _OUTCOME | _WARNINGS | _PROBLEMS | _READING, _TYPED)
