# Every sentence that citydeck says, in English. docs/languages.md describes the format.
format: 2
code: en
name: English

shared:
  and: "{first} and {last}"
  or: "{first} or {last}"
  place: row {row}, column {column}
  short-place: row {row}, column {column}
  short-place@typed: r{row}c{column}
  places: "{cells:join; }"
  places@typed: "{cells:join }"
  places@grid: "{cells:the marked cell|the marked cells}"
  and-more: "{shown} and {more} more"
  and-more@grid: "{shown}"
  parts: "{parts:join; }"
  sentences: "{sentences:join }"
  whose: "{player}: {what}"
  none: none
  status-illegal: "No result. As entered: {totals:join, }."
  status-unsure: "Unsure. As read: {totals:join, }."
  status-in-progress: "In progress: {totals:join, } so far."
  own-total: "{player} {total}"
  of-target: "{total} of {target}"
  played-on: "{headline} Played on {difficulty}."
  summary: "{verdict}. {headline}"
  verdict-valid: Valid
  verdict-illegal: Illegal
  verdict-wrong-claim: Wrong claim
  verdict-undecided: Undecided
  verdict-unchecked: Not checked
  claim-total: "The claimed total is {claimed}, but the total is {points}: {gap}."
  claim-line: "The claim for {label:quoted} is {claimed}, but it scores {points}: {gap}."
  claim-line@typed: "The claim for '{line}' is {claimed}, but it scores {points}: {gap}."
  too-high: "{by} too high"
  too-low: "{by} too low"
  claim-winner: "The win is claimed for {claimed:and}. In fact: {outcome}"
  detached: "The city is not joined: {cells:places} shares no side with the rest."
  detached@grid: "The city is not joined: {cells:places} {cells:shares|share} no side with the rest."
  out-of-time: The search did not finish in {seconds} s.
  out-of-time@terminal: The search did not finish in {seconds} s. Allow more with --time-limit.
  unsure-table: The table cannot be proven while part of it is unsure.
  unsure: A photo left doubt about {things:and}. Check against the cards, then correct or confirm.
  unsure@typed: A photo left doubt about {things:and}. Check against the cards, then take each off the 'unsure' line of the city file.
  unsure@terminal: A photo left doubt about {things:and}. Take it again; or check the --save-city file against the cards, and take each off its 'unsure' line.
  unsure-cells: "{cells:places}"
  unsure-city: whether the whole city was read
  unsure-conditions: the conditions
  as-read: "If it was read correctly: {problem}"
  as-read@grid: "As it was read: {problem}"
  at: "{place}: {cause}"
  at-line: "{cause}"
  at-line@typed: "line {line}: {cause}"
  at-column: "{cause}"
  at-column@typed: "line {line}, column {column}: {cause}"
  at-text: "{text:quoted}: {cause}"
  bad-setting: "{key} {value:quoted}: {cause}"
  bad-setting@terminal: "--{key} {value:quoted}: {cause}"
  setting-ignored: The {key} setting does not apply to {game}, and was ignored.
  setting-ignored@terminal: --{key} does not apply to {game}, and was ignored.
  claim-whose: say which player claims it ({names:or}), as in NAME=48.
  claim-whose@terminal: say which player claims it ({names:or}), as in --claim NAME=48.
  claim-twice: another claim says {value:quoted}. Keep one.
  claim-twice@terminal: another --claim says {value:quoted}. Keep one.
  two-games: more than one game fits this file. Add the line {lines:or}.
  two-games@terminal: more than one game fits this file. Add the line {lines:or}, or use --game.
  other-database: this result code was made with another card database.
  other-database@terminal: this result code was made with another card database. Give that one with --cards FILE.
  built-in-database: this result code was made with the built-in cards, and another card database is in use.
  built-in-database@terminal: this result code was made with the built-in cards. Leave out --cards.
  no-expansion: this table was played with an expansion, and the cards in use have none.
  no-expansion@terminal: this table was played with an expansion. Give its file with --cards FILE.
  expansion-assumed: The table does not say whether the expansion was in play. It was scored as if it was.
  expansion-assumed@typed: "The expansion was taken to be in play. Add 'expansion: yes' or 'expansion: no'."
  retired-deck: This table is from an earlier citydeck, and was scored with its cards (edition {edition}).
  start-from-built-in: Start from a copy of the built-in one.
  start-from-built-in@terminal: Start from `citydeck cards export`.
  see-reference: ""
  see-reference@terminal: "`citydeck rules {game}` lists them."
  skipped: "{text} was skipped. {hint}"
  skipped@typed: "Line {line}: {text} was skipped. {hint}"
  part-unread: The mail also holds {name:quoted}, which was not read. If it is a result, save it by itself.
  no-grid: it holds no city. A city file has a 'game:' line and a grid.
  read-as-claim: "{text:quoted} was read as a claim: {claim}."
  read-as-claim@typed: "Line {line}: {text:quoted} was read as a claim: {claim}."
  commented-claim: "{text:quoted} is only a comment, so its claim was not checked."
  commented-claim@typed: "Line {line}: {text:quoted} is only a comment, so its claim was not checked."
  unsure-claim: Something that came with this table may be a wrong claim. Enter the claim to settle it.
  unsure-claim@typed: Something that came with this table may be a wrong claim. Add a 'claim' line, and take 'claim' off any 'unsure' line.
  unsure-claim@terminal: Something that came with this table may be a wrong claim. Settle it with --claim.
  whose-line: this does not say whose it is. Name the player ({names:or}) before it.
  message-skipped: "{lines:# line|# lines} of the message around the result code went unread: {lines:and}."
  two-claims: There are two claims for one thing, {one} and {other}. Both were checked.
  against-the-code: the result code says otherwise. Keep one of them.
  code-and-city: "it holds two results: a result code, and a typed city. Give one at a time."
  code-and-city@typed: "it holds two results: a result code, and a city from line {line}. Give one at a time."
  code-of-other-game: this is a table of {game}.
  code-of-other-game@terminal: this is a table of {game}. Leave out --game.
  overridden: The {key} given ({given}) replaced the table's own ({own}).
  overridden@terminal: "--{key} {given} replaced the file's own '{key}: {own}'."
  claim-overridden: The claim given ({given}) replaced the table's own ({own}), which was not checked.
  claim-overridden@terminal: "--claim {given} replaced the file's own '{key}: {own}', which was not checked."
  several-worksheets: the sheets {names:and} each hold a table. Give each a file of its own.
  merged-cells: Merged cells in the grid were read as the same thing in each.
  read-as-city: "{text:quoted} was read as the city. If it is part of the line above, join the two."
  read-as-city@typed: "Line {line}: {text:quoted} was read as the city. If it is part of the line above, join the two."
  did-you-mean: Did you mean '{word}'?
  use-one-of: Use {options:or}.
  empty-row: An empty row in the grid was skipped. A dot in it would keep it.
  empty-row@typed: "Line {line}: An empty row in the grid was skipped. A dot in it would keep it."
  uneven-indent: The grid's rows are indented unevenly. They were read as typed, cell by cell.
  blanks-aligned: Blanks in the grid were read as empty cells, by alignment. Dots are safer.
  extra-spaces: Extra spaces in the grid were not read as an empty cell. If they are one, add a dot.
  extra-spaces@typed: "Line {line}: Extra spaces in the grid were not read as an empty cell. If they are one, add a dot."
  one-worksheet: Only the workbook's sheet '{name}' was read.
  not-this-deal: "This is not the game that was dealt: {reasons:join; }."
  from-cards: "{name}"
  # The printed kits.
  footer: "citydeck · {label} · page {page} · {paper} at 100% · {sides}"
  sides-duplex-long: two-sided, flip on long edge
  sides-duplex-short: two-sided, flip on short edge
  sides-fold: "one-sided, no flip: fold on the dashed line"
  sides-fronts: one-sided, no flip
  fronts: "{label}, fronts"
  backs: "{label}, backs"
  blank-back: blank back
  blank-side: This side is blank.
  group-cards: Cards
  group-tokens: Tokens
  kit-title: "{game}: print and play"
  unofficial: This is an unofficial aid, with its own art and wording.
  rules: Rules
  rules-scan: "Optional: scan this with a phone to open the citydeck app, which scores your game. Any code or black square on a card is only for that app."
  rules-code: "This code is for the optional citydeck app: give it a photo of the code, and it starts scoring this game. A phone's own camera shows only letters. Any code or black square on a card is also only for that app."
  rules-marks: "Play by every rule here. † marks our ruling where the published rules are silent, ‡ what owners of the published game report, and § a house rule of this kit."
  mark-ruling: ruling
  mark-reported: as owners report
  mark-house: house rule
  rules-no-deck: This is a reference for those who own the game. It has no cards.
  opening: Start here
  opening-contents: On which pages
  opening-on-card: print on card, about 300 g/m²
  opening-on-paper: plain paper will do
  opening-printing: Print and cut
  opening-size: Print on {paper} at **actual size (100%)**, never “fit to page”. The ruler at the foot of each page must measure 50 mm.
  opening-duplex-long: Print **two-sided, flipping on the long edge**. Keep the blank sides, so that each back stays behind its front.
  opening-duplex-short: Print **two-sided, flipping on the short edge**. Keep the blank sides, so that each back stays behind its front.
  opening-fold: Print **one-sided**. Fold each sheet of pieces on its dashed line, print outwards, and glue it.
  opening-fronts: Print **one-sided**. This kit has no backs, so put the cards in opaque sleeves.
  opening-calibrate: Try one sheet of cards first, and hold it to a light. If the backs are shifted, “citydeck calibrate” measures the correction.
  opening-cuts: '**(1)** Cut along the white lines between the cards. They are not the cards'' edges. **(2)** Then trim each card, from black mark to black mark at its corners.'
  opening-shared-cuts: "**Cut from the front** with a knife and a ruler, from mark to mark. Stop short of the paper's edge, so that the other marks stay."
  opening-play: Fold the booklet and the box, read the rules, and play. You need no app.
  aid-title: "{game}: player aid"
  sheet: Score sheet
  sheet-link: "The QR code opens this game in the citydeck app, which is optional."
  sheet-code: "The QR code is only for the optional citydeck app: a photo of it starts this game there."
  sheet-title: Title
  sheet-date: Date
  pad: Score pad
  game-number: Game {number}
  player: Player
  points: Points
  total: Total
  box: Box
  box-heading: "Tuck box {number} of {boxes}"
  box-only-heading: Tuck box
  box-fits: "For {count:# card|# cards}, each {thickness} mm thick. Inside: {width} × {height} × {depth} mm."
  box-fits-sleeved: "For {count:# card|# cards} in sleeves, each {thickness} mm thick with its sleeve. Inside: {width} × {height} × {depth} mm."
  decimal-mark: "."
  box-pieces: It has room for the strips, the tokens and the unfolded standees too.
  box-steps: >-
    Print on card. Cut along the solid line. Score the dashed lines, and fold them away from you.
    Glue the long hatched flap inside the far edge. Fold in the small flaps, glue the base onto the other hatched flap, and tuck in the lid.
  calibration: Calibration
  calibration-front: |
    Calibration: front
    Print both sides at 100%, with the paper, tray and flip edge that you will use for the cards.
    Check that the ruler below measures 50 mm. Then turn the sheet over.
  calibration-back: |
    Calibration: back
    1. Hold the sheet against a light, with this side towards you and this text upright.
    2. The cross on the front shows through. Read where it cuts the X scale, and where it cuts the Y scale.
    3. Give both numbers, with their signs, whenever you print: for example --back-offset 1.5,-2
    4. To check, print this page again with that option. Both readings should then be 0.
  calibration-offset: This page has --back-offset {offset} already. Add the readings to it.
  booklet: Rules booklet
  booklet-steps: >-
    Plain paper will do. Cut out the leaves. Stack them, cover at the bottom, so that the page numbers run on. Fold the stack in half, and staple or sew the fold.
  booklet-glued-steps: >-
    Fold on the dashed line, glue, and cut out the leaves. Stack them so that the page numbers run on. Fold the stack in half, and staple or sew the fold.
  inventory: All the pieces
  inventory-purpose: Check what you have cut against this picture.
  inventory-piles: Check what you have cut against this picture. Each pile starts with its back, and the count of all its cards.
  inventory-count: "{kind}: {count}"
  group-aids: Player aids
  box-booklet: The rules booklet fits in as well.
  listed: "{things:join, }"
  opening-cuts-below: '**Cut from the front**, as the picture below shows.'
  opening-options: For the rules in large type, add “--only rules” to “citydeck print”. To save ink, add “--ink low”.

