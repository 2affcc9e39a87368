# Result codes and deals, each with its card database and what it gave.
# `misread` has what a table gave as it was typed. Release 3 wrote its code rightly, but dropped part on reading it.
# Written by release 3 (commit d637937). Never change it or make it again.
results:
- about: naturopolis-conditions-1-to-3
  cards: null
  code: CD1-0E9FGHD812J4G3R81XR4M271A1XT9XT9BDRM2F9TKHH8R15Q876X29FM5B6JHCR4C2W0G9YG
  city: |
    game: naturopolis
    conditions: 1, 2, 3
    difficulty: easy
    claim: -3

    .    .    T~ns  L     .
    .    .    L     F~ns  L
    Tns  F~ne L     T~ew^ M~ew
    Mns^ L    Msw   Fsw   L
    .    Tnw  L     .     .
    .    M~ew F~ew^ .     .
    .    T~ew F~ew  .     .
    .    L    Mes^  .     .
  verdict: valid
  winners: []
  target: 6
  problems: []
  results:
  - player: team
    total: -3
    lines: {forest: 2, meadow: 1, mountain: 1, lake: 2, roads: 0, condition-1: -5, condition-2: -2, condition-3: -2}
- about: naturopolis-conditions-4-to-6
  cards: null
  code: CD1-0E9FGHD812HY40ZJ041G8W587G49MJ1FQ918RAX5659BQ43D09D2W9JKA4T86NS096J95YPX4HWYGN3D3DT92XJBS4DD4J9430XMJ94JHMT94J89ND4J91K9EKMJ94W853HG8R07C61SE
  city: |
    game: naturopolis
    conditions: 4, 5, 6
    claim: -20

    .   .    .    Mnw^ L     .     .     .     .     .    .
    .   .    Tns  F~ew T~ew  .     .     .     .     .    .
    .   L    Mns^ L    M~ew  Fns   L     .     .     .    .
    Mew Tew^ Mew  Fsw  L     Mne^  Tew   Tns   .     .    .
    L   F~es .    .    M~nw  F~ns^ Mew   Fnw^  .     .    .
    .   .    .    .    L     T~ns  L     F~ns  .     .    .
    .   .    .    Mns  T~ne^ .     T~ew  M~nw^ .     F~ns L
    .   .    .    Fns  L     .     .     L     T~ns  M~ns Tes^
    .   .    .    .    .     .     .     Msw   F~ns^ .    .
    .   .    .    .    .     .     .     L     M~ne^ .    .
    .   .    .    .    .     .     .     Tew   Few   .    .
    .   .    .    .    .     .     M~ns^ L     F~ew^ M~ew .
    .   .    .    .    .     .     T~ns  Fes   L     Tes  .
  verdict: valid
  winners: []
  target: 15
  problems: []
  results:
  - player: team
    total: -20
    lines: {forest: 2, meadow: 2, mountain: 2, lake: 1, roads: -22, condition-4: 1, condition-5: 3, condition-6: -9}
- about: naturopolis-conditions-7-to-9
  cards: null
  code: CD1-0E9FGHD812GG9022408F0JR8W587VEW5Q18YWEMQC4PJV87EK390N2K0HKJ25V0H
  city: |
    game: naturopolis
    conditions: 7, 8, 9
    difficulty: hard
    claim: -4

    T~ns  F~ns^ Mne   .
    F~ne^ T~ns  L     .
    T~ew^ M~ew  F~ns^ .
    Fsw   L     Few^  .
    .     T~sw  L     Mns^
    .     .     F~sw  Tns
  verdict: valid
  winners: []
  target: 24
  problems: []
  results:
  - player: team
    total: -4
    lines: {forest: 2, meadow: 0, mountain: 0, lake: 0, roads: -8, condition-7: 0, condition-8: 0, condition-9: 2}
- about: naturopolis-conditions-10-to-12
  cards: null
  code: CD1-0E9FGHD812J448824H4127K0JG8WH3XMJ946JPJ94HYX4NP3N72AJMDN2B9KE7K0NHE4WKH0TBRMV4MMT86MVE2V20JD4QZEJ8APD4JQKV94HEX4J42V94GEXR4C1BP5ZPAG
  city: |
    game: naturopolis
    conditions: 10, 11, 12
    difficulty: easy
    claim: 14

    .     .    .     .     .     .     Tes^ Few   .
    .     .    .     .     .     .     Mns  L     .
    .     .    L     F~ns  .     T~ew^ M~ew .     .
    M~ns  L    T~ew  M~nw^ L     Fsw   L    M~ns^ L
    T~ne^ F~ew F~sw^ Mne^  Tew   .     .    T~ns  Fes
    .     L    T~ns  F~nw  L     .     .    L     Tns
    .     .    M~nw  Tew^  F~ns^ Mne   .    Mew   Fnw^
    .     .    L     T~ns  T~ns  L     .    .     .
    .     .    .     T~ew  F~ew  .     .    .     .
    .     .    .     L     Mns   T~ne^ .    .     .
    .     .    .     .     Fns   L     .    .     .
    .     .    .     .     Mew   Few^  .    .     .
    .     .    .     .     T~sw  L     .    .     .
  verdict: valid
  winners: []
  target: 33
  problems: []
  results:
  - player: team
    total: 14
    lines: {forest: 2, meadow: 2, mountain: 4, lake: 1, roads: 0, condition-10: 0, condition-11: 1, condition-12: 4}
- about: naturopolis-conditions-13-to-15
  cards: null
  code: CD1-0E9FGHD812J4F908HY4127Z0HS3J1C4FW7ETCX4JZMJ1GE6YJ5V8K2X790Q2E98WFEJ9BWJ71JT9556J63W96DPJB28M2FBEGRMN3C5YX4J8RAX4J9539MJ944TP13122Z85R
  city: |
    game: naturopolis
    conditions: 13, 14, 15
    claim: 1

    Mew  Few^ Fnw  T~ns  .     .    .     .     .     .
    T~sw L    L    M~ns^ .     .    .     .     .     .
    .    .    .    L     T~ns  .    .     .     .     .
    .    .    .    Msw   F~ns^ Tew^ .     .     .     .
    .    .    Fns  L     L     F~es F~ew^ M~ew  .     .
    .    .    Mne^ Tew   .     .    L     Tes   T~ns  L
    .    .    .    L     Mns   .    .     .     F~ns^ M~es
    .    .    .    L     Tns   .    .     .     .     .
    .    .    F~ew T~sw^ Fnw^  .    .     .     .     .
    F~ns L    L    M~ns  .     .    .     .     .     .
    M~ns Tns  F~ne L     F~ns  .    .     .     .     .
    .    Mns^ L    T~ew  M~nw^ Mnw^ L     .     .     .
    .    .    .    .     .     F~ew T~ew  .     .     .
    .    .    .    .     .     .    L     M~ne^ .     .
    .    .    .    .     .     .    Tew   Few   .     .
  verdict: valid
  winners: []
  target: 42
  problems: []
  results:
  - player: team
    total: 1
    lines: {forest: 2, meadow: 2, mountain: 2, lake: 2, roads: -18, condition-13: 2, condition-14: 2, condition-15: 7}
