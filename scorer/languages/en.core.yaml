league:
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

photo:
  two-cities: "it holds two results: photos of different cities. Give one at a time."
  nothing-in-pdf: this PDF holds no result code, and no photo of a city.
  sheet-and-city: "it holds two results: a score sheet, and a different city. Give one at a time."

answers:
  too-many-bytes: This table is past the limit of {most} kB.
  not-a-picture: This browser cannot open that file. If it is a picture, choose a JPEG or a PNG.
  our-fault: citydeck failed at this. Your entry is kept.
  no-memory: There is not enough memory for this. Try a smaller picture.
  too-many-players: There are more players than the limit of {most}.
  too-many-cells: This table is past the page's limit of {cells} cells, and {side} rows or columns.
  left-out: left out
  busy: The server is busy with other photos and proofs. Try again in a moment.
  failed: This failed. The computer that serves the page may say why.
  too-slow: This took longer than the limit of {seconds} seconds, and was stopped.
