app:
  conditions: Conditions {numbers:join, }
  groups: Groups
  claim-matches: Your {total} matches.
  their-claim-matches: "{player}'s {total} matches."
  no-hand: There is no result yet, as no hand is entered for {players:and}.
