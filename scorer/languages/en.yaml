# Every printed word of the kits, in English. docs/languages.md says how to make another language.
# In a passage, the first line is its heading and each other line a paragraph. **Stars** make text bold.
format: 1
code: en
name: English

shared:
  footer: "citydeck · {label} · page {page} · {paper} at 100% · {sides}"
  sides-duplex-long: two-sided, flip on long edge
  sides-duplex-short: two-sided, flip on short edge
  sides-fold: "one-sided, no flip: fold on the dashed line"
  sides-fronts: one-sided, no flip
  fronts: "{label}, fronts"
  backs: "{label}, backs"
  blank-back: blank back
  blank-side: This side is blank.
  group-cards: Cards
  group-tokens: Tokens
  kit-title: "{game}: print and play"
  unofficial: This is an unofficial aid, with its own art and wording.
  unofficial-deck: Unofficial deck
  rules: Rules
  rules-scan: "Optional: scan this with a phone to open the citydeck app, which scores your game. Any code or black square on a card is only for that app."
  rules-code: "This code is for the optional citydeck app: give it a photo of the code, and it starts scoring this game. A phone's own camera shows only letters. Any code or black square on a card is also only for that app."
  rules-marks: "Play by every rule here. † marks our ruling where the published rules are silent, ‡ what owners of the published game report, and § a house rule of this kit."
  rules-no-deck: This is a reference for those who own the game. It has no cards.
  opening: Start here
  opening-contents: On which pages
  opening-on-card: print on card
  opening-on-paper: plain paper will do
  opening-printing: Print and cut
  opening-size: Print on {paper} at **actual size (100%)**, never “fit to page”. The ruler at the foot of each page must measure 50 mm.
  opening-duplex-long: Print **two-sided, flipping on the long edge**. Keep the blank sides, so that each back stays behind its front.
  opening-duplex-short: Print **two-sided, flipping on the short edge**. Keep the blank sides, so that each back stays behind its front.
  opening-fold: Print **one-sided**. Fold each sheet of pieces on its dashed line, print outwards, and glue it.
  opening-fronts: Print **one-sided**. This kit has no backs, so put the cards in opaque sleeves.
  opening-calibrate: Try one sheet of cards first, and hold it to a light. If the backs are shifted, “citydeck calibrate” measures the correction.
  opening-cuts: "**Cut from the front.** First cut between the cards, so that each strip keeps its crop marks. Then trim from mark to mark."
  opening-shared-cuts: "**Cut from the front** with a knife and a ruler, from mark to mark. Stop short of the paper's edge, so that the other marks stay."
  opening-play: Fold the box, read the rules, and play. You need no app.
  aid-title: "{game}: player aid"
  sheet: Score sheet
  sheet-link: "The QR code opens this game in the citydeck app, which is optional."
  sheet-code: "The QR code is only for the optional citydeck app: a photo of it starts this game there."
  sheet-title: Title
  sheet-date: Date
  pad: Score pad
  game-number: Game {number}
  player: Player
  points: Points
  total: Total
  box: Box
  box-heading: "Tuck box {number} of {boxes}"
  box-only-heading: Tuck box
  box-fits: "For {count:# card|# cards}, each {thickness} mm thick. Inside: {width} × {height} × {depth} mm."
  box-fits-sleeved: "For {count:# card|# cards} in sleeves, each {thickness} mm thick with its sleeve. Inside: {width} × {height} × {depth} mm."
  decimal-mark: "."
  box-pieces: It has room for the strips and tokens too.
  box-steps: >-
    Print on card. Cut along the solid lines. Score the dashed lines, and fold them away from you.
    Glue the hatched flap inside the far edge. Fold in the small flaps, then tuck in both ends.
  box-cards: "{count:# card|# cards}"
  calibration: Calibration
  calibration-front: |
    Calibration: front
    Print both sides at 100%, with the paper, tray and flip edge that you will use for the cards.
    Check that the ruler below measures 50 mm. Then turn the sheet over.
  calibration-back: |
    Calibration: back
    1. Hold the sheet against a light, with this side towards you and this text upright.
    2. The cross on the front shows through. Read where it cuts the X scale, and where it cuts the Y scale.
    3. Give both numbers, with their signs, whenever you print: for example --back-offset 1.5,-2
    4. To check, print this page again with that option. Both readings should then be 0.
  calibration-offset: This page has --back-offset {offset} already. Add the readings to it.

