# The card database: every card, table of points and colour. docs/cards.md describes each field.
#
# Four marks say how sure a fact is:
#   published  from the publisher's rules or retail cards (everything without a mark)
#   reported   from owners' reviews or transcriptions, and not seen at first hand
#   ruling     the rules are silent, and citydeck chose
#   house      the retail data was not available, so citydeck designed its own
# All wording and all shades of colour are citydeck's own.
format: 4

sprawlopolis:
  # A section with a ruleset is a game of this family. docs/rulesets.md describes each key.
  ruleset:
    title: Sprawlopolis
    credit: Sprawlopolis is by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).
    bgg-id: 251658
    zones:
      commercial: {letter: C, colour: "#5fa8dd", carries: road, scenery: commercial}
      industrial: {letter: I, colour: "#a9adb3", carries: road, scenery: industrial}
      park: {letter: P, colour: "#66b86a", scenery: park}
      residential: {letter: R, colour: "#f5a54f", carries: road, scenery: residential}
    networks:
      road: {cost: 1, colour: "#3d424b"}

  # Reported: the number of the face that is behind each condition in the retail deck, and in new prints.
  # A card that is not listed has its own face behind it, as all cards do in the house pairing (deck: citydeck).
  retail-pairing: {1: 10, 2: 15, 3: 17, 4: 13, 5: 2, 6: 3, 7: 12, 8: 9, 9: 8,
                   10: 1, 11: 14, 12: 11, 13: 4, 14: 7, 15: 18, 16: 6, 17: 16, 18: 5}

  # Each entry holds the face and the condition of that number. Both are published.
  # A face reads: top left, top right / bottom left, bottom right.
  # In `text`, {name} stands for that entry of `points`, so a card prints what the scorer uses.
  # The scorer works out the points of each example.
  cards:
    - number: 1
      face: Rew Cew / Isw P
      name: The Outskirts
      rule: road-ends
      points: {open: -1, closed: 1}
      text: "{open} for each road with an end at an open side. {closed} for each remaining road."
      ruling: A loop has no end at an open side.
      example: {grid: P Rew P / Cew Isw P / . Rne P}

    - number: 2
      face: Iew Csw / P Rns
      name: Bloom Boom
      rule: park-lines
      zones: park
      points: {three: 1, none: -1}
      text: "Look along every row and every column: {three} if it has exactly three parks, {none} if it has none."
      example: {grid: P P P Rns / Cew Iew Rew Cnw}

    - number: 3
      face: Rns P / Cns Ies
      name: Go Green
      rule: blocks
      count:
        park: {zone: park}
        industrial: {zone: industrial}
      points: {park: 1, industrial: -3}
      text: "{park} for each park. {industrial} for each industrial block."
      example: {grid: P P Rns / P Ies Cnw / P Rns .}

    - number: 4
      face: Cnw Rns / P Ins
      name: Block Party
      rule: squares
      points: {none: -8, one: -5, two: -2, three: 1, four: 4, five: 7}
      text: >-
        Count every 2 × 2 square that is all one zone, whichever zone; they may overlap.
        None {none}, one {one}, two {two}, three {three}, four {four}, five or more {five}.
      example: {grid: Res Rew Rsw P / Rne Rew Rnw P}

    - number: 5
      face: Ins P / Rne Cew
      name: Stacks and Scrapers
      rule: blocks
      count:
        each: {zone: industrial, only-beside: [commercial, industrial]}
      points: {each: 2}
      text: "{each} for each industrial block with nothing beside it but commercial or industrial blocks. Open sides are fine."
      example: {grid: Iew Cew Isw / Cew Rew Rnw}

    - number: 6
      face: Rnw P / Cew Iew
      name: Master Planned
      rule: group-sizes
      zones: [residential, industrial]
      points: {residential: 1, industrial: -1}
      text: "{residential} for each block in the largest residential group. {industrial} for each block in the largest industrial group."
      example: {grid: Res Rew Rew Isw / Rns P Cew Inw}

    - number: 7
      face: P Ins / Cew Rnw
      name: Central Perks
      rule: blocks
      count:
        inside: {zone: park, edge: no}
        edge: {zone: park, edge: yes}
      points: {inside: 1, edge: -2}
      text: "{inside} for each park with blocks on all four sides. {edge} for each park on the edge."
      example: {grid: Res Cew Iew P / Rns P P Cns / Cne Iew Rew .}

    - number: 8
      face: Ces Iew / Rns P
      name: The 'Burbs
      rule: beside-homes
      zones: [residential, park, industrial]
      points: {park: 1, industrial: -2}
      text: >-
        Beside the largest residential group: {park} for each park, {industrial} for each industrial block.
        Count each block once. If groups tie, take the best.
      example: {grid: P Res Rew Iew / P Rns P Cns}

    - number: 9
      face: Rns Cne / Ins P
      name: Concrete Jungle
      rule: blocks
      count:
        each: {zone: industrial, diagonal: industrial}
      points: {each: 1}
      text: "{each} for each industrial block that meets another corner to corner. A shared side alone does not count."
      example: {grid: Ins P Cns P / Rne Iew Inw P}

    - number: 10
      face: Rew Isw / P Cns
      name: The Strip
      rule: blocks
      count:
        each: {zone: commercial, best: line}
      points: {each: 1}
      text: "{each} for each commercial block in your one best row or column. They need not touch."
      example: {grid: Cew Cew Rew Csw / P Ies Cew Rnw}

    - number: 11
      face: P Rns / Isw Cns
      name: Mini Marts
      rule: between-homes
      zones: [commercial, residential]
      points: {each: 2}
      text: "{each} for each commercial block whose road runs on into a residential block at both ends, straight or round a bend."
      example: {grid: Rew Cew Rew Csw / P Iew P Rns}

    - number: 12
      face: Cew Iew / Rsw P
      name: Superhighway
      rule: longest-road
      points: {pair: 1}
      text: "{pair} for every two sections in the longest road, rounded down."
      ruling: A loop is a road.
      example: {grid: Rew Cew Isw P / Iew P Rne Cew}

    - number: 13
      face: Ies Rew / Cns P
      name: Park Hopping
      rule: park-to-park
      zones: park
      points: {each: 3}
      text: "{each} for each road whose two ends stop against two different parks."
      ruling: Any two park blocks are different parks.
      example: {grid: P Rew Csw Ins / Iew Cew P Rns}

    - number: 14
      face: Iew Rew / Csw P
      name: Looping Lanes
      rule: loops
      points: {each: 1}
      text: "{each} for each section of road in a closed loop."
      example: {grid: Res Csw P Ins / Ine Rnw Cew Rnw}

    - number: 15
      face: Inw P / Rew Cew
      name: Skid Row
      rule: blocks
      count:
        each: {zone: residential, beside: industrial, at-least: 2}
      points: {each: 2}
      text: "{each} for each residential block with two or more industrial blocks beside it."
      example: {grid: Iew Rew Isw P / P Cew Rnw P}

    - number: 16
      face: Ins Rne / Cns P
      name: Morning Commute
      rule: commutes
      zones: [residential, commercial]
      points: {each: 2}
      text: "{each} for each road that runs through both a residential and a commercial block."
      example: {grid: Rew Iew Cew P / P Rew Iew Iew}

    - number: 17
      face: Cnw P / Iew Rew
      name: Tourist Traps
      rule: blocks
      count:
        edge: {zone: commercial, edge: yes}
        corner: {zone: commercial, corner: yes}
      points: {edge: 1, corner: 1}
      text: "{edge} for each commercial block on the edge, and {corner} more, once, if two of its open sides meet at a corner."
      example: {grid: Ces Rew Cew Isw / Rns P P Rns}

    - number: 18
      face: Cns P / Ins Res
      name: Sprawlopolis
      rule: fullest-lines
      points: {row: 1, column: 1}
      text: "{row} for each block in the fullest row and {column} for each in the fullest column. Skip gaps. The crossing block counts in both."
      example: {grid: Rew Csw . P / . Ins P Cns / . Rne Cew .}

