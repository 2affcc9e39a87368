# Result codes and deals, each with its card database and what it gave.
# Written by release 2 (commit 209530e). Never change it or make it again.
results:
- cards: null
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
- cards: null
  code: CD1-0105A9VQ69RD3CV6HPFC4R99R431FAENQ76XBJCMCRQM74CK36CT2YGWHMCCTD45Z9X5F93555NZ92N4NC8SJM7MJ19K2QJSAM4BMJJN5S975YQWNKABW5R05F65VNG
  city: |
    game: sprawlopolis
    conditions: 2, 11, 14
    deck: citydeck
    claim: 26
    unsure: r2c3, r4c4

    .   .   Res Cew Rew Cew Rew Iew
    .   .   Ins P   Isw P   P   Ces
    .   .   Rns P   Inw P   Ins Cns
    Ins P   Cns Ces Rew Csw Rns Ins
    Rne Cew Rnw Rns P   Cns Cns P
    .   .   P   Rne Rew Cnw Rns Rew
    Iew Cew Iew Cew .   P   Ins .
    P   Res .   .   .   .   .   .
  verdict: undecided
  winners: []
  target: 27
  problems: []
  results:
  - player: team
    total: 26
    lines: {commercial: 4, industrial: 2, park: 3, residential: 4, roads: -8, condition-2: 1, condition-11: 12, condition-14: 8}
- cards: null
  code: CD1-0105A9VQ69RD3MT6RGW5X9TPWWVNE9JHK2YGRV9EHWK8BVK3DXQ68TBMD5QPWWY9Z2JW5R3G0JBP6
  city: |
    game: sprawlopolis
    conditions: 2, 3, 17
    unsure: city, conditions

    Rew Cew
    Isw P
  verdict: undecided
  winners: []
  target: 22
  problems: []
  results:
  - player: team
    total: 0
    lines: {commercial: 1, industrial: 1, park: 1, residential: 1, roads: -2, condition-2: -2, condition-3: -2, condition-17: 2}
- cards: null
  code: CD1-00YT6JVC69TD3C91MDH2RBT34CNHPP6CBTKJCNT62TBCRBTBFE9J6AWGSKC81MDKRT7SMDK8V71MDKWT71MDH16GG388HM44T26D3CX6HPDK8YT94J5BA65NJ8B62CRCVNSB58JNCHCWPJ8PX2KE4AF95CJPJD5JX4MKXS95D2X4J9B4AQ94H0HJ6NX4J5BGQ3P22WS7
  city: |
    game: sprawlopolis
    conditions: 3, 10, 18
    deck: retail
    order: 16, 14, 5, 1, 12, 15, 2, 17, 6, 8, 7, 9, 13, 11, 4

    .   .   .   .   .   .   Rns P   P   Cns .   .   .
    Rnw P   .   .   .   Rnw Ins Ies Rsw Ins .   .   .
    Cew Iew .   P   Ins P   Cns .   P   Rns .   .   .
    Cns P   .   Cew Rnw .   .   .   Iew Cnw .   Rns Cne
    Ine Rew Cew Rew Rne .   .   P   Cne Ies Rew Ins P
    .   .   P   Ies Cew Cnw Rns Rew Iew Cns P   .   .
    .   .   .   .   .   P   Ins .   Rns P   .   .   .
    .   .   .   .   Cns Ine .   .   Cne Iew .   .   .
    .   .   .   .   Rns P   .   .   .   .   .   .   .
  verdict: illegal
  winners: []
  target: 31
  problems: [not-this-deal, unbuildable]
  results:
  - player: team
    total: -15
    lines: {commercial: 2, industrial: 2, park: 2, residential: 3, roads: -19, condition-3: -28, condition-10: 4, condition-18: 19}