sprawlopolis:
  players: 1 to 4 players, as one team
  playing-time: About 20 minutes, by our estimate.
  tagline: Build one city together, a card at a time. Three conditions say what scores in this game, and how much you need to win.
  rules-kit: |
    The cards
    The game is {cards} two-sided cards. The **city side** shows four **blocks**, each of one **zone**: {areas:or}. {sections} {marks}
    The other side is a numbered **condition**: a way to score. In each game, three cards are conditions and the other {city} become the city.
    {kit_notes:join }
  rules-setup: |
    Set-up
    1. Shuffle. Lay three cards aside, **condition side up**. Add their numbers: that is your **target**.
    2. Choose a start player, any way you like†. Deal them **three** cards, and everyone else **one**. Hold your cards with the city side towards you. Only the three conditions on the table count.
    3. Put the rest down as the deck, **city side up**. Everyone may see its top card.
    4. Lay the deck's top card horizontally in the middle of the table. It starts the city.
  rules-turn: |
    Your turn
    The start player begins, and play goes clockwise.
    1. **Place** one of your cards in the city, city side up. You must place one.
    2. **Pass** the rest of your hand to the player on your left, who then has three to choose from, until the last two turns.
    3. **Draw** the top card of the deck. When the deck is empty, skip this and play on with the cards that are left.
    **Talk** as much as you like, even about your cards, but do not show your hand. If you do show a card, it is the one that you must place next.
    **Playing alone:** hold three cards. Place one, keep the other two, and draw one.
    **The game ends** when all {city} city cards are placed. Then score the city.
  rules-placing: |
    Placing a card
    A card lies city side up and **horizontally**. You may turn it half round. Its blocks line up with the city's. It must **share a side** of at least one block with the city, or **cover** one or more blocks, or both.
    Zones need not match, and nor need {networks:and}. You may leave holes, and you may cover a card completely. A covered block no longer counts for anything, and a placed card never moves.
    {meeting}
  rules-scoring: |
    Scoring
    1. **Groups.** Blocks of one zone that are joined by sides form a group; corners do not join. For each zone, score **1 for each block in its largest group**.
    2. **{line_names:and}.** Score {costs:and}, however long it is. Two sections join when both reach the side that their blocks share. A lone section counts as a whole {network:or}, and so does a loop.
    3. **Conditions.** Score each of the three, as its card says. A condition can cost points.
    You all **win if the total reaches the target**. Otherwise you all lose.
    **An easier game:** {networks:and} cost nothing. **A harder game:** of the zones' largest groups, only the very largest scores. Agree on the difficulty before you start.
  rules-terms: |
    Words on the conditions
    **Beside** means sharing a side. A side is **open** when no block lies against it, and a block with an open side is **on the edge**. A {network:or} **ends** at the side where it does not run on. **Rows** and **columns** are lines of blocks right across the city, gaps and all.
    **Holes†:** a side that faces an enclosed hole is open. Some players count only the outside; agree first.
    {different}
    {legend}
  rules-example: |
    A whole score
    This city is finished, and many of its cards are partly covered. Its conditions are {conditions:and}, so the target is {target}. Each small map lights the blocks behind one line of the score.
  kit-parts: The kit also has player aids, score sheets and a box.
  kit-pairing: A card's small print on “pairing” only says which two sides go together.
  some-marked: Some blocks have a **{marks:or}**, which matters only to conditions.
  never-meet: The end of a **{one}** may never lie against the end of a **{other}**, not even until a later card covers it†.
  example-legend: >-
    On a card's example, a **white disc** shows points gained, and a **dark square** points lost.
    A coloured line marks the blocks that earn them together.
  sheet-sign: "; add {sign} for a {thing}"
  sections-but: Every block but a {zones:or} carries one **section** of {networks:or}.
  sections-all: Every block carries one **section** of {networks:or}.
  route-cost: "**{points:signed}** for each {network}"
  routes-free: nothing for a {network:or}
  different-places: >-
    **Different {zone}s†:** a {zone} is one {zone} block, and any two are different {zone}s, even in one group.
    Some players ask for two separate groups; agree first.
  zone-letter: "{letter} {zone}"
  rules-conditions: The conditions
  city-side: The city side
  condition-side: The condition side
  zone-key: "**{letter}** {zone}"
  setup-target: "Three conditions: the target is {numbers:join + } = **{target}**"
  setup-deck: The deck, and the first card of the city
  setup-hand: The start player's hand
  place-side: "The new card, with the white border, **shares a side**. One block's side is enough."
  place-cover: "**Covers** one block, or more."
  place-turned: "**Turned half round**, it still lies horizontally."
  place-corner: "**Only a corner** touches."
  place-upright: "**Upright.** A card never stands on its short side."
  place-under: "**Tucked under.** A new card always goes on top."
  line-points: "**{label}: {points:signed}**"
  aid-front: |
    Your turn
    1. **Place** a card city side up and horizontally, turned half round if you like. It shares a block's side with the city, or covers blocks. Never tuck it under.
    2. **Pass** your other cards to the left. Alone, keep them.
    3. **Draw** one card, if any are left.
    Talk freely, but show no cards. The game ends when all {city} are placed.
  aid-back: |
    Scoring
    - **+1** for each block in the largest group of each zone.
    - {costs:and}.
    - The **three conditions**.
    Win by reaching the sum of the conditions' numbers.
    **Beside:** sharing a side. **Open side:** no block lies there. **On the edge:** with an open side.
  card-example: Example
  card-ruling: "Ruling: {ruling}"
  card-target: It adds {target} to the target, and not its number.
  pairing-citydeck: House pairing
  pairing-retail: "Retail pairing\n(as reported)"
  sheet-city: City
  sheet-conditions: Conditions
  sheet-condition: "Condition #"
  sheet-roads: "{networks} ({costs:signed} each)"
  sheet-total: Total of all lines
  example-sum: "The maps below add up: {sum} = **{total}**"
  sheet-target: Target to reach
  sheet-help: >-
    Difficulty: {levels:join / }. To have the score checked, you may copy the city below, one block to a cell: its zone ({letters:join, }) and the
    two sides that its {network:or} reaches (n, e, s, w), such as {sample}{signs:join}. Put a dot in each empty cell.
  level-easy: easy
  level-normal: normal
  level-hard: hard

