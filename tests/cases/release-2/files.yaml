# What the filled sheet, and the simulated photos of the default prints, gave.
# Written by release 2 (commit 209530e). Never change it or make it again.
photo-sprawlopolis.jpg:
  code: CD1-0105A9VQ69TD3C91MDH2T9TEJA9X45ZT8SEJ5J2ND4N8M8TAHAEXCH9Q32NB2KEJ42EPBMJ57NZMJ955Y2W16D3PRG
  city: |
    game: sprawlopolis
    conditions: 3, 10, 18

    .   .   Cew Rew .   .   .
    .   .   P   Ies .   .   .
    .   .   Res Cew .   .   .
    .   .   Ins P   .   .   .
    .   .   Iew Csw P   Rns .
    .   .   P   Rns Isw Cns .
    .   P   Cns P   Rew .   .
    Cew Iew Ine Rew P   .   .
    Rsw P   Rns P   .   Rns Cne
    .   .   Cns Ies P   Ins P
    .   .   .   Rns Ces Iew Cew
    .   .   .   .   .   P   Res
  verdict: valid
  winners: []
  target: 31
  problems: []
  results:
  - player: team
    total: -6
    lines: {commercial: 1, industrial: 2, park: 1, residential: 1, roads: -16, condition-3: -15, condition-10: 3, condition-18: 17}
photo-rome.jpg:
  code: CD1-09DF47Z05RX650V31F5JQ481HHB4RFY42AG5J1S0K655WER
  city: |
    game: rome

    player: Player 1

    farm   R2 aqueduct
    market R3 arena
    .      R4 vesta
  verdict: valid
  winners: [Player 1]
  target: null
  problems: []
  results:
  - player: Player 1
    total: 13
    lines: {residential: 6, aqueducts: 4, temples: 3, point-tokens: 0, coins: 0, influence-tokens: 0, influence-cards: 0}
sheet-sprawlopolis.pdf:
  code: CD1-00YT6JVC385X9BPASBB40RWCKMT6RJ38V25GQM68SB3DCCRQN74SBMC5MPSGQMPYWK4CNS1K7HMDKCT6STD136GGK88HM40T6RGK8W6HPFK8V71MDK8Z6HPF38V21GNHFE85J6281641D6ZGXBT9TEJA9X45ZT8SEJ5J2ND4N8M8TAHAEXCH9Q32NB2KEJ42EPBMJ57NZMJ955Y2W28W0GZ6
  city: |
    game: sprawlopolis
    title: Week 1
    conditions: 3, 10, 18
    deck: retail
    order: 4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16
    players: Ada & Zoë

    .   .   Cew Rew .   .   .
    .   .   P   Ies .   .   .
    .   .   Res Cew .   .   .
    .   .   Ins P   .   .   .
    .   .   Iew Csw P   Rns .
    .   .   P   Rns Isw Cns .
    .   P   Cns P   Rew .   .
    Cew Iew Ine Rew P   .   .
    Rsw P   Rns P   .   Rns Cne
    .   .   Cns Ies P   Ins P
    .   .   .   Rns Ces Iew Cew
    .   .   .   .   .   P   Res
  verdict: valid
  winners: []
  target: 31
  problems: []
  results:
  - player: team
    total: -6
    lines: {commercial: 1, industrial: 2, park: 1, residential: 1, roads: -16, condition-3: -15, condition-10: 3, condition-18: 17}
