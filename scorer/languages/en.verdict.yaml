verdict:
  what-was-checked: What was checked
  built-retail: It was built with the retail pairing, without its condition cards.
  built-citydeck: It was built with the house pairing, without its condition cards.
  built-any: It was built with any faces allowed, in no pairing.
  neither-pairing: It needs the other side of a condition card, in the retail pairing and in the house one. Are the conditions right?
  neither-pairing@typed: "It needs the other side of a condition card, in the retail pairing and in the house one. Are the conditions right? For cards that are paired otherwise, write 'deck: any'."
  needs-a-condition: It needs the other side of a condition card. Are the conditions right?
  needs-a-condition@typed: "It needs the other side of a condition card. Are the conditions right? For cards that are paired otherwise, write 'deck: any'."
  unknown-retail-pairing: The house pairing cannot build this city, and this card database has no retail pairing to try. Copy 'retail-pairing' from the built-in one.
  claim-none: There is no claim, so only the table was checked.
  claim-matched: The claim was compared with the score, and matches.
  claim-unchecked: A claim could not be settled.
  trust-pairing: "Taken on trust: that no condition card is also in the city."
  trust-extra: "Taken on trust: the points for {name} ({points}), and the blocks of its cards."
  trust-no-city: "Taken on trust: the city, which was not given."
  trust-hands: "Taken on trust: which cards were left in whose hand."
  trust-counted-hands: "Taken on trust: how many cards were left to {players:and}."
  trust-retail-cards: "Taken on trust: that the retail deck has these cards and amounts."
  trust-coins: "Taken on trust: the coins ({counts:join, })."
  trust-point-tokens: "Taken on trust: the point tokens ({counts:join, })."
  trust-influence-tokens: "Taken on trust: the influence tokens ({counts:join, })."
  trust-influence-cards: "Taken on trust: who took the influence cards ({counts:join, })."
  trust-rounds: "Taken on trust: the influence tokens that were held in each round."
  trust-own-points: "Taken on trust: the points that players counted for temples or aqueducts ({counts:join, })."
  trust-buildings: "Taken on trust: that each building was on offer, and was paid for."
  missing-dots: "This city cannot be built as typed. With {rows:and}, the cards would fit, and the total would be {total}. Check it against the table."
  dots-before: "{count:# dot|# dots} before row {row}"

reading:
  unread-row: "this looks like a row of the city, but its cells are not known. If it is a remark, put '#' before it."
  left-without-city: "this was not understood, and {player} is left with no city. Correct it if it is their city. If it is a remark, put '#' before it."

help:
  score--deck: DECK | The cards that were played with, retail or citydeck. With any, a Sprawlopolis city may use the faces behind its conditions.
  verify--deck: DECK | The cards that were played with, retail or citydeck. With any, a Sprawlopolis city may use the faces behind its conditions.
