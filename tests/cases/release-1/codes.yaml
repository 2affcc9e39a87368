# Result codes that between them use every word of every word list, and what each gave.
# Written by release 1 (commit 5edc1ec). Never change it or make it again.
results:
- code: CD1-0105A9VQ69RD3CV6HPFC4R99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1E0971BBT0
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
- code: CD1-04Y3K2QR2W6BM2S31RBRV1X39MA5HCAD31GA724KSNPQX4GX4BSQM7SRFC449E2A4FE6BM2S31R9YWCQ89JPXGK1A3HQ2M6AQKGK5H07SW50DE32X2G729R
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
- code: CD1-09DF47Z03G7BM4SBEGX41W7950P8R9061CEJA2CNQ20DARX446Y90623MK7GX4M2S3140TNHT989JPW81HB3MGGVS40RREPQ3REJA1CHGJ0CJRX4M4SBE40VNHT88DWJ0CC7B92F1T985J6281NB3MJGK5DRG3AP7911QJ81HGQ3NT1CHGRC6RCJA38KGV4W71898NGG860ZZSZ20561E24G4P2WEQ89JPX1GY98CJA38MGV42VBM71CAR6C962D2P26H0P18ZR5MC8NHAGQ3NJ3F631WHGSDGT4W6RX46WVVECP3GN4C925GGRNJEJMKZ84Z179GE89PERDRG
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
- code: CD1-0105A9VQ69PD3GT7E2E54ARQYGB4C4T2ZT2CNQC68B0JCKY55RJ8J93JPNA5MSB6JP22TSMWPWPCAT91HA6J93NT8NBTT13MHNDAN4JK94J958T94J6BMJ9A1BYJ91GSGQ01JF48V0
  city: |
    game: sprawlopolis
    conditions: 1, 2, 3
    difficulty: easy
    holes: inside
    players: Ada, Ben
    claim roads: 0

    Rew Cew .   .   .   .   .   .   .
    Isw P   .   .   .   .   .   .   .
    Inw Cns .   .   .   .   Cnw Rns .
    P   Rns .   Iew Rew .   P   Ins .
    .   P   Ins Csw P   P   Ins .   .
    .   Cew Rnw Cew Rnw Ins Rns .   .
    .   .   .   Rsw P   Cns .   .   .
    .   .   .   .   Cnw P   .   .   .
    .   .   Rns P   Ces Iew Cns Ine .
    .   .   Cne Iew Rns P   Rns Rew Isw
    .   .   .   .   .   .   .   P   Cns
    .   .   .   .   .   .   Ins P   .
    .   .   .   .   P   Cns Rne Cew .
    .   .   .   .   Rsw Ins .   .   .
  verdict: valid
  problems: []
  winners: []
  target: 6
  results:
  - player: team
    total: -34
    lines: {commercial: 2, industrial: 2, park: 2, residential: 2, roads: 0, condition-1: -13, condition-2: -3, condition-3: -26}
- code: CD1-0105A9VQ69WD3WT21GM1A2A64XT94B46JAVAP5K2ATNTM9217MHJV96KMH9Y312W5SCWFXK4
  city: |
    game: sprawlopolis
    conditions: 4, 5, 6
    difficulty: hard
    parks: group
    claim: -3

    .   .   .   .   Iew Csw .   .
    .   .   P   Cne P   Rns .   .
    Rnw Ins Rew Iew Rns P   .   .
    P   Cns .   .   Cns Ies .   .
    .   .   Ins P   P   P   Ies Rew
    .   .   Rns Ces .   Rsw Cns P
  verdict: wrong-claim
  problems: [claim-total]
  winners: []
  target: 15
  results:
  - player: team
    total: -16
    lines: {commercial: 0, industrial: 0, park: 3, residential: 0, roads: -11, condition-4: -8, condition-5: 0, condition-6: 0}
