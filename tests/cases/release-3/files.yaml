# What the simulated photos of the default prints gave.
# Written by release 3 (commit d637937). Never change it or make it again.
photo-rome.jpg:
  code: CD1-09DF47Z05RX650V31F5JQ481HGCRJC4T54H38GB0MEFR5M88NHAGE82RSPCPA
  city: |
    game: rome

    player: Player 1

    terminus colosseum R2      imperial-baths
    farm     aqueduct  forum   R4
    vesta    kiln      R3      market
    ceres    school    harbour mint
  verdict: valid
  winners: [Player 1]
  target: null
  problems: []
  results:
  - player: Player 1
    total: 40
    lines: {residential: 17, aqueducts: 4, temples: 19, point-tokens: 0, coins: 0, influence-tokens: 0, influence-cards: 0}
photo-urbo.jpg:
  code: CD1-04Y3K2QRA5HCACS4E4E294GXRC81S4PMER
  city: |
    game: urbo

    R3 C3 C3 C1 .
    R5 .  .  I1 I4
    S5 .  .  .  P4
  verdict: valid
  winners: []
  target: null
  problems: []
  results: []
photo-sprawlopolis.jpg:
  code: CD1-0105A9VQ69WD3CX6HP47979T997MJA8X4H5DQ92XFBMNT9AHCRQYJ8NA6J9B6JARBDSG85427BAJANT5QAGBBMJ97BRBHX4CD4W0
  city: |
    game: sprawlopolis
    conditions: 4, 13, 17

    .   .   Cew Rew .   .   .   .
    .   .   P   Ies .   .   .   .
    .   .   .   P   Ine .   .   .
    .   .   .   Rew Iew Cne .   .
    .   .   Iew P   Ces Iew P   Rne
    .   .   P   Rns Rnw Ins Iew Cew
    .   .   .   Rns P   Cns .   .
    .   .   .   P   Ins .   .   .
    .   .   P   Ins Rnw .   .   .
    Cew Rsw Csw Rns Cns Ine .   .
    P   P   Rns Rew Rns P   .   .
    .   Iew Cnw P   Cns Rnw P   .
    .   .   .   .   .   Cew Iew .
  verdict: valid
  winners: []
  target: 34
  problems: []
  results:
  - player: team
    total: -1
    lines: {commercial: 1, industrial: 3, park: 2, residential: 4, roads: -20, condition-4: -8, condition-13: 3, condition-17: 14}
