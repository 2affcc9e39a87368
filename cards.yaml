# The card database: every card, table of points and colour. docs/cards.md describes each field.
#
# Four marks say how sure a fact is:
#   published  from the publisher's rules or retail cards (everything without a mark)
#   reported   from owners' reviews or transcriptions, and not seen at first hand
#   ruling     the rules are silent, and citydeck chose
#   house      the retail data was not available, so citydeck designed its own
# All wording and all shades of colour are citydeck's own.
format: 3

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
  # Each example is scored on load, and must come to its `points`.
  cards:
    - number: 1
      face: Rew Cew / Isw P
      name: The Outskirts
      rule: road-ends
      points: {open: -1, closed: 1}
      text: "{open} for each road with an end at an open side. {closed} for each remaining road."
      ruling: A loop has no end at an open side.
      example: {grid: P Rew P / Cew Isw P / . Rne P, points: 0}

    - number: 2
      face: Iew Csw / P Rns
      name: Bloom Boom
      rule: park-lines
      zones: park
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
        Count every 2 × 2 square that is all one zone, whichever zone; they may overlap.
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
      zones: [residential, industrial]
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
      zones: [residential, park, industrial]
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
      zones: [commercial, residential]
      points: {each: 2}
      text: "{each} for each commercial block whose road runs on into a residential block at both ends, straight or round a bend."
      example: {grid: Rew Cew Rew Csw / P Iew P Rns, points: 4}

    - number: 12
      face: Cew Iew / Rsw P
      name: Superhighway
      rule: longest-road
      points: {pair: 1}
      text: "{pair} for every two sections in the longest road, rounded down."
      ruling: A loop is a road.
      example: {grid: Rew Cew Isw P / Iew P Rne Cew, points: 2}

    - number: 13
      face: Ies Rew / Cns P
      name: Park Hopping
      rule: park-to-park
      zones: park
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
      zones: [residential, commercial]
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
      text: "{edge} for each commercial block on the edge, and {corner} more, once, if two of its open sides meet at a corner."
      example: {grid: Ces Rew Cew Isw / Rns P P Rns, points: 3}

    - number: 18
      face: Cns P / Ins Res
      name: Sprawlopolis
      rule: fullest-lines
      points: {row: 1, column: 1}
      text: "{row} for each block in the fullest row and {column} for each in the fullest column. Skip gaps. The crossing block counts in both."
      example: {grid: Rew Csw . P / . Ins P Cns / . Rne Cew ., points: 6}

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
  # A finished table does not rest on `cost`, `gives` or `per-neighbour`, so those may change: see docs/playtest.md.
  buildings:
    - {id: farm, mark: 0, name: Vegetable Farm, kind: production, gives: {coins: 1}, start: yes}
    - {id: R2, mark: 1, name: Cottage, kind: residence, value: 2, cost: 1, start: yes, copies: {II: 5, III: 3, IV: 3}}
    - {id: R3, mark: 2, name: Town House, kind: residence, value: 3, cost: 2, copies: {II: 3, III: 4, IV: 3}}
    - {id: R4, mark: 3, name: Villa, kind: residence, value: 4, cost: 3, stars: 1, copies: {II: 1, III: 3, IV: 2}}
    - {id: aqueduct, mark: 4, name: Aqueduct, kind: aqueduct, cost: 3, copies: {II: 4, III: 3, IV: 3}}

    - {id: market, mark: 5, name: Market, kind: public, colour: market, cost: 2, copies: {II: 1, III: 1, IV: 1},
       gives: {coins: 2}}
    - {id: arena, mark: 6, name: Arena, kind: public, colour: arena, cost: 2, copies: {II: 1, III: 1, IV: 1},
       per-neighbour: {influence: 1}}
    - {id: school, mark: 7, name: School, kind: public, colour: school, cost: 2, copies: {II: 1, III: 1, IV: 1},
       gives: {bricks: 1, points: 1}}
    - {id: baths, mark: 8, name: Baths, kind: public, colour: baths, cost: 2, copies: {II: 1, III: 1, IV: 1},
       gives: {points: 1}, per-neighbour: {points: 1}}
    - {id: forum, mark: 9, name: Forum, kind: public, colour: market, cost: 3, stars: 1, unique: yes, copies: {I: 1},
       gives: {coins: 1}, per-neighbour: {coins: 1}}
    - {id: colosseum, mark: 10, name: Colosseum, kind: public, colour: arena, cost: 3, stars: 1, unique: yes,
       copies: {I: 1}, gives: {influence: 2}}
    - {id: university, mark: 11, name: University, kind: public, colour: school, cost: 3, stars: 1, unique: yes,
       copies: {I: 1}, gives: {bricks: 2}}
    - {id: imperial-baths, mark: 12, name: Imperial Baths, kind: public, colour: baths, cost: 3, stars: 1, unique: yes,
       copies: {I: 1}, gives: {points: 3}}

    - {id: vineyard, mark: 13, name: Vineyard, kind: production, cost: 2, copies: {II: 2, IV: 1}, gives: {coins: 1}}
    - {id: kiln, mark: 14, name: Brick Kiln, kind: production, cost: 2, copies: {II: 2, IV: 1}, gives: {bricks: 1}}
    - {id: sculptor, mark: 15, name: Sculptor, kind: production, cost: 3, copies: {II: 1, III: 1, IV: 1},
       gives: {influence: 1}}
    - {id: mint, mark: 16, name: Mint, kind: production, cost: 3, stars: 1, copies: {I: 1}, gives: {coins: 1}}
    - {id: harbour, mark: 17, name: Harbour, kind: production, cost: 3, copies: {I: 1}, gives: {bricks: 2}}

    - {id: vesta, mark: 18, name: Temple of Vesta, kind: temple, cost: 2, unique: yes, copies: {I: 1},
       scores: {points: 1, count: residence}}
    - {id: ceres, mark: 19, name: Temple of Ceres, kind: temple, cost: 3, unique: yes, copies: {I: 1},
       scores: {points: 2, count: production}}
    - {id: janus, mark: 20, name: Temple of Janus, kind: temple, cost: 3, unique: yes, copies: {I: 1},
       scores: {points: 1, count: building, where: lines}}
    - {id: vulcan, mark: 21, name: Temple of Vulcan, kind: temple, cost: 1, stars: 1, unique: yes, copies: {I: 1},
       scores: {points: 1, count: star}}
    - {id: concordia, mark: 22, name: Temple of Concordia, kind: temple, cost: 2, unique: yes, copies: {I: 1},
       scores: {points: 2, count: colour}}
    - {id: pomona, mark: 23, name: Temple of Pomona, kind: temple, cost: 1, unique: yes, copies: {I: 1},
       scores: {points: 1, count: coin, per: 4}}
    - {id: flora, mark: 24, name: Temple of Flora, kind: temple, cost: 1, stars: 1, unique: yes, copies: {I: 1},
       scores: {points: 2, count: residence, where: beside}}
    - {id: terminus, mark: 25, name: Temple of Terminus, kind: temple, cost: 3, unique: yes, copies: {I: 1},
       scores: {points: 8, count: building, at-least: 15}}
