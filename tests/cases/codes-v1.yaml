# Result codes of format version 1, as they stand on paper. Never change or remove one.
- code: CD1-0105A9VQ385XXD6ZGXB4XSJ0RV9EHWWCKGT79MDH1RA0JKCZTYKQMKQ9A7RK9AQ4BDRBGZYG6WM0
  city: |
    game: sprawlopolis
    title: Zoë's city
    conditions: 2, 3, 17
    difficulty: hard
    claim: 15

    P   Cew Rew .
    Cew P   Ies P
    .   P   Cns Cew
    Ies Rew Rns P
    Cns P   P   P
- code: CD1-04Y3K2QR2W6BM2S31RBRTHX3DJK1HMGNVHJX0P8RE2CD193E5MD8W1KVHJX16AVP2C4498N1MRC813HMRHX0
  city: |
    game: urbo
    winner: Ada
    last: 2, 3

    R3 R5 C5
    .  .  C2

    player: Ada
    hand: P1 I4$250

    player: Ben
    hand: S2 S6 C1
- code: CD1-09DF47Z0790F1T985J6281JB3MJGK5DRG32P7911QJ81GGQ3NT1CHGRC2J34GGTFGW49B6RZ9H887JHM530P8740ZJ5DS40
  city: |
    game: rome
    round 3: Ada 2, Ben 1, Cy 0

    player: Ada
    coins: 7
    influence tokens: 3
    point tokens: 2
    claim: 48

    R2   R2       market aqueduct
    farm arena    R3     .
    .    temple=7 vesta  .