- code: CD1-0105A9VQ385XS1PRXB241Q6JSV8EK1N70J3G80RKCW324GZRDHPE3MY7RG11244C91M4CC0RHG246CCGJH1RS22D126GHX4J945K6JA8S4N37NN6S3JNCSAPAKDCWP4TCB46J996KANH2VAPJ94J42E92TEJ94J94J22W5R0X5JNS0G
  city: |
    game: sprawlopolis
    title: Club night
    date: 2026-12-05
    notes: 1234567890, 9 - 8: claim claim: 7
    conditions: 7, 8, 9

    .   .   .   .   .   .   .   Rnw Ins .   .   .   .   .   .
    .   .   P   Ine .   .   .   P   Cns .   .   .   .   .   .
    Ces Iew Rns Cne .   .   Cnw Rns P   Ins .   .   .   .   .
    Rns P   Ins P   Rew P   P   Ins Cew Rnw Ies Rew .   Iew Csw
    .   .   .   P   Ies Rew P   Rns P   .   Cns P   P   P   Rns
    .   .   .   .   .   .   .   Cns Ies .   .   .   Iew Rew .
    .   .   .   .   .   .   .   .   .   .   .   .   Csw P   .
  verdict: valid
  problems: []
  winners: []
  target: 24
  results:
  - player: team
    total: -21
    lines: {commercial: 1, industrial: 1, park: 3, residential: 1, roads: -16, condition-7: -16, condition-8: 1, condition-9: 4}
- code: CD1-0105A9VQ69P4GT6SPD3CWRCGPKC90SKQAVN8AS4JCRBG0F5WN6G0
  city: |
    game: sprawlopolis
    conditions: 10, 11, 12
    claim condition-10: 3

    P   Cne .
    P   Cns Rns
    Rew Inw Ins
  verdict: wrong-claim
  problems: [claim-line]
  winners: []
  target: 33
  results:
  - player: team
    total: 7
    lines: {commercial: 2, industrial: 2, park: 2, residential: 1, roads: -3, condition-10: 2, condition-11: 0, condition-12: 1}
- code: CD1-0105A9VQ69PEK8V7HMDKZ6BH5AP9XK9B6GGARBMTVTJ6Y
  city: |
    game: sprawlopolis
    conditions: 13, 14, 15

    Ins P   .
    Inw P   Rns
    Rew Cew Ins
    .   P   Ins
    .   Csw Rns
  verdict: valid
  problems: []
  winners: []
  target: 42
  results:
  - player: team
    total: 2
    lines: {commercial: 1, industrial: 2, park: 2, residential: 1, roads: -4, condition-13: 0, condition-14: 0, condition-15: 0}
- code: CD1-0105A9VQ69P40T6RGK8V25NCQAVAY9B5XQ4B2TE2W2WD0786
  city: |
    game: sprawlopolis
    conditions: 16, 17, 18

    P   Ins P   .   .
    P   Cne P   Iew .
    Rew Iew Res P   P
    Cns P   .   Iew Rew
  verdict: valid
  problems: []
  winners: []
  target: 51
  results:
  - player: team
    total: 10
    lines: {commercial: 1, industrial: 1, park: 2, residential: 1, roads: -6, condition-16: 0, condition-17: 2, condition-18: 9}
- code: CD1-0105A9VQ69YD3CX6HSGK94J8YQYJ94HAJZ94J89BJFJN8KWE8QWAAGA4AGJQB1FEGJ89D635FTAMSCMNT94J5ZGQ00RJCWQ7
  city: |
    game: sprawlopolis
    conditions: 5, 13, 2
    deck: citydeck

    .   .   .   .   .   .   Ces Iew Cew .   .   .   .
    .   .   .   .   .   .   Rns P   Res .   .   .   .
    .   .   .   .   .   .   Inw P   .   .   .   .   .
    Rew Cew .   P   Rns .   Rew Cew .   Cnw Cns P   Cew
    Isw P   Cns Isw Cns P   Cns Rew Iew P   Ins Res P
    .   Inw Cns Rew Cne Rsw Ins P   Ces .   .   .   .
    .   P   Rns Ins P   .   P   Rne .   .   .   .   .
    .   .   .   .   .   .   Iew Cew .   .   .   .   .
  verdict: valid
  problems: []
  winners: []
  target: 20
  results:
  - player: team
    total: -18
    lines: {commercial: 2, industrial: 1, park: 2, residential: 1, roads: -20, condition-5: 0, condition-13: 0, condition-2: -4}