- about: naturopolis-conditions-16-to-18
  cards: null
  code: CD1-0E9FGHD812J4408244282445G9C4E24TACD0N2K931ZHASS5N2RCJCCE4THQAYF22HJS9EHXPX44HNG8R3ZHDBX4
  city: |
    game: naturopolis
    conditions: 16, 17, 18
    difficulty: hard
    claim: 0

    .    L    Mns^  .     .
    .    F~sw Tns   .     .
    .    .    F~ew  T~sw^ .
    T~ew F~ew T~ns  M~ns  .
    L    Mes^ M~ns^ Tew   Msw^
    Tew  Few  Tew^  L     Fns
    Mns  Fes^ Mew   .     .
    Fns  Tns  L     .     .
    .    Mns  F~ns  L     .
    .    .    M~ns  Tes^  .
  verdict: valid
  winners: []
  target: 51
  problems: []
  results:
  - player: team
    total: 0
    lines: {forest: 2, meadow: 0, mountain: 0, lake: 0, roads: -14, condition-16: 0, condition-17: 0, condition-18: 12}
- about: naturopolis-deal
  cards: null
  code: CD1-0EQWZ2VC1BGMKTQC5P688164136RXBJR5G7G487G402M48Y0N0Y1ZR4A7MG488GG488B0J890FH08J4G48YJ04680G90224080G4884G3R824FS08HW41281Z4127RG48830MKK8D5Q78WS0ENSPAS0ARF616GMKJ1CHGJ09H0B9QW7AYJ94GSMCSBKSX4GM2E41PWQC2K9HCC7YQRDM94MJJHTRC3H66529XYJS395BPH2E3451794J4KP6VMJ8BMS14DD4JA730HHB9ENQ8
  city: |
    game: naturopolis
    title: Wald & Flur
    date: 2026-12-25
    conditions: 3, 10, 18
    deck: retail
    order: 4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16
    hints used: 2
    players: Ada & Zoë

    .   .     .   .    .     .    M~ns^ L     M~es^ T~ew  .    .    .
    Mns T~ne^ .   .    .     Tns  F~ne  Fes   F~ns  L     .    .    .
    Fns L     .   F~nw L     Mns^ L     .     F~ew  T~sw^ .    .    .
    L   T~ns  .   Tew^ Mew   .    .     .     L     M~ns  .    L    T~ne
    Msw F~ns^ Tew Msw^ Mew   .    .     T~ns  L     T~ns  L    Few^ Mew
    .   .     L   Fns  L     L    Fne   F~ns^ M~es  F~ne^ M~ew .    .
    .   .     .   .    .     M~ew T~ew^ .     F~ns  L     .    .    .
    .   .     .   .    F~ew^ M~ew .     .     M~ns  Tes^  .    .    .
    .   .     .   .    L     Tes  .     .     .     .     .    .    .
  verdict: valid
  winners: []
  target: 31
  problems: []
  results:
  - player: team
    total: 3
    lines: {forest: 4, meadow: 3, mountain: 1, lake: 2, roads: -22, condition-3: 3, condition-10: 0, condition-18: 12}
- about: naturopolis-illegal
  cards: null
  code: CD1-0E9FGHD812HZ4127MG3SMJ999MJ2H0965TC65J1FQA72A2V1F0S8ACCSARAWJ5EKZPM2VBV4JFEA4WJ8W6B1QQ0HG079A2C3
  city: |
    game: naturopolis
    conditions: 5, 13, 2

    .     .     .    .     L    Tns   .     .    .
    .     .     .    Tns   Mew  Fnw^  .     .    .
    F~ew^ M~ew  .    Mns^  L    .     .     Mnw^ L
    L     Tes   .    L     M~sw M~es^ T~ew  F~ew T~ew
    M~ew  F~sw^ L    T~sw^ T~ns F~ns  Mew   Few^ .
    L     T~ns  F~ew .     .    .     T~ns  L    .
    Few   Tew   .    .     .    .     F~ns^ M~es .
    M~sw^ L     .    .     .    .     .     .    .
  verdict: illegal
  winners: []
  target: 20
  problems: [unbuildable]
  results:
  - player: team
    total: -13
    lines: {forest: 2, meadow: 2, mountain: 2, lake: 1, roads: -12, condition-5: 2, condition-13: 2, condition-2: -12}
- about: naturopolis-road-meets-river
  cards: null
  code: CD1-0E9FGHD812HX4088G48ZWMKGBG5W311FGMXR4C3NPR7N2
  city: |
    game: naturopolis
    conditions: 3, 8, 15

    Few   M~ew
    T~ns^ L
  verdict: illegal
  winners: []
  target: 26
  problems: [road-meets-river]
  results:
  - player: team
    total: 3
    lines: {forest: 1, meadow: 1, mountain: 1, lake: 1, roads: -2, condition-3: -2, condition-8: 0, condition-15: 3}
- about: naturopolis-unsure-and-rulings
  cards: null
  code: CD1-0E9FGHD812J4F907WG10W2C194Q0RBJDDSGNGA95KQ4VVNE30N8ABPCVVJ1J0MNEG5C7K0N8A0587Q0MNEM622JXTQ4S8AR54GWHJCCSJ054RRVFDSJ6JX39DW63MJ94HWYT94J8QEJ95WEDT8D51GE9BM8ZRNCFP90Q2EK4M2F8XD8P9X36AP3Y8CAB4D4GA0MPV95MH8K6T3GSD43FE13016Q3G2R
  city: |
    game: naturopolis
    conditions: 13, 5, 7
    holes: inside
    parks: group
    claim forest: 2
    claim roads: -3
    unsure: r2c3, conditions

    .    .    .     .     .    .     .     Mns  T~ne^ .   .     .    .    .    .
    .    .    .     .     .    .     .     Fns  L     .   .     .    .    .    .
    .    .    .     .     L    T~ns  Tnw   L    .     .   .     .    .    .    .
    .    .    Tes^  Few   Msw  F~ns^ M~ew  Fns  L     Fnw T~ns  .    .    .    .
    T~ew F~ew Mns   L     .    .     .     Mne^ Tew   L   M~ns^ Tns  F~ne L    T~ne
    L    Mes^ .     T~ns  L    M~es^ T~ew  F~ew T~sw^ .   .     Mns^ L    Few^ Mew
    .    .    .     F~ne^ F~nw F~ns  L     L    M~ns  .   .     .    .    .    .
    .    .    Few   Tew   Tew^ Mew   F~ns^ M~es .     .   .     .    .    .    .
    .    .    M~sw^ L     .    .     .     .    .     .   .     .    .    .    .
  verdict: undecided
  winners: []
  target: 25
  problems: []
  results:
  - player: team
    total: 2
    lines: {forest: 3, meadow: 1, mountain: 2, lake: 2, roads: -18, condition-13: 8, condition-5: 4, condition-7: 0}
