# Homestead: a small game of your own, with five zones. All of it is house data. docs/rulesets.md describes each key.
format: 4
extends: built-in

homestead:
  ruleset:
    title: Homestead
    credit: Homestead is citydeck's example of a new game. It is played as Sprawlopolis is, by Button Shy.
    zones:
      field: {letter: F, colour: "#e9c14f", icon: wheat, carries: lane}
      orchard: {letter: O, colour: "#e58471", icon: apple, carries: [lane, hive]}
      pasture: {letter: P, colour: "#8fc468", icon: sheep, carries: [lane, hive]}
      yard: {letter: Y, colour: "#c4b2a0", icon: barn, carries: lane}
      pond: {letter: W, colour: "#62aede", icon: waves}
    networks:
      lane: {cost: 1, colour: "#6b5442"}
    marks:
      hive: {sign: "*", icon: star}

  # A card with no `text` is worded from its `count`. With no `target`, it adds its number to the target.
  cards:
    - number: 1
      face: Few Oew* / Ysw W
      name: Watering Hole
      rule: blocks
      count: {each: {zone: pasture, beside: pond}}
      points: {each: 1}
      example: {grid: Pns W Pns / Pne Few Ysw}
    - number: 2
      face: Pew Fsw / W Yns
      name: Farm Gate
      rule: blocks
      count: {each: {zone: yard, beside-all: [field, pasture]}}
      points: {each: 2}
      text: "{each} for each yard beside both a field and a pasture."
      example: {grid: Few Yew Pew / Ons Yns W}
    - number: 3
      face: Ons W / Pns* Fes
      name: Broad Acres
      rule: blocks
      count: {each: {zone: field, groups: {at-least: 3}}}
      points: {each: 4}
      text: "{each} for each group of three or more fields."
      example: {grid: Few Fsw W Fns / Pns Fns Ons Fns}
    - number: 4
      face: Ynw Ons / Few Pns
      name: Crop Rows
      rule: blocks
      count: {each: {lines: {with: {zone: orchard}, at-least: 3}}}
      points: {each: 3}
      text: "{each} for each row or column with three or more orchards."
      example: {grid: Oew Oew Few Oew / Pns W Ons Yns}
    - number: 5
      face: Fns W / One* Pew
      name: Honey Harvest
      rule: blocks
      count: {hives: {carries: hive, edge: no}}
      points: {hives: {0: -2, 1: 2, 2: 5, 3: 9}}
      text: "Count the hives that are not on the edge. {hives}."
      example: {grid: . Fns . / W Ons* Yns / . Pns .}
    - number: 6
      face: Onw Yns / Pew* Fnw
      name: Market Day
      rule: commutes
      zones: [orchard, yard]
      points: {each: 2}
      text: "{each} for each lane that runs through both an orchard and a yard."
      example: {grid: Oew Few Yew / W Pew Oew}
    - number: 7
      face: W Pns / Yew Onw
      name: Duck Walk
      rule: park-to-park
      zones: pond
      points: {each: 4}
      text: "{each} for each lane whose two ends stop against two different ponds."
      example: {grid: W Few Pew W}
    - number: 8
      face: Yes Pew / Fns W
      name: Sheepfold
      rule: group-sizes
      zones: [pasture, yard]
      points: {pasture: 2, yard: -1}
      text: "{pasture} for each block of the largest pasture group. {yard} for each block of the largest yard group."
      example: {grid: Pew Pew Ysw / Pns W Yns}
    - number: 9
      target: 5
      face: Pns Yne / Ons* W
      name: Hedgerows
      rule: blocks
      count: {each: {zone: field, edge: yes}}
      points: {each: 1}
      example: {grid: Few Few Osw / Pns Yns Fns}
    - number: 10
      target: 6
      face: Oew Few / Pes Ysw
      name: Long Lane
      rule: longest-road
      points: {pair: 2}
      text: "{pair} for every two sections of the longest lane."
      example: {grid: Few Oew Ysw / W Pew Pnw}
