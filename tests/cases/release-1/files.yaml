# What the filled sheets and the simulated photos in this folder gave.
# Written by release 1 (commit 5edc1ec). Never change it or make it again.
photo-low-ink.jpg:
  code: CD1-0105A9VQ69PD3MT6RJC4SAPWTJQMBZ1E7VW3PH0
  city: |
    game: sprawlopolis
    conditions: 1, 3, 10
    deck: citydeck

    Rns P   Cne
    Cne Rew Iew
    .   Iew Cew
  verdict: valid
  problems: []
  winners: []
  target: 14
  results:
  - player: team
    total: -5
    lines: {commercial: 1, industrial: 1, park: 1, residential: 1, roads: -3, condition-1: -3, condition-3: -5, condition-10: 2}
photo-rome-1.jpg:
  code: CD1-09DF47Z05RX650V31F5JQ481HHBEH29Y408C244C90JR4T1SNXPWMGG
  city: |
    game: rome

    player: Player 1

    farm           R2     R3        R4
    aqueduct       market arena     school
    baths          forum  colosseum university
    imperial-baths .      .         .
  verdict: valid
  problems: []
  winners: [Player 1]
  target: null
  results:
  - player: Player 1
    total: 13
    lines: {residential: 9, aqueducts: 4, temples: 0, point-tokens: 0, coins: 0, influence-tokens: 0, influence-cards: 0}
photo-rome-2.jpg:
  code: CD1-09DF47Z05RX650V31F5JQ481HG9RM192N0NHC2T5T1F3064CM370WG5JWD3K8
  city: |
    game: rome

    player: Player 1

    vineyard kiln      sculptor mint
    harbour  vesta     ceres    janus
    vulcan   concordia pomona   flora
    terminus .         .        .
  verdict: illegal
  problems: [starting-buildings]
  winners: [Player 1]
  target: null
  results:
  - player: Player 1
    total: 18
    lines: {residential: 0, aqueducts: 0, temples: 18, point-tokens: 0, coins: 0, influence-tokens: 0, influence-cards: 0}
photo-sprawlopolis.jpg:
  code: CD1-0105A9VQ69PFK8V22D3C8P2CSE5FCMQYEQM5NFCPK2X7BJM31K94H2J6PX4HAYJJQMJ6NX4J2D794H2W5SDYAV58
  city: |
    game: sprawlopolis
    conditions: 15, 17, 18
    deck: citydeck

    Ins P   .   .   .   .   .   .   .
    Rne Cew Ins P   Res Cew .   Cew Iew
    .   Rnw P   Ces Ins P   P   Rsw P
    .   Cew Iew .   P   Cns Rsw Ins .
    .   .   .   .   Cns P   Ine P   Cne
    .   .   .   Rns P   Cew Rew Rew Iew
    .   .   .   Cne Iew .   .   .   .
    .   .   .   .   Ies Rew .   .   .
    .   .   .   .   Cns P   .   .   .
  verdict: valid
  problems: []
  winners: []
  target: 50
  results:
  - player: team
    total: 25
    lines: {commercial: 1, industrial: 2, park: 2, residential: 2, roads: -15, condition-15: 2, condition-17: 15, condition-18: 16}
sheet-photo.jpg:
  code: CD1-09DF47Z03G7BM4SBEGX41W7950P8R9061CEJA2CNQ20DARX446Y90623MK7GX4M2S3140TNHT989JPW81HB3MGGVS40RREPQ3REJA1CHGJ0CJRX4M4SBE40VNHT88DWJ0CC7B92F1T985J6281NB3MJGK5DRG3AP7911QJ81HGQ3NT1CHGRC6RCJA38KGV4W71898NGG860ZZSZ20561E24G4P2WEQ89JPX1GY98CJA38MGV42VBM71CAR6C962D2P26H0P18ZR5MC8NHAGQ3NJ3F631WHGSDGT4W6RX46WVVECP3GN4C925GGRNJEJMKZ84Z179GE89PERDRG
  city: |
    game: rome
    winner: Ben
    round 3: Ada 0, Ben 5, Cy 0
    round 6: Ada 5, Ben 1, Cy 1
    round 10: Ada 2, Ben 7, Cy 1
    round 14: Ada 5, Ben 5, Cy 1

    player: Ada
    coins: 1
    influence tokens: 5
    point tokens: 6
    influence cards: 6
    claim: 75

    farm      R2     arena .
    concordia market R3    R3
    R3        R3     arena sculptor
    janus     baths  R4    university

    player: Ben
    coins: 25
    influence tokens: 5
    point tokens: 7
    influence cards: 3, 10
    claim: 98

    terminus colosseum R2      imperial-baths
    farm     R2        forum   R4
    vesta    kiln      R3      R3
    ceres    pomona    harbour mint

    player: Cy
    coins: 24
    influence tokens: 1
    point tokens: 6
    influence cards: none
    claim: 84

    aqueduct baths    R2       school
    farm     R2       aqueduct R2
    .        aqueduct market   R2
    vineyard R2       vineyard aqueduct
  verdict: valid
  problems: []
  winners: [Ben]
  target: null
  results:
  - player: Ada
    total: 75
    lines: {residential: 46, aqueducts: 0, temples: 14, point-tokens: 6, coins: 1, influence-tokens: 2, influence-cards: 6}
  - player: Ben
    total: 98
    lines: {residential: 24, aqueducts: 0, temples: 27, point-tokens: 7, coins: 25, influence-tokens: 2, influence-cards: 13}
  - player: Cy
    total: 84
    lines: {residential: 14, aqueducts: 40, temples: 0, point-tokens: 6, coins: 24, influence-tokens: 0, influence-cards: 0}
