# A made-up language that has every id of release 2. Each phrase is a numbered word, and then its values.
# Written by release 2 (commit 209530e). Never change it or make it again.
format: 1
code: zz
name: Numbered
note: Z0z
shared:
  and: Z1z {first} {last}
  or: Z2z {first} {last}
  place: Z3z {row} {column}
  short-place: Z4z {row} {column}
  places: '{cells:join; }'
  and-more: Z5z {shown} {more}
  parts: '{parts:join; }'
  sentences: '{sentences:join }'
  whose: '{player}: {what}'
  none: Z6z
  claim-total: Z7z {claimed} {points} {gap}
  claim-line: Z8z {label:quoted} {claimed} {points} {gap}
  too-high: Z9z {by}
  too-low: Z10z {by}
  claim-winner: Z11z {claimed:and} {outcome}
  detached: Z12z {cells:places}
  out-of-time: Z13z {seconds}
  unsure-table: Z14z
  unsure: Z15z {things:and}
  unsure-cells: '{cells:places}'
  unsure-city: Z16z
  unsure-conditions: Z17z
  as-read: Z18z {problem}
  at: '{place}: {cause}'
  at-line: '{cause}'
  at-column: '{cause}'
  at-text: '{text:quoted}: {cause}'
  bad-setting: '{key} {value:quoted}: {cause}'
  setting-ignored: Z19z {key} {game}
  claim-whose: Z20z {names:or}
  claim-twice: Z21z {value:quoted}
  two-games: Z22z {lines:or}
  other-database: Z23z
  built-in-database: Z24z
  no-expansion: Z25z
  expansion-assumed: Z26z
  retired-deck: Z27z {edition}
  start-from-built-in: Z28z
  title-above-grid: Z29z {text:quoted}
  title: Z30z {text:quoted}
  read-as-claim: Z31z {text:quoted} {claim}
  commented-claim: Z32z {text:quoted}
  perhaps-a-claim: Z33z {text:quoted}
  unsure-claim: Z34z
  whose-line: Z35z {names:or}
  message-skipped: Z36z {lines:# line|# lines}
  two-claims: Z37z {one} {other}
  against-the-code: Z38z
  code-and-city: Z39z
  code-of-other-game: Z40z {game}
  overridden: Z41z {key} {given} {own}
  claim-overridden: Z42z {given} {own}
  several-worksheets: Z43z {names:and}
  merged-cells: Z44z
  read-as-city: Z45z {text:quoted}
  unknown-key: Z46z {key:quoted} {hint}
  no-numbers: Z47z {key:quoted}
  did-you-mean: Z48z {word}
  empty-row: Z49z
  uneven-indent: Z50z
  blanks-aligned: Z51z
  extra-spaces: Z52z
  one-worksheet: Z53z {name}
  footer: Z54z {label} {page} {paper} {sides}
  sides-duplex-long: Z55z
  sides-duplex-short: Z56z
  sides-fold: Z57z
  sides-fronts: Z58z
  fronts: Z59z {label}
  backs: Z60z {label}
  blank-back: Z61z
  blank-side: Z62z
  group-cards: Z63z
  group-tokens: Z64z
  kit-title: Z65z {game}
  unofficial: Z66z
  unofficial-deck: Z67z
  rules: Z68z
  rules-scan: Z69z
  rules-marks: Z70z
  aid-title: Z71z {game}
  sheet: Z72z
  sheet-code: Z73z
  sheet-title: Z74z
  sheet-date: Z75z
  pad: Z76z
  game-number: Z77z {number}
  player: Z78z
  points: Z79z
  total: Z80z
  box: Z81z
  box-heading: Z82z {number} {boxes}
  box-only-heading: Z83z
  box-fits: Z84z {count:# card|# cards} {thickness} {width} {height} {depth}
  box-fits-sleeved: Z85z {count:# card|# cards} {thickness} {width} {height} {depth}
  box-steps: Z86z
  box-cards: Z87z {count:# card|# cards}
  calibration: Z88z
  calibration-front: 'Z89z

    Zz'
  calibration-back: 'Z90z

    Zz'
  calibration-offset: Z91z {offset}
sprawlopolis:
  commercial: Z92z
  industrial: Z93z
  park: Z94z
  residential: Z95z
  condition: '#{number} {name}'
  example: Z96z {reason} {points:signed}
  each: '{what} × {points:signed}'
  open-roads: Z97z {count:# road|# roads}
  other-roads: Z98z {count:# other road|# other roads}
  lines-of-three: Z99z {count:# line|# lines}
  lines-of-none: Z100z {count:# line|# lines}
  squares: Z101z {count:# square|# squares}
  in-largest-group: Z102z {count} {zone}
  beside-group: Z103z {count} {zone} {count:block|blocks}
  between-homes: Z104z {count} {count:block|blocks}
  pairs-of-sections: Z105z {count:# pair|# pairs} {length}
  park-to-park: Z106z {count:# road|# roads}
  loop-sections: Z107z {count:# section|# sections}
  commutes: Z108z {count:# road|# roads}
  in-fullest-row: Z109z {count}
  in-fullest-column: Z110z {count}
  counted: '{count} {blocks}'
  for-each: Z111z {points:signed} {blocks}
  tested-blocks: Z112z {zones:or} {count:block|blocks} {tests:and}
  on-edge: Z113z
  off-edge: Z114z
  on-corner: Z115z
  off-corner: Z116z
  beside-none: Z117z {zones:or}
  beside-exactly: Z118z {least} {zones:or}
  beside-at-least: Z119z {least} {zones:or}
  beside-between: Z120z {least} {most} {zones:or}
  only-beside: Z121z {zones:or}
  diagonal: Z122z {zones:or}
  in-line-with: Z123z {zones:or}
  best-row: Z124z
  best-column: Z125z
  best-line: Z126z
  best-group: Z127z
  on-road: Z128z {road}
  tested-roads: Z129z {count:road|roads} {tests:and}
  length-at-least: Z130z {least}
  length-at-most: Z131z {most:# section|# sections}
  length-between: Z132z {least} {most}
  length-exactly: Z133z {most:# section|# sections}
  through: Z134z {zones:and}
  not-through: Z135z {zones:or}
  one-end: Z136z {first}
  two-ends: Z137z {first} {last}
  end-open: Z138z
  end-zone: Z139z {zone}
  in-loop: Z140z
  not-in-loop: Z141z
  largest-group: Z142z {zone}
  blocks: Z143z {count:# block|# blocks}
  not-best-group: Z144z
  roads: Z145z
  free-roads: Z146z
  road-count: Z147z {count:# road|# roads}
  road: Z148z {count:# section|# sections}
  loop: Z149z {count:# section|# sections}
  reached: Z150z {heading} {total} {target}
  missed: Z151z {heading} {total} {short} {target}
  won: Z152z
  lost: Z153z
  no-conditions: Z154z
  rulings-differ: Z155z
  ruling-wins: Z156z {rulings:and} {total}
  ruling-loses: Z157z {rulings:and} {total}
  holes-edge: Z158z
  holes-inside: Z159z
  parks-block: Z160z
  parks-group: Z161z
  no-city: Z162z
  title-difficulty: Z163z {text:quoted}
  block-without-road: Z164z {cells:places}
  road-on-park: Z165z {cells:places}
  condition-count: Z166z {needed} {count}
  too-many-blocks: Z167z {count} {cards} {most}
  too-many-of-zone: Z168z {count} {zone} {cards} {most}
  no-card-fits: Z169z {cells:places}
  unbuildable: '{failure}: {cause}. {advice:join }'
  no-build: Z170z {cards}
  no-build-without: Z171z {cards} {aside:and}
  unexplained: Z172z {cells:places}
  bad-outline: Z173z
  only-retail-pairing: Z174z
  maybe-retail-pairing: Z175z
  only-house-pairing: Z176z
  repairs: Z177z {repairs:join; or if }
  repair: Z178z {cell:place} {meant} {typed}
  block: Z179z {zone} {road}
  bare-block: Z180z {zone}
  park-block: Z181z
  road-ew: Z182z
  road-ns: Z183z
  road-ne: Z184z
  road-nw: Z185z
  road-es: Z186z
  road-sw: Z187z
  move: Z188z {card} {cell:place}
  turned-move: Z189z {card} {cell:place}
  only-a-deal: Z190z
  in-progress: Z191z
  nothing-to-coach: Z192z
  condition-in-play: Z193z {cards:Card|Cards} {cards:and}
  no-build-from-deal: Z194z
  out-of-order: Z195z {cells:places}
  not-this-deal: Z196z {reasons:join; }
  other-cards: Z197z
  other-conditions: Z198z {own:and} {dealt:and}
  other-difficulty: Z199z {own} {dealt}
  other-holes: Z200z {own} {dealt}
  other-parks: Z201z {own} {dealt}
  other-deck: Z202z {own} {dealt}
  other-order: Z203z
  easy: Z204z
  normal: Z205z
  hard: Z206z
  deck-any: Z207z
  deck-retail: Z208z
  deck-citydeck: Z209z
  players: Z210z
  tagline: Z211z
  rules-kit: 'Z212z

    Zz {cards} {city}'
  rules-setup: 'Z213z

    Zz'
  rules-turn: 'Z214z

    Zz {city}'
  rules-placing: 'Z215z

    Zz'
  rules-scoring: 'Z216z

    Zz'
  rules-terms: 'Z217z

    Zz'
  rules-example: 'Z218z

    Zz {conditions:and} {target}'
  rules-conditions: Z219z
  city-side: Z220z
  condition-side: Z221z
  zone-key: '**{letter}** {zone}'
  setup-target: Z222z {numbers:join + } {target}
  setup-deck: Z223z
  setup-hand: Z224z
  place-side: Z225z
  place-cover: Z226z
  place-turned: Z227z
  place-corner: Z228z
  place-upright: Z229z
  place-under: Z230z
  line-points: '**{label}: {points:signed}**'
  aid-front: 'Z231z

    Zz {city}'
  aid-back: 'Z232z

    Zz'
  card-example: Z233z
  card-ruling: Z234z {ruling}
  pairing-citydeck: Z235z
  pairing-retail: 'Z236z

    Zz'
  sheet-city: Z237z
  sheet-conditions: Z238z
  sheet-condition: Z239z
  sheet-roads: Z240z
  sheet-total: Z241z
  example-sum: Z242z {sum} {total}
  sheet-target: Z243z
  sheet-help: Z244z {levels:join / }
  level-easy: Z245z
  level-normal: Z246z
  level-hard: Z247z
urbo:
  cards: Z248z
  dollars: Z249z
  hand: '{cards:join }'
  empty-hand: Z250z
  amount: '{amount:dollars}'
  no-amount: '?'
  own-amounts: '{amounts:join + }'
  house-amounts: Z251z {amounts:join + }
  some-amounts: Z252z {amounts:join + }
  no-hands: Z253z
  shared: Z254z {winners:and}
  went-out: Z255z {winners:and}
  fewest-cards: Z256z {winners:and}
  lowest-dollars: Z257z {winners:and}
  house-tie: Z258z
  need-amounts: Z259z {players:and} {cards:and}
  need-cards: Z260z {players:and} {unseen:and}
  unseen-hand: Z261z
  unseen-plays: Z262z {player}
  changed-amount: Z263z {card} {given:dollars} {house:dollars}
  unknown-dollars: Z264z {player} {claimed:dollars}
  ranking: Z265z
  rank: Z266z {rank} {player} {count:# card|# cards}
  playable: Z267z
  plays: '{player}: {plays:join; }'
  play: Z268z {card} {cells:places}
  no-plays: Z269z {player}
  nobody-plays: Z270z
  play-goes-on: Z271z
  move: Z272z {card} {cell:place}
  never-touch: Z273z {card} {other} {cells:places} {colour} {other_colour}
  mismatch: Z274z {card} {other} {cells:places}
  too-many-copies: Z275z {card} {count} {copies}
  too-many-players: Z276z {deal} {count}
  too-few-cards: Z277z {deal} {count}
  deal: Z278z {players:# player|# players} {dealt}
  too-many-cards: Z279z {count} {most}
  city-too-small: Z280z {played:# card|# cards} {count}
  house-amount: Z281z {card} {given:dollars} {house:dollars}
  several-went-out: Z282z {players:and}
  no-chain: Z283z {what}
  chain: Z284z
  chain-to: Z285z {cell:place}
  no-table: Z286z
  no-such-use: Z287z {hint}
  no-such-intensity: Z288z {most}
  players: Z289z {most}
  tagline: Z290z
  rules-kit: 'Z291z

    Zz {cards} {top} {copies}'
  rules-setup: 'Z292z

    Zz {hand}'
  rules-turn: 'Z293z

    Zz'
  rules-placing: 'Z294z

    Zz {one} {other}'
  rules-end: 'Z295z

    Zz'
  rules-challenges: 'Z296z

    Zz'
  rules-example: 'Z297z

    Zz'
  use-word: '{name} ({word})'
  use-key: '**{letter}** {name}'
  card-amount: '{amount:dollars}'
  last-card: Z298z
  new-card: Z299z
  setup-loan: Z300z
  setup-hand: Z301z {hand}
  place-use: Z302z
  place-intensity: Z303z
  place-both: Z304z
  place-mismatch: Z305z
  place-never: Z306z
  place-elsewhere: Z307z
  example-hand: 'Z308z

    Zz {player} {count:# card|# cards} {amounts:join + } {dollars}'
  aid-front: 'Z309z

    Zz {one} {other}'
  aid-back: 'Z310z

    Zz'
  card-note: 'Z311z

    Zz'
  sheet-hand: Z312z
  sheet-cards: Z313z
  sheet-dollars: Z314z
  sheet-place: Z315z
  sheet-help: Z316z {letters:join, }
rome:
  residential: Z317z
  aqueducts: Z318z
  temples: Z319z
  point-tokens: Z320z
  coins: Z321z
  influence-tokens: Z322z
  influence-cards: Z323z
  no-residences: Z324z
  area: Z325z {count:# residence|# residences} {value} {sum} {colours:# colour|# colours} {colours:join, } {points}
  unserved-area: Z326z {count:# residence|# residences} {value} {sum}
  aqueduct-count: Z327z {count:# aqueduct|# aqueducts}
  own-aqueducts: Z328z {count:# aqueduct|# aqueducts}
  token-points: Z329z {count:# token|# tokens} {per}
  card-sum: '{cards:join + }'
  no-temples: Z330z
  own-temple: Z331z {name} {points}
  house-temple: Z332z {name} {count} {things} {points}
  for-each: Z333z {points:# point|# points} {things}
  for-every: Z334z {points:# point|# points} {count} {things}
  for-at-least: Z335z {points:# point|# points} {count} {things}
  in-city: Z336z {things}
  in-beside: Z337z {things}
  in-lines: Z338z {things}
  others-in-lines: Z339z {things}
  held: Z340z {things}
  count-residence: Z341z {count:residence|residences}
  count-production: Z342z {count:building|buildings}
  count-public: Z343z {count:building|buildings}
  count-aqueduct: Z344z {count:aqueduct|aqueducts}
  count-temple: Z345z {count:temple|temples}
  count-building: Z346z {count:building|buildings}
  count-colour: Z347z {count:colour|colours}
  count-star: Z348z {count:star|stars}
  count-coin: Z349z {count:coin|coins}
  only-player: Z350z {winners:and} {total}
  in-progress: Z351z {total} {winners:and}
  won-by-shared: Z352z {winners:and} {total}
  won-by-most-points: Z353z {winners:and} {total}
  won-by-influence-tokens: Z354z {winners:and} {total}
  won-by-coins: Z355z {winners:and} {total}
  rounds: Z356z
  tokens: '{player} {count}'
  round-taken: Z357z {round} {tokens:join, } {taker} {cards:and}
  round-tied: Z358z {round} {tokens:join, } {cards:and}
  round-idle: Z359z {round} {tokens:join, }
  next-round: Z360z {round} {cards:and}
  untaken: Z361z {cards:and}
  house-temples: Z362z
  counted-no-such-card: Z363z {card}
  counted-card-twice: Z364z {card} {count}
  two-player-rounds: Z365z
  round-waiting: Z366z {round}
  cards-differ: Z367z {player}
  too-many-players: Z368z {most} {count}
  too-large: Z369z {rows} {columns} {side}
  aqueducts-in-line: Z370z {line} {cells:# aqueduct|# aqueducts}
  row: Z371z {number}
  column: Z372z {number}
  starting-buildings: Z373z {buildings:and} {aqueducts:# aqueduct|# aqueducts}
  too-many-buildings: Z374z {count} {most}
  no-such-influence-card: Z375z {card} {cards:and}
  influence-card-players: Z376z {card}
  influence-rounds: Z377z {held:and} {won:and}
  influence-card-twice: Z378z {card} {count}
  no-aqueduct: Z379z {points}
  tokens-lost: Z380z {round} {kept:# influence token|# influence tokens} {later} {count}
  final-tokens: Z381z {round} {kept:# influence token|# influence tokens} {count}
  house-aqueducts: Z382z {given:# point|# points} {house}
  house-temple-points: Z383z {name} {given:# point|# points} {house}
  house-building: Z384z {cells:places}
  house-copies: Z385z {building} {count} {copies}
  house-schedule: Z386z {held:and} {cards:and}
  unique-building: Z387z {building} {count}
  no-players: Z388z
  lone-temple: Z389z {text:quoted}
  absent-tokens: Z390z {round} {players:and}
  players: Z391z
  tagline: Z392z
  rules-kit: 'Z393z

    Zz {buildings} {influence} {strips}'
  rules-setup: 'Z394z

    Zz {coins} {cards:and} {rounds:and}'
  rules-round: 'Z395z

    Zz {last}'
  rules-turn: 'Z396z

    Zz {cogs} {brick:# coin|# coins} {cog:# coin|# coins}'
  rules-placing: 'Z397z

    Zz {side}'
  rules-scoring: 'Z398z

    Zz {aqueducts:or} {per}'
  rules-two: 'Z399z

    Zz {two_cards:and} {two_places:and} {two_rounds:and} {short}'
  rules-example: 'Z400z

    Zz {player} {coins:# coin|# coins} {tokens:# influence token|# influence tokens} {points} {cards:and}'
  rules-buildings: Z401z
  key-cost: Z402z
  key-aqueduct: Z403z
  key-public: Z404z
  key-production: Z405z
  key-temple: Z406z
  key-influence: Z407z
  setup-decks: Z408z
  setup-strips: Z409z
  setup-city: Z410z {player}
  key-tokens: Z411z
  strip-turn: Z412z {player} {place} {bricks:# brick|# bricks} {cogs:# cog|# cogs}
  strip-buy: Z413z {cost:# brick|# bricks} {player} {bricks:# brick|# bricks} {cogs:# cog|# cogs} {coins:# coin|# coins}
  place-beside: Z414z
  place-replace: Z415z
  place-corner: Z416z
  place-wide: Z417z
  place-aqueducts: Z418z
  head-building: Z419z
  head-kind: Z420z
  head-bricks: Z421z
  head-stars: Z422z
  head-copies: Z423z
  example-area: Z424z {values:join + } {colours:# colour|# colours} {points}
  head-effect: Z425z
  aid-front: 'Z426z

    Zz {cogs} {brick:# coin|# coins} {cog:# coin|# coins}'
  aid-back: 'Z427z

    Zz {aqueducts:join / } {per} {side}'
  effect-residence: Z428z {value}
  effect-aqueduct: Z429z {points:join / }
  effect-production: Z430z {gains:join, plus }
  effect-public: Z431z {gains:join, plus }
  gain: '{goods:and}'
  gain-per-neighbour: Z432z {goods:and}
  goods-coins: Z433z {count:# coin|# coins}
  goods-bricks: Z434z {count:# brick token|# brick tokens}
  goods-influence: Z435z {count:# influence token|# influence tokens}
  goods-points: Z436z {count:# point|# points}
  kind-residence: Z437z
  kind-production: Z438z
  kind-aqueduct: Z439z
  kind-temple: Z440z
  kind-public: Z441z {colour}
  colour-market: Z442z
  colour-arena: Z443z
  colour-school: Z444z
  colour-baths: Z445z
  colour-purple: Z446z
  colour-orange: Z447z
  colour-white: Z448z
  colour-brown: Z449z
  card-start: Z450z {colour}
  card-deck: Z451z {deck}
  card-house: Z452z
  back-title: Z453z
  back-start: Z454z
  back-note: Z455z {whose}
  back-unofficial: Z456z
  influence-title: Z457z
  influence-text: Z458z {value}
  influence-two: Z459z
  group-strips: Z460z
  strip-emperor: 'Z461z

    Zz'
  piece-coin: Z462z
  piece-points: Z463z
  piece-brick: Z464z
  piece-influence: Z465z
  piece-emperor: Z466z
  piece-first: Z467z
  sheet-help: Z468z {aqueducts:or} {per}
  sheet-city: Z469z
cards:
  Sprawlopolis is by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).: Z470z
  The Outskirts: Z471z
  Bloom Boom: Z472z
  '{park} for each park. {industrial} for each industrial block.': Z473z {park} {industrial}
  Stacks and Scrapers: Z474z
  ? '{residential} for each block in the largest residential group. {industrial} for each block in the largest industrial group.'
  : Z475z {residential} {industrial}
  The 'Burbs: Z476z
  '{each} for each industrial block that meets another corner to corner. A shared side alone does not count.': Z477z {each}
  Mini Marts: Z478z
  '{pair} for every two sections in the longest road, rounded down.': Z479z {pair}
  '{each} for each road whose two ends stop against two different parks.': Z480z {each}
  '{each} for each section of road in a closed loop.': Z481z {each}
  Morning Commute: Z482z
  '{edge} for each commercial block on the edge, and {corner} more, once, if two of its open sides meet at a corner.': Z483z {edge} {corner}
  residential: Z484z
  park: Z485z
  gray: Z486z
  blue: Z487z
  Town House: Z488z
  Market: Z489z
  Baths: Z490z
  University: Z491z
  Brick Kiln: Z492z
  Harbour: Z493z
  Temple of Janus: Z494z
  Temple of Pomona: Z495z
