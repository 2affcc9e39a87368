opolis:
  target-plate: Target
  own-targets: Where a card has an amount marked “Target”, add that amount and not its number.
  no-plate: A card with no such amount adds its number.
  number-names: 'The number after # only names the card.'
  rules-setup-by-plates: |
    Set-up
    1. Shuffle. Lay three cards aside, **condition side up**. Add the amounts marked “Target” at their tops: that is your **target**. {plates}
    2. Choose a start player, any way you like†. Deal them **three** cards, and everyone else **one**. Hold your cards with the city side towards you. Only the three conditions on the table count.
    3. Put the rest down as the deck, **city side up**. Everyone may see its top card.
    4. Lay the deck's top card horizontally in the middle of the table. It starts the city.
  aid-back-by-plates: |
    Scoring
    - **+1** for each block in the largest group of each zone.
    - {costs:and}.
    - The **three conditions**.
    Win by reaching the sum of their “Target” amounts. {plates}
    **Beside:** sharing a side.
    **Open side:** no block lies there.
    **On the edge:** with an open side.
  rules-example: |
    A whole score
    This city is finished, and many of its cards are partly covered. Its conditions are {conditions:and}, and the target is {target}. Each small map lights the blocks behind one line of the score.
database:
  unshown-points: it must show {value}, so that the card prints what the scorer uses. Only a value of 0, or one equal to a value that is shown, may be left out.
  text-needed: "missing. Only a 'count' is put into words for you, and this card has the named rule '{rule}'. Say how it scores, with {values:and} for its points."
paper:
  wording-too-long: "the wording made from its 'count' does not fit, even at {size} pt. Give the card a shorter 'text' of your own, with {values:and} for its points."
playtest:
  scores-meaning: how often it gave points, or took some for a thing in the city, of the games with this condition.
tally:
  never-counts: "In {card}, the count '{count}' can never find anything: no face has the blocks that it needs."
