terminal:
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
  no-claim: There is no claim, so only the table was checked.
  claim-unchecked: "The claim was not checked: `citydeck verify` does that."
  column-source: Source
  column-game: Game
  column-verdict: Verdict
  column-score: Score
  sources: "{count:# source|# sources}: {counts:join, }"
  so-many: "{count} {verdict}"
  reading: Reading

command:
  checking: Checking
  commands: Commands
  interrupted: interrupted. No file was left half written.
  inner-folder: a folder within a folder is not read. Name it to include it.
  empty-folder: this folder holds no files to read
  results-skipped: this is a table of results, and was skipped.
  results-given: this is a table of results, not one game's. Leave it out.
  results-left: nothing could be read, so {path} was left as it was.
  not-results: "--csv {path}: this file is not a table of results, and may be somebody's entry. --csv takes the name to write, as in `--csv results.csv league`. Give another name, or delete the file."
  process-stopped: a process that was checking entries was stopped, perhaps for lack of memory.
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
  select-no-sheets: "--select chooses cards and tokens, not sheets. Leave it out."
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
  add-again: "To add it again: citydeck log add --date {date} {code}"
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

help:
  citydeck: Print, score and check Sprawlopolis, Urbo and The Great City of Rome. Unofficial.
  --help: Show this message and exit.
  --version: Show the version.
  --game-name: "{games:or}."
  --sources: A city file, - for standard input, a result code, a PDF, a picture or a folder.
  --cards: FILE | Another card database.
  --json: As JSON, one object to a line.
  --game: GAME | Override the file's game.
  --conditions: LIST | Sprawlopolis conditions, such as 2,3,17.
  --difficulty: LEVEL | easy, normal or hard.
  --claim: CLAIM | A total, NAME=TOTAL, or the winner's name. May repeat.
  --deal: SOURCE | Hold each source to this deal. May repeat.
  --time-limit: SECONDS | For the search, per source.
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
  --language: NAME | en (default), de, or a language file.
  --url: BASE | Make the QR codes links to the table page at BASE.
  --port: N | 0 picks a free one.
  --log: "FILE | Default: in your data folder."
  score: Score a table, line by line.
  verify: Check a city against the rules, and a claim against the score.
  deal: "Make a deal: the same game for everyone."
  deal--today: "Today's deal: the seed is the date."
  deal--unwon: Conditions with which your log has no win yet.
  deal--game: "GAME | Default: the first with deals."
  deal--holes: RULING | edge or inside.
  deal--parks: RULING | block or group.
  deal--deck: PAIRING | retail, or citydeck for the house pairing.
  deal--sheet: FILE.pdf | Write the deal's sheet.
  standings: Rank a challenge, a club's games or a season. A source may also be a WhatsApp export, or a form's answers.
  standings--best: N | The season counts each player's best N.
  standings--true-totals: Rank a wrong claim at its true total.
  standings--markdown: FILE.md | Write them as Markdown.
  standings--sheet: FILE.pdf | Write them with the best cities drawn.
  coach: Give hints for a hand, par for a deal, or a better place for one card of a finished city.
  coach--source: A deal, a table with a hand, or a finished city.
  coach--time-limit: SECONDS | More searches wider.
  playtest: Let programs play a deck, to find cards that are too strong or too weak.
  playtest--games: "N | Default: about a minute's worth."
  playtest--players: "N | Default: 4, or 1 where all play as a team."
  playtest--sheet: FILE.pdf | Write the report as one page of charts.
  print: Write a game's print-and-play kit.
  print--game-name: "{games:or}. Default: all that have cards."
  print--format: tts is for Tabletop Simulator.
  print--service: "With png: sized for a card printing service."
  print--dpi: "N | Default: 300 for png, 150 for tts."
  print--only: One part of the kit.
  print--select: LIST | Only these cards, such as 1,5,7-9.
  print--size: The cards' size.
  print--bleed: MM | Art past each cut.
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
  rules--game-name: A game, or the text of a card's QR code.
  rules--topic: One condition, land use or building.
  calibrate: Write a page that measures how far your printer shifts backs.
  calibrate--out: FILE | The PDF to write.
  serve: Run the table page, to enter and score a table on a phone.
  serve--lan: Open the page to other devices on your network.
  site: Write the table page as an app for any plain file host. It then works with no connection.
  cards: Export, check and preview card databases.
  cards--file: "The database. Default: the built-in one."
  cards-export: Write the card database, to edit as text or in a spreadsheet.
  cards-export--file: "A .yaml or .xlsx file. Default: YAML, to standard output."
  cards-export--out: FILE | The same as FILE.
  cards-export--force: Replace the file if it exists.
  cards-check: List every fault of a card database, with its line or cell, and what a language lacks.
  cards-preview: Show the cards in a browser, and redraw them whenever the file is saved.
  cards-preview--browser: Whether to open the page in a browser.
  log: Keep your plays. With no action, show your bests, win rates and combinations.
  log--id: As `log list` shows it.
  log-add: Check games, and add them.
  log-add--date: DATE | When it was played.
  log-add--again: Add it even if the log has the same table.
  log-add--replace: ID | The play that it corrects.
  log-add--finished: Add it even if the game is not over.
  log-list: List the plays, the oldest first.
  log-remove: Remove plays.
  log-remove--ids: As `log list` shows them.
  log-link: Print the link that sends a play to the BG Stats app.
  log-export: Write the whole log as one file.
  log-export--out: FILE.json for a log elsewhere, FILE.csv for a spreadsheet.
  log-import: Add the plays of an exported log that are not here yet, and take over its corrections.
  log-import--source: What `log export` wrote.
