opolis:
  only-house-pairing@typed: "With any face allowed, it can be built. 'deck: citydeck' is only for cards with an H on their road sign, or the words 'House pairing'; for others, write 'deck: retail'."
  kit-pairing: >-
    The round sign at a condition's foot only says which two sides go together:
    **R** as owners report of the retail deck, **H** by our house pairing.
  example-legend: >-
    On a card's example, a **white disc** shows points gained, and a **dark square** points lost.
    A line marks the blocks that earn them together. A blank block's zone does not matter to that rule.
  place-side: "The new card, in full colour, **shares a side**. One block's side is enough."
guide:
  house-printing: cards with an H on their road sign, or the words 'House pairing'
