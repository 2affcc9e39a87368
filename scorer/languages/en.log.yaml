command:
  worker-died: a process that was doing part of the work was stopped, perhaps for lack of memory. Try again.
  add-again: "To add it again: {command}"
  restore-alone: --restore goes with one code and no other choices. Copy the command that `log remove` printed.
  export-too-large: "No log can import this export: {why}"

help:
  log-add--restore: DETAILS | Put a play back as it was. `log remove` prints the whole command.

league:
  no-year: "{text:quoted} has no year in four digits. Write it as in 2026-10-03 or 3 October 2026."
  no-year@terminal: "{text:quoted} has no year in four digits. Write it as in 2026-10-03 or 3 October 2026. For `log add`, --date replaces a file's."
  no-date: "{text:quoted} is not a whole date of one day. Write it as in 2026-10-03 or 3 October 2026."
  no-date@terminal: "{text:quoted} is not a whole date of one day. Write it as in 2026-10-03 or 3 October 2026. For `log add`, --date replaces a file's."
  future-date: Its date, {date}, is in the future. Is that right? If not, change the date and add it to the log again.
  future-date@terminal: Its date, {date}, is in the future. Is that right? If not, add it with --replace {id} and --date.
  same-counts: It ends as another game of that day does. Both are kept. If they are one game, remove one.
  same-counts@terminal: It ends as {id} does, on the same day. Both are kept. If they are one game, remove one.

reading:
  log-full: a log holds at most {plays:grouped} plays and {most} MB. Export it, and go on in a new one.
  no-removed-play: these are not the details of this code's play. Copy the whole command again.
  unstorable-play: "this play cannot be kept: {why}"
