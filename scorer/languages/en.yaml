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
  unsure-table: "Part of the table is unsure, so it cannot be proven: see the warnings."
  unsure: A photo left doubt about {things:and}. Check against the cards, then correct or confirm.
  unsure@typed: A photo left doubt about {things:and}. Check against the cards, then take each off the 'unsure' line of the city file.
  unsure@terminal: A photo left doubt about {things:and}. Take it again; or check the --save-city file against the cards, and take each off its 'unsure' line.
  unsure-cells: "{cells:places}"
  unsure-city: whether the whole city was read
  unsure-conditions: the conditions
  as-read: "If it was read rightly: {problem}"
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
  perhaps-a-claim: "{text:quoted} may be a claim, and does not fit the score."
  perhaps-a-claim@typed: "Line {line}: {text:quoted} may be a claim, and does not fit the score."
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
  unofficial-deck: Unofficial deck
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
  opening-on-card: print on card
  opening-on-paper: plain paper will do
  opening-printing: Print and cut
  opening-size: Print on {paper} at **actual size (100%)**, never “fit to page”. The ruler at the foot of each page must measure 50 mm.
  opening-duplex-long: Print **two-sided, flipping on the long edge**. Keep the blank sides, so that each back stays behind its front.
  opening-duplex-short: Print **two-sided, flipping on the short edge**. Keep the blank sides, so that each back stays behind its front.
  opening-fold: Print **one-sided**. Fold each sheet of pieces on its dashed line, print outwards, and glue it.
  opening-fronts: Print **one-sided**. This kit has no backs, so put the cards in opaque sleeves.
  opening-calibrate: Try one sheet of cards first, and hold it to a light. If the backs are shifted, “citydeck calibrate” measures the correction.
  opening-cuts: "**Cut from the front.** First cut between the cards, so that each strip keeps its crop marks. Then trim from mark to mark."
  opening-shared-cuts: "**Cut from the front** with a knife and a ruler, from mark to mark. Stop short of the paper's edge, so that the other marks stay."
  opening-play: Fold the box, read the rules, and play. You need no app.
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
  box-pieces: It has room for the strips and tokens too.
  box-steps: >-
    Print on card. Cut along the solid lines. Score the dashed lines, and fold them away from you.
    Glue the hatched flap inside the far edge. Fold in the small flaps, then tuck in both ends.
  box-cards: "{count:# card|# cards}"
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
  pairs-of-sections: "{count:# pair|# pairs} of sections in a {network} of {length}"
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
  with-only: with only {blocks}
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
  beside-exactly: beside exactly {least} {zones:or} blocks
  beside-at-least: beside {least} or more {zones:or} blocks
  beside-between: beside {least} to {most} {zones:or} blocks
  only-beside: beside only {zones:or} blocks
  diagonal: diagonal to any {zones:or} block
  in-line-with: in a row or column with any other {zones:or} block
  best-row: in the one row with the most
  best-column: in the one column with the most
  best-line: in the one row or column with the most
  best-group: in the one group with the most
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
  no-conditions: No conditions were given
  rulings-differ: Tables differ on a ruling that matters here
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
  no-card-fits: "No card fits at {cells:places}: every block is part of a full 2 × 2. Is a block missing or extra?"
  unbuildable: "{failure}: {cause}. {advice:join } {basis}"
  no-build: No {cards} cards build this city
  no-build-without: No {cards} cards build this city without cards {aside:and}, which are its conditions
  unexplained: no card explains {cells:places}
  bad-outline: they cannot make its outline
  only-retail-pairing: "This rests on the retail pairing alone, which owners report and citydeck has not seen: with any face allowed, the city can be built."
  maybe-retail-pairing: This may rest on the retail pairing, which owners report and citydeck has not seen.
  only-house-pairing: With any face allowed, it can be built. Was the deck a bought one, or a later print?
  only-house-pairing@typed: "With any face allowed, it can be built. 'deck: citydeck' is only for cards that say 'House pairing'; for others, write 'deck: retail'."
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
  out-of-order: its cards, in their order, cannot explain {cells:places}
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
  deck-retail: the retail pairing
  deck-citydeck: the house pairing
  second-hand-faces: This rests on a second-hand list of the faces.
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
    This city is finished, and many of its cards are partly covered. Its conditions are {conditions:and}, so the target is {target}. Each small map lights the blocks behind one line of the score.
  kit-parts: The kit also has player aids, score sheets and a box.
  kit-pairing: A card's small print on “pairing” only says which two sides go together.
  some-marked: Some blocks have a **{marks:or}**, which matters only to conditions.
  never-meet: The end of a **{one}** may never lie against the end of a **{other}**, not even until a later card covers it†.
  example-legend: >-
    On a card's example, a **white disc** shows points gained, and a **dark square** points lost.
    A coloured line marks the blocks that earn them together.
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
  place-side: "The new card, with the white border, **shares a side**. One block's side is enough."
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
    **Beside:** sharing a side. **Open side:** no block lies there. **On the edge:** with an open side.
  card-example: Example
  card-ruling: "Ruling: {ruling}"
  card-target: It adds {target} to the target, and not its number.
  pairing-citydeck: House pairing
  pairing-retail: "Retail pairing\n(as reported)"
  sheet-city: City
  sheet-conditions: Conditions
  sheet-condition: "Condition #"
  sheet-roads: "{networks} ({costs:signed} each)"
  sheet-total: Total of all lines
  example-sum: "The maps below add up: {sum} = **{total}**"
  sheet-target: Target to reach
  sheet-help: >-
    Difficulty: {levels:join / }. To have the score checked, you may copy the city below, one block to a cell: its zone ({letters:join, }) and the
    two sides that its {network:or} reaches (n, e, s, w), such as {sample}{signs:join}. Put a dot in each empty cell.
  level-easy: easy
  level-normal: normal
  level-hard: hard

