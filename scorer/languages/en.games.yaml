database:
  missing: missing. Add {what}.
  a-collection: a list or mapping
  expected: expected {what}, not {found}.
  whole: the database
  at-field: "{path:join, }: {cause}"
  named-item: item {label}
  named-card: card {label}
  named-use: use {label}
  named-building: building {label}
  named-strip: strip {label}
  named-amount: amount {label}
  a-mapping: "a mapping of 'key: value'"
  no-such-field: there is no such field. {hint}
  a-list: a list with at least one item
  numbered: no. {number}
  some-text: some text (in quotes, if it starts with '{brace}' or '#')
  too-long: longer than the limit of {most:grouped} characters.
  a-picture: the name of a PNG, JPEG or SVG file
  a-number: a whole number from {least} to {most}
  bad-key: this key must be a whole number from {least} to 999.
  bad-choice: it cannot be {text:quoted}. {hint}
  a-colour: a colour in quotes, such as "#7cc160"
  used-twice: "{text:quoted} is used twice. Change one."
  no-game: it holds no game. {advice}
  newer: this database has format {version}, from a newer citydeck. Upgrade to use it.
  not-a-game: "{text:quoted} is not a game. {hint} A designer's own game needs its card database."
  no-section: the card database has no '{game}' section
  unreadable: cannot be read ({why})
  newer-card: this card is from a newer citydeck. Upgrade to read it.
  no-such-card: "{game} has no card '{card}'."
  empty: the card database is empty. {advice}
  not-yaml: this is not YAML ({why}). Check the indentation, and put text with ':', '#' or '{brace}' in quotes.
  control-character: a control character is not allowed in YAML. Remove it.
  second-document: a second YAML document starts here. Keep one.
  tag: "the tag '{tag}' is not allowed: a database holds only data. Remove it."
  too-deep: nested deeper than the limit of {most} levels
  no-anchor: the alias '*{anchor}' has no finished anchor above it
  too-many-aliases: more aliases than the limit of {most:grouped}
  too-many-values: more than the limit of {most:grouped} values, aliases unfolded
  key-not-text: a key must be plain text. Put text that starts with '{brace}' or '[' in quotes.
  key-twice: the key '{key}' is already on line {line}. Keep one.
  bad-merge: "'<<' takes a mapping or a list of mappings, such as [*a, *b]."
  cell-too-large: this cell's aliases unfold to too many values. Write them out.
  no-settings: this workbook has no sheet '{sheet}'. Start from `citydeck cards export mine.xlsx`.
  newer-workbook: this workbook has format {version:quoted}, from a newer citydeck. Upgrade to use it.
  bad-setting: a setting has only a 'key' and a 'value'. Start any other column's name with '#'.
  no-sheet: there is no sheet {sheet:quoted}, or it is hidden or empty.
  column-twice: a second column is called {heading:quoted}. Keep one.
  unnamed-column: this column has no name. Name its field, or start its name with '#' for notes.
  value-twice: "{path:quoted} has a value already. Keep one."
  sheet-cell: sheet '{sheet}', cell {column}{row}
  sheet-row: sheet '{sheet}', row {row}
  line: line {line}
  stopped: stopped after {count} errors
  bad-block: "'{block}': a {zone} block has one section of {networks:or}, and no mark that its zone does not carry."
  bad-bare-block: "'{block}': a {zone} block has no section, and no mark that its zone does not carry."
  bad-like: name a built-in game that has a ruleset, such as sprawlopolis.
  two-unsigned: only one of these can do without a 'sign'. Give the others one, such as '~'.
  bad-never-meet: name two networks, as in [road, river].
  bad-game-name: a game's name is 2 to 30 small letters from a to z, or digits. Its 'title' may be anything.
  entry-count: a game has 1 to {most} of these.
  bad-replaces: the game that this one starts from has no such name, or it is replaced twice.
  bad-name: a name is one word of 2 to 20 small letters.
  reserved-word: citydeck uses this word for something else. Choose another.
  a-sign: one of {signs:join }, in quotes
  a-zone-letter: one capital letter other than X
  too-few-cards: a game needs more than {count} cards. Add some.
  bad-pairing: the faces must be the same numbers as the conditions, each once.
  not-for-rule: "'rule: {rule}' does not take this. Remove it."
  wrong-example: the scorer gives this example {real}, not {stated}. Write {real}, or mend the rule.
  stale-text: the card has a new rule, so it needs new text. Add it.
  unknown-points: "{value} is not among the card's points. Add it there, or remove it here."
  unshown-points: it must show {value}, so that the card prints what the scorer uses.
  literal-points: "'{points}' could drift from the scorer. Write its name from 'points', in braces."
  large-example: a card has room for {side} × {side} blocks at most.
  bad-face: a face is two rows of two blocks, such as 'Rew Cew / Isw P'.
  face-meets: on this face a {networks:join meets a }, so the card could never be laid.
  zone-count: "'{rule}' takes {count} different zones of this game."
  no-zones: "'{rule}' takes no zones. Remove them."
  whole-roads: "'roads' counts whole roads, and takes no test of blocks. To count their blocks, write 'on-road'."
  whole-groups: "'groups' counts whole groups, and takes no test of blocks. To count their blocks, write 'in-group'."
  whole-lines: "'lines' counts whole lines, and takes no test of blocks. To count their blocks, add 'best: line'."
  key-not-taken: "'{rule}' takes no {key}. Remove it."
  key-needed: "'{rule}' needs a {key}, and the ruleset has none."
  counts-nothing: it counts nothing. Add an entry such as '{sample}'.
  needs-beside: "'at-least' and 'at-most' count the blocks beside. Add 'beside: ZONE'."
  exactly-or-range: give 'exactly', or 'at-least' and 'at-most', but not both.
  bad-ends: a {network} has two ends, and a loop has none.
  never-through: "no {network} runs through a {zone}. For one that stops there, write 'ends: {zone}'."
  bad-never-touch: give the letters of two land uses, such as [R, I].
  a-letter: one capital letter
  a-word: one word
  too-many-amounts: a card has room for intensities up to 9. Give 9 amounts at most.
  aqueduct-values: "give {count} values: the points for one aqueduct, two and so on."
  a-strip: five letters, B or C
  bad-schedule: "give 'round: card' pairs, for rounds up to {rounds}, each card once."
  an-id: letters, digits and hyphens, such as 'imperial-baths'
  reserved-id: this id stands for a retail building in city files. Choose another.
  unique-copies: a unique building has one copy.
  coins-nowhere: coins lie nowhere in the city. Remove this.
  per-or-at-least: give 'per' or 'at-least', not both.

