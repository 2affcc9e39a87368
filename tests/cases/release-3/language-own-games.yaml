# The same for own-games.yaml: every id of Homestead. Farmopolis has no section, and takes Sprawlopolis's phrases.
# Written by release 3 (commit d637937). Never change it or make it again.
format: 1
code: zz
name: Numbered
note: Z0z
homestead:
  condition: '#{number} {name}'
  example: Z987z {reason} {points:signed}
  each: '{what} × {points:signed}'
  open-roads: Z988z {count} {network}
  other-roads: Z989z {count} {network}
  lines-of-three: Z990z {count:# Z990a|# Z990b} {area}
  lines-of-none: Z991z {count:# Z991a|# Z991b} {area}
  squares: Z992z {count:# Z992a|# Z992b}
  in-largest-group: Z993z {count} {zone}
  beside-group: Z994z {count} {zone} {count:Z994a|Z994b}
  between-homes: Z995z {count} {area} {count:Z995a|Z995b} {other_area}
  pairs-of-sections: Z996z {count:# Z996a|# Z996b} {network} {length}
  park-to-park: Z997z {count} {network} {area} {area}
  loop-sections: Z998z {count:# Z998a|# Z998b}
  commutes: Z999z {count} {network} {area} {other_area}
  in-fullest-row: Z1000z {count}
  in-fullest-column: Z1001z {count}
  straight-sections: Z1002z {count:# Z1002a|# Z1002b} {network}
  on-longest: Z1003z {count} {zone} {count:Z1003a|Z1003b} {network}
  off-longest: Z1004z {count} {zone} {count:Z1004a|Z1004b}
  in-second-group: Z1005z {count} {zone}
  marked-there: Z1006z {count} {mark}
  unique-lengths: Z1007z {count} {network}
  marks-across-zones: Z1008z {count} {mark} {count:Z1008a|Z1008b}
  ends-in-zone: Z1009z {count:# Z1009a|# Z1009b} {network} {zone} {zone}
  on-diagonal: Z1010z {count} {zone} {count:Z1010a|Z1010b}
  between-banks: Z1011z {count} {network} {count:Z1011a|Z1011b} {zone}
  larger-groups: Z1012z {count} {zone} {count:Z1012a|Z1012b}
  unique-shapes: Z1013z {count}
  by-ruling: Z1014z {ruling}
  by-table: Z1015z {what}
  for-so-many: Z1016z {blocks} {table}
  tested-groups: Z1017z {zones:or} {count:Z1017a|Z1017b} {tests:and}
  tested-rows: Z1018z {count:Z1018a|Z1018b} {tests:and}
  tested-columns: Z1019z {count:Z1019a|Z1019b} {tests:and}
  tested-lines: Z1020z {count:Z1020a|Z1020b} {tests:and}
  with-none: Z1021z {blocks}
  with-exactly: Z1022z {least} {blocks}
  with-between: Z1023z {least} {most} {blocks}
  with-at-least: Z1024z {least} {blocks}
  with-most: Z1025z
  with-only: Z1026z {blocks}
  in-group: Z1027z {tests:and}
  not-in-group: Z1028z {tests:and}
  carrying: Z1029z {things:and}
  lacking: Z1030z {things:or}
  on-route-end: Z1031z
  off-route-end: Z1032z
  beside-all: Z1033z {zones:and}
  best-among: Z1034z {best} {tests:and}
  end-block: Z1035z
  counted: '{count} {blocks}'
  for-each: Z1036z {points:signed} {blocks}
  tested-blocks: Z1037z {zones:or} {count:Z1037a|Z1037b} {tests:and}
  on-edge: Z1038z
  off-edge: Z1039z
  on-corner: Z1040z
  off-corner: Z1041z
  beside-none: Z1042z {zones:or}
  beside-exactly: Z1043z {least} {zones:or}
  beside-at-least: Z1044z {least} {zones:or}
  beside-between: Z1045z {least} {most} {zones:or}
  only-beside: Z1046z {zones:or}
  diagonal: Z1047z {zones:or}
  in-line-with: Z1048z {zones:or}
  best-row: Z1049z
  best-column: Z1050z
  best-line: Z1051z
  best-group: Z1052z
  on-road: Z1053z {road}
  tested-roads: Z1054z {network} {count:Z1054a|Z1054b} {tests:and}
  length-at-least: Z1055z {least}
  length-at-most: Z1056z {most:# Z1056a|# Z1056b}
  length-between: Z1057z {least} {most}
  length-exactly: Z1058z {most:# Z1058a|# Z1058b}
  through: Z1059z {zones:and}
  not-through: Z1060z {zones:or}
  one-end: Z1061z {first}
  two-ends: Z1062z {first} {last}
  end-open: Z1063z
  end-zone: Z1064z {zone}
  in-loop: Z1065z
  not-in-loop: Z1066z
  largest-group: Z1067z {zone}
  blocks: Z1068z {count:# Z1068a|# Z1068b}
  not-best-group: Z1069z
  free-roads: Z1070z {network}
  road-count: '{count} {network}'
  road: Z1071z {network} {count:# Z1071a|# Z1071b}
  loop: Z1072z {count:# Z1072a|# Z1072b}
  reached: Z1073z {heading} {total} {target}
  missed: Z1074z {heading} {total} {short} {target}
  so-far: Z1075z {total} {target}
  with-hints: Z1076z {outcome} {count:# Z1076a|# Z1076b}
  by-coach: Z1077z {outcome}
  won: Z1078z
  lost: Z1079z
  no-conditions: Z1080z
  rulings-differ: Z1081z
  ruling-wins: Z1082z {rulings:and} {total}
  ruling-loses: Z1083z {rulings:and} {total}
  holes-edge: Z1084z
  holes-inside: Z1085z
  parks-block: Z1086z
  parks-group: Z1087z
  no-city: Z1088z
  second-hand: Z1089z
  extra: Z1090z {name}
  own-count: Z1091z
  unknown-cards: Z1092z {names:and}
  needs-extra: Z1093z
  next-without-hand: Z1094z
  title-difficulty: Z1095z {text:quoted}
  condition-count: Z1096z {needed} {count}
  too-many-blocks: Z1097z {count} {cards} {most}
  too-many-of-zone: Z1098z {count} {zone} {cards} {most}
  no-card-fits: Z1099z {cells:places}
  unbuildable: '{failure}: {cause}. {advice:join }'
  no-build: Z1100z {cards}
  no-build-without: Z1101z {cards} {aside:and}
  unexplained: Z1102z {cells:places}
  bad-outline: Z1103z
  only-retail-pairing: Z1104z
  maybe-retail-pairing: Z1105z
  only-house-pairing: Z1106z
  only-by-meeting: Z1107z {networks:join might meet a }
  repairs: Z1108z {repairs:join; or if }
  repair: Z1109z {cell:place} {meant} {typed}
  block: Z1110z {zone} {network} {road}
  bare-block: Z1111z {zone} {network}
  park-block: Z1112z {area}
  marked-block: Z1113z {block} {marks:and}
  road-ew: Z1114z
  road-ns: Z1115z
  road-ne: Z1116z
  road-nw: Z1117z
  road-es: Z1118z
  road-sw: Z1119z
  move: Z1120z {card} {cell:place}
  turned-move: Z1121z {card} {cell:place}
  only-a-deal: Z1122z
  in-progress: Z1123z
  nothing-to-coach: Z1124z
  condition-in-play: Z1125z {cards:Z1125a|Z1125b} {cards:and}
  no-build-from-deal: Z1126z
  out-of-order: Z1127z {cells:places}
  not-this-deal: Z1128z {reasons:join; }
  other-cards: Z1129z
  other-conditions: Z1130z {own:and} {dealt:and}
  other-difficulty: Z1131z {own} {dealt}
  other-holes: Z1132z {own} {dealt}
  other-parks: Z1133z {own} {dealt}
  other-deck: Z1134z {own} {dealt}
  other-order: Z1135z
  easy: Z1136z
  normal: Z1137z
  hard: Z1138z
  deck-any: Z1139z
  deck-retail: Z1140z
  deck-citydeck: Z1141z
  field: Z1142z
  orchard: Z1143z
  pasture: Z1144z
  yard: Z1145z
  pond: Z1146z
  lanes: Z1147z
  lane-word: Z1148z {count:Z1148a|Z1148b}
  lane-on-field: Z1149z {cells:places}
  lane-on-orchard: Z1150z {cells:places}
  lane-on-pasture: Z1151z {cells:places}
  lane-on-yard: Z1152z {cells:places}
  lane-on-pond: Z1153z {cells:places}
  hive-word: Z1154z {count:Z1154a|Z1154b}
  hive-on-field: Z1155z {cells:places}
  hive-on-orchard: Z1156z {cells:places}
  hive-on-pasture: Z1157z {cells:places}
  hive-on-yard: Z1158z {cells:places}
  hive-on-pond: Z1159z {cells:places}
  block-without-road: Z1160z {cells:places}
  best-route: Z1161z
  players: Z1162z
  playing-time: Z1163z
  tagline: Z1164z
  rules-kit: |-
    Z1165z
    Z1166z {cards} {areas:or} {sections} {marks} {city} {kit_notes:join }
  rules-setup: |-
    Z1167z
    Z1168z
  rules-turn: |-
    Z1169z
    Z1170z {city}
  rules-placing: |-
    Z1171z
    Z1172z {networks:and} {meeting}
  rules-scoring: |-
    Z1173z
    Z1174z {line_names:and} {costs:and} {network:or} {networks:and}
  rules-terms: |-
    Z1175z
    Z1176z {network:or} {different} {legend}
  rules-example: |-
    Z1177z
    Z1178z {conditions:and} {target}
  kit-parts: Z1179z
  kit-pairing: Z1180z
  some-marked: Z1181z {marks:or}
  never-meet: Z1182z {one} {other}
  example-legend: Z1183z
  sheet-sign: Z1184z {sign} {thing}
  sections-but: Z1185z {zones:or} {networks:or}
  sections-all: Z1186z {networks:or}
  route-cost: Z1187z {points:signed} {network}
  routes-free: Z1188z {network:or}
  different-places: Z1189z {zone} {zone} {zone} {zone}
  zone-letter: '{letter} {zone}'
  rules-conditions: Z1190z
  city-side: Z1191z
  condition-side: Z1192z
  zone-key: '**{letter}** {zone}'
  setup-target: Z1193z {numbers:join + } {target}
  setup-deck: Z1194z
  setup-hand: Z1195z
  place-side: Z1196z
  place-cover: Z1197z
  place-turned: Z1198z
  place-corner: Z1199z
  place-upright: Z1200z
  place-under: Z1201z
  line-points: '**{label}: {points:signed}**'
  aid-front: |-
    Z1202z
    Z1203z {city}
  aid-back: |-
    Z1204z
    Z1205z {costs:and}
  card-example: Z1206z
  card-ruling: Z1207z {ruling}
  card-target: Z1208z {target}
  pairing-citydeck: Z1209z
  pairing-retail: |-
    Z1210z
    Z1211z
  sheet-city: Z1212z
  sheet-conditions: Z1213z
  sheet-condition: Z1214z
  sheet-roads: Z1215z {networks} {costs:signed}
  sheet-total: Z1216z
  example-sum: Z1217z {sum} {total}
  sheet-target: Z1218z
  sheet-help: Z1219z {levels:join / } {letters:join, } {network:or} {sample} {signs:join}
  level-easy: Z1220z
  level-normal: Z1221z
  level-hard: Z1222z
cards:
  Watering Hole: Z1451z
  Farm Gate: Z1452z
  '{each} for each yard beside both a field and a pasture.': Z1453z {each}
  Broad Acres: Z1454z
  '{each} for each group of three or more fields.': Z1455z {each}
  Crop Rows: Z1456z
  '{each} for each row or column with three or more orchards.': Z1457z {each}
  Honey Harvest: Z1458z
  Count the hives that are not on the edge. {hives}.: Z1459z {hives}
  Market Day: Z1460z
  '{each} for each lane that runs through both an orchard and a yard.': Z1461z {each}
  Duck Walk: Z1462z
  '{each} for each lane whose two ends stop against two different ponds.': Z1463z {each}
  Sheepfold: Z1464z
  '{pasture} for each block of the largest pasture group. {yard} for each block of the largest yard group.': Z1465z {pasture} {yard}
  Hedgerows: Z1466z
  Long Lane: Z1467z
  '{pair} for every two sections of the longest lane.': Z1468z {pair}
  Homestead is citydeck's example of a new game. It is played as Sprawlopolis is, by Button Shy.: Z1469z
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