- cards: null
  code: CD1-00YT6JVC69TD3C91MDH2RBT34CNHPP6CBTKJCNT62TBCS0HGPCSAYPHMMRP925T9B2N84AEJ219RRCT8BAKMQNTP8D2AV5NB5BB3Y84Z5P2W0Q69ZG00
  city: |
    game: sprawlopolis
    conditions: 3, 10, 18
    deck: retail

    Cns Ine .   Rnw Ins .   .   .   .
    Rns P   Cew Iew Cns .   .   .   .
    .   P   Rsw P   .   .   .   Cns P
    .   .   P   Ins Rns P   Cns Ine Rew
    .   .   Csw Rns Cnw Rsw Ins .   .
    .   .   Rnw P   Rew .   .   .   .
    .   P   Cew Iew P   Iew Csw .   .
    .   Rew Iew Ins P   P   Rns .   .
    Rns P   P   Ins Ces .   .   .   .
    Cns Ies Cew Rnw .   .   .   .   .
  verdict: valid
  winners: []
  target: 31
  problems: []
  results:
  - player: team
    total: -12
    lines: {commercial: 1, industrial: 4, park: 3, residential: 1, roads: -19, condition-3: -23, condition-10: 4, condition-18: 17}
- cards: null
  code: CD1-0105A9VQ69PD3GT7E2YGT31DSJ1K7HMFK8869Z2JW5R7HWDSZG
  city: |
    game: sprawlopolis
    conditions: 1, 2, 3
    hand: 4, 5, 6

    Rew Cew
    Isw P
  verdict: undecided
  winners: []
  target: 6
  problems: []
  results:
  - player: team
    total: -4
    lines: {commercial: 1, industrial: 1, park: 1, residential: 1, roads: -2, condition-1: -2, condition-2: -2, condition-3: -2}
- cards: null
  code: CD1-04Y3K2QR30699TPWWVNE9JGGGS474CB36B1J63GENS70V356WJ38C1G41R7AWKGDHJK486WCQ85J63GKXRSEGK5DV163C7RCJB3C5S68WY320PSHM420
  city: |
    game: urbo
    deck: retail
    unsure: r1c2

    purple7$400 purple2

    player: Ada
    hand:

    player: Ben
    hand: 3 cards
  verdict: undecided
  winners: [Ada]
  target: null
  problems: []
  results:
  - player: Ada
    total: 0
    lines: {cards: 0, dollars: 0}
  - player: Ben
    total: 3
    lines: {cards: 3, dollars: 0}
- cards: null
  code: CD1-09DF47Z05RXEGB4C630GGEJKNDSSQAWK57GX474CB36A5D1Y6GMCGEAH91Z76
  city: |
    game: rome

    player: Ada
    coins: 3
    unsure: r1c2

    farm   R2
    market temple=7
  verdict: undecided
  winners: [Ada]
  target: null
  problems: []
  results:
  - player: Ada
    total: 10
    lines: {residential: 0, aqueducts: 0, temples: 7, point-tokens: 0, coins: 3, influence-tokens: 0, influence-cards: 0}
- cards: extends.yaml
  code: CD1-035TKEXJ69TD3C8SME14RBT34CNHPP6CBTKJCNT62TBCRBTBFE9J6AWGSH26HP44T6RH38V6GGK88SMDH46HPE38Y6HPDK8V20D3CY6HPEK8W6GG38Z6HPFX4J92F84EB44JAVANTN89AJQ25RQY4Z4GH9HXF6BA1B4N19NAX494QCMRCC4J6J945FHJTNMH2NZ4AFT8RBTBW5R0194ZZPR
  city: |
    game: sprawlopolis
    expansion: yes
    conditions: 3, 19, 20
    deck: retail
    order: 8, 17, 18, 1, 7, 9, 10, 12, 4, 11, 16, 14, 13, 2, 6, 5, 15

    .   .   .   .   .   .   Rew Cew Cns Ine .   .   .
    Iew Csw .   .   .   P   Cne P   Rns P   .   .   .
    P   Rns .   Inw P   Rew Iew .   Cns P   .   .   .
    Res Cew .   Rew Cew .   .   .   Ine Rew .   Ces Iew
    Ins P   P   Cns Rne .   .   P   Cns Rns Cne Rns P
    .   .   Rew Inw Cew Ins P   Rsw Ins Ins Inw Cns .
    .   .   .   .   .   Rne Cew .   Ins P   P   Rns .
    .   .   Cns P   Iew Cew .   .   Rns Ces .   .   .
    .   .   Ins Res P   Res .   .   .   .   .   .   .
  verdict: valid
  winners: []
  target: 42
  problems: []
  results:
  - player: team
    total: 2
    lines: {commercial: 2, industrial: 4, park: 2, residential: 2, roads: -24, condition-3: -15, condition-19: 28, condition-20: 3}