sheet-rome.pdf:
  code: CD1-09DF47Z03G7BM4SBEGX41W7950P8R9061CEJA2CNQ20DARX446Y90623MK7GX4M2S3140TNHT989JPW81HB3MGGVS40RREPQ3REJA1CHGJ0CJRX4M4SBE40VNHT88DWJ0CC7B92F1T985J6281NB3MJGK5DRG3AP7911QJ81HGQ3NT1CHGRC6RCJA38KGV4W71898NGG860ZZSZ20561E24G4P2WEQ89JPX1GY98CJA38MGV42VBM71CAR6C962D2P26H0P18ZR5MC8NHAGQ3NJ3F631WHGSDGT4W6RX46WVVECP3GN4C925GGRNJEJMKZ84Z179GE89PERDRG
  city: |
    game: rome
    winner: Ben
    round 3: Ada 0, Ben 5, Cy 0
    round 6: Ada 5, Ben 1, Cy 1
    round 10: Ada 2, Ben 7, Cy 1
    round 14: Ada 5, Ben 5, Cy 1

    player: Ada
    coins: 1
    influence tokens: 5
    point tokens: 6
    influence cards: 6
    claim: 75

    farm      R2     arena .
    concordia market R3    R3
    R3        R3     arena sculptor
    janus     baths  R4    university

    player: Ben
    coins: 25
    influence tokens: 5
    point tokens: 7
    influence cards: 3, 10
    claim: 98

    terminus colosseum R2      imperial-baths
    farm     R2        forum   R4
    vesta    kiln      R3      R3
    ceres    pomona    harbour mint

    player: Cy
    coins: 24
    influence tokens: 1
    point tokens: 6
    influence cards: none
    claim: 84

    aqueduct baths    R2       school
    farm     R2       aqueduct R2
    .        aqueduct market   R2
    vineyard R2       vineyard aqueduct
  verdict: valid
  problems: []
  winners: [Ben]
  target: null
  results:
  - player: Ada
    total: 75
    lines: {residential: 46, aqueducts: 0, temples: 14, point-tokens: 6, coins: 1, influence-tokens: 2, influence-cards: 6}
  - player: Ben
    total: 98
    lines: {residential: 24, aqueducts: 0, temples: 27, point-tokens: 7, coins: 25, influence-tokens: 2, influence-cards: 13}
  - player: Cy
    total: 84
    lines: {residential: 14, aqueducts: 40, temples: 0, point-tokens: 6, coins: 24, influence-tokens: 0, influence-cards: 0}
sheet-sprawlopolis.pdf:
  code: CD1-0105A9VQ69RD3CV6HPFC4R99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1E0971BBT0
  city: |
    game: sprawlopolis
    conditions: 2, 11, 14
    deck: citydeck
    claim: 26

    .   .   Res Cew Rew Cew Rew Iew
    .   .   Ins P   Isw P   P   Ces
    .   .   Rns P   Inw P   Ins Cns
    Ins P   Cns Ces Rew Csw Rns Ins
    Rne Cew Rnw Rns P   Cns Cns P
    .   .   P   Rne Rew Cnw Rns Rew
    Iew Cew Iew Cew .   P   Ins .
    P   Res .   .   .   .   .   .
  verdict: valid
  problems: []
  winners: []
  target: 27
  results:
  - player: team
    total: 26
    lines: {commercial: 4, industrial: 2, park: 3, residential: 4, roads: -8, condition-2: 1, condition-11: 12, condition-14: 8}
sheet-urbo.pdf:
  code: CD1-04Y3K2QR2W6BM2S31RBRV1X39MA5HCAD31GA724KSNPQX4GX4BSQM7SRFC449E2A4FE6BM2S31R9YWCQ89JPXGK1A3HQ2M6AQKGK5H07SW50DE32X2G729R
  city: |
    game: urbo
    winner: Ada
    last: 3, 1

    .  R3 C3 C3 C1 .  .
    .  R5 C5 C1 I1 I4 I6
    R6 R6 .  .  .  .  I2
    .  .  .  P4 I4 I2 P2
    .  P6 P3 P5 .  .  .
    S2 S6 .  .  .  .  .
    S6 S4 .  .  .  .  .

    player: Ada
    hand:

    player: Ben
    hand: C5

    player: Cy
    hand: R4 S1 P6 P5 R2
  verdict: valid
  problems: []
  winners: [Ada]
  target: null
  results:
  - player: Ada
    total: 0
    lines: {cards: 0, dollars: 0}
  - player: Ben
    total: 1
    lines: {cards: 1, dollars: 930}
  - player: Cy
    total: 5
    lines: {cards: 5, dollars: 1730}