- about: hints-used
  cards: null
  code: CD1-00YT6JVC69PD3C91MDKZ1F8CHJP6TRSHFAE9JQ8RB9DK1F9DXS68SBJ3648T6SWD3C81MDKMT26D3GT6RH38V71MDKCT7HM44T6RGK8Z6GG38XRBVK8D5Q78WS0ENSPAS0SKQ1B2ZT1CHGK8BZ89JPXGJHH70GD4J93584EEP958XAWPK2N94MCQAH2174H9Y2AWC6ATN45ZAD9Z92AVHDB5CQ94JEQ2NT94MNJ6NX4J5ZGQ031STVN0
  city: |
    game: sprawlopolis
    conditions: 1, 10, 15
    deck: retail
    order: 8, 14, 16, 13, 9, 2, 18, 12, 11, 4, 7, 17, 5, 6, 3
    hints used: 3
    players: Ada, Ben
    claim: -26

    .   .   .   .   .   .   Ins P   Cns Ine .   .   .
    Cnw P   .   .   .   P   Cns Cew Rns P   .   .   .
    Iew Rew .   Rns P   Rew Inw .   Ins P   .   .   .
    P   Cns .   Cns Ies .   .   .   Rns Ces .   Inw P
    Rsw Ins P   Cne Rns .   .   Res Cew Rns Cne Rew Cew
    .   .   Rew Iew Cnw Rnw P   Ins P   Ins P   .   .
    .   .   .   .   .   Cew Iew .   Rns P   .   .   .
    .   .   .   .   P   Rne .   .   Cne Iew .   .   .
    .   .   .   .   Iew Cew .   .   .   .   .   .   .
  verdict: valid
  winners: []
  target: 26
  problems: []
  results:
  - player: team
    total: -26
    lines: {commercial: 2, industrial: 1, park: 2, residential: 1, roads: -19, condition-1: -17, condition-10: 4, condition-15: 0}
- about: laid-by-coach
  cards: null
  code: CD1-00YT6JVC385XX26ARBC41VPASBB40SCCKCT6RJ38V7Y2YGS35CDNHK2YMWK5EHGPJV62YJVVJCHJQ46C8HMDKRT6RG38V79M4CT71MDH26HPE38V6SMF3889MDH16HYD106HVGQJ5P62TB441H7J833DXGP6T0SKCZT5BA6MN4SGSJZ9B5JNT991VAYX4M8TJCNZ8RPXMAFDT6BE4TE8Q1E0SE9SGEG
  city: |
    game: sprawlopolis
    title: Deal week 2
    conditions: 1, 10, 15
    deck: retail
    order: 8, 14, 16, 13, 9, 2, 18, 12, 11, 4, 7, 17, 5, 6, 3
    laid by coach: 15

    .   Rns P   P   Cns .   .
    P   Rne Ies Rsw Ins .   .
    Iew Cew Rew Iew Rnw Rns P
    .   .   P   Csw Cew Cne Iew
    Cew Rew Isw Cns .   .   .
    P   Ies Rne Cew .   .   .
    .   Ins Iew Cnw .   .   .
    .   Rns Ces Cne .   .   .
    .   Ins P   P   .   .   .
    Ies Rew .   .   .   .   .
    Cns P   .   .   .   .   .
  verdict: valid
  winners: []
  target: 26
  problems: []
  results:
  - player: team
    total: 22
    lines: {commercial: 8, industrial: 3, park: 2, residential: 2, roads: -12, condition-1: 0, condition-10: 5, condition-15: 14}
- about: hand-and-next
  cards: null
  code: CD1-00YT6JVC69PD106HP4B1F8CHJP6TRSHFAE9JQ8RB9DK1F9DXS68SBJ36DH46GHK8Y6HPE38V20D3GT6STD3C89MFK889MDKRT79MDKCT6SYD12RBT38C5Q686C8SMF38V762YGVK5F1T1K6RGC5XSM6JVKMECG7AWV5CGCSQJFRMQ1E0Z5ESW90
  city: |
    game: sprawlopolis
    conditions: 1, 6, 18
    deck: retail
    order: 10, 9, 4, 12, 16, 2, 13, 17, 5, 7, 14, 3, 11, 15, 8
    hand: 9, 4, 12
    next: 16
    hints used: 1

    Rew Cew
    Isw P
  verdict: undecided
  winners: []
  target: 25
  problems: []
  results:
  - player: team
    total: 4
    lines: {commercial: 1, industrial: 1, park: 1, residential: 1, roads: -2, condition-1: -2, condition-6: 0, condition-18: 4}
- about: extras
  cards: null
  code: CD1-0105A9VQ69RD3MT6RGW5WHCNW78WK141H6ARB3D1JQ66CXRBSRSBREHS62833DXQ76X3JENHQ8TBFDRG7MVVECNSHK32EC68BS2SBREHS62BB2CNGP6T35ECCSVNX4BYB0GDX4RQWP10TAHY4TANS2VE2W0A0S7078
  city: |
    game: sprawlopolis
    conditions: 2, 3, 17
    extra beaches: 3
    extra construction zones: -2
    claim extra-beaches: 3

    P   Cew Rew X
    Cew P   Ies X
    .   P   Cns Cew
    Ies Rew Rns P
    Cns P   P   P
  verdict: undecided
  winners: []
  target: 22
  problems: []
  results:
  - player: team
    total: 14
    lines: {commercial: 2, industrial: 1, park: 4, residential: 2, roads: -5, condition-2: 2, condition-3: 1, condition-17: 6, extra-beaches: 3, extra-construction-zones: -2}
- about: every-doubt
  cards: null
  code: CD1-0105A9VQ69RD3CV6HPFC4R99R431FAENQ76XBJCMCRQM74CK36CT2YGWHMCCT38BT33D5T7JD1F9CDP62TBD6GQQ66VVECHMQ8TBFDSSX45Z9X5F93555NZ92N4NC8SJM7MJ19K2QJSAM4BMJJN5S975YQWNKABW5VDGGWVY
  city: |
    game: sprawlopolis
    conditions: 2, 11, 14
    deck: citydeck
    claim: 26
    unsure: r2c3, r4c4, city, claim, conditions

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
- about: wrong-claims
  cards: null
  code: CD1-0105A9VQ69RD3CV6HPFC50A8N162AEKF1J2YGW31E9NHK7E345GC8GW68B9PDHK6SSMGQX7MNX4CMMPQX4AMJNH36AGYJ856CAYB5AGHEJAAMQ54WQTZJPD9FGQ7WJ66T4
  city: |
    game: sprawlopolis
    conditions: 2, 11, 14
    difficulty: hard
    holes: inside
    parks: group
    deck: citydeck
    claim: 31
    claim park: 3
    claim roads: -7
    claim condition-11: 12

    .   .   Res Cew Rew Cew Rew Iew
    .   .   Ins P   Isw P   P   Ces
    .   .   Rns P   Inw P   Ins Cns
    Ins P   Cns Ces Rew Csw Rns Ins
    Rne Cew Rnw Rns P   Cns Cns P
    .   .   P   Rne Rew Cnw Rns Rew
    Iew Cew Iew Cew .   P   Ins .
    P   Res .   .   .   .   .   .
  verdict: wrong-claim
  winners: []
  target: 27
  problems: [claim-line, claim-line, claim-total]
  results:
  - player: team
    total: 17
    lines: {commercial: 4, industrial: 0, park: 0, residential: 0, roads: -8, condition-2: 1, condition-11: 12, condition-14: 8}