- code: CD1-0105A9VQ69PF38V71MDWBJ0K53SHH2B6J8NERBP20R1HW
  city: |
    game: sprawlopolis
    conditions: 14, 12, 1

    Res Csw Ies Isw Ces Rsw
    Ine Rnw Cne Inw Rne Cnw
  verdict: illegal
  problems: [unbuildable]
  winners: []
  target: 27
  results:
  - player: team
    total: 19
    lines: {commercial: 1, industrial: 3, park: 0, residential: 1, roads: -3, condition-14: 12, condition-12: 2, condition-1: 3}
- code: CD1-04Y3K2QR2Y6GCRYHMTS2EM98J6D4H9Q949T939ZN4YJ3MH4EGM6PF5E4YWCQ85J63GK2RAGWXRSEGK5DV17RC82TVFYMY
  city: |
    game: urbo
    last: 10, 1

    .  .  .  .  .  .  R2
    .  .  .  .  S6 S5 R5
    .  .  .  R3 R6 .  .
    .  .  .  R2 .  .  .
    .  .  .  R6 P6 .  .
    .  .  .  .  I6 .  .
    .  .  P4 I4 I4 .  .
    .  C1 P1 .  .  .  .
    I2 C2 .  .  .  .  .
    I6 .  .  .  .  .  .

    player: Ada
    hand: C3 C6

    player: Ben
    hand:
  verdict: valid
  problems: []
  winners: [Ben]
  target: null
  results:
  - player: Ada
    total: 2
    lines: {cards: 2, dollars: 1690}
  - player: Ben
    total: 0
    lines: {cards: 0, dollars: 0}
- code: CD1-04Y3K2QR2Y74F8TD8G39086J8978R4J91ACX4GJF22K1JAK0M66P8448HD4GQTV9VH7DJ88WFKEV4ET3PRF3RW41RDD1Y9S12YDX42B446J15J2V93A4AT932VEJ8PBXRSEGB4C7162850DEWCQ89JPXGK51C3FQ2M6AQKGK122R6ZE6BM8SB5R9GN1MRCB33MEF2
  city: |
    game: urbo
    last: 6, 1

    .  .  .  .  S1 P1 R1 S1 .  .  .  .  .
    .  .  .  I5 I1 .  R5 S5 .  .  .  C2 C6
    .  .  .  I5 I2 S2 R2 .  C6 C2 C5 C1 C5
    .  .  .  .  .  .  S2 S3 C3 .  .  .  C4
    .  .  .  .  .  .  .  .  .  .  .  .  P4
    I6 .  .  .  .  .  .  .  .  .  .  .  I4
    P6 P2 .  .  .  .  .  .  .  .  .  .  I1
    .  P4 .  .  .  .  .  P5 P5 P3 I3 P3 P1
    .  P6 I6 .  .  I4 I2 P2 .  .  .  .  .
    .  .  S6 .  .  I3 .  .  .  .  .  .  .
    .  .  S6 .  .  C3 .  .  .  .  .  .  .
    .  .  R6 R1 .  R3 .  .  .  .  .  .  .
    .  .  .  R5 R4 R6 .  .  .  .  .  .  .
    .  .  .  R4 C4 .  .  .  .  .  .  .  .

    player: Ada
    hand: S5 R2

    player: Ben
    hand: R3 S4

    player: Cy
    hand: S3 S4

    player: Dee
    hand: C1
  verdict: valid
  problems: []
  winners: [Dee]
  target: null
  results:
  - player: Ada
    total: 2
    lines: {cards: 2, dollars: 940}
  - player: Ben
    total: 2
    lines: {cards: 2, dollars: 890}
  - player: Cy
    total: 2
    lines: {cards: 2, dollars: 910}
  - player: Dee
    total: 1
    lines: {cards: 1, dollars: 180}
