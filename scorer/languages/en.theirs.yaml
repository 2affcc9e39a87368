opolis:
  kit-own-pairing: The road sign at a condition's foot only says which two sides go together.
  rules-credit: Played by the rules of Sprawlopolis, by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).

rome:
  rules-spare-cards: "The game has **{last} rounds**. The decks last that long. At the end, {count:# building is|# buildings are} left unseen in deck I."
  rules-short-decks: "The game has **{last} rounds**, but **not every deck lasts that long**: {decks:and}."
  rules-short-deck: "deck {deck} has {count:# building|# buildings} and may need {needed}"

database:
  other-emissaries: "Rome's rules cannot be written for these cards. They need 'emissaries: 1' in 'standard', and 'emissaries: 2' in 'two-player'."
  unread-column: "{place}: the column {heading:quoted} is no field, so it was not read. Start its name with '#' to mark it as notes."

reading:
  error-cell: "this cell shows the error {text}. Correct it."
  unworked-formula: this formula has no value. Open the workbook in a spreadsheet and save it, or type the value.
  unknown-look: "the spreadsheet holds {text} here, and citydeck cannot tell how it is shown. Format the cell as text, and type it again."

command:
  selected: "Selected {pieces:and}."
  selected-piece: "{name} ({count:# copy|# copies})"
  selected-some: "{name} ({count} of its {total} copies)"
  selected-left-out: "Left out {names:and}, since {flag} prints no such pieces."
  own-credit: "{credit} {notice}"

# The notes on a workbook's headings.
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
