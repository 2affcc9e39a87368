# Written by release 2 (commit 209530e). Never change it or make it again.
format: 2
extends: built-in

sprawlopolis:
  colours: {park: "#2e8b57", road: "#222222"}
  cards:
    - {number: 3, points: {park: 2}, example: {grid: P P Iew, points: 1}}

    - number: 5
      count:
        each: {zone: industrial, beside: [commercial, park], at-least: 2}
      points: {each: 3}
      example: {grid: Cew Iew P, points: 3}

    - {number: 6, points: {residential: 2}, example: {grid: Rew Rew Iew, points: 3}}

    - number: 19
      face: Iew Cew / Res P
      name: Dock Road
      rule: blocks
      count:
        freight: {roads: {at-least: 3, through: industrial, ends: open}}
      points: {freight: 4}
      text: "{freight} for each road of three or more sections that runs through an industrial block to an open side."
      example: {grid: Iew Cew Rew P / Iew Cew P P, points: 4}

    - number: 20
      face: P Cns / Iew Rnw
      name: Promenade
      rule: blocks
      count:
        stroll: {zone: commercial, on-road: {ends: park, not-through: industrial}}
      points: {stroll: 3}
      text: "{stroll} for each commercial block on a road that ends at a park and passes no industrial block."
      example: {grid: P Cew Rew Cew / P Cew Iew Rew, points: 6}

urbo:
  hand: 6
  copies: 3
  uses:
    - {letter: W, name: waterfront, word: teal, colour: "#2f9c9c",
       dollars: [150, 280, 430, 620, 850, 1100]}

rome:
  aqueduct-points: [5, 12, 24, 40]
  tokens-per-point: 3
  coins: {1: 30}
  players: {purple: "#663399"}
  buildings:
    - {id: lighthouse, mark: 26, name: Lighthouse, kind: production, cost: 2, stars: 1, copies: {III: 1},
       gives: {coins: 2}}