size:
  the-file: the file
  too-large: "{what} is larger than the limit of {most} MB"

shared:
  from-cards: "{name}"

guide:
  no-such-condition: there is no such condition. {hint}
  condition-numbers: Give a name, or a number from {least} to {most}.
  condition: "{label}. {text}"
  other-target: It adds {target} to the target.
  example: "Example: {working}"
  cards: "{cards:and}"
  house-printing: cards that say 'House pairing'
  retail-printing: a bought deck, or a print like it
  stacking: |
    Stack the deck
    Cards go by the numbers on their backs. This deal is for {printing}.
    1. Set aside {aside:and}, number side up.
    2. Pile up the rest, number side up, each on the one before: {order:join, }.
    3. Turn the pile over. Its top card, {first}, starts the city.
    4. The start player takes the next {hand} cards, and each other player one, clockwise.
    Then play as usual. To keep the order a surprise, let someone who is not playing stack it.
  seating: "Who holds what\nPlayers\nStart player\nThe others, clockwise\nThe deck, top card first"
  no-such-use: "{text:quoted} is not a land use. {hint}"
  house-deck: The house deck
  urbo-deck: "House data: this deck list and its amounts are citydeck's own, not the retail game's. It has {count} cards, {copies} of each."
  use: "{letter}, {name} ({word}): {amounts:join, }"
  amount: "{level} {dollars:dollars}"
  urbo-retail: "To score retail cards, write 'deck: retail'."
  no-such-building: "{text:quoted} is not a building. {hint}"
  id: Id
  rome-deck: "House buildings\nHouse data: these costs, stars, copies, effects and temples are citydeck's own, not the retail game's."
  rome-retail: For a retail city, write a temple as 'temple=7' and any production building as 'production'.
  building: "{name}\n{effect}\n{facts:join; }.\nHouse data: this card is citydeck's own."

entry:
  few-cards: Is the game over? Only {count} of its {cards} cards {count:is|are} showing.
  few-blocks: Is the game over? It is judged as all {cards} cards, with only {count} of their blocks showing.
  side-n: north
  side-e: east
  side-s: south
  side-w: west
  section: "{network} {first} to {last}"
  expansion: expansion
  tile: "{parts:join, }"
  opolis-photo: It reads bought and printed cards. Lay the three conditions beside the city.
  urbo-photo: It reads a city of the cards that citydeck prints.
  hand-photo: Tap the cards left, or photograph them side by side.
  no-hand: "Not counted, as no hand is entered: {players:and}."
  card: "{name} {intensity}"
  card-with-amount: "{name} {intensity}, ${dollars}"
  hand: "{count:# card|# cards}"
  tied-hand: "{count:# card|# cards}\n{dollars:dollars}"
  counted-temple: "{name}, {points:# point|# points}"
  retail-production: Retail production building
  producer: producer
  rome-photo: It reads one player's city of the cards that citydeck prints.
  held-up: "Not counted until {until}: round {rounds:and}."
  in-play: "In play: {cards:and}."
  waits: It counts once {until}.
  no-city: No city is entered for {players:and}.
  residence: "{name}, value {value}"
  round-taken: "{taker} takes {cards:card|cards} {cards:and}."
  round-tied: "A tie: nobody takes {cards:card|cards} {cards:and}."
  round-idle: No card is in play in this round.
  until-round: round {round} is entered
  until-players: there are more players
  next-round: "Next: enter round {round}."
  rounds-complete: The rounds are complete.

