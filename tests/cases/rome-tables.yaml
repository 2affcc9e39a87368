# Tables made by a program, scored by a separate implementation of the rules. They test scoring only:
# their buildings ignore the deck's numbers of copies.
- city: |
    game: rome

    player: Ada
    coins: 2
    influence tokens: 3
    point tokens: 1
    influence cards: 3, 6, 10

    arena forum . .
    . farm R2 forum
    . imperial-baths R4 university
    . university R3 .

    player: Ben
    coins: 12
    influence tokens: 6
    point tokens: 3
    influence cards: 14

    . R4 school
    farm R2 .
    aqueduct arena R4
    . . R4

    player: Cy
    coins: 8
    influence tokens: 2
    point tokens: 2

    aqueduct R2 R4 R2
    R2 farm R2 temple=11
    R4 R4 colosseum aqueduct
    temple=11 R3 imperial-baths colosseum
  winners: [Cy]
  lines:
    - {residential: 13, aqueducts: 0, temples: 0, point-tokens: 1, coins: 2, influence-tokens: 1, influence-cards: 19}
    - {residential: 14, aqueducts: 4, temples: 0, point-tokens: 3, coins: 12, influence-tokens: 3, influence-cards: 14}
    - {residential: 13, aqueducts: 12, temples: 22, point-tokens: 2, coins: 8, influence-tokens: 1, influence-cards: 0}
- city: |
    game: rome

    player: Ada
    coins: 11
    influence tokens: 7
    point tokens: 1
    influence cards: 3, 14

    R4 R4 aqueduct colosseum
    temple=7 farm R2 .
    imperial-baths temple=15 R2 .
    . R2 market market

    player: Ben
    coins: 1
    influence tokens: 1
    point tokens: 3

    imperial-baths R3 . R2
    temple=10 farm R2 R4
    temple=3 baths aqueduct forum
    . baths . aqueduct

    player: Cy
    coins: 6
    influence tokens: 7
    point tokens: 4
    influence cards: 6, 10

    R3 aqueduct forum R2
    R3 farm R2 R3
    R4 R3 market .
    aqueduct university imperial-baths market
  winners: [Ada]
  lines:
    - {residential: 6, aqueducts: 4, temples: 22, point-tokens: 1, coins: 11, influence-tokens: 3, influence-cards: 17}
    - {residential: 7, aqueducts: 12, temples: 13, point-tokens: 3, coins: 1, influence-tokens: 0, influence-cards: 0}
    - {residential: 10, aqueducts: 12, temples: 0, point-tokens: 4, coins: 6, influence-tokens: 3, influence-cards: 16}
- city: |
    game: rome

    player: Ada
    coins: 3
    influence tokens: 2
    point tokens: 1
    influence cards: 3, 10

    school market . school
    R2 farm R2 R4
    R4 aqueduct R4 temple=9
    imperial-baths . R2 aqueduct

    player: Ben
    coins: 11
    influence tokens: 5
    point tokens: 4
    influence cards: 6

    temple=14 forum R2 R4
    university farm R2 forum
    aqueduct arena R2 R4
    R3 . R4 temple=6

    player: Cy
    coins: 10
    influence tokens: 1
    point tokens: 2
    influence cards: 14

    . imperial-baths R3 .
    R3 farm R2 .
    . R4 R2 R2
    R2 R2 R3 .
  winners: [Ben]
  lines:
    - {residential: 10, aqueducts: 12, temples: 9, point-tokens: 1, coins: 3, influence-tokens: 1, influence-cards: 13}
    - {residential: 20, aqueducts: 4, temples: 20, point-tokens: 4, coins: 11, influence-tokens: 2, influence-cards: 6}
    - {residential: 3, aqueducts: 0, temples: 0, point-tokens: 2, coins: 10, influence-tokens: 0, influence-cards: 14}