urbo:
  players: 2 to {most} players (house advice)
  playing-time: About 15 minutes, by our estimate.
  tagline: Grow one city, block by block, and be the first with no cards left.
  rules-kit: |
    The cards
    Each of the {cards} cards is a city block. It has a **land use** (its colour and its sign), an **intensity** (its number, from 1 to {top}) and a **dollar amount**, which only breaks ties.
    There are {copies} of each card. The land uses and amounts are a house design.
    The kit also has an aid for each player, a score sheet and pad, and a box. More can play than we advise, but the draw pile then often runs out.
  rules-setup: |
    Set-up
    1. The oldest player shuffles, and deals **{hand} cards** to each player. Keep your hand secret.
    2. Put the rest face down. This draw pile is called the **Loan**.
    3. Lay the Loan's top card face up in the middle of the table. It starts the city, and counts as the last card played.
    4. The player on the dealer's left begins, and play goes to the left†.
  rules-turn: |
    Your turn
    **Play one card.** Only if you cannot, **draw one** from the Loan instead. Drawing ends your turn.
    When the Loan is empty, it stays empty: play if you can, and otherwise pass†.
    When you are down to one card, say **“Urbo!”** Forgetting costs nothing, unless you use the challenges.
  rules-placing: |
    Playing a card
    1. Lay it face up against a long or short side of the **last card played**. Cards lie in a grid, all the same way round, and touch only by whole sides†.
    2. It must **match every card that it touches**, each in land use or in intensity, or in both.
    3. **{one} never touches {other}**, even at equal intensity.
    Cards that meet only at a **corner do not touch**: any two may lie that way.
    Any small object on the last card shows everyone where play goes on.
  rules-end: |
    The end, and who wins
    The game ends at once when someone has **no cards**, and that player wins.
    It also ends when the Loan is empty and **nobody can play**, or when there is **no more room**: the last card has no free side, or none where the table has space for a card†. You may bring that about on purpose. While there is room, keep drawing until the Loan is empty.
    If nobody has gone out, the **fewest cards** in hand win. On a tie, the **lowest dollar total** in hand wins. Players who are still tied share the win†.
  rules-challenges: |
    Optional challenges: use any that all agree on
    **City Council.** Once a game, each player may try to stop a card just played whose land use differs from the card before it. Everyone votes, as suits them, and the majority keeps or removes it. Either way, that turn ends. On a tie, the caller and the card's player settle it by rock-paper-scissors.
    A removed card goes back to its player's hand, and the card before it is the last card again. Even a player's final card can be voted out, before it wins†.
    **Appeal.** Once a game, each player may try to overturn a vote, even one that was tied, by rock-paper-scissors. They choose an opponent who voted for the result. Win or lose, their appeal is spent, and the matter is closed†.
    **Caught out.** Say “Urbo!” each time that you come down to one card. If you are caught not saying it before the next player has played or drawn†, draw two cards, or what is left of the Loan.
  rules-example: |
    A whole score
    The Loan is empty and nobody can play, so these hands decide. Cards count first: Cy has the most, and cannot win. Ada and Ben tie, so their dollars decide.
  use-word: "{name} ({word})"
  use-key: "**{letter}** {name}"
  card-amount: "{amount:dollars}"
  last-card: last
  new-card: new
  setup-loan: The Loan, and the first card of the city
  setup-hand: A hand of {hand}
  place-use: "**Same land use** as the last card."
  place-intensity: "**Same intensity** as the last card."
  place-both: "**It matches both** cards that it touches."
  place-mismatch: "It matches the last card, but **not the other** that it touches."
  place-never: "The numbers match, but these two **never touch**."
  place-elsewhere: "It matches, but is **not beside the last card**."
  example-hand: "**{player}:** {count:# card|# cards}\n{amounts:join + } = {dollars}"
  aid-front: |
    Your turn
    **Play one card. If you cannot, draw one.**
    - Lay it against a side of the **last card played**.
    - It must match **every card that it touches**, in land use or intensity.
    - {one} **never touches** {other}.
    Down to one card? Say **“Urbo!”**
    If the Loan is empty and you cannot play, pass.
  aid-back: |
    The end
    **No cards left: you win.** If nobody can play and the Loan is empty, or there is no room: the fewest cards win, then the lowest dollars.
    **Optional challenges**
    - Caught not saying “Urbo!”: draw two.
    - **City Council**, once each: vote on whether a card that changes the land use goes back to its hand.
    - **Appeal**, once each: win at rock-paper-scissors to overturn a vote.
  card-note: "Urbo · unofficial\nHouse deck"
  sheet-hand: Which cards are in hand
  sheet-cards: Cards left
  sheet-dollars: Dollars
  sheet-place: Place
  sheet-help: >-
    The fewest cards win, then the lowest dollars. To have the citydeck app check the city, you may copy it below: land use and
    intensity, such as R3 ({letters:join, }). The kit's cards and amounts are house data.

