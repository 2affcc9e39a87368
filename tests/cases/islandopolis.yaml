# A sibling of Sprawlopolis that exists only here: five other zones, and roads that cost 2.
format: 3

islandopolis:
  ruleset:
    title: Islandopolis
    zones:
      beach: {letter: B, colour: "#f1dc9c", carries: road}
      dune: {letter: D, colour: "#c9a15a", carries: [road, flag]}
      lagoon: {letter: L, colour: "#63b7d9"}
      village: {letter: V, colour: "#e2775a", carries: [road, flag]}
      wood: {letter: W, colour: "#4f9a5c", carries: road}
    networks:
      road: {cost: 2, colour: "#3d424b"}
    marks:
      flag: {sign: "!"}
  cards:
    - {number: 1, face: Bew Dew! / Vsw L, name: Lagoon Hopping, rule: park-to-park, zones: lagoon, points: {each: 3},
       text: "{each} for each road between two lagoons.", example: {grid: L Bew L, points: 3}}
    - {number: 2, face: Wew Bsw / L Vns, name: Three Woods, rule: park-lines, zones: wood, points: {three: 4, none: -1},
       text: "{three} for each line with three woods, {none} with none.", example: {grid: Wew Wew Wew, points: 4}}
    - {number: 3, face: Dns L / Wns Bes, name: Shore, rule: blocks, count: {each: {zone: beach, beside: lagoon}},
       points: {each: 2}, example: {grid: L Bns Bns, points: 2}}
    - {number: 4, face: Vnw! Wns / Dew Bns, name: Sand Drift, rule: group-sizes, zones: [village, dune],
       points: {village: 2, dune: -1}, text: "{village} and {dune} a block of the largest groups.",
       example: {grid: Vew Vew Dew, points: 3}}
    - {number: 5, face: Bns L / Dne Vew, name: Village Green, rule: beside-homes, zones: [village, wood, dune],
       points: {wood: 1, dune: -2}, text: "{wood} a wood and {dune} a dune beside the largest village.",
       example: {grid: Wew Vew Dew, points: -1}}
    - {number: 6, face: Wnw L / Vew Dew, name: Clearing, rule: between-homes, zones: [village, wood], points: {each: 4},
       text: "{each} for each village between woods.", example: {grid: Wew Vew Wew, points: 4}}
    - {number: 7, face: L Dns / Bew Wnw, name: To the Sea, rule: commutes, zones: [village, beach], points: {each: 2},
       text: "{each} for each road through a village and a beach.", example: {grid: Vew Dew Bew, points: 2}}
    - {number: 8, face: Ves Wew / Bns L, name: Ring Road, rule: loops, points: {each: 1},
       text: "{each} for each section in a loop.", example: {grid: Ves Wsw / Bne Dnw, points: 4}}
    - {number: 9, face: Dns! Vne / Wns L, name: Long Way, rule: longest-road, points: {pair: 1},
       text: "{pair} for every two sections of the longest road.", example: {grid: Vew Wew Bew, points: 1}}
    - {number: 10, face: Vew Dsw / L Bns, name: Dead Ends, rule: road-ends, points: {open: -1, closed: 1},
       text: "{open} for each road to an open side, {closed} for each other.", example: {grid: L Vew L, points: 1}}
