# Inputs that release 1 got wrong, each with its right result.
- fault: A claim behind a chat time stamp is skipped as a title
  verdict: wrong-claim
  text: |
    [25/12/2026, 19:03:11] Ada: claim: 99
    conditions: 2, 3, 4
    Rew Cew
    Isw P
- fault: A claim called 'score' or 'total' is ignored
  verdict: wrong-claim
  text: |
    score: 99
    conditions: 2, 3, 4
    Rew Cew
    Isw P
- fault: A claim above a result code is dropped
  verdict: wrong-claim
  text: |
    claim: 99
    CD1-0105A9VQ69RD3CV6HPFC4R99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1E0971BBT0
- fault: Of two results in one source, only the last is read
  refusal: 2 different result codes
  text: |
    http://localhost:8000/#CD1-0105A9VQ69RD3CV6HPFC4R98HH3T8BYKTAYJ6AABBYJ5A9ARHK58F942K65F5JN88Q955ABJJEBXFSB6MQRBGHB2XENG
    http://localhost:8000/#CD1-0105A9VQ69RD3CV6HPFC4R99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1E0971BBT0
- fault: Two sound codes are called damaged
  refusal: 2 different result codes
  text: |
    CD1-0105A9VQ69RD3CV6HPFC5CBZ85J63GJKG86J2ZMYJQMHJJJTZMHAJAP4CSA3T90MSHBSCNA25T99AJWMKJZBYASN5Y2W1CW3Z0EG
    CD1-0105A9VQ69RD3CV6HPFC4WARQYGK5DV1579XMGQX7MNX4CMMPQX4AMJNH36AGYJ856CAYB5AGHEJAAMQ54WQTZJPD9FGQ03PNSHPG
- fault: A code in a message is not found
  verdict: valid
  totals: [26]
  text: |
    Hi all,

    here is my entry for December, had fun!

    CD1-0105A9VQ69RD3CV6HPFC5CBZ85J63GJKG86J2ZMYJQMHJJJTZMHAJAP4CSA3T90MSHBSCNA25T99AJWMKJZBYASN5Y2W1CW3Z0EG

    Cheers,
    Hal
- fault: A Markdown rule becomes an empty row
  verdict: valid
  totals: [5]
  text: |
    game: rome
    | farm | R2 |
    |-|-|
    | R3 | market |
- fault: A Markdown rule with colons is refused
  verdict: valid
  totals: [5]
  text: |
    game: rome
    | farm | R2 |
    |:-|:-|
    | R3 | market |
- fault: A full Rome grid is refused for its spacing
  verdict: valid
  text: |
    game: rome
    deck: retail

    player: Ada
    coins: 7

    farm       R2      market   aqueduct
    production arena   R3       R3
    production temple=10 forum  baths
    vineyard   temple=4 R4      school
- fault: Retail Rome names are refused, with a wrong hint
  refusal: write 'jupiter=7'
  text: |
    game: rome
    deck: retail

    player: Ada
    coins: 7
    influence tokens: 3
    influence cards: 3, 10

    vegetable-farm R2      market   aqueduct
    grain-farm     arena   R3       R3
    sheep-farm     minerva forum-romanum thermal-baths
    vineyard       jupiter R4       school
- fault: A retail starting farm written as the manual says
  verdict: valid
  text: |
    game: rome
    deck: retail
    player: Ada
    production R2 market
- fault: A count of cards is refused, though it decides the game
  verdict: valid
  totals: [2, 3]
  text: |
    game: urbo
    deck: retail
    player: Ada
    hand: yellow 7, red 3
    player: Ben
    hand: 3 cards
- fault: House values overridden on the house deck, and aqueduct points with no aqueduct
  verdict: illegal
  text: |
    game: rome
    deck: citydeck
    player: Ada
    aqueduct points: 40
    claim: 90
    farm R2 vesta=50
- fault: A house card with another amount wins the tie
  verdict: illegal
  text: |
    game: urbo
    deck: citydeck
    winner: Ada
    player: Ada
    hand: C6$1
    player: Ben
    hand: P1
- fault: Tokens kept after taking the last influence card
  verdict: illegal
  text: |
    game: rome
    round 3: Ada 0, Ben 5, Cy 0
    round 6: Ada 5, Ben 1, Cy 1
    round 10: Ada 2, Ben 7, Cy 1
    round 14: Ada 9, Ben 5, Cy 1

    player: Ada
    coins: 1
    influence tokens: 9
    point tokens: 6
    influence cards: 6, 14

    farm      R2     arena .
    concordia market R3    R3
    R3        R3     arena sculptor
    janus     baths  R4    university

    player: Ben
    coins: 25
    influence tokens: 5
    point tokens: 7
    influence cards: 3, 10

    terminus colosseum R2      imperial-baths
    farm     R2        forum   R4
    vesta    kiln      R3      R3
    ceres    pomona    harbour mint

    player: Cy
    coins: 24
    influence tokens: 1
    point tokens: 6
    influence cards: none

    aqueduct baths    R2       school
    farm     R2       aqueduct R2
    .        aqueduct market   R2
    vineyard R2       vineyard aqueduct
- fault: Two players hold influence cards that the house schedule never offers
  verdict: illegal
  text: |
    game: rome
    deck: citydeck
    player: Ada
    influence cards: 3, 6, 10
    farm R2
    player: Ben
    influence cards: 4, 8, 14
    farm R2
- fault: Three starting farms in one house city
  verdict: illegal
  text: |
    game: rome
    deck: citydeck
    player: Ada
    farm market R2
    farm farm
- fault: A player went out, but the city holds none of their cards
  verdict: illegal
  text: |
    game: urbo
    winner: Ada
    R1

    player: Ada
    hand:
    player: Ben
    hand: P1 P2 P3 P4 P5 P6 S1 S2 S3 S4 S5 S6 C1 C2