- cards: extends.yaml
  code: CD1-033VEQ9169TD3WT21J131CSJNXD399HCJ4BMJP5AG8MX442KHGSMGPN79FBNCGT4NPBAPAPP7WG9YBC5R2F6588T
  city: |
    game: sprawlopolis
    expansion: yes
    conditions: 3, 5, 6

    Cns Ine .   Rnw Ins .   .   .   .
    Rns P   Cew Iew Cns .   .   .   .
    .   P   Rsw P   .   .   .   Cns P
    .   .   P   Ins Rns P   Cns Ine Rew
    .   .   Csw Rns Cnw Rsw Ins .   .
    .   .   Rnw P   Rew .   .   .   .
    .   P   Cew Iew P   Iew Csw .   .
    .   Rew Iew Ins P   P   Rns .   .
    Rns P   P   Ins Ces .   .   .   .
    Cns Ies Cew Rnw .   .   .   .   .
  verdict: valid
  winners: []
  target: 14
  problems: []
  results:
  - player: team
    total: 5
    lines: {commercial: 1, industrial: 4, park: 3, residential: 1, roads: -19, condition-3: -10, condition-5: 27, condition-6: -2}
- cards: extends.yaml
  code: CD1-0105A9VQ69RD3CV6HPFC4R99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1E0971BBT0
  city: |
    game: sprawlopolis
    expansion: no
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
  winners: []
  target: 27
  problems: []
  results:
  - player: team
    total: 26
    lines: {commercial: 4, industrial: 2, park: 3, residential: 4, roads: -8, condition-2: 1, condition-11: 12, condition-14: 8}
- cards: extends.yaml
  code: CD1-044Q8ASF34TNSK41BK682Q6CG5DRSEGB4C71634JNSH41935Q35T2CNQC4RCJAQ6RG46CE320G0JQ1G
  city: |
    game: urbo
    expansion: yes

    W3 W3 W3 R3

    player: Ada
    hand: W1 R2

    player: Ben
    hand: W6 C1
  verdict: illegal
  winners: [Ada]
  target: null
  problems: [too-few-cards]
  results:
  - player: Ada
    total: 2
    lines: {cards: 2, dollars: 350}
  - player: Ben
    total: 2
    lines: {cards: 2, dollars: 1280}
- cards: extends.yaml
  code: CD1-08ZCMV175RXEGB4C634KHB1TFDHMPET3MD1QQAWV5423X61SFEPT8MG
  city: |
    game: rome
    expansion: yes

    player: Ada
    influence tokens: 6

    farm   R2       lighthouse
    market aqueduct .
  verdict: valid
  winners: [Ada]
  target: null
  problems: []
  results:
  - player: Ada
    total: 7
    lines: {residential: 0, aqueducts: 5, temples: 0, point-tokens: 0, coins: 0, influence-tokens: 2, influence-cards: 0}
- cards: whole.yaml
  code: CD1-0079PXVJ69TD3C91MDH2RBT34CNHPP6CBTKJCNT62TBCRBTBFE9J6AWGSKRT6SPD3CX6GHK889M48T20D3C89ME38V7SMDKGT6SMFK8V7HMDH0T9TEJA9X45ZT8SEJ5J2ND4N8M8TAHAEXCH9Q32NB2KEJ42EPBMJ57NZMJ955Y2XGFEM6QG
  city: |
    game: sprawlopolis
    conditions: 3, 10, 18
    deck: retail
    order: 4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16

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
    total: 6
    lines: {commercial: 1, industrial: 2, park: 1, residential: 1, roads: -16, condition-3: -3, condition-10: 3, condition-18: 17}
