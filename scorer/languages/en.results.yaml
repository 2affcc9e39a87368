shared:
  listed: "{things:join, }"
  unsure-table: The table cannot be proven while part of it is unsure.
  as-read: "If it was read correctly: {problem}"
terminal:
  problems: Problems
  on-trust: "Taken on trust: {things:join; }."
  mark-problem: "{mark} marks a problem"
  mark-unsure: "{mark} marks what is unsure"
opolis:
  without-target: No conditions were given, so there is no target. The total is {total}.
  no-route: no {network}
  pairs-of-sections: "longest {network}, {length:# section|# sections}: {count:# pair|# pairs}"
  rulings-differ: Players read a rule here in different ways
  no-build: No {cards} cards of the deck can build this city
  no-build-without: With cards {aside:and} set aside as conditions, the other {cards} cannot build this city
  unexplained: no card fits at {cells:places}
  no-card-fits: "No whole card fits at {cells:places}. Is a block missing there, or one too many?"
  bad-outline: they cannot make its shape
  only-retail-pairing: It needs the other side of a condition card, going by what owners report of the bought deck. Are the conditions right?
  maybe-retail-pairing: This goes by the card backs that owners of the bought game report (the retail pairing).
  only-house-pairing: It needs the other side of a condition card. Are the conditions right, and are the cards really marked H?
  only-house-pairing@typed: "It needs the other side of a condition card. Are the conditions right? 'deck: citydeck' is only for cards with an H on their road sign, or the words 'House pairing'; for others, write 'deck: retail'."
  out-of-order: in the order dealt, no card fits at {cells:places}
  deck-retail: a bought deck or a print like it
  deck-citydeck: our cards marked H
  second-hand-faces: citydeck knows these cards only at second hand.
rome:
  areas-in-brief: residences {points:join + }
  area: "{count:# residence|# residences} of value {value}: {sum} × {colours:# colour|# colours} ({colours:join, }) = {points}"
  unserved-area: "{count:# residence|# residences} of value {value}: {sum} × 0, with no public building beside"
  house-temple: "{name}: {count} {things} = {points}"
  house-temples: The table is of a bought game, but its named temples were scored as our kit's. Give the points that each scored.
  house-temples@typed: "The table is of a bought game, but its named temples were scored as our kit's. Write the points that each scored: 'temple=7'."
  house-temple-points: "{name} was given {given:# point|# points}, where the kit's card gives {house}."
  house-building: The kit has no such building as that at {cells:places}.
  house-copies: "{building} appears {count} times, and the kit allows {copies}. A bought game may differ."
  unique-building: "There is only one {building}, but the table has {count}."
urbo:
  went-out: "{winners:and} went out, and wins."
  lowest-dollars: "{winners:and} wins the tie on cards, with the lowest dollars."
  deal: "{players:# player starts|# players start} with {dealt} cards, counting the first of the city"
  too-few-cards: "{deal}, but the city and the hands hold only {count}."
  too-many-players: "{deal}, but the kit has only {count}."
  house-amounts: "{amounts:join + }"
  too-many-copies: "{card} appears {count} times, and the kit has {copies}. Was it a bought game?"
  too-many-copies@typed: "{card} appears {count} times, and the kit has {copies}. For a bought game, add 'deck: retail'."
verdict:
  built-retail: It can be built with a bought deck, or a print like it (the retail pairing).
  built-citydeck: It can be built with our cards marked H (the house pairing).
  built-any: It can be built, if the condition cards may be used too.
  neither-pairing: It needs the other side of a condition card. Are the conditions right?
  neither-pairing@typed: "It needs the other side of a condition card. Are the conditions right? If your cards have other backs than a bought deck or our kit, write 'deck: any'."
  needs-a-condition@typed: "It needs the other side of a condition card. Are the conditions right? If your cards have other backs, write 'deck: any'."
  claim-none: There is no claim to check.
  claim-matched: The claim is right.
  trust-pairing@listed: that no condition card is also in the city
  trust-extra@listed: the points and blocks of {name} ({points})
  trust-no-city@listed: the city, which was not given
  trust-hands@listed: who held which cards
  trust-counted-hands@listed: how many cards were left to {players:and}
  trust-retail-cards@listed: that a bought deck has these cards and amounts
  trust-coins@listed: coins
  trust-point-tokens@listed: point tokens
  trust-influence-tokens@listed: influence tokens
  trust-influence-cards@listed: who took the influence cards
  trust-rounds@listed: each round's influence
  trust-own-points@listed: points that players counted themselves
  trust-buildings@listed: that each building was on offer and paid for
