# A small expansion with its own art. All of it is house data. docs/cards.md describes each field.
format: 4
extends: built-in

sprawlopolis:
  cards:
    - number: 19
      face: Iew Cew / Res P
      name: Dock Road
      rule: blocks
      count:
        freight: {roads: {at-least: 3, through: industrial, ends: open}}
      points: {freight: 4}
      text: "{freight} for each road of three or more sections that runs through an industrial block to an open side."
      example: {grid: Iew Cew Rew P / Iew Cew P P}
      art: {top-left: docks.svg, bottom-right: marina.svg}

    - number: 20
      face: P Cns / Iew Rnw
      name: Promenade
      rule: blocks
      count:
        stroll: {zone: commercial, on-road: {ends: park, not-through: industrial}}
      points: {stroll: 3}
      text: "{stroll} for each commercial block on a road that ends at a park and passes no industrial block."
      example: {grid: P Cew Rew Cew / P Cew Iew Rew}
      art: {top-left: marina.svg, bottom-left: docks.svg}

urbo:
  uses:
    - {letter: W, name: waterfront, word: teal, colour: "#2f9c9c", art: lighthouse.svg, icon: anchor.svg,
       dollars: [150, 280, 430, 620, 850, 1100]}

rome:
  buildings:
    - {id: lighthouse, mark: 26, name: Lighthouse, kind: production, cost: 2, stars: 1, copies: {III: 1},
       gives: {coins: 2}, art: lighthouse.svg}
