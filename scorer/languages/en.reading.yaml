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
