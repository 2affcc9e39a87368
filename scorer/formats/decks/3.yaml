# Deck edition 3: Naturopolis. Codes on paper rest on this copy, so never change it.
format: 3

naturopolis:
  ruleset:
    title: Naturopolis
    credit: Naturopolis is by the makers of Sprawlopolis (Button Shy).
    second-hand: The Naturopolis cards are taken from fans' transcriptions, which citydeck has not checked against a real deck.
    bgg-id: 352606
    zones:
      forest: {letter: F, colour: "#4c9a63", carries: [road, river, campsite], icon: pine}
      meadow: {letter: M, colour: "#f0a9c0", carries: [road, river, campsite], icon: flower}
      mountain: {letter: T, colour: "#d2d3d6", carries: [road, river, campsite], icon: peak}
      lake: {letter: L, colour: "#4f9fe0", icon: waves}
    networks:
      road: {cost: 2, colour: "#3d424b"}
      river: {cost: 0, sign: "~", colour: "#8fd3f4", water: yes}
    marks:
      campsite: {sign: "^", icon: tent}
    never-meet: [road, river]

  retail-pairing: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9,
                   10: 10, 11: 11, 12: 12, 13: 13, 14: 14, 15: 15, 16: 16, 17: 17, 18: 18}

  cards:
    - number: 1
      face: F~ns^ Mne / T~ns L
      name: Trees in Threes
      rule: blocks
      count:
        trio: {zone: forest, groups: {exactly: 3}}
        stray: {zone: forest, not-in-group: {exactly: 3}}
      points: {trio: 1, stray: -1}
      text: "{trio} for each forest group of exactly three. {stray} for each forest block in any other group."

    - number: 2
      face: Fns L / Mne^ Tew
      name: Lake Mistakes
      rule: blocks
      count:
        linked: {zone: lake, groups: {with: {reached: yes}}}
        alone: {zone: lake, groups: {with: {reached: yes}, exactly: 0}}
      points: {linked: 1, alone: -2}
      text: "{linked} for each lake group that a road or a river connects to. {alone} for each other lake group."
      ruling: A road or a river connects when one of its ends stops against the group.

    - number: 3
      face: L Mns / Few Tnw^
      name: A River Runs Through It
      rule: blocks
      count:
        through: {roads: {network: river, ends: [open, open]}}
        stopped: {roads: {network: river, ends: block}}
      points: {through: 1, stopped: -1}
      text: "{through} for each river with both ends at open sides. {stopped} for each with an end against a block."
      ruling: A loop scores nothing.

    - number: 4
      face: T~ns L / F~ne^ M~ew
      name: Natural Selection
      rule: blocks
      count:
        size: {best: line, lines: {with: {carries: road}, exactly: 0}}
      points: {size: {0: -2, 5: 1, 9: 4, 12: 7}}
      text: "Count the blocks in the fullest row or column that has no road. {size}."
      ruling: Gaps are skipped.

    - number: 5
      face: Tnw^ M~ns / L F~ns
      name: Straight and Narrow
      rule: straight-stretch
      points: {each: 1}
      text: "{each} for each section in one straight stretch of road."
      ruling: A bend at its end does not count, and the best stretch is taken.

    - number: 6
      face: M~ns^ L / T~ns Fes
      name: Drivin' Daisies
      rule: on-longest-road
      zones: meadow
      points: {on: 2, off: -1}
      text: "{on} for each meadow block on the longest road. {off} for each other meadow block."
      ruling: With no road, every meadow block loses. Of tied roads, the best counts.
      # Published: the diagram on the card. Its unnamed zones are written as forest.
      example: {grid: Few Fsw Mes Msw F Mes / M Mne Fnw Fns F M, points: 3}

    - number: 7
      face: L Tns / Mew Fnw^
      name: Second Nature
      rule: second-group
      zones: meadow
      points: {block: 1, mark: 1}
      text: "In the second-largest meadow group: {block} for each block, and {mark} for each campsite."
      ruling: It must be smaller than the largest, so of sizes 4, 4 and 2 it is the 2. Of ties, the best counts.

    - number: 8
      face: L T~ne / Few^ Mew
      name: Waterways and Means
      rule: unique-lengths
      network: river
      points: {each: 2}
      text: "{each} for each river whose length no other river has."
      ruling: Of two alike, neither scores.

    - number: 9
      face: M~ns L / T~ne^ F~ew
      name: Patchwork Park
      rule: marks-across-zones
      points: {each: 1}
      text: "{each} for each campsite beside a campsite in another zone."

    - number: 10
      face: Mnw^ L / F~ew T~ew
      name: Twin Peaks
      rule: blocks
      count:
        both: {zone: mountain, groups: {exactly: 2, all: {carries: campsite}}}
        neither: {zone: mountain, groups: {exactly: 2, all: {lacks: campsite}}}
      points: {both: 2, neither: 2}
      text: "For each mountain group of exactly two: {both} if both have a campsite, {neither} if neither has."

    - number: 11
      face: M~nw F~ns^ / L T~ns
      name: Run Forest Run
      rule: ends-in-zone
      zones: forest
      network: river
      points: {each: 1}
      text: "{each} for each section of one river that begins and ends in forest."
      ruling: Its first and last sections lie on forest. One section will do, a loop will not, and the best river counts.

    - number: 12
      face: Tnw L / M~ew F~ew^
      name: Happy Campers
      rule: blocks
      count:
        each: {carries: campsite, best: route}
      points: {each: 2}
      text: "{each} for each campsite along one road or river."
      ruling: Only the blocks that it runs through count, and the best road or river is taken.

    - number: 13
      face: L Fne / M~ew T~ew^
      name: Bigfoot Country
      rule: blocks
      count:
        each: {zone: forest, edge: no, lacks: campsite}
      points: {each: 2}
      text: "{each} for each forest block that has no campsite and is not on the edge."

    - number: 14
      face: F~nw L / Tew^ Mew
      name: Sniff or Swim
      rule: either-group
      zones: [meadow, lake]
      points: {block: 2, beside: -2}
      text: >-
        Take the largest meadow group or the largest lake group. {block} for each of its blocks,
        and {beside} for each block of the other zone beside it.
      ruling: Each block beside it counts once, and the best group is taken.

    - number: 15
      face: L Mns^ / F~sw Tns
      name: Impressive Range
      rule: best-diagonal
      zones: mountain
      points: {block: 2, mark: 1}
      text: "On one diagonal: {block} for each mountain block, and {mark} more for each of those with a campsite."
      ruling: They need not touch, and the best diagonal counts.

    - number: 16
      face: Mns T~ne^ / Fns L
      name: Dream Streams
      rule: between-banks
      zones: lake
      network: river
      points: {each: 3}
      text: "{each} for each straight river section that has a lake on both banks, and runs into neither."
      ruling: The section has no lake at either end.

    - number: 17
      face: L F~ns / T~ew M~nw^
      name: Summit Up
      rule: unique-shapes
      zones: mountain
      points: {group: 2, unique: 2}
      text: "{group} for each mountain group of two or more. {unique} more if no other has its shape, the same way round."
      ruling: Of two alike, neither gets the extra.

    - number: 18
      face: L M~ne^ / Tew Few
      name: Naturopolis
      rule: blocks
      count:
        row: {carries: campsite, best: row, lines: {largest: yes}}
        column: {carries: campsite, best: column, lines: {largest: yes}}
      points: {row: 2, column: 2}
      text: "{row} for each campsite in the fullest row, and {column} for each in the fullest column."
      ruling: The fullest has the most blocks; of ties, the best counts. The crossing block counts in both.