- about: odd-text-1
  cards: null
  code: CD1-0105A9VQ385XRH5MVY3NCG2681H4B1P2YW8JTDZ1TP81340RJ5HJE38V6SMDKV162P5XRH5MVY3NCG2681H4B1570GD45Z9X5F93555NZ92N4NC8SJM7MJ19K2QJSAM4BMJJN5S975YQWNKABW5R1J9MJJ20
  city: |
    game: sprawlopolis
    title: "Zoë # 1"
    notes: "Zoë # 1"
    conditions: 2, 11, 14
    deck: citydeck
    players: "Zoë # 1"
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
- about: odd-text-2
  cards: null
  code: CD1-0105A9VQ385WQWTERW816417JEGKJD5JPWBAKDNMQ8T63C5WQWTERW816417JEGKJD5JPWBAKDNMQ8T669RD3CV6HPFC4RARQJZK9V3H04RG4Y9T2E9MPAVHDADPPJX38R99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1ECAZVSK8
  city: |
    game: sprawlopolis
    title: 李 & O'Brien-Smith
    notes: 李 & O'Brien-Smith
    conditions: 2, 11, 14
    deck: citydeck
    players: 李 & O'Brien-Smith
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
- about: odd-text-3
  cards: null
  code: CD1-0105A9VQ385X0H42S316GQMM4SBE5GHC6RBT1285J62D1F989JPWB12RS71MDKCT6SXGK1B2YG8J1CHGK8BTA2CNQ2R8P2AE10T8BYKTAYJ6AABBYJ5A9ARHK58F942K65F5JN88Q955ABJJEBXFSB6MQRBG1GMNEM30
  city: |
    game: sprawlopolis
    title: "Ada, Ben,"
    notes: "Ada, Ben,"
    conditions: 2, 11, 14
    deck: citydeck
    players: "Ada, Ben,"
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
- about: odd-text-4
  cards: null
  code: CD1-0105A9VQ385WNY2FTD2H07HH3W9K1DNR3PF1FC8ZC6RBSBW4ZMT520F327RK62VBG7CY2YRHYRS71MDKCT6SXGK1B2YAZ17X6H8G3RRHY4SGPTW1V7GQP4FP2AE10T8BYKTAYJ6AABBYJ5A9ARHK58F942K65F5JN88Q955ABJJEBXFSB6MQRBGSDRNM6
  city: |
    game: sprawlopolis
    title: 🦊 <b>&amp;</b>
    notes: 🦊 <b>&amp;</b>
    conditions: 2, 11, 14
    deck: citydeck
    players: 🦊 <b>&amp;</b>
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
- about: odd-text-5
  cards: null
  code: CD1-0105A9VQ385XXDK2CHT6CR5T821CHGHK2Y87ES90EDHPYWK5CGG3JEE3C5XXDK2CHT6CR5T821CHGHK2Y87ES90EDHPYWK5CGG3JEE69RD3CV6HPFC4RARQQNPC9J78SK0Q9085J626CBS0XV541SP6VVJCNJ20E9SR99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1E3GD65KM
  city: |
    game: sprawlopolis
    title: [12:30] Ada: we scored 99
    notes: [12:30] Ada: we scored 99
    conditions: 2, 11, 14
    deck: citydeck
    players: [12:30] Ada: we scored 99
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
- about: odd-text-6
  cards: null
  code: CD1-0105A9VQ385X0YK2ASHRDGQM3TC9B6734W6HPDK8V7P2C5CBT1X64NK3GJKG86J2ZMYJQMHJJJTZMHAJAP4CSA3T90MSHBSCNA25T99AJWMKJZBYASN5Y2W0KE9EH4G
  city: |
    game: sprawlopolis
    title: =1+1
    notes: =1+1
    conditions: 2, 11, 14
    deck: citydeck
    players: =1+1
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
- about: odd-text-8
  cards: null
  code: CD1-0105A9VQ385X4Z20GB4C71P2YJFH085J63HJE38V6SMDKV162P5X4Z20GB4C71570GD45Z9X5F93555NZ92N4NC8SJM7MJ19K2QJSAM4BMJJN5S975YQWNKABW5R0MZ2K070
  city: |
    game: sprawlopolis
    title: > Ada
    notes: > Ada
    conditions: 2, 11, 14
    deck: citydeck
    players: > Ada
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
- about: odd-text-9
  cards: null
  code: CD1-0105A9VQ385XH1M8C9D60R30C63C5XH1M8C9D60R30C669RD3CV6HPFC4RARQP46H1H5MR30C1GR99R4391FTF9BT8S99DFT8N95B26CN1X4GACRNWPAN12X4MN9EA9SFNZ5CTJZ1E07S8M550
  city: |
    game: sprawlopolis
    title: CD1-0000
    notes: CD1-0000
    conditions: 2, 11, 14
    deck: citydeck
    players: CD1-0000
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
- about: urbo-claims-and-doubts
  cards: null
  code: CD1-04Y3K2QR11HA34TV3NC8G6WTB7D1TC243C7RCH0KV3EHQP4SBJ40S30CHPRCJ34CNHPP2234RRV9EHWP8SB3DF1E35T1CHGW5WDGYHMRCJKNDSSQAWK5111J8E8RP6CGYHJ8CDMQ8YEH8P5H9MC618W8JF6PTZMJ3MHF6YGZ71XGGH5R98HXRSEGB4C717VHJX16AVP2C58E6101MR4269DJ6YV3CC5S76223HQ2M6AQKGK5H07SW50DE328FJG1ZM
  city: |
    game: urbo
    title: Club night
    date: 3 October 2026
    deck: citydeck
    winner: Ada
    last: 3, 1
    unsure: r1c2, city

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
    claim: 1
    claim dollars: 5

    player: Cy
    hand: R4 S1 P6 P5 R2
  verdict: wrong-claim
  winners: [Ada]
  target: null
  problems: [claim-line]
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
- about: urbo-counts-alone
  cards: null
  code: CD1-04Y3K2QR2W6BM2S313T6BM4SBEVHJX0P8RE2C6MFGS4P6RBJCHSXRSEGK5DV163C7RCJB3C5S68WY320A07NBA8
  city: |
    game: urbo
    winner: Ada, Ben

    player: Ada
    hand: 2 cards

    player: Ben
    hand: 3 cards
  verdict: wrong-claim
  winners: [Ada]
  target: null
  problems: [claim-winner]
  results:
  - player: Ada
    total: 2
    lines: {cards: 2, dollars: 0}
  - player: Ben
    total: 3
    lines: {cards: 3, dollars: 0}
