# German. Translated by a model, and not checked by a German speaker.
format: 2
code: de
name: Deutsch
note: Die deutschen Texte hat ein KI-Modell übersetzt.

shared:
  and: "{first} und {last}"
  or: "{first} oder {last}"
  none: keine
  footer: "citydeck · {label} · Seite {page} · {paper}, 100 % · {sides}"
  sides-duplex-long: beidseitig, an der langen Kante wenden
  sides-duplex-short: beidseitig, an der kurzen Kante wenden
  sides-fold: einseitig, an der Strichlinie falten
  sides-fronts: einseitig
  fronts: "{label}, Vorderseiten"
  backs: "{label}, Rückseiten"
  blank-back: leere Rückseite
  blank-side: Diese Seite bleibt leer.
  group-cards: Karten
  group-tokens: Marker
  kit-title: "{game}: zum Ausdrucken und Spielen"
  unofficial: Dies ist eine inoffizielle Spielhilfe mit eigenen Bildern und Texten.
  rules: Regeln
  rules-scan: "Wer mag, scannt dies mit dem Handy und öffnet so die citydeck-App, die eure Partie wertet. Nur ihr dienen etwaige Codes und schwarze Quadrate auf Karten."
  rules-code: 'Dieser Code ist für die optionale citydeck-App: Mit einem Foto davon beginnt sie die Wertung dieses Spiels. Die Handykamera allein zeigt nur Buchstaben. Etwaige Codes und schwarze Quadrate auf Karten dienen nur der App.'
  rules-marks: "Alle Regeln hier gelten. † steht bei unserer Auslegung, wo die Originalregel schweigt, ‡ bei Berichten aus zweiter Hand über das Original und §\u00a0bei einer Hausregel dieses Sets."
  rules-no-deck: Dies ist eine Übersicht für alle, die das Spiel besitzen. Karten enthält sie nicht.
  opening: Zum Einstieg
  opening-contents: Auf welchen Seiten
  opening-on-card: auf Karton, etwa 300 g/m²
  opening-on-paper: Papier genügt
  opening-printing: Drucken und schneiden
  opening-size: Drucke auf {paper} in **Originalgröße (100 %)**, nie „an Seite anpassen“. Das Lineal am Fuß jeder Seite muss 50 mm messen.
  opening-duplex-long: Drucke **beidseitig, an der langen Kante gewendet**. Drucke leere Seiten mit, damit jede Rückseite hinter ihrer Vorderseite bleibt.
  opening-duplex-short: Drucke **beidseitig, an der kurzen Kante gewendet**. Drucke leere Seiten mit, damit jede Rückseite hinter ihrer Vorderseite bleibt.
  opening-fold: Drucke **einseitig**. Falte jeden Bogen mit Spielteilen an der Strichlinie, den Druck nach außen, und klebe ihn zusammen.
  opening-fronts: Drucke **einseitig**. Dieses Set hat keine Rückseiten; stecke die Karten in blickdichte Hüllen.
  opening-calibrate: Drucke erst einen Kartenbogen und halte ihn gegen das Licht. Sind die Rückseiten versetzt, misst „citydeck calibrate“ die Korrektur.
  opening-cuts: '**(1)** Schneide entlang der weißen Linien zwischen den Karten. Sie sind nicht die Kartenränder. **(2)** Beschneide dann jede Karte an den schwarzen Marken ihrer Ecken.'
  opening-shared-cuts: "**Schneide von vorn** mit Messer und Lineal, von Marke zu Marke. Setze vor dem Papierrand ab, damit die anderen Marken bleiben."
  opening-play: Falte Regelheft und Schachtel, lies die Regeln und spiel los. Eine App ist nicht nötig.
  aid-title: "{game}: Spielhilfe"
  sheet: Wertungsbogen
  sheet-link: "Der QR-Code öffnet dieses Spiel in der citydeck-App. Nötig ist sie nicht."
  sheet-code: "Der QR-Code dient nur der freiwilligen citydeck-App: Ein Foto davon startet dort dieses Spiel."
  sheet-title: Titel
  sheet-date: Datum
  pad: Wertungsblock
  game-number: Partie {number}
  player: Name
  points: Punkte
  total: Summe
  box: Schachtel
  box-heading: "Faltschachtel {number} von {boxes}"
  box-only-heading: Faltschachtel
  box-fits: "Für {count:# Karte|# Karten} von je {thickness} mm Dicke. Innenmaß: {width} × {height} × {depth} mm."
  box-fits-sleeved: "Für {count:# Karte|# Karten} in Hüllen, mit Hülle je {thickness} mm dick. Innenmaß: {width} × {height} × {depth} mm."
  decimal-mark: ","
  box-pieces: Auch Leisten, Marker und flache Aufsteller haben Platz.
  box-steps: >-
    Auf Karton drucken. An der durchgezogenen Linie schneiden. Die Strichlinien anritzen und nach hinten falten.
    Die lange schraffierte Lasche innen an die andere Kante kleben. Kleine Laschen einklappen, den Boden auf die zweite schraffierte Lasche kleben, den Deckel einstecken.
  calibration: Kalibrierung
  calibration-front: |
    Kalibrierung: Vorderseite
    Drucke beide Seiten in 100 %, mit dem Papier, dem Fach und der Wendekante, die du für die Karten nimmst.
    Prüfe, ob das Lineal unten 50 mm misst. Dreh das Blatt dann um.
  calibration-back: |
    Kalibrierung: Rückseite
    1. Halte das Blatt gegen das Licht, diese Seite zu dir und diesen Text aufrecht.
    2. Das Kreuz der Vorderseite scheint durch. Lies ab, wo es die X-Skala und die Y-Skala schneidet.
    3. Gib beide Zahlen mit Vorzeichen bei jedem Druck an, zum Beispiel --back-offset 1.5,-2
    4. Drucke diese Seite zur Probe noch einmal mit dieser Option. Beide Werte sollten dann 0 sein.
  calibration-offset: Diese Seite hat schon --back-offset {offset}. Zähle die abgelesenen Werte dazu.
  booklet: Regelheft
  booklet-steps: >-
    Papier genügt. Blätter ausschneiden und stapeln, den Umschlag zuunterst, sodass die Seitenzahlen aufeinander folgen. Den Stapel mittig falten und im Falz heften.
  booklet-glued-steps: >-
    An der Strichlinie falten, kleben, Blätter ausschneiden. So stapeln, dass die Seitenzahlen aufeinander folgen. Den Stapel mittig falten und im Falz heften.
  inventory: Alle Teile
  inventory-purpose: Vergleiche, was du ausgeschnitten hast, mit diesem Bild.
  inventory-piles: Vergleiche, was du ausgeschnitten hast, mit diesem Bild. Jeder Stapel beginnt mit seiner Rückseite und der Zahl aller seiner Karten.
  inventory-count: "{kind}: {count}"
  group-aids: Spielhilfen
  box-booklet: Das Regelheft passt mit hinein.
  opening-cuts-below: '**Schneide von vorn**, wie es das Bild unten zeigt.'
  opening-options: Regeln in großer Schrift druckt „citydeck print“ mit „--only rules“. Tinte spart „--ink low“.

