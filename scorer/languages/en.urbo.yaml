urbo:
  rules-kit: |
    The cards
    Each of the {cards} cards is a city block. It has a **land use** (its colour and its sign), an **intensity** (its number, from 1 to {top}) and a **dollar amount**, which only breaks ties.
    There are {copies} of each card. The § on a card says that its land use and amount are a house design.
    The kit also has an aid for each player, a score sheet and pad, and a box. More can play than we advise, but the draw pile then often runs out.
  rules-setup: |
    Set-up
    1. The oldest player shuffles, and deals **{hand} cards** to each player. Keep your hand secret.
    2. Put the rest face down. This draw pile is called the **Loan**.
    3. Lay the Loan's top card face up in the middle of the table. It starts the city, and counts as the last card played.
    4. The player on the dealer's left begins, and play goes to the left†.
    If you play again, the deal may pass to the left†.
  card-note: Unofficial deck
