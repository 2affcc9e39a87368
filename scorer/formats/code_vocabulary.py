"""The word lists of result code 1. A code holds each word's place in its list, so no word may ever move or change.

The commonest words come first, and so get the fewest bits. Text that is on no list goes in as a literal.
"""

from collections.abc import Mapping, Sequence

END, LITERAL = "", None  # Their places mark the end of the table, and a run of plain bytes.
Words = Sequence[str | None]

# A game's place here is its number in a code.
# fmt: off
NUMBERED: Mapping[str, Words] = {
    "sprawlopolis": (
        ". ", "P ", "\n", "Cew ", "Cns ", "Rew ", "Rns ", "Iew ", "Ins ", "Cne ", "Cnw ", "Ces ", "Csw ", "Ine ",
        "Inw ", "Ies ", "Isw ", "Rne ", "Rnw ", "Res ", "Rsw ", "conditions: ", ", ", "1", "2", "3", "4", "5",
        "6", "7", "8", "9", "0", "claim: ", "deck: citydeck\n", "difficulty: easy\n", "difficulty: hard\n",
        "holes: inside\n", "parks: group\n", "players: ", "roads: ", "condition-", END, LITERAL, " ", "-",
        "claim ", ": ", "title: ", "date: ", "notes: ",
    ),
    "urbo": (
        ". ", ". . . . ", "\n", "player: ", "R1 ", "R2 ", "R3 ", "R4 ", "R5 ", "R6 ", "I1 ", "I2 ", "I3 ", "I4 ",
        "I5 ", "I6 ", "C1 ", "C2 ", "C3 ", "C4 ", "C5 ", "C6 ", "P1 ", "P2 ", "P3 ", "P4 ", "P5 ", "P6 ", "S1 ",
        "S2 ", "S3 ", "S4 ", "S5 ", "S6 ", "hand: ", "hand:", "R", "I", "C", "P", "S", "$", "winner: ", "last: ",
        "deck: retail\n", END, LITERAL, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ", ", " ", "-",
        "claim: ", "claim ", ": ", "title: ", "date: ", "notes: ",
    ),
    "rome": (
        "\n", ". ", "R2 ", "R3 ", "R4 ", "aqueduct ", "farm ", ", ", " ", "1", "0", "2", "3", "4", "5", "6", "7",
        "8", "9", "player: ", "coins: ", "influence tokens: ", "point tokens: ", "influence cards: ", "claim: ",
        "round ", ": ", "market ", "arena ", "school ", "baths ", "forum ", "colosseum ", "university ",
        "imperial-baths ", "vineyard ", "kiln ", "sculptor ", "mint ", "harbour ", "vesta ", "ceres ", "janus ",
        "vulcan ", "concordia ", "pomona ", "flora ", "terminus ", "temple=", "production ", "aqueduct points: ",
        "deck: retail\n", "winner: ", END, LITERAL, "-", "claim ", "title: ", "date: ", "notes: ",
    ),
    "naturopolis": (
        ". ", "L ", "\n", "T~ns ", "Mew ", "M~ew ", "Few ", "Fns ", "F~ew ", "F~ns ", "F~ns^ ", "Mns ", ", ", "1",
        "M~ns ", "Tew ", "Tns ", "T~ew ", "Few^ ", "F~ew^ ", "Mns^ ", "M~ns^ ", "Tes^ ", "Tew^ ", "Tnw^ ", "T~ew^ ",
        "T~ne^ ", "T~sw^ ", "Fes ", "Fes^ ", "Fne ", "Fnw ", "Fnw^ ", "Fsw ", "F~es ", "F~ne ", "F~ne^ ", "F~nw ",
        "F~sw ", "F~sw^ ", "Mes^ ", "Mne ", "Mne^ ", "Mnw^ ", "Msw ", "Msw^ ", "M~es ", "M~es^ ", "M~ne^ ", "M~nw ",
        "M~nw^ ", "M~sw^ ", "Tes ", "Tnw ", "T~ne ", "T~sw ", "2", "3", "4", "5", "6", "7", "8", "9", "0",
        "conditions: ", END, "claim: ", "order: ", "deck: retail\n", "difficulty: easy\n", "difficulty: hard\n",
        "holes: inside\n", "players: ", "hand: ", "next: ", "roads: ", "condition-", LITERAL, " ", "-", "claim ",
        ": ", "title: ", "date: ", "notes: ", "F", "M", "T", "X", "~", "^", "ew", "ns", "ne", "nw", "es", "sw",
    ),
}
# For a game with no number, whose code spells out its name.
UNNUMBERED: Words = (
    END, LITERAL, "\n", " ", ". ", ", ", ": ", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "-",
    "game: ", "player: ", "claim: ", "claim ", "winner: ", "title: ", "date: ", "notes: ",
)
# fmt: on