- code: CD1-04Y3K2QR2Y6MF8T1VTVCG8H1NPR8J1T6DDP788R4KBDHY3P3V3WKPRA2RNHCX76GZDPJK90JV4GJ66G90GV1GF2B84C81MG422WPTR44V5EWCQ85J63GK6M152M6ZE6BM4SBER9JAT8NHNVHA35BSR9GHH93KQ35T4CNJW4R8HJM5CDPWCQ8NP6KGK5183HQ35T6C5WW4Z1H1JCTA9XG
  city: |
    game: urbo
    last: 2, 18

    .  .  .  .  .  .  .  .  .  .  .  .  .  .  S3 I3 .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  I4 I3 I1 .  R5
    .  .  .  .  .  .  .  .  .  .  .  .  .  I1 .  I4 .  S5
    .  .  .  .  .  .  .  .  .  .  .  .  .  I2 .  P4 .  P5
    P6 I6 .  .  .  .  .  .  .  .  .  C1 C3 C2 .  R4 P4 P3
    .  P6 R6 .  .  .  .  .  .  .  .  C1 .  .  .  .  .  .
    .  .  S6 .  .  .  .  .  .  .  I5 C5 .  .  .  .  .  .
    .  S5 S2 .  .  .  .  .  C5 P5 I5 .  .  .  .  .  .  .
    .  S4 S1 P1 R1 S1 .  C4 C3 .  .  .  .  .  .  .  .  .
    .  .  .  .  .  S2 P2 C2 .  .  .  .  .  .  .  .  .  .

    player: Ada
    hand: R6 R1 S6 C4

    player: Ben
    hand: R2 R4 R2 P2

    player: Cy
    hand: S4 I6

    player: Dee
    hand: S3 C6 R3 P3

    player: Eli
    hand: R3 R5

    player: Fay
    hand:
  verdict: valid
  problems: []
  winners: [Fay]
  target: null
  results:
  - player: Ada
    total: 4
    lines: {cards: 4, dollars: 2710}
  - player: Ben
    total: 4
    lines: {cards: 4, dollars: 1010}
  - player: Cy
    total: 2
    lines: {cards: 2, dollars: 1580}
  - player: Dee
    total: 4
    lines: {cards: 4, dollars: 2110}
  - player: Eli
    total: 2
    lines: {cards: 2, dollars: 1050}
  - player: Fay
    total: 0
    lines: {cards: 0, dollars: 0}
- code: CD1-04Y3K2QR2Y6WF8YDDJ3WKTKRT8DDGTGV6YG91W4GJJ8JAJGR58GH2R98G945SJB52TKK11204DCX7CJ208GJJCG76WCQ85J63GK4P183FQ35T2CNQC4RS82J6ZE58CNF716CF2J6QE6BM8SB5R9H4C24AGVXRSEHBCD716E2M6KE6BMCRBSR9KGHN1B3KGRGGTC4CSG
  city: |
    game: urbo
    last: 4, 9

    .  .  .  .  .  .  .  .  .  .  P6 I6 .  .  .
    .  .  .  .  P5 P1 R1 R6 R6 .  P1 .  P2 P2 .
    .  S5 P5 S5 I5 .  .  .  R2 C2 C1 C5 C2 S2 S3
    S6 S1 .  .  .  C4 C6 C3 R3 C3 .  .  .  .  P3
    S2 S1 S4 R4 P4 P4 .  .  .  I3 S3 S6 I6 I3 P3

    player: Ada
    hand: R2 R5 R4

    player: Ben
    hand: C6 R1 I4

    player: Cy
    hand: R5 I2 I2

    player: Dee
    hand: I5 C5 I4 C4

    player: Eli
    hand: I1 C1

    player: Fay
    hand: I1 S4 R3 P6
  verdict: valid
  problems: []
  winners: [Eli]
  target: null
  results:
  - player: Ada
    total: 3
    lines: {cards: 3, dollars: 1400}
  - player: Ben
    total: 3
    lines: {cards: 3, dollars: 1890}
  - player: Cy
    total: 3
    lines: {cards: 3, dollars: 1220}
  - player: Dee
    total: 4
    lines: {cards: 4, dollars: 3010}
  - player: Eli
    total: 2
    lines: {cards: 2, dollars: 320}
  - player: Fay
    total: 4
    lines: {cards: 4, dollars: 1550}