coach:
  elsewhere: "You laid: {was}. Better: {move}. That gains {gain}, for a total of {total}."
  par-is-no-maximum: Par is the best city that the coach found, knowing the whole order of the deck. You may still beat it.
  hints-look-ahead: Each total is the one just after the move. The coach looks further ahead, so a move that gains less now may come first.
  hurried: The coach ran out of time, so another run may find something else.
  covered-blocks: The coach cannot see covered blocks, so it guessed how you built the city.
league:
  words-unread: Scores that people wrote beside a result were not checked. Only a claim in the table itself, or in a form's score column, counts.
  order: starting with card {card}
  counts-once: "{player} counts only once, with {kept}, which scores at least as much."
  too-alike: It ends just as {other} does, and may be the same game. Both count.
  other-edition: it was scored with another edition of the cards, or with an expansion
  log-combinations: "{game} has {all} combinations of conditions: {played} played, {won} won."
usage:
  usage: "Usage:"
  some-options: OPTIONS
  some-command: COMMAND
  arguments: Arguments
  options: Options
  example: Example
  default: "{help} Default: {default}."
  required: "{help} Required."
  job-score: Score and check a game
  job-print: Print a game
  job-club: Run a club, or keep a log
  job-design: Design a game
  job-actions: Commands
  more-help: "`citydeck COMMAND -h` explains a command and its options."
  example-enter: citydeck enter sprawlopolis
  example-score: citydeck score photo.jpg
  example-verify: citydeck verify city.txt --claim 26
  example-serve: citydeck serve --lan
  example-rules: citydeck rules sprawlopolis 14
  example-print: citydeck print rome --paper a4
  example-sheet: citydeck sheet rome --copies 4
  example-deal: citydeck deal --today --sheet deal.pdf
  example-standings: citydeck standings chat.txt
  example-log: citydeck log add city.txt
  example-cards: citydeck cards export mine.xlsx
  example-playtest: citydeck playtest urbo --players 3
  for-example: "For example: {example}"
  see-help: "`{command} -h` says more."
  no-such-command: there is no command {text:quoted}. {hint}
  no-such-option: there is no option {text:quoted}. {hint}
  missing: "{what} is missing."
  needs-value: "{flag} needs a value after it."
  no-value: "{flag} takes no value."
  too-many: there are more words than this command takes. Put quotes round a name that has spaces.
  takes: "{flag} takes {what}."
  one-of: "{choices:or}"
  a-file: a file that may be read
  a-number: a number
  a-whole-number: a whole number
  at-least: "{number}, {least} or more"
  between: "{number} from {least} to {most}"
help:
  --help: Show this help.
  --language: "NAME | en, de (translated by a model), or a language file. Default: by your locale."
  --cells: Also show the cells behind each line, every city and, for verify, one way to build it.
  --game-name: "GAME | {games:or}."
  --sources: SOURCE... | A city file, - for standard input, a result code, a PDF, a picture or a folder.
  --time-limit: SECONDS | How long the check of each table may take.
  print--game-name: "GAME | {games:or}. Default: all that have cards."
  rules--game-name: GAME | A game, or the text of a card's QR code.
  rules--topic: TOPIC | One condition, land use or building.
  coach--source: SOURCE | A deal, a table with a hand, or a finished city.
  coach--time-limit: SECONDS | More time may find more.
  cards--file: "FILE | The database. Default: the built-in one."
  cards-export--file: "FILE | A .yaml or .xlsx file. Default: YAML, to standard output."
  log-import--source: FILE | What `log export` wrote.
  log-remove--ids: ID... | As `log list` shows them.
  log--id: ID | As `log list` shows it.
  log-export--out: FILE | A .json file for a log elsewhere, or a .csv file for a spreadsheet.
  score: Score a table from a photo, a city file or a result code.
  verify: Score a table, and check it and its claim against the rules.
  serve: Tap in a table, here or on a phone.
  coach: Get hints, par for a deal, or one better move in a finished city.
  standings: Rank a challenge or a season, from files, a chat or a form.
  site: Write the page as an app to host. It then works offline.
  playtest: Let programs play a deck, to find unfair cards.
  score--deck: DECK | The cards that were played with, retail or citydeck. With any, a Sprawlopolis city may use the other side of its condition cards.
  verify--deck: DECK | The cards that were played with, retail or citydeck. With any, a Sprawlopolis city may use the other side of its condition cards.
