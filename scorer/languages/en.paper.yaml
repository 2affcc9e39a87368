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

photo:
  pdf-too-long: the PDF is longer than the limit of {limit} pages
  pdf-too-many-pictures: the PDF holds more pictures than the limit of {limit}
  pdf-damaged: this PDF is damaged or has a password. Save it again without one.
  too-many-pixels: the picture is larger than the limit of {limit:grouped} pixels. Scale it down.
  too-many-frames: the picture has more pages or frames than the limit of {limit}
  no-memory: there is not enough memory for this picture. Scale it down.
  damaged: this picture is damaged, or not a JPEG, PNG, WebP, HEIC, AVIF or TIFF. Save it again.
  cut-short: "this picture is damaged: its end is missing. Send or save it again."
  label-left-out: out