opolis:
  players: 1 bis 4 Personen, als ein Team
  playing-time: Etwa 20 Minuten, nach unserer Schätzung.
  tagline: Baut gemeinsam eine Stadt, Karte für Karte. Drei Ziele bestimmen, was Punkte bringt und wie viele ihr zum Sieg braucht.
  rules-kit: |
    Die Karten
    Das Spiel besteht aus {cards} zweiseitigen Karten. Die **Stadtseite** zeigt vier **Blöcke**, jeder aus einer **Zone**: {areas:or}. {sections} {marks}
    Die andere Seite ist ein nummeriertes **Ziel**: eine Art zu punkten. In jeder Partie sind drei Karten Ziele, und die anderen {city} werden zur Stadt.
    {kit_notes:join }
  rules-setup: |
    Aufbau
    1. Mischt. Legt drei Karten mit der **Zielseite nach oben** aus. Die Summe ihrer Nummern ist eure **Vorgabe**.
    2. Bestimmt beliebig, wer beginnt†. Diese Person erhält **drei** Karten, alle anderen **eine**. Haltet die Stadtseite zu euch. Nur die drei ausliegenden Ziele zählen.
    3. Der Rest ist der Stapel, mit der **Stadtseite nach oben**. Alle dürfen seine oberste Karte sehen.
    4. Legt die oberste Karte des Stapels quer in die Tischmitte. Mit ihr beginnt die Stadt.
  rules-turn: |
    Dein Zug
    Gespielt wird im Uhrzeigersinn.
    1. **Lege** eine deiner Karten mit der Stadtseite nach oben in die Stadt. Das ist Pflicht.
    2. **Gib** deine übrigen Karten nach links. Dort stehen dann drei zur Wahl, außer in den letzten zwei Zügen.
    3. **Ziehe** die oberste Karte des Stapels. Ist er leer, entfällt das, und ihr spielt mit den übrigen Karten weiter.
    **Redet**, so viel ihr wollt, auch über eure Karten, aber zeigt sie nicht. Wer doch eine zeigt, muss sie als nächste legen.
    **Allein** hältst du drei Karten: eine legen, zwei behalten, eine ziehen.
    **Das Spiel endet**, wenn alle {city} Stadtkarten liegen. Dann wird gewertet.
  rules-placing: |
    Eine Karte legen
    Eine Karte liegt mit der Stadtseite nach oben und **quer**, auch um 180° gedreht, und ihre Blöcke passen ins Raster der Stadt. Sie muss mit mindestens einer **Blockseite angrenzen** oder einen oder mehrere Blöcke **überdecken**, oder beides.
    Zonen müssen nicht passen, {networks:and} auch nicht. Ihr dürft Lücken lassen und eine Karte ganz überdecken. Ein überdeckter Block zählt nicht mehr, und eine gelegte Karte bleibt liegen.
    {meeting}
  rules-scoring: |
    Wertung
    1. **Gruppen.** Blöcke einer Zone, die über Seiten verbunden sind, bilden eine Gruppe; Ecken verbinden nicht. Jede Zone bringt **1 Punkt je Block ihrer größten Gruppe**.
    2. **{line_names:and}.** Es gibt {costs:and}, egal wie lang. Zwei Abschnitte sind verbunden, wenn beide die gemeinsame Seite ihrer Blöcke erreichen. Auch ein einzelner Abschnitt und ein Ring zählen je als {network:or}.
    3. **Ziele.** Wertet alle drei so, wie es auf der Karte steht. Ein Ziel kann Punkte kosten.
    Ihr **gewinnt, wenn die Summe die Vorgabe erreicht**. Sonst verliert ihr gemeinsam.
    **Leichter:** {networks:and} kosten nichts. **Schwerer:** Von den größten Gruppen der Zonen zählt nur die allergrößte. Wählt die Schwierigkeit vorher.
  rules-terms: |
    Begriffe auf den Zielen
    **Neben** heißt: mit einer gemeinsamen Seite. Eine Seite ist **offen**, wenn dort kein Block liegt; ein Block mit einer offenen Seite liegt **am Rand**. Das **Ende** ({network:or}) liegt an der Seite, an der kein Abschnitt anschließt. **Reihen** und **Spalten** laufen durch die ganze Stadt, auch über Lücken.
    **Lücken†:** Eine Seite an einer umschlossenen Lücke ist offen. Manche zählen nur den Außenrand; einigt euch vorher.
    {different}
    {legend}
  rules-example: |
    Eine ganze Wertung
    Diese Stadt ist fertig; viele ihrer Karten sind teils überdeckt. Ihre Ziele sind {conditions:and}, die Vorgabe ist {target}. Jeder kleine Plan hebt die Blöcke einer Zeile der Wertung hervor.
  kit-parts: Dazu gehören Spielhilfen, Wertungsbögen und eine Schachtel.
  kit-pairing: 'Das Schild unten auf einem Ziel sagt nur, welche zwei Seiten zusammengehören: **R** wie laut Berichten im Original, **H** nach unserer Haus-Zuordnung.'
  some-marked: "Manche Blöcke zeigen außerdem: **{marks:or}**. Das zählt nur für Ziele."
  never-meet: Nie dürfen **{one}** und **{other}** mit ihren Enden aneinanderliegen, auch nicht, bis eine spätere Karte die Stelle überdeckt†.
  example-legend: >-
    Im Beispiel einer Karte zeigt ein **weißer Kreis** Pluspunkte und ein **dunkles Quadrat** Minuspunkte.
    Eine Linie markiert Blöcke, die sie gemeinsam bringen. Die Zone eines leeren Blocks spielt für diese Regel keine Rolle.
  sheet-sign: "; {sign} steht für {thing}"
  sections-but: Jeder Block außer {zones:or} trägt einen **Abschnitt** {networks:or}.
  sections-all: Jeder Block trägt einen **Abschnitt** {networks:or}.
  route-cost: "**{points:signed}** je {network}"
  routes-free: nichts für {network:or}
  different-places: >-
    **Von {zone} zu {zone}†:** Jeder Block dieser Zone zählt für sich, auch in einer Gruppe.
    Manche verlangen getrennte Gruppen; einigt euch vorher.
  road-word: "{count:Straße|Straßen}"
  rules-conditions: Die Ziele
  city-side: Die Stadtseite
  condition-side: Die Zielseite
  setup-target: "Drei Ziele: Die Vorgabe ist {numbers:join + } = **{target}**"
  setup-deck: Der Stapel und die erste Karte der Stadt
  setup-hand: Die Karten der Person, die beginnt
  place-side: "Die neue Karte (kräftig gefärbt) **grenzt an**. Eine Blockseite genügt."
  place-cover: "**Überdeckt** einen Block oder mehrere."
  place-turned: "**Um 180° gedreht** liegt sie immer noch quer."
  place-corner: "**Nur eine Ecke** berührt die Stadt."
  place-upright: "**Hochkant** darf eine Karte nie liegen."
  place-under: "**Untergeschoben.** Eine neue Karte liegt immer obenauf."
  aid-front: |
    Dein Zug
    1. **Lege** eine Karte quer, Stadtseite oben, auch um 180° gedreht. Sie grenzt mit einer Blockseite an oder überdeckt Blöcke. Nie unterschieben.
    2. **Gib** deine übrigen Karten nach links. Allein behältst du sie.
    3. **Ziehe** eine Karte, solange es welche gibt.
    Redet, aber zeigt keine Karten. Das Spiel endet, wenn alle {city} liegen.
  aid-back: |
    Wertung
    - **+1** je Block der größten Gruppe jeder Zone.
    - {costs:and}.
    - Die **drei Ziele**.
    Ihr gewinnt, wenn ihr die Summe der Zielnummern erreicht.
    **Neben:** mit gemeinsamer Seite.
    **Offene Seite:** Dort liegt kein Block.
    **Am Rand:** mit einer offenen Seite.
  card-example: Beispiel
  card-ruling: "Auslegung: {ruling}"
  card-target: Zur Vorgabe zählt sie {target} statt ihrer Nummer.
  sheet-city: Stadt
  sheet-conditions: Ziele
  sheet-condition: Ziel Nr.
  sheet-roads: "{networks} (je {costs:signed})"
  sheet-total: Summe aller Zeilen
  example-sum: |-
    Die kleinen Pläne ergeben:
    {sum} = **{total}**
  sheet-target: Zu erreichende Vorgabe
  sheet-help: >-
    Schwierigkeit: {levels:join / }. Wer die Wertung prüfen lassen will, überträgt die Stadt, ein Block je Feld: seine Zone ({letters:join, })
    und für {network:or} die zwei Seiten (n oben, e rechts, s unten, w links), etwa {sample}{signs:join}. In leere Felder kommt das Zeichen „.“.
  level-easy: leicht
  level-normal: normal
  level-hard: schwer
  commercial: Gewerbe
  industrial: Industrie
  park: Park
  residential: Wohnen
  largest-group: Größte Gruppe {zone}
  blocks: "{count:# Block|# Blöcke}"
  roads: Straßen
  road-count: "{count} {network}"
  reached: "{heading}: {total} erreicht die Vorgabe von {target}."
  missed: "{heading}: {total} liegt um {short} unter der Vorgabe von {target}."
  won: Sieg
  lost: Niederlage
  open-roads: "{count} {network} zu einer offenen Seite"
  other-roads: "{count} {network} sonst"
  lines-of-three: "{count:# Linie|# Linien} mit dreimal {area}"
  lines-of-none: "{count:# Linie|# Linien} ohne {area}"
  squares: "{count:# Quadrat|# Quadrate} aus einer Zone"
  in-largest-group: "{count} in der größten Gruppe {zone}"
  beside-group: "{count:# Block|# Blöcke} {zone} neben der Gruppe"
  between-homes: "{count:# Block|# Blöcke} {area} zwischen zweimal {other_area}"
  pairs-of-sections: "{count:# Paar|# Paare} von {length} Abschnitten {network}"
  park-to-park: "{count} {network} von {area} zu {area}"
  loop-sections: "{count:# Abschnitt|# Abschnitte} in Ringen"
  commutes: "{count} {network} durch {area} und {other_area}"
  in-fullest-row: "{count} in der vollsten Reihe"
  in-fullest-column: "{count} in der vollsten Spalte"
  for-each: "{points:signed} je {blocks}."
  tested-blocks: "{count:Block|Blöcke} {zones:or} {tests:and}"
  on-edge: am Rand
  off-edge: nicht am Rand
  on-corner: an einer Ecke
  off-corner: nicht an einer Ecke
  beside-none: ohne {zones:or} daneben
  beside-exactly: neben genau {least}-mal {zones:or}
  beside-at-least: neben mindestens {least}-mal {zones:or}
  beside-between: neben {least}- bis {most}-mal {zones:or}
  only-beside: nur neben {zones:or}
  diagonal: über Eck zu {zones:or}
  in-line-with: in einer Reihe oder Spalte mit einem anderen Block {zones:or}
  best-row: in der besten Reihe
  best-column: in der besten Spalte
  best-line: in der besten Reihe oder Spalte
  best-group: in der besten Gruppe
  on-road: an einer {road}
  tested-roads: "{network}{count:|n} {tests:and}"
  length-at-least: aus mindestens {least} Abschnitten
  length-at-most: aus höchstens {most:# Abschnitt|# Abschnitten}
  length-between: aus {least} bis {most} Abschnitten
  length-exactly: aus genau {most:# Abschnitt|# Abschnitten}
  through: durch {zones:and}
  not-through: nicht durch {zones:or}
  one-end: mit einem Ende an {first}
  two-ends: zwischen {first} und {last}
  end-open: einer offenen Seite
  end-zone: einem Block {zone}
  in-loop: als geschlossener Ring
  not-in-loop: mit zwei Enden
  for-so-many: "Nach der Anzahl ({blocks}): {table}."
  by-table: "{what}, laut Tabelle"
  tested-groups: "{count:Gruppe|Gruppen} {zones:or} {tests:and}"
  tested-rows: "{count:Reihe|Reihen} {tests:and}"
  tested-columns: "{count:Spalte|Spalten} {tests:and}"
  tested-lines: "{count:Reihe oder Spalte|Reihen oder Spalten} {tests:and}"
  with-none: ohne {blocks}
  with-exactly: (genau {least} {blocks})
  with-between: ({least} bis {most} {blocks})
  with-at-least: (mindestens {least} {blocks})
  with-most: mit den meisten Blöcken
  in-group: in einer Gruppe {tests:and}
  not-in-group: in keiner Gruppe {tests:and}
  on-route-end: mit einem Ende davor
  off-route-end: ohne ein Ende davor
  with-only: (nur {blocks})
  every-block-is: mit allen Blöcken {tests:and}
  length-first: "{length} {tests:and}"
  own-targets: Zeigt eine Karte einen Wert „Vorgabe“, zählt dieser statt ihrer Nummer.
  enclosed: im Inneren
  beside-all: zugleich neben {zones:and}
  near-none: ohne {zones:or} im Umkreis von {steps} Schritten
  near-no-other: ohne einen weiteren im Umkreis von {steps} Schritten
  near-exactly: mit genau {least}-mal {zones:or} im Umkreis von {steps} Schritten
  near-at-least: mit mindestens {least}-mal {zones:or} im Umkreis von {steps} Schritten
  near-between: mit {least}- bis {most}-mal {zones:or} im Umkreis von {steps} Schritten
  steps: Schritte gehen von Seite zu Seite, auch über Lücken.
  directly-above: direkt über {zones:or}
  directly-below: direkt unter {zones:or}
  directly-left-of: direkt links von {zones:or}
  directly-right-of: direkt rechts von {zones:or}
  agree-on-up: Legt vorher fest, wo oben ist.
  but-not: (ausgenommen {blocks})
  along-row: einer Reihe
  along-column: einer Spalte
  along-line: einer Reihe oder Spalte
  longest-run: in der längsten lückenlosen Kette entlang {line}
  runs-exactly: lückenlose {count:Kette|Ketten} entlang {line} (genau {least} {blocks})
  runs-between: lückenlose {count:Kette|Ketten} entlang {line} ({least} bis {most} {blocks})
  runs-at-least: lückenlose {count:Kette|Ketten} entlang {line} (mindestens {least} {blocks})
  zone-with-fewest: der seltensten Zone
  zone-with-most: der häufigsten Zone
  tied-zones: Bei Gleichstand wählt ihr eine Zone.
  kit-own-pairing: Das Schild am Fuß eines Ziels sagt nur, welche zwei Seiten zusammengehören.
  rules-credit: Gespielt nach den Regeln von Sprawlopolis, von Steven Aramini, Danny Devine und Paul Kluka (Button Shy).
  target-plate: Vorgabe
  no-plate: Fehlt dieser Wert, zählt die Nummer der Karte.
  number-names: 'Die Nummer nach # benennt nur die Karte.'
  rules-setup-by-plates: |
    Aufbau
    1. Mischt. Legt drei Karten mit der **Zielseite nach oben** aus. Addiert die Werte, die oben mit „Vorgabe“ beschriftet sind: Das ist eure **Vorgabe**. {plates}
    2. Bestimmt beliebig, wer beginnt†. Diese Person erhält **drei** Karten, alle anderen **eine**. Haltet die Stadtseite zu euch. Nur die drei ausliegenden Ziele zählen.
    3. Der Rest ist der Stapel, mit der **Stadtseite nach oben**. Alle dürfen seine oberste Karte sehen.
    4. Legt die oberste Karte des Stapels quer in die Tischmitte. Mit ihr beginnt die Stadt.
  aid-back-by-plates: |
    Wertung
    - **+1** je Block der größten Gruppe jeder Zone.
    - {costs:and}.
    - Die **drei Ziele**.
    Ihr gewinnt, wenn ihr die Summe ihrer Werte „Vorgabe“ erreicht. {plates}
    **Neben:** mit gemeinsamer Seite.
    **Offene Seite:** Dort liegt kein Block.
    **Am Rand:** mit einer offenen Seite.

urbo:
  players: 2 bis {most} Personen
  playing-time: Etwa 15 Minuten, nach unserer Schätzung.
  tagline: Lasst eine Stadt wachsen, Block für Block. Wer zuerst keine Karten mehr hat, gewinnt.
  rules-kit: |
    Die Karten
    Jede der {cards} Karten ist ein Häuserblock. Sie hat eine **Nutzung** (Farbe und Symbol), eine **Dichte** (die Zahl, von 1 bis {top}) und einen **Dollarbetrag**, der nur bei Gleichstand zählt.
    Jede Karte gibt es {copies}-mal. Das § auf einer Karte heißt: Nutzung und Betrag sind ein Hausentwurf.
    Dazu gehören eine Spielhilfe je Person, Wertungsbögen und eine Schachtel. Die Personenzahl ist unser Rat§: Mit mehr Personen geht der Nachziehstapel oft aus.
  rules-setup: |
    Aufbau
    1. Die älteste Person mischt und gibt allen **{hand} Karten**. Haltet sie geheim.
    2. Der Rest liegt verdeckt. Dieser Nachziehstapel heißt **Kredit**.
    3. Legt seine oberste Karte offen in die Tischmitte. Mit ihr beginnt die Stadt; sie gilt als zuletzt gespielt.
    4. Es beginnt, wer links von der gebenden Person sitzt; dann geht es nach links weiter†.
    Spielt ihr noch einmal, darf das Geben nach links weitergehen†.
  rules-turn: |
    Dein Zug
    **Spiele eine Karte.** Nur wenn du nicht kannst, **ziehst du eine** vom Kredit. Ziehen beendet deinen Zug.
    Ist der Kredit leer, bleibt er leer: Spiele, wenn du kannst, sonst passt du†.
    Hast du nur noch eine Karte, sag **„Urbo!“** Vergessen kostet nur mit den Varianten etwas.
  rules-placing: |
    Eine Karte spielen
    1. Lege sie offen an eine lange oder kurze Seite der **zuletzt gespielten Karte**. Die Karten liegen gleich ausgerichtet in einem Raster und berühren sich nur mit ganzen Seiten†.
    2. Sie muss **zu jeder Karte passen, die sie berührt**: jeweils in Nutzung, in Dichte oder in beidem.
    3. **{one} berührt nie {other}**, auch nicht bei gleicher Dichte.
    **Über Eck berühren sich Karten nicht**: So dürfen beliebige zwei liegen.
    Ein kleiner Gegenstand auf der letzten Karte zeigt allen, wo es weitergeht.
  rules-end: |
    Ende und Sieg
    Das Spiel endet sofort, wenn jemand **keine Karten** mehr hat. Diese Person gewinnt.
    Es endet auch, wenn der Kredit leer ist und **niemand spielen kann**, oder wenn **kein Platz** mehr ist: Die letzte Karte hat keine freie Seite, oder dort endet der Tisch†. Das darf Absicht sein. Kann niemand spielen, obwohl Platz ist und der Kredit Karten hat, geht es reihum weiter, mit einer gezogenen Karte je Zug.
    Haben alle noch Karten, gewinnt, wer die **wenigsten Karten** hat. Bei Gleichstand gewinnt die **kleinste Dollarsumme** auf der Hand. Bleibt es gleich, wird der Sieg geteilt†.
  rules-challenges: |
    Varianten: einzeln wählbar, wenn alle zustimmen
    **Stadtrat.** Einmal je Partie darf jede Person eine eben gespielte Karte anfechten, deren Nutzung von der Karte davor abweicht. Alle stimmen ab, wie es ihnen passt; die Mehrheit lässt sie liegen oder entfernt sie. Der Zug endet so oder so. Bei Gleichstand knobeln die beiden Beteiligten mit Schere, Stein, Papier.
    Eine entfernte Karte geht zurück auf die Hand, und die Karte davor ist wieder die letzte. Auch jemandes letzte Handkarte kann abgewählt werden, bevor sie gewinnt†.
    **Einspruch.** Einmal je Partie darf jede Person versuchen, eine Abstimmung mit Schere, Stein, Papier zu kippen, auch nach Gleichstand. Sie wählt dafür jemanden, der für das Ergebnis war. Danach ist ihr Einspruch verbraucht und die Sache entschieden†.
    **Erwischt.** Sag jedes Mal „Urbo!“, wenn du nur noch eine Karte hast. Vergisst du es und wirst erwischt, bevor die nächste Person gespielt oder gezogen hat†, ziehst du zwei Karten oder den Rest des Kredits.
  rules-example: |
    Eine ganze Wertung
    Der Kredit ist leer und niemand kann spielen, also entscheiden diese Hände. Zuerst zählen die Karten: Cy hat die meisten und kann nicht gewinnen. Ada und Ben liegen gleich, also entscheiden ihre Dollar.
  card-amount: "{amount} $"
  last-card: letzte
  new-card: neu
  setup-loan: Der Kredit und die erste Karte der Stadt
  setup-hand: Eine Hand mit {hand} Karten
  place-use: "**Gleiche Nutzung** wie die letzte Karte."
  place-intensity: "**Gleiche Dichte** wie die letzte Karte."
  place-both: "Sie **passt zu beiden** Karten, die sie berührt."
  place-mismatch: "Sie passt zur letzten Karte, aber **nicht zur anderen**, die sie berührt."
  place-never: "Die Zahlen passen, aber diese beiden **berühren sich nie**."
  place-elsewhere: "Sie passt, liegt aber **nicht neben der letzten Karte**."
  example-hand: "**{player}:** {count:# Karte|# Karten}\n{amounts:join + } = {dollars}"
  aid-front: |
    Dein Zug
    **Spiele eine Karte. Kannst du nicht, ziehe eine.**
    - Lege sie an eine Seite der **zuletzt gespielten Karte**.
    - Sie muss in Nutzung oder Dichte zu **jeder Karte** passen, die sie berührt.
    - {one} **berührt nie** {other}.
    Nur noch eine Karte? Sag **„Urbo!“**
    Ist der Kredit leer und du kannst nicht spielen, passt du.
  aid-back: |
    Das Ende
    **Keine Karten mehr: Du gewinnst.** Kann bei leerem Kredit niemand spielen oder ist kein Platz mehr, gewinnen die wenigsten Karten, dann die wenigsten Dollar.
    **Varianten**
    - Ohne „Urbo!“ erwischt: Zieh zwei.
    - **Stadtrat**, je einmal: Stimmt ab, ob eine Karte, die die Nutzung wechselt, zurück auf die Hand geht.
    - **Einspruch**, je einmal: Ein Sieg bei Schere, Stein, Papier kippt die Abstimmung.
  card-note: Inoffizielle Karten
  sheet-hand: Welche Handkarten
  sheet-cards: Kartenzahl
  sheet-dollars: Dollar
  sheet-place: Platz
  sheet-help: >-
    Es gewinnen die wenigsten Karten, dann die wenigsten Dollar. Soll die citydeck-App die Stadt prüfen, übertrage sie unten: Nutzung und
    Dichte, etwa R3 ({letters:join, }). Karten und Beträge sind ein Hausentwurf.
  shared: "{winners:and} teilen sich den Sieg: gleich viele Karten und Dollar (Auslegung)."
  fewest-cards: "{winners:and} gewinnt mit den wenigsten Karten."
  lowest-dollars: "{winners:and} gewinnt bei gleich vielen Karten mit den wenigsten Dollar."
  example-outcome: "{winner} hat {low}, {other} aber {high}."

rome:
  players: 2 bis 4 Personen
  playing-time: Etwa eine Stunde, nach unserer Schätzung.
  tagline: "Alle bauen eine eigene Stadt. Jede Runde stellst du deinen Gesandten auf eine Leiste mit Ziegeln und Zahnrädern: nah zum Kaiser, um zuerst ein Gebäude zu wählen, oder weiter hinten, um dir mehr zu leisten. Die meisten Punkte gewinnen."
  rules-kit: |
    Das Material
    **{buildings} Gebäude:** Startkarten in vier Farben und die Stapel I bis IV. Stapel I enthält die besonderen mit Goldrand. Das **Medaillon** oben links zeigt die Art, die Ziegel darunter sind die **Kosten**. Das **Siegel** unten nennt den Stapel. Sein Dach steht für einen Hausentwurf: Alle Kosten, Sterne und Wirkungen sind von uns, ebenso die Reihenfolge auf den Leisten.
    **{influence} Einflusskarten**, **{strips} Aktionsleisten**, Marker, Spielhilfen, Wertungsbögen und eine Schachtel für alles. Wechselt frei. Gehen Marker aus, nehmt Ersatz§.
    **Aufsteller:** Faltet sie an den gestrichelten Linien, das Bild nach außen, und legt die Füße übereinander. In die Schachtel kommen sie flach.
  rules-setup: |
    Aufbau (siehe auch „Zu zweit“, weiter hinten)
    1. Wähle eine Farbe. Nimm einen ihrer Gesandten und **{coins} Münzen**‡. Lege die Startgebäude mit dieser Rückseitenfarbe offen Seite an Seite vor dich: Mit ihnen beginnt deine Stadt; noch geben sie nichts. Die übrigen Marker sind der Vorrat.
    2. Mischt jeden Stapel und legt ihn verdeckt hin. **Stapel IV gilt nur zu viert.**
    3. Schiebt die Einflusskarten **{cards:and}** so in Stapel I, dass insgesamt {rounds:and} Gebäude über ihnen liegen. Die anderen Einflusskarten kommen weg.
    4. Mischt die Aktionsleisten zu einem Stapel, egal mit welcher Seite nach oben. Stellt den Kaiser an ein Ende. Eine Leiste liegt immer mit der Krone zu ihm.
    5. Die **älteste Person** nimmt den Startmarker. Wer rechts von ihr sitzt, zieht von Stapel II eine Karte je Person, behält eine **auf der Hand** und gibt den Rest nach rechts. Alle behalten eine davon; die letzte Karte bekommt, wer den Startmarker hat.
    Deine **Hand ist geheim** und unbegrenzt. Städte, Münzen und Marker liegen offen†.
  rules-round: |
    Eine Runde
    Das Spiel hat **{last} Runden**. So lange reichen die Stapel; Stapel I geht in der letzten Runde zu Ende.
    1. **Vorbereitung.** Dreht die oberste Leiste um und legt sie unter den Stapel, auch in Runde 1. Es gilt die nun oberste, Krone zum Kaiser. Deckt von jedem Stapel ein Gebäude auf: das **Angebot**. Liegt nun eine Einflusskarte oben auf Stapel I, legt sie daneben: Sie ist **im Spiel**.
    2. **Gesandte.** Vom Startmarker aus im Uhrzeigersinn stellen alle ihren Gesandten auf ein freies der fünf Felder der Leiste.
    3. **Aktionen.** Alle machen einen Zug, zuerst der Gesandte, der **dem Kaiser am nächsten** ist.
    4. **Einfluss.** Ist eine Einflusskarte im Spiel, nimmt, wer allein die meisten Einflussmarker hat, alle Einflusskarten im Spiel und gibt alle eigenen Einflussmarker ab. Die anderen behalten ihre. Bei Gleichstand an der Spitze bleiben die Karten im Spiel, und ihr vergleicht nach der nächsten Runde wieder. Nach der letzten Runde verfallen sie.
    5. Gebt den **Startmarker** im Uhrzeigersinn weiter.
  rules-turn: |
    Dein Zug
    Du hast die **Ziegel und Zahnräder** der Leiste vom Kaiser bis einschließlich zu deinem Feld, auch die unter anderen Gesandten. Zähle sie nur: Sie sind keine Marker.
    Zuerst musst du **ein Gebäude** aus dem Angebot auf die Hand nehmen. Dann darfst du **einmal bauen** und **einmal produzieren**, in beliebiger Reihenfolge.
    - **Bauen.** Zahle die Ziegel einer deiner Handkarten und lege sie in deine Stadt. Nimm je **Stern** darauf einen Einflussmarker. Steht darauf **Sofort**, nimm das jetzt, und nur dieses eine Mal.
    - **Produzieren.** Zahle **{cogs} Zahnräder**. Jedes deiner Produktionsgebäude arbeitet einmal, auch ein eben gebautes.
    Fehlt etwas? Jeder weitere **Ziegel kostet {brick:# Münze|# Münzen}**, jedes **Zahnrad {cog:# Münze|# Münzen}**. Kaufe jederzeit in deinem Zug, auch mit eben Erhaltenem†.
    Nimm dann deinen Gesandten zurück. **Übrige Ziegel und Zahnräder verfallen.** **Ziegelmarker**, die manche Gebäude geben, behältst du. Gib beim Bauen beliebig viele ab: Jeder zahlt einen Ziegel§. Erträge kommen aus dem Vorrat, Punkte als Punktemarker.
  rules-placing: |
    Deine Stadt
    Ein neues Gebäude kommt auf ein leeres Feld **neben** einem deiner Gebäude: Seite an Seite, nicht nur über Eck. Die Stadt darf in jede Richtung wachsen, aber nie über **{side} breit oder {side} hoch**. Gebäude werden nie versetzt.
    Ein **Aquädukt** kommt auf ein leeres Feld oder **ersetzt** eines deiner Gebäude, auch ein Startgebäude oder Aquädukt. Das ersetzte Gebäude verlässt das Spiel; seine Erträge behältst du. Nichts sonst darf ein Gebäude ersetzen. In jeder Reihe und jeder Spalte steht **höchstens ein** Aquädukt‡.
  rules-scoring: |
    Schlusswertung
    Zählt nach der letzten Runde diese Zeilen zusammen. Handkarten und Ziegelmarker bringen nichts.
    - **Wohnviertel.** Ein **Viertel** sind Wohnhäuser gleichen Werts, die über Seiten verbunden sind; auch ein einzelnes ist ein Viertel. Nimm die Summe seiner Werte mal die Zahl **verschiedener Farben** öffentlicher Gebäude neben dem Viertel: Markt (gelb), Arena (rot), Schule (grün) und Therme (blau). Ohne sie bringt es 0. Ein öffentliches Gebäude kann mehreren Vierteln dienen. Ein besonderes zählt als seine Farbe: Das Kolosseum ist eine Arena.
    - **Aquädukte.** Insgesamt {aqueducts:or} Punkte für ein, zwei, drei oder vier‡.
    - **Tempel.** Jeder nach seiner Karte. Er zählt selbst zu deinen Gebäuden.
    - **Punktemarker** und **Einflusskarten.** Ihr Wert.
    - **Münzen.** Je 1 Punkt; eine 5er-Münze zählt fünf.
    - **Einflussmarker.** 1 Punkt für je {per}, abgerundet.
    Die **meisten Punkte gewinnen**. Bei Gleichstand entscheiden die meisten Einflussmarker, dann die meisten Münzen. Danach wird der Sieg geteilt.
  rules-two: |
    Zu zweit
    Spielt Weiß und Braun, mit **je zwei Gesandten**. Baut wie üblich auf, samt dem Ziehen von Stapel II, aber nur mit den Stapeln I und II. Schiebt diesmal die Einflusskarten **{two_cards:and}** ein, sodass {two_places:and} Gebäude über ihnen liegen. Sie kommen dann in den Runden {two_rounds:and} ins Spiel§.
    Das Spiel hat **{short} Runden**, und das Angebot sind **je zwei Karten von Stapel I und II**‡.
    Setzt die Gesandten abwechselnd einzeln ein, zuerst, wer den Startmarker hat§.
    Eine Runde hat **vier Züge**, einen je Gesandten, vom Kaiser aus‡. Jeder ist ein ganzer Zug, mit allen Ziegeln und Zahnrädern vom Kaiser bis zu diesem Gesandten, neu gezählt. Du kannst also zweimal je Runde bauen und produzieren.
  rules-example: |
    Eine ganze Wertung
    {player} hat am Ende diese Stadt, {coins:# Münze|# Münzen}, {tokens} Einflussmarker, Punktemarker im Wert von {points} und die Einflusskarte {cards:and}.
  rules-buildings: Die Gebäude (Hausentwurf)
  rules-icons: |
    Die Symbole
    Die Tafel unter dem Bild zeigt, wann ein Gebäude wirkt und was es bringt. Der Satz darunter sagt dasselbe. Beim Bauen erhältst du außerdem, was ein Blitz im Bild zeigt, und je Stern einen Einflussmarker.
  icons-heading: Symbole
  icon-now: Sofort, beim Bauen
  icon-produce: Produktion; beim Produzieren
  icon-end: Am Spielende
  icon-each: Je
  icon-points: Punkte
  icon-coins: Münzen
  icon-brick: "Ziegel: Kosten, oder auf Leisten"
  icon-influence: Einflussmarker
  icon-star: "Stern: 1 Einfluss beim Bauen"
  icon-residence: Wohnhaus, mit seinem Wert
  icon-building: Beliebiges Gebäude
  icon-colour: Öffentliche Farbe
  icon-city: In deiner ganzen Stadt
  icon-beside: Gebäude neben dieser Karte
  icon-lines: Andere in dieser Reihe und Spalte
  icon-area: Farbe, die ans Viertel grenzt
  icon-temple: Tempel
  icon-aqueduct: Aquädukt
  icon-public: Markt, Arena, Schule, Therme
  icon-special: "Goldrand: aus Stapel I"
  key-cost: "**Wohnhaus.** Sein Wert steht im Haus. Ein Stern gibt Einfluss."
  key-aqueduct: "**Aquädukt.** Je mehr, desto mehr Punkte."
  key-public: "**Öffentlich.** Wirkt sofort und dient Wohnhäusern."
  key-production: "**Produktion.** Arbeitet, wann immer du produzierst."
  key-temple: "**Tempel.** Punktet am Ende."
  key-influence: "**Einflusskarte.** Punkte für die meisten Einflussmarker."
  setup-strips: Der Kaiser und der Stapel der Leisten
  setup-city: "{player} beginnt mit dieser Stadt"
  key-tokens: Münzen, Punktemarker, Ziegelmarker und Einflussmarker
  setup-decks: Die vier Stapel. Darunter wird jede Runde das Angebot aufgedeckt
  strip-turn: "**{player}** auf Feld {place} hat {bricks} Ziegel und {cogs:# Zahnrad|# Zahnräder}."
  strip-buy: "Um für {cost} Ziegel zu bauen und auch zu produzieren, kauft {player} {bricks} Ziegel und {cogs:# Zahnrad|# Zahnräder} für {coins:# Münze|# Münzen}."
  place-beside: "**Neben** einem Gebäude."
  place-replace: "Ein **Aquädukt ersetzt** ein Gebäude."
  place-corner: "**Nur über Eck.**"
  place-wide: "**Zu breit.**"
  place-aqueducts: "**Zwei Aquädukte** in einer Reihe."
  head-building: Gebäude
  head-kind: Art
  head-bricks: Ziegel
  head-stars: Sterne
  head-copies: Anzahl je Stapel
  example-area: "({values:join + }) × {colours:# Farbe|# Farben} = **{points}**"
  head-effect: Wirkung
  aid-front: |
    Eine Runde
    1. **Vorbereitung:** neue Leiste, neues Angebot. Zeigt Stapel I eine Einflusskarte, legt sie aus.
    2. **Gesandte**, ab dem Startmarker.
    3. **Aktionen**, ab dem Kaiser. Nimm ein Gebäude. Baue (Stern: Einfluss) und produziere ({cogs} Zahnräder) je einmal.
    4. **Einfluss:** Wer allein führt, nimmt die Karten und gibt die eigenen Marker ab.
    5. Startmarker weitergeben.
    Ziegel: {brick:# Münze|# Münzen} oder ein Ziegelmarker. Zahnrad: {cog:# Münze|# Münzen}. Übrige verfallen, Marker nicht.
  aid-back: |
    Schlusswertung
    - **Jedes Wohnhaus:** sein Wert × die Farben öffentlicher Gebäude neben seinem Viertel (gleiche Häuser, Seite an Seite).
    - **Aquädukte:** {aqueducts:join / }.
    - **Tempel:** nach ihrer Karte.
    - **Punktemarker, Einflusskarten:** ihr Wert.
    - **Münzen:** je 1.
    - **Einflussmarker:** 1 für je {per}.
    Eine Stadt ist höchstens {side} × {side} groß, mit höchstens einem Aquädukt je Reihe und Spalte.
  aid-two: |
    Zu zweit
    - **Je zwei Gesandte.** Setzt sie abwechselnd ein, ab dem Startmarker.
    - Jeder Gesandte macht einen **ganzen Zug**, mit eigenen Ziegeln und Zahnrädern.
    - Das Angebot sind **je zwei Karten** von Stapel I und II.
    - Das Spiel hat **{short} Runden**.
    - Die Einflusskarten {two_cards:and} kommen in den Runden {two_rounds:and} ins Spiel.
  effect-residence: "{value:# Punkt|# Punkte} je Farbe öffentlicher Gebäude neben seinem Viertel."
  effect-aqueduct: Ein bis vier bringen {points:join / }. Nur eins je Reihe und Spalte. Darf ein Gebäude ersetzen.
  effect-production: "Beim Produzieren: {gains:join, dazu }."
  effect-public: "Sofort: {gains:join, dazu }."
  gain-per-neighbour: "{goods:and} je Gebäude daneben"
  goods-coins: "{count:# Münze|# Münzen}"
  goods-bricks: "{count} Ziegelmarker"
  goods-influence: "{count} Einflussmarker"
  goods-points: "{count:# Punkt|# Punkte}"
  kind-residence: Wohnhaus
  kind-production: Produktion
  kind-aqueduct: Aquädukt
  kind-temple: Tempel
  kind-public: "Öffentlich: {colour}"
  colour-market: Markt
  colour-arena: Arena
  colour-school: Schule
  colour-baths: Therme
  colour-purple: Lila
  colour-orange: Orange
  colour-white: Weiß
  colour-brown: Braun
  card-deck: Stapel {deck}
  back-title: ROM
  back-start: Start
  influence-title: Einfluss
  influence-text: Bringt {value} Punkte. Ist sie im Spiel, erhält sie am Rundenende, wer allein die meisten Einflussmarker hat.
  influence-two: Nur zu zweit.
  group-strips: Aktionsleisten
  piece-emperor: Kaiser
  piece-first: Start
  sheet-help: >-
    Aquädukte: {aqueducts:or} (laut Berichten). Einflussmarker: 1 Punkt für je {per}.
    Gleichstand: die meisten Einflussmarker, dann die meisten Münzen. Soll die citydeck-App eine Stadt prüfen, übertrage sie mit den Namen der Karten.
  sheet-city: Stadt von
  residential: Wohnviertel
  aqueducts: Aquädukte
  temples: Tempel
  point-tokens: Punktemarker
  coins: Münzen
  influence-tokens: Einflussmarker
  influence-cards: Einflusskarten
  area: "{count:# Wohnhaus|# Wohnhäuser} mit Wert {value}: {sum} × {colours:# Farbe|# Farben} = {points}"
  unserved-area: "{count:# Wohnhaus|# Wohnhäuser} mit Wert {value}: {sum} × 0 Farben = 0"
  aqueduct-count: "{count:# Aquädukt|# Aquädukte}"
  token-points: "{count} Marker, 1 Punkt für je {per}"
  house-temple: "{name} (Haus): {count} {things} = {points}"
  for-each: "{points:# Punkt|# Punkte} je {things}."
  for-every: "{points:# Punkt|# Punkte} für je {count} {things}."
  for-at-least: "{points:# Punkt|# Punkte} für mindestens {count} {things}."
  in-city: "{things} in deiner Stadt"
  in-beside: "{things} neben diesem Tempel"
  in-lines: "{things} in seiner Reihe und Spalte"
  others-in-lines: "{things} in seiner Reihe und Spalte, außer ihm selbst"
  held: "{things} in deinem Besitz"
  count-residence: "{count:Wohnhaus|Wohnhäuser}"
  count-production: Produktionsgebäude
  count-public: "{count:öffentliches|öffentliche} Gebäude"
  count-aqueduct: "{count:Aquädukt|Aquädukte}"
  count-temple: Tempel
  count-building: Gebäude
  count-colour: "{count:Farbe|Farben} öffentlicher Gebäude"
  count-star: "{count:Stern|Sterne} auf den Gebäuden"
  count-coin: "{count:Münze|Münzen}"
# Text from the card database, by its very words.
  icon-brick-token: Ziegelmarker, verfällt nicht
  icon-seal: Stapel und Hausentwurf
  key-standees: Gesandte, der Kaiser und der Startmarker
  setup-stack: "**Stapel I**, von oben. Die Zahlen links zählen seine Gebäude"
  group-standees: Aufsteller
  rules-spare-cards: "Die Partie hat **{last} Runden**. Die Stapel reichen so lange. Am Ende {count:bleibt # Gebäude|bleiben # Gebäude} verdeckt in Stapel I."
  rules-short-decks: "Die Partie hat **{last} Runden**, aber **nicht jeder Stapel reicht so lange**: {decks:and}."
  rules-short-deck: "Stapel {deck} hat {count:# Gebäude|# Gebäude} und braucht bis zu {needed}"
  icons-more: Weitere Symbole
  effect-not-at-start: Eine Startkarte hat keinen Sofort-Ertrag.
  steps-strips: Zwischen Nachbarn einmal schneiden, von Marke zu Marke.
  steps-tokens: Von Marke zu Marke in Reihen schneiden, dann jede Reihe an den Marken der Ecken teilen.
  steps-standees: Von Marke zu Marke schneiden. An den Strichlinien falten, das Bild nach außen, und die Füße übereinanderlegen. Flach verpacken.

naturopolis:
  forest: Wald
  meadow: Wiese
  mountain: Berg
  lake: See
  rivers: Flüsse
  river-word: "{count:Fluss|Flüsse}"
  campsite-word: "{count:Zeltplatz|Zeltplätze}"

cards:
  Sprawlopolis is by Steven Aramini, Danny Devine and Paul Kluka (Button Shy).: Sprawlopolis ist von Steven Aramini, Danny Devine und Paul Kluka (Button Shy).
  Urbo is from urbocity.com.: Urbo stammt von urbocity.com.
  The Great City of Rome is by Matthew Dunstan and Brett J. Gilbert (Abacusspiele, Z-Man Games).: The Great City of Rome ist von Matthew Dunstan und Brett J. Gilbert (Abacusspiele, Z-Man Games).
  The Outskirts: Am Stadtrand
  "{open} for each road with an end at an open side. {closed} for each remaining road.": "{open} je Straße mit einem Ende an einer offenen Seite. {closed} für jede übrige Straße."
  A loop has no end at an open side.: Ein Ring hat kein Ende an einer offenen Seite.
  Bloom Boom: Blütenpracht
  "Look along every row and every column: {three} if it has exactly three parks, {none} if it has none.": "Für jede Reihe und jede Spalte: {three} bei genau drei Parks, {none} ganz ohne Park."
  Go Green: Grüne Wende
  "{park} for each park. {industrial} for each industrial block.": "{park} je Park. {industrial} je Industrieblock."
  Block Party: Straßenfest
  "Count every 2 × 2 square that is all one zone, whichever zone; they may overlap. None {none}, one {one}, two {two}, three {three}, four {four}, five or more {five}.": "Zählt alle 2 × 2-Quadrate aus nur einer Zone, egal welcher; sie dürfen sich überlappen. Keins {none}, eins {one}, zwei {two}, drei {three}, vier {four}, ab fünf {five}."
  Stacks and Scrapers: Schlote und Türme
  "{each} for each industrial block with nothing beside it but commercial or industrial blocks. Open sides are fine.": "{each} je Industrieblock, neben dem nur Gewerbe- oder Industrieblöcke liegen. Offene Seiten stören nicht."
  Master Planned: Nach Plan
  "{residential} for each block in the largest residential group. {industrial} for each block in the largest industrial group.": "{residential} je Block der größten Wohngruppe. {industrial} je Block der größten Industriegruppe."
  Central Perks: Grüne Mitte
  "{inside} for each park with blocks on all four sides. {edge} for each park on the edge.": "{inside} je Park mit Blöcken an allen vier Seiten. {edge} je Park am Rand."
  The 'Burbs: Die Vorstadt
  "Beside the largest residential group: {park} for each park, {industrial} for each industrial block. Count each block once. If groups tie, take the best.": "Neben der größten Wohngruppe: {park} je Park, {industrial} je Industrieblock. Jeder Block zählt einmal. Bei gleich großen Gruppen gilt die beste."
  Concrete Jungle: Betonwüste
  "{each} for each industrial block that meets another corner to corner. A shared side alone does not count.": "{each} je Industrieblock, der einen anderen über Eck berührt. Eine gemeinsame Seite allein zählt nicht."
  The Strip: Die Einkaufsmeile
  "{each} for each commercial block in your one best row or column. They need not touch.": "{each} je Gewerbeblock in eurer einen besten Reihe oder Spalte. Sie müssen sich nicht berühren."
  Mini Marts: Läden um die Ecke
  "{each} for each commercial block whose road runs on into a residential block at both ends, straight or round a bend.": "{each} je Gewerbeblock, dessen Straße an beiden Enden in einen Wohnblock weiterführt, gerade oder um die Kurve."
  Superhighway: Stadtautobahn
  "{pair} for every two sections in the longest road, rounded down.": "{pair} für je zwei Abschnitte der längsten Straße, abgerundet."
  A loop is a road.: Ein Ring ist eine Straße.
  Park Hopping: Von Park zu Park
  "{each} for each road whose two ends stop against two different parks.": "{each} je Straße, deren Enden an zwei verschiedene Parks stoßen."
  Any two park blocks are different parks.: Zwei Parkblöcke sind immer verschiedene Parks.
  Looping Lanes: Ringstraßen
  "{each} for each section of road in a closed loop.": "{each} je Straßenabschnitt in einem geschlossenen Ring."
  Skid Row: Arbeiterviertel
  "{each} for each residential block with two or more industrial blocks beside it.": "{each} je Wohnblock, neben dem mindestens zwei Industrieblöcke liegen."
  Morning Commute: Berufsverkehr
  "{each} for each road that runs through both a residential and a commercial block.": "{each} je Straße, die durch einen Wohnblock und auch durch einen Gewerbeblock führt."
  Tourist Traps: Touristenfallen
  "{edge} for each commercial block on the edge, and {corner} more, once, if two of its open sides meet at a corner.": '{edge} je Gewerbeblock am Rand, {corner} zusätzlich (nur einmal), wenn zwei seiner offenen Seiten eine Ecke bilden.'
  Sprawlopolis: Sprawlopolis
  "{row} for each block in the fullest row and {column} for each in the fullest column. Skip gaps. The crossing block counts in both.": "{row} je Block der vollsten Reihe und {column} je Block der vollsten Spalte. Lücken zählen nicht. Der Block im Kreuz zählt für beide."
  residential: Wohnen
  industrial: Industrie
  commercial: Gewerbe
  park: Park
  services: Versorgung
  yellow: gelb
  gray: grau
  red: rot
  green: grün
  blue: blau
  Vegetable Farm: Gemüsehof
  Cottage: Häuschen
  Town House: Stadthaus
  Villa: Villa
  Aqueduct: Aquädukt
  Market: Markt
  Arena: Arena
  School: Schule
  Baths: Therme
  Forum: Forum
  Colosseum: Kolosseum
  University: Universität
  Imperial Baths: Kaisertherme
  Vineyard: Weinberg
  Brick Kiln: Ziegelei
  Sculptor: Bildhauer
  Mint: Münzstätte
  Harbour: Hafen
  Temple of Vesta: Vesta-Tempel
  Temple of Ceres: Ceres-Tempel
  Temple of Janus: Janus-Tempel
  Temple of Vulcan: Vulcanus-Tempel
  Temple of Concordia: Concordia-Tempel
  Temple of Pomona: Pomona-Tempel
  Temple of Flora: Flora-Tempel
  Temple of Terminus: Terminus-Tempel
  "The Naturopolis cards are taken from fans' transcriptions, which citydeck has not checked against a real deck.": "Die Naturopolis-Karten stammen aus Abschriften von Fans, die citydeck nicht mit einem echten Spiel verglichen hat."
  "Naturopolis is by the makers of Sprawlopolis (Button Shy). The Naturopolis cards are taken from fans' transcriptions, which citydeck has not checked against a real deck.": "Naturopolis ist von den Machern von Sprawlopolis (Button Shy). Die Naturopolis-Karten stammen aus Abschriften von Fans, die citydeck nicht mit einem echten Spiel verglichen hat."
  "Trees in Threes": "Dreierwald"
  "{trio} for each forest group of exactly three. {stray} for each forest block in any other group.": "{trio} je Waldgruppe aus genau drei Blöcken. {stray} je Waldblock in jeder anderen Gruppe."
  "Lake Mistakes": "Seeanschluss"
  "{linked} for each lake group that a road or a river connects to. {alone} for each other lake group.": "{linked} je Seegruppe, an die eine Straße oder ein Fluss anschließt. {alone} je andere Seegruppe."
  "A road or a river connects when one of its ends stops against the group.": "Anschließen heißt: Ein Ende stößt an die Gruppe."
  "A River Runs Through It": "Mittendurch"
  "{through} for each river with both ends at open sides. {stopped} for each with an end against a block.": "{through} je Fluss mit beiden Enden an offenen Seiten. {stopped} je Fluss mit einem Ende an einem Block."
  "A loop scores nothing.": "Ein Ring zählt nichts."
  "Natural Selection": "Natürliche Auslese"
  "Count the blocks in the fullest row or column that has no road. {size}.": "Zählt die Blöcke der vollsten Reihe oder Spalte ohne Straße. {size}."
  "Gaps are skipped.": "Lücken werden übersprungen."
  "Straight and Narrow": "Schnurgerade"
  "{each} for each section in one straight stretch of road.": "{each} je Abschnitt in einem geraden Straßenstück."
  "A bend at its end does not count, and the best stretch is taken.": "Eine Kurve an seinem Ende zählt nicht, und es gilt das beste Stück."
  "Drivin' Daisies": "Blumen am Weg"
  "{on} for each meadow block on the longest road. {off} for each other meadow block.": "{on} je Wiesenblock an der längsten Straße. {off} je anderen Wiesenblock."
  "With no road, every meadow block loses. Of tied roads, the best counts.": "Ohne Straße kostet jeder Wiesenblock. Bei gleich langen Straßen gilt die beste."
  "Second Nature": "Zweite Natur"
  "In the second-largest meadow group: {block} for each block, and {mark} for each campsite.": "In der zweitgrößten Wiesengruppe: {block} je Block und {mark} je Zeltplatz."
  "It must be smaller than the largest, so of sizes 4, 4 and 2 it is the 2. Of ties, the best counts.": "Sie muss kleiner sein als die größte, bei 4, 4 und 2 also die 2. Bei Gleichstand gilt die beste."
  "Waterways and Means": "Wasserwege"
  "{each} for each river whose length no other river has.": "{each} je Fluss, dessen Länge kein anderer Fluss hat."
  "Of two alike, neither scores.": "Von zwei gleich langen zählt keiner."
  "Patchwork Park": "Flickenteppich"
  "{each} for each campsite beside a campsite in another zone.": "{each} je Zeltplatz neben einem Zeltplatz in einer anderen Zone."
  "Twin Peaks": "Zwillingsgipfel"
  "For each mountain group of exactly two: {both} if both have a campsite, {neither} if neither has.": "Je Berggruppe aus genau zwei Blöcken: {both}, wenn beide einen Zeltplatz haben, {neither}, wenn keiner einen hat."
  "Run Forest Run": "Waldlauf"
  "{each} for each section of one river that begins and ends in forest.": "{each} je Abschnitt eines Flusses, der im Wald beginnt und endet."
  "Its first and last sections lie on forest. One section will do, a loop will not, and the best river counts.": "Sein erster und sein letzter Abschnitt liegen im Wald. Ein Abschnitt genügt, ein Ring nicht, und es gilt der beste Fluss."
  "Happy Campers": "Zeltlager"
  "{each} for each campsite along one road or river.": "{each} je Zeltplatz entlang einer Straße oder eines Flusses."
  "Only the blocks that it runs through count, and the best road or river is taken.": "Es zählen nur die durchquerten Blöcke, und es gilt die beste Straße oder der beste Fluss."
  "Bigfoot Country": "Tiefer Wald"
  "{each} for each forest block that has no campsite and is not on the edge.": "{each} je Waldblock, der keinen Zeltplatz hat und nicht am Rand liegt."
  "Sniff or Swim": "Wiese oder Wasser"
  "Take the largest meadow group or the largest lake group. {block} for each of its blocks, and {beside} for each block of the other zone beside it.": "Nehmt die größte Wiesengruppe oder die größte Seegruppe. {block} je Block darin und {beside} je Block der anderen Zone daneben."
  "Each block beside it counts once, and the best group is taken.": "Jeder Block daneben zählt einmal, und es gilt die beste Gruppe."
  "Impressive Range": "Bergkette"
  "On one diagonal: {block} for each mountain block, and {mark} more for each of those with a campsite.": "Auf einer Diagonalen: {block} je Bergblock und {mark} mehr für jeden davon mit Zeltplatz."
  "They need not touch, and the best diagonal counts.": "Sie müssen sich nicht berühren, und es gilt die beste Diagonale."
  "Dream Streams": "Traumbäche"
  "{each} for each straight river section that has a lake on both banks, and runs into neither.": "{each} je geraden Flussabschnitt, der an beiden Ufern einen See hat und in keinen mündet."
  "The section has no lake at either end.": "Der Abschnitt hat an keinem Ende einen See."
  "Summit Up": "Gipfelformen"
  "{group} for each mountain group of two or more. {unique} more if no other has its shape, the same way round.": "{group} je Berggruppe aus mindestens zwei Blöcken. {unique} mehr, wenn keine andere in gleicher Lage ihre Form hat."
  "Of two alike, neither gets the extra.": "Von zwei gleichen erhält keine den Zuschlag."
  "Naturopolis": "Naturopolis"
  "{row} for each campsite in the fullest row, and {column} for each in the fullest column.": "{row} je Zeltplatz in der vollsten Reihe und {column} je Zeltplatz in der vollsten Spalte."
  "The fullest has the most blocks; of ties, the best counts. The crossing block counts in both.": "Die vollste hat die meisten Blöcke; bei Gleichstand gilt die beste. Der Block am Kreuzungspunkt zählt doppelt."

colours:
  is-red: rot
  is-orange: orange
  is-yellow: gelb
  is-green: grün
  is-blue: blau
  is-purple: lila
  is-pink: rosa
  is-brown: braun
  is-grey: grau
  is-white: weiß
  is-black: schwarz

help:
  enter: Einen Spieltisch Schritt für Schritt eingeben, werten und prüfen.
  enter--template: Nichts fragen, sondern eine ganze Stadtdatei zum Bearbeiten ausgeben.
  enter--resume: DATEI | Eine unterbrochene Eingabe fortsetzen oder einen gespeicherten Tisch berichtigen.
  enter--time-limit: SEKUNDEN | Für die Suche.

command:
  no-source: "noch gibt es nichts zu werten. Gib eine Stadtdatei, ein Foto oder einen Ergebniscode an, oder beginne so:"
  game-as-source: "das ist ein Spiel, und keine Datei heißt so. Um eine Partie davon zu werten, beginne so:"
  ways-in: |
    citydeck enter {game}
        Schritt für Schritt eintippen.
    citydeck score FOTO.jpg
        Von oben fotografieren.
    citydeck serve --lan
        Antippen, hier oder auf dem Handy.
  any-game: SPIEL
  games-are: SPIEL ist {games:or}.

enter:
  zone: "{letter} {zone}/{colour}"
  sign: "{sign} steht für {thing}."
  conditions: |
    Wertungskarten
    Die {count} Wertungskarten, mit Nummer oder Namen.
  opolis-rows: |
    Reihe
    Jede Reihe, von oben an. Ein Block ist der Buchstabe seiner Zone ({zones:join, }), dann die zwei Seiten, die er per {network} verbindet: n oben, e rechts, s unten, w links. {signs:join }
    Jede Reihe beginnt ganz links in der Stadt. Tippe einen Punkt für jedes leere Feld.
  opolis-more: |
    Sonst noch
    Weitere Angaben sind Zeilen wie 'difficulty: hard' (schwer).
  hand: |
    Handkarten
    Von jeder Karte Buchstabe oder Farbe ({uses:join, }), dann ihre Zahl. Leer lassen, wenn keine Karte übrig ist.
    Für gekaufte Karten ergänze die Zeile 'deck: retail'.
  urbo-rows: |
    Reihe
    Die gemeinsame Stadt, nur für die Prüfung nötig: jede Kartenreihe, von oben an.
    Jede Reihe beginnt ganz links in der Stadt. Tippe einen Punkt für jedes leere Feld.
  urbo-more: |
    Sonst noch
    Weitere Angaben sind Zeilen wie 'title: Freitag'.
  rome-rows: |
    Reihe
    Jede Gebäudereihe, von oben an, mit den Namen auf den Karten. Tippe einen Punkt für jedes leere Feld.
    Im gekauften Spiel ist ein Tempel 'temple=7' mit den selbst gezählten Punkten, ein Wohnhaus R2, R3 oder R4 und jeder Betrieb 'production'.
  coins: |
    Münzen
    Der Wert aller Münzen zusammen, oder 0.
  point-tokens: |
    Punktemarker
    Der Wert aller Punktemarker zusammen.
  influence-tokens: |
    Einflussmarker
    Wie viele Einflussmarker übrig sind.
  influence-cards: |
    Einflusskarten
    Die Zahlen auf den gewonnenen Einflusskarten, falls es welche gibt.
  rome-more: |
    Sonst noch
    Weitere Angaben sind Zeilen wie 'deck: retail' für ein gekauftes Spiel.
  any-player: |
    Person
    Der Name der Person.
  any-rows: |
    Reihe
    Jede Reihe, von oben an. Tippe einen Punkt für jedes leere Feld.
  any-more: |
    Sonst noch
    Weitere Angaben sind Zeilen wie 'title: Freitag'.
  for-example: "Zum Beispiel: {sample}"
  three-letters: Die ersten drei Buchstaben eines Namens genügen.
  empty-ends: Wenn nichts mehr folgt, drücke nur Enter.
  empty-skips: Zum Überspringen drücke nur Enter.
  empty-scores: Wenn alles stimmt, drücke nur Enter für die Wertung.
  change-row: Leere die Zeile, um diese Reihe zu entfernen. Mit {sign} am Anfang fügst du darüber eine Reihe ein.
  change-player: Leere die Zeile, um diese Person zu entfernen.
  key-arrows: ↑ ↓ frühere Antwort ändern
  key-tab: Tab zeigt Auswahl
  key-stop: Strg-C sichert und endet
  no-key-line: Das ist keine Zeile einer Stadtdatei. Die hat einen Schlüssel, einen Doppelpunkt und einen Wert.
  whose-key: "'{key}' gehört zu einer Person. Tippe diese Zeile bei einer der Fragen zu ihr."
  other-game: das ist ein Tisch eines anderen Spiels. Mach mit `citydeck enter {game}` weiter.
  refused: "{text:quoted} war nicht lesbar, also galt die nächste Zeile als diese Antwort."
  nothing-entered: vor der ersten Antwort beendet.
  kept: "beendet. Deine Eingaben stehen in {path}. So geht es weiter:"
  not-kept: "beendet, und hier ließ sich keine Datei schreiben. Speichere diese Zeilen, und gib die Datei mit --resume an:"
  lines-that-work: "{lines:Eine gültige Zeile|Gültige Zeilen} in {game}:"
  file-starts: "Eine Stadtdatei für {game} beginnt so:"
  whole-file@terminal: "`citydeck enter {game}` fragt sie Schritt für Schritt ab. Mit --template gibt es eine ganze Datei aus."
  no-roads: "Schreibe jeden Block mit den zwei Seiten, die er per {network} verbindet, wie in dieser Reihe: '{row}'."

database:
  unshown-points: "hier muss {value} vorkommen, damit auf der Karte steht, was gewertet wird. Fehlen darf nur ein Wert, der 0 ist oder einem gezeigten gleicht."
  text-needed: "fehlt. Nur ein 'count' wird von selbst in Worte gefasst, und diese Karte hat die benannte Regel '{rule}'. Beschreibe, wie sie punktet, mit {values:and} für ihre Punkte."

paper:
  wording-too-long: "der aus 'count' erzeugte Wortlaut passt nicht, auch nicht in {size} pt. Gib der Karte einen eigenen, kürzeren 'text', mit {values:and} für ihre Punkte."

playtest:
  scores-meaning: wie oft es Punkte brachte oder für etwas in der Stadt abzog, bezogen auf die Partien mit diesem Ziel.

tally:
  never-counts: "Bei {card} kann die Zählung '{count}' nie etwas finden: Keine Stadtseite hat die Blöcke, die sie braucht."