- code: CD1-04Y3K2QR11HA34TV3NC8G6WTB7D1TC243A6CD8WHZ386MFRSHRR4A6GD8V1Q3G74EGXHW367MF0Z1Z3W7C4421101TRC0Q1JX16AVPWCQ85J63GK1J5BGENS70V356WJ38C1G4193291J630G0TW2134PS3FDHP62WKK111Q3A6FE6BM4SBER9GMHN2T6GE0Z1A3C5MF6WAGSAYE2CD112G6V1H8637FNM
  city: |
    game: urbo
    title: Club night
    date: 2026-12-05
    notes: 1234567890, 9 - 8: claim claim: 7
    deck: retail
    winner: Ben

    player: Ada
    hand: purple7$400 R1$20
    claim: 2
    claim dollars: 420

    player: Ben
    hand: I2$15 C3$9

    player: Cy
    hand: P1 S2 R3
  verdict: valid
  problems: []
  winners: [Ben]
  target: null
  results:
  - player: Ada
    total: 2
    lines: {cards: 2, dollars: 420}
  - player: Ben
    total: 2
    lines: {cards: 2, dollars: 24}
  - player: Cy
    total: 3
    lines: {cards: 3, dollars: 0}
- code: CD1-04Y3K2QR89ABCDRM59CBK0SSSWG4949WD3CW79WFW4088H13284Q1H40RB5SP
  city: |
    game: urbo

    R1 R2 R3 R4 R5 R6
    C1 C2 C3 C4 C5 C6
    I1 I2 I3 I4 I5 I6
    P1 P2 P3 P4 P5 P6
    S1 S2 S3 S4 S5 S6
  verdict: valid
  problems: []
  winners: []
  target: null
  results: []
- code: CD1-09DF47Z07BSW7950P8R906SCEJA2CNQ20DM790F1T985J6281RB3MJGK5DRG3F1T8KREJA1CHGJ0CJRX4M4SBE40W8EJGY3MJGB4C4G3JP79516AVH06P2WEQ85J631GTZ1M88DJ5DMHHB3WBM30550B4R8RGF0HDGPRBHTX16AVM63991J98D6QRDJP4W4J1K2BTC34J4RCC2P594BW3J3K7252M
  city: |
    game: rome
    round 2: Ada 6, Ben 6
    round 3: Ada 8, Ben 7
    round 4: Ada 2, Ben 8
    round 7: Ada 9, Ben 5

    player: Ada
    coins: 12
    point tokens: 3
    influence cards: 4, 14

    farm      R2       market janus
    concordia sculptor R4     vesta
    R2        forum    arena  R3
    baths     R2       R2     ceres

    player: Ben
    coins: 17
    influence tokens: 5
    point tokens: 12
    influence cards: 8

    aqueduct R2         colosseum      .
    terminus university R3             aqueduct
    flora    aqueduct   imperial-baths pomona
    harbour  mint       aqueduct       vulcan
  verdict: valid
  problems: []
  winners: [Ben]
  target: null
  results:
  - player: Ada
    total: 84
    lines: {residential: 29, aqueducts: 0, temples: 22, point-tokens: 3, coins: 12, influence-tokens: 0, influence-cards: 18}
  - player: Ben
    total: 110
    lines: {residential: 13, aqueducts: 40, temples: 18, point-tokens: 12, coins: 17, influence-tokens: 2, influence-cards: 8}
