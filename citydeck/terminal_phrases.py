"""How the commands speak. Only here do facts meet flags and command names."""

from scorer.wording.voice import Voice

TERMINAL = Voice(
    typed=True,
    phrases={
        "out-of-time": "The search did not finish in {seconds} s. Allow more with --time-limit.",
        "unsure": "A photo left doubt about {things:and}. Take it again; or check the --save-city file against the "
        "cards, and take each off its 'unsure' line.",
        "code-of-other-game": "this is a table of {game}. Leave out --game.",
        "overridden": "--{key} {given} replaced the file's own '{key}: {own}'.",
        "claim-overridden": "--claim {given} replaced the file's own '{key}: {own}', which was not checked.",
        "unsure-claim": "Something that came with this table may be a wrong claim. Settle it with --claim.",
        "bad-setting": "--{key} {value:quoted}: {cause}",
        "setting-ignored": "--{key} does not apply to {game}, and was ignored.",
        "claim-whose": "say which player claims it ({names:or}), as in --claim NAME=48.",
        "claim-twice": "another --claim says {value:quoted}. Keep one.",
        "two-games": "more than one game fits this file. Add the line {lines:or}, or use --game.",
        "other-database": "this result code was made with another card database. Give that one with --cards FILE.",
        "no-expansion": "this table was played with an expansion. Give its file with --cards FILE.",
        "built-in-database": "this result code was made with the built-in cards. Leave out --cards.",
        "start-from-built-in": "Start from `citydeck cards export`.",
        "photo-of-other-game": "the photo shows {game} cards. Leave out --game.",
        "check-cells": "Take the photo again, or correct those cells: on the page, or in a --save-city file.",
        "conditions-given": "The photo shows the conditions {numbers:join, }; --conditions was used instead.",
        "conditions-counted": "The photo shows {count:# condition card|# condition cards}, not {needed}. Choose them "
        "(on the page, or with --conditions), or take it again with those cards in view.",
        "only-buildings": "A photo gives only the buildings: coins, tokens and influence cards count as 0 until you "
        "add them on the page, or in a --save-city file.",
        "no-date": "{text:quoted} is not a whole date. Write it as in 2026-10-03 or 3 October 2026. For `log add`, "
        "--date replaces a file's.",
        "not-over": "This game is not over, so it was not added. If it is, add it with --finished.",
        "add-again": "If you played the same table again, --again adds it as another play. To change the logged "
        "one, use --replace ID.",
        "game-lacking": "this play is of {game:quoted}, which is not in this card database. Give its file with "
        "--cards FILE.",
        "see-reference": "`citydeck rules {game}` lists them.",
    },
)