- about: urbo-retail
  cards: null
  code: CD1-04Y3K2QR31RSEGB4C71634A64V3NCMSJ8CHN60G4JC9464R31Q35T2CNQC4RA0THD386MCRSHY2G6GB8W1KRC82SEP0J0
  city: |
    game: urbo
    deck: retail

    player: Ada
    hand: blue3$250 I1$100

    player: Ben
    hand: R2$1200 R1$50
  verdict: valid
  winners: [Ada]
  target: null
  problems: []
  results:
  - player: Ada
    total: 2
    lines: {cards: 2, dollars: 350}
  - player: Ben
    total: 2
    lines: {cards: 2, dollars: 1250}
- about: urbo-odd-names
  cards: null
  code: CD1-04Y3K2QR2W68GB9QW7AS09WKM4WK9CNQC5WDGYHMT52RP56HGR53H29WTVBYJ8EJ5WVT3WW7P224Q1527Q3485MVY3NCG4Y9T2E9MPAVP2FQ34KSMXHRG35GK1A3HQ2G6V16B20FKRA0TW64ETJFHFG
  city: |
    game: urbo
    winner: Zoë O'Brien
    last: 3, 1

    .  R3 C3 C3 C1 .  .
    .  R5 C5 C1 I1 I4 I6
    R6 R6 .  .  .  .  I2
    .  .  .  P4 I4 I2 P2
    .  P6 P3 P5 .  .  .
    S2 S6 .  .  .  .  .
    S6 S4 .  .  .  .  .

    player: Zoë O'Brien
    hand:

    player: 李 2
    hand: C5

    player: R3
    hand: R4 S1 P6 P5 R2
  verdict: valid
  winners: [Zoë O'Brien]
  target: null
  problems: []
  results:
  - player: Zoë O'Brien
    total: 0
    lines: {cards: 0, dollars: 0}
  - player: 李 2
    total: 1
    lines: {cards: 1, dollars: 930}
  - player: R3
    total: 5
    lines: {cards: 5, dollars: 1730}
- about: rome-odd-names
  cards: null
  code: CD1-09DF47Z03G79H86RRBSCNS20CM790F1T9ADPPJX38B3MJGB4C4G30P79S86RRBSCNS20CH06NCEH1W4ZMT521GWWDSGPR81GGX4SW7959PTTBMD1CEJA1CHGJ0DARX750V31F5JQ481J40RNHT47GKYK8M863KHQ62V10663NNRY3MJMVDD5T6GP7950P8R9069CEKJGDHGQJSBJ40S20DTRX23R9Z9MA431SRVK1DGG331TT8KREJAKDNMQ8T2RX4M2S3140TNHTEA1P62YB5E8G3481NB3M8F17X6H8GC773EC5P20CC5RX4N6VB9EHM5HTX0P8RC63C6951M9RDJE3GM4MAR8430FZWZH02K0Q1282B1E79H86RRBSCNS20CM63S51J98D2J3CGBDEGW5HB0SH4R9MAR8T42R53Z0PHH2P5A2WEKQGKYK8M863KHQ62V463S31JV1M9RDHT8DSQPWSC71A8RJ4B11HB4X597YG9Y2EK0WG2ED5FAJ
  city: |
    game: rome
    winner: Player 2
    round 3: Smith, Ada 0, Player 2 5, 🦊 Ünal 0
    round 6: Smith, Ada 5, Player 2 1, 🦊 Ünal 1
    round 10: Smith, Ada 2, Player 2 7, 🦊 Ünal 1
    round 14: Smith, Ada 5, Player 2 5, 🦊 Ünal 1

    player: Smith, Ada
    coins: 1
    influence tokens: 5
    point tokens: 6
    influence cards: 6
    claim: 75

    farm      R2     arena .
    concordia market R3    R3
    R3        R3     arena sculptor
    janus     baths  R4    university

    player: Player 2
    coins: 25
    influence tokens: 5
    point tokens: 7
    influence cards: 3, 10
    claim: 98

    terminus colosseum R2      imperial-baths
    farm     R2        forum   R4
    vesta    kiln      R3      R3
    ceres    pomona    harbour mint

    player: 🦊 Ünal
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
  winners: [Player 2]
  target: null
  problems: []
  results:
  - player: Smith, Ada
    total: 75
    lines: {residential: 46, aqueducts: 0, temples: 14, point-tokens: 6, coins: 1, influence-tokens: 2, influence-cards: 6}
  - player: Player 2
    total: 98
    lines: {residential: 24, aqueducts: 0, temples: 27, point-tokens: 7, coins: 25, influence-tokens: 2, influence-cards: 13}
  - player: 🦊 Ünal
    total: 84
    lines: {residential: 14, aqueducts: 40, temples: 0, point-tokens: 6, coins: 24, influence-tokens: 0, influence-cards: 0}
- about: rome-names-like-cells
  cards: null
  code: CD1-09DF47Z03G7B54CM790F575W95HTF85J628164116AVH0623MK7JH4QKARX7M2S3140K20GK5DRG331TTWF57NWA5HTF85J628164116AVH0663NMH7JH4QH4P79X0P8R904RG44SBE40RRBHT8CSGQ4VC63C6951M9RDJE3GM4MAR8430FZWZH02K0Q1282B1E7B54CM63S51J98D2J3CGBDEGW5HB0SH4R9MAR8T42R53Z0PHH2P5A2WEKA1CHGJ09H089JPX1GY8RCPRD2E3CEJ3EDXQ6B1RAJ64H2R8CAS79A9ZM2FGKMR740E59HM8G
  city: |
    game: rome
    winner: R2
    round 3: farm 0, R2 5, Ada & Ben 0
    round 6: farm 5, R2 1, Ada & Ben 1
    round 10: farm 2, R2 7, Ada & Ben 1
    round 14: farm 5, R2 5, Ada & Ben 1

    player: farm
    coins: 1
    influence tokens: 5
    point tokens: 6
    influence cards: 6
    claim: 75

    farm      R2     arena .
    concordia market R3    R3
    R3        R3     arena sculptor
    janus     baths  R4    university

    player: R2
    coins: 25
    influence tokens: 5
    point tokens: 7
    influence cards: 3, 10
    claim: 98

    terminus colosseum R2      imperial-baths
    farm     R2        forum   R4
    vesta    kiln      R3      R3
    ceres    pomona    harbour mint

    player: Ada & Ben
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
  winners: [R2]
  target: null
  problems: []
  results:
  - player: farm
    total: 75
    lines: {residential: 46, aqueducts: 0, temples: 14, point-tokens: 6, coins: 1, influence-tokens: 2, influence-cards: 6}
  - player: R2
    total: 98
    lines: {residential: 24, aqueducts: 0, temples: 27, point-tokens: 7, coins: 25, influence-tokens: 2, influence-cards: 13}
  - player: Ada & Ben
    total: 84
    lines: {residential: 14, aqueducts: 40, temples: 0, point-tokens: 6, coins: 24, influence-tokens: 0, influence-cards: 0}
- about: rome-rounds-that-wait
  cards: null
  code: CD1-09DF47Z0790F1T985J6281GB3MJGK5DRG34P7911QJ81HGXDEC3MPXV1D5T6JVK77GX4M2S3140S5HT989JPW81QB3MGGVS40RREPJ5GEJVQC5MQ8TBECWY3MJGB4C4G3AP79516AVH06NCEJ23F4G331E7BM2S31GRFK59HZ1E7BM4SBEGR4CVRM422WEP8DWRC6SJCA250WG1TTDXXM
  city: |
    game: rome
    round 3: Ada 0, Ben 2, Cy 1
    round 10 waiting: Ada 2, Ben 7, Cy 1
    round 14 waiting: Ada 5, Ben 5, Cy 1

    player: Ada
    coins: 2

    R2 farm
    R2 market

    player: Ben
    coins: 4

    R2   R3
    farm arena

    player: Cy
    coins: 1

    R2   aqueduct
    farm baths
  verdict: valid
  winners: [Ben]
  target: null
  problems: []
  results:
  - player: Ada
    total: 6
    lines: {residential: 4, aqueducts: 0, temples: 0, point-tokens: 0, coins: 2, influence-tokens: 0, influence-cards: 0}
  - player: Ben
    total: 10
    lines: {residential: 3, aqueducts: 0, temples: 0, point-tokens: 0, coins: 4, influence-tokens: 0, influence-cards: 3}
  - player: Cy
    total: 5
    lines: {residential: 0, aqueducts: 4, temples: 0, point-tokens: 0, coins: 1, influence-tokens: 0, influence-cards: 0}
- about: rome-rounds-stop-early
  cards: null
  code: CD1-09DF47Z0790F1T985J6281HB3MJGK5DRG32P7911QJ81GGX49W7950P8R9069CEJA2CNQ20CARX446Y90622WEQ85J631GZ6AK3Y2WEQ89JPX1G8SQH8845RXCGVSGRDK4RM4A1SE3HMJT8
  city: |
    game: rome
    round 3: Ada 1, Ben 1, Cy 0
    round 4: Ada 2, Ben 1, Cy 0

    player: Ada
    coins: 2

    R2 farm
    R2 market

    player: Ben
    coins: 4

    R2   R3
    farm arena

    player: Cy
    coins: 1

    R2   aqueduct
    farm baths
  verdict: valid
  winners: [Ada]
  target: null
  problems: []
  results:
  - player: Ada
    total: 9
    lines: {residential: 4, aqueducts: 0, temples: 0, point-tokens: 0, coins: 2, influence-tokens: 0, influence-cards: 3}
  - player: Ben
    total: 7
    lines: {residential: 3, aqueducts: 0, temples: 0, point-tokens: 0, coins: 4, influence-tokens: 0, influence-cards: 0}
  - player: Cy
    total: 5
    lines: {residential: 0, aqueducts: 4, temples: 0, point-tokens: 0, coins: 1, influence-tokens: 0, influence-cards: 0}
- about: rome-unsure
  cards: null
  code: CD1-09DF47Z03G7BM4SBEGX41W7950P8R9061CEJA2CNQ20DARX446Y90623MK7GX4M2S3140TNHT989JPW81HB3MGGVS40RREPQ3REJA1CHGJ0CJRX4M4SBE40VNHT88DWJ0CC7B92F1T985J6281NB3MJGK5DRG3AP7911QJ81HGQ3NT1CHGRC6RCJA38KGV4W71898NGG860ZZSZ20561E24G4P2WEQ89JPX1GY98CJA38MGV42VBM71CAR7GEJVMCNPQ0V35ECYDGF1GY98799TPWWVNE9JKREJ3J65HK2P791S38RSMB3MGRV9EHWR6C962D2P26H0P18ZR5MC8NHAGQ3NJ3F631WHGSDGT4W6RX46WVVECP3GN4C925GGRNJEJMKZ84Z179GE8N5F8BX8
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
    claim temples: 1
    claim coins: 25
    unsure: r1c1, r4c4, city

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
  verdict: undecided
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
- about: rome-retail
  cards: null
  code: CD1-09DF47Z03Y79XQQAWH0DXVPW832DXW86WQ3NT1CHGRC2J34GGTFGV42VBM3C99P7TC3A43R79SPPJVK5E9V62F9M40D18S0WG33V15HW
  city: |
    game: rome
    notes: our own box
    deck: retail

    player: Ada
    coins: 7
    influence tokens: 3
    point tokens: 2
    influence cards: 3, 10
    aqueduct points: 5

    R2         R2       market aqueduct
    production arena    R3     .
    minerva=4  temple=7 .      .
  verdict: valid
  winners: [Ada]
  target: null
  problems: []
  results:
  - player: Ada
    total: 53
    lines: {residential: 14, aqueducts: 5, temples: 11, point-tokens: 2, coins: 7, influence-tokens: 1, influence-cards: 13}
- about: rome-two-players
  cards: null
  code: CD1-09DF47Z03MGS35CDNKREK33D5T7JS35CDNREQKREK2KCNGQ881H40SNHTCADJP2X1068G3B1T8KREK2KCNGQ881H40TNHTCADJP2X1068G3F1TA3REK2KCNGQ881H40WNHTDADJP2X1068G32C45RX556SB1EGG331GTX1JB8D223CEJ3EDXQ6B28JXM2QRH4R6DBD0P4H3GQ3MMMV5C5T20CM63SD1MZ1P8NJNDMHGA0KHH2N0PH9RCM2E509242WNGK874MQP7C60
  city: |
    game: rome
    deck: citydeck
    round 2: Seat 1 3, Seat 2 5
    round 4: Seat 1 5, Seat 2 7
    round 7: Seat 1 9, Seat 2 10

    player: Seat 1
    coins: 10
    influence tokens: 9
    point tokens: 3
    influence cards: none

    aqueduct university R2    R2
    harbour  R3         baths aqueduct
    terminus farm       R2    R2
    vesta    aqueduct   forum .

    player: Seat 2
    coins: 29
    point tokens: 2
    influence cards: 4, 8, 14

    kiln     vineyard pomona    mint
    ceres    sculptor R2        flora
    vineyard kiln     colosseum R4
    janus    farm     R2        imperial-baths
  verdict: valid
  winners: [Seat 2]
  target: null
  problems: []
  results:
  - player: Seat 1
    total: 76
    lines: {residential: 22, aqueducts: 24, temples: 13, point-tokens: 3, coins: 10, influence-tokens: 4, influence-cards: 0}
  - player: Seat 2
    total: 102
    lines: {residential: 14, aqueducts: 0, temples: 31, point-tokens: 2, coins: 29, influence-tokens: 0, influence-cards: 26}
- about: homestead-deal
  cards: own-games.yaml
  code: CD1-ZWCGZ5C65NDD1QPTSBKEHJP2S6NSHPYVK4D5T6JVVEED9S5X5HFAGS35CDNNARRV9EHWP8SB3DFAJVVJCHJQ4MA4J94K94ABAB291NED1MPWX3K41TQ6SB4ACTNQ0V31F5JQ4WTNX0P8RE611J22225D8SJQ682GCNVJM8688888NHCPWWS09XJQ6825D8SJQE82FCNVJM86N9CPWWS0AWG44AD4YSBK41CPAXS0A1Q7682SDSJJ0PBKEWG5E86M8A6DSJJ0M35EWG5JSBK4186AXS0A1Q7682Q417PWWSA41BJ1J25A8SQ7682Q412PN0SBQ417Q6XSA4344444AMNS08SQ7686G02K23K3
  city: |
    game: homestead
    conditions: 3, 4, 10
    deck: citydeck
    order: 9, 7, 8, 6, 2, 1, 5
    hints used: 1
    players: Ada
    claim: 5

    .   .   .   .   .   Fes Pew* .   .   .
    .   .   .   .   .   Yns Oes  .   Few Oew*
    Yns W   .   .   Oes Yew Pns  Yne Ysw W
    Fne Pew Yes Pew Pns W   Ons* W   .   .
    .   .   Fns W   .   Pew Osw* .   .   .
    .   .   .   .   .   W   Fns  .   .   .
  verdict: valid
  winners: []
  target: 13
  problems: []
  results:
  - player: team
    total: 5
    lines: {field: 1, orchard: 2, pasture: 2, yard: 2, pond: 1, lanes: -8, condition-3: 0, condition-4: 3, condition-10: 2}
- about: homestead-conditions-1-to-3
  cards: own-games.yaml
  code: CD1-ZWCGZ5C65NDD1QPTSBKEHJP2S67DNQDBK3DXQ68TBMD5QPWWTK2BABP8MG9XQ7E82SDSSJ0KVEECGCH92M35EWN20HKEEWG50VKK43ATNS09XQ76AH0AWGD90PBKEWG50VKK4186AXS0T03VNHM5W
  city: |
    game: homestead
    notes: n
    conditions: 1, 2, 3

    .   Onw  Yns Ons
    .   Pew* Fnw Pns
    W   Ons* W   .
    Ysw Pns  Pew .
  verdict: valid
  winners: []
  target: 6
  problems: []
  results:
  - player: team
    total: 1
    lines: {field: 1, orchard: 1, pasture: 2, yard: 1, pond: 1, lanes: -6, condition-1: 1, condition-2: 0, condition-3: 0}
- about: homestead-conditions-4-to-6
  cards: own-games.yaml
  code: CD1-ZWCGZ5C65NDD1QPTSBKEHJP2S67DNQDBK3DXQ68TBMD5QPWWTKT90J8XBA6DSVJ0M3EECN21NAAWG4YVKK43ATHK5ECG50SBQ58GDB2SDSSJ0KV5ECGCH94NS0B5JQ682GCNVJ0KVEECGD9ANS09XQ76AH08SQ7682Q4186WWS0TP5JWVQ4186WWS0TPMCSBQ417PAXSA43AMPBKEWG5E86GVE4PAV0
  city: |
    game: homestead
    notes: n
    conditions: 4, 5, 6

    Fnw Pns* .   .   .
    W   Ons  .   .   .
    Fes Pew* .   .   .
    Yns Oes  .   .   .
    .   W    Yes Pew Ons
    W   Ons* Fns W   Pns
    Ysw Pns  .   .   .
    Few Oew* .   .   .
    Ysw W    .   .   .
  verdict: valid
  winners: []
  target: 15
  problems: []
  results:
  - player: team
    total: 0
    lines: {field: 1, orchard: 1, pasture: 1, yard: 1, pond: 1, lanes: -10, condition-4: 3, condition-5: 2, condition-6: 0}
- about: homestead-conditions-7-to-9
  cards: own-games.yaml
  code: CD1-ZWCGZ5C65NDD1QPTSBKEHJP2S67DNQDBK3DXQ68TBMD5QPWWTH4J9MJKARPBECMG50VKQ43ATHK5ECG50SBQ58GDB2SDSSJ0KV5ECGDBAFDSJJM82GCNVJ1MEWARC5G
  city: |
    game: homestead
    notes: n
    conditions: 7, 8, 9

    Yne  Pnw
    Fes  Pew*
    Yns  Oes
    One* Pew
  verdict: valid
  winners: []
  target: 20
  problems: []
  results:
  - player: team
    total: 6
    lines: {field: 1, orchard: 1, pasture: 2, yard: 1, pond: 0, lanes: -3, condition-7: 0, condition-8: 3, condition-9: 1}
- about: homestead-conditions-8-to-10
  cards: own-games.yaml
  code: CD1-ZWCGZ5C65NDD1QPTSBKEHJP2S6NSHPYVK4D5T6JVVEED8K952B2YNSJ6JSK6D5HQAV3MF5AM6GRBJCKAMXBEEDTQ4SAN8E8S66CP8NN86AXS09XSQEAH0S2N5E826DSSJ1J25CA1Q76826CNVJ0HB2SCNSJ0M35EWGD9RNS0B5Q6A82FDSSJ0KV5EWG4CSBQ41CPWWS0AWGDBAFCNVJM826CNVJ0H98M35ECG5JWVQ4136WS90A1JQE86GWTBGVH
  city: |
    game: homestead
    conditions: 8, 9, 10
    difficulty: hard
    unsure: r2c2

    .    Pew Osw* .   .   .   .
    .    W   Fns  .   .   .   .
    .    .   Pns  Few .   Yes Pew
    W    Yne Ons  Oew Few Yns W
    Oew* Few .    Pes Ysw Fne Pew
  verdict: undecided
  winners: []
  target: 19
  problems: []
  results:
  - player: team
    total: 4
    lines: {field: 0, orchard: 2, pasture: 0, yard: 0, pond: 0, lanes: -7, condition-8: 0, condition-9: 5, condition-10: 4}
- about: farmopolis
  cards: own-games.yaml
  code: CD1-ZY7MNHDY5NECSGQ4VBFE1QPRTBKTQ66VVECHMQ8TBFDSSN74P5MP2FAGS35CDNNAMWK5EHGPJV6N5QQ4S35E99X5HH5HS4M94J96J8MP295N5GG9CD9C942B3TB13HKAKME9GP6TVKA5BE888888MGA9Q7682F417J0GVEECGDAJJDSVJ0KS0888MRA9Q7E82CDSSJ0K35ECG54WVQ4166WWS0TP46SBQ4166AXS08MG9WG4RVKK417J0GVEECG4AMKS0A9Q7686N91PWWS09WG4ARGV5EWG54VKQ41112P4RSBQ411PWXS08NH96WWS08DQ6A86MR9HQ6A82JCNVJ0GV5EWG54SBQ4196WS9088MR9WG46VK54166AWS0A9JQE82CDSSJ0KS0S12H49WG4RSBK411PAXS08DQ7E82JDSSJ0MK5EWG4RSBQ411PWWS09WGCGGGGHAJF4166WWS08N996WWS09WGCGGGHB23DSSJ0K3ECMG44ARGVECMG4RSBQ434444AMMKEECG4Y86G1NXECS8
  city: |
    game: farmopolis
    conditions: 3, 10, 18
    deck: retail
    order: 4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16
    claim tracks: -2

    .   .   .   .   .   .   Rns O   O   Cns .   .   .
    Rnw O   .   .   .   Rnw Lns Les Rsw Lns .   .   .
    Cew Lew .   O   Lns O   Cns .   O   Rns .   .   .
    Cns O   .   Cew Rnw .   .   .   Lew Cnw .   Rns Cne
    Lne Rew Cew Rew Rne .   .   O   Cne Les Rew Lns O
    .   .   O   Les Cew Cnw Rns Rew Lew Cns O   .   .
    .   .   .   .   .   O   Lns .   Rns O   .   .   .
    .   .   .   .   Cns Lne .   .   Cne Lew .   .   .
    .   .   .   .   Rns O   .   .   .   .   .   .   .
  verdict: wrong-claim
  winners: []
  target: 31
  problems: [claim-line]
  results:
  - player: team
    total: -34
    lines: {commercial: 2, livestock: 2, orchard: 2, residential: 3, tracks: -38, condition-3: -28, condition-10: 4, condition-18: 19}
- about: isles
  cards: own-games.yaml
  code: CD1-ZZYRC8VQ5N9D5SPRSBKTQ66VVECHMQ8TBFDSSN64PMQDB2MCNVJ0N35EWGDA22410J1M0HRK0RQG
  city: |
    game: isles
    conditions: 1, 2, 3

    Tew Tew
    B   A
  verdict: valid
  winners: [team]
  target: 6
  problems: []
  results:
  - player: team
    total: 6
    lines: {atoll: 1, bay: 1, town: 2, roads: -1, condition-1: 1, condition-2: 1, condition-3: 1}
- about: built-in-game-beside-own
  cards: own-games.yaml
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
  winners: []
  target: 27
  problems: []
  results:
  - player: team
    total: 26
    lines: {commercial: 4, industrial: 2, park: 3, residential: 4, roads: -8, condition-2: 1, condition-11: 12, condition-14: 8}
misread:
- about: isles-rows-of-a-and-b
  cards: own-games.yaml
  code: CD1-ZZYRC8VQ5N9D5SPRSBKTQ66VVECHMQ8TBFDSSN64PMQCC2FAGG9088GDB2MCNVJ0N35EWGDA2141121NCAHJQE82MCNVJ1M0QAW7DF8
  city: |
    game: isles
    conditions: 1, 2, 3
    claim: 8

    A   B
    Tew Tew
    A   B
    Tew Tew
  verdict: valid
  winners: [team]
  target: 6
  problems: []
  results:
  - player: team
    total: 8
    lines: {atoll: 1, bay: 1, town: 2, roads: -2, condition-1: 2, condition-2: 2, condition-3: 2}
- about: odd-text-7
  cards: null
  code: CD1-0105A9VQ385WM58N42S3158N20A35CHMQ8SB4571P2YA2MAJ1CHGJMAH051JP8TBMCNJ2KHJE38V6SMDKV162P5WM58N42S3158N20A35CHMQ8SB4571570GD45Z9X5F93555NZ92N4NC8SJM7MJ19K2QJSAM4BMJJN5S975YQWNKABW5TJNB788
  city: |
    game: sprawlopolis
    title: **Ada** (edited)
    notes: **Ada** (edited)
    conditions: 2, 11, 14
    deck: citydeck
    players: **Ada** (edited)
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
deals:
- options: [--game, naturopolis]
  deal:
    seed: week 1
    game: naturopolis
    conditions: [3, 10, 18]
    difficulty: normal
    order: [4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16]
    target: 31
    city: |
      game: naturopolis
      title: Deal week 1
      conditions: 3, 10, 18
      deck: retail
      order: 4, 11, 13, 9, 7, 8, 6, 17, 2, 15, 12, 1, 5, 14, 16
    code: CD1-0EQWZ2VC1BGMKT4CNGPR83QCNJPP81HR4A7MG488GG488B0J890FH08J4G48YJ04680G90224080G4884G3R824FS08HW41281Z4127RG48830HG85QC7K8
- options: [--game, naturopolis, --conditions, '7', --difficulty, hard, --holes, inside]
  deal:
    seed: Zoë  2
    game: naturopolis
    conditions: [7, 10, 16]
    difficulty: hard
    order: [2, 1, 14, 3, 17, 15, 6, 13, 9, 4, 8, 5, 12, 11, 18]
    target: 33
    city: |
      game: naturopolis
      title: Deal Zoë 2
      conditions: 7, 10, 16
      difficulty: hard
      holes: inside
      deck: retail
      order: 2, 1, 14, 3, 17, 15, 6, 13, 9, 4, 8, 5, 12, 11, 18
    code: CD1-0EQWZ2VC1BGMKT4CNGPR82TDZ1TP81JR4A214122441220R4P2C14GJ0Y20H4127RG3T82442824FS0204127MG11J0FH02240ZJ0H3R824H41222R4C1G35VMHG
- options: [--game, homestead, --cards, own-games.yaml]
  deal:
    seed: week 1 at home
    game: homestead
    conditions: [3, 5, 9]
    difficulty: normal
    order: [4, 7, 8, 1, 2, 10, 6]
    target: 13
    city: |
      game: homestead
      title: Deal week 1 at home
      conditions: 3, 5, 9
      deck: citydeck
      order: 4, 7, 8, 1, 2, 10, 6
    code: CD1-ZWCGZ5C65NDD1QPTSBKEHJP2S66X5T4CNGPR83QCNJPP81H41GQ8838DXPPBNECDQPWS39EHMPYVKKAE94299N8CHJP6TTNCCDMQ8YB4CNHPQN9DXS68SBJAF94J96JRJTJRPJ8X03H3PJJ1