- code: CD1-09DF47Z0790F1T985J6281GB3MJGK5DRG3AP7911QJ81GGX4SW7950P8R906NCEJA2CNQ20CARX446Y90663NNRY3MJGB4C4G34P79516AVH06XCEJ23F4G331TT8KREJA1CHGJ0DARX4M4SBE40TNHT88DWJ0CC5RXEGB4C631P34JGT4W6S72P210R3ZZ7W80MR5R8J0JRBHTX16AVM63S51J98D2J3CGBDEGCRJC4T5C4D21C2HZGB8RHB2N1E7B46YC63S31JV1M9RDHT8DSQPWSC925GGRNJEJMKZ84Z179GE8C6XG6BM
  city: |
    game: rome
    round 3: Ada 0, Ben 5, Cy 0
    round 6: Ada 5, Ben 1, Cy 1
    round 10: Ada 2, Ben 7, Cy 1
    round 14: Ada 5, Ben 5, Cy 1

    player: Ada
    coins: 1
    influence tokens: 5
    point tokens: 6
    influence cards: 6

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
- code: CD1-09DF47Z0790F1T985J6281HB3MJGK5DRG30P7911QJ81GB3MJH35CMG311T9KREJA1CHGJ0C2RX4M4SBE40S5HT88DWJ0CJRX4M8SB540R8EJGY3MJGB4C4G32P79516AVH071CEJ23F4G38P79526AS90623NNRY3MJGB4C4G34P79516AVH06NCEJA3F4G32C2RX4M8SB540S8EPJ4Y3MJGB4C4G34P79916AVH064TNHT88DWJ0CARX4M8SB540SRBHTX0P8RC61D1JZ1M98DJ25DPH49QH3YK21YJ5J2WEQ89JPX1GA8D2T3CKBD4CARCGSSGGM1GG90GH12K6R98NRBHTS1QK1G98CPRD2T3DNT5C492A4X48432J4924H97YGQ3NT4CNJRC7J634GGT4C6RX46WVVECP5C4FRJ53HFGA0M122N0PHEX61SA5PP5EG
  city: |
    game: rome
    round 3: Ada 1, Ben 0, Cy 0, Dee 0
    round 6: Ada 0, Ben 2, Cy 2, Dee 0
    round 7: Ada 1, Ben 8, Cy 4, Dee 0
    round 10: Ada 2, Ben 5, Cy 10, Dee 2
    round 14: Ada 2, Ben 15, Cy 1, Dee 3

    player: Ada
    coins: 9
    influence tokens: 2
    point tokens: 5
    influence cards: 3

    farm     R2             R2       R2
    aqueduct imperial-baths R3       .
    R4       R3             R3       aqueduct
    R4       market         aqueduct vesta

    player: Ben
    coins: 7
    point tokens: 9
    influence cards: 6, 14

    farm      R2     flora      terminus
    R2        school R4         concordia
    colosseum school school     sculptor
    R2        R2     university harbour

    player: Cy
    coins: 5
    influence tokens: 1
    point tokens: 9
    influence cards: 10

    farm     R2       baths    R4
    .        vineyard aqueduct arena
    pomona   aqueduct baths    R4
    aqueduct sculptor market   R2

    player: Dee
    coins: 24
    influence tokens: 3
    point tokens: 4
    influence cards: none

    farm     R2    forum R3
    aqueduct kiln  R3    vulcan
    kiln     kiln  baths mint
    ceres    janus R3    aqueduct
  verdict: valid
  problems: []
  winners: [Ada]
  target: null
  results:
  - player: Ada
    total: 82
    lines: {residential: 32, aqueducts: 24, temples: 8, point-tokens: 5, coins: 9, influence-tokens: 1, influence-cards: 3}
  - player: Ben
    total: 70
    lines: {residential: 18, aqueducts: 0, temples: 16, point-tokens: 9, coins: 7, influence-tokens: 0, influence-cards: 20}
  - player: Cy
    total: 69
    lines: {residential: 20, aqueducts: 24, temples: 1, point-tokens: 9, coins: 5, influence-tokens: 0, influence-cards: 10}
  - player: Dee
    total: 74
    lines: {residential: 14, aqueducts: 12, temples: 19, point-tokens: 4, coins: 24, influence-tokens: 1, influence-cards: 0}
