# Legal games dealt by a program, scored by a separate implementation of the rules with the default rulings.
# Not the publisher's figures.
- grid: |
    .   Cew Cnw P   .   .   .
    .   Rsw Iew Rew .   Rnw Ins
    P   Rns .   P   Cns P   Cns
    Iew Cnw P   Rns Inw P   Rns
    .   .   Isw Cns .   .   .
    .   .   Cew Rnw Cew .   .
    .   Cew Rew Rns P   Rew .
    .   P   Ies Cns Ies P   .
    .   .   .   Cns P   .   .
    .   P   Cns Ine Rew .   .
    .   Rsw Ins .   .   .   .
  lines: {commercial: 2, industrial: 1, park: 2, residential: 3, roads: -16}
  conditions: {1: -14, 2: -3, 3: -16, 4: -8, 5: 0, 6: 2, 7: -16, 8: -1, 9: 2, 10: 3, 11: 2, 12: 2, 13: 3, 14: 0, 15: 0, 16: 10, 17: 14, 18: 17}
- grid: |
    .   Inw Cns .   .   .
    .   P   Iew Csw .   .
    Cns P   P   Rns P   Cns
    Ins Res Rnw Rew Rsw Ins
    Cew Rew Rsw P   Cns .
    .   .   Rns Ces Inw P
    .   Cew Rsw Rns Rew Cew
    Ies Rew Rns Cns .   .
    Cns P   Cnw .   .   .
  lines: {commercial: 1, industrial: 1, park: 3, residential: 13, roads: -11}
  conditions: {1: -7, 2: -3, 3: -11, 4: -5, 5: 0, 6: 12, 7: -5, 8: -3, 9: 2, 10: 3, 11: 0, 12: 3, 13: 0, 14: 0, 15: 0, 16: 12, 17: 21, 18: 15}
- grid: |
    .   .   .   .   Res Cew .   .
    Rns P   .   .   Ins P   .   .
    Cne Iew Iew Isw Cns P   .   .
    .   P   Inw Cns Cns P   .   .
    .   .   P   Rns Rns P   .   .
    .   .   P   Rne Rnw P   P   Ins
    .   .   Inw P   Cne Iew Rnw Ins
    .   .   Rew Cew Iew .   P   Cns
  lines: {commercial: 3, industrial: 4, park: 6, residential: 4, roads: -6}
  conditions: {1: -2, 2: -3, 3: -18, 4: -5, 5: 6, 6: 0, 7: -18, 8: 5, 9: 6, 10: 3, 11: 0, 12: 7, 13: 0, 14: 0, 15: 2, 16: 6, 17: 7, 18: 14}
- grid: |
    .   P   Rns .   .
    Cew Rew Rne P   .
    P   Ies P   P   .
    .   Cew P   Cne Csw
    .   .   Rew Iew Rns
  lines: {commercial: 2, industrial: 1, park: 4, residential: 3, roads: -6}
  conditions: {1: -4, 2: -1, 3: 0, 4: -8, 5: 0, 6: 2, 7: -6, 8: 1, 9: 0, 10: 3, 11: 0, 12: 1, 13: 0, 14: 0, 15: 0, 16: 4, 17: 6, 18: 9}
- grid: |
    .   P   Cne .   .   .   .   .   .
    .   Rew Iew Cew Iew .   .   .   .
    Rew Cew Ins Rsw P   .   P   Rns .
    Isw P   Cns Cew Rsw Rns Isw Cns .
    .   Ces Iew P   Ins Rew .   .   .
    .   Rns P   P   P   Ies Rns Cne .
    Rew Isw Cnw P   .   .   Ins P   Cns
    P   Cns Iew Rew .   .   .   Rsw Ins
  lines: {commercial: 2, industrial: 2, park: 5, residential: 3, roads: -20}
  conditions: {1: -10, 2: -1, 3: -25, 4: -8, 5: 0, 6: 1, 7: -7, 8: -5, 9: 5, 10: 3, 11: 0, 12: 2, 13: 0, 14: 0, 15: 4, 16: 12, 17: 11, 18: 16}
- grid: |
    .   .   Iew Cew
    Cew Iew Iew Csw
    Rsw P   P   Rns
    Rns Ces P   Rns
    Cns P   P   Cns
    Ine Rew Rsw Ins
  lines: {commercial: 2, industrial: 3, park: 5, residential: 2, roads: -4}
  conditions: {1: -2, 2: -4, 3: -10, 4: -8, 5: 2, 6: -1, 7: 5, 8: 2, 9: 2, 10: 3, 11: 0, 12: 4, 13: 3, 14: 0, 15: 0, 16: 4, 17: 7, 18: 10}
- grid: |
    .   .   Iew Csw .   .   .   .
    .   Ies P   Rns .   .   .   .
    .   Cns P   Cne Cnw Rns .   .
    .   Rns P   P   P   Ins .   .
    .   Rns P   P   Rew Iew Cew Rew
    Ins P   P   P   P   P   P   Ies
    Rne Cew P   Iew Cew Isw Cns .
    .   Cew Iew .   .   .   .   .
  lines: {commercial: 2, industrial: 2, park: 14, residential: 2, roads: -9}
  conditions: {1: -7, 2: -2, 3: -13, 4: -2, 5: 0, 6: 0, 7: 14, 8: 3, 9: 4, 10: 3, 11: 0, 12: 2, 13: 3, 14: 0, 15: 0, 16: 8, 17: 10, 18: 16}
- grid: |
    Cew Rew .   P   Rns .   .   .   .   .
    P   Ies P   Isw Cns .   .   .   .   .
    .   .   Iew Cew Cnw Rns Iew Csw .   .
    .   .   .   Inw Cns Ins P   Rns .   .
    .   .   P   P   Rns Cne .   .   .   .
    Ces Iew Cew Rnw Rew Iew Iew Cew P   Cns
    Rns P   Ine Rew Iew Ins P   Res Rew Inw
    .   Cew Rew Rnw Ins Rne Cew .   .   .
    .   .   .   P   Cns .   .   .   .   .
  lines: {commercial: 4, industrial: 5, park: 2, residential: 6, roads: -15}
  conditions: {1: -7, 2: -5, 3: -32, 4: -8, 5: 0, 6: 1, 7: -11, 8: -6, 9: 13, 10: 4, 11: 0, 12: 2, 13: 0, 14: 0, 15: 8, 16: 20, 17: 17, 18: 19}
