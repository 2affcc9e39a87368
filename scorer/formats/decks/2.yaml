# Deck edition 2: Sprawlopolis with the retail pairing. Codes on paper rest on this copy, so never change it.
format: 2

sprawlopolis:
  colours:
    commercial: "#5fa8dd"
    industrial: "#a9adb3"
    park: "#7cc160"
    residential: "#f5a54f"
    road: "#3d424b"

  retail-pairing: {1: 10, 2: 15, 3: 17, 4: 13, 5: 2, 6: 3, 7: 12, 8: 9, 9: 8,
                   10: 1, 11: 14, 12: 11, 13: 4, 14: 7, 15: 18, 16: 6, 17: 16, 18: 5}

  cards:
    - number: 1
      face: Rew Cew / Isw P
      name: The Outskirts
      rule: road-ends
      points: {open: -1, closed: 1}
      text: "{open} for each road with an end at an open side. {closed} for every other road."
      ruling: A loop has no end at an open side.
      example: {grid: P Rew P / Cew Isw P / . Rne P, points: 0}

    - number: 2
      face: Iew Csw / P Rns
      name: Bloom Boom
      rule: park-lines
      points: {three: 1, none: -1}
      text: "Look along every row and every column: {three} if it has exactly three parks, {none} if it has none."
      example: {grid: P P P Rns / Cew Iew Rew Cnw, points: -1}

    - number: 3
      face: Rns P / Cns Ies
      name: Go Green
      rule: blocks
      count:
        park: {zone: park}
        industrial: {zone: industrial}
      points: {park: 1, industrial: -3}
      text: "{park} for each park. {industrial} for each industrial block."
      example: {grid: P P Rns / P Ies Cnw / P Rns ., points: 1}

    - number: 4
      face: Cnw Rns / P Ins
      name: Block Party
      rule: squares
      points: {none: -8, one: -5, two: -2, three: 1, four: 4, five: 7}
      text: >-
        Count the 2 × 2 squares of one zone; they may overlap.
        None {none}, one {one}, two {two}, three {three}, four {four}, five or more {five}.
      example: {grid: Res Rew Rsw P / Rne Rew Rnw P, points: -2}

    - number: 5
      face: Ins P / Rne Cew
      name: Stacks and Scrapers
      rule: blocks
      count:
        each: {zone: industrial, only-beside: [commercial, industrial]}
      points: {each: 2}
      text: "{each} for each industrial block with nothing beside it but commercial or industrial blocks. Open sides are fine."
      example: {grid: Iew Cew Isw / Cew Rew Rnw, points: 2}

    - number: 6
      face: Rnw P / Cew Iew
      name: Master Planned
      rule: group-sizes
      points: {residential: 1, industrial: -1}
      text: "{residential} for each block in the largest residential group. {industrial} for each block in the largest industrial group."
      example: {grid: Res Rew Rew Isw / Rns P Cew Inw, points: 2}

    - number: 7
      face: P Ins / Cew Rnw
      name: Central Perks
      rule: blocks
      count:
        inside: {zone: park, edge: no}
        edge: {zone: park, edge: yes}
      points: {inside: 1, edge: -2}
      text: "{inside} for each park with blocks on all four sides. {edge} for each park on the edge."
      example: {grid: Res Cew Iew P / Rns P P Cns / Cne Iew Rew ., points: 0}

    - number: 8
      face: Ces Iew / Rns P
      name: The 'Burbs
      rule: beside-homes
      points: {park: 1, industrial: -2}
      text: >-
        Beside the largest residential group: {park} for each park, {industrial} for each industrial block.
        Count each block once. If groups tie, take the best.
      example: {grid: P Res Rew Iew / P Rns P Cns, points: 1}

    - number: 9
      face: Rns Cne / Ins P
      name: Concrete Jungle
      rule: blocks
      count:
        each: {zone: industrial, diagonal: industrial}
      points: {each: 1}
      text: "{each} for each industrial block that meets another corner to corner. A shared side alone does not count."
      example: {grid: Ins P Cns P / Rne Iew Inw P, points: 2}

    - number: 10
      face: Rew Isw / P Cns
      name: The Strip
      rule: blocks
      count:
        each: {zone: commercial, best: line}
      points: {each: 1}
      text: "{each} for each commercial block in your one best row or column. They need not touch."
      example: {grid: Cew Cew Rew Csw / P Ies Cew Rnw, points: 3}

    - number: 11
      face: P Rns / Isw Cns
      name: Mini Marts
      rule: between-homes
      points: {each: 2}
      text: "{each} for each commercial block whose road runs on into a residential block at both ends, straight or round a bend."
      example: {grid: Rew Cew Rew Csw / P Iew P Rns, points: 4}

    - number: 12
      face: Cew Iew / Rsw P
      name: Superhighway
      rule: longest-road
      points: {pair: 1}
      text: "{pair} for every two sections in the longest road."
      ruling: A loop is a road.
      example: {grid: Rew Cew Isw P / Iew P Rne Cew, points: 2}

    - number: 13
      face: Ies Rew / Cns P
      name: Park Hopping
      rule: park-to-park
      points: {each: 3}
      text: "{each} for each road whose two ends stop against two different parks."
      ruling: Any two park blocks are different parks.
      example: {grid: P Rew Csw Ins / Iew Cew P Rns, points: 3}

    - number: 14
      face: Iew Rew / Csw P
      name: Looping Lanes
      rule: loops
      points: {each: 1}
      text: "{each} for each section of road in a closed loop."
      example: {grid: Res Csw P Ins / Ine Rnw Cew Rnw, points: 4}

    - number: 15
      face: Inw P / Rew Cew
      name: Skid Row
      rule: blocks
      count:
        each: {zone: residential, beside: industrial, at-least: 2}
      points: {each: 2}
      text: "{each} for each residential block with two or more industrial blocks beside it."
      example: {grid: Iew Rew Isw P / P Cew Rnw P, points: 2}

    - number: 16
      face: Ins Rne / Cns P
      name: Morning Commute
      rule: commutes
      points: {each: 2}
      text: "{each} for each road that runs through both a residential and a commercial block."
      example: {grid: Rew Iew Cew P / P Rew Iew Iew, points: 2}

    - number: 17
      face: Cnw P / Iew Rew
      name: Tourist Traps
      rule: blocks
      count:
        edge: {zone: commercial, edge: yes}
        corner: {zone: commercial, corner: yes}
      points: {edge: 1, corner: 1}
      text: "{edge} for each commercial block on the edge, and {corner} more if two of its open sides meet at a corner."
      example: {grid: Ces Rew Cew Isw / Rns P P Rns, points: 3}

    - number: 18
      face: Cns P / Ins Res
      name: Sprawlopolis
      rule: fullest-lines
      points: {row: 1, column: 1}
      text: "{row} for each block in the fullest row and {column} for each in the fullest column. Skip gaps. The crossing block counts in both."
      example: {grid: Rew Csw . P / . Ins P Cns / . Rne Cew ., points: 6}
