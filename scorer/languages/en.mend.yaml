shared:
  opening-on-card: print on card, about 300 g/m²
  opening-cuts-below: '**Cut from the front**, as the picture below shows.'
  opening-cuts: '**(1)** Cut along the white lines between the cards. They are not the cards'' edges. **(2)** Then trim each card, from black mark to black mark at its corners.'
  opening-options: For the rules in large type, add “--only rules” to “citydeck print”. To save ink, add “--ink low”.
  box-pieces: It has room for the strips, the tokens and the unfolded standees too.
opolis:
  kit-pairing: 'The road sign at a condition''s foot only says which two sides go together: **R** as owners report of the retail deck, **H** by our house pairing.'
  example-sum: |-
    The small maps add up:
    {sum} = **{total}**
  aid-back: |
    Scoring
    - **+1** for each block in the largest group of each zone.
    - {costs:and}.
    - The **three conditions**.
    Win by reaching the sum of the conditions' numbers.
    **Beside:** sharing a side.
    **Open side:** no block lies there.
    **On the edge:** with an open side.
urbo:
  players: 2 to {most} players
  rules-kit: |
    The cards
    Each of the {cards} cards is a city block. It has a **land use** (its colour and its sign), an **intensity** (its number, from 1 to {top}) and a **dollar amount**, which only breaks ties.
    There are {copies} of each card. The § on a card says that its land use and amount are a house design.
    The kit also has an aid for each player, a score sheet and pad, and a box. The number of players is our advice§. More can play, but the draw pile then often runs out.
  rules-end: |
    The end, and who wins
    The game ends at once when someone has **no cards**, and that player wins.
    It also ends when the Loan is empty and **nobody can play**, or when there is **no more room**: the last card has no free side, or none where the table has space for a card†. You may bring that about on purpose. If nobody can play, but there is room and the Loan has cards, turns go on, with one draw each.
    If nobody has gone out, the **fewest cards** in hand win. On a tie, the **lowest dollar total** in hand wins. Players who are still tied share the win†.
  example-outcome: "{winner}'s {low} is less than {other}'s {high}."
rome:
  rules-kit: |
    What is in the kit
    **{buildings} buildings:** starting cards in four colours, and decks I to IV. Deck I has the special ones, framed in gold. A card's **medallion**, at its top left, shows its kind, and the bricks below it are its **cost**. The **seal** at its foot has its deck's numeral. The roof on the seal marks a house design: all costs, stars and effects are our own, as is the order on each strip.
    **{influence} influence cards**, **{strips} action strips**, tokens, player aids, score sheets and a box for it all. Make change freely. If a kind of token runs out, use anything in its place§.
    **Standees:** fold each on its dashed lines, picture outwards, and tuck one foot over the other. Unfold them to pack.
  rules-setup: |
    Set-up (see also “Two players”, near the end)
    1. Choose a colour. Take one of its emissaries and **{coins} coins**‡. Find the starting buildings with that colour on their backs, and lay them face up, sharing a side: they begin your city, and give nothing yet. Other tokens form a supply.
    2. Shuffle each deck, and lay it face down. Use **deck IV only with four players**.
    3. Slide the influence cards **{cards:and}** into deck I, so that {rounds:and} buildings in all lie above them. Put the other influence cards away.
    4. Shuffle the action strips into a stack, either side up. Stand the emperor at one end. A strip always lies with its crown next to him.
    5. The **oldest player** takes the first-player marker. The player on their right draws as many cards from deck II as there are players, keeps one **in hand** and passes the rest to the right. Each in turn keeps one of those, so the first player gets the last.
    Your **hand is secret**, and has no limit. Cities, coins and tokens are open to all†.
  rules-scoring: |
    Final score
    After the last round, add up these lines. Cards left in your hand and brick tokens score nothing.
    - **Residential.** An **area** is residences of equal value joined by sides; one alone is an area too. Add its values, and multiply by the number of **different colours** of public building beside the area: market (yellow), arena (red), school (green) and baths (blue). With none, it scores 0. One public building may serve several areas. A special one counts as its colour: the Colosseum is an arena.
    - **Aqueducts.** {aqueducts:or} points in all, for one, two, three or four‡.
    - **Temples.** Each as its card says. A temple is itself one of your buildings.
    - **Point tokens** and **influence cards.** Their value.
    - **Coins.** 1 point each; a coin marked 5 counts as five.
    - **Influence tokens.** 1 point for every {per}, rounded down.
    The **most points win**. A tie goes to the most influence tokens, then the most coins. After that, the win is shared.
  icons-more: More icons
  effect-not-at-start: A starting card gives nothing at once.
  steps-strips: Cut once between neighbours, from mark to mark.
  steps-tokens: Cut from mark to mark into rows, and then cut each row at the marks on its corners.
  steps-standees: Cut from mark to mark. Fold each on its dashed lines, picture outwards, and tuck one foot over the other. Unfold them to pack.