playtest:
  player-range: these cards are for {least} to {most} players, not {count}.
  player-counts: these cards are for {counts:or} players, not {count}.
  mean-total: Mean total
  seat-wins: Wins by seat
  games-won: Games won
  margin: Points over the target
  mean-target: Mean target
  points: Points
  over-number: Over its number
  over-number-meaning: a condition's points, less the number that it adds to the target.
  over-number-below: scores far less than its number
  over-number-above: scores far more than its number
  games-won-meaning: of the games with this condition.
  opolis-method: The player is the coach at a quick setting. Like a person, it does not know the order of the deck.
  any-conditions: any conditions, {level}
  some-conditions: "{cards:condition|conditions} {cards:and} with any others, {level}"
  all-conditions: conditions {cards:and}, target {target}, {level}
  players: "{count} players"
  urbo-method: Each lays the card that fits beside the fewest others, on any side that it fits, and draws only if it must. The table is endless, and there are no challenges. Seat 1 plays first.
  cards-left: Cards left in a hand
  turns: Turns in a game
  city-size: Cards in the city
  draws: Turns without a play
  empty-loan: Games that empty the Loan
  stalls: Games that stall
  stalls-meaning: those that end with nobody out.
  left-in-hand: Left in hand
  left-in-hand-meaning: how often a player who was dealt it ended with it in hand.
  holder-wins: Holder wins
  holder-wins-meaning: how often a player who was dealt it won.
  holder-wins-below: seldom wins for its holder
  holder-wins-above: wins too often for its holder
  rome-method: Each weighs every space, card and place by the points that it expects at the end, and looks one build ahead. Seat 1 is the first player.
  points-meaning: what the final city would lose without the building, plus the goods that it gave. A brick counts at its price in coins, and an influence token as its share of its owner's points from influence.
  from-residential: From residential
  from-aqueducts: From aqueducts
  from-temples: From temples
  from-point-tokens: From point tokens
  from-coins: From coins
  from-influence-tokens: From influence tokens
  from-influence-cards: From influence cards
  built: Built
  built-meaning: how often it stood in a final city, of the times that it was taken.
  picked: Picked first
  picked-meaning: how often a copy of it was the first card taken, of the times that it was among the {count} on offer.
  picked-below: is hardly ever wanted
  picked-above: is nearly always taken first
  builder-wins: Builder wins
  builder-wins-meaning: how often a player who built it won.
  builder-wins-below: seldom wins for its builder
  builder-wins-above: wins too often for its builder
  heading: "{games:grouped} {games:game|games}, {set_up}, seed {seed:quoted}"
  caution: Programs played these games, and people play differently. {method} Beside each figure is its 95% confidence interval. More games make it narrower.
  spread: Eight in ten totals lay from {low} to {high}.
  standout: "{card} {remark}: {figure}."
  no-standouts: No card is clearly outside its fair range.
  legend: "{label}: {meaning}"
  fair-legend: "{label}: {meaning} A card stands out if its whole interval is below {low} or above {high}."
  seat-won: Seat {seat} wins
  card: Card
  games: Games
  standouts: These stand out
  playing: Playing
  title: Playtest
  title-of: "Playtest: {game}"
  more-standouts: "{count} more are red in the charts."
  chart-key: A dot shows a figure, and its line the interval. Green is the fair range, and a red diamond stands out.
  left-out: "{count} cards from the middle of the field are left out. The terminal lists them all."
  the-games: The games
  first-seats: Wins of the first seats
  seat: Seat {seat}
  totals: How often each total came
  nearly-impossible: Nearly impossible
  hard: Hard
  fair: A fair challenge
  easy: Easy
  very-easy: Very easy
  program-won: A program won {wins} of {games:# game|# games}.
  long-run: In the long run it would win {low} to {high}.
  ends-over: It ends {points} points over the target on average, give or take {error}.
  ends-short: It ends {points} points short of the target on average, give or take {error}.
  too-many-conditions: a game has {most} conditions, not {count}.
  too-few-cards: "{count} cards are too few to deal {hand} each to two players."
  small-deck: deck {deck} has {count} buildings, and {players} players need {needed}.
  no-room: the action strips have no room for {count} emissaries.
  no-program: no program plays {game}.
  no-setting: "{game} has no {key}."
  no-target: this game has no target to reach.
