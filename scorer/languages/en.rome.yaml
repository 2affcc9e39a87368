rome:
  rules-kit: |
    What is in the kit
    **{buildings} buildings:** starting cards in four colours, and decks I to IV. Deck I has the special ones, framed in gold. A card's **medallion**, at its top left, shows its kind, and the bricks below it are its **cost**. The **seal** at its foot has its deck's numeral. The roof on the seal marks a house design: all costs, stars and effects are our own, as is the order on each strip.
    **{influence} influence cards**, **{strips} action strips**, tokens, player aids, score sheets and a box for it all. Make change freely. If a kind of token runs out, use anything in its place§.
    **Standees:** fold each on its dashed lines, picture outwards, and tuck or glue one foot over the other.
  rules-icons: |
    The icons
    The tablet below a building's picture shows when it acts, and then what it gives or scores. The sentence beneath says the same. When you build it, you also get what a bolt on the picture shows, and an influence token for each star.
  icon-brick: "Brick: to pay, or on a strip"
  icon-brick-token: Brick token, kept until spent
  icon-residence: Residence, with its value
  icon-colour: Colour of public building
  icon-area: Public colour beside its area
  icon-seal: Deck, and house design
  key-tokens: Coins, point tokens, brick tokens and influence tokens
  key-standees: Emissaries, the emperor and the first-player marker
  setup-stack: "**Deck I**, from the top. The numbers on the left count its buildings"
  effect-residence: "{value:# point|# points} for each colour of public building beside its area."
  effect-aqueduct: One to four score {points:join / }. Only one to a row or column. May replace a building.
  effect-with-stars: "At once: {gains:join, plus }, plus {stars} influence for {stars:its star|its stars}."
  kind-public: "Public: {colour}"
  aid-two: |
    Two players
    - **Two emissaries each.** Place them alternately, the first player first.
    - Each emissary takes a **whole turn**, with its own bricks and cogs.
    - The offer is **two cards each** from decks I and II.
    - The game has **{short} rounds**.
    - The influence cards {two_cards:and} come into play in rounds {two_rounds:and}.
  group-standees: Standees
  piece-emperor: Emperor
  piece-first: First
  sheet-help: >-
    Aqueducts: {aqueducts:or} (as owners report). Influence tokens: 1 point for every {per}.
    Ties: most influence tokens, then most coins. To have the citydeck app check a city, you may copy it below, by the name on each card.
command:
  pieces-standees: "{count:# standee|# standees}"
