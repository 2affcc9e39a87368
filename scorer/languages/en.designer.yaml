opolis:
  with-only: made up only of {blocks}
  every-block-is: in which every block is {tests:and}
  length-first: "{length} {tests:and}"
  own-targets: Some cards say that they add another amount to the target. For those, add that amount and not the number.
  beside-at-least: beside {least:any|# or more} {zones:or} {least:block|blocks}
  best-group: in one group of your choice
  enclosed: enclosed
  only-beside: beside nothing but {zones:or} blocks
  near-none: with no {zones:or} block within {steps} steps
  near-no-other: with no other within {steps} steps
  near-exactly: within {steps} steps of exactly {least} {zones:or} {least:block|blocks}
  near-at-least: within {steps} steps of {least:any|# or more} {zones:or} {least:block|blocks}
  near-between: within {steps} steps of {least} to {most} {zones:or} blocks
  beside-exactly: beside exactly {least} {zones:or} {least:block|blocks}
  steps: Step from side to side, also across gaps.
  directly-above: directly above any {zones:or} block
  directly-below: directly below any {zones:or} block
  directly-left-of: directly left of any {zones:or} block
  directly-right-of: directly right of any {zones:or} block
  agree-on-up: Agree which way is up before you start.
  way-up: A condition depends on which way is up
  from-across: "Row 1 was taken as the top. Seen from across the table, the total is {total}. A photo must be taken from where you sat."
  but-not: (except {blocks})
  along-row: a row
  along-column: a column
  along-line: a row or column
  longest-run: in the longest unbroken run along {line}
  runs-exactly: unbroken {count:run|runs} of exactly {least} {blocks} along {line}
  runs-between: unbroken {count:run|runs} of {least} to {most} {blocks} along {line}
  runs-at-least: unbroken {count:run|runs} of {least} or more {blocks} along {line}
  zone-with-fewest: of the scarcest zone
  zone-with-most: of the commonest zone
  tied-zones: If zones tie, choose one.

coach:
  long-deal: A deal of {cards} cards needs more time than the limit gives.
  long-deal@terminal: A deal of {cards} cards needs more time. Give a longer --time-limit.

database:
  face-needed: a face is filled in only for the numbers up to {most}. Give this card a face, or a lower number.
  within-needs-beside: "'within' needs 'beside', to say which blocks must be near."
  unbroken-needs-best: "this needs 'best: row', 'best: column' or 'best: line', with no 'lines'. To count runs, write 'runs'."
  rank-alone: "'{rank}' chooses among all the zones, so it must stand alone."
  whole-runs: "'runs' counts whole runs, so 'best', 'groups', 'lines' and 'roads' cannot stand beside it."

playtest:
  scores: Scores in
  scores-meaning: how often it found anything to count, of the games with this condition.
  scores-below: hardly ever scores
  scores-never: never scores
  suggested-target: Suggested target
  suggested-target-meaning: what it should add to the target, for the program to win about five games in eight. Write it as the card's 'target'.

tally:
  heading: "{title} has {count} faces."
  zones: "Blocks: {zones:join, }"
  zone: "{count} {zone}"
  network: "Sections of {network}: {straight} straight, {bent} bent"
  mark: "Marks: {count} {mark}"
  alike: Cards {cards:and} have the same face.
  no-example: No small city was found in which {card} scores, so it is printed with no example. Give it one, or check its rule.

new-game:
  zone-count: a new game has {least} to {most} zones, not {count}. List them with commas, as in forest,lake,village.
  bad-name: "{text:quoted} cannot name a new game. Use 2 to 30 letters from a to z and digits, with a letter first, and not the name of a built-in game."
  file-note: Change anything here. The page 'A game of your own' in the manual has every key.
  cards-note: A card with no 'text' is worded from its 'count'. After a change, a playtest suggests new targets.
  credit: "{title} is played by the rules of Sprawlopolis, by Steven Aramini, Danny Devine and Paul Kluka (Button Shy)."
  balancing: Playing, to balance the cards
  wrote: "Wrote {path}: {title}, with {cards} cards. Programs played {games:grouped} {games:game|games} to set its points and targets."
  next: |
    Next:
    Read the cards: citydeck rules {game} --cards {path}
    See them while you edit: citydeck cards preview {path}
    Test your changes: citydeck playtest {game} --cards {path}
    Print the kit: citydeck print {game} --cards {path}
    For other conditions, run this again with another --seed and --force.
  # For each kind of condition, the names to choose from.
  name-neighbours: "{other} View / Good Neighbours / {zone} Meets {other}"
  name-between: Best of Both / Middle Ground / {zone} Junction
  name-flanked: "{other} All Around / Hemmed In / In Good Company"
  name-apart: Keep Your Distance / Bad Neighbours / Peace and Quiet
  name-sheltered: "{zone} Hideaway / Tucked Away / {zone} Retreat"
  name-inside: Hidden {zone} / The Inner {zone} / Heartland
  name-outside: The Outer {zone} / On the Fringe / {zone} Frontier
  name-corners: "{zone} Point / Far Corners / {zone} Lookout"
  name-diagonal: Corner to Corner / Chequerboard / Patchwork
  name-rivals: "{zone} Country / {zone} Fever / Taking Sides"
  name-below: Under the {other} / {other} Shadow / Lower {zone}
  name-lonely: Lone {zone} / Elbow Room / Solitude
  name-pairs: Two by Two / {zone} Twins / Side by Side
  name-clusters: "{zone} Districts / Three's a Crowd / {zone} Colonies"
  name-heart: The Great {zone} / {zone} Kingdom / Grand {zone}
  name-best-line: "{zone} Parade / {zone} Belt / All Lined Up"
  name-long-run: The Long {zone} / {zone} Mile / As Far as You Can See
  name-runs: Three in a Row / {zone} Chains / {zone} Terraces
  name-lines: Double Vision / Even Spread / Fair Shares
  name-scarcest: A Bit of Everything / Fine Balance / The Underdog
  name-commute: "{zone} to {other} / Trade Routes / Day Trip"
  name-long-roads: The Long Way Round / Grand Tour / Long Haul
  name-roadside: "{zone} Drive / Scenic Route / Passing Trade"
  name-road-end: End of the Road / {zone} Access / Last Stop
  name-bypass: "{zone} Bypass / Steer Clear / Back Roads"
  name-through-road: Passing Through / Open Road / End to End

help:
  cards: Make, export, check and preview card databases.
  cards-new: Make a whole new game like Sprawlopolis, and balance it by letting programs play. It takes about a minute.
  cards-new--name: NAME | The game's title.
  cards-new--zones: A,B,… | The names of three to eight zones, each one word.
  cards-new--out: "FILE | A .yaml or .xlsx file. Default: the game's name, with .yaml."
  cards-new--seed: TEXT | Another seed gives another game.
  cards-new--games: N | How many games set the targets. Fewer are quicker, and balance it less well.
  cards-new--force: Replace the file if it exists.
