# A made-up language with every id that release 3 accepts. A phrase is a numbered word, and then its values.
# A plural's two forms end in a and b.
# Written by release 3 (commit d637937). Never change it or make it again.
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
  see-reference: Z29z
  skipped: Z30z {text} {hint}
  part-unread: Z31z {name:quoted}
  no-grid: Z32z
  read-as-claim: Z33z {text:quoted} {claim}
  commented-claim: Z34z {text:quoted}
  perhaps-a-claim: Z35z {text:quoted}
  unsure-claim: Z36z
  whose-line: Z37z {names:or}
  message-skipped: Z38z {lines:# Z38a|# Z38b} {lines:and}
  two-claims: Z39z {one} {other}
  against-the-code: Z40z
  code-and-city: Z41z
  code-of-other-game: Z42z {game}
  overridden: Z43z {key} {given} {own}
  claim-overridden: Z44z {given} {own}
  several-worksheets: Z45z {names:and}
  merged-cells: Z46z
  read-as-city: Z47z {text:quoted}
  did-you-mean: Z48z {word}
  empty-row: Z49z
  uneven-indent: Z50z
  blanks-aligned: Z51z
  extra-spaces: Z52z
  one-worksheet: Z53z {name}
  title: '{text:quoted}'
  title-above-grid: '{text:quoted}'
  unknown-key: '{key:quoted} {hint}'
  no-numbers: '{key:quoted}'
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
  rules-code: Z70z
  rules-marks: Z71z
  rules-no-deck: Z72z
  opening: Z73z
  opening-contents: Z74z
  opening-on-card: Z75z
  opening-on-paper: Z76z
  opening-printing: Z77z
  opening-size: Z78z {paper}
  opening-duplex-long: Z79z
  opening-duplex-short: Z80z
  opening-fold: Z81z
  opening-fronts: Z82z
  opening-calibrate: Z83z
  opening-cuts: Z84z
  opening-shared-cuts: Z85z
  opening-play: Z86z
  aid-title: Z87z {game}
  sheet: Z88z
  sheet-link: Z89z
  sheet-code: Z90z
  sheet-title: Z91z
  sheet-date: Z92z
  pad: Z93z
  game-number: Z94z {number}
  player: Z95z
  points: Z96z
  total: Z97z
  box: Z98z
  box-heading: Z99z {number} {boxes}
  box-only-heading: Z100z
  box-fits: Z101z {count:# Z101a|# Z101b} {thickness} {width} {height} {depth}
  box-fits-sleeved: Z102z {count:# Z102a|# Z102b} {thickness} {width} {height} {depth}
  decimal-mark: ','
  box-pieces: Z103z
  box-steps: Z104z
  box-cards: Z105z {count:# Z105a|# Z105b}
  calibration: Z106z
  calibration-front: |-
    Z107z
    Z108z
  calibration-back: |-
    Z109z
    Z110z
  calibration-offset: Z111z {offset}
sprawlopolis:
  condition: '#{number} {name}'
  example: Z112z {reason} {points:signed}
  each: '{what} × {points:signed}'
  open-roads: Z113z {count} {network}
  other-roads: Z114z {count} {network}
  lines-of-three: Z115z {count:# Z115a|# Z115b} {area}
  lines-of-none: Z116z {count:# Z116a|# Z116b} {area}
  squares: Z117z {count:# Z117a|# Z117b}
  in-largest-group: Z118z {count} {zone}
  beside-group: Z119z {count} {zone} {count:Z119a|Z119b}
  between-homes: Z120z {count} {area} {count:Z120a|Z120b} {other_area}
  pairs-of-sections: Z121z {count:# Z121a|# Z121b} {network} {length}
  park-to-park: Z122z {count} {network} {area} {area}
  loop-sections: Z123z {count:# Z123a|# Z123b}
  commutes: Z124z {count} {network} {area} {other_area}
  in-fullest-row: Z125z {count}
  in-fullest-column: Z126z {count}
  straight-sections: Z127z {count:# Z127a|# Z127b} {network}
  on-longest: Z128z {count} {zone} {count:Z128a|Z128b} {network}
  off-longest: Z129z {count} {zone} {count:Z129a|Z129b}
  in-second-group: Z130z {count} {zone}
  marked-there: Z131z {count} {mark}
  unique-lengths: Z132z {count} {network}
  marks-across-zones: Z133z {count} {mark} {count:Z133a|Z133b}
  ends-in-zone: Z134z {count:# Z134a|# Z134b} {network} {zone} {zone}
  on-diagonal: Z135z {count} {zone} {count:Z135a|Z135b}
  between-banks: Z136z {count} {network} {count:Z136a|Z136b} {zone}
  larger-groups: Z137z {count} {zone} {count:Z137a|Z137b}
  unique-shapes: Z138z {count}
  by-ruling: Z139z {ruling}
  by-table: Z140z {what}
  for-so-many: Z141z {blocks} {table}
  tested-groups: Z142z {zones:or} {count:Z142a|Z142b} {tests:and}
  tested-rows: Z143z {count:Z143a|Z143b} {tests:and}
  tested-columns: Z144z {count:Z144a|Z144b} {tests:and}
  tested-lines: Z145z {count:Z145a|Z145b} {tests:and}
  with-none: Z146z {blocks}
  with-exactly: Z147z {least} {blocks}
  with-between: Z148z {least} {most} {blocks}
  with-at-least: Z149z {least} {blocks}
  with-most: Z150z
  with-only: Z151z {blocks}
  in-group: Z152z {tests:and}
  not-in-group: Z153z {tests:and}
  carrying: Z154z {things:and}
  lacking: Z155z {things:or}
  on-route-end: Z156z
  off-route-end: Z157z
  beside-all: Z158z {zones:and}
  best-among: Z159z {best} {tests:and}
  end-block: Z160z
  counted: '{count} {blocks}'
  for-each: Z161z {points:signed} {blocks}
  tested-blocks: Z162z {zones:or} {count:Z162a|Z162b} {tests:and}
  on-edge: Z163z
  off-edge: Z164z
  on-corner: Z165z
  off-corner: Z166z
  beside-none: Z167z {zones:or}
  beside-exactly: Z168z {least} {zones:or}
  beside-at-least: Z169z {least} {zones:or}
  beside-between: Z170z {least} {most} {zones:or}
  only-beside: Z171z {zones:or}
  diagonal: Z172z {zones:or}
  in-line-with: Z173z {zones:or}
  best-row: Z174z
  best-column: Z175z
  best-line: Z176z
  best-group: Z177z
  on-road: Z178z {road}
  tested-roads: Z179z {network} {count:Z179a|Z179b} {tests:and}
  length-at-least: Z180z {least}
  length-at-most: Z181z {most:# Z181a|# Z181b}
  length-between: Z182z {least} {most}
  length-exactly: Z183z {most:# Z183a|# Z183b}
  through: Z184z {zones:and}
  not-through: Z185z {zones:or}
  one-end: Z186z {first}
  two-ends: Z187z {first} {last}
  end-open: Z188z
  end-zone: Z189z {zone}
  in-loop: Z190z
  not-in-loop: Z191z
  largest-group: Z192z {zone}
  blocks: Z193z {count:# Z193a|# Z193b}
  not-best-group: Z194z
  free-roads: Z195z {network}
  road-count: '{count} {network}'
  road: Z196z {network} {count:# Z196a|# Z196b}
  loop: Z197z {count:# Z197a|# Z197b}
  reached: Z198z {heading} {total} {target}
  missed: Z199z {heading} {total} {short} {target}
  so-far: Z200z {total} {target}
  with-hints: Z201z {outcome} {count:# Z201a|# Z201b}
  by-coach: Z202z {outcome}
  won: Z203z
  lost: Z204z
  no-conditions: Z205z
  rulings-differ: Z206z
  ruling-wins: Z207z {rulings:and} {total}
  ruling-loses: Z208z {rulings:and} {total}
  holes-edge: Z209z
  holes-inside: Z210z
  parks-block: Z211z
  parks-group: Z212z
  no-city: Z213z
  second-hand: Z214z
  extra: Z215z {name}
  own-count: Z216z
  unknown-cards: Z217z {names:and}
  needs-extra: Z218z
  next-without-hand: Z219z
  title-difficulty: Z220z {text:quoted}
  condition-count: Z221z {needed} {count}
  too-many-blocks: Z222z {count} {cards} {most}
  too-many-of-zone: Z223z {count} {zone} {cards} {most}
  no-card-fits: Z224z {cells:places}
  unbuildable: '{failure}: {cause}. {advice:join }'
  no-build: Z225z {cards}
  no-build-without: Z226z {cards} {aside:and}
  unexplained: Z227z {cells:places}
  bad-outline: Z228z
  only-retail-pairing: Z229z
  maybe-retail-pairing: Z230z
  only-house-pairing: Z231z
  only-by-meeting: Z232z {networks:join might meet a }
  repairs: Z233z {repairs:join; or if }
  repair: Z234z {cell:place} {meant} {typed}
  block: Z235z {zone} {network} {road}
  bare-block: Z236z {zone} {network}
  park-block: Z237z {area}
  marked-block: Z238z {block} {marks:and}
  road-ew: Z239z
  road-ns: Z240z
  road-ne: Z241z
  road-nw: Z242z
  road-es: Z243z
  road-sw: Z244z
  move: Z245z {card} {cell:place}
  turned-move: Z246z {card} {cell:place}
  only-a-deal: Z247z
  in-progress: Z248z
  nothing-to-coach: Z249z
  condition-in-play: Z250z {cards:Z250a|Z250b} {cards:and}
  no-build-from-deal: Z251z
  out-of-order: Z252z {cells:places}
  not-this-deal: Z253z {reasons:join; }
  other-cards: Z254z
  other-conditions: Z255z {own:and} {dealt:and}
  other-difficulty: Z256z {own} {dealt}
  other-holes: Z257z {own} {dealt}
  other-parks: Z258z {own} {dealt}
  other-deck: Z259z {own} {dealt}
  other-order: Z260z
  easy: Z261z
  normal: Z262z
  hard: Z263z
  deck-any: Z264z
  deck-retail: Z265z
  deck-citydeck: Z266z
  commercial: Z267z
  industrial: Z268z
  park: Z269z
  residential: Z270z
  roads: Z271z
  road-word: Z272z {count:Z272a|Z272b}
  road-on-commercial: Z273z {cells:places}
  road-on-industrial: Z274z {cells:places}
  road-on-park: Z275z {cells:places}
  road-on-residential: Z276z {cells:places}
  block-without-road: Z277z {cells:places}
  best-route: Z278z
  players: Z279z
  playing-time: Z280z
  tagline: Z281z
  rules-kit: |-
    Z282z
    Z283z {cards} {areas:or} {sections} {marks} {city} {kit_notes:join }
  rules-setup: |-
    Z284z
    Z285z
  rules-turn: |-
    Z286z
    Z287z {city}
  rules-placing: |-
    Z288z
    Z289z {networks:and} {meeting}
  rules-scoring: |-
    Z290z
    Z291z {line_names:and} {costs:and} {network:or} {networks:and}
  rules-terms: |-
    Z292z
    Z293z {network:or} {different} {legend}
  rules-example: |-
    Z294z
    Z295z {conditions:and} {target}
  kit-parts: Z296z
  kit-pairing: Z297z
  some-marked: Z298z {marks:or}
  never-meet: Z299z {one} {other}
  example-legend: Z300z
  sheet-sign: Z301z {sign} {thing}
  sections-but: Z302z {zones:or} {networks:or}
  sections-all: Z303z {networks:or}
  route-cost: Z304z {points:signed} {network}
  routes-free: Z305z {network:or}
  different-places: Z306z {zone} {zone} {zone} {zone}
  zone-letter: '{letter} {zone}'
  rules-conditions: Z307z
  city-side: Z308z
  condition-side: Z309z
  zone-key: '**{letter}** {zone}'
  setup-target: Z310z {numbers:join + } {target}
  setup-deck: Z311z
  setup-hand: Z312z
  place-side: Z313z
  place-cover: Z314z
  place-turned: Z315z
  place-corner: Z316z
  place-upright: Z317z
  place-under: Z318z
  line-points: '**{label}: {points:signed}**'
  aid-front: |-
    Z319z
    Z320z {city}
  aid-back: |-
    Z321z
    Z322z {costs:and}
  card-example: Z323z
  card-ruling: Z324z {ruling}
  card-target: Z325z {target}
  pairing-citydeck: Z326z
  pairing-retail: |-
    Z327z
    Z328z
  sheet-city: Z329z
  sheet-conditions: Z330z
  sheet-condition: Z331z
  sheet-roads: Z332z {networks} {costs:signed}
  sheet-total: Z333z
  example-sum: Z334z {sum} {total}
  sheet-target: Z335z
  sheet-help: Z336z {levels:join / } {letters:join, } {network:or} {sample} {signs:join}
  level-easy: Z337z
  level-normal: Z338z
  level-hard: Z339z
urbo:
  cards: Z340z
  dollars: Z341z
  hand: '{cards:join }'
  empty-hand: Z342z
  amount: '{amount:dollars}'
  no-amount: '?'
  own-amounts: '{amounts:join + }'
  house-amounts: Z343z {amounts:join + }
  some-amounts: Z344z {amounts:join + }
  no-hands: Z345z
  shared: Z346z {winners:and}
  went-out: Z347z {winners:and}
  fewest-cards: Z348z {winners:and}
  lowest-dollars: Z349z {winners:and}
  house-tie: Z350z
  need-amounts: Z351z {players:and} {cards:and}
  need-cards: Z352z {players:and} {unseen:and}
  unseen-hand: Z353z
  unseen-plays: Z354z {player}
  changed-amount: Z355z {card} {given:dollars} {house:dollars}
  unknown-dollars: Z356z {player} {claimed:dollars}
  ranking: Z357z
  rank: Z358z {rank} {player} {count:# Z358a|# Z358b}
  playable: Z359z
  plays: '{player}: {plays:join; }'
  play: Z360z {card} {cells:places}
  no-plays: Z361z {player}
  nobody-plays: Z362z
  play-goes-on: Z363z
  move: Z364z {card} {cell:place}
  never-touch: Z365z {card} {other} {cells:places} {colour} {other_colour}
  mismatch: Z366z {card} {other} {cells:places}
  too-many-copies: Z367z {card} {count} {copies}
  too-many-players: Z368z {deal} {count}
  too-few-cards: Z369z {deal} {count}
  deal: Z370z {players:# Z370a|# Z370b} {dealt}
  too-many-cards: Z371z {count} {most}
  city-too-small: Z372z {played:# Z372a|# Z372b} {count}
  house-amount: Z373z {card} {given:dollars} {house:dollars}
  several-went-out: Z374z {players:and}
  no-chain: Z375z {what}
  chain: Z376z
  chain-to: Z377z {cell:place}
  no-hand: Z378z {player}
  no-table: Z379z
  no-such-use: Z380z {hint}
  no-such-intensity: Z381z {most}
  players: Z382z {most}
  playing-time: Z383z
  tagline: Z384z
  rules-kit: |-
    Z385z
    Z386z {cards} {top} {copies}
  rules-setup: |-
    Z387z
    Z388z {hand}
  rules-turn: |-
    Z389z
    Z390z
  rules-placing: |-
    Z391z
    Z392z {one} {other}
  rules-end: |-
    Z393z
    Z394z
  rules-challenges: |-
    Z395z
    Z396z
  rules-example: |-
    Z397z
    Z398z
  use-word: '{name} ({word})'
  use-key: '**{letter}** {name}'
  card-amount: '{amount:dollars}'
  last-card: Z399z
  new-card: Z400z
  setup-loan: Z401z
  setup-hand: Z402z {hand}
  place-use: Z403z
  place-intensity: Z404z
  place-both: Z405z
  place-mismatch: Z406z
  place-never: Z407z
  place-elsewhere: Z408z
  example-hand: |-
    Z409z {player} {count:# Z409a|# Z409b}
    Z410z {amounts:join + } {dollars}
  aid-front: |-
    Z411z
    Z412z {one} {other}
  aid-back: |-
    Z413z
    Z414z
  card-note: |-
    Z415z
    Z416z
  sheet-hand: Z417z
  sheet-cards: Z418z
  sheet-dollars: Z419z
  sheet-place: Z420z
  sheet-help: Z421z {letters:join, }
rome:
  residential: Z422z
  aqueducts: Z423z
  temples: Z424z
  point-tokens: Z425z
  coins: Z426z
  influence-tokens: Z427z
  influence-cards: Z428z
  no-residences: Z429z
  area: Z430z {count:# Z430a|# Z430b} {value} {sum} {colours:# Z430a|# Z430b} {colours:join, } {points}
  unserved-area: Z431z {count:# Z431a|# Z431b} {value} {sum}
  aqueduct-count: Z432z {count:# Z432a|# Z432b}
  own-aqueducts: Z433z {count:# Z433a|# Z433b}
  token-points: Z434z {count:# Z434a|# Z434b} {per}
  card-sum: '{cards:join + }'
  no-temples: Z435z
  own-temple: Z436z {name} {points}
  house-temple: Z437z {name} {count} {things} {points}
  for-each: Z438z {points:# Z438a|# Z438b} {things}
  for-every: Z439z {points:# Z439a|# Z439b} {count} {things}
  for-at-least: Z440z {points:# Z440a|# Z440b} {count} {things}
  in-city: Z441z {things}
  in-beside: Z442z {things}
  in-lines: Z443z {things}
  others-in-lines: Z444z {things}
  held: Z445z {things}
  count-residence: Z446z {count:Z446a|Z446b}
  count-production: Z447z {count:Z447a|Z447b}
  count-public: Z448z {count:Z448a|Z448b}
  count-aqueduct: Z449z {count:Z449a|Z449b}
  count-temple: Z450z {count:Z450a|Z450b}
  count-building: Z451z {count:Z451a|Z451b}
  count-colour: Z452z {count:Z452a|Z452b}
  count-star: Z453z {count:Z453a|Z453b}
  count-coin: Z454z {count:Z454a|Z454b}
  only-player: Z455z {winners:and} {total}
  in-progress: Z456z {total} {winners:and}
  won-by-shared: Z457z {winners:and} {total}
  won-by-most-points: Z458z {winners:and} {total}
  won-by-influence-tokens: Z459z {winners:and} {total}
  won-by-coins: Z460z {winners:and} {total}
  rounds: Z461z
  tokens: '{player} {count}'
  round-taken: Z462z {round} {tokens:join, } {taker} {cards:and}
  round-tied: Z463z {round} {tokens:join, } {cards:and}
  round-idle: Z464z {round} {tokens:join, }
  next-round: Z465z {round} {cards:and}
  untaken: Z466z {cards:and}
  house-temples: Z467z
  counted-no-such-card: Z468z {card}
  counted-card-twice: Z469z {card} {count}
  two-player-rounds: Z470z
  round-waiting: Z471z {round}
  cards-differ: Z472z {player}
  too-many-players: Z473z {most} {count}
  too-large: Z474z {rows} {columns} {side} {side}
  aqueducts-in-line: Z475z {line} {cells:# Z475a|# Z475b}
  row: Z476z {number}
  column: Z477z {number}
  starting-buildings: Z478z {buildings:and} {aqueducts:# Z478a|# Z478b}
  too-many-buildings: Z479z {count} {most}
  no-such-influence-card: Z480z {card} {cards:and}
  influence-card-players: Z481z {card}
  influence-rounds: Z482z {held:and} {won:and}
  influence-card-twice: Z483z {card} {count}
  no-aqueduct: Z484z {points}
  tokens-lost: Z485z {round} {kept:# Z485a|# Z485b} {later} {count}
  final-tokens: Z486z {round} {kept:# Z486a|# Z486b} {count}
  house-aqueducts: Z487z {given:# Z487a|# Z487b} {house}
  house-temple-points: Z488z {name} {given:# Z488a|# Z488b} {house}
  house-building: Z489z {cells:places}
  house-copies: Z490z {building} {count} {copies}
  house-schedule: Z491z {held:and} {cards:and}
  unique-building: Z492z {building} {count}
  no-players: Z493z
  lone-temple: Z494z {text:quoted}
  rounds-wait: Z495z {rounds:Z495a|Z495b} {rounds:and} {rounds:Z495a|Z495b}
  absent-tokens: Z496z {round} {players:and}
  players: Z497z
  playing-time: Z498z
  tagline: Z499z
  rules-kit: |-
    Z500z
    Z501z {buildings} {influence} {strips}
  rules-setup: |-
    Z502z
    Z503z {coins} {cards:and} {rounds:and}
  rules-round: |-
    Z504z
    Z505z {last}
  rules-turn: |-
    Z506z
    Z507z {cogs} {brick:# Z507a|# Z507b} {cog:# Z507a|# Z507b}
  rules-placing: |-
    Z508z
    Z509z {side} {side}
  rules-scoring: |-
    Z510z
    Z511z {aqueducts:or} {per}
  rules-two: |-
    Z512z
    Z513z {two_cards:and} {two_places:and} {two_rounds:and} {short}
  rules-example: |-
    Z514z
    Z515z {player} {coins:# Z515a|# Z515b} {tokens:# Z515a|# Z515b} {points} {cards:and}
  rules-buildings: Z516z
  rules-icons: |-
    Z517z
    Z518z
  icons-heading: Z519z
  icon-now: Z520z
  icon-produce: Z521z
  icon-end: Z522z
  icon-each: Z523z
  icon-points: Z524z
  icon-coins: Z525z
  icon-brick: Z526z
  icon-influence: Z527z
  icon-star: Z528z
  icon-residence: Z529z
  icon-building: Z530z
  icon-colour: Z531z
  icon-city: Z532z
  icon-beside: Z533z
  icon-lines: Z534z
  icon-area: Z535z
  icon-temple: Z536z
  icon-aqueduct: Z537z
  icon-public: Z538z
  icon-special: Z539z
  icon-one-to-a-line: Z540z
  icon-replaces: Z541z
  key-cost: Z542z
  key-aqueduct: Z543z
  key-public: Z544z
  key-production: Z545z
  key-temple: Z546z
  key-influence: Z547z
  setup-decks: Z548z
  setup-strips: Z549z
  setup-city: Z550z {player}
  key-tokens: Z551z
  strip-turn: Z552z {player} {place} {bricks:# Z552a|# Z552b} {cogs:# Z552a|# Z552b}
  strip-buy: Z553z {cost:# Z553a|# Z553b} {player} {bricks:# Z553a|# Z553b} {cogs:# Z553a|# Z553b} {coins:# Z553a|# Z553b}
  place-beside: Z554z
  place-replace: Z555z
  place-corner: Z556z
  place-wide: Z557z
  place-aqueducts: Z558z
  head-building: Z559z
  head-kind: Z560z
  head-bricks: Z561z
  head-stars: Z562z
  head-copies: Z563z
  example-area: Z564z {values:join + } {colours:# Z564a|# Z564b} {points}
  head-effect: Z565z
  aid-front: |-
    Z566z
    Z567z {cogs} {brick:# Z567a|# Z567b} {cog:# Z567a|# Z567b}
  aid-back: |-
    Z568z
    Z569z {aqueducts:join / } {per} {side} {side}
  aid-two: |-
    Z570z
    Z571z {short} {two_cards:and} {two_rounds:and}
  effect-residence: Z572z {value}
  effect-aqueduct: Z573z {points:join / }
  effect-production: Z574z {gains:join, plus }
  effect-public: Z575z {gains:join, plus }
  gain: '{goods:and}'
  gain-per-neighbour: Z576z {goods:and}
  goods-coins: Z577z {count:# Z577a|# Z577b}
  goods-bricks: Z578z {count:# Z578a|# Z578b}
  goods-influence: Z579z {count:# Z579a|# Z579b}
  goods-points: Z580z {count:# Z580a|# Z580b}
  kind-residence: Z581z
  kind-production: Z582z
  kind-aqueduct: Z583z
  kind-temple: Z584z
  kind-public: Z585z {colour}
  colour-market: Z586z
  colour-arena: Z587z
  colour-school: Z588z
  colour-baths: Z589z
  colour-purple: Z590z
  colour-orange: Z591z
  colour-white: Z592z
  colour-brown: Z593z
  card-start: Z594z {colour}
  card-deck: Z595z {deck}
  card-house: Z596z
  back-title: Z597z
  back-start: Z598z
  back-note: Z599z {whose}
  back-unofficial: Z600z
  influence-title: Z601z
  influence-text: Z602z {value}
  influence-two: Z603z
  group-strips: Z604z
  strip-emperor: |-
    Z605z
    Z606z
  piece-coin: Z607z
  piece-points: Z608z
  piece-brick: Z609z
  piece-influence: Z610z
  piece-emperor: Z611z
  piece-first: Z612z
  sheet-help: Z613z {aqueducts:or} {per}
  sheet-city: Z614z
naturopolis:
  condition: '#{number} {name}'
  example: Z615z {reason} {points:signed}
  each: '{what} × {points:signed}'
  open-roads: Z616z {count} {network}
  other-roads: Z617z {count} {network}
  lines-of-three: Z618z {count:# Z618a|# Z618b} {area}
  lines-of-none: Z619z {count:# Z619a|# Z619b} {area}
  squares: Z620z {count:# Z620a|# Z620b}
  in-largest-group: Z621z {count} {zone}
  beside-group: Z622z {count} {zone} {count:Z622a|Z622b}
  between-homes: Z623z {count} {area} {count:Z623a|Z623b} {other_area}
  pairs-of-sections: Z624z {count:# Z624a|# Z624b} {network} {length}
  park-to-park: Z625z {count} {network} {area} {area}
  loop-sections: Z626z {count:# Z626a|# Z626b}
  commutes: Z627z {count} {network} {area} {other_area}
  in-fullest-row: Z628z {count}
  in-fullest-column: Z629z {count}
  straight-sections: Z630z {count:# Z630a|# Z630b} {network}
  on-longest: Z631z {count} {zone} {count:Z631a|Z631b} {network}
  off-longest: Z632z {count} {zone} {count:Z632a|Z632b}
  in-second-group: Z633z {count} {zone}
  marked-there: Z634z {count} {mark}
  unique-lengths: Z635z {count} {network}
  marks-across-zones: Z636z {count} {mark} {count:Z636a|Z636b}
  ends-in-zone: Z637z {count:# Z637a|# Z637b} {network} {zone} {zone}
  on-diagonal: Z638z {count} {zone} {count:Z638a|Z638b}
  between-banks: Z639z {count} {network} {count:Z639a|Z639b} {zone}
  larger-groups: Z640z {count} {zone} {count:Z640a|Z640b}
  unique-shapes: Z641z {count}
  by-ruling: Z642z {ruling}
  by-table: Z643z {what}
  for-so-many: Z644z {blocks} {table}
  tested-groups: Z645z {zones:or} {count:Z645a|Z645b} {tests:and}
  tested-rows: Z646z {count:Z646a|Z646b} {tests:and}
  tested-columns: Z647z {count:Z647a|Z647b} {tests:and}
  tested-lines: Z648z {count:Z648a|Z648b} {tests:and}
  with-none: Z649z {blocks}
  with-exactly: Z650z {least} {blocks}
  with-between: Z651z {least} {most} {blocks}
  with-at-least: Z652z {least} {blocks}
  with-most: Z653z
  with-only: Z654z {blocks}
  in-group: Z655z {tests:and}
  not-in-group: Z656z {tests:and}
  carrying: Z657z {things:and}
  lacking: Z658z {things:or}
  on-route-end: Z659z
  off-route-end: Z660z
  beside-all: Z661z {zones:and}
  best-among: Z662z {best} {tests:and}
  end-block: Z663z
  counted: '{count} {blocks}'
  for-each: Z664z {points:signed} {blocks}
  tested-blocks: Z665z {zones:or} {count:Z665a|Z665b} {tests:and}
  on-edge: Z666z
  off-edge: Z667z
  on-corner: Z668z
  off-corner: Z669z
  beside-none: Z670z {zones:or}
  beside-exactly: Z671z {least} {zones:or}
  beside-at-least: Z672z {least} {zones:or}
  beside-between: Z673z {least} {most} {zones:or}
  only-beside: Z674z {zones:or}
  diagonal: Z675z {zones:or}
  in-line-with: Z676z {zones:or}
  best-row: Z677z
  best-column: Z678z
  best-line: Z679z
  best-group: Z680z
  on-road: Z681z {road}
  tested-roads: Z682z {network} {count:Z682a|Z682b} {tests:and}
  length-at-least: Z683z {least}
  length-at-most: Z684z {most:# Z684a|# Z684b}
  length-between: Z685z {least} {most}
  length-exactly: Z686z {most:# Z686a|# Z686b}
  through: Z687z {zones:and}
  not-through: Z688z {zones:or}
  one-end: Z689z {first}
  two-ends: Z690z {first} {last}
  end-open: Z691z
  end-zone: Z692z {zone}
  in-loop: Z693z
  not-in-loop: Z694z
  largest-group: Z695z {zone}
  blocks: Z696z {count:# Z696a|# Z696b}
  not-best-group: Z697z
  free-roads: Z698z {network}
  road-count: '{count} {network}'
  road: Z699z {network} {count:# Z699a|# Z699b}
  loop: Z700z {count:# Z700a|# Z700b}
  reached: Z701z {heading} {total} {target}
  missed: Z702z {heading} {total} {short} {target}
  so-far: Z703z {total} {target}
  with-hints: Z704z {outcome} {count:# Z704a|# Z704b}
  by-coach: Z705z {outcome}
  won: Z706z
  lost: Z707z
  no-conditions: Z708z
  rulings-differ: Z709z
  ruling-wins: Z710z {rulings:and} {total}
  ruling-loses: Z711z {rulings:and} {total}
  holes-edge: Z712z
  holes-inside: Z713z
  parks-block: Z714z
  parks-group: Z715z
  no-city: Z716z
  second-hand: Z717z
  extra: Z718z {name}
  own-count: Z719z
  unknown-cards: Z720z {names:and}
  needs-extra: Z721z
  next-without-hand: Z722z
  title-difficulty: Z723z {text:quoted}
  condition-count: Z724z {needed} {count}
  too-many-blocks: Z725z {count} {cards} {most}
  too-many-of-zone: Z726z {count} {zone} {cards} {most}
  no-card-fits: Z727z {cells:places}
  unbuildable: Z728z {failure} {cause} {advice:join }
  no-build: Z729z {cards}
  no-build-without: Z730z {cards} {aside:and}
  unexplained: Z731z {cells:places}
  bad-outline: Z732z
  only-retail-pairing: Z733z
  maybe-retail-pairing: Z734z
  only-house-pairing: Z735z
  only-by-meeting: Z736z {networks:join might meet a }
  repairs: Z737z {repairs:join; or if }
  repair: Z738z {cell:place} {meant} {typed}
  block: Z739z {zone} {network} {road}
  bare-block: Z740z {zone} {network}
  park-block: Z741z {area}
  marked-block: Z742z {block} {marks:and}
  road-ew: Z743z
  road-ns: Z744z
  road-ne: Z745z
  road-nw: Z746z
  road-es: Z747z
  road-sw: Z748z
  move: Z749z {card} {cell:place}
  turned-move: Z750z {card} {cell:place}
  only-a-deal: Z751z
  in-progress: Z752z
  nothing-to-coach: Z753z
  condition-in-play: Z754z {cards:Z754a|Z754b} {cards:and}
  no-build-from-deal: Z755z
  out-of-order: Z756z {cells:places}
  not-this-deal: Z757z {reasons:join; }
  other-cards: Z758z
  other-conditions: Z759z {own:and} {dealt:and}
  other-difficulty: Z760z {own} {dealt}
  other-holes: Z761z {own} {dealt}
  other-parks: Z762z {own} {dealt}
  other-deck: Z763z {own} {dealt}
  other-order: Z764z
  easy: Z765z
  normal: Z766z
  hard: Z767z
  deck-any: Z768z
  deck-retail: Z769z
  deck-citydeck: Z770z
  forest: Z771z
  meadow: Z772z
  mountain: Z773z
  lake: Z774z
  roads: Z775z
  rivers: Z776z
  road-word: Z777z {count:Z777a|Z777b}
  road-on-forest: Z778z {cells:places}
  road-on-meadow: Z779z {cells:places}
  road-on-mountain: Z780z {cells:places}
  road-on-lake: Z781z {cells:places}
  river-word: Z782z {count:Z782a|Z782b}
  river-on-forest: Z783z {cells:places}
  river-on-meadow: Z784z {cells:places}
  river-on-mountain: Z785z {cells:places}
  river-on-lake: Z786z {cells:places}
  campsite-word: Z787z {count:Z787a|Z787b}
  campsite-on-forest: Z788z {cells:places}
  campsite-on-meadow: Z789z {cells:places}
  campsite-on-mountain: Z790z {cells:places}
  campsite-on-lake: Z791z {cells:places}
  block-without-road: Z792z {cells:places}
  best-route: Z793z
  road-meets-river: Z794z {cells:places}
  players: Z795z
  playing-time: Z796z
  tagline: Z797z
  rules-kit: |-
    Z798z
    Z799z {cards} {areas:or} {sections} {marks} {city} {kit_notes:join }
  rules-setup: |-
    Z800z
    Z801z
  rules-turn: |-
    Z802z
    Z803z {city}
  rules-placing: |-
    Z804z
    Z805z {networks:and} {meeting}
  rules-scoring: |-
    Z806z
    Z807z {line_names:and} {costs:and} {network:or} {networks:and}
  rules-terms: |-
    Z808z
    Z809z {network:or} {different} {legend}
  rules-example: |-
    Z810z
    Z811z {conditions:and} {target}
  kit-parts: Z812z
  kit-pairing: Z813z
  some-marked: Z814z {marks:or}
  never-meet: Z815z {one} {other}
  example-legend: Z816z
  sheet-sign: Z817z {sign} {thing}
  sections-but: Z818z {zones:or} {networks:or}
  sections-all: Z819z {networks:or}
  route-cost: Z820z {points:signed} {network}
  routes-free: Z821z {network:or}
  different-places: Z822z {zone} {zone} {zone} {zone}
  zone-letter: '{letter} {zone}'
  rules-conditions: Z823z
  city-side: Z824z
  condition-side: Z825z
  zone-key: '**{letter}** {zone}'
  setup-target: Z826z {numbers:join + } {target}
  setup-deck: Z827z
  setup-hand: Z828z
  place-side: Z829z
  place-cover: Z830z
  place-turned: Z831z
  place-corner: Z832z
  place-upright: Z833z
  place-under: Z834z
  line-points: '**{label}: {points:signed}**'
  aid-front: |-
    Z835z
    Z836z {city}
  aid-back: |-
    Z837z
    Z838z {costs:and}
  card-example: Z839z
  card-ruling: Z840z {ruling}
  card-target: Z841z {target}
  pairing-citydeck: Z842z
  pairing-retail: |-
    Z843z
    Z844z
  sheet-city: Z845z
  sheet-conditions: Z846z
  sheet-condition: Z847z
  sheet-roads: Z848z {networks} {costs:signed}
  sheet-total: Z849z
  example-sum: Z850z {sum} {total}
  sheet-target: Z851z
  sheet-help: Z852z {levels:join / } {letters:join, } {network:or} {sample} {signs:join}
  level-easy: Z853z
  level-normal: Z854z
  level-hard: Z855z
cards:
  The Outskirts: Z856z
  '{open} for each road with an end at an open side. {closed} for each remaining road.': Z857z {open} {closed}
  A loop has no end at an open side.: Z858z
  Bloom Boom: Z859z
  'Look along every row and every column: {three} if it has exactly three parks, {none} if it has none.': Z860z {three} {none}
  Go Green: Z861z
  '{park} for each park. {industrial} for each industrial block.': Z862z {park} {industrial}
  Block Party: Z863z
  ? Count every 2 × 2 square that is all one zone, whichever zone; they may overlap. None {none}, one {one}, two {two}, three {three}, four {four}, five or more {five}.
  : Z864z {none} {one} {two} {three} {four} {five}
  Stacks and Scrapers: Z865z
  '{each} for each industrial block with nothing beside it but commercial or industrial blocks. Open sides are fine.': Z866z {each}
  Master Planned: Z867z
  ? '{residential} for each block in the largest residential group. {industrial} for each block in the largest industrial group.'
  : Z868z {residential} {industrial}
  Central Perks: Z869z
  '{inside} for each park with blocks on all four sides. {edge} for each park on the edge.': Z870z {inside} {edge}
  The 'Burbs: Z871z
  ? 'Beside the largest residential group: {park} for each park, {industrial} for each industrial block. Count each block once. If groups tie, take the best.'
  : Z872z {park} {industrial}
  Concrete Jungle: Z873z
  '{each} for each industrial block that meets another corner to corner. A shared side alone does not count.': Z874z {each}
  The Strip: Z875z
  '{each} for each commercial block in your one best row or column. They need not touch.': Z876z {each}
  Mini Marts: Z877z
  '{each} for each commercial block whose road runs on into a residential block at both ends, straight or round a bend.': Z878z {each}
  Superhighway: Z879z
  '{pair} for every two sections in the longest road, rounded down.': Z880z {pair}
  A loop is a road.: Z881z
  Park Hopping: Z882z
  '{each} for each road whose two ends stop against two different parks.': Z883z {each}
  Any two park blocks are different parks.: Z884z
  Looping Lanes: Z885z
  '{each} for each section of road in a closed loop.': Z886z {each}
  Skid Row: Z887z
  '{each} for each residential block with two or more industrial blocks beside it.': Z888z {each}
  Morning Commute: Z889z
  '{each} for each road that runs through both a residential and a commercial block.': Z890z {each}
  Tourist Traps: Z891z
  '{edge} for each commercial block on the edge, and {corner} more, once, if two of its open sides meet at a corner.': Z892z {edge} {corner}
  Sprawlopolis: Z893z
  ? '{row} for each block in the fullest row and {column} for each in the fullest column. Skip gaps. The crossing block counts in both.'
  : Z894z {row} {column}
  Sprawlopolis is by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).: Z895z
  residential: Z896z
  industrial: Z897z
  commercial: Z898z
  park: Z899z
  services: Z900z
  yellow: Z901z
  gray: Z902z
  Urbo is from urbocity.com.: Z903z
  Vegetable Farm: Z904z
  Cottage: Z905z
  Forum: Z906z
  Colosseum: Z907z
  University: Z908z
  Imperial Baths: Z909z
  Mint: Z910z
  Harbour: Z911z
  Temple of Vesta: Z912z
  Temple of Ceres: Z913z
  Temple of Janus: Z914z
  Temple of Vulcan: Z915z
  Temple of Concordia: Z916z
  Temple of Pomona: Z917z
  Temple of Flora: Z918z
  Temple of Terminus: Z919z
  Town House: Z920z
  Villa: Z921z
  Aqueduct: Z922z
  Market: Z923z
  Arena: Z924z
  School: Z925z
  Baths: Z926z
  Vineyard: Z927z
  Brick Kiln: Z928z
  Sculptor: Z929z
  The Great City of Rome is by Matthew Dunstan and Brett J. Gilbert (Abacusspiele, Z-Man Games).: Z930z
  The Naturopolis cards are taken from fans' transcriptions, which citydeck has not checked against a real deck.: Z931z
  '{trio} for each forest group of exactly three. {stray} for each forest block in any other group.': Z932z {trio} {stray}
  Trees in Threes: Z933z
  '{linked} for each lake group that a road or a river connects to. {alone} for each other lake group.': Z934z {linked} {alone}
  A road or a river connects when one of its ends stops against the group.: Z935z
  Lake Mistakes: Z936z
  '{through} for each river with both ends at open sides. {stopped} for each with an end against a block.': Z937z {through} {stopped}
  A loop scores nothing.: Z938z
  A River Runs Through It: Z939z
  Count the blocks in the fullest row or column that has no road. {size}.: Z940z {size}
  Gaps are skipped.: Z941z
  Natural Selection: Z942z
  '{each} for each section in one straight stretch of road.': Z943z {each}
  A bend at its end does not count, and the best stretch is taken.: Z944z
  Straight and Narrow: Z945z
  '{on} for each meadow block on the longest road. {off} for each other meadow block.': Z946z {on} {off}
  With no road, every meadow block loses. Of tied roads, the best counts.: Z947z
  Drivin' Daisies: Z948z
  'In the second-largest meadow group: {block} for each block, and {mark} for each campsite.': Z949z {block} {mark}
  It must be smaller than the largest, so of sizes 4, 4 and 2 it is the 2. Of ties, the best counts.: Z950z
  Second Nature: Z951z
  '{each} for each river whose length no other river has.': Z952z {each}
  Of two alike, neither scores.: Z953z
  Waterways and Means: Z954z
  '{each} for each campsite beside a campsite in another zone.': Z955z {each}
  Patchwork Park: Z956z
  'For each mountain group of exactly two: {both} if both have a campsite, {neither} if neither has.': Z957z {both} {neither}
  Twin Peaks: Z958z
  '{each} for each section of one river that begins and ends in forest.': Z959z {each}
  Its first and last sections lie on forest. One section will do, a loop will not, and the best river counts.: Z960z
  Run Forest Run: Z961z
  '{each} for each campsite along one road or river.': Z962z {each}
  Only the blocks that it runs through count, and the best road or river is taken.: Z963z
  Happy Campers: Z964z
  '{each} for each forest block that has no campsite and is not on the edge.': Z965z {each}
  Bigfoot Country: Z966z
  ? Take the largest meadow group or the largest lake group. {block} for each of its blocks, and {beside} for each block of the other zone beside it.
  : Z967z {block} {beside}
  Each block beside it counts once, and the best group is taken.: Z968z
  Sniff or Swim: Z969z
  'On one diagonal: {block} for each mountain block, and {mark} more for each of those with a campsite.': Z970z {block} {mark}
  They need not touch, and the best diagonal counts.: Z971z
  Impressive Range: Z972z
  '{each} for each straight river section that has a lake on both banks, and runs into neither.': Z973z {each}
  The section has no lake at either end.: Z974z
  Dream Streams: Z975z
  '{group} for each mountain group of two or more. {unique} more if no other has its shape, the same way round.': Z976z {group} {unique}
  Of two alike, neither gets the extra.: Z977z
  Summit Up: Z978z
  '{row} for each campsite in the fullest row, and {column} for each in the fullest column.': Z979z {row} {column}
  The fullest has the most blocks; of ties, the best counts. The crossing block counts in both.: Z980z
  Naturopolis: Z981z
  ? Naturopolis is by the makers of Sprawlopolis (Button Shy). The Naturopolis cards are taken from fans' transcriptions, which citydeck has not checked against a real deck.
  : Z982z
  red: Z983z
  green: Z984z
  blue: Z985z
  Naturopolis is by the makers of Sprawlopolis (Button Shy).: Z986z