- code: CD1-09DF47Z0790F1T985J6281JB3MJGK5DRG30P7911QJ81GB3MJH35CMG331T9KREJA1CHGJ0C2RX4M4SBE40R5HT88DWJ0C2RX4M8SB540W8EPQ3REJA1CHGJ0CARX4M4SBE40RNHT88DWJ0CTRX4M8SB540WREPJ4Y3MJGB4C4G34P79516AVH06HCEJ23F4G38P79526AS906P2WEQ85J631G8RCQRD6J63CGJVQG8JP23682CH6V15GQ3NT2CNQ8C7JE34HGT446RX46WVVECP5C4923W9Y9G80KMH8K4HD2H1E7B46YC61D1J8RD2A3CEJ3EDXQ6B0Q5CK689Y1023RP9Z25M5RXEH35CP31XY39Y3CKBDEBD4CAR97JMM13GBRN10Y1G2J4561SAAQ9X2G
  city: |
    game: rome
    round 3: Ada 2, Ben 0, Cy 0, Dee 1
    round 6: Ada 0, Ben 0, Cy 0, Dee 8
    round 10: Ada 1, Ben 1, Cy 3, Dee 9
    round 14: Ada 2, Ben 4, Cy 4, Dee 5

    player: Ada
    coins: 4
    influence tokens: 2
    point tokens: 14
    influence cards: 3

    .     .    R2             R3
    baths farm R2             school
    R2    R4   imperial-baths R4
    R2    R2   R2             university

    player: Ben
    coins: 26
    influence tokens: 4
    point tokens: 3
    influence cards: none

    farm   R2       baths    R4
    market vineyard R2       aqueduct
    arena  vineyard aqueduct kiln
    R2     aqueduct ceres    kiln

    player: Cy
    coins: 9
    influence tokens: 4
    point tokens: 5
    influence cards: none

    janus farm   R2       aqueduct
    R2    R4     aqueduct R3
    arena school R3       vesta
    R3    R3     baths    R2

    player: Dee
    coins: 22
    point tokens: 2
    influence cards: 6, 10, 14

    farm      R2       colosseum R3
    .         aqueduct R4        forum
    vulcan    mint     arena     R3
    concordia sculptor school    aqueduct
  verdict: valid
  problems: []
  winners: [Dee]
  target: null
  results:
  - player: Ada
    total: 61
    lines: {residential: 39, aqueducts: 0, temples: 0, point-tokens: 14, coins: 4, influence-tokens: 1, influence-cards: 3}
  - player: Ben
    total: 75
    lines: {residential: 10, aqueducts: 24, temples: 10, point-tokens: 3, coins: 26, influence-tokens: 2, influence-cards: 0}
  - player: Cy
    total: 74
    lines: {residential: 32, aqueducts: 12, temples: 14, point-tokens: 5, coins: 9, influence-tokens: 2, influence-cards: 0}
  - player: Dee
    total: 99
    lines: {residential: 22, aqueducts: 12, temples: 11, point-tokens: 2, coins: 22, influence-tokens: 0, influence-cards: 30}
- code: CD1-09DF47Z03T79S1PRXB241Q6JSV8EJ1YFEF4RXPQHVE4M3YTY824J4S8AJSSCPC3PRAKRF1RA86WE0XEGB4C62WEQ85J630V2A3HMHGF0X6P2WBNCNJ7ARVMECY4MARD18S73AK0WG03Q0AW3
  city: |
    game: rome
    title: Club night
    date: 2026-12-05
    notes: 1234567890, 9 - 8: claim claim: 7
    deck: retail
    winner: Ada

    player: Ada
    aqueduct points: 5
    claim: 14
    claim aqueducts: 5

    farm R2         temple=7
    R3   production aqueduct
  verdict: wrong-claim
  problems: [claim-total]
  winners: [Ada]
  target: null
  results:
  - player: Ada
    total: 12
    lines: {residential: 0, aqueducts: 5, temples: 7, point-tokens: 0, coins: 0, influence-tokens: 0, influence-cards: 0}
set-ups:
- code: CD1-0105A9VQ69RD3MT6RGW50BH4VKQ7M
  city: |
    game: sprawlopolis
    conditions: 2, 3, 17
    difficulty: hard
