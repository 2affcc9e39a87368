"""The phrases that all games share. Each game has a `wording.py` of its own.

Users' language files translate these, so a released phrase keeps its id and the names of its values.
"""

from scorer.facts import Wording

_LISTS = {
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "place": "row {row}, column {column}",
    "short-place": "row {row}, column {column}",
    "places": "{cells:join; }",
    "and-more": "{shown} and {more} more",
    "parts": "{parts:join; }",
    "sentences": "{sentences:join }",
    "whose": "{player}: {what}",
    "none": "none",
}
_VERDICTS = {
    "claim-total": "The claimed total is {claimed}, but the total is {points}: {gap}.",
    "claim-line": "The claim for {label:quoted} is {claimed}, but it scores {points}: {gap}.",
    "too-high": "{by} too high",
    "too-low": "{by} too low",
    "claim-winner": "The win is claimed for {claimed:and}. In fact: {outcome}",
    "detached": "The city is not joined: {cells:places} shares no side with the rest.",
    "out-of-time": "The search did not finish in {seconds} s.",
    "unsure-table": "Part of the table is unsure, so it cannot be proven: see the warnings.",
    "unsure": "A photo left doubt about {things:and}. Check against the cards, then correct or confirm.",
    "unsure-cells": "{cells:places}",
    "unsure-city": "whether the whole city was read",
    "unsure-conditions": "the conditions",
    "as-read": "If it was read rightly: {problem}",
}
_READING = {
    "at": "{place}: {cause}",
    "at-line": "{cause}",
    "at-column": "{cause}",
    "at-text": "{text:quoted}: {cause}",
    "bad-setting": "{key} {value:quoted}: {cause}",
    "setting-ignored": "The {key} setting does not apply to {game}, and was ignored.",
    "claim-whose": "say which player claims it ({names:or}), as in NAME=48.",
    "claim-twice": "another claim says {value:quoted}. Keep one.",
    "two-games": "more than one game fits this file. Add the line {lines:or}.",
    "other-database": "this result code was made with another card database.",
    "built-in-database": "this result code was made with the built-in cards, and another card database is in use.",
    "no-expansion": "this table was played with an expansion, and the cards in use have none.",
    "expansion-assumed": "The table does not say whether the expansion was in play. It was scored as if it was.",
    "retired-deck": "This table is from an earlier citydeck, and was scored with its cards (edition {edition}).",
    "start-from-built-in": "Start from a copy of the built-in one.",
    "see-reference": "",
    "skipped": "{text} was skipped. {hint}",
    "part-unread": "The mail also holds {name:quoted}, which was not read. If it is a result, save it by itself.",
    "no-grid": "it holds no city. A city file has a 'game:' line and a grid.",
    "read-as-claim": "{text:quoted} was read as a claim: {claim}.",
    "commented-claim": "{text:quoted} is only a comment, so its claim was not checked.",
    "perhaps-a-claim": "{text:quoted} may be a claim, and does not fit the score.",
    "unsure-claim": "Something that came with this table may be a wrong claim. Enter the claim to settle it.",
    "whose-line": "this does not say whose it is. Name the player ({names:or}) before it.",
    "message-skipped": "{lines:# line|# lines} of the message around the result code went unread: {lines:and}.",
    "two-claims": "There are two claims for one thing, {one} and {other}. Both were checked.",
    "against-the-code": "the result code says otherwise. Keep one of them.",
    "code-and-city": "it holds two results: a result code, and a typed city. Give one at a time.",
    "code-of-other-game": "this is a table of {game}.",
    "overridden": "The {key} given ({given}) replaced the table's own ({own}).",
    "claim-overridden": "The claim given ({given}) replaced the table's own ({own}), which was not checked.",
    "several-worksheets": "the sheets {names:and} each hold a table. Give each a file of its own.",
    "merged-cells": "Merged cells in the grid were read as the same thing in each.",
    "read-as-city": "{text:quoted} was read as the city. If it is part of the line above, join the two.",
    "did-you-mean": "Did you mean '{word}'?",
    "empty-row": "An empty row in the grid was skipped. A dot in it would keep it.",
    "uneven-indent": "The grid's rows are indented unevenly. They were read as typed, cell by cell.",
    "blanks-aligned": "Blanks in the grid were read as empty cells, by alignment. Dots are safer.",
    "extra-spaces": "Extra spaces in the grid were not read as an empty cell. If they are one, add a dot.",
    "one-worksheet": "Only the workbook's sheet '{name}' was read.",
}
_ABOUT_A_LINE = "skipped perhaps-a-claim read-as-claim commented-claim read-as-city empty-row extra-spaces"
_TYPED = {
    **{id: "Line {line}: " + _READING[id] for id in _ABOUT_A_LINE.split()},
    "expansion-assumed": "The expansion was taken to be in play. Add 'expansion: yes' or 'expansion: no'.",
    "short-place": "r{row}c{column}",
    "places": "{cells:join }",
    "claim-line": "The claim for '{line}' is {claimed}, but it scores {points}: {gap}.",
    "unsure": "A photo left doubt about {things:and}. Check against the cards, then take each off the 'unsure' line "
    "of the city file.",
    "at-line": "line {line}: {cause}",
    "at-column": "line {line}, column {column}: {cause}",
    "unsure-claim": "Something that came with this table may be a wrong claim. Add a 'claim' line, and take "
    "'claim' off any 'unsure' line.",
    "code-and-city": "it holds two results: a result code, and a city from line {line}. Give one at a time.",
}
# No longer said, but a language file that translates them must still load.
_RETIRED = {
    **dict.fromkeys(("title", "title-above-grid"), "{text:quoted}"),
    "unknown-key": "{key:quoted} {hint}",
    "no-numbers": "{key:quoted}",
}

WORDING = Wording(_LISTS | _VERDICTS | _READING | _RETIRED, _TYPED)
