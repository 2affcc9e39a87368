help:
  enter: Type in a table step by step, then score and check it.
  enter--template: Print a whole city file to edit, and ask nothing.
command:
  no-source: "there is nothing to score yet. Give a city file, a photo or a result code, or start in one of these ways:"
  game-as-source: "this is a game, and no file has that name. To score a table of it, start in one of these ways:"
  ways-in: |
    citydeck enter {game}
        Type it in, step by step.
    citydeck score PHOTO.jpg
        Photograph it from above.
    citydeck serve --lan
        Tap it in, here or on a phone.
  any-game: GAME
  games-are: GAME is {games:or}.
enter:
  zone: "{letter} {zone}"
  sign: Add {sign} for a {thing}.
  use: "{letter} {colour}"
  conditions: |
    Conditions
    The {count} scoring cards, by number or by name.
  opolis-rows: |
    Row
    Each row, from the top. A block is its zone ({zones:join, }) or its colour, then the two sides that its {network} reaches: n up, e right, s down, w left. {signs:join }
    Every row starts at the city's far left. Type a dot for each empty cell.
  opolis-more: |
    More
    To say more, add a line such as 'difficulty: hard'.
  hand: |
    Cards left
    Each card's letter or colour ({uses:join, }), then its number. Leave it empty for a player who went out.
    For bought cards, add the line 'deck: retail'.
  urbo-rows: |
    Row
    The shared city, which only a check needs: each row of cards, from the top.
    Every row starts at the city's far left. Type a dot for each empty cell.
  urbo-more: |
    More
    To say more, add a line such as 'title: Friday's game'.
  rome-rows: |
    Row
    Each row of buildings, from the top, by the names on the cards. Type a dot for each empty cell.
    For a bought game, a temple is 'temple=7' with the points that you counted, a residence is R2, R3 or R4, and any producer is 'production'.
  coins: |
    Coins
    What the player's coins add up to.
  point-tokens: |
    Point tokens
    What their point tokens add up to.
  influence-tokens: |
    Influence tokens
    How many influence tokens they have left.
  influence-cards: |
    Influence cards
    The numbers on the influence cards that they won, if any.
  rome-more: |
    More
    To say more, add a line such as 'deck: retail' for a bought game.