- cards: whole.yaml
  code: CD1-06G65C8S2W6BM2S31RBRV1X39MA5HCAD31GA724KSNPQX4GX4BSQM7SRFC449E2A4FE6BM2S31R9YWCQ89JPXGK1A3HQ2M6AQKGK5H07SW50DE329ZVQVK0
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
  winners: [Ada]
  target: null
  problems: []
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
- cards: whole.yaml
  code: CD1-08QPVPBX3G7BM4SBEGX41W7950P8R9061CEJA2CNQ20DARX446Y90623MK7GX4M2S3140TNHT989JPW81HB3MGGVS40RREPQ3REJA1CHGJ0CJRX4M4SBE40VNHT88DWJ0CC7B92F1T985J6281NB3MJGK5DRG3AP7911QJ81HGQ3NT1CHGRC6RCJA38KGV4W71898NGG860ZZSZ20561E24G4P2WEQ89JPX1GY98CJA38MGV42VBM71CAR6C962D2P26H0P18ZR5MC8NHAGQ3NJ3F631WHGSDGT4W6RX46WVVECP3GN4C925GGRNJEJMKZ84Z179GE84ZBFM84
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
  winners: [Ben]
  target: null
  problems: []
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
deals:
- options: []
  deal:
    seed: week 1
    game: sprawlopolis
    conditions: [3, 10, 18]
    difficulty: normal
    order: [4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16]
    target: 31
    city: |
      game: sprawlopolis
      title: Deal week 1
      conditions: 3, 10, 18
      deck: retail
      order: 4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16
    code: CD1-00YT6JVC385XX26ARBC41VPASBB40RWCKMT6RJ38V25GQM68SB3DCCRQN74SBMC5MPSGQMPYWK4CNS1K7HMDKCT6STD136GGK88HM40T6RGK8W6HPFK8V71MDK8Z6HPF38V21GQ01G8AX5G
- options: [--difficulty, hard, --holes, inside, --parks, group, --deck, citydeck]
  deal:
    seed: Zoë
    game: sprawlopolis
    conditions: [2, 15, 17]
    difficulty: hard
    order: [13, 5, 10, 11, 14, 7, 18, 6, 9, 8, 3, 1, 12, 4, 16]
    target: 34
    city: |
      game: sprawlopolis
      title: Deal Zoë
      conditions: 2, 15, 17
      difficulty: hard
      holes: inside
      parks: group
      deck: citydeck
      order: 13, 5, 10, 11, 14, 7, 18, 6, 9, 8, 3, 1, 12, 4, 16
    code: CD1-0105A9VQ385XN26ARBC41D6ZGXBRS71MDKWT6RGW50A8N162YJVVJCHJQ46CV79MFK8V28D3CV6HPF3889MDH26GG388SM48T79MDK8V71MF38V21GQ2GF63X8
- options: [--conditions, '3,19,20', --cards, extends.yaml]
  deal:
    seed: harbour
    game: sprawlopolis
    conditions: [3, 19, 20]
    difficulty: normal
    order: [8, 17, 18, 1, 7, 9, 10, 12, 4, 11, 16, 14, 13, 2, 6, 5, 15]
    target: 42
    city: |
      game: sprawlopolis
      expansion: yes
      title: Deal harbour
      conditions: 3, 19, 20
      deck: retail
      order: 8, 17, 18, 1, 7, 9, 10, 12, 4, 11, 16, 14, 13, 2, 6, 5, 15
    code: CD1-035TKEXJ385WG8HJP2V10D1GQ4RKFENSCCKMT6RHK8W29GQM68SB3DCCRQN74SBMC5MPSGQMPYWK4CNS1K24D3C89MDH26HPD116GHK8V28D3CW6HWD3CV6HP40T6SWD3CX6HRD106HYD3CZRBGEHNQB6W