urbo:
  cards: Cards left
  dollars: Dollars in hand
  hand: "{cards:join }"
  empty-hand: went out
  amount: "{amount:dollars}"
  no-amount: "?"
  own-amounts: "{amounts:join + }"
  house-amounts: "{amounts:join + } (house amounts)"
  some-amounts: "{amounts:join + } (not all amounts were given)"
  no-hands: No hands were given, so there is no winner.
  shared: "{winners:and} share the win: level on cards and on dollars (a ruling)."
  went-out: "{winners:and} wins: went out."
  fewest-cards: "{winners:and} wins with the fewest cards."
  lowest-dollars: "{winners:and} wins with the lowest dollars, level on cards."
  house-tie: The tie was settled by house dollar amounts. With retail cards, give each card's own.
  house-tie@typed: The tie was settled by house dollar amounts. With retail cards, write each card's own, as in R3$250.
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
  too-many-copies: "{card} appears {count} times, and the house deck has {copies}. Was it the retail game?"
  too-many-copies@typed: "{card} appears {count} times, and the house deck has {copies}. For a retail deck, add 'deck: retail'."
  too-many-players: "{deal}, and the house deck has {count}."
  too-few-cards: "{deal}, and the city and the hands hold only {count}."
  deal: A deal for {players:# player|# players} takes {dealt} cards with the city's first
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
  players: 2 to {most} players (house advice)
  playing-time: About 15 minutes, by our estimate.
  tagline: Grow one city, block by block, and be the first with no cards left.
  rules-kit: |
    The cards
    Each of the {cards} cards is a city block. It has a **land use** (its colour and its sign), an **intensity** (its number, from 1 to {top}) and a **dollar amount**, which only breaks ties.
    There are {copies} of each card. The land uses and amounts are a house design.
    The kit also has an aid for each player, a score sheet and pad, and a box. More can play than we advise, but the draw pile then often runs out.
  rules-setup: |
    Set-up
    1. The oldest player shuffles, and deals **{hand} cards** to each player. Keep your hand secret.
    2. Put the rest face down. This draw pile is called the **Loan**.
    3. Lay the Loan's top card face up in the middle of the table. It starts the city, and counts as the last card played.
    4. The player on the dealer's left begins, and play goes to the left†.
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
    It also ends when the Loan is empty and **nobody can play**, or when there is **no more room**: the last card has no free side, or none where the table has space for a card†. You may bring that about on purpose. While there is room, keep drawing until the Loan is empty.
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
  card-note: "Urbo · unofficial\nHouse deck"
  sheet-hand: Which cards are in hand
  sheet-cards: Cards left
  sheet-dollars: Dollars
  sheet-place: Place
  sheet-help: >-
    The fewest cards win, then the lowest dollars. To have the citydeck app check the city, you may copy it below: land use and
    intensity, such as R3 ({letters:join, }). The kit's cards and amounts are house data.

rome:
  residential: Residential
  aqueducts: Aqueducts
  temples: Temples
  point-tokens: Point tokens
  coins: Coins
  influence-tokens: Influence tokens
  influence-cards: Influence cards
  no-residences: no residences
  area: "{count:# residence|# residences} of {value}: {sum} × {colours:# colour|# colours} ({colours:join, }) = {points}"
  unserved-area: "{count:# residence|# residences} of {value}: {sum} × 0 colours = 0"
  aqueduct-count: "{count:# aqueduct|# aqueducts}"
  own-aqueducts: "{count:# aqueduct|# aqueducts}, as counted by the player"
  token-points: "{count:# token|# tokens}, 1 point per {per}"
  card-sum: "{cards:join + }"
  no-temples: no temples
  own-temple: "{name}: {points}, as counted by the player"
  house-temple: "{name} (house): {count} {things} = {points}"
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
  house-temples: Named temples were scored by house conditions. For a retail temple, give the points it scored.
  house-temples@typed: "Named temples were scored by house conditions. For a retail temple, write its points: 'temple=7'."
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
  house-temple-points: "{name} was given {given:# point|# points}, where its house condition gives {house}."
  house-building: The house deck has no such building as that at {cells:places}.
  house-copies: "'{building}' appears {count} times, and the house deck allows {copies}. A retail deck may differ."
  house-schedule: "No house schedule offers the influence cards {held:and}: two players use only {cards:and}. A retail game may differ."
  unique-building: "'{building}' is unique, but the table has {count}."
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
    **{buildings} buildings:** starting cards in four colours, and decks I to IV. Deck I has the special ones, outlined in gold. A card's **banner**, at its top left, shows its kind and its **cost** in bricks. All costs, stars and effects are a house design.
    **{influence} influence cards**, **{strips} action strips**, tokens, player aids, score sheets and a box for it all. Make change freely. If a kind of token runs out, use anything in its place§.
  rules-setup: |
    Set-up (two players: see also their own section)
    1. Choose a colour. Take one of its emissaries and **{coins} coins**‡. Find the starting buildings with that colour on their backs, and lay them face up, sharing a side: they begin your city, and give nothing yet. Other tokens form a supply.
    2. Shuffle each deck, and lay it face down. Use **deck IV only with four players**.
    3. Slide the influence cards **{cards:and}** into deck I, so that {rounds:and} buildings in all lie above them. Put the other influence cards away.
    4. Shuffle the action strips into a stack, either side up. Put the emperor token at one end. A strip always lies with its crown next to him.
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
    - **Coins.** 1 point each; a token marked 5 is five coins.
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
    Below its picture, each building shows when it acts, and then what it gives or scores. A bolt on the picture marks what it also gives at once. The sentence beneath says the same.
  icons-heading: Icons
  icon-now: At once, when you build it
  icon-produce: Production; when you produce
  icon-end: At the end of the game
  icon-each: For each
  icon-points: Points
  icon-coins: Coins
  icon-brick: Brick token. On the banner, the cost
  icon-influence: Influence token
  icon-star: "Star: 1 influence token when built"
  icon-residence: Residence. Its number is its value
  icon-building: Any building
  icon-colour: Different colours of public building
  icon-city: In your whole city
  icon-beside: Building beside this card
  icon-lines: Others in this row and column
  icon-area: Beside this area of equal residences
  icon-temple: Temple
  icon-aqueduct: Aqueduct
  icon-public: Market, arena, school, baths
  icon-special: "Gold frame: from deck I"
  icon-one-to-a-line: One to a row or column
  icon-replaces: May replace a building
  key-cost: "**Residence.** Its value is in the house. A star gives influence."
  key-aqueduct: "**Aqueduct.** The more you build, the more they score."
  key-public: "**Public building.** It acts at once, and serves residences."
  key-production: "**Production.** It works each time that you produce."
  key-temple: "**Temple.** It scores at the end."
  key-influence: "**Influence card.** Points for the most influence tokens."
  setup-decks: The four decks. Each round, the offer is turned up below them
  setup-strips: The emperor, and the stack of strips
  setup-city: "{player} starts with this city"
  key-tokens: Coins, point tokens, brick tokens, influence tokens, emissaries, the emperor and the first-player marker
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
    Partly reported, partly house rules.
  effect-residence: Scores {value} for each colour of public building beside its area.
  effect-aqueduct: One to four score {points:join / }. At most one to a row or column. May replace a building.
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
  kind-public: "Public building: {colour}"
  colour-market: market
  colour-arena: arena
  colour-school: school
  colour-baths: baths
  colour-purple: purple
  colour-orange: orange
  colour-white: white
  colour-brown: brown
  card-start: "Start: {colour}"
  card-deck: Deck {deck}
  card-house: House card
  back-title: ROME
  back-start: Start
  back-note: "{whose} · house deck"
  back-unofficial: Unofficial
  influence-title: Influence
  influence-text: Worth {value} points. Once in play, it goes at a round's end to the one player with the most influence tokens.
  influence-two: Two players only.
  group-strips: Action strips
  strip-emperor: "Emperor\nHouse order"
  piece-coin: coin
  piece-points: points
  piece-brick: brick
  piece-influence: influence
  piece-emperor: emperor
  piece-first: first player
  sheet-help: >-
    Aqueducts: {aqueducts:or} (as owners report). Influence tokens: 1 point for every {per}.
    Ties: most influence tokens, then most coins. To have the citydeck app check a city, you may copy it below, by the short name at the foot of each card.
  sheet-city: City of

league:
  terms: "{terms:join; }"
  aim: "Target {target}. Difficulty: {settings:join; }."
  conditions: Conditions {cards:and}
  order: an order that starts with card {card}
  no-dealt-game: no game in this card database has deals.
  no-deals: this is a table of {game}, which has no deals.
  not-dealt: "{game} has no deals."
  too-many-combinations: these cards have more combinations of conditions than the limit of {most}, so one that is not yet won cannot be picked.
  several-deals: It fits {deals:and} alike, and does not say which it was played from.
  no-deal: this cannot be a deal. {why}
  unsure-deal: Its conditions are unsure.
  no-order: It has no order of cards.
  bad-seed: a seed is any text of 1 to {most} characters.
  all-won: the log has a win for every combination that would do.
  other-game: it is a table of {own}, not of {dealt}
  other-edition: "it was scored with other cards: another edition, or an expansion"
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
  counts-once: "{player} counts once, with {kept}, which scores at least as much."
  same-game: It is the same game as {kept}, which counts once.
  same-city: The same city as {others:and}.
  mirrored-city: A mirror image of the city of {others:and}.
  mirrors: It is a mirror image of {other}, and may be the same game.
  too-alike: It ends as {other} does, but says too little to tell if it is the same game. Both count.
  corrected-by: It was corrected by {source}.
  true-total: Ranked at its true total. {why}
  used-hints: Played with the coach's hints.
  coach-built: The coach built this city.
  other-names: The table names {names}.
  undated: "Its date was not used: {why}"
  no-result-in: "{count:# message or row holds|# messages or rows hold} no result, and {count:was|were} skipped."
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
  no-date: "{text:quoted} is not a whole date. Write it as in 2026-10-03 or 3 October 2026."
  no-date@terminal: "{text:quoted} is not a whole date. Write it as in 2026-10-03 or 3 October 2026. For `log add`, --date replaces a file's."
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
  log-combinations: Of {game}'s {all} combinations of conditions, {played} {played:is|are} played and {won} won.
  bests: Bests
  bests-columns: Game, Level or player, Played, Won, Best
  rates: "{game}: wins by condition"
  rates-columns: Condition, Played, Won, Rate

coach:
  no-coach: "{game} has no coach."
  no-advice: the coach cannot work with this table. {why:join }
  par: Par is {total}, against a target of {target}.
  par-is-no-maximum: "Par is the best city that a search found. The search knew the whole order, which a player does not, and par is no proven maximum: a higher claim may well be right."
  hurried: The clock cut the search short, so another run may find something else.
  hints: "The total is now {total}. The best moves:"
  hint: "{move}: {gain:signed}, to {total}. It {why}."
  hints-look-ahead: Each total is the one just after the move. The moves are ranked by where they lead, with the cards that you know, so one that gains less may come first.
  one-better: "The total is {total}. One card could have done better:"
  none-better: The total is {total}, and no one card would have scored more elsewhere.
  elsewhere: "Laid: {was}. Better: {move}. That gains {gain}, for a total of {total}."
  laid-early: "{move}, before the cards that cover part of it"
  covered-blocks: A finished city does not show what its cards cover. The coach works from one way to build it, which may not be yours.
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
  crooked: a card here is crooked, out of place or not in this card database, and was left out
  between-places: a card here lies between two places
  mended: it looks like {looks}, but the deck can only build this city with {text}, which is a guess
  no-build: it looks like {text}, but then the deck cannot build this city
  runs-off: The city reaches the edge of the photo, and more of it may lie outside the photo.
  check-cells: Take the photo again, or check those cells and correct them.
  check-cells@terminal: "Take the photo again, or correct those cells: on the page, or in a --save-city file."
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
  only-buildings@terminal: "A photo gives only the buildings: coins, tokens and influence cards count as 0 until you add them on the page, or in a --save-city file."
  known-cards: "citydeck knows Sprawlopolis cards, and the Rome and Urbo cards that it prints. A designer's cards need their card database. It does not know bought Rome or Urbo cards, or Naturopolis: enter those by hand."
  known-cards@typed: "citydeck knows Sprawlopolis cards, and the Rome and Urbo cards that it prints. A designer's cards need their card database. It does not know bought Rome or Urbo cards, or Naturopolis: type those as a city file."

language:
  unknown: there is no language {text:quoted}. Give {codes:or}, or a file.
  newer: this language has format {version}, from a newer citydeck. Upgrade to use it.
  a-code: a language code, such as fr or pt-BR
  extra-value: the English has no {value}. Remove it, or correct it.
  wrong-form: "{value} is not a form that this value takes. See the English."
  missing-value: it must show {value}, as the English does.
  bad-plural: "this is not a plural rule. Write it as gettext does, such as: n > 1"