# House: the whole deck list, and all dollar amounts.
urbo:
  hand: 7
  copies: 2
  # Yellow never touches gray (published).
  never-touch: [R, I]
  # `dollars` runs from intensity 1 upwards.
  uses:
    - {letter: R, name: residential, word: yellow, colour: "#f6cf45", art: houses, icon: house,
       dollars: [100, 200, 350, 500, 700, 950]}
    - {letter: I, name: industrial, word: gray, colour: "#a3a8af", art: factories, icon: factory,
       dollars: [140, 260, 410, 590, 800, 1040]}
    - {letter: C, name: commercial, word: red, colour: "#dd5444", art: shops, icon: bag,
       dollars: [180, 320, 490, 690, 930, 1200]}
    - {letter: P, name: park, word: green, colour: "#7ccb94", art: trees, icon: tree,
       dollars: [50, 110, 190, 280, 390, 520]}
    - {letter: S, name: services, word: blue, colour: "#5fa3e0", art: halls, icon: cross,
       dollars: [120, 230, 370, 540, 740, 970]}

rome:
  colours:
    residence: "#f4d4b0"
    production: "#56627a"
    aqueduct: "#b1b9ce"
    temple: "#efe9f3"
    market: "#fbbd44"
    arena: "#d95340"
    school: "#74b071"
    baths: "#68abe7"
    special: "#c9971c"
  players: {purple: "#8a5cb0", orange: "#ee8a2e", white: "#f7f5ef", brown: "#8a5a3a"}
  decks: {I: "#9c2f2f", II: "#2f6690", III: "#3f7a4a", IV: "#6b4a8f"}

  # Reported, by a review at popaco.dk. Points for one, two, three and four aqueducts.
  aqueduct-points: [4, 12, 24, 40]

  starting-coins: 5  # Reported.
  brick-price: 2
  cog-price: 1
  cogs-to-produce: 2
  tokens-per-point: 2

  # `influence` gives the round in which each influence card comes into play.
  standard: {rounds: 14, emissaries: 1, influence: {3: 3, 6: 6, 10: 10, 14: 14}}
  # Two emissaries each is published, and the seven rounds are reported. House: the cards and their timing.
  two-player: {rounds: 7, emissaries: 2, influence: {2: 4, 4: 8, 7: 14}}

  # B is a brick, C a cog, from the emperor outwards. House: the six orders.
  strips: [BBCBC, BCBBC, CBBBC, BCBCB, BBCCB, CCBBB]
  # Value: how many. House: how the 18 point tokens divide.
  coins: {1: 27, 5: 6, 10: 6}
  point-tokens: {1: 9, 3: 5, 5: 4}
  brick-tokens: 6
  influence-tokens: 33

  # House: the whole building reference, but for the size of each deck and the starting cards.
  # `mark` is the building's camera mark. It is on paper, so never change or reuse one.
  # A finished table does not rest on `cost`, `gives` or `per-neighbour`, so those may change: see docs/cards.md.
  buildings:
    - {id: farm, mark: 0, name: Vegetable Farm, kind: production, gives: {coins: 1}, start: yes}
    - {id: R2, mark: 1, name: Cottage, kind: residence, value: 2, cost: 1, start: yes, copies: {II: 5, III: 3, IV: 3},
       gives: {coins: 1}}
    - {id: R3, mark: 2, name: Town House, kind: residence, value: 3, cost: 2, copies: {II: 3, III: 4, IV: 3},
       gives: {coins: 1}}
    - {id: R4, mark: 3, name: Villa, kind: residence, value: 4, cost: 3, stars: 1, copies: {II: 1, III: 3, IV: 2}}
    - {id: aqueduct, mark: 4, name: Aqueduct, kind: aqueduct, cost: 3, copies: {II: 4, III: 3, IV: 3}}

    - {id: market, mark: 5, name: Market, kind: public, colour: market, cost: 2, copies: {II: 1, III: 1, IV: 1},
       gives: {coins: 2}}
    - {id: arena, mark: 6, name: Arena, kind: public, colour: arena, cost: 2, copies: {II: 1, III: 1, IV: 1},
       per-neighbour: {influence: 1}}
    - {id: school, mark: 7, name: School, kind: public, colour: school, cost: 2, copies: {II: 1, III: 1, IV: 1},
       gives: {bricks: 1, points: 1}}
    - {id: baths, mark: 8, name: Baths, kind: public, colour: baths, cost: 2, copies: {II: 1, III: 1, IV: 1},
       per-neighbour: {points: 1}}
    # A special public building gives more than its plain form, wherever it is built.
    - {id: forum, mark: 9, name: Forum, kind: public, colour: market, cost: 3, stars: 1, unique: yes, copies: {I: 1},
       gives: {coins: 3}}
    - {id: colosseum, mark: 10, name: Colosseum, kind: public, colour: arena, cost: 3, stars: 1, unique: yes,
       copies: {I: 1}, per-neighbour: {influence: 2}}
    - {id: university, mark: 11, name: University, kind: public, colour: school, cost: 3, stars: 1, unique: yes,
       copies: {I: 1}, gives: {bricks: 2, points: 1}}
    - {id: imperial-baths, mark: 12, name: Imperial Baths, kind: public, colour: baths, cost: 3, stars: 1, unique: yes,
       copies: {I: 1}, gives: {points: 1}, per-neighbour: {points: 1}}

    - {id: vineyard, mark: 13, name: Vineyard, kind: production, cost: 2, copies: {II: 2, IV: 1}, gives: {coins: 1}}
    - {id: kiln, mark: 14, name: Brick Kiln, kind: production, cost: 2, copies: {II: 2, IV: 1}, gives: {bricks: 1}}
    - {id: sculptor, mark: 15, name: Sculptor, kind: production, cost: 3, copies: {II: 1, III: 1, IV: 1},
       gives: {influence: 1}}
    - {id: mint, mark: 16, name: Mint, kind: production, cost: 3, stars: 1, copies: {I: 1}, gives: {coins: 1}}
    - {id: harbour, mark: 17, name: Harbour, kind: production, cost: 3, copies: {I: 1}, gives: {bricks: 2}}

    - {id: vesta, mark: 18, name: Temple of Vesta, kind: temple, cost: 1, unique: yes, copies: {I: 1},
       scores: {points: 1, count: residence}, gives: {coins: 1}}
    - {id: ceres, mark: 19, name: Temple of Ceres, kind: temple, cost: 3, unique: yes, copies: {I: 1},
       scores: {points: 2, count: production}}
    - {id: janus, mark: 20, name: Temple of Janus, kind: temple, cost: 3, unique: yes, copies: {I: 1},
       scores: {points: 1, count: building, where: lines}}
    - {id: vulcan, mark: 21, name: Temple of Vulcan, kind: temple, cost: 1, stars: 1, unique: yes, copies: {I: 1},
       scores: {points: 1, count: star}}
    - {id: concordia, mark: 22, name: Temple of Concordia, kind: temple, cost: 1, unique: yes, copies: {I: 1},
       scores: {points: 2, count: colour}}
    - {id: pomona, mark: 23, name: Temple of Pomona, kind: temple, cost: 1, unique: yes, copies: {I: 1},
       scores: {points: 1, count: coin, per: 4}, gives: {coins: 1}}
    - {id: flora, mark: 24, name: Temple of Flora, kind: temple, cost: 1, stars: 1, unique: yes, copies: {I: 1},
       scores: {points: 2, count: residence, where: beside}, gives: {coins: 1}}
    - {id: terminus, mark: 25, name: Temple of Terminus, kind: temple, cost: 3, unique: yes, copies: {I: 1},
       scores: {points: 8, count: building, at-least: 15}}

# Reported: everything in this section. The faces and their pairing are from one source, KatsimpasKonstantinos/autopolis.
# It agrees on the conditions with DouglasHeinan/sprawlopolisScoreSheet, which alone gives the table of no. 4.
# Rulings: a road may not meet a river after any move; easy and hard work as in Sprawlopolis; of choices, the best counts.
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
      example: {grid: Few Fsw Mes Msw F Mes / M Mne Fnw Fns F M}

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
