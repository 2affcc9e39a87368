"""The phrases that all games share. Each game has a `wording.py` of its own."""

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
    "retired-deck": "This table is from an earlier citydeck, and was scored with its cards (edition {edition}).",
    "start-from-built-in": "Start from a copy of the built-in one.",
    "see-reference": "",
    "title-above-grid": "{text:quoted} was read as a title, not as the grid's first row.",
    "read-as-city": "{text:quoted} was read as the city. If it is part of the line above, join the two.",
    "unknown-key": "The line that starts {key:quoted} means nothing here, and was ignored. {hint}",
    "did-you-mean": "Did you mean '{word}'?",
    "empty-row": "An empty row in the grid was skipped. A dot in it would keep it.",
    "uneven-indent": "The grid's rows are indented unevenly. They were read as typed, cell by cell.",
    "blanks-aligned": "Blanks in the grid were read as empty cells, by alignment. Dots are safer.",
    "extra-spaces": "Extra spaces in the grid were not read as an empty cell. If they are one, add a dot.",
    "one-worksheet": "Only the workbook's sheet '{name}' was read.",
}
_TYPED = {
    "short-place": "r{row}c{column}",
    "places": "{cells:join }",
    "claim-line": "The claim for '{line}' is {claimed}, but it scores {points}: {gap}.",
    "unsure": "A photo left doubt about {things:and}. Check against the cards, then take each off the 'unsure' line "
    "of the city file.",
    "at-line": "line {line}: {cause}",
    "at-column": "line {line}, column {column}: {cause}",
    "title-above-grid": "Line {line} was read as a title, not as the grid's first row.",
    "read-as-city": "Line {line} was read as the city. If it is part of '{key}', join the lines.",
    "unknown-key": "Line {line}: the key {key:quoted} is unknown, and was ignored. {hint}",
    "empty-row": "Line {line}: an empty row in the grid was skipped. A dot in it would keep it.",
    "extra-spaces": "Line {line}: extra spaces were not read as an empty cell. If they are one, add a dot.",
}

WORDING = Wording(_LISTS | _VERDICTS | _READING, _TYPED)