opolis:
  condition: "#{number} {name}"
  example: "{reason}. Scores {points:signed}."
  each: "{what} × {points:signed}"
  open-roads: "{count} {network} to an open side"
  other-roads: "{count} other {network}"
  lines-of-three: "{count:# line|# lines} with three {area} blocks"
  lines-of-none: "{count:# line|# lines} with no {area} block"
  squares: "{count:# square|# squares} of one zone"
  in-largest-group: "{count} in the largest {zone} group"
  beside-group: "{count} {zone} {count:block|blocks} beside the group"
  between-homes: "{count} {area} {count:block|blocks} between {other_area} ones"
  pairs-of-sections: "longest {network}, {length:# section|# sections}: {count:# pair|# pairs}"
  park-to-park: "{count} {network} from {area} to {area}"
  loop-sections: "{count:# section|# sections} in loops"
  commutes: "{count} {network} through {area} and {other_area}"
  in-fullest-row: "{count} in the fullest row"
  in-fullest-column: "{count} in the fullest column"
  straight-sections: "{count:# section|# sections} in one straight stretch of {network}"
  on-longest: "{count} {zone} {count:block|blocks} on the longest {network}"
  off-longest: "{count} other {zone} {count:block|blocks}"
  in-second-group: "{count} in the second-largest {zone} group"
  marked-there: "{count} of them with a {mark}"
  unique-lengths: "{count} {network} of a length that no other has"
  marks-across-zones: "{count} {mark}{count:|s} beside one in another zone"
  ends-in-zone: "{count:# section|# sections} in one {network} from {zone} to {zone}"
  on-diagonal: "{count} {zone} {count:block|blocks} on one diagonal"
  between-banks: "{count} straight {network} {count:section|sections} between {zone} blocks"
  larger-groups: "{count} {zone} {count:group|groups} of two or more"
  unique-shapes: "{count} of them with a shape that no other has"
  by-ruling: "ruling: {ruling}"
  by-table: "{what}, by the card's table"
  for-so-many: "By the number of {blocks}: {table}."
  tested-groups: "{zones:or} {count:group|groups} {tests:and}"
  tested-rows: "{count:row|rows} {tests:and}"
  tested-columns: "{count:column|columns} {tests:and}"
  tested-lines: "{count:row or column|rows or columns} {tests:and}"
  with-none: with no {blocks}
  with-exactly: with exactly {least} {blocks}
  with-between: with {least} to {most} {blocks}
  with-at-least: with {least} or more {blocks}
  with-most: with the most blocks
  with-only: made up only of {blocks}
  in-group: in a group {tests:and}
  not-in-group: in no group {tests:and}
  carrying: with a {things:and}
  lacking: with no {things:or}
  on-route-end: that an end stops against
  off-route-end: that no end stops against
  beside-all: beside {zones:and} blocks at once
  best-among: "{best}, of those {tests:and}"
  end-block: a block
  counted: "{count} {blocks}"
  for-each: "{points:signed} for each {blocks}."
  tested-blocks: "{zones:or} {count:block|blocks} {tests:and}"
  on-edge: on the edge
  off-edge: not on the edge
  on-corner: on a corner
  off-corner: not on a corner
  beside-none: beside no {zones:or} blocks
  beside-exactly: beside exactly {least} {zones:or} {least:block|blocks}
  beside-at-least: beside {least:any|# or more} {zones:or} {least:block|blocks}
  beside-between: beside {least} to {most} {zones:or} blocks
  only-beside: beside nothing but {zones:or} blocks
  diagonal: diagonal to any {zones:or} block
  in-line-with: in a row or column with any other {zones:or} block
  best-row: in the one row with the most
  best-column: in the one column with the most
  best-line: in the one row or column with the most
  best-group: in one group of your choice
  on-road: on a {road}
  tested-roads: "{network}{count:|s} {tests:and}"
  length-at-least: of {least} or more sections
  length-at-most: of at most {most:# section|# sections}
  length-between: of {least} to {most} sections
  length-exactly: of exactly {most:# section|# sections}
  through: through {zones:and} blocks
  not-through: through no {zones:or} block
  one-end: with an end at {first}
  two-ends: from {first} to {last}
  end-open: an open side
  end-zone: any {zone} block
  in-loop: in a closed loop
  not-in-loop: with two ends
  largest-group: Largest {zone} group
  blocks: "{count:# block|# blocks}"
  not-best-group: only the best group counts on hard
  free-roads: "{network} are free on easy"
  road-count: "{count} {network}"
  road: a {network} of {count:# section|# sections}
  loop: a loop of {count:# section|# sections}
  reached: "{heading}: {total} reaches the target of {target}."
  missed: "{heading}: {total} is {short} short of the target of {target}."
  so-far: "In progress: {total} so far, with a target of {target}."
  with-hints: "{outcome} Played with {count:# hint|# hints}."
  by-coach: "{outcome} This is the coach's city."
  won: Win
  lost: Loss
  rulings-differ: Players read a rule here in different ways
  ruling-wins: With {rulings:and} the total would be {total} (a win).
  ruling-loses: With {rulings:and} the total would be {total} (a loss).
  holes-edge: holes counted as the edge
  holes-edge@typed: "holes: edge"
  holes-inside: holes not counted as the edge
  holes-inside@typed: "holes: inside"
  parks-block: any two park blocks counted as different parks
  parks-block@typed: "parks: block"
  parks-group: only separate groups counted as different parks
  parks-group@typed: "parks: group"
  no-city: there is a set-up, but no city yet.
  no-city@typed: it holds a set-up (conditions {conditions}; {difficulty}) but no city. Type the grid below the keys, one row to a line.
  second-hand: Second-hand data
  extra: "{name} (expansion)"
  own-count: as the players counted it
  unknown-cards: citydeck does not know the cards of {names:and}, so it cannot prove this city. Those points are the players' own count. The other lines were counted as usual.
  needs-extra: this is not a block of the base game. For an X, add its expansion under Conditions.
  needs-extra@typed: "this is not a block of the base game. X needs its expansion's points, such as 'extra beaches: 3'."
  next-without-hand: The next card was ignored, because no hand is given.
  title-difficulty: "{text:quoted} is only a title, and does not set the difficulty."
  title-difficulty@typed: "Line {line} is only a title. To play by it, add 'difficulty: {level}'."
  condition-count: A full game has {needed} conditions, and this one has {count}.
  too-many-blocks: The city has {count} blocks, and {cards} cards show at most {most}.
  too-many-of-zone: The city has {count} {zone} blocks, and {cards} cards show at most {most}. {basis}
  no-card-fits: "No whole card fits at {cells:places}. Is a block missing there, or one too many?"
  unbuildable: "{failure}: {cause}. {advice:join } {basis}"
  no-build: No {cards} cards of the deck can build this city
  no-build-without: With cards {aside:and} set aside as conditions, the other {cards} cannot build this city
  unexplained: no card fits at {cells:places}
  bad-outline: they cannot make its shape
  only-retail-pairing: It needs the other side of a condition card, going by what owners report of the bought deck. Are the conditions right?
  maybe-retail-pairing: This goes by the card backs that owners of the bought game report (the retail pairing).
  only-house-pairing: It needs the other side of a condition card. Are the conditions right, and are the cards really marked H?
  only-house-pairing@typed: "It needs the other side of a condition card. Are the conditions right? 'deck: citydeck' is only for cards with an H on their road sign, or the words 'House pairing'; for others, write 'deck: retail'."
  only-by-meeting: It could be built if a {networks:join might meet a } until a later card covers the place. That it may not is citydeck's ruling.
  repairs: It could be built if {repairs:join; or if }.
  repairs@grid: ""
  repair: "{cell:place} were {meant}, not {typed}"
  block: "{zone} with a {network} {road}"
  block@typed: "{text}"
  bare-block: "{zone} with no {network}"
  bare-block@typed: "{text}"
  park-block: a {area}
  park-block@typed: "{text}"
  marked-block: "{block} and a {marks:and}"
  marked-block@typed: "{text}"
  road-ew: from left to right
  road-ns: from top to bottom
  road-ne: from top to right
  road-nw: from top to left
  road-es: from bottom to right
  road-sw: from bottom to left
  move: Card {card} at {cell:place}
  turned-move: Card {card}, turned, at {cell:place}
  only-a-deal: there is a deal, but no city yet.
  only-a-deal@typed: it holds a deal (conditions {conditions}; {difficulty}) but no city. Type the grid below the keys, one row to a line.
  in-progress: There are still cards in hand, and only a finished city can be proven.
  nothing-to-coach: There is neither a city nor the order of a deal.
  condition-in-play: "{cards:Card|Cards} {cards:and} cannot be both among the conditions and in the city."
  no-build-from-deal: No play of this deal, with a hand of three, builds this city
  out-of-order: in the order dealt, no card fits at {cells:places}
  other-cards: the city can be built, but only from other cards or in another order
  other-conditions: its conditions are {own:and}, not {dealt:and}
  other-difficulty: it was played on {own}, not {dealt}
  other-holes: it has {own}, and the deal has {dealt}
  other-parks: it has {own}, and the deal has {dealt}
  other-deck: it was played with {own}, not {dealt}
  other-order: its cards are in another order
  easy: easy
  normal: normal
  hard: hard
  deck-any: any deck
  deck-retail: a bought deck or a print like it
  deck-citydeck: our cards marked H
  second-hand-faces: citydeck knows these cards only at second hand.
  as-ruled: "{what} (ruling)"
  thing-on-zone: "A {thing} on the {zone} at {cells:places}: {zone} blocks have none."
  block-without-road: "No {networks:or} on {cells:places}: every block has one."
  block-without-road-but: "No {networks:or} on {cells:places}: every block but a {zones:or} has one."
  best-route: on the one {networks:or} with the most
  networks-meet: "A {one} runs into a {other} at {cells:places}: they may never meet."
  # The printed kits.
  players: 1 to 4 players, as one team
  playing-time: About 20 minutes, by our estimate.
  tagline: Build one city together, a card at a time. Three conditions say what scores in this game, and how much you need to win.
  rules-kit: |
    The cards
    The game is {cards} two-sided cards. The **city side** shows four **blocks**, each of one **zone**: {areas:or}. {sections} {marks}
    The other side is a numbered **condition**: a way to score. In each game, three cards are conditions and the other {city} become the city.
    {kit_notes:join }
  rules-setup: |
    Set-up
    1. Shuffle. Lay three cards aside, **condition side up**. Add their numbers: that is your **target**.
    2. Choose a start player, any way you like†. Deal them **three** cards, and everyone else **one**. Hold your cards with the city side towards you. Only the three conditions on the table count.
    3. Put the rest down as the deck, **city side up**. Everyone may see its top card.
    4. Lay the deck's top card horizontally in the middle of the table. It starts the city.
  rules-turn: |
    Your turn
    The start player begins, and play goes clockwise.
    1. **Place** one of your cards in the city, city side up. You must place one.
    2. **Pass** the rest of your hand to the player on your left, who then has three to choose from, until the last two turns.
    3. **Draw** the top card of the deck. When the deck is empty, skip this and play on with the cards that are left.
    **Talk** as much as you like, even about your cards, but do not show your hand. If you do show a card, it is the one that you must place next.
    **Playing alone:** hold three cards. Place one, keep the other two, and draw one.
    **The game ends** when all {city} city cards are placed. Then score the city.
  rules-placing: |
    Placing a card
    A card lies city side up and **horizontally**. You may turn it half round. Its blocks line up with the city's. It must **share a side** of at least one block with the city, or **cover** one or more blocks, or both.
    Zones need not match, and nor need {networks:and}. You may leave holes, and you may cover a card completely. A covered block no longer counts for anything, and a placed card never moves.
    {meeting}
  rules-scoring: |
    Scoring
    1. **Groups.** Blocks of one zone that are joined by sides form a group; corners do not join. For each zone, score **1 for each block in its largest group**.
    2. **{line_names:and}.** Score {costs:and}, however long it is. Two sections join when both reach the side that their blocks share. A lone section counts as a whole {network:or}, and so does a loop.
    3. **Conditions.** Score each of the three, as its card says. A condition can cost points.
    You all **win if the total reaches the target**. Otherwise you all lose.
    **An easier game:** {networks:and} cost nothing. **A harder game:** of the zones' largest groups, only the very largest scores. Agree on the difficulty before you start.
  rules-terms: |
    Words on the conditions
    **Beside** means sharing a side. A side is **open** when no block lies against it, and a block with an open side is **on the edge**. A {network:or} **ends** at the side where it does not run on. **Rows** and **columns** are lines of blocks right across the city, gaps and all.
    **Holes†:** a side that faces an enclosed hole is open. Some players count only the outside; agree first.
    {different}
    {legend}
  rules-example: |
    A whole score
    This city is finished, and many of its cards are partly covered. Its conditions are {conditions:and}, and the target is {target}. Each small map lights the blocks behind one line of the score.
  kit-parts: The kit also has player aids, score sheets and a box.
  kit-pairing: 'The road sign at a condition''s foot only says which two sides go together: **R** as owners report of the retail deck, **H** by our house pairing.'
  some-marked: Some blocks have a **{marks:or}**, which matters only to conditions.
  never-meet: The end of a **{one}** may never lie against the end of a **{other}**, not even until a later card covers it†.
  example-legend: >-
    On a card's example, a **white disc** shows points gained, and a **dark square** points lost.
    A line marks the blocks that earn them together. A blank block's zone does not matter to that rule.
  sheet-sign: "; add {sign} for a {thing}"
  sections-but: Every block but a {zones:or} carries one **section** of {networks:or}.
  sections-all: Every block carries one **section** of {networks:or}.
  route-cost: "**{points:signed}** for each {network}"
  routes-free: nothing for a {network:or}
  different-places: >-
    **Different {zone}s†:** a {zone} is one {zone} block, and any two are different {zone}s, even in one group.
    Some players ask for two separate groups; agree first.
  zone-letter: "{letter} {zone}"
  rules-conditions: The conditions
  city-side: The city side
  condition-side: The condition side
  zone-key: "**{letter}** {zone}"
  setup-target: "Three conditions: the target is {numbers:join + } = **{target}**"
  setup-deck: The deck, and the first card of the city
  setup-hand: The start player's hand
  place-side: "The new card, in full colour, **shares a side**. One block's side is enough."
  place-cover: "**Covers** one block, or more."
  place-turned: "**Turned half round**, it still lies horizontally."
  place-corner: "**Only a corner** touches."
  place-upright: "**Upright.** A card never stands on its short side."
  place-under: "**Tucked under.** A new card always goes on top."
  line-points: "**{label}: {points:signed}**"
  aid-front: |
    Your turn
    1. **Place** a card city side up and horizontally, turned half round if you like. It shares a block's side with the city, or covers blocks. Never tuck it under.
    2. **Pass** your other cards to the left. Alone, keep them.
    3. **Draw** one card, if any are left.
    Talk freely, but show no cards. The game ends when all {city} are placed.
  aid-back: |
    Scoring
    - **+1** for each block in the largest group of each zone.
    - {costs:and}.
    - The **three conditions**.
    Win by reaching the sum of the conditions' numbers.
    **Beside:** sharing a side.
    **Open side:** no block lies there.
    **On the edge:** with an open side.
  card-example: Example
  card-ruling: "Ruling: {ruling}"
  card-target: It adds {target} to the target, and not its number.
  sheet-city: City
  sheet-conditions: Conditions
  sheet-condition: "Condition #"
  sheet-roads: "{networks} ({costs:signed} each)"
  sheet-total: Total of all lines
  example-sum: |-
    The small maps add up:
    {sum} = **{total}**
  sheet-target: Target to reach
  sheet-help: >-
    Difficulty: {levels:join / }. To have the score checked, you may copy the city below, one block to a cell: its zone ({letters:join, }) and the
    two sides that its {network:or} reaches (n, e, s, w), such as {sample}{signs:join}. Put a dot in each empty cell.
  level-easy: easy
  level-normal: normal
  level-hard: hard
  without-target: No conditions were given, so there is no target. The total is {total}.
  no-route: no {network}
  every-block-is: in which every block is {tests:and}
  length-first: "{length} {tests:and}"
  own-targets: Where a card has an amount marked “Target”, add that amount and not its number.
  enclosed: enclosed
  near-none: with no {zones:or} block within {steps} steps
  near-no-other: with no other within {steps} steps
  near-exactly: within {steps} steps of exactly {least} {zones:or} {least:block|blocks}
  near-at-least: within {steps} steps of {least:any|# or more} {zones:or} {least:block|blocks}
  near-between: within {steps} steps of {least} to {most} {zones:or} blocks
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
  kit-own-pairing: The road sign at a condition's foot only says which two sides go together.
  rules-credit: Played by the rules of Sprawlopolis, by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).
  target-plate: Target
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

urbo:
  cards: Cards left
  dollars: Dollars in hand
  hand: "{cards:join }"
  empty-hand: went out
  amount: "{amount:dollars}"
  no-amount: "?"
  own-amounts: "{amounts:join + }"
  house-amounts: "{amounts:join + }"
  some-amounts: "{amounts:join + } (not all amounts were given)"
  no-hands: No hands were given, so there is no winner.
  no-hands@terminal: No hands were given, so there is no winner. `citydeck enter urbo` asks for them.
  shared: "{winners:and} share the win: level on cards and on dollars (a ruling)."
  went-out: "{winners:and} went out, and wins."
  fewest-cards: "{winners:and} wins with the fewest cards."
  lowest-dollars: "{winners:and} wins the tie on cards, with the lowest dollars."
  house-tie: The tie was settled by the amounts on the cards that citydeck prints. With bought cards, give each card's own.
  house-tie@typed: The tie was settled by the amounts on the cards that citydeck prints. With bought cards, write each card's own, as in R3$250.
  need-amounts: "{players:and} tie on cards, so dollars decide. Add the amount on {cards:and}."
  need-amounts@typed: "{players:and} tie on cards, so dollars decide. Add the amount on {cards:and}, as in {first}$250."
  need-cards: "{players:and} tie on cards, so dollars decide. List the cards of {unseen:and}."
  unseen-hand: the cards were only counted
  unseen-plays: "{player}: not known"
  changed-amount: "{card} was counted as {given:dollars}, but the house deck's is {house:dollars}."
  unknown-dollars: "{player} claims {claimed:dollars} in hand, but not all of that hand's amounts were given."
  ranking: Ranking
  rank: "{rank}. {player}: {count:# card|# cards}"
  playable: Playable beside the last card
  plays: "{player}: {plays:join; }"
  play: "{card} at {cells:places}"
  play@grid: "{card}"
  no-plays: "{player}: nothing"
  nobody-plays: Nobody can play.
  play-goes-on: Play can go on.
  move: "{card} at {cell:place}"
  never-touch: "{card} touches {other} ({cells:places}), and {colour} never touches {other_colour}."
  mismatch: "{card} touches {other} ({cells:places}), and they share neither land use nor intensity."
  too-many-copies: "{card} appears {count} times, and the kit has {copies}. Was it a bought game?"
  too-many-copies@typed: "{card} appears {count} times, and the kit has {copies}. For a bought game, add 'deck: retail'."
  too-many-players: "{deal}, but the kit has only {count}."
  too-few-cards: "{deal}, but the city and the hands hold only {count}."
  deal: "{players:# player starts|# players start} with {dealt} cards, counting the first of the city"
  too-many-cards: The city and the hands hold {count} cards, and the house deck has {most}.
  city-too-small: At least {played:# card|# cards} left the hands for the city, but it has only {count}, its first card included.
  house-amount: "{card} is given as {given:dollars}, but the house deck's is {house:dollars}."
  several-went-out: "{players:and} have no cards, but the game ends when one goes out."
  no-chain: No order of play {what}.
  chain: puts each card beside the one before
  chain-to: puts each card beside the one before and ends at {cell:place}
  no-hand: no hand is entered for {player}. Give their cards, or say that they went out.
  no-hand@typed: "{player} has no 'hand:' line. Add one; leave it empty if they went out."
  no-table: there are no hands and no city yet.
  no-table@typed: it holds a set-up, but no hands and no city. Add a 'player:' and a 'hand:' line for each.
  no-such-use: there is no such land use. {hint} The retail game may have any colour.
  no-such-use@typed: "there is no such land use. {hint} With 'deck: retail', any colour word will do."
  no-such-intensity: the house deck has intensities 1 to {most}. Was it the retail game?
  no-such-intensity@typed: "the house deck has intensities 1 to {most}. For a retail card, add 'deck: retail'."
  # The printed kits.
  players: 2 to {most} players
  playing-time: About 15 minutes, by our estimate.
  tagline: Grow one city, block by block, and be the first with no cards left.
  rules-kit: |
    The cards
    Each of the {cards} cards is a city block. It has a **land use** (its colour and its sign), an **intensity** (its number, from 1 to {top}) and a **dollar amount**, which only breaks ties.
    There are {copies} of each card. The § on a card says that its land use and amount are a house design.
    The kit also has an aid for each player, a score sheet and pad, and a box. The number of players is our advice§. More can play, but the draw pile then often runs out.
  rules-setup: |
    Set-up
    1. The oldest player shuffles, and deals **{hand} cards** to each player. Keep your hand secret.
    2. Put the rest face down. This draw pile is called the **Loan**.
    3. Lay the Loan's top card face up in the middle of the table. It starts the city, and counts as the last card played.
    4. The player on the dealer's left begins, and play goes to the left†.
    If you play again, the deal may pass to the left†.
  rules-turn: |
    Your turn
    **Play one card.** Only if you cannot, **draw one** from the Loan instead. Drawing ends your turn.
    When the Loan is empty, it stays empty: play if you can, and otherwise pass†.
    When you are down to one card, say **“Urbo!”** Forgetting costs nothing, unless you use the challenges.
  rules-placing: |
    Playing a card
    1. Lay it face up against a long or short side of the **last card played**. Cards lie in a grid, all the same way round, and touch only by whole sides†.
    2. It must **match every card that it touches**, each in land use or in intensity, or in both.
    3. **{one} never touches {other}**, even at equal intensity.
    Cards that meet only at a **corner do not touch**: any two may lie that way.
    Any small object on the last card shows everyone where play goes on.
  rules-end: |
    The end, and who wins
    The game ends at once when someone has **no cards**, and that player wins.
    It also ends when the Loan is empty and **nobody can play**, or when there is **no more room**: the last card has no free side, or none where the table has space for a card†. You may bring that about on purpose. If nobody can play, but there is room and the Loan has cards, turns go on, with one draw each.
    If nobody has gone out, the **fewest cards** in hand win. On a tie, the **lowest dollar total** in hand wins. Players who are still tied share the win†.
  rules-challenges: |
    Optional challenges: use any that all agree on
    **City Council.** Once a game, each player may try to stop a card just played whose land use differs from the card before it. Everyone votes, as suits them, and the majority keeps or removes it. Either way, that turn ends. On a tie, the caller and the card's player settle it by rock-paper-scissors.
    A removed card goes back to its player's hand, and the card before it is the last card again. Even a player's final card can be voted out, before it wins†.
    **Appeal.** Once a game, each player may try to overturn a vote, even one that was tied, by rock-paper-scissors. They choose an opponent who voted for the result. Win or lose, their appeal is spent, and the matter is closed†.
    **Caught out.** Say “Urbo!” each time that you come down to one card. If you are caught not saying it before the next player has played or drawn†, draw two cards, or what is left of the Loan.
  rules-example: |
    A whole score
    The Loan is empty and nobody can play, so these hands decide. Cards count first: Cy has the most, and cannot win. Ada and Ben tie, so their dollars decide.
  use-word: "{name} ({word})"
  use-key: "**{letter}** {name}"
  card-amount: "{amount:dollars}"
  last-card: last
  new-card: new
  setup-loan: The Loan, and the first card of the city
  setup-hand: A hand of {hand}
  place-use: "**Same land use** as the last card."
  place-intensity: "**Same intensity** as the last card."
  place-both: "**It matches both** cards that it touches."
  place-mismatch: "It matches the last card, but **not the other** that it touches."
  place-never: "The numbers match, but these two **never touch**."
  place-elsewhere: "It matches, but is **not beside the last card**."
  example-hand: "**{player}:** {count:# card|# cards}\n{amounts:join + } = {dollars}"
  aid-front: |
    Your turn
    **Play one card. If you cannot, draw one.**
    - Lay it against a side of the **last card played**.
    - It must match **every card that it touches**, in land use or intensity.
    - {one} **never touches** {other}.
    Down to one card? Say **“Urbo!”**
    If the Loan is empty and you cannot play, pass.
  aid-back: |
    The end
    **No cards left: you win.** If nobody can play and the Loan is empty, or there is no room: the fewest cards win, then the lowest dollars.
    **Optional challenges**
    - Caught not saying “Urbo!”: draw two.
    - **City Council**, once each: vote on whether a card that changes the land use goes back to its hand.
    - **Appeal**, once each: win at rock-paper-scissors to overturn a vote.
  card-note: Unofficial deck
  sheet-hand: Which cards are in hand
  sheet-cards: Cards left
  sheet-dollars: Dollars
  sheet-place: Place
  sheet-help: >-
    The fewest cards win, then the lowest dollars. To have the citydeck app check the city, you may copy it below: land use and
    intensity, such as R3 ({letters:join, }). The kit's cards and amounts are house data.
  example-outcome: "{winner}'s {low} is less than {other}'s {high}."

rome:
  residential: Residential
  aqueducts: Aqueducts
  temples: Temples
  point-tokens: Point tokens
  coins: Coins
  influence-tokens: Influence tokens
  influence-cards: Influence cards
  no-residences: no residences
  area: "{count:# residence|# residences} of value {value}: {sum} × {colours:# colour|# colours} ({colours:join, }) = {points}"
  unserved-area: "{count:# residence|# residences} of value {value}: {sum} × 0, with no public building beside"
  aqueduct-count: "{count:# aqueduct|# aqueducts}"
  own-aqueducts: "{count:# aqueduct|# aqueducts}, as counted by the player"
  token-points: "{count:# token|# tokens}, 1 point per {per}"
  card-sum: "{cards:join + }"
  no-temples: no temples
  own-temple: "{name}: {points}, as counted by the player"
  house-temple: "{name}: {count} {things} = {points}"
  for-each: "{points:# point|# points} for each {things}."
  for-every: "{points:# point|# points} for every {count} {things}."
  for-at-least: "{points:# point|# points} for {count} or more {things}."
  in-city: "{things} in your city"
  in-beside: "{things} beside this temple"
  in-lines: "{things} in its row and column"
  others-in-lines: other {things} in its row and column
  held: "{things} that you hold"
  count-residence: "{count:residence|residences}"
  count-production: production {count:building|buildings}
  count-public: public {count:building|buildings}
  count-aqueduct: "{count:aqueduct|aqueducts}"
  count-temple: "{count:temple|temples}"
  count-building: "{count:building|buildings}"
  count-colour: "{count:colour|colours} of public building"
  count-star: "{count:star|stars} on the buildings"
  count-coin: "{count:coin|coins}"
  only-player: "{winners:and} has {total}, and is the only player listed."
  in-progress: "The game is still in progress. Leading with {total}: {winners:and}."
  won-by-shared: "{winners:and} share the win with {total}: level on influence tokens and coins too."
  won-by-most-points: "{winners:and} wins with {total}."
  won-by-influence-tokens: "{winners:and} wins with {total}, on the tie-break of most influence tokens."
  won-by-coins: "{winners:and} wins with {total}, on the tie-break of most coins."
  rounds: Influence, round by round
  tokens: "{player} {count}"
  round-taken: "Round {round}: {tokens:join, }: {taker} takes {cards:and}."
  round-tied: "Round {round}: {tokens:join, }: a tie, so nobody takes {cards:and}."
  round-idle: "Round {round}: {tokens:join, }: no card in play."
  next-round: "Next: round {round}, for {cards:and}."
  untaken: "Left untaken at the end: {cards:and}."
  house-temples: The table is of a bought game, but its named temples were scored as our kit's. Give the points that each scored.
  house-temples@typed: "The table is of a bought game, but its named temples were scored as our kit's. Write the points that each scored: 'temple=7'."
  counted-no-such-card: There is no influence card {card}. It was counted as typed.
  counted-card-twice: Influence card {card} was counted {count} times, though there is only one.
  two-player-rounds: The two-player rounds follow a house schedule. If yours differed, leave out the rounds and give each player's influence cards.
  two-player-rounds@typed: The two-player rounds follow a house schedule. To override it, leave out the 'round' lines and give each player's 'influence cards'.
  round-waiting: Round {round} has not been entered, so the game is scored as still in progress.
  round-waiting@typed: Round {round} has no line, so the game is scored as still in progress.
  cards-differ: "{player}'s influence cards differ from the rounds. The rounds were used."
  too-many-players: The game takes at most {most} players, not {count}.
  too-large: The city is {rows} × {columns}, and may be at most {side} × {side}.
  aqueducts-in-line: "{line} has {cells:# aqueduct|# aqueducts}; one is allowed."
  row: Row {number}
  column: Column {number}
  starting-buildings: The city lacks its starting {buildings:and}. Only an aqueduct replaces a building, and it has {aqueducts:# aqueduct|# aqueducts}.
  too-many-buildings: The city took at least {count} builds, and the rounds allow {most}.
  no-such-influence-card: "There is no influence card {card}: they are {cards:and}."
  influence-card-players: Influence card {card} is used only by two players.
  influence-rounds: The influence cards held ({held:and}) are not those won ({won:and}).
  influence-card-twice: Influence card {card} is held {count} times; there is one.
  no-aqueduct: There are {points} aqueduct points, but no aqueduct.
  tokens-lost: Round {round} leaves {kept:# influence token|# influence tokens}, so round {later} cannot have {count}.
  final-tokens: Round {round} leaves {kept:# influence token|# influence tokens}, but {count} were scored.
  house-aqueducts: The aqueducts were given {given:# point|# points}, where the kit's table gives {house}.
  house-temple-points: "{name} was given {given:# point|# points}, where the kit's card gives {house}."
  house-building: The kit has no such building as that at {cells:places}.
  house-copies: "{building} appears {count} times, and the kit allows {copies} in all cities together, with this many players. A bought game may differ."
  house-schedule: "No house schedule offers the influence cards {held:and}: two players use only {cards:and}. A retail game may differ."
  unique-building: "There is only one {building}, but the table has {count}."
  no-players: there are no players yet.
  no-players@typed: it holds a set-up, but no players. Add a 'player:' line and a grid for each.
  lone-temple: "{text:quoted} was counted as a temple. If it is a remark, start it with '#'."
  lone-temple@typed: Line {line} was counted as a temple. If it is a remark, start it with '#'.
  rounds-wait: "{rounds:Round|Rounds} {rounds:and} {rounds:is|are} entered, but not counted yet."
  absent-tokens: Round {round} gives no tokens for {players:and}; 0 was assumed.
  absent-tokens@typed: "Line {line}: no tokens are given for {players:and}; 0 was assumed."
  # The printed kits.
  players: 2 to 4 players
  playing-time: About an hour, by our estimate.
  tagline: "Each of you builds a city of your own. In every round you stand your emissary on a strip of bricks and cogs: near the emperor to choose a building first, or further back to afford more. The most points win."
  rules-kit: |
    What is in the kit
    **{buildings} buildings:** starting cards in four colours, and decks I to IV. Deck I has the special ones, framed in gold. A card's **medallion**, at its top left, shows its kind, and the bricks below it are its **cost**. The **seal** at its foot has its deck's numeral. The roof on the seal marks a house design: all costs, stars and effects are our own, as is the order on each strip.
    **{influence} influence cards**, **{strips} action strips**, tokens, player aids, score sheets and a box for it all. Make change freely. If a kind of token runs out, use anything in its place§.
    **Standees:** fold each on its dashed lines, picture outwards, and tuck one foot over the other. Unfold them to pack.
  rules-setup: |
    Set-up (see also “Two players”, near the end)
    1. Choose a colour. Take one of its emissaries and **{coins} coins**‡. Find the starting buildings with that colour on their backs, and lay them face up, sharing a side: they begin your city, and give nothing yet. Other tokens form a supply.
    2. Shuffle each deck, and lay it face down. Use **deck IV only with four players**.
    3. Slide the influence cards **{cards:and}** into deck I, so that {rounds:and} buildings in all lie above them. Put the other influence cards away.
    4. Shuffle the action strips into a stack, either side up. Stand the emperor at one end. A strip always lies with its crown next to him.
    5. The **oldest player** takes the first-player marker. The player on their right draws as many cards from deck II as there are players, keeps one **in hand** and passes the rest to the right. Each in turn keeps one of those, so the first player gets the last.
    Your **hand is secret**, and has no limit. Cities, coins and tokens are open to all†.
  rules-round: |
    A round
    The game has **{last} rounds**. The decks last that long, and deck I runs out in the final round.
    1. **Upkeep.** Turn the top strip over and put it at the bottom, in round 1 too. Use the strip now on top, crown towards the emperor. Turn up one building from each deck: this is the **offer**. If an influence card now shows on top of deck I, lay it beside the offer: it is **in play**.
    2. **Emissaries.** From the first player clockwise, each puts their emissary on any of the strip's five spaces that is free.
    3. **Actions.** Each player takes one turn, starting with the emissary **nearest the emperor**.
    4. **Influence.** If an influence card is in play, the one player with the most influence tokens takes every influence card in play, and returns all their influence tokens to the supply. The others keep theirs. On a tie for the most, no card is taken and no token returned: the cards stay in play, and you compare again after the next round. After the last round, they stay untaken.
    5. Pass the **first-player marker** clockwise.
  rules-turn: |
    Your turn
    You have the **bricks and cogs** on the strip from the emperor up to and including your own space, including those under other emissaries. Just count them: they are not tokens.
    First you must **take one building** from the offer into your hand. Then you may **build once** and **produce once**, in either order.
    - **Build.** Pay the bricks shown on any one card in your hand, and add it to your city. Take an influence token for each **star** on it. If it says **At once**, take that now, and never again.
    - **Produce.** Pay **{cogs} cogs**. Each production building in your city works once, even one that you have just built.
    Short of something? An extra **brick costs {brick:# coin|# coins}**, and an extra **cog {cog:# coin|# coins}**. Buy as many as you need, at any moment of your turn. You may spend what you have only just gained†.
    Then take your emissary back. **Unspent bricks and cogs are lost.** You do keep the **brick tokens** that some buildings give. Spend any number when you build: each pays for one brick§. Take what buildings give from the supply, and points as point tokens.
  rules-placing: |
    Your city
    A new building goes on an empty space **beside** one of yours: sharing a side, not only a corner. Your city may grow in any direction, but never past **{side} wide or {side} high**. Buildings never move.
    An **aqueduct** may go on an empty space, or **replace** any one of your buildings, even a starting one or an aqueduct. That card leaves the game, and you keep what it gave. Nothing else may replace a building. Each row and each column takes **at most one** aqueduct‡.
  rules-scoring: |
    Final score
    After the last round, add up these lines. Cards left in your hand and brick tokens score nothing.
    - **Residential.** An **area** is residences of equal value joined by sides; one alone is an area too. Add its values, and multiply by the number of **different colours** of public building beside the area: market (yellow), arena (red), school (green) and baths (blue). With none, it scores 0. One public building may serve several areas. A special one counts as its colour: the Colosseum is an arena.
    - **Aqueducts.** {aqueducts:or} points in all, for one, two, three or four‡.
    - **Temples.** Each as its card says. A temple is itself one of your buildings.
    - **Point tokens** and **influence cards.** Their value.
    - **Coins.** 1 point each; a coin marked 5 counts as five.
    - **Influence tokens.** 1 point for every {per}, rounded down.
    The **most points win**. A tie goes to the most influence tokens, then the most coins. After that, the win is shared.
  rules-two: |
    Two players
    Play white and brown, with **two emissaries each**. Set up as usual, the draw from deck II included, but use only decks I and II. Slide in the influence cards **{two_cards:and}** instead, so that {two_places:and} buildings lie above them. They then come into play in rounds {two_rounds:and}§.
    The game has **{short} rounds**, and the offer is **two cards each from decks I and II**‡.
    Place the emissaries alternately, one at a time, the first player first§.
    A round has **four turns**, one for each emissary, nearest the emperor first‡. Each is a whole turn, with all the bricks and cogs from the emperor up to that emissary, counted afresh. So you may build twice and produce twice in a round.
  rules-example: |
    A whole score
    {player} ends with this city, {coins:# coin|# coins}, {tokens:# influence token|# influence tokens}, {points} in point tokens and the influence card {cards:and}.
  rules-buildings: The house buildings
  rules-icons: |
    The icons
    The tablet below a building's picture shows when it acts, and then what it gives or scores. The sentence beneath says the same. When you build it, you also get what a bolt on the picture shows, and an influence token for each star.
  icons-heading: Icons
  icon-now: At once, when you build it
  icon-produce: Production; when you produce
  icon-end: At the end of the game
  icon-each: For each
  icon-points: Points
  icon-coins: Coins
  icon-brick: "Brick: to pay, or on a strip"
  icon-influence: Influence token
  icon-star: "Star: 1 influence token when built"
  icon-residence: Residence, with its value
  icon-building: Any building
  icon-colour: Colour of public building
  icon-city: In your whole city
  icon-beside: Building beside this card
  icon-lines: Others in this row and column
  icon-area: Public colour beside its area
  icon-temple: Temple
  icon-aqueduct: Aqueduct
  icon-public: Market, arena, school, baths
  icon-special: "Gold frame: from deck I"
  key-cost: "**Residence.** Its value is in the house. A star gives influence."
  key-aqueduct: "**Aqueduct.** The more you build, the more they score."
  key-public: "**Public building.** It acts at once, and serves residences."
  key-production: "**Production.** It works each time that you produce."
  key-temple: "**Temple.** It scores at the end."
  key-influence: "**Influence card.** Points for the most influence tokens."
  setup-decks: The four decks. Each round, the offer is turned up below them
  setup-strips: The emperor, and the stack of strips
  setup-city: "{player} starts with this city"
  key-tokens: Coins, point tokens, brick tokens and influence tokens
  strip-turn: "**{player}**, on space {place}, has {bricks:# brick|# bricks} and {cogs:# cog|# cogs}."
  strip-buy: "To build for {cost:# brick|# bricks} and also produce, {player} buys {bricks:# brick|# bricks} and {cogs:# cog|# cogs} for {coins:# coin|# coins}."
  place-beside: "**Beside** a building."
  place-replace: "An **aqueduct replaces** a building."
  place-corner: "**Only a corner** touches."
  place-wide: "**Too wide.**"
  place-aqueducts: "**Two aqueducts** in one row."
  head-building: Building
  head-kind: Kind
  head-bricks: Bricks
  head-stars: Stars
  head-copies: Copies by deck
  example-area: "({values:join + }) × {colours:# colour|# colours} = **{points}**"
  head-effect: Effect
  aid-front: |
    A round
    1. **Upkeep:** next strip, new offer. An influence card on deck I comes into play.
    2. **Emissaries**, from the first player.
    3. **Actions**, from the emperor. Take a building. Build once (a star gives influence) and produce once ({cogs} cogs).
    4. **Influence:** the sole leader takes the cards in play, and returns their tokens.
    5. Pass the first-player marker.
    Extra brick: {brick:# coin|# coins}, or a brick token. Extra cog: {cog:# coin|# coins}. Unspent ones are lost; tokens stay.
  aid-back: |
    Final score
    - **Every residence:** its value × the colours of public building beside its area (equal residences, joined by sides).
    - **Aqueducts:** {aqueducts:join / }.
    - **Temples:** as they say.
    - **Point tokens, influence cards:** their value.
    - **Coins:** 1 each.
    - **Influence tokens:** 1 per {per}.
    A city is at most {side} × {side}, with one aqueduct at most to a row or column.
  aid-two: |
    Two players
    - **Two emissaries each.** Place them alternately, the first player first.
    - Each emissary takes a **whole turn**, with its own bricks and cogs.
    - The offer is **two cards each** from decks I and II.
    - The game has **{short} rounds**.
    - The influence cards {two_cards:and} come into play in rounds {two_rounds:and}.
  effect-residence: "{value:# point|# points} for each colour of public building beside its area."
  effect-aqueduct: One to four score {points:join / }. Only one to a row or column. May replace a building.
  effect-production: "When you produce: {gains:join, plus }."
  effect-public: "At once: {gains:join, plus }."
  gain: "{goods:and}"
  gain-per-neighbour: "{goods:and} for each building beside it"
  goods-coins: "{count:# coin|# coins}"
  goods-bricks: "{count:# brick token|# brick tokens}"
  goods-influence: "{count:# influence token|# influence tokens}"
  goods-points: "{count:# point|# points}"
  kind-residence: Residence
  kind-production: Production
  kind-aqueduct: Aqueduct
  kind-temple: Temple
  kind-public: "Public: {colour}"
  colour-market: market
  colour-arena: arena
  colour-school: school
  colour-baths: baths
  colour-purple: purple
  colour-orange: orange
  colour-white: white
  colour-brown: brown
  card-deck: Deck {deck}
  back-title: ROME
  back-start: Start
  influence-title: Influence
  influence-text: Worth {value} points. Once in play, it goes at a round's end to the one player with the most influence tokens.
  influence-two: Two players only.
  group-strips: Action strips
  piece-emperor: Emperor
  piece-first: First
  sheet-help: >-
    Aqueducts: {aqueducts:or} (as owners report). Influence tokens: 1 point for every {per}.
    Ties: most influence tokens, then most coins. To have the citydeck app check a city, you may copy it below, by the name on each card.
  sheet-city: City of
  icon-brick-token: Brick token, kept until spent
  icon-seal: Deck, and house design
  key-standees: Emissaries, the emperor and the first-player marker
  setup-stack: "**Deck I**, from the top. The numbers on the left count its buildings"
  group-standees: Standees
  areas-in-brief: residences {points:join + }
  rules-spare-cards: "The game has **{last} rounds**. The decks last that long. At the end, {count:# building is|# buildings are} left unseen in deck I."
  rules-short-decks: "The game has **{last} rounds**, but **not every deck lasts that long**: {decks:and}."
  rules-short-deck: "deck {deck} has {count:# building|# buildings} and may need {needed}"
  icons-more: More icons
  effect-not-at-start: A starting card gives nothing at once.
  steps-strips: Cut once between neighbours, from mark to mark.
  steps-tokens: Cut from mark to mark into rows, and then cut each row at the marks on its corners.
  steps-standees: Cut from mark to mark. Fold each on its dashed lines, picture outwards, and tuck one foot over the other. Unfold them to pack.

league:
  terms: "{terms:join; }"
  aim: "Target {target}. Difficulty: {settings:join; }."
  conditions: Conditions {cards:and}
  order: starting with card {card}
  no-dealt-game: no game in this card database has deals.
  no-deals: this is a table of {game}, which has no deals.
  not-dealt: "{game} has no deals."
  too-many-combinations: these cards have more combinations of conditions than the limit of {most:grouped}, so one that is not yet won cannot be picked.
  several-deals: It fits {deals:and} alike, and does not say which it was played from.
  deal-number: deal {number}
  no-deal: this cannot be a deal. {why}
  unsure-deal: Its conditions are unsure.
  no-order: It has no order of cards.
  bad-seed: a seed is any text of 1 to {most} characters.
  all-won: the log has a win for every combination that would do.
  other-game: it is a table of {own}, not of {dealt}
  other-edition: it was scored with another edition of the cards, or with an expansion
  ranking-of: "{game}, target {target}. {terms}"
  club: "{game}, over {games:# game|# games}"
  total-columns: Rank, Player, Total, Result, Entry, Notes
  club-columns: Rank, Player, Wins, Games, Total, Average, Notes
  left-out-columns: Player, Entry, Why
  left-out: Left out
  a-win: win
  a-loss: loss
  unread: "It cannot be read: {causes:join; }"
  nothing-played: It holds a deal or a set-up, but nothing that was played.
  not-valid: "{verdict} {why:join }"
  illegal: This table is illegal.
  wrong-claim: This is a wrong claim.
  undecided: This table is undecided.
  unfinished: The game is not over.
  nobody-named: It names no player.
  counts-once: "{player} counts only once, with {kept}, which scores at least as much."
  same-game: It is the same game as {kept}, which counts once.
  same-city: The same city as {others:and}.
  mirrored-city: A mirror image of the city of {others:and}.
  mirrors: It is a mirror image of {other}, and may be the same game.
  too-alike: It ends just as {other} does, and may be the same game. Both count.
  true-total: Ranked at its true total. {why}
  used-hints: Played with the coach's hints.
  coach-built: The coach built this city.
  other-names: The table names {names}.
  undated: "Its date was not used: {why}"
  files-unread: Pictures or files from {senders:and} were not read. Save any that is an entry, and add it.
  season: Season, over {rounds} rounds
  season-best: "Season: each player's best {best} of {rounds} rounds"
  season-columns: Rank, Player, Points, Played
  more-players: "{count} more"
  stand-in-name: The entry names no players.
  played-alone: "{sources:and} {sources:lists|list} no other player, so no win is counted there."
  logged-team: "{total} of {target}, a {result}; conditions {cards:and}, {difficulty}"
  logged-no-result: "{total} of {target}; conditions {cards:and}, {difficulty}"
  logged-totals: "{totals:join, }"
  logged-hints: "{told}, with hints"
  logged-coach: "{told} (the coach's city, so not counted)"
  months-and-days: January February March April May June July August September October November December Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  no-date: "{text:quoted} is not a whole date of one day. Write it as in 2026-10-03 or 3 October 2026."
  no-date@terminal: "{text:quoted} is not a whole date of one day. Write it as in 2026-10-03 or 3 October 2026. For `log add`, --date replaces a file's."
  two-dates: "{text:quoted} could be {dates:or}. Write the one that you mean."
  not-over: This game is not over.
  not-over@terminal: This game is not over, so it was not added. If it is, add it with --finished.
  add-again: If you played the same table again, it can be added as another play.
  add-again@terminal: If you played the same table again, --again adds it as another play. To change the logged one, use --replace ID.
  same-as: It is now the same table as {id}. If that is the same play, remove one.
  game-lacking: this play is of {game:quoted}, which is not in this card database.
  game-lacking@terminal: this play is of {game:quoted}, which is not in this card database. Give its file with --cards FILE.
  not-counted: "{told} ({verdict}, so not counted)"
  log-size: The log has {games:# game|# games}.
  log-uncounted: "{games:# is|# are} not counted."
  log-combinations: "{game} has {all} combinations of conditions: {played} played, {won} won."
  bests: Bests
  bests-columns: Game, Level or player, Played, Won, Best
  rates: "{game}: wins by condition"
  rates-columns: Condition, Played, Won, Rate
  is-illegal: illegal
  is-undecided: undecided
  not-a-log: this file is not a citydeck log, and was left as it is. An exported log is read with `log import`.
  id-too-short: "{text:quoted} is too short to name one play. `log list` shows the ids."
  no-such-id: "{text:quoted} is no play's id. `log list` shows the ids."
  log-unusable: the log cannot be used ({cause}). Nothing was changed.
  newer-log-file: this log is from a newer version of citydeck. Upgrade to use it.
  help-had: "help: {assisted}"
  entry-number: Entry {number}
  heading: Standings
  bad-time-limit: the time limit must be a number of seconds, 0 or more
  no-year: "{text:quoted} has no year in four digits. Write it as in 2026-10-03 or 3 October 2026."
  no-year@terminal: "{text:quoted} has no year in four digits. Write it as in 2026-10-03 or 3 October 2026. For `log add`, --date replaces a file's."
  future-date: Its date, {date}, is in the future. Is that right? If not, change the date and add it to the log again.
  future-date@terminal: Its date, {date}, is in the future. Is that right? If not, add it with --replace {id} and --date.
  same-counts: It ends as another game of that day does. Both are kept. If they are one game, remove one.
  same-counts@terminal: It ends as {id} does, on the same day. Both are kept. If they are one game, remove one.
  replaced-by: It was replaced by a later table, {source}.
  posted-before: Its sender has posted this table before, in {source}.
  posted-by-another: "{player} posted this table first, in {source}, and it does not name its sender as a player."
  later-left-out: A later table, {source}, was left out, so this one counts.
  nearly-the-same: It is much like {other}, and may be that game with a slip mended. Both count.
  deleted: A newer export no longer has it.
  words-unread: Scores that people wrote beside a result were not checked. Only a claim in the table itself, or in a form's score column, counts.
  read: What was read
  read-columns: Source, Results, Ranked, Left out, Notes
  read-deals: "{count:# is a deal|# are deals}."
  read-repeated: "{count:# is|# are} also in a newer export, and counted there."
  names-from: Names are from {columns:and}.
  claims-from: Claims are from {columns:and}.
  no-name-column: No column clearly holds the names. Add the form again, and pick one.
  no-name-column@terminal: No column clearly holds the names. Give its heading with --name-column.
  no-score-column: No column was read as the claim.
  no-score-column@terminal: No column was read as the claim; --score-column names one.
  which-name-column: no column of the form clearly holds the names. Add the form again, and pick one.
  which-name-column@terminal: no column of the form clearly holds the names. Give its heading with --name-column.
  no-such-column: no form has a column headed {heading:quoted}. There are {headings:and}.
  iphone-captions: An iPhone's export may drop a picture's caption, and a link in it too.
  members-unread: "{count:# file|# files} in the archive, such as {first:quoted}, {count:is a picture or holds|are pictures or hold} no result. Save any that is an entry, and add it."
  empty-archive: this zip archive holds no chat, no form and no text with a result. Unpack it to add pictures or PDFs.
  damaged-archive: this zip archive is damaged, or has a password.
  the-chat: the text of a chat or a form
  held: "It holds {count:# entry|# entries}, of which {new} {new:is|are} new."
  gone: "{count:# entry|# entries} of the older export {count:is|are} no longer in it, and {count:was|were} taken out."
  still-removed: "{count:# entry|# entries} that you removed {count:stays|stay} removed."

coach:
  no-coach: "{game} has no coach."
  no-advice: the coach cannot work with this table. {why:join }
  par: Par is {total}, against a target of {target}.
  par-is-no-maximum: Par is the best city that the coach found, knowing the whole order of the deck. You may still beat it.
  hurried: The coach ran out of time, so another run may find something else.
  hints: "The total is now {total}. The best moves:"
  hint: "{move}: {gain:signed}, to {total}. It {why}."
  hints-look-ahead: Each total is the one just after the move. The coach looks further ahead, so a move that gains less now may come first.
  one-better: "The total is {total}. One card could have done better:"
  none-better: The total is {total}, and no one card would have scored more elsewhere.
  elsewhere: "You laid: {was}. Better: {move}. That gains {gain}, for a total of {total}."
  laid-early: "{move}, before the cards that cover part of it"
  covered-blocks: The coach cannot see covered blocks, so it guessed how you built the city.
  now: "{now:and}"
  now-and-later: "{now:join, }, and {later}"
  joins: joins two {network}
  covers: leaves a {network} fewer
  extends: extends a {network}
  grows: grows the {zones:and} {zones:group|groups}
  scores: gains {gain} for {name}
  sets-up: sets up {line} with card {card}
  group: a larger {zone} group
  a-join: a {network} fewer
  costs-little: costs little, and leaves the other cards their best places
  already-laid: "{cards:Card|Cards} {cards:and} {cards:is|are} in the city already."
  one-is-laid: The city cannot be built without one of cards {cards:and}.
  no-room: A city has {cards} cards. With {more} still to lay, this one may have {most}, and it takes more.
  may-be-laid: The face of {cards:card|cards} {cards:and} shows in the city. Other cards could have made it, so the hand was accepted.
  hand-unproven: There was no time to prove that the cards in hand are not in the city.
  no-expansions: It does not know the cards of an expansion.
  no-place: No card in hand can be laid anywhere.
  cannot-play: This game cannot be played here. {why:join }
  would-meet: "It cannot lie there: the ends of a {networks:join and a } would meet."
  no-move-due: No card is to be laid now.
  nothing-to-review: Only a game that was played here from its first card can be reviewed.
  moves-do-not-fit: The moves of this game no longer fit its conditions and its deck. Undo the change.
  long-deal: A deal of {cards} cards needs more time than the limit gives.
  long-deal@terminal: A deal of {cards} cards needs more time. Give a longer --time-limit.

photo:
  no-city: this picture shows no city of cards that citydeck knows, and no result code. If it should, take it again from above, with the cards filling the picture. {known}
  too-small: "the cards are too small in this photo. Take it again from closer, or use the original: it should be 1,280 pixels or more on its long side."
  tiny-picture: "this picture is too small to read. Use the original: it should be 1,280 pixels or more on its long side."
  too-blurred: "this photo is too blurred. Take it again: hold still, and tap the cards to focus on them."
  too-dark: this photo is too dark. Take it again in more light.
  unreadable: too little of the city in this photo can be made out. Take it again from above, with the cards squared up and nothing on them. {known}
  mirrored: this photo is mirrored, as from a selfie camera. Flip it back, or take it with the main camera.
  too-many-cards: the photo shows too many cards. Photograph one city at a time.
  no-photos: citydeck cannot read photos of {game}. Enter the table by hand.
  not-our-cards: these do not look like cards that citydeck knows. If they are, take the photo again from above, in even light. {known}
  photo-of-other-game: the photo shows {game} cards, and another game was asked for.
  photo-of-other-game@terminal: the photo shows {game} cards. Leave out --game.
  unsure-of: "Unsure of {where}: {why}."
  the-cell: "{cell:place}"
  above: the cell above {cell:place}
  left-of: the cell left of {cell:place}
  guessed: "{cause}; {text} is a guess"
  taken-empty: "{cause}, and it was taken to be empty"
  outside-photo: it is outside the photo
  glare: glare hides it
  hidden: it is hidden, or the card there is crooked or unknown
  unclear: it is hard to make out
  two-marks: two cards' marks lie in this one cell
  two-places: card {card} seems to lie in two places
  mark-differs: its mark says {text}, but it looks like {looks} (was the deck printed from other cards?)
  no-whole-card: no whole card fits here, so a block beside it may have been missed
  crooked: a card that was left out may belong here
  between-places: a card here lies between two places
  mended: it looks like {looks}, but the deck can only build this city with {text}, which is a guess
  no-build: it looks like {text}, but then the deck cannot build this city
  runs-off: The city reaches the edge of the photo, and more of it may lie outside the photo.
  poor-photo: "The reading may be wrong: {flaw}"
  card-apart: A card that lies apart from the city was left out.
  cards-apart: "{count} cards lie apart from the city, and were left out. If they belong to it, push them together and take the photo again."
  conditions-given: The photo shows the conditions {numbers:join, }; those that were given were used instead.
  conditions-given@terminal: The photo shows the conditions {numbers:join, }; --conditions was used instead.
  conditions-counted: The photo shows {count:# condition card|# condition cards}, not {needed}. Choose them, or take it again with those cards in view.
  conditions-counted@terminal: The photo shows {count:# condition card|# condition cards}, not {needed}. Choose them (on the page, or with --conditions), or take it again with those cards in view.
  condition-unclear: The number on a condition card is hard to read; {number} is a guess. Choose the conditions, or take the photo again from closer.
  conditions-too-high: This deck has numbers above {highest}, which a photo can take for lower ones; {numbers:and} are a guess. Choose the conditions.
  conditions-in-city: The conditions were read as {numbers:and}, but the city needs the other side of one of those cards. Check them.
  city-against-conditions: The city does not fit the conditions shown, so a block may be hidden or misread.
  two-printings: The condition cards are from two printings of the deck, so the city is checked against any.
  only-buildings: "A photo gives only the buildings: coins, tokens and influence cards count as 0 until you add them."
  only-buildings@terminal: "A photo gives only the buildings: coins, tokens and influence cards count as 0. To add them, run `citydeck enter rome --resume PHOTO`."
  known-cards: "citydeck knows Sprawlopolis cards, the Rome and Urbo cards that it prints, and bought ones that you have taught it. A designer's cards need their card database. Enter Naturopolis by hand."
  known-cards@typed: "citydeck knows Sprawlopolis cards, and the Rome and Urbo cards that it prints. Teach it bought ones with `citydeck learn PHOTO CITY`. A designer's cards need their card database. Type Naturopolis as a city file."
  two-cities: "it holds two results: photos of different cities. Give one at a time."
  nothing-in-pdf: this PDF holds no result code, and no photo of a city.
  sheet-and-city: "it holds two results: a score sheet, and a different city. Give one at a time."
  pdf-too-long: the PDF is longer than the limit of {limit} pages
  pdf-too-many-pictures: the PDF holds more pictures than the limit of {limit}
  pdf-damaged: this PDF is damaged or has a password. Save it again without one.
  too-many-pixels: the picture is larger than the limit of {limit:grouped} pixels. Scale it down.
  too-many-frames: the picture has more pages or frames than the limit of {limit}
  no-memory: there is not enough memory for this picture. Scale it down.
  damaged: this picture is damaged, or not a JPEG, PNG, WebP, HEIC, AVIF or TIFF. Save it again.
  cut-short: "this picture is damaged: its end is missing. Send or save it again."
  label-left-out: out
  ask-edge: The city reaches the edge of the photo. Does it go on there?
  ask-hidden: Something lies against the city here, or a card is crooked or unknown. What lies in these cells?
  doubt-hidden: Something hides {cells:places}, or a card there is crooked or unknown.
  ask-glare: Glare hides this part of the city. What lies in these cells?
  doubt-glare: Glare hides {cells:places}.
  ask-unclear: This part of the city is hard to make out. What lies in these cells?
  doubt-unclear: It is hard to make out {cells:places}.
  ask-between-places: A card here lies between two places. What belongs in these cells?
  doubt-between-places: A card lies between two places, among {cells:places}.
  ask-no-build: The deck cannot build the city as it was read. Are these cells right?
  doubt-no-build: The deck cannot build the city as it was read, so one of {cells:places} may be misread.
  ask-left-out: This card lies crooked or apart, and was left out. Does it belong to the city?
  doubt-left-out: A card beside the city lies crooked or apart, and was left out. It may belong at {cells:places}.
  beside-doubt: it lies beside a part of the city that is unsure
  answer-belongs: Yes, here
  answer-left-out: No, leave it out
  answer-empty: They are all empty
  answer-as-read: They are right as read

learnt:
  unknown: this card is not learnt yet
  ask-unknown: These cards are not learnt yet. What are they?
  doubt-unknown: "Cards that are not learnt yet, or not clear enough, were left out: {cells:places}."
  doubt-unknown@terminal: "Cards that are not learnt yet, or not clear enough, were left out: {cells:places}. Write the whole city as a file, and run `citydeck learn PHOTO CITY`."
  count-points: its points must be counted, and stand at 0 until they are
  count-points@terminal: its points must be counted, and stand at 0 until you write them, as in temple=7
  damaged: these learnt cards are damaged. Put back a copy, or delete them and teach the deck again.
  other-file: this is not a file of learnt cards.
  newer-file: these learnt cards are from a newer citydeck. Update citydeck to use them.
  too-many: that is more than the limit of {limit} learnt pictures. Forget some first.
  no-such-card: no learnt card is called {name:quoted}. {hint}
  what-to-learn: "give a photo and its city file, as in `citydeck learn photo.jpg city.txt`, or a file of learnt cards to add, or --list, or --forget NAME."
  no-picture: this is no picture. Give the photo first, and then its city file.
  other-game: only Rome and Urbo cards can be learnt, and this table is of {game}.
  no-city: this table has no city, so it names no cards in the photo.
  whose-city: Say whose city the photo shows, with --player {names:or}.
  no-grid: no grid of cards like the city's was found. Take the photo again from above, with small gaps between the cards, on a table of another colour. On the page (`citydeck serve`) you can tap the city's corners instead.
  other-grid: the photo seems to show {seen}, but the city has {typed}. The city file must name every card in the photo. If it does, take the photo again with small gaps between the cards.
  shape: "{count:# card|# cards} in {rows:# row|# rows} and {columns:# column|# columns}"
  too-blurred: the cards in this photo are too blurred or too small to learn. Take it again from closer, and hold still.
  two-names: "{cells:places} look the same, but the city calls them {names:and}. Check the city file, or take the photo again from closer."
  which-way-up: the city lies turned in the photo, and could be either way up. Turn the photo so that the city's first row is at its top.
  added: "Learnt {count:# new picture|# new pictures}. Known already: {known}."
  corrected: The card that was learnt as {old} is now {new}.
  no-file: There are no learnt cards at {path}.
  forgot: Forgot {count:# picture|# pictures}.
  listed: "{game}: {name} ({count:# picture|# pictures})"
  kept-in: "{count:# learnt picture|# learnt pictures} in {path}"

language:
  unknown: there is no language {text:quoted}. Give {codes:or}, or a file.
  newer: this language has format {version}, from a newer citydeck. Upgrade to use it.
  a-code: a language code, such as fr or pt-BR
  extra-value: the English has no {value}. Remove it, or correct it.
  wrong-form: "{value} is not a form that this value takes. See the English."
  missing-value: it must show {value}, as the English does.
  bad-plural: "this is not a plural rule. Write it as gettext does, such as: n > 1"

terminal:
  with-totals: "{headline} ({totals:join, })"
  result-code: "Result code: {code}"
  warning: "Warning: {text}"
  build: One way to build it
  verdict: "Verdict: {verdict}"
  is-valid: valid
  is-illegal: illegal
  is-wrong-claim: wrong-claim
  is-undecided: undecided
  is-scored: scored
  is-unreadable: unreadable
  claim-unchecked: "The claim was not checked: `citydeck verify` does that."
  column-source: Source
  column-game: Game
  column-verdict: Verdict
  column-score: Score
  sources: "{count:# source|# sources}: {counts:join, }"
  so-many: "{count} {verdict}"
  reading: Reading
  problems: Problems
  on-trust: "Taken on trust: {things:join; }."
  mark-problem: "{mark} marks a problem"
  mark-unsure: "{mark} marks what is unsure"

command:
  checking: Checking
  interrupted: interrupted. No file was left half written.
  inner-folder: a folder within a folder is not read. Name it to include it.
  empty-folder: this folder holds no files to read
  results-skipped: this is a table of results, and was skipped.
  results-given: this is a table of results, not one game's. Leave it out.
  results-left: nothing could be read, so {path} was left as it was.
  not-results: "--csv {path}: this file is not a table of results, and may be somebody's entry. --csv takes the name to write, as in `--csv results.csv league`. Give another name, or delete the file."
  one-source: "{flag} writes one file, so it takes one source, not {count}."
  wrong-ending: "{flag} {path}: end the name in {endings:or}."
  overwrites-source: "{flag} {path} would overwrite a source. Give another name."
  overwrites-used: "{flag} {path} would overwrite a file that this command uses. Give another name."
  same-output: "{other} and {flag} would both write {path}. Give each a name of its own."
  overlay-needs-photo: "--overlay needs a photo of a city as its source."
  bad-offset: "--back-offset {text:quoted}: give X,Y in mm, each within ±{most}, such as 1.5,-2."
  bad-url: "--url {text:quoted}: give the page's address, such as http://localhost:8000/"
  font-advice: "{note} To print them, give a font that has them with --font FILE.ttf."
  wrote: Wrote {what}
  kept: the earlier {count:file is|files are} kept, in {path}
  no-output: cannot write the output
  cannot-write: cannot write {path} ({why}). {advice} Any earlier file there is unchanged.
  a-folder: it is a folder
  read-only: it is read-only
  advice-full: "The disk is full: free some space."
  advice-locked: If it is open in a viewer, close it; otherwise choose another place.
  advice-folder: Give a file's name, not a folder's.
  advice-file: A file is in the way of its folder.
  advice-other: Choose another place.
  two-seeds: "--today is a seed too. Give it or --seed, not both."
  deal-code: "Deal code: {code}"
  before: Before
  after: After
  after-first: After the first of these
  unofficial: "{credit} citydeck is unofficial, and these are its own words."
  select-needs-game: "--select needs a game, as in `citydeck print sprawlopolis --select 7`."
  select-no-sheets: "--select chooses cards and tokens, not sheets or the booklet. Leave it out."
  out-is-folder: "--out {path}: give a folder. The kit is written into it as GAME.pdf."
  not-millimetres: "{flag} takes a number of millimetres."
  needs-format: "{flag} needs --format {format}."
  cut-lines-need-pdf: "--cut-lines match the pages of a PDF, so they need --format pdf."
  service-no-tokens: "--service is for cards, not tokens."
  service-sets-size: "--service sets the size, the bleed and the dpi. Leave out --size, --bleed and --dpi."
  no-cards: no game here has cards to print. Name one, to print its rules and score sheets.
  no-tokens: "--only tokens: there are none to print."
  no-deck: "{game} prints only its rules and score sheets, as a PDF. {why}"
  unmarked: A photo cannot read {count:# card|# cards} without a mark, such as {card}.
  untranslated: "{count:# phrase|# phrases} had no translation. `citydeck cards check --language {language}` lists them."
  long-url: So long a --url makes the cards' codes very fine. Scan one before you print them all.
  wrote-kit: "Wrote {path}: {contents:and}, on {sheets:# sheet|# sheets} of {paper}."
  pieces-cards: "{count:# card|# cards}"
  pieces-rules: "{count:# player aid|# player aids}"
  pieces-tokens: "{count:# token|# tokens}"
  pieces-strips: "{count:# action strip|# action strips}"
  pages-rules: the rules
  pages-sheets: score sheets
  pages-box: a box
  several-boxes: One box for everything would not fit on {paper}, so there are {count}.
  narrow-margin: "{count} cards to a sheet need a printer that reaches to {margin} mm from the edge."
  wrote-cut-lines: Wrote cut lines for {count:# page|# pages}, as {stem}-cut-PAGE.svg and .dxf.
  wrote-pictures: Wrote {count:# picture|# pictures} at {dpi} dpi into {path}.
  wrote-with-bleed: Wrote {count:# picture|# pictures} at {dpi} dpi, with {bleed} mm of bleed into {path}.
  service-size: "Each is {size} pixels. That size is second-hand: check it against the service's own template."
  service-only-cards: Only cards are among them. Print the other pieces with --only tokens.
  custom-deck: "Custom deck {deck}: width {columns}, height {rows}, number {count}, unique backs."
  saved-object: Copy {path} into the simulator's 'Saves/Saved Objects' folder, and leave the pictures in place.
  wrote-sheets: "Wrote {path}: {count:# score sheet|# score sheets}."
  wrote-pads: "Wrote {path}: {count:# score pad|# score pads}."
  wrote-calibration: "Wrote {path}: one two-sided sheet. Its back tells you how to read it."
  paper: "{paper} paper"
  local-paper: "{paper} paper (from your locale; --paper changes it)"
  print-one-sided: Print one-sided, on {paper}.
  printer-settings: "Printer settings: {paper}; actual size (100%), not 'fit to page'; {sides}."
  try-calibrate: If the backs come out shifted, run `citydeck calibrate`.
  cards-ending: "{path}: cards cannot be written as .{ending}. Give a name that ends in .yaml or .xlsx."
  cards-exist: "{path} exists, and may hold your edits. Give another name, or --force."
  wrote-cards: Wrote {path}. Edit it, see it with `citydeck cards preview {path}`, and use it with --cards {path}.
  bad-workbook: these cards would not read back from a workbook
  no-cards-file: "{path}: there is no such file. Start one with `citydeck cards export {path}`."
  built-in: The built-in database
  picture-note: "{database}: {place}: {note}"
  language-lacks: "# {language} lacks these, so they print as they stand. Translate them, and add them:"
  no-faults: "{database} has no faults. It holds {games:and}."
  cards-at: The cards are at {url}
  cards-redrawn: They are redrawn whenever {path} is saved. Ctrl-C stops it.
  log-place: The log is kept in {path}
  log-added: Added {play}
  log-corrected: Corrected {play}
  log-known: "Already in the log: {play}"
  log-unfinished: "Not added: {play}"
  log-ending: "{path}: the log is exported as JSON or CSV. End the name in .json or .csv."
  replace-one: "--replace corrects one play. Give it one source, and leave out --again."
  removed: Removed {play}
  removed-damaged: Removed {id}, which was damaged.
  add-again: "To add it again: {command}"
  play-damaged: "the play {id} is damaged: {why}."
  play-left-out: "the play {id} is damaged, and is left out: {why}. Import an export that has it, or run `citydeck log remove {id}`."
  play-cut-short: "play {id} is damaged or cut short, and was left out: {why}."
  exported: "{path}: {count:# game|# games}"
  imported: Added {added:# game|# games}; {corrected} corrected; {known} already in the log.
  page-at: The table page is at {url}
  page-private: Only this computer can open it. Add --lan to open it to phones in the room.
  page-open: It is open to every device on your network, with no password.
  page-on-phone: On a phone, scan this code or open {url}
  no-network: No network was found. Once there is one, use this computer's address with port {port}.
  how-to-stop: Ctrl-C stops it.
  cannot-listen: "cannot listen on port {port}: {why}. Choose another with --port."
  port-in-use: it is in use
  site-size: "{path}: {count} files, {size} MB."
  site-advice: Put the folder on any HTTPS host, and open it once on the phone.
  no-npm: the site needs {libraries:and} from npm, and npm is not on the PATH. Install Node.js.
  cannot-fetch: cannot fetch {libraries:and} with {client}. Check the connection.
  not-as-pinned: "{library} from {client} is not the file that was pinned. Try again."
  worker-died: a process that was doing part of the work was stopped, perhaps for lack of memory. Try again.
  restore-alone: --restore goes with one code and no other choices. Copy the command that `log remove` printed.
  export-too-large: "No log can import this export: {why}"
  pieces-standees: "{count:# standee|# standees}"
  pages-booklet: a rules booklet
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
  selected: "Selected {pieces:and}."
  selected-piece: "{name} ({count:# copy|# copies})"
  selected-some: "{name} ({count} of its {total} copies)"
  selected-left-out: "Left out {names:and}, since {flag} prints no such pieces."
  own-credit: "{credit} {notice}"

help:
  citydeck: Print, score and check Sprawlopolis, Urbo and The Great City of Rome. Unofficial.
  --help: Show this help.
  --version: Show the version.
  --game-name: "GAME | {games:or}."
  --sources: SOURCE... | A city file, - for standard input, a result code, a PDF, a picture or a folder.
  --cards: FILE | Another card database.
  --json: As JSON, one object to a line.
  --game: GAME | Override the file's game.
  --conditions: LIST | Sprawlopolis conditions, such as 2,3,17.
  --difficulty: LEVEL | easy, normal or hard.
  --claim: CLAIM | A total, NAME=TOTAL, or the winner's name. May repeat.
  --deal: SOURCE | Hold each source to this deal. May repeat.
  --time-limit: SECONDS | How long the check of each table may take.
  --seed: TEXT | The same seed always gives the same cards.
  --sheet: FILE.pdf | Write the filled score sheet.
  --csv: FILE | Write the results for a spreadsheet.
  --save-city: FILE | Write the table as a city file.
  --overlay: FILE | Draw what was read onto the photo.
  --out: DIR | The folder to write into.
  --copies: N | How many of each.
  --paper: "Default: by your locale."
  --layout: How backs get behind fronts.
  --back-offset: "X,Y | Move the backs right and down, in mm: see calibrate."
  --font: FILE.ttf | A font to use before the built-in one.
  --language: "NAME | en, de (translated by a model), or a language file. Default: by your locale."
  --url: BASE | Make the QR codes links to the table page at BASE.
  --port: N | 0 picks a free one.
  --log: "FILE | Default: in your data folder."
  score: Score a table from a photo, a city file or a result code.
  verify: Score a table, and check it and its claim against the rules.
  --learnt: "PATH | The file of learnt cards. Default: in your data folder."
  learn: Teach a bought Rome or Urbo deck, so that photos of it can be read.
  learn--photo: PHOTO | A photo of a city. Alone, a file of learnt cards to add.
  learn--city: CITY | The same city as a file, with its first row at the photo's top.
  learn--player: NAME | Whose city the photo shows, if the file has several.
  learn--list: List the learnt cards.
  learn--forget: NAME | Forget a card, or all of a game. May repeat.
  deal: "Make a deal: the same game for everyone."
  deal--today: "Today's deal: the seed is the date."
  deal--unwon: Conditions with which your log has no win yet.
  deal--game: "GAME | Default: the first with deals."
  deal--holes: RULING | edge or inside.
  deal--parks: RULING | block or group.
  deal--deck: PAIRING | retail, or citydeck for the house pairing.
  deal--sheet: FILE.pdf | Write the deal's sheet.
  standings: Rank a challenge or a season, from files, a chat or a form.
  standings--best: N | The season counts each player's best N.
  standings--true-totals: Rank a wrong claim at its true total.
  standings--markdown: FILE.md | Write them as Markdown.
  standings--sheet: FILE.pdf | Write them with the best cities drawn.
  coach: Get hints, par for a deal, or one better move in a finished city.
  coach--source: SOURCE | A deal, a table with a hand, or a finished city.
  coach--time-limit: SECONDS | More time may find more.
  playtest: Let programs play a deck, to find unfair cards.
  playtest--games: "N | Default: about a minute's worth."
  playtest--players: "N | Default: 4, or 1 where all play as a team."
  playtest--sheet: FILE.pdf | Write the report as one page of charts.
  print: Write a game's print-and-play kit.
  print--game-name: "GAME | {games:or}. Default: all that have cards."
  print--format: tts is for Tabletop Simulator.
  print--service: "With png: sized for a card printing service."
  print--dpi: "N | Default: 300 for png, 150 for tts."
  print--only: One part of the kit. rules gives them on large pages.
  print--select: LIST | Only these cards, such as 1,5,7-9.
  print--size: The cards' size.
  print--bleed: "MM | Art past each cut. Default: it fills the gutters, and a PNG has none."
  print--gutter: MM | Between cards; 0 shares cuts.
  print--cut-lines: Also write SVG and DXF for a cutter.
  print--thickness: MM | Of one card, for the box.
  print--sleeved: Make the box for cards in sleeves.
  print--ink: low gives pale fills and keeps the outlines.
  print--marks: "Camera marks. Default: only where a photo needs them."
  print--codes: A QR code on each card, by which the app finds its rules.
  print--deck: citydeck reprints Sprawlopolis with the house pairing.
  sheet: Write blank score sheets.
  sheet--out: "FILE | Default: output/GAME-sheet.pdf."
  sheet--pad: Several games to a page, with no room for the city.
  rules: Explain a game, or one of its cards.
  rules--game-name: GAME | A game, or the text of a card's QR code.
  rules--topic: TOPIC | One condition, land use or building.
  calibrate: Write a page that measures how far your printer shifts backs.
  calibrate--out: FILE | The PDF to write.
  serve: Tap in a table, here or on a phone.
  serve--lan: Open the page to other devices on your network.
  site: Write the page as an app to host. It then works offline.
  cards: Make, export, check and preview card databases.
  cards--file: "FILE | The database. Default: the built-in one."
  cards-export: Write the card database, to edit as text or in a spreadsheet.
  cards-export--file: "FILE | A .yaml or .xlsx file. Default: YAML, to standard output."
  cards-export--out: FILE | The same as FILE.
  cards-export--force: Replace the file if it exists.
  cards-check: List every fault of a card database, with its line or cell, and what a language lacks.
  cards-preview: Show the cards in a browser, and redraw them whenever the file is saved.
  cards-preview--browser: Whether to open the page in a browser.
  log: Keep your plays. With no action, show your bests, win rates and combinations.
  log--id: ID | As `log list` shows it.
  log-add: Check games, and add them.
  log-add--date: DATE | When it was played.
  log-add--again: Add it even if the log has the same table.
  log-add--replace: ID | The play that it corrects.
  log-add--finished: Add it even if the game is not over.
  log-list: List the plays, the oldest first.
  log-remove: Remove plays.
  log-remove--ids: ID... | As `log list` shows them.
  log-link: Print the link that sends a play to the BG Stats app.
  log-export: Write the whole log as one file.
  log-export--out: FILE | A .json file for a log elsewhere, or a .csv file for a spreadsheet.
  log-import: Add the plays of an exported log that are not here yet, and take over its corrections.
  log-import--source: FILE | What `log export` wrote.
  log-add--restore: DETAILS | Put a play back as it was. `log remove` prints the whole command.
  standings--name-column: HEAD | The form's column that names the players.
  standings--score-column: HEAD | The form's column that is checked as the claim.
  score--deck: DECK | The cards that were played with, retail or citydeck. With any, a Sprawlopolis city may use the other side of its condition cards.
  verify--deck: DECK | The cards that were played with, retail or citydeck. With any, a Sprawlopolis city may use the other side of its condition cards.
  enter: Type in a table step by step, then score and check it.
  enter--template: Print a whole city file to edit, and ask nothing.
  enter--resume: FILE | Go on with an unfinished table, or correct a saved one.
  enter--time-limit: SECONDS | For the search.
  --cells: Also show the cells behind each line, every city and, for verify, one way to build it.
  cards-new: Make a whole new game like Sprawlopolis, and balance it by letting programs play. It takes about a minute.
  cards-new--name: NAME | The game's title.
  cards-new--zones: A,B,… | The names of three to eight zones, each one word.
  cards-new--out: "FILE | A .yaml or .xlsx file. Default: the game's name, with .yaml."
  cards-new--seed: TEXT | Another seed gives another game.
  cards-new--games: N | How many games set the targets. Fewer are quicker, and balance it less well.
  cards-new--force: Replace the file if it exists.

answers:
  about-the-app: Scores and checks Sprawlopolis, Urbo and The Great City of Rome. Unofficial.
  too-many-bytes: This table is past the limit of {most} kB.
  corners-in-line: Three of these corners lie in one line. Tap the city's outer corners again.
  counted-card: Retail temple
  not-a-picture: This browser cannot open that file. If it is a picture, choose a JPEG or a PNG.
  our-fault: citydeck failed at this. Your entry is kept.
  no-memory: There is not enough memory for this. Try a smaller picture.
  too-many-players: There are more players than the limit of {most}.
  too-many-cells: This table is past the page's limit of {cells} cells, and {side} rows or columns.
  left-out: left out
  busy: The server is busy with other photos and proofs. Try again in a moment.
  failed: This failed. The computer that serves the page may say why.
  too-slow: This took longer than the limit of {seconds} seconds, and was stopped.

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
  some-text: some text (in quotes, if it starts with '{' or '#')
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
  not-yaml: this is not YAML ({why}). Check the indentation, and put text with ':', '#' or '{' in quotes.
  control-character: a control character is not allowed in YAML. Remove it.
  second-document: a second YAML document starts here. Keep one.
  tag: "the tag '{tag}' is not allowed: a database holds only data. Remove it."
  too-deep: nested deeper than the limit of {most} levels
  no-anchor: the alias '*{anchor}' has no finished anchor above it
  too-many-aliases: more aliases than the limit of {most:grouped}
  too-many-values: more than the limit of {most:grouped} values, aliases unfolded
  key-not-text: a key must be plain text. Put text that starts with '{' or '[' in quotes.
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
  stale-text: the card has a new rule, so it needs new text. Add it.
  unknown-points: "{value} is not among the card's points. Add it there, or remove it here."
  unshown-points: it must show {value}, so that the card prints what the scorer uses. Only a value of 0, or one equal to a value that is shown, may be left out.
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
  face-needed: a face is filled in only for the numbers up to {most}. Give this card a face, or a lower number.
  within-needs-beside: "'within' needs 'beside', to say which blocks must be near."
  unbroken-needs-best: "this needs 'best: row', 'best: column' or 'best: line', with no 'lines'. To count runs, write 'runs'."
  rank-alone: "'{rank}' chooses among all the zones, so it must stand alone."
  whole-runs: "'runs' counts whole runs, so 'best', 'groups', 'lines' and 'roads' cannot stand beside it."
  other-emissaries: "Rome's rules cannot be written for these cards. They need 'emissaries: 1' in 'standard', and 'emissaries: 2' in 'two-player'."
  unread-column: "{place}: the column {heading:quoted} is no field, so it was not read. Start its name with '#' to mark it as notes."
  text-needed: "missing. Only a 'count' is put into words for you, and this card has the named rule '{rule}'. Say how it scores, with {values:and} for its points."

size:
  the-file: the file
  too-large: "{what} is larger than the limit of {most} MB"

guide:
  no-such-condition: there is no such condition. {hint}
  condition-numbers: Give a name, or a number from {least} to {most}.
  condition: "{label}. {text}"
  other-target: It adds {target} to the target.
  example: "Example: {working}"
  cards: "{cards:and}"
  house-printing: cards with an H on their road sign, or the words 'House pairing'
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
  urbo-photo: It reads a city of the cards that citydeck prints, and learns bought ones.
  hand-photo: Tap the cards left, or photograph them side by side.
  card: "{name} {intensity}"
  card-with-amount: "{name} {intensity}, ${dollars}"
  hand: "{count:# card|# cards}"
  tied-hand: "{count:# card|# cards}\n{dollars:dollars}"
  counted-temple: "{name}, {points:# point|# points}"
  retail-production: Retail production building
  producer: producer
  rome-photo: It reads one player's city of the cards that citydeck prints, and learns bought ones.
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
  scores: Scores in
  scores-meaning: how often it gave points, or took some for a thing in the city, of the games with this condition.
  scores-below: hardly ever scores
  scores-never: never scores
  suggested-target: Suggested target
  suggested-target-meaning: what it should add to the target, for the program to win about five games in eight. Write it as the card's 'target'.

paper:
  # Score sheets, deals and standings.
  pdf-title: "{game}: {sheet}"
  result: Result
  verdict: "Verdict: {verdict}. {undecided}"
  setting-edition: "edition: {value}"
  setting-expansion-yes: "expansion: yes"
  setting-expansion-no: "expansion: no"
  setting-date: "date: {value}"
  setting-conditions: "conditions: {value}"
  setting-deck: "deck: {value}"
  setting-deck-retail: "deck: retail"
  setting-order: "order: {value}"
  setting-hand: "hand: {value}"
  setting-next: "next: {value}"
  setting-extra: "extra {what}: {value}"
  setting-hints: "hints used: {value}"
  setting-laid: "laid by coach: {value}"
  setting-players: "players: {value}"
  setting-last: "last: {value}"
  claimed: "Claimed: {claims:join; }."
  claimed-unchecked: "Claimed, and not checked: {claims:join; }."
  claimed-win: the win for {value}
  claimed-points: "{label} {value}"
  claimed-own-points: "{player}'s {label} {value}"
  claimed-total: total
  result-code: Result code, to check again with citydeck. It holds the whole table, but is no signature.
  score: Score
  line: Line
  why: Why
  problems: Problems
  warnings: Warnings
  build: One way to build it
  stand-ins-in-result: The sheet's font lacks some characters, and shows '?' for each. The result code holds the true text.
  deal: Deal
  handing-in: "When the last card is laid, hand in the city with your name: as a photo, a city file, a result code or a filled score sheet. It counts if it can be built from these cards, in this order."
  deal-code: "The QR code carries the whole deal, and so does this code:"
  card: Card
  scores: Scores
  standings: Standings
  best-game: "{title}, {rank}. {player}: best game"
  best-city: "{title}, {rank}. {player}: {total} points"
  stand-ins: The font lacks some characters, and shows '?' for each.
  stand-ins-in-names: The font lacks some characters, and shows '?' for each. They are in {names:and}.
  # Pieces, and what keeps them from printing.
  numbered-card: card {number} ({name})
  influence-card: influence card {value}
  strip: action strip {number}
  token: the token '{id}'
  aid: the player aid
  second-aid: the second player aid
  text-too-long: the text {text:quoted} does not fit, even at {size} pt. Shorten it.
  code-too-large: this table is too large for a sheet's QR code. Shorten its notes.
  too-much-bleed: a piece with {bleed} mm of bleed does not fit on {paper}. Use less bleed.
  no-such-card: "--select {word:quoted}: there is no such card. Give numbers from {first} to {last}, ranges such as 3-5, or names such as '{example}'."
  no-such-piece: "--select {word:quoted}: there is no such card. Give names such as '{example}'."
  none-selected: --select names no card. Give numbers such as 1,5,7-9.
  no-such-printing: "--deck {wanted}: these {game} cards print only as {printings:or}."
  too-many-pieces: that is more pieces than the limit of {limit:grouped}. Print fewer copies.
  too-many-pixels: a sheet at {dpi} dpi is past the limit of {limit:grouped} pixels. Lower --dpi.
  the-font: the font {file}
  font-unread: cannot read the font {file} ({why})
  font-unusable: "cannot use the font {file}: give a TrueType (.ttf) file that may be embedded"
  font-lacks: the font has no '{character}' ({described}). Give one that has, with --font FILE.ttf.
  # A designer's pictures.
  bad-art: "the picture {file} ({place}): {cause}"
  art-missing: there is no such file. Its path starts from the card database's folder.
  art-too-large: it is larger than the limit of {megabytes} MB
  art-unread: it cannot be read ({why}).
  art-no-memory: it is too large for the memory that there is. Scale it down.
  art-damaged: it is damaged. Save it again as a PNG or a JPEG.
  art-huge: "it is huge: past the limit of {limit:grouped} pixels. Scale it down."
  art-other-kind: it is not a PNG or a JPEG, or it is damaged.
  art-incomplete: The picture {file} is not drawn in full. {losses:join }
  art-more-losses: And {count} more.
  art-blank: Nothing in it shows.
  art-cut: The picture {file} is not of its place's shape, so {percent}% of it is cut off.
  art-scaled: The picture {file} is huge ({width:grouped} × {height:grouped} pixels), and was scaled down.
  art-soft: The picture {file} has a low resolution ({dpi} dpi), and will look soft. {width:grouped} × {height:grouped} pixels would give 300.
  svg-past-limits: it cannot be drawn within the limits of {seconds} seconds and {megabytes} MB. A large filter or pattern is the usual cause. Export it as a PNG.
  svg-loads: it would load {target:quoted}. Embed that in it as a PNG or a JPEG.
  svg-entities: it declares XML entities, which are not read. Save it as plain SVG.
  svg-unread: it is not an SVG drawing that can be read ({why}).
  svg-not-drawn: Its <{tag}> is not drawn.
  svg-words-not-drawn: Its <{tag}> is not drawn, nor its words {words:quoted}. Convert them to plain text or to paths.
  svg-lacks: Its <{tag}> uses {target:quoted}, which it does not hold.
  wording-too-long: "the wording made from its 'count' does not fit, even at {size} pt. Give the card a shorter 'text' of your own, with {values:and} for its points."

reading:
  row-of-nobody: this row belongs to no player. Put a 'player:' line above it.
  key-of-nobody: this key belongs to a player. Move it below a 'player:' line.
  no-such-key: there is no such key. {hint}
  long-value: its value is longer than the limit of {limit:grouped} characters.
  key-twice: "'{key}' is already {value:quoted} on line {line}. Keep one."
  many-players: "line {line}: more players than the limit of {limit}"
  no-name: the name is missing. Write it after the colon.
  long-name: a name is limited to {limit} characters. Shorten it.
  name-twice: line {line} has a player of this name already. Add an initial to one.
  no-such-choice: "'{key}' cannot be this. {hint}"
  no-number: "'{key}' takes a whole number. Write it in digits, such as 7."
  long-number: a number is limited to {limit} digits.
  negative: "'{key}' cannot be negative. Write 0 or more."
  add-players: Add a 'player:' line for each.
  no-such-winner: there is no player {text:quoted}. {hint}
  many-bad-words: the grid is past the limit of {limit:grouped} words that are not cells.
  large-grid: "line {line}: the grid is larger than the limit of {side} × {side} cells"
  no-colon: "a key needs a colon. Write '{key}: …'."
  second-table: a second table seems to start here. Give each a file of its own.
  turned-into-date: a spreadsheet has turned this into a date. Format the cell as text, and type it again.
  senders-claim: this may be the sender's claim, or {player}'s. Put it below its 'player:' line.
  much-talk: "line {line}: past the limit of {limit} lines that are neither keys nor rows. Is this a city file?"
  unaligned: the gap before this cell may stand for empty cells, and the columns do not show how many. Write a dot in each empty cell, with one separator between cells.
  stray-row: this is neither a key nor part of the grid that starts on line {line}. Keep a grid's rows together, and start a remark with '#'. {hint}
  start-players: "Start each player with 'player: NAME'."
  wrapped-list: "'{key}' is empty. If it is part of '{key}', join the lines. If it is the city, add a blank line above."
  slash: a slash does not end a row here. Put each row on a line of its own.
  is-json: "this is JSON, not a city file. A city file has 'key: value' lines and a grid."
  is-markup: "this is HTML or XML, not a city file. A city file has 'key: value' lines and a grid."
  not-text: this is {kind}, not text. Save it as plain text.
  kind-rtf: a rich-text (RTF) file
  kind-office: an old Office file (.xls or .doc), or one with a password
  kind-zip: a zip archive or an office document
  kind-gzip: a compressed (gzip) file
  kind-pdf: a PDF
  kind-picture: a picture
  no-such-line: this score has no such line. {hint}
  second-claim: this is a second claim for '{line}'. Keep one.
  no-cell: this is not a cell. Give its row and column, such as r4c4.
  damaged-code: "this result code is damaged: a character is wrong or missing. Check it, or scan the QR code."
  long-code: the result code is longer than the limit of {limit:grouped} characters
  no-code: "this is not a result code: one starts with 'CD1-'."
  newer-code: this result code is from a newer version of citydeck. Upgrade to read it.
  the-unpacked-code: the unpacked result code
  unreadable-play: it cannot be read
  improper-play: it has no proper '{key}'
  the-exported-log: the exported log
  no-log: this is no exported log. Only an export in JSON can be imported.
  newer-log: this log is from a newer version of citydeck. Upgrade to read it.
  damaged-log: "this log is damaged: it has no list of games."
  many-plays: this log has more plays than the limit of {limit:grouped}
  newer-file: "line {line}: this file is for a newer citydeck. Upgrade to read it."
  no-such-edition: this citydeck has no such edition of {game}. Upgrade, or remove the line.
  edition-of-other-cards: this names a built-in deck, but another card database is in use. Remove the line.
  empty: "it is empty. A city file starts with a line such as 'game: GAME'."
  the-text: the text
  binary-file: this is a binary file, or not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.
  different-codes: it holds {count} different result codes. Give one at a time.
  many-lines: the text is longer than the limit of {limit:grouped} lines
  long-line: "line {line}: longer than the limit of {limit:grouped} characters"
  many-codes: it holds more result codes than the limit of {limit}. Give one at a time.
  many-claims: there are more claims and keys beside the code than the limit of {limit}
  mail-lines: this mail has more than the limit of {limit:grouped} lines
  mail-parts: this mail has more than the limit of {limit:grouped} parts
  mail-headers: this mail has more than the limit of {limit:grouped} characters of headers
  attachments: "this mail has attachments, which may be results too: {names:and}. Save each, and give it by itself."
  damaged-mail: this mail is damaged. Copy its text into a file.
  large-sheet: the sheet is past the limit of {rows} rows by {columns} columns
  the-unpacked-workbook: the unpacked workbook
  no-workbook: this is a zip archive or an office document, but no .xlsx or .ods workbook.
  damaged-workbook: this workbook is damaged. Save it again as .xlsx.
  the-workbook-text: the workbook's text
  many-merged-cells: merged cells cover more than the limit of {limit:grouped} cells
  unreadable-file: cannot be read ({cause}). Check the file's name and folder.
  the-file: the file
  white-and-black: white and black squares could each be industrial. Write a dot for each empty cell.
  one-side: a {network} joins two different sides. Give both, as in '{block}'.
  no-block: this is not a block. {hints:join }
  write-a-block: Write a zone ({letters:join, }) and two sides (n, e, s, w), or a dot. {signs:join }
  sign-for: "{sign} is for a {thing}."
  next-in-hand: this card is in the hand too. Correct one of them.
  no-retail-pairing: this card database has no retail pairing. Copy 'retail-pairing' from the built-in one.
  card-twice: card {number} is listed twice. Remove one, or correct it.
  condition-twice: condition {number} is listed twice. Remove one, or correct it.
  no-such-back: there is no such card. Give the number on its back, from {first} to {last}.
  not-all-cards: "'{key}' lists all {wanted} city cards, and this has {count}."
  too-many-cards: "'{key}' lists at most {wanted:# card|# cards}, and this has {count}."
  not-chosen: not chosen
  no-card: this is not a card. Write a land use and an intensity, such as 'R3' or 'R3$250'.
  no-such-colour: there is no such land use. {hint} Or spell out its colour, as in 'blue3'.
  last-is-empty: no card lies there. Give the row and column of the last card played, such as '4, 5'.
  last-is-no-place: this is not a place. Give the row and column of the last card played, such as '4, 5'.
  points-of-no-temple: only a temple takes points of its own. Write '{building}'.
  temple-points: a temple's points are a whole number, 0 or more. Write '{temple}=7'.
  bare-temple: a temple needs its points or its name. Write 'temple=7', or a house temple such as 'vesta'.
  retail-temple: citydeck does not know a retail temple's condition. Count its points, and write '{temple}=7'.
  no-such-building: there is no such building. {hint} {more}
  write-retail: Write a retail temple as 'temple=7', a retail producer as 'production'.
  two-players: Two players follow a house schedule; if yours differed, give 'influence cards' and no rounds.
  round-needed: "round {round} had an influence card in play, so it needs a line. Add 'round {round}: …'. {hint}"
  round-number: "a round needs its number, from 1. Write 'round 3: Ada 2, Ben 0'."
  round-twice: this round has a line already. Keep one.
  late-round: the game has {rounds} rounds. Correct the number. {hint}
  name-and-number: expected a name and a number. Write 'Ada 2, Ben 0'.
  no-such-player: there is no such player. {hint}
  many-in-round: more players than the limit of {limit}.
  twice-in-round: this player is in the round twice. Keep one.
  many-entries: it holds more entries than the limit of {limit:grouped}
  row-without-result: this row holds no result code, and no city typed on lines of its own.
  log-full: a log holds at most {plays:grouped} plays and {most} MB. Export it, and go on in a new one.
  no-removed-play: these are not the details of this code's play. Copy the whole command again.
  unstorable-play: "this play cannot be kept: {why}"
  unread-row: "this looks like a row of the city, but its cells are not known. If it is a remark, put '#' before it."
  left-without-city: "this was not understood, and {player} is left with no city. Correct it if it is their city. If it is a remark, put '#' before it."
  error-cell: "this cell shows the error {text}. Correct it."
  unworked-formula: this formula has no value. Open the workbook in a spreadsheet and save it, or type the value.
  unknown-look: "the spreadsheet holds {text} here, and citydeck cannot tell how it is shown. Format the cell as text, and type it again."

verdict:
  what-was-checked: What was checked
  built-retail: It can be built with a bought deck, or a print like it (the retail pairing).
  built-citydeck: It can be built with our cards marked H (the house pairing).
  built-any: It can be built, if the condition cards may be used too.
  neither-pairing: It needs the other side of a condition card. Are the conditions right?
  neither-pairing@typed: "It needs the other side of a condition card. Are the conditions right? If your cards have other backs than a bought deck or our kit, write 'deck: any'."
  needs-a-condition: It needs the other side of a condition card. Are the conditions right?
  needs-a-condition@typed: "It needs the other side of a condition card. Are the conditions right? If your cards have other backs, write 'deck: any'."
  unknown-retail-pairing: The house pairing cannot build this city, and this card database has no retail pairing to try. Copy 'retail-pairing' from the built-in one.
  claim-none: There is no claim to check.
  claim-matched: The claim is right.
  claim-unchecked: A claim could not be settled.
  trust-pairing: "Taken on trust: that no condition card is also in the city."
  trust-extra: "Taken on trust: the points for {name} ({points}), and the blocks of its cards."
  trust-no-city: "Taken on trust: the city, which was not given."
  trust-hands: "Taken on trust: which cards were left in whose hand."
  trust-counted-hands: "Taken on trust: how many cards were left to {players:and}."
  trust-retail-cards: "Taken on trust: that the retail deck has these cards and amounts."
  trust-coins: "Taken on trust: the coins ({counts:join, })."
  trust-point-tokens: "Taken on trust: the point tokens ({counts:join, })."
  trust-influence-tokens: "Taken on trust: the influence tokens ({counts:join, })."
  trust-influence-cards: "Taken on trust: who took the influence cards ({counts:join, })."
  trust-rounds: "Taken on trust: the influence tokens that were held in each round."
  trust-own-points: "Taken on trust: the points that players counted for temples or aqueducts ({counts:join, })."
  trust-buildings: "Taken on trust: that each building was on offer, and was paid for."
  missing-dots: "This city cannot be built as typed. With {rows:and}, the cards would fit, and the total would be {total}. Check it against the table."
  dots-before: "{count:# dot|# dots} before row {row}"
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

tally:
  heading: "{title} has {count} faces."
  zones: "Blocks: {zones:join, }"
  zone: "{count} {zone}"
  network: "Sections of {network}: {straight} straight, {bent} bent"
  mark: "Marks: {count} {mark}"
  alike: Cards {cards:and} have the same face.
  no-example: No small city was found in which {card} scores, so it is printed with no example. Give it one, or check its rule.
  never-counts: "In {card}, the count '{count}' can never find anything: no face has the blocks that it needs."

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

columns:
  notes: Your own notes. A column whose name starts with '#' is never read.
  heading-settings-key: The name of a setting. A dot reaches inside it, as in rome.colours.temple. Add a row for a new one.
  heading-settings-value: "A word, a number, or a list such as [4, 12, 24]. 'sheet: NAME' takes a list of cards from that sheet."
  heading-cards-number: The card's number. No two cards share one.
  heading-cards-target: What the condition adds to the target. Leave it empty to use the card's number. A playtest suggests one.
  heading-cards-face: "The four blocks, row by row, such as Rew Cew / P Ins: each zone's letter, then the sides that its road reaches. Leave it empty to have one filled in."
  heading-cards-name: The condition's name, as it is printed.
  heading-cards-rule: Choose 'blocks' and fill in 'count', or choose a named rule.
  heading-cards-count: "For the rule 'blocks': a name for each thing that is counted, and its tests. In the column 'count', write both in curly brackets. docs/rulesets.md lists the tests."
  heading-cards-zones: The zone that a named rule looks at, or several in square brackets.
  heading-cards-network: The network that a named rule looks at. Leave it empty for the first.
  heading-cards-mark: The mark that a named rule looks at. Leave it empty for the first.
  heading-cards-points: The points for each name in 'count', or for each that the named rule takes. A loss is negative.
  heading-cards-text: The rule in your own words, with the name of each of its points in curly brackets. Leave it empty to have a count worded for you.
  heading-cards-ruling: Small print below the rule, for a case that players may ask about.
  heading-cards-example: A small city that shows the rule, with / between its rows. Leave it empty to have one found. Its points are always worked out.
  heading-cards-art: A PNG, JPEG or SVG file beside this workbook, for the card's face. Columns such as art.back and art.top-left take others.
  heading-uses-letter: One capital letter, which stands for this land use in a city file.
  heading-uses-name: The land use's name, in one word.
  heading-uses-word: Its colour in one word, which a city file may use for it.
  heading-uses-colour: "Its colour, such as #66b86a."
  heading-uses-dollars: What each intensity is worth, in a list such as [100, 200, 300].
  heading-uses-art: Choose a scene, or name a PNG, JPEG or SVG file beside this workbook.
  heading-uses-icon: Choose an icon, or name a PNG, JPEG or SVG file beside this workbook.
  heading-buildings-id: What a city file calls the building, in letters, digits and dashes.
  heading-buildings-mark: Its camera mark, 0 to 79. Never change one that is printed. Leave it empty for none.
  heading-buildings-name: The building's name, as it is printed.
  heading-buildings-kind: A residence also needs a value, a public building a colour, and a temple what it scores.
  heading-buildings-value: Only for a residence, 1 to 9.
  heading-buildings-colour: Only for a public building.
  heading-buildings-cost: 1 to 3 bricks.
  heading-buildings-stars: 0 to 3. Each gives an influence token when it is built.
  heading-buildings-unique: Whether a table may hold only one.
  heading-buildings-start: Whether each player starts with one.
  heading-buildings-copies: How many copies are in deck I, II, III or IV.
  heading-buildings-gives: What a production building gives each time that it works, or any other once, when it is built.
  heading-buildings-per-neighbour: What it gives for each building beside it, when it is built. Not for a production building.
  heading-buildings-scores: "Only for a temple: its points, what to count, and where. 'per' scores every so many, and 'at-least' scores once."
  heading-buildings-art: A PNG, JPEG or SVG file beside this workbook.

app:
  conditions: Conditions {numbers:join, }
  groups: Groups
  claim-matches: Your {total} matches.
  their-claim-matches: "{player}'s {total} matches."
  no-hand: There is no result yet, as no hand is entered for {players:and}.
