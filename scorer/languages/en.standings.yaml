league:
  replaced-by: It was replaced by a later table, {source}.
  posted-before: Its sender has posted this table before, in {source}.
  posted-by-another: "{player} posted this table first, in {source}, and it does not name its sender as a player."
  later-left-out: A later table, {source}, was left out, so this one counts.
  nearly-the-same: It is much like {other}, and may be that game with a slip mended. Both count.
  deleted: A newer export no longer has it.
  words-unread: Words around a result were not read. Only a claim in the table itself, or in a form's score column, was checked.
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
  files-unread: Pictures or files from {senders:and} were not read. Save any that is an entry, and add it.
  iphone-captions: An iPhone's export may drop a picture's caption, and a link in it too.
  members-unread: "{count:# file|# files} in the archive, such as {first:quoted}, {count:is a picture or holds|are pictures or hold} no result. Save any that is an entry, and add it."
  empty-archive: this zip archive holds no chat, no form and no text with a result. Unpack it to add pictures or PDFs.
  damaged-archive: this zip archive is damaged, or has a password.
  the-chat: the text of a chat or a form
  held: "It holds {count:# entry|# entries}, of which {new} {new:is|are} new."
  gone: "{count:# entry|# entries} of the older export {count:is|are} no longer in it, and {count:was|were} taken out."
  still-removed: "{count:# entry|# entries} that you removed {count:stays|stay} removed."

help:
  standings--name-column: HEAD | The form's column that names the players.
  standings--score-column: HEAD | The form's column that is checked as the claim.
