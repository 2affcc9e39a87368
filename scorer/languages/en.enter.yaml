help:
  enter: Type in a table step by step, then score and check it.
  enter--template: Print a whole city file to edit, and ask nothing.
  enter--resume: FILE | Go on with an unfinished table, or correct a saved one.
  enter--time-limit: SECONDS | For the search.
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
  zone: "{letter} {colour} {zone}"
  sign: Add {sign} for a {thing}.
  use: "{letter} {colour}"
  conditions: |
    Conditions
    The {count} scoring cards, by number or by name.
  opolis-rows: |
    Row
    Each row, from the top. A block is its zone's letter ({zones:join, }), then the two sides that its {network} reaches: n up, e right, s down, w left. {signs:join }
    Every row starts at the city's far left. Type a dot for each empty cell.
  opolis-more: |
    Anything else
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
    Anything else
    To say more, add a line such as 'title: Friday'.
  rome-rows: |
    Row
    Each row of buildings, from the top, by the names on the cards. Type a dot for each empty cell.
    For a bought game, a temple is 'temple=7' with the points that you counted, a residence is R2, R3 or R4, and any producer is 'production'.
  coins: |
    Coins
    What the player's coins add up to, or 0.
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
    Anything else
    To say more, add a line such as 'deck: retail' for a bought game.
  any-player: |
    Player
    The player's name.
  any-rows: |
    Row
    Each row, from the top. Type a dot for each empty cell.
  any-more: |
    Anything else
    To say more, add a line such as 'title: Friday'.
  prompt: "{label}:"
  numbered: "{label} {number}"
  own: "{player} · {label}"
  given: "{label}: {value}"
  seat: "{player} · {keys:join · }"
  for-example: "For example: {sample}"
  three-letters: The first three letters of a name will do.
  empty-ends: If there are no more, just press Enter.
  empty-skips: To skip it, just press Enter.
  empty-scores: If all is right, just press Enter for the score.
  change-row: Empty the line to remove this row. Start it with {sign} to add a row above instead.
  change-player: Empty the line to remove this player.
  keys: "({keys:join · })"
  key-arrows: ↑ ↓ change an earlier answer
  key-tab: Tab lists choices
  key-stop: Ctrl-C saves and stops
  no-key-line: This is not a line of a city file, which has a key, a colon and a value.
  whose-key: "'{key}' belongs to a player. Type this line at one of that player's questions."
  other-game: this is a table of another game. Go on with `citydeck enter {game}`.
  refused: "{text:quoted} could not be read, so the next line was taken as that answer."
  nothing-entered: stopped before the first answer.
  kept: "stopped. What you typed is in {path}. To go on:"
  not-kept: "stopped, and no file could be written here. Save these lines, and give that file with --resume:"
  lines-that-work: "{lines:A line that works|Lines that work} in {game}:"
  file-starts: "A city file of {game} starts like this:"
  whole-file: ""
  whole-file@terminal: "`citydeck enter {game}` asks for it step by step. With --template, it prints a whole file."
  no-roads: "Write each block with the two sides that its {network} reaches, as in this row: '{row}'."
colours:
  is-red: red
  is-orange: orange
  is-yellow: yellow
  is-green: green
  is-blue: blue
  is-purple: purple
  is-pink: pink
  is-brown: brown
  is-grey: grey
  is-white: white
  is-black: black
