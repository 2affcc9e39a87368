opolis:
  sized-none: with no {blocks}
  sized-exactly: of exactly {least} {blocks}
  sized-between: of {least} to {most} {blocks}
  sized-at-least: of {least} or more {blocks}
  made-of: made up only of {blocks}
  every-block-is: in which every block is {tests:and}
  enclosed: enclosed
  only-beside: beside nothing but {zones:or} blocks
  beside-any: beside any {zones:or} block
  beside-both: beside both {zones:and} blocks
  near-none: with no {zones:or} block within {steps} steps
  near-no-other: with no other within {steps} steps
  near-any: within {steps} steps of any {zones:or} block
  near-exactly: within {steps} steps of exactly {least} {zones:or} {least:block|blocks}
  near-at-least: within {steps} steps of {least} or more {zones:or} blocks
  near-between: within {steps} steps of {least} to {most} {zones:or} blocks
  beside-exactly: beside exactly {least} {zones:or} {least:block|blocks}
  steps: Step from side to side, also across gaps.
  directly-above: directly above any {zones:or} block
  directly-below: directly below any {zones:or} block
  directly-left-of: directly left of any {zones:or} block
  directly-right-of: directly right of any {zones:or} block
  agree-on-up: Agree which way is up before you start.
  way-up: A condition depends on which way is up
  from-across: "Row 1 was taken as the top. Seen from across the table, the total is {total}. A photo must be taken from where you sat."
  but-not: (except {blocks})
  along-row: a row
  along-column: a column
  along-line: a row or column
  longest-run: in the longest unbroken run along {line}
  runs-exactly: unbroken {count:run|runs} of exactly {least} {blocks} along {line}
  runs-between: unbroken {count:run|runs} of {least} to {most} {blocks} along {line}
  runs-at-least: unbroken {count:run|runs} of {least} or more {blocks} along {line}
  zone-with-fewest: of the scarcest zone
  zone-with-most: of the commonest zone
  tied-zones: If zones tie, choose one.

coach:
  long-deal: A deal of {cards} cards needs more time than the limit gives.
  long-deal@terminal: A deal of {cards} cards needs more time. Give a longer --time-limit.

database:
  within-needs-beside: "'within' needs 'beside', to say which blocks must be near."
  unbroken-needs-best: "this needs 'best: row', 'best: column' or 'best: line', with no 'lines'. To count runs, write 'runs'."
  rank-alone: "'{rank}' chooses among all the zones, so it must stand alone."
  whole-runs: "'runs' counts whole runs, so 'best', 'groups', 'lines' and 'roads' cannot stand beside it."

playtest:
  scores: Scores in
  scores-meaning: how often it found anything to count, of the games with this condition.
  scores-below: hardly ever scores
  scores-never: never scores
  suggested-target: Suggested target
  suggested-target-meaning: what it should add to the target, for the program to win about five games in eight. Write it as the card's 'target'.