rome:
  players: 2 to 4 players
  playing-time: About an hour, by our estimate.
  tagline: "Each of you builds a city of your own. In every round you stand your emissary on a strip of bricks and cogs: near the emperor to choose a building first, or further back to afford more. The most points win."
  rules-kit: |
    What is in the kit
    **{buildings} buildings:** starting cards in four colours, and decks I to IV. Deck I has the special ones, outlined in gold. A card's **banner**, at its top left, shows its kind and its **cost** in bricks. All costs, stars and effects are a house design.
    **{influence} influence cards**, **{strips} action strips**, tokens, player aids, score sheets and a box for it all. Make change freely. If a kind of token runs out, use anything in its place§.
  rules-setup: |
    Set-up (two players: see also their own section)
    1. Choose a colour. Take one of its emissaries and **{coins} coins**‡. Find the starting buildings with that colour on their backs, and lay them face up, sharing a side: they begin your city, and give nothing yet. Other tokens form a supply.
    2. Shuffle each deck, and lay it face down. Use **deck IV only with four players**.
    3. Slide the influence cards **{cards:and}** into deck I, so that {rounds:and} buildings in all lie above them. Put the other influence cards away.
    4. Shuffle the action strips into a stack, either side up. Put the emperor token at one end. A strip always lies with its crown next to him.
    5. The **oldest player** takes the first-player marker. The player on their right draws as many cards from deck II as there are players, keeps one **in hand** and passes the rest to the right. Each in turn keeps one of those, so the first player gets the last.
    Your **hand is secret**, and has no limit. Cities, coins and tokens are open to all†.
  rules-round: |
    A round
    The game has **{last} rounds**. The decks last that long, and deck I runs out in the final round.
    1. **Upkeep.** Turn the top strip over and put it at the bottom, in round 1 too. Use the strip now on top, crown towards the emperor. Turn up one building from each deck: this is the **offer**. If an influence card now shows on top of deck I, lay it beside the offer: it is **in play**.
    2. **Emissaries.** From the first player clockwise, each puts their emissary on any of the strip's five spaces that is free.
    3. **Actions.** Each player takes one turn, starting with the emissary **nearest the emperor**.
    4. **Influence.** If an influence card is in play, the one player with the most influence tokens takes every influence card in play, and returns all their influence tokens to the supply. The others keep theirs. On a tie for the most, no card is taken and no token returned: the cards stay in play, and you compare again after the next round. After the last round, they stay untaken.
    5. Pass the **first-player marker** clockwise.
  rules-turn: |
    Your turn
    You have the **bricks and cogs** on the strip from the emperor up to and including your own space, including those under other emissaries. Just count them: they are not tokens.
    First you must **take one building** from the offer into your hand. Then you may **build once** and **produce once**, in either order.
    - **Build.** Pay the bricks shown on any one card in your hand, and add it to your city. Take an influence token for each **star** on it. If it says **At once**, take that now, and never again.
    - **Produce.** Pay **{cogs} cogs**. Each production building in your city works once, even one that you have just built.
    Short of something? An extra **brick costs {brick:# coin|# coins}**, and an extra **cog {cog:# coin|# coins}**. Buy as many as you need, at any moment of your turn. You may spend what you have only just gained†.
    Then take your emissary back. **Unspent bricks and cogs are lost.** You do keep the **brick tokens** that some buildings give. Spend any number when you build: each pays for one brick§. Take what buildings give from the supply, and points as point tokens.
  rules-placing: |
    Your city
    A new building goes on an empty space **beside** one of yours: sharing a side, not only a corner. Your city may grow in any direction, but never past **{side} wide or {side} high**. Buildings never move.
    An **aqueduct** may go on an empty space, or **replace** any one of your buildings, even a starting one or an aqueduct. That card leaves the game, and you keep what it gave. Nothing else may replace a building. Each row and each column takes **at most one** aqueduct‡.
  rules-scoring: |
    Final score
    After the last round, add up these lines. Cards left in your hand and brick tokens score nothing.
    - **Residential.** An **area** is residences of equal value joined by sides; one alone is an area too. Add its values, and multiply by the number of **different colours** of public building beside the area: market (yellow), arena (red), school (green) and baths (blue). With none, it scores 0. One public building may serve several areas. A special one counts as its colour: the Colosseum is an arena.
    - **Aqueducts.** {aqueducts:or} points in all, for one, two, three or four‡.
    - **Temples.** Each as its card says. A temple is itself one of your buildings.
    - **Point tokens** and **influence cards.** Their value.
    - **Coins.** 1 point each; a token marked 5 is five coins.
    - **Influence tokens.** 1 point for every {per}, rounded down.
    The **most points win**. A tie goes to the most influence tokens, then the most coins. After that, the win is shared.
  rules-two: |
    Two players
    Play white and brown, with **two emissaries each**. Set up as usual, the draw from deck II included, but use only decks I and II. Slide in the influence cards **{two_cards:and}** instead, so that {two_places:and} buildings lie above them. They then come into play in rounds {two_rounds:and}§.
    The game has **{short} rounds**, and the offer is **two cards each from decks I and II**‡.
    Place the emissaries alternately, one at a time, the first player first§.
    A round has **four turns**, one for each emissary, nearest the emperor first‡. Each is a whole turn, with all the bricks and cogs from the emperor up to that emissary, counted afresh. So you may build twice and produce twice in a round.
  rules-example: |
    A whole score
    {player} ends with this city, {coins:# coin|# coins}, {tokens:# influence token|# influence tokens}, {points} in point tokens and the influence card {cards:and}.
  rules-buildings: The house buildings
  rules-icons: |
    The icons
    Below its picture, each building shows when it acts, and then what it gives or scores. A bolt on the picture marks what it also gives at once. The sentence beneath says the same.
  icons-heading: Icons
  icon-now: At once, when you build it
  icon-produce: Production; when you produce
  icon-end: At the end of the game
  icon-each: For each
  icon-points: Points
  icon-coins: Coins
  icon-brick: Brick token. On the banner, the cost
  icon-influence: Influence token
  icon-star: "Star: 1 influence token when built"
  icon-residence: Residence. Its number is its value
  icon-building: Any building
  icon-colour: Different colours of public building
  icon-city: In your whole city
  icon-beside: Building beside this card
  icon-lines: Others in this row and column
  icon-area: Beside this area of equal residences
  icon-temple: Temple
  icon-aqueduct: Aqueduct
  icon-public: Market, arena, school, baths
  icon-special: "Gold frame: from deck I"
  icon-one-to-a-line: One to a row or column
  icon-replaces: May replace a building
  key-cost: "**Residence.** Its value is in the house. A star gives influence."
  key-aqueduct: "**Aqueduct.** The more you build, the more they score."
  key-public: "**Public building.** It acts at once, and serves residences."
  key-production: "**Production.** It works each time that you produce."
  key-temple: "**Temple.** It scores at the end."
  key-influence: "**Influence card.** Points for the most influence tokens."
  setup-decks: The four decks. Each round, the offer is turned up below them
  setup-strips: The emperor, and the stack of strips
  setup-city: "{player} starts with this city"
  key-tokens: Coins, point tokens, brick tokens, influence tokens, emissaries, the emperor and the first-player marker
  strip-turn: "**{player}**, on space {place}, has {bricks:# brick|# bricks} and {cogs:# cog|# cogs}."
  strip-buy: "To build for {cost:# brick|# bricks} and also produce, {player} buys {bricks:# brick|# bricks} and {cogs:# cog|# cogs} for {coins:# coin|# coins}."
  place-beside: "**Beside** a building."
  place-replace: "An **aqueduct replaces** a building."
  place-corner: "**Only a corner** touches."
  place-wide: "**Too wide.**"
  place-aqueducts: "**Two aqueducts** in one row."
  head-building: Building
  head-kind: Kind
  head-bricks: Bricks
  head-stars: Stars
  head-copies: Copies by deck
  example-area: "({values:join + }) × {colours:# colour|# colours} = **{points}**"
  head-effect: Effect
  aid-front: |
    A round
    1. **Upkeep:** next strip, new offer. An influence card on deck I comes into play.
    2. **Emissaries**, from the first player.
    3. **Actions**, from the emperor. Take a building. Build once (a star gives influence) and produce once ({cogs} cogs).
    4. **Influence:** the sole leader takes the cards in play, and returns their tokens.
    5. Pass the first-player marker.
    Extra brick: {brick:# coin|# coins}, or a brick token. Extra cog: {cog:# coin|# coins}. Unspent ones are lost; tokens stay.
  aid-back: |
    Final score
    - **Every residence:** its value × the colours of public building beside its area (equal residences, joined by sides).
    - **Aqueducts:** {aqueducts:join / }.
    - **Temples:** as they say.
    - **Point tokens, influence cards:** their value.
    - **Coins:** 1 each.
    - **Influence tokens:** 1 per {per}.
    A city is at most {side} × {side}, with one aqueduct at most to a row or column.
  aid-two: |
    Two players
    - **Two emissaries each.** Place them alternately, the first player first.
    - Each emissary takes a **whole turn**, with its own bricks and cogs.
    - The offer is **two cards each** from decks I and II.
    - The game has **{short} rounds**.
    - The influence cards {two_cards:and} come into play in rounds {two_rounds:and}.
    Partly reported, partly house rules.
  effect-residence: Scores {value} for each colour of public building beside its area.
  effect-aqueduct: One to four score {points:join / }. At most one to a row or column. May replace a building.
  effect-production: "When you produce: {gains:join, plus }."
  effect-public: "At once: {gains:join, plus }."
  gain: "{goods:and}"
  gain-per-neighbour: "{goods:and} for each building beside it"
  goods-coins: "{count:# coin|# coins}"
  goods-bricks: "{count:# brick token|# brick tokens}"
  goods-influence: "{count:# influence token|# influence tokens}"
  goods-points: "{count:# point|# points}"
  kind-residence: Residence
  kind-production: Production
  kind-aqueduct: Aqueduct
  kind-temple: Temple
  kind-public: "Public building: {colour}"
  colour-market: market
  colour-arena: arena
  colour-school: school
  colour-baths: baths
  colour-purple: purple
  colour-orange: orange
  colour-white: white
  colour-brown: brown
  card-start: "Start: {colour}"
  card-deck: Deck {deck}
  card-house: House card
  back-title: ROME
  back-start: Start
  back-note: "{whose} · house deck"
  back-unofficial: Unofficial
  influence-title: Influence
  influence-text: Worth {value} points. Once in play, it goes at a round's end to the one player with the most influence tokens.
  influence-two: Two players only.
  group-strips: Action strips
  strip-emperor: "Emperor\nHouse order"
  piece-coin: coin
  piece-points: points
  piece-brick: brick
  piece-influence: influence
  piece-emperor: emperor
  piece-first: first player
  sheet-help: >-
    Aqueducts: {aqueducts:or} (as owners report). Influence tokens: 1 point for every {per}.
    Ties: most influence tokens, then most coins. To have the citydeck app check a city, you may copy it below, by the short name at the foot of each card.
  sheet-city: City of
