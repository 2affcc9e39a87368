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
  place: "Reihe {row}, Spalte {column}"
  short-place: "Reihe {row}, Spalte {column}"
  short-place@typed: "r{row}c{column}"
  places@grid: "{cells:das markierte Feld|die markierten Felder}"
  and-more: "{shown} und {more:ein weiteres Feld|# weitere}"
  and-more@grid: "{shown}"
  status-illegal: "Kein Ergebnis. Wie eingegeben: {totals:join, }."
  status-unsure: "Unsicher. Wie erkannt: {totals:join, }."
  status-in-progress: "Die Partie läuft. Bisher: {totals:join, }."
  of-target: "{total} von {target}"
  played-on: "{headline} Schwierigkeit: {difficulty}."
  verdict-valid: Gültig
  verdict-illegal: Regelwidrig
  verdict-wrong-claim: Falsch gemeldet
  verdict-undecided: Ungeklärt
  verdict-unchecked: Nicht geprüft
  claim-total: "Als Summe ist {claimed} gemeldet ({gap}), richtig ist {points}."
  claim-line: "Für {label:quoted} ist {claimed} gemeldet ({gap}), richtig ist {points}."
  claim-line@typed: "Für '{line}' ist {claimed} gemeldet ({gap}), richtig ist {points}."
  too-high: "{by} zu viel"
  too-low: "{by} zu wenig"
  claim-winner: "Der Sieg ist für {claimed:and} gemeldet. Richtig ist: {outcome}"
  detached: "Die Stadt hängt nicht zusammen. Keine gemeinsame Seite mit dem Rest: {cells:places}."
  detached@grid: "Die Stadt hängt nicht zusammen: {cells:places} {cells:grenzt|grenzen} mit keiner Seite an den Rest."
  out-of-time: "Die Suche wurde in {seconds} s nicht fertig."
  out-of-time@terminal: "Die Suche wurde in {seconds} s nicht fertig. Gib ihr mit --time-limit mehr Zeit."
  unsure-table: Solange ein Teil des Tisches unsicher ist, lässt er sich nicht bestätigen.
  unsure: "Das Foto lässt Zweifel: {things:and}. Vergleiche mit den Karten, dann berichtige oder bestätige."
  unsure@typed: "Das Foto lässt Zweifel: {things:and}. Vergleiche mit den Karten und streiche dann jede Angabe aus der Zeile 'unsure' der Stadtdatei."
  unsure@terminal: "Das Foto lässt Zweifel: {things:and}. Mach ein neues, oder vergleiche die Datei von --save-city mit den Karten und streiche jede Angabe aus ihrer Zeile 'unsure'."
  unsure-city: die Vollständigkeit der Stadt
  unsure-conditions: die Ziele
  as-read: "Falls richtig erkannt: {problem}"
  as-read@grid: "Wie erkannt: {problem}"
  at-line@typed: "Zeile {line}: {cause}"
  at-column@typed: "Zeile {line}, Spalte {column}: {cause}"
  setting-ignored: "Die Einstellung {key} gilt nicht für {game} und wurde ignoriert."
  setting-ignored@terminal: "--{key} gilt nicht für {game} und wurde ignoriert."
  claim-whose: "gib an, für wen die Meldung gilt ({names:or}), wie in NAME=48."
  claim-whose@terminal: "gib an, für wen die Meldung gilt ({names:or}), wie in --claim NAME=48."
  claim-twice: "eine andere Meldung lautet {value:quoted}. Behalte nur eine."
  claim-twice@terminal: "ein anderes --claim lautet {value:quoted}. Behalte nur eines."
  two-games: "zu dieser Datei passt mehr als ein Spiel. Ergänze die Zeile {lines:or}."
  two-games@terminal: "zu dieser Datei passt mehr als ein Spiel. Ergänze die Zeile {lines:or}, oder gib --game an."
  other-database: dieser Ergebniscode wurde mit einer anderen Kartendatenbank erstellt.
  other-database@terminal: dieser Ergebniscode wurde mit einer anderen Kartendatenbank erstellt. Gib sie mit --cards DATEI an.
  built-in-database: dieser Ergebniscode wurde mit den eingebauten Karten erstellt, doch es wird eine andere Kartendatenbank verwendet.
  built-in-database@terminal: dieser Ergebniscode wurde mit den eingebauten Karten erstellt. Lass --cards weg.
  no-expansion: dieser Tisch wurde mit einer Erweiterung gespielt, und die verwendeten Karten haben keine.
  no-expansion@terminal: dieser Tisch wurde mit einer Erweiterung gespielt. Gib ihre Datei mit --cards DATEI an.
  expansion-assumed: Der Tisch sagt nicht, ob die Erweiterung im Spiel war. Gewertet wurde mit ihr.
  expansion-assumed@typed: "Gewertet wurde mit der Erweiterung. Ergänze 'expansion: yes' oder 'expansion: no'."
  retired-deck: "Dieser Tisch stammt von einer früheren citydeck-Version und wurde mit deren Karten gewertet (Ausgabe {edition})."
  start-from-built-in: Beginne mit einer Kopie der eingebauten.
  start-from-built-in@terminal: Beginne mit `citydeck cards export`.
  see-reference@terminal: "`citydeck rules {game}` zeigt alle."
  skipped: "{text} wurde übersprungen. {hint}"
  skipped@typed: "Zeile {line}: {text} wurde übersprungen. {hint}"
  part-unread: "Die Mail enthält auch {name:quoted}; das wurde nicht gelesen. Ist es ein Ergebnis, speichere es einzeln."
  no-grid: enthält keine Stadt. Eine Stadtdatei hat eine Zeile 'game:' und ein Raster.
  read-as-claim: "{text:quoted} wurde als Meldung gelesen: {claim}."
  read-as-claim@typed: "Zeile {line}: {text:quoted} wurde als Meldung gelesen: {claim}."
  commented-claim: "{text:quoted} ist nur ein Kommentar; die Meldung darin wurde nicht geprüft."
  commented-claim@typed: "Zeile {line}: {text:quoted} ist nur ein Kommentar; die Meldung darin wurde nicht geprüft."
  unsure-claim: Mit diesem Tisch kam etwas, das eine falsche Meldung sein könnte. Gib die Meldung ein, um das zu klären.
  unsure-claim@typed: Mit diesem Tisch kam etwas, das eine falsche Meldung sein könnte. Ergänze eine Zeile 'claim' und streiche 'claim' aus der Zeile 'unsure', falls es dort steht.
  unsure-claim@terminal: Mit diesem Tisch kam etwas, das eine falsche Meldung sein könnte. Kläre das mit --claim.
  whose-line: "hier steht nicht, für wen das gilt. Setze den Namen davor ({names:or})."
  message-skipped: "{lines:# Zeile|# Zeilen} der Nachricht um den Ergebniscode {lines:wurde|wurden} nicht gelesen: {lines:and}."
  two-claims: "Für dasselbe gibt es zwei Meldungen, {one} und {other}. Beide wurden geprüft."
  against-the-code: der Ergebniscode sagt etwas anderes. Behalte nur eines von beiden.
  code-and-city: "enthält zwei Ergebnisse: einen Ergebniscode und eine getippte Stadt. Gib sie einzeln an."
  code-and-city@typed: "enthält zwei Ergebnisse: einen Ergebniscode und ab Zeile {line} eine Stadt. Gib sie einzeln an."
  code-of-other-game: "das ist ein Tisch von {game}."
  code-of-other-game@terminal: "das ist ein Tisch von {game}. Lass --game weg."
  overridden: "Für {key} gilt deine Angabe ({given}) statt der des Tisches ({own})."
  overridden@terminal: "--{key} {given} ersetzt '{key}: {own}' aus der Datei."
  claim-overridden: "Deine Meldung ({given}) ersetzt die des Tisches ({own}); diese wurde nicht geprüft."
  claim-overridden@terminal: "--claim {given} ersetzt '{key}: {own}' aus der Datei; das wurde nicht geprüft."
  several-worksheets: "die Blätter {names:and} enthalten je einen Tisch. Gib jedem eine eigene Datei."
  merged-cells: Verbundene Zellen im Raster wurden so gelesen, als stünde in jeder dasselbe.
  read-as-city: "{text:quoted} wurde als Stadt gelesen. Gehört es zur Zeile darüber, schreibe beides in eine Zeile."
  read-as-city@typed: "Zeile {line}: {text:quoted} wurde als Stadt gelesen. Gehört es zur Zeile darüber, schreibe beides in eine Zeile."
  did-you-mean: "Meinst du '{word}'?"
  use-one-of: "Zur Wahl: {options:or}."
  empty-row: Eine leere Reihe im Raster wurde übersprungen. Mit einem Punkt darin bleibt sie erhalten.
  empty-row@typed: "Zeile {line}: Eine leere Reihe im Raster wurde übersprungen. Mit einem Punkt darin bleibt sie erhalten."
  uneven-indent: Die Reihen des Rasters sind ungleich eingerückt. Sie wurden Feld für Feld gelesen, wie sie dastehen.
  blanks-aligned: Lücken im Raster wurden nach ihrer Ausrichtung als leere Felder gelesen. Punkte sind sicherer.
  extra-spaces: Zusätzliche Leerzeichen im Raster wurden nicht als leeres Feld gelesen. Ist dort eines, setze einen Punkt.
  extra-spaces@typed: "Zeile {line}: Zusätzliche Leerzeichen im Raster wurden nicht als leeres Feld gelesen. Ist dort eines, setze einen Punkt."
  one-worksheet: "Aus der Arbeitsmappe wurde nur das Blatt '{name}' gelesen."
  not-this-deal: "Das ist nicht die ausgegebene Verteilung: {reasons:join; }."
  mark-ruling: Auslegung
  mark-reported: laut Berichten
  mark-house: Hausregel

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
  example: "{reason}. Bringt {points:signed}."
  straight-sections: "{count:# Abschnitt|# Abschnitte} {network} in einem geraden Stück"
  on-longest: "{count:# Block|# Blöcke} {zone} an der längsten Strecke ({network})"
  off-longest: "{count:# anderer Block|# andere Blöcke} {zone}"
  in-second-group: "{count} in der zweitgrößten Gruppe {zone}"
  marked-there: "{count} davon mit {mark}"
  unique-lengths: "{count} {network} mit einmaliger Länge"
  marks-across-zones: "{count}-mal {mark} neben {mark} in einer anderen Zone"
  ends-in-zone: "{count:# Abschnitt|# Abschnitte} {network} von {zone} zu {zone}"
  on-diagonal: "{count:# Block|# Blöcke} {zone} auf einer Diagonalen"
  between-banks: "{count:# gerader Abschnitt|# gerade Abschnitte} {network} zwischen zweimal {zone}"
  larger-groups: "{count:# Gruppe|# Gruppen} {zone} aus mindestens zwei Blöcken"
  unique-shapes: "{count} davon mit einmaliger Form"
  by-ruling: "Auslegung: {ruling}"
  carrying: "mit {things:and}"
  lacking: "ohne {things:or}"
  best-among: "{best} unter denen {tests:and}"
  end-block: einem Block
  not-best-group: auf „schwer“ zählt nur die größte Gruppe
  free-roads: "auf „leicht“ kosten {network} nichts"
  road: "{network} aus {count:# Abschnitt|# Abschnitten}"
  loop: "Ring aus {count:# Abschnitt|# Abschnitten}"
  so-far: "Die Partie läuft: bisher {total}, bei einer Vorgabe von {target}."
  with-hints: "{outcome} Mit {count:# Tipp|# Tipps} gespielt."
  by-coach: "{outcome} Diese Stadt hat der Coach gebaut."
  rulings-differ: Eine Regel wird hier verschieden ausgelegt
  ruling-wins: "Nach der Auslegung „{rulings:and}“ wäre die Summe {total} (ein Sieg)."
  ruling-loses: "Nach der Auslegung „{rulings:and}“ wäre die Summe {total} (eine Niederlage)."
  holes-edge: Lücken zählen als Rand
  holes-edge@typed: "holes: edge"
  holes-inside: Lücken zählen nicht als Rand
  holes-inside@typed: "holes: inside"
  parks-block: jeder Parkblock ist ein eigener Park
  parks-block@typed: "parks: block"
  parks-group: nur getrennte Gruppen sind verschiedene Parks
  parks-group@typed: "parks: group"
  no-city: es gibt einen Aufbau, aber noch keine Stadt.
  no-city@typed: "enthält einen Aufbau (Ziele {conditions}; {difficulty}), aber keine Stadt. Tippe das Raster unter die Schlüssel, eine Reihe je Zeile."
  second-hand: Daten aus zweiter Hand
  extra: "{name} (Erweiterung)"
  own-count: selbst gezählt
  unknown-cards: "citydeck kennt die Karten von {names:and} nicht und kann diese Stadt deshalb nicht bestätigen. Diese Punkte sind selbst gezählt. Die anderen Zeilen wurden wie üblich gewertet."
  needs-extra: das ist kein Block des Grundspiels. Für ein X ergänze seine Erweiterung unter „Ziele“.
  needs-extra@typed: "das ist kein Block des Grundspiels. Ein X braucht die Punkte seiner Erweiterung, etwa 'extra beaches: 3'."
  next-without-hand: Die nächste Karte wurde ignoriert, weil keine Handkarten angegeben sind.
  title-difficulty: "{text:quoted} ist nur ein Titel und legt die Schwierigkeit nicht fest."
  title-difficulty@typed: "Zeile {line} ist nur ein Titel. Soll die Schwierigkeit gelten, ergänze 'difficulty: {level}'."
  condition-count: "Eine ganze Partie hat {needed} Ziele, diese hat {count}."
  too-many-blocks: "Die Stadt hat {count} Blöcke, doch {cards} Karten zeigen höchstens {most}."
  too-many-of-zone: "Die Stadt hat {count} Blöcke {zone}, doch {cards} Karten zeigen höchstens {most}. {basis}"
  no-card-fits: "Auf {cells:places} passt keine ganze Karte. Fehlt dort ein Block, oder ist einer zu viel?"
  no-build: "Diese Stadt lässt sich aus keiner Auswahl von {cards} Karten bauen"
  no-build-without: "Liegen die Karten {aside:and} als Ziele aus, lässt sich diese Stadt aus den übrigen {cards} nicht bauen"
  unexplained: "auf {cells:places} passt keine Karte"
  bad-outline: die Karten ergeben ihre Form nicht
  only-retail-pairing: Nach den Berichten über das gekaufte Spiel braucht sie die Stadtseite einer Zielkarte. Stimmen die Ziele?
  maybe-retail-pairing: Das beruht auf Berichten darüber, welche Seiten im gekauften Spiel zusammengehören.
  only-house-pairing: Sie braucht die Stadtseite einer Zielkarte. Stimmen die Ziele, und tragen die Karten wirklich ein H?
  only-house-pairing@typed: "Sie braucht die Stadtseite einer Zielkarte. Stimmen die Ziele? 'deck: citydeck' gilt nur für Karten mit einem H auf dem runden Schild oder der Aufschrift „House pairing“; für andere schreibe 'deck: retail'."
  only-by-meeting: "Sie ließe sich bauen, wenn {networks:join auf } treffen dürfte, bis eine spätere Karte die Stelle überdeckt. Dass das verboten ist, ist die Auslegung von citydeck."
  repairs: "Sie ließe sich bauen, wenn {repairs:join; oder wenn }."
  repair: "in {cell:place} „{meant}“ läge statt „{typed}“"
  block: "{zone} mit {network} {road}"
  block@typed: "{text}"
  bare-block: "{zone} ohne {network}"
  bare-block@typed: "{text}"
  park-block: "{area}"
  park-block@typed: "{text}"
  marked-block: "{block} und {marks:and}"
  marked-block@typed: "{text}"
  road-ew: von links nach rechts
  road-ns: von oben nach unten
  road-ne: von oben nach rechts
  road-nw: von oben nach links
  road-es: von unten nach rechts
  road-sw: von unten nach links
  move: "Karte {card} auf {cell:place}"
  turned-move: "Karte {card}, gedreht, auf {cell:place}"
  only-a-deal: es gibt eine Verteilung, aber noch keine Stadt.
  only-a-deal@typed: "enthält eine Verteilung (Ziele {conditions}; {difficulty}), aber keine Stadt. Tippe das Raster unter die Schlüssel, eine Reihe je Zeile."
  in-progress: Es sind noch Karten auf der Hand, und nur eine fertige Stadt lässt sich bestätigen.
  nothing-to-coach: Es gibt weder eine Stadt noch die Kartenfolge einer Verteilung.
  condition-in-play: "{cards:Karte|Die Karten} {cards:and} {cards:kann|können} nicht zugleich Ziel sein und in der Stadt liegen."
  no-build-from-deal: Mit dieser Verteilung und drei Handkarten lässt sich diese Stadt nicht bauen
  out-of-order: "in der ausgeteilten Reihenfolge passt keine Karte auf {cells:places}"
  other-cards: die Stadt lässt sich bauen, aber nur aus anderen Karten oder in anderer Reihenfolge
  other-conditions: "die Ziele sind {own:and}, nicht {dealt:and}"
  other-difficulty: "die Schwierigkeit war „{own}“, nicht „{dealt}“"
  other-holes: "es galt „{own}“ statt „{dealt}“"
  other-parks: "es galt „{own}“ statt „{dealt}“"
  other-deck: "verwendet wurden {own}, verlangt waren {dealt}"
  other-order: die Karten haben eine andere Reihenfolge
  easy: leicht
  normal: normal
  hard: schwer
  deck-any: beliebige Karten
  deck-retail: gekaufte Karten oder ein gleicher Ausdruck
  deck-citydeck: unsere Karten mit H
  second-hand-faces: citydeck kennt diese Karten nur aus zweiter Hand.
  as-ruled: "{what} (Auslegung)"
  thing-on-zone: "{thing} auf {zone} ({cells:places}): Das gibt es in dieser Zone nicht."
  block-without-road: "{networks:or} fehlt ({cells:places}): Jeder Block trägt einen Abschnitt."
  block-without-road-but: "{networks:or} fehlt ({cells:places}): Jeder Block außer {zones:or} trägt einen Abschnitt."
  best-route: "an der besten Strecke ({networks:or})"
  networks-meet: "{one} trifft auf {other} ({cells:places}): Die beiden dürfen nie aneinanderstoßen."
  without-target: "Ohne Ziele gibt es keine Vorgabe. Die Summe ist {total}."
  no-route: "ohne {network}"
  way-up: Ein Ziel hängt davon ab, wo oben ist
  from-across: "Reihe 1 galt als oben. Von gegenüber gesehen ist die Summe {total}. Fotografiere von dort, wo du gesessen hast."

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
  no-hands@terminal: Es sind keine Handkarten angegeben, also gewinnt niemand. `citydeck enter urbo` fragt sie ab.
  cards: Übrige Karten
  dollars: Dollar auf der Hand
  empty-hand: keine Karten mehr
  amount: "{amount} $"
  some-amounts: "{amounts:join + } (nicht alle Beträge sind angegeben)"
  no-hands: Es sind keine Handkarten angegeben, also gewinnt niemand.
  went-out: "{winners:and} hat keine Karten mehr und gewinnt."
  house-tie: Den Gleichstand haben die Beträge der Karten entschieden, die citydeck druckt. Gib bei gekauften Karten den Betrag jeder Karte an.
  house-tie@typed: Den Gleichstand haben die Beträge der Karten entschieden, die citydeck druckt. Schreibe bei gekauften Karten den Betrag jeder Karte dazu, wie in R3$250.
  need-amounts: "{players:and} haben gleich viele Karten, also entscheiden die Dollar. Ergänze den Betrag von {cards:and}."
  need-amounts@typed: "{players:and} haben gleich viele Karten, also entscheiden die Dollar. Ergänze den Betrag von {cards:and}, wie in {first}$250."
  need-cards: "{players:and} haben gleich viele Karten, also entscheiden die Dollar. Gib die Karten von {unseen:and} einzeln an."
  unseen-hand: die Karten wurden nur gezählt
  unseen-plays: "{player}: unbekannt"
  changed-amount: "{card} wurde mit {given} $ gezählt, in unserem Set sind es aber {house} $."
  unknown-dollars: "{player} meldet {claimed} $ auf der Hand, doch nicht alle Beträge dieser Hand sind angegeben."
  ranking: Rangfolge
  rank: "{rank}. {player}: {count:# Karte|# Karten}"
  playable: Spielbar neben der letzten Karte
  play: "{card} auf {cells:places}"
  play@grid: "{card}"
  no-plays: "{player}: nichts"
  nobody-plays: Niemand kann spielen.
  play-goes-on: Das Spiel kann weitergehen.
  move: "{card} auf {cell:place}"
  never-touch: "{card} berührt {other} ({cells:places}), doch {colour} berührt nie {other_colour}."
  mismatch: "{card} berührt {other} ({cells:places}), doch weder Nutzung noch Dichte sind gleich."
  too-many-copies: "{card} kommt {count}-mal vor, im Set aber nur {copies}-mal. War es ein gekauftes Spiel?"
  too-many-copies@typed: "{card} kommt {count}-mal vor, im Set aber nur {copies}-mal. Für ein gekauftes Spiel ergänze 'deck: retail'."
  too-many-players: "{deal}, doch das Set hat nur {count}."
  too-few-cards: "{deal}, doch Stadt und Hände enthalten nur {count}."
  deal: "{players:# Person beginnt|# Personen beginnen} mit {dealt} Karten, die erste der Stadt mitgezählt"
  too-many-cards: "Stadt und Hände enthalten {count} Karten, unser Set hat aber nur {most}."
  city-too-small: "Mindestens {played:# Karte wurde|# Karten wurden} in die Stadt gespielt, doch sie hat samt ihrer ersten Karte nur {count}."
  house-amount: "{card} ist mit {given} $ angegeben, in unserem Set sind es aber {house} $."
  several-went-out: "{players:and} haben keine Karten, doch das Spiel endet, sobald eine Person keine mehr hat."
  no-chain: "Es gibt keine Reihenfolge, {what}."
  chain: in der jede Karte neben der vorigen liegt
  chain-to: "in der jede Karte neben der vorigen liegt und die in {cell:place} endet"
  no-hand: "für {player} fehlen die Handkarten. Gib sie an, oder gib an, dass keine übrig ist."
  no-hand@typed: "{player} hat keine Zeile 'hand:'. Ergänze sie; sie bleibt leer, wenn keine Karte übrig ist."
  no-table: es gibt noch keine Handkarten und keine Stadt.
  no-table@typed: enthält einen Aufbau, aber weder Handkarten noch Stadt. Ergänze für jede Person die Zeilen 'player:' und 'hand:'.
  no-such-use: "diese Nutzung gibt es nicht. {hint} Im gekauften Spiel ist jede Farbe möglich."
  no-such-use@typed: "diese Nutzung gibt es nicht. {hint} Mit 'deck: retail' ist jedes Farbwort möglich."
  no-such-intensity: "unser Set hat die Dichten 1 bis {most}. War es das gekaufte Spiel?"
  no-such-intensity@typed: "unser Set hat die Dichten 1 bis {most}. Für eine gekaufte Karte ergänze 'deck: retail'."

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
  house-temple: "{name}: {count} {things} = {points}"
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
  no-residences: keine Wohnhäuser
  own-aqueducts: "{count:# Aquädukt|# Aquädukte}, selbst gezählt"
  no-temples: keine Tempel
  own-temple: "{name}: {points}, selbst gezählt"
  only-player: "{winners:and} hat {total:# Punkt|# Punkte}; sonst ist niemand angegeben."
  in-progress: "Die Partie läuft noch. Mit {total:# Punkt|# Punkten} vorn: {winners:and}."
  won-by-shared: "{winners:and} teilen sich den Sieg mit {total:# Punkt|# Punkten}: Auch Einflussmarker und Münzen sind gleich."
  won-by-most-points: "{winners:and} gewinnt mit {total:# Punkt|# Punkten}."
  won-by-influence-tokens: "{winners:and} gewinnt mit {total:# Punkt|# Punkten}, bei Gleichstand dank der meisten Einflussmarker."
  won-by-coins: "{winners:and} gewinnt mit {total:# Punkt|# Punkten}, bei Gleichstand dank der meisten Münzen."
  rounds: Einfluss, Runde für Runde
  round-taken: "Runde {round}: {tokens:join, }. {taker} nimmt {cards:Karte|die Karten} {cards:and}."
  round-tied: "Runde {round}: {tokens:join, }. Gleichstand: Niemand nimmt {cards:Karte|die Karten} {cards:and}."
  round-idle: "Runde {round}: {tokens:join, }. Keine Karte im Spiel."
  next-round: "Als Nächstes: Runde {round}, um {cards:Karte|die Karten} {cards:and}."
  untaken: "Am Ende verfallen: {cards:Karte|die Karten} {cards:and}."
  house-temples: Der Tisch stammt aus einem gekauften Spiel, doch die genannten Tempel wurden wie die unseres Sets gewertet. Gib für jeden seine Punkte an.
  house-temples@typed: "Der Tisch stammt aus einem gekauften Spiel, doch die genannten Tempel wurden wie die unseres Sets gewertet. Schreibe für jeden seine Punkte: 'temple=7'."
  counted-no-such-card: "Eine Einflusskarte {card} gibt es nicht. Sie wurde gezählt wie eingegeben."
  counted-card-twice: "Einflusskarte {card} wurde {count}-mal gezählt, obwohl es sie nur einmal gibt."
  two-player-rounds: Die Runden zu zweit folgen einer Hausregel. War euer Ablauf anders, lass die Runden weg und gib für jede Person ihre Einflusskarten an.
  two-player-rounds@typed: Die Runden zu zweit folgen einer Hausregel. Soll sie nicht gelten, lass die Zeilen 'round' weg und gib für jede Person 'influence cards' an.
  round-waiting: "Runde {round} ist nicht eingegeben, deshalb wird die Partie als laufend gewertet."
  round-waiting@typed: "Runde {round} hat keine Zeile, deshalb wird die Partie als laufend gewertet."
  cards-differ: "Die Einflusskarten von {player} passen nicht zu den Runden. Es gelten die Runden."
  too-many-players: "Das Spiel ist für höchstens {most} Personen, nicht für {count}."
  too-large: "Die Stadt misst {rows} × {columns}, erlaubt ist höchstens {side} × {side}."
  aqueducts-in-line: "{line} hat {cells:# Aquädukt|# Aquädukte}; erlaubt ist eines."
  row: "Reihe {number}"
  column: "Spalte {number}"
  starting-buildings: "Der Stadt fehlt von den Startgebäuden: {buildings:and}. Nur ein Aquädukt ersetzt ein Gebäude, und sie hat {aqueducts:# Aquädukt|# Aquädukte}."
  too-many-buildings: "Für diese Stadt muss man mindestens {count}-mal bauen, die Runden erlauben aber nur {most}-mal."
  no-such-influence-card: "Eine Einflusskarte {card} gibt es nicht, nur {cards:and}."
  influence-card-players: "Einflusskarte {card} wird nur zu zweit verwendet."
  influence-rounds: "Die angegebenen Einflusskarten ({held:and}) sind nicht die gewonnenen ({won:and})."
  influence-card-twice: "Einflusskarte {card} ist {count}-mal angegeben; es gibt sie nur einmal."
  no-aqueduct: "Es gibt {points:# Punkt|# Punkte} für Aquädukte, aber kein Aquädukt."
  tokens-lost: "Nach Runde {round} {kept:bleibt|bleiben} {kept} Einflussmarker, also können es in Runde {later} nicht {count} sein."
  final-tokens: "Nach Runde {round} {kept:bleibt|bleiben} {kept} Einflussmarker, in der Wertung sind es aber {count}."
  house-aqueducts: "Die Aquädukte sind mit {given:# Punkt|# Punkten} angegeben, die Tabelle des Sets ergibt aber {house}."
  house-temple-points: "{name} ist mit {given:# Punkt|# Punkten} angegeben, die Karte des Sets ergibt aber {house}."
  house-building: "Ein solches Gebäude gibt es im Set nicht ({cells:places})."
  house-schedule: "Die Einflusskarten {held:and} sieht unsere Hausregel nicht vor: Zu zweit gibt es nur {cards:and}. Ein gekauftes Spiel kann abweichen."
  unique-building: "{building} gibt es nur einmal, auf dem Tisch aber {count}-mal."
  no-players: es spielt noch niemand mit.
  no-players@typed: enthält einen Aufbau, aber keine Personen. Ergänze für jede eine Zeile 'player:' und ein Raster.
  lone-temple: "{text:quoted} wurde als Tempel gezählt. Ist es eine Bemerkung, beginne sie mit '#'."
  lone-temple@typed: "Zeile {line} wurde als Tempel gezählt. Ist es eine Bemerkung, beginne sie mit '#'."
  rounds-wait: "{rounds:Runde|Die Runden} {rounds:and} {rounds:ist|sind} eingegeben, {rounds:zählt|zählen} aber noch nicht."
  absent-tokens: "Runde {round} nennt keine Marker für {players:and}; gezählt wurde 0."
  absent-tokens@typed: "Zeile {line}: Für {players:and} sind keine Marker angegeben; gezählt wurde 0."
  areas-in-brief: "Wohnviertel {points:join + }"
  house-copies: "{building} kommt in allen Städten zusammen {count}-mal vor, im Set bei dieser Spielerzahl aber nur {copies}-mal. Ein gekauftes Spiel kann abweichen."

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
  Temple: Tempel
  Production building: Produktionsgebäude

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
  citydeck: Sprawlopolis, Urbo und The Great City of Rome drucken, werten und prüfen. Inoffiziell.
  --help: Diese Hilfe zeigen.
  --version: Die Version zeigen.
  --game-name: "SPIEL | {games:or}."
  --sources: QUELLE... | Eine Stadtdatei, - für die Standardeingabe, ein Ergebniscode, ein PDF, ein Bild oder ein Ordner.
  --cards: DATEI | Eine andere Kartendatenbank.
  --json: Als JSON, ein Objekt je Zeile.
  --game: SPIEL | Gilt statt des Spiels in der Datei.
  --conditions: LISTE | Die Ziele bei Sprawlopolis, etwa 2,3,17.
  --difficulty: STUFE | easy (leicht), normal oder hard (schwer).
  --claim: MELDUNG | Eine Summe, NAME=SUMME oder wer gewonnen hat. Mehrfach möglich.
  --deal: QUELLE | Jede Quelle an dieser Verteilung prüfen. Mehrfach möglich.
  --time-limit: SEKUNDEN | Wie lange die Prüfung eines Tisches dauern darf.
  --seed: TEXT | Derselbe Startwert ergibt immer dieselben Karten.
  --sheet: DATEI.pdf | Den ausgefüllten Wertungsbogen erstellen.
  --csv: DATEI | Die Ergebnisse für eine Tabellenkalkulation speichern.
  --save-city: DATEI | Den Tisch als Stadtdatei speichern.
  --overlay: DATEI | Das Erkannte ins Foto einzeichnen.
  --out: ORDNER | Der Zielordner.
  --copies: N | Wie viele Exemplare.
  --paper: "Standard: je nach Region."
  --layout: Wie die Rückseiten hinter die Vorderseiten kommen.
  --back-offset: "X,Y | Die Rückseiten nach rechts und unten verschieben, in mm: siehe calibrate."
  --font: DATEI.ttf | Eine Schrift mit Vorrang vor der eingebauten.
  --language: "NAME | en, de (von einem KI-Modell übersetzt) oder eine Sprachdatei. Standard: die Systemsprache."
  --url: BASIS | Die QR-Codes auf die Seite unter BASIS verweisen lassen.
  --port: N | 0 wählt einen freien.
  --log: "DATEI | Standard: in deinem Datenordner."
  score: Einen Spieltisch werten, aus Foto, Stadtdatei oder Ergebniscode.
  verify: Einen Spieltisch werten und ihn samt Meldung nach den Regeln prüfen.
  --learnt: "PFAD | Die Datei der gelernten Karten. Standard: in deinem Datenordner."
  learn: Bringe citydeck ein gekauftes Deck von Rome oder Urbo bei, damit es Fotos davon lesen kann.
  learn--photo: FOTO | Ein Foto einer Stadt. Allein angegeben eine Datei mit gelernten Karten zum Hinzufügen.
  learn--city: STADT | Dieselbe Stadt als Datei, mit der ersten Reihe oben im Foto.
  learn--player: NAME | Wessen Stadt das Foto zeigt, wenn die Datei mehrere hat.
  learn--list: Die gelernten Karten auflisten.
  learn--forget: NAME | Eine Karte vergessen, oder alle eines Spiels. Darf mehrfach stehen.
  deal: "Eine Verteilung erstellen: dieselbe Partie für alle."
  deal--today: "Die Verteilung des Tages: Der Startwert ist das Datum."
  deal--unwon: Ziele, mit denen dein Logbuch noch keinen Sieg hat.
  deal--game: "SPIEL | Standard: das erste mit festen Verteilungen."
  deal--holes: "AUSLEGUNG | Lücken: edge (Rand) oder inside (kein Rand)."
  deal--parks: "AUSLEGUNG | Ein Park ist: block (ein Block) oder group (eine Gruppe)."
  deal--deck: ZUORDNUNG | retail (gekauft) oder citydeck (Haus-Zuordnung).
  deal--sheet: DATEI.pdf | Den Bogen der Verteilung erstellen.
  standings: Die Rangliste eines Wettbewerbs oder einer Saison, aus Dateien, Chat oder Formular.
  standings--best: N | Für die Saison zählen je Person die besten N.
  standings--true-totals: Falsch Gemeldetes mit der richtigen Summe werten.
  standings--markdown: DATEI.md | Die Rangliste als Markdown speichern.
  standings--sheet: DATEI.pdf | Die Rangliste mit Bildern der besten Städte speichern.
  coach: Tipps, der Richtwert einer Verteilung oder ein besserer Zug in einer fertigen Stadt.
  coach--source: QUELLE | Eine Verteilung, ein Tisch mit Handkarten oder eine fertige Stadt.
  coach--time-limit: SEKUNDEN | Mehr Zeit findet vielleicht mehr.
  playtest: Programme spielen lassen, um unfaire Karten zu finden.
  playtest--games: "N | Standard: so viele, wie etwa eine Minute dauern."
  playtest--players: "N | Standard: 4, oder 1, wenn alle als Team spielen."
  playtest--sheet: DATEI.pdf | Den Bericht als eine Seite mit Diagrammen speichern.
  print: Das Set eines Spiels zum Ausdrucken erstellen.
  print--game-name: "SPIEL | {games:or}. Standard: alle, die Karten haben."
  print--format: tts ist für den Tabletop Simulator.
  print--service: "Mit png: in den Maßen einer Kartendruckerei."
  print--dpi: "N | Standard: 300 für png, 150 für tts."
  print--only: Nur ein Teil des Sets. rules gibt die Regeln auf großen Seiten aus.
  print--select: LISTE | Nur diese Karten, etwa 1,5,7-9.
  print--size: Die Größe der Karten.
  print--bleed: "MM | Der Beschnitt. Standard: Er füllt die Zwischenräume; ein PNG hat keinen."
  print--gutter: MM | Der Abstand der Karten; bei 0 teilen sie sich die Schnitte.
  print--cut-lines: Auch SVG und DXF für einen Schneideplotter erstellen.
  print--thickness: MM | Die Dicke einer Karte, für die Schachtel.
  print--sleeved: Die Schachtel für Karten in Hüllen bemessen.
  print--ink: low druckt Flächen blass und behält die Umrisse.
  print--marks: "Markierungen für die Kamera. Standard: nur wo ein Foto sie braucht."
  print--codes: Ein QR-Code auf jeder Karte, mit dem die App ihre Regeln findet.
  print--deck: citydeck druckt Sprawlopolis mit der Haus-Zuordnung.
  sheet: Leere Wertungsbögen erstellen.
  sheet--out: "DATEI | Standard: output/SPIEL-sheet.pdf."
  sheet--pad: Mehrere Partien je Seite, ohne Platz für die Stadt.
  rules: Ein Spiel oder eine seiner Karten erklären.
  rules--game-name: SPIEL | Ein Spiel oder der Text im QR-Code einer Karte.
  rules--topic: THEMA | Ein Ziel, eine Nutzung oder ein Gebäude.
  calibrate: Eine Seite erstellen, die misst, wie weit dein Drucker Rückseiten versetzt.
  calibrate--out: DATEI | Das PDF, das erstellt wird.
  serve: Einen Spieltisch antippen, hier oder auf dem Handy.
  serve--lan: Die Seite für andere Geräte in deinem Netzwerk öffnen.
  site: Die Seite als App zum Hosten erstellen. Sie läuft dann auch offline.
  cards: Kartendatenbanken erstellen, exportieren, prüfen und ansehen.
  cards--file: "DATEI | Die Datenbank. Standard: die eingebaute."
  cards-export: Die Kartendatenbank speichern, zum Bearbeiten als Text oder Tabelle.
  cards-export--file: "DATEI | Eine .yaml- oder .xlsx-Datei. Standard: YAML auf die Standardausgabe."
  cards-export--out: DATEI | Dasselbe wie DATEI.
  cards-export--force: Die Datei ersetzen, wenn es sie schon gibt.
  cards-check: Alle Fehler einer Kartendatenbank mit Zeile oder Zelle zeigen, und was einer Sprache fehlt.
  cards-preview: Die Karten im Browser zeigen und bei jedem Speichern der Datei neu zeichnen.
  cards-preview--browser: Ob die Seite im Browser geöffnet wird.
  log: "Deine Partien festhalten. Ohne Befehl: Bestleistungen, Siegquoten und Kombinationen."
  log--id: ID | Wie `log list` sie zeigt.
  log-add: Partien prüfen und eintragen.
  log-add--date: DATUM | Wann gespielt wurde.
  log-add--again: Auch eintragen, wenn derselbe Tisch schon im Logbuch steht.
  log-add--replace: ID | Die Partie, die damit berichtigt wird.
  log-add--finished: Auch eintragen, wenn die Partie nicht zu Ende ist.
  log-list: Die Partien auflisten, die älteste zuerst.
  log-remove: Partien entfernen.
  log-remove--ids: ID... | Wie `log list` sie zeigt.
  log-link: Den Link ausgeben, der eine Partie an die App BG Stats schickt.
  log-export: Das ganze Logbuch als eine Datei speichern.
  log-export--out: DATEI | Eine .json-Datei für ein anderes Logbuch oder eine .csv-Datei für eine Tabellenkalkulation.
  log-import: Aus einem exportierten Logbuch die fehlenden Partien und die Berichtigungen übernehmen.
  log-import--source: DATEI | Was `log export` geschrieben hat.
  log-add--restore: ANGABEN | Eine Partie wiederherstellen. `log remove` gibt den ganzen Befehl aus.
  standings--name-column: TITEL | Die Spalte des Formulars mit den Namen.
  standings--score-column: TITEL | Die Spalte des Formulars, die als Meldung geprüft wird.
  score--deck: "KARTEN | Womit gespielt wurde: retail (gekauft) oder citydeck. Mit any darf eine Sprawlopolis-Stadt auch die Stadtseiten ihrer Zielkarten enthalten."
  verify--deck: "KARTEN | Womit gespielt wurde: retail (gekauft) oder citydeck. Mit any darf eine Sprawlopolis-Stadt auch die Stadtseiten ihrer Zielkarten enthalten."
  --cells: Auch die Felder hinter jeder Zeile zeigen, jede Stadt und bei verify einen Weg, sie zu bauen.
  cards-new: Ein neues Spiel nach Art von Sprawlopolis erfinden und von Programmen ausbalancieren lassen. Das dauert etwa eine Minute.
  cards-new--name: NAME | Der Titel des Spiels.
  cards-new--zones: A,B,… | Die Namen von drei bis acht Zonen, je ein Wort.
  cards-new--out: "DATEI | Eine .yaml- oder .xlsx-Datei. Standard: der Name des Spiels mit .yaml."
  cards-new--seed: TEXT | Ein anderer Startwert ergibt ein anderes Spiel.
  cards-new--games: N | Wie viele Partien die Vorgaben bestimmen. Weniger gehen schneller, balancieren aber schlechter.
  cards-new--force: Die Datei ersetzen, wenn es sie schon gibt.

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
  checking: Prüfen
  interrupted: abgebrochen. Keine Datei blieb halb geschrieben zurück.
  inner-folder: Unterordner werden nicht gelesen. Gib diesen eigens an, wenn er dazugehört.
  empty-folder: dieser Ordner enthält keine lesbaren Dateien
  results-skipped: das ist eine Ergebnistabelle; sie wurde übersprungen.
  results-given: das ist eine Ergebnistabelle, keine einzelne Partie. Lass sie weg.
  results-left: "nichts war lesbar, also bleibt {path} unverändert."
  not-results: "--csv {path}: Diese Datei ist keine Ergebnistabelle, vielleicht ist sie eine Einsendung. Nach --csv steht die Datei, die geschrieben wird, wie in `--csv ergebnisse.csv liga`. Gib einen anderen Namen an oder lösche die Datei."
  one-source: "{flag} schreibt eine einzige Datei und nimmt deshalb eine Quelle, nicht {count}."
  wrong-ending: "{flag} {path}: Der Name muss auf {endings:or} enden."
  overwrites-source: "{flag} {path} würde eine Quelle überschreiben. Gib einen anderen Namen an."
  overwrites-used: "{flag} {path} würde eine Datei überschreiben, die dieser Befehl braucht. Gib einen anderen Namen an."
  same-output: "{other} und {flag} würden beide {path} schreiben. Gib zwei verschiedene Namen an."
  overlay-needs-photo: "--overlay braucht als Quelle das Foto einer Stadt."
  bad-offset: "--back-offset {text:quoted}: Gib X,Y in mm an, je höchstens ±{most} und mit Dezimalpunkt, etwa 1.5,-2."
  bad-url: "--url {text:quoted}: Gib die Adresse der Seite an, etwa http://localhost:8000/"
  font-advice: "{note} Um sie zu drucken, gib mit --font DATEI.ttf eine Schrift an, die sie enthält."
  wrote: "Gespeichert: {what}"
  kept: "{count:die bisherige Datei liegt|die bisherigen Dateien liegen} jetzt in {path}"
  no-output: die Ausgabe lässt sich nicht schreiben
  cannot-write: "{path} lässt sich nicht schreiben ({why}). {advice} Lag dort schon eine Datei, ist sie unverändert."
  a-folder: das ist ein Ordner
  read-only: schreibgeschützt
  advice-full: "Der Datenträger ist voll: Schaffe Platz."
  advice-locked: Ist die Datei in einem Programm geöffnet, schließe sie; sonst wähle einen anderen Ort.
  advice-folder: Gib den Namen einer Datei an, nicht den eines Ordners.
  advice-file: Wo ihr Ordner sein müsste, liegt eine Datei.
  advice-other: Wähle einen anderen Ort.
  two-seeds: auch --today ist ein Startwert. Gib entweder --today oder --seed an.
  deal-code: "Code der Verteilung: {code}"
  before: Vorher
  after: Nachher
  after-first: Nach dem ersten dieser Züge
  unofficial: "{credit} citydeck ist inoffiziell und erklärt die Regeln in eigenen Worten."
  select-needs-game: "--select braucht ein Spiel, wie in `citydeck print sprawlopolis --select 7`."
  select-no-sheets: "--select wählt Karten und Marker, keine Bögen und kein Regelheft. Lass es weg."
  out-is-folder: "--out {path}: Gib einen Ordner an. Das Set wird dort als SPIEL.pdf abgelegt."
  not-millimetres: "{flag} erwartet eine Zahl in Millimetern."
  needs-format: "{flag} braucht --format {format}."
  cut-lines-need-pdf: "--cut-lines gehört zu den Seiten eines PDFs und braucht deshalb --format pdf."
  service-no-tokens: "--service ist für Karten, nicht für Marker."
  service-sets-size: "--service legt Größe, Beschnitt und Auflösung fest. Lass --size, --bleed und --dpi weg."
  no-cards: keines dieser Spiele hat Karten zum Drucken. Nenne eines, um seine Regeln und Wertungsbögen zu drucken.
  no-tokens: "--only tokens: Es gibt keine Marker zu drucken."
  no-deck: "von {game} lassen sich nur Regeln und Wertungsbögen drucken, als PDF. {why}"
  unmarked: "Ohne Markierung {count:ist # Karte|sind # Karten} auf einem Foto nicht lesbar, etwa {card}."
  untranslated: "Für {count:# Text|# Texte} fehlte die Übersetzung. `citydeck cards check --language {language}` zeigt, wo."
  long-url: Eine so lange --url macht die Codes auf den Karten sehr fein. Scanne einen, bevor du alle druckst.
  wrote-kit: "{path} gespeichert: {contents:and}, auf {sheets} Blatt {paper}."
  pieces-cards: "{count:# Karte|# Karten}"
  pieces-rules: "{count:# Spielhilfe|# Spielhilfen}"
  pieces-tokens: "{count} Marker"
  pieces-strips: "{count:# Aktionsleiste|# Aktionsleisten}"
  pages-rules: die Regeln
  pages-sheets: Wertungsbögen
  pages-box: eine Schachtel
  several-boxes: "Eine Schachtel für alles passt nicht auf {paper}, deshalb sind es {count}."
  narrow-margin: "Für {count} Karten je Blatt muss der Drucker bis {margin} mm an den Rand drucken können."
  wrote-cut-lines: "Schnittlinien für {count:# Seite|# Seiten} gespeichert, als {stem}-cut-SEITE.svg und .dxf."
  wrote-pictures: "{count:# Bild|# Bilder} mit {dpi} dpi in {path} gespeichert."
  wrote-with-bleed: "{count:# Bild|# Bilder} mit {dpi} dpi und {bleed} mm Beschnitt in {path} gespeichert."
  service-size: "Jedes hat {size} Pixel. Dieses Maß stammt aus zweiter Hand: Vergleiche es mit der Vorlage der Druckerei."
  service-only-cards: Es sind nur Karten dabei. Drucke die übrigen Teile mit --only tokens.
  custom-deck: "Custom Deck {deck}: Width {columns}, Height {rows}, Number {count}, Unique Backs."
  saved-object: "Kopiere {path} in den Ordner 'Saves/Saved Objects' des Simulators und lass die Bilder, wo sie sind."
  wrote-sheets: "{path} gespeichert: {count:# Wertungsbogen|# Wertungsbögen}."
  wrote-pads: "{path} gespeichert: {count:# Wertungsblock|# Wertungsblöcke}."
  wrote-calibration: "{path} gespeichert: ein beidseitiges Blatt. Auf der Rückseite steht, wie du es abliest."
  paper: "{paper}"
  local-paper: "{paper} (laut deiner Region; --paper ändert das)"
  print-one-sided: "Drucke einseitig auf {paper}."
  printer-settings: "Druckereinstellungen: {paper}; Originalgröße (100 %), nicht „an Seite anpassen“; {sides}."
  try-calibrate: Sind die Rückseiten versetzt, hilft `citydeck calibrate`.
  cards-ending: "{path}: Karten lassen sich nicht als .{ending} schreiben. Gib einen Namen an, der auf .yaml oder .xlsx endet."
  cards-exist: "{path} gibt es schon, vielleicht mit deinen Änderungen. Gib einen anderen Namen an, oder --force."
  wrote-cards: "{path} gespeichert. Bearbeite die Datei, sieh sie mit `citydeck cards preview {path}` an und verwende sie mit --cards {path}."
  bad-workbook: diese Karten ließen sich aus einer Arbeitsmappe nicht wieder einlesen
  no-cards-file: "{path}: Diese Datei gibt es nicht. Lege sie mit `citydeck cards export {path}` an."
  built-in: Die eingebaute Datenbank
  language-lacks: "# Diese Texte fehlen in {language} und erscheinen deshalb unübersetzt. Übersetze und ergänze sie:"
  no-faults: "{database} ist fehlerfrei und enthält {games:and}."
  cards-at: "Die Karten findest du unter {url}"
  cards-redrawn: "Sie werden neu gezeichnet, sobald du {path} speicherst. Strg-C beendet."
  log-place: "Das Logbuch liegt in {path}"
  log-added: "Eingetragen: {play}"
  log-corrected: "Berichtigt: {play}"
  log-known: "Schon im Logbuch: {play}"
  log-unfinished: "Nicht eingetragen: {play}"
  log-ending: "{path}: Das Logbuch wird als JSON oder CSV exportiert. Der Name muss auf .json oder .csv enden."
  replace-one: "--replace berichtigt eine einzige Partie. Gib nur eine Quelle an und lass --again weg."
  removed: "Entfernt: {play}"
  removed-damaged: "Der beschädigte Eintrag {id} wurde entfernt."
  add-again: "So trägst du sie wieder ein: {command}"
  play-damaged: "die Partie {id} ist beschädigt: {why}."
  play-left-out: "die Partie {id} ist beschädigt und wird ausgelassen: {why}. Importiere einen Export, der sie enthält, oder entferne sie mit `citydeck log remove {id}`."
  play-cut-short: "Partie {id} ist beschädigt oder unvollständig und wurde ausgelassen: {why}."
  exported: "{path}: {count:# Partie|# Partien}"
  imported: "{added:# Partie|# Partien} eingetragen, {corrected} berichtigt, {known} schon im Logbuch."
  page-at: "Die Seite für den Spieltisch findest du unter {url}"
  page-private: Nur dieser Computer kann sie öffnen. Mit --lan können es auch die Handys im Raum.
  page-open: Jedes Gerät in deinem Netzwerk kann sie öffnen, ohne Passwort.
  page-on-phone: "Scanne mit dem Handy diesen Code oder öffne {url}"
  no-network: "Kein Netzwerk gefunden. Sobald es eines gibt, nimm die Adresse dieses Computers mit Port {port}."
  how-to-stop: Strg-C beendet.
  cannot-listen: "Port {port} lässt sich nicht öffnen: {why}. Wähle mit --port einen anderen."
  port-in-use: er ist belegt
  site-size: "{path}: {count} Dateien, {size} MB."
  site-advice: Lege den Ordner auf einen beliebigen HTTPS-Server und öffne ihn einmal auf dem Handy.
  no-npm: "die Website braucht {libraries:and} von npm, aber npm ist nicht im PATH. Installiere Node.js."
  cannot-fetch: "{client} konnte {libraries:and} nicht laden. Prüfe die Verbindung."
  not-as-pinned: "{library} von {client} ist nicht die erwartete Datei. Versuche es noch einmal."
  worker-died: ein Prozess, der einen Teil der Arbeit erledigte, wurde beendet, vielleicht aus Speichermangel. Versuche es noch einmal.
  restore-alone: zu --restore gehört genau ein Code und keine weitere Option. Kopiere den Befehl, den `log remove` ausgegeben hat.
  export-too-large: "Diesen Export kann kein Logbuch importieren: {why}"
  pieces-standees: "{count} Aufsteller"
  pages-booklet: ein Regelheft
  selected: "Ausgewählt: {pieces:and}."
  selected-piece: "{name} ({count}-mal)"
  selected-some: "{name} ({count} von {total} Exemplaren)"
  selected-left-out: "Ausgelassen: {names:and}, denn {flag} druckt solche Teile nicht."

enter:
  zone: "{letter} {zone}/{colour}"
  sign: "{sign} steht für {thing}."
  conditions: "Ziele\nDie {count} Zielkarten, mit Nummer oder Namen."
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
  missing: "fehlt. Hierher gehört {what}."
  a-collection: eine Liste oder Zuordnung
  expected: "hierher gehört {what}, nicht {found}."
  whole: die Datenbank
  named-item: "Eintrag {label}"
  named-card: "Karte {label}"
  named-use: "Nutzung {label}"
  named-building: "Gebäude {label}"
  named-strip: "Leiste {label}"
  named-amount: "Betrag {label}"
  a-mapping: "eine Zuordnung der Form 'Schlüssel: Wert'"
  no-such-field: "dieses Feld gibt es nicht. {hint}"
  a-list: eine Liste mit mindestens einem Eintrag
  numbered: "Nr. {number}"
  some-text: "ein Text (in Anführungszeichen, wenn er mit '{' oder '#' beginnt)"
  too-long: "länger als die erlaubten {most} Zeichen."
  a-picture: der Name einer PNG-, JPEG- oder SVG-Datei
  a-number: "eine ganze Zahl von {least} bis {most}"
  bad-key: "dieser Schlüssel muss eine ganze Zahl von {least} bis 999 sein."
  bad-choice: "{text:quoted} ist hier nicht möglich. {hint}"
  a-colour: "eine Farbe in Anführungszeichen, etwa \"#7cc160\""
  used-twice: "{text:quoted} kommt zweimal vor. Ändere eines davon."
  no-game: "sie enthält kein Spiel. {advice}"
  newer: "diese Datenbank hat das Format {version} einer neueren citydeck-Version. Aktualisiere citydeck, um sie zu verwenden."
  not-a-game: "{text:quoted} ist kein Spiel. {hint} Ein selbst entworfenes Spiel braucht seine Kartendatenbank."
  no-section: "die Kartendatenbank hat keinen Abschnitt '{game}'"
  unreadable: "nicht lesbar ({why})"
  newer-card: diese Karte stammt von einer neueren citydeck-Version. Aktualisiere citydeck, um sie zu lesen.
  no-such-card: "{game} hat keine Karte '{card}'."
  empty: "die Kartendatenbank ist leer. {advice}"
  not-yaml: "das ist kein YAML ({why}). Prüfe die Einrückung und setze Text mit ':', '#' oder '{' in Anführungszeichen."
  control-character: Steuerzeichen sind in YAML nicht erlaubt. Entferne es.
  second-document: hier beginnt ein zweites YAML-Dokument. Behalte nur eines.
  tag: "das Tag '{tag}' ist nicht erlaubt: Eine Datenbank enthält nur Daten. Entferne es."
  too-deep: "tiefer verschachtelt als die erlaubten {most} Ebenen"
  no-anchor: "über dem Alias '*{anchor}' steht kein abgeschlossener Anker"
  too-many-aliases: "mehr als die erlaubten {most} Aliasse"
  too-many-values: "mit aufgelösten Aliassen mehr als die erlaubten {most} Werte"
  key-not-text: "ein Schlüssel muss einfacher Text sein. Setze Text, der mit '{' oder '[' beginnt, in Anführungszeichen."
  key-twice: "der Schlüssel '{key}' steht schon in Zeile {line}. Behalte nur einen."
  bad-merge: "'<<' erwartet eine Zuordnung oder eine Liste von Zuordnungen, etwa [*a, *b]."
  cell-too-large: die Aliasse dieser Zelle ergeben zu viele Werte. Schreibe sie aus.
  no-settings: "diese Arbeitsmappe hat kein Blatt '{sheet}'. Beginne mit `citydeck cards export karten.xlsx`."
  newer-workbook: "diese Arbeitsmappe hat das Format {version:quoted} einer neueren citydeck-Version. Aktualisiere citydeck, um sie zu verwenden."
  bad-setting: "eine Einstellung hat nur 'key' und 'value'. Beginne den Namen jeder anderen Spalte mit '#'."
  no-sheet: "das Blatt {sheet:quoted} fehlt, ist ausgeblendet oder leer."
  column-twice: "eine zweite Spalte heißt {heading:quoted}. Behalte nur eine."
  unnamed-column: "diese Spalte hat keinen Namen. Nenne ihr Feld, oder beginne den Namen mit '#', wenn sie Notizen enthält."
  value-twice: "{path:quoted} hat schon einen Wert. Behalte nur einen."
  sheet-cell: "Blatt '{sheet}', Zelle {column}{row}"
  sheet-row: "Blatt '{sheet}', Zeile {row}"
  line: "Zeile {line}"
  stopped: "nach {count} Fehlern abgebrochen"
  bad-block: "'{block}': Ein Block {zone} hat genau einen Abschnitt {networks:or} und nur Merkmale, die seine Zone tragen darf."
  bad-bare-block: "'{block}': Ein Block {zone} hat keinen Abschnitt und nur Merkmale, die seine Zone tragen darf."
  bad-like: nenne ein eingebautes Spiel mit Regelsatz, etwa sprawlopolis.
  two-unsigned: nur eines davon kommt ohne 'sign' aus. Gib den anderen eines, etwa '~'.
  bad-never-meet: "nenne zwei Wegenetze, wie in [road, river]."
  bad-game-name: der Name eines Spiels besteht aus 2 bis 30 Kleinbuchstaben von a bis z oder Ziffern. Sein 'title' ist beliebig.
  entry-count: "ein Spiel hat davon 1 bis {most}."
  bad-replaces: diesen Namen gibt es im Ausgangsspiel nicht, oder er wird zweimal ersetzt.
  bad-name: ein Name ist ein Wort aus 2 bis 20 Kleinbuchstaben.
  reserved-word: dieses Wort braucht citydeck für etwas anderes. Wähle ein anderes.
  a-sign: "eines der Zeichen {signs:join }, in Anführungszeichen"
  a-zone-letter: ein Großbuchstabe außer X
  too-few-cards: "ein Spiel braucht mehr als {count} Karten. Ergänze welche."
  bad-pairing: die Stadtseiten müssen dieselben Nummern haben wie die Ziele, jede einmal.
  not-for-rule: "zu 'rule: {rule}' gehört das nicht. Entferne es."
  stale-text: die Karte hat eine neue Regel und braucht deshalb einen neuen Text. Ergänze ihn.
  unknown-points: "{value} steht nicht unter den Punkten der Karte. Ergänze es dort oder entferne es hier."
  literal-points: "'{points}' könnte von der Wertung abweichen. Schreibe stattdessen den Namen aus 'points', in geschweiften Klammern."
  large-example: "auf eine Karte passen höchstens {side} × {side} Blöcke."
  bad-face: eine Stadtseite besteht aus zwei Reihen zu zwei Blöcken, etwa 'Rew Cew / Isw P'.
  face-meets: "auf dieser Stadtseite trifft {networks:join auf }, die Karte ließe sich also nie legen."
  zone-count: "'{rule}' erwartet {count:# Zone|# verschiedene Zonen} dieses Spiels."
  no-zones: "zu '{rule}' gehören keine Zonen. Entferne sie."
  whole-roads: "'roads' zählt ganze Straßen und erlaubt keine Bedingung für Blöcke. Ihre Blöcke zählst du mit 'on-road'."
  whole-groups: "'groups' zählt ganze Gruppen und erlaubt keine Bedingung für Blöcke. Ihre Blöcke zählst du mit 'in-group'."
  whole-lines: "'lines' zählt ganze Linien und erlaubt keine Bedingung für Blöcke. Ihre Blöcke zählst du mit 'best: line'."
  key-not-taken: "zu '{rule}' gehört keine Angabe {key}. Entferne sie."
  key-needed: "'{rule}' braucht eine Angabe {key}, und der Regelsatz hat keine."
  counts-nothing: "hier wird nichts gezählt. Ergänze einen Eintrag wie '{sample}'."
  needs-beside: "'at-least' und 'at-most' zählen die Blöcke daneben. Ergänze 'beside: ZONE'."
  exactly-or-range: gib entweder 'exactly' an oder 'at-least' und 'at-most'.
  bad-ends: "eine Strecke ({network}) hat zwei Enden, ein Ring hat keines."
  never-through: "durch {zone} führt keine Strecke ({network}). Für eine, die dort endet, schreibe 'ends: {zone}'."
  bad-never-touch: "gib die Buchstaben zweier Nutzungen an, etwa [R, I]."
  a-letter: ein Großbuchstabe
  a-word: ein einzelnes Wort
  too-many-amounts: auf eine Karte passen Dichten bis 9. Gib höchstens 9 Beträge an.
  aqueduct-values: "gib {count} Werte an: die Punkte für ein Aquädukt, für zwei und so weiter."
  a-strip: eine Folge von fünf Buchstaben, je B oder C
  bad-schedule: "gib Paare 'Runde: Karte' an, für Runden bis {rounds} und jede Karte nur einmal."
  an-id: eine ID aus Buchstaben, Ziffern und Bindestrichen, etwa 'imperial-baths'
  reserved-id: diese ID steht in Stadtdateien für ein Gebäude des gekauften Spiels. Wähle eine andere.
  unique-copies: ein besonderes Gebäude gibt es nur einmal.
  coins-nowhere: Münzen liegen nicht in der Stadt. Entferne das.
  per-or-at-least: gib entweder 'per' oder 'at-least' an.
  face-needed: "eine Stadtseite wird nur für Nummern bis {most} ergänzt. Gib dieser Karte eine Stadtseite oder eine kleinere Nummer."
  within-needs-beside: "zu 'within' gehört 'beside': Es sagt, welche Blöcke in der Nähe liegen müssen."
  unbroken-needs-best: "dazu gehört 'best: row', 'best: column' oder 'best: line', ohne 'lines'. Ketten zählst du mit 'runs'."
  rank-alone: "'{rank}' wählt unter allen Zonen und muss deshalb allein stehen."
  whole-runs: "'runs' zählt ganze Ketten; 'best', 'groups', 'lines' und 'roads' dürfen nicht daneben stehen."
  other-emissaries: "Für diese Karten lassen sich die Regeln von Rome nicht schreiben. Sie setzen 'emissaries: 1' in 'standard' und 'emissaries: 2' in 'two-player' voraus."
  unread-column: "{place}: Die Spalte {heading:quoted} ist kein Feld und wurde nicht gelesen. Beginne ihren Namen mit '#', wenn sie Notizen enthält."

paper:
  wording-too-long: "der aus 'count' erzeugte Wortlaut passt nicht, auch nicht in {size} pt. Gib der Karte einen eigenen, kürzeren 'text', mit {values:and} für ihre Punkte."
  result: Ergebnis
  verdict: "Befund: {verdict}. {undecided}"
  setting-edition: "Ausgabe: {value}"
  setting-expansion-yes: "Erweiterung: ja"
  setting-expansion-no: "Erweiterung: nein"
  setting-date: "Datum: {value}"
  setting-conditions: "Ziele: {value}"
  setting-deck: "Karten: {value}"
  setting-deck-retail: "Karten: gekauft"
  setting-order: "Reihenfolge: {value}"
  setting-hand: "Hand: {value}"
  setting-next: "Nächste Karte: {value}"
  setting-extra: "Erweiterung {what}: {value}"
  setting-hints: "Tipps: {value}"
  setting-laid: "Vom Coach gelegt: {value}"
  setting-players: "Personen: {value}"
  setting-last: "Letzte Karte: {value}"
  claimed: "Gemeldet: {claims:join; }."
  claimed-unchecked: "Gemeldet, aber nicht geprüft: {claims:join; }."
  claimed-win: "Sieg für {value}"
  claimed-own-points: "{player}: {label} {value}"
  claimed-total: Summe
  result-code: Ergebniscode, zum Nachprüfen mit citydeck. Er enthält den ganzen Tisch, ist aber keine Unterschrift.
  score: Wertung
  line: Zeile
  why: Grund
  problems: Probleme
  warnings: Warnungen
  build: So lässt sie sich bauen
  stand-ins-in-result: Der Schrift des Bogens fehlen einige Zeichen; dafür steht je ein „?“. Der Ergebniscode enthält den richtigen Text.
  deal: Verteilung
  handing-in: "Liegt die letzte Karte, reiche die Stadt mit deinem Namen ein: als Foto, Stadtdatei, Ergebniscode oder ausgefüllten Wertungsbogen. Sie zählt, wenn sie sich aus diesen Karten in dieser Reihenfolge bauen lässt."
  deal-code: "Der QR-Code enthält die ganze Verteilung, ebenso dieser Code:"
  card: Karte
  scores: Wertung
  standings: Rangliste
  best-game: "{title}, {rank}. {player}: beste Partie"
  best-city: "{title}, {rank}. {player}: {total:# Punkt|# Punkte}"
  stand-ins: Der Schrift fehlen einige Zeichen; dafür steht je ein „?“.
  stand-ins-in-names: "Der Schrift fehlen einige Zeichen; dafür steht je ein „?“. Sie kommen in {names:and} vor."
  numbered-card: "Karte {number} ({name})"
  influence-card: "Einflusskarte {value}"
  strip: "Aktionsleiste {number}"
  token: "der Marker '{id}'"
  aid: die Spielhilfe
  second-aid: die zweite Spielhilfe
  text-too-long: "der Text {text:quoted} passt nicht, auch nicht in {size} pt. Kürze ihn."
  code-too-large: dieser Tisch ist zu groß für den QR-Code eines Bogens. Kürze seine Notizen.
  too-much-bleed: "ein Teil mit {bleed} mm Beschnitt passt nicht auf {paper}. Nimm weniger Beschnitt."
  no-such-card: "--select {word:quoted}: Diese Karte gibt es nicht. Gib Nummern von {first} bis {last} an, Bereiche wie 3-5 oder Namen wie '{example}'."
  no-such-piece: "--select {word:quoted}: Diese Karte gibt es nicht. Gib Namen wie '{example}' an."
  none-selected: "--select nennt keine Karte. Gib Nummern wie 1,5,7-9 an."
  no-such-printing: "--deck {wanted}: Diese Karten von {game} lassen sich nur als {printings:or} drucken."
  too-many-pieces: "das sind mehr als die erlaubten {limit} Teile. Drucke weniger Exemplare."
  too-many-pixels: "mit {dpi} dpi hat ein Bogen mehr als die erlaubten {limit} Pixel. Senke --dpi."
  the-font: "die Schrift {file}"
  font-unread: "die Schrift {file} ist nicht lesbar ({why})"
  font-unusable: "die Schrift {file} lässt sich nicht verwenden: Gib eine TrueType-Datei (.ttf) an, die eingebettet werden darf"
  font-lacks: "der Schrift fehlt '{character}' ({described}). Gib mit --font DATEI.ttf eine an, die das Zeichen hat."
  bad-art: "das Bild {file} ({place}): {cause}"
  art-missing: diese Datei gibt es nicht. Ihr Pfad beginnt im Ordner der Kartendatenbank.
  art-too-large: "es ist größer als die erlaubten {megabytes} MB"
  art-unread: "es ist nicht lesbar ({why})."
  art-no-memory: es ist zu groß für den verfügbaren Speicher. Verkleinere es.
  art-damaged: es ist beschädigt. Speichere es noch einmal als PNG oder JPEG.
  art-huge: "es ist riesig und hat mehr als die erlaubten {limit} Pixel. Verkleinere es."
  art-other-kind: es ist kein PNG oder JPEG, oder es ist beschädigt.
  art-incomplete: "Das Bild {file} wird nicht vollständig gezeichnet. {losses:join }"
  art-more-losses: "Und noch {count} mehr."
  art-blank: Nichts darin ist zu sehen.
  art-cut: "Das Bild {file} hat ein anderes Format als sein Platz, deshalb werden {percent} % abgeschnitten."
  art-scaled: "Das Bild {file} ist riesig ({width} × {height} Pixel) und wurde verkleinert."
  art-soft: "Das Bild {file} hat eine geringe Auflösung ({dpi} dpi) und wird unscharf wirken. Für 300 dpi braucht es {width} × {height} Pixel."
  svg-past-limits: "es lässt sich nicht mit den erlaubten {seconds} Sekunden und {megabytes} MB zeichnen. Meist liegt das an einem großen Filter oder Muster. Exportiere es als PNG."
  svg-loads: "es würde {target:quoted} nachladen. Bette das als PNG oder JPEG ein."
  svg-entities: es deklariert XML-Entitäten, und die werden nicht gelesen. Speichere es als einfaches SVG.
  svg-unread: "es ist keine lesbare SVG-Zeichnung ({why})."
  svg-not-drawn: "Sein <{tag}> wird nicht gezeichnet."
  svg-words-not-drawn: "Sein <{tag}> wird nicht gezeichnet, auch nicht der Text {words:quoted}. Wandle ihn in einfachen Text oder in Pfade um."
  svg-lacks: "Sein <{tag}> verwendet {target:quoted}, doch das ist nicht enthalten."

playtest:
  scores-meaning: wie oft es Punkte brachte oder für etwas in der Stadt abzog, bezogen auf die Partien mit diesem Ziel.
  player-range: "diese Karten sind für {least} bis {most} Personen, nicht für {count}."
  player-counts: "diese Karten sind für {counts:or} Personen, nicht für {count}."
  mean-total: Mittlere Summe
  seat-wins: Siege nach Sitzplatz
  games-won: Siegquote
  margin: Punkte über der Vorgabe
  mean-target: Mittlere Vorgabe
  points: Punkte
  over-number: Über der Nummer
  over-number-meaning: die Punkte eines Ziels, abzüglich dessen, was es zur Vorgabe zählt.
  over-number-below: bringt viel weniger als seine Nummer
  over-number-above: bringt viel mehr als seine Nummer
  games-won-meaning: bezogen auf die Partien mit diesem Ziel.
  opolis-method: Es spielt der Coach in einer schnellen Einstellung. Wie ein Mensch kennt er die Reihenfolge des Stapels nicht.
  any-conditions: "beliebige Ziele, {level}"
  some-conditions: "{cards:Ziel|Ziele} {cards:and} mit beliebigen anderen, {level}"
  all-conditions: "Ziele {cards:and}, Vorgabe {target}, {level}"
  players: "{count:# Person|# Personen}"
  urbo-method: Jedes Programm legt die Karte, die neben die wenigsten anderen passt, an irgendeine passende Seite, und zieht nur, wenn es muss. Der Tisch ist endlos, Varianten gibt es nicht. Sitz 1 beginnt.
  cards-left: Übrige Karten je Hand
  turns: Züge je Partie
  city-size: Karten in der Stadt
  draws: Züge ohne gespielte Karte
  empty-loan: Partien mit leerem Kredit
  stalls: Festgefahrene Partien
  stalls-meaning: solche, an deren Ende alle noch Karten haben.
  left-in-hand: Bleibt übrig
  left-in-hand-meaning: wie oft sie am Ende noch auf der Hand war, wenn sie ausgeteilt wurde.
  holder-wins: Siege damit
  holder-wins-meaning: wie oft gewann, wer sie ausgeteilt bekam.
  holder-wins-below: führt selten zum Sieg
  holder-wins-above: führt zu oft zum Sieg
  rome-method: Jedes Programm bewertet Felder, Karten und Bauplätze nach den Punkten, die es am Ende erwartet, und plant einen Bau voraus. Sitz 1 beginnt.
  points-meaning: was der fertigen Stadt ohne das Gebäude fehlen würde, dazu seine Erträge. Ein Ziegel zählt mit seinem Preis in Münzen, ein Einflussmarker mit seinem Anteil an den Einflusspunkten der Person.
  from-residential: Aus Wohnvierteln
  from-aqueducts: Aus Aquädukten
  from-temples: Aus Tempeln
  from-point-tokens: Aus Punktemarkern
  from-coins: Aus Münzen
  from-influence-tokens: Aus Einflussmarkern
  from-influence-cards: Aus Einflusskarten
  built: Gebaut
  built-meaning: wie oft es am Ende in einer Stadt stand, wenn es genommen wurde.
  picked: Erste Wahl
  picked-meaning: "wie oft es als erste Karte genommen wurde, wenn es unter den {count} im Angebot lag."
  picked-below: ist kaum je gefragt
  picked-above: wird fast immer zuerst genommen
  builder-wins: Siege damit
  builder-wins-meaning: wie oft gewann, wer es gebaut hatte.
  builder-wins-below: führt selten zum Sieg
  builder-wins-above: führt zu oft zum Sieg
  heading: "{games:# Partie|# Partien}, {set_up}, Startwert {seed:quoted}"
  caution: "Diese Partien haben Programme gespielt, und Menschen spielen anders. {method} Neben jedem Wert steht sein 95-%-Konfidenzintervall. Mehr Partien machen es enger."
  spread: "Acht von zehn Summen lagen zwischen {low} und {high}."
  no-standouts: Keine Karte liegt eindeutig außerhalb ihres fairen Bereichs.
  fair-legend: "{label}: {meaning} Eine Karte fällt auf, wenn ihr ganzes Intervall unter {low} oder über {high} liegt."
  seat-won: "Sitz {seat} gewinnt"
  card: Karte
  games: Partien
  standouts: Diese fallen auf
  playing: Spielen
  title: Spieltest
  title-of: "Spieltest: {game}"
  more-standouts: "In den Diagrammen {count:ist noch #|sind noch #} rot."
  chart-key: Ein Punkt zeigt den Wert, seine Linie das Intervall. Grün ist der faire Bereich; eine rote Raute fällt auf.
  left-out: "Aus dem Mittelfeld {count:fehlt hier # Karte|fehlen hier # Karten}. Das Terminal zeigt alle."
  the-games: Die Partien
  first-seats: Siege der ersten Sitze
  seat: "Sitz {seat}"
  totals: Häufigkeit der Summen
  nearly-impossible: Fast unmöglich
  hard: Schwer
  fair: Eine faire Herausforderung
  easy: Leicht
  very-easy: Sehr leicht
  program-won: "Ein Programm hat {wins} von {games:# Partie|# Partien} gewonnen."
  long-run: "Auf Dauer würde es {low} bis {high} gewinnen."
  ends-over: "Im Schnitt endet es {points} Punkte über der Vorgabe, plus/minus {error}."
  ends-short: "Im Schnitt endet es {points} Punkte unter der Vorgabe, plus/minus {error}."
  too-many-conditions: "eine Partie hat {most} Ziele, nicht {count}."
  too-few-cards: "{count} Karten reichen nicht, um zwei Personen je {hand} zu geben."
  small-deck: "Stapel {deck} hat {count} Gebäude, und {players} Personen brauchen {needed}."
  no-room: "auf den Aktionsleisten ist kein Platz für {count} Gesandte."
  no-program: "kein Programm spielt {game}."
  no-setting: "{game} hat keine Einstellung {key}."
  no-target: in diesem Spiel gibt es keine Vorgabe zu erreichen.
  scores: Punktet in
  scores-below: punktet fast nie
  scores-never: punktet nie
  suggested-target: Vorschlag Vorgabe
  suggested-target-meaning: was es zur Vorgabe zählen sollte, damit das Programm etwa fünf von acht Partien gewinnt. Trage das als 'target' der Karte ein.

tally:
  never-counts: "Bei {card} kann die Zählung '{count}' nie etwas finden: Keine Stadtseite hat die Blöcke, die sie braucht."
  heading: "{title} hat {count} Stadtseiten."
  zones: "Blöcke: {zones:join, }"
  network: "Abschnitte {network}: {straight} gerade, {bent} gebogen"
  mark: "Merkmale: {count} {mark}"
  alike: "Die Karten {cards:and} haben dieselbe Stadtseite."
  no-example: "Es fand sich keine kleine Stadt, in der {card} punktet, deshalb wird die Karte ohne Beispiel gedruckt. Gib ihr eines oder prüfe ihre Regel."

league:
  aim: "Vorgabe {target}. Schwierigkeit: {settings:join; }."
  conditions: "Ziele {cards:and}"
  order: "Startkarte {card}"
  no-dealt-game: kein Spiel dieser Kartendatenbank hat feste Verteilungen.
  no-deals: "das ist ein Tisch von {game}, und dafür gibt es keine festen Verteilungen."
  not-dealt: "für {game} gibt es keine festen Verteilungen."
  too-many-combinations: "diese Karten haben mehr als {most} Zielkombinationen. Unter so vielen lässt sich keine noch nicht gewonnene auswählen."
  several-deals: "Der Tisch passt gleich gut zu {deals:and} und sagt nicht, was davon gespielt wurde."
  deal-number: "Verteilung {number}"
  no-deal: "das kann keine Verteilung sein. {why}"
  unsure-deal: Die Ziele sind unsicher.
  no-order: Die Reihenfolge der Karten fehlt.
  bad-seed: "ein Startwert ist ein beliebiger Text aus 1 bis {most} Zeichen."
  all-won: im Logbuch steht schon ein Sieg für jede Kombination, die infrage kommt.
  other-game: "es ist ein Tisch von {own}, nicht von {dealt}"
  other-edition: gewertet wurde mit einer anderen Ausgabe der Karten oder mit einer Erweiterung
  ranking-of: "{game}, Vorgabe {target}. {terms}"
  club: "{game}, nach {games:# Partie|# Partien}"
  total-columns: Platz, Name, Summe, Ergebnis, Einsendung, Hinweise
  club-columns: Platz, Name, Siege, Partien, Summe, Schnitt, Hinweise
  left-out-columns: Name, Einsendung, Grund
  left-out: Nicht gewertet
  a-win: Sieg
  a-loss: Niederlage
  unread: "Nicht lesbar: {causes:join; }"
  nothing-played: Enthält eine Verteilung oder einen Aufbau, aber nichts Gespieltes.
  illegal: Dieser Tisch ist regelwidrig.
  wrong-claim: Das Ergebnis ist falsch gemeldet.
  undecided: Dieser Tisch ist ungeklärt.
  unfinished: Die Partie ist nicht zu Ende.
  nobody-named: Es ist kein Name angegeben.
  counts-once: "{player} zählt nur einmal, und zwar mit {kept}: Das bringt mindestens so viele Punkte."
  same-game: "Dieselbe Partie wie {kept}; sie zählt nur einmal."
  same-city: "Dieselbe Stadt wie bei {others:and}."
  mirrored-city: "Ein Spiegelbild der Stadt von {others:and}."
  mirrors: "Ein Spiegelbild von {other}, vielleicht dieselbe Partie."
  too-alike: "Endet genau wie {other} und ist vielleicht dieselbe Partie. Beide zählen."
  true-total: "Mit der richtigen Summe gewertet. {why}"
  used-hints: Mit Tipps vom Coach gespielt.
  coach-built: Diese Stadt hat der Coach gebaut.
  other-names: "Der Tisch nennt {names}."
  undated: "Das Datum wurde nicht verwendet: {why}"
  files-unread: "Bilder oder Dateien von {senders:and} wurden nicht gelesen. Ist eine Einsendung dabei, speichere sie und füge sie hinzu."
  season: "Saison, nach {rounds:# Runde|# Runden}"
  season-best: "Saison: je Person die besten {best} von {rounds} Runden"
  season-columns: Platz, Name, Punkte, Gespielt
  more-players: "{count} weitere"
  stand-in-name: Die Einsendung nennt keine Namen.
  played-alone: "{sources:and} {sources:nennt|nennen} sonst niemanden, also zählt dort kein Sieg."
  logged-team: "{total} von {target}, {result}; Ziele {cards:and}, {difficulty}"
  logged-no-result: "{total} von {target}; Ziele {cards:and}, {difficulty}"
  logged-hints: "{told}, mit Tipps"
  logged-coach: "{told} (Stadt des Coachs, zählt also nicht)"
  months-and-days: Januar Februar März April Mai Juni Juli August September Oktober November Dezember Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
  no-date: "{text:quoted} ist kein vollständiges Datum. Schreibe es wie 2026-10-23 oder 23.10.2026."
  no-date@terminal: "{text:quoted} ist kein vollständiges Datum. Schreibe es wie 2026-10-23 oder 23.10.2026. Bei `log add` ersetzt --date das Datum der Datei."
  two-dates: "{text:quoted} kann {dates:or} heißen. Schreibe das Datum, das du meinst."
  not-over: Diese Partie ist nicht zu Ende.
  not-over@terminal: Diese Partie ist nicht zu Ende und wurde deshalb nicht eingetragen. Ist sie es doch, trage sie mit --finished ein.
  add-again: Hast du denselben Tisch noch einmal gespielt, kannst du ihn als weitere Partie eintragen.
  add-again@terminal: Hast du denselben Tisch noch einmal gespielt, trägt --again ihn als weitere Partie ein. Die eingetragene änderst du mit --replace ID.
  same-as: "Das ist jetzt derselbe Tisch wie {id}. Ist es dieselbe Partie, entferne eine."
  game-lacking: "das ist eine Partie {game:quoted}, und dieses Spiel fehlt in der Kartendatenbank."
  game-lacking@terminal: "das ist eine Partie {game:quoted}, und dieses Spiel fehlt in der Kartendatenbank. Gib seine Datei mit --cards DATEI an."
  not-counted: "{told} ({verdict}, zählt also nicht)"
  log-size: "Das Logbuch enthält {games:# Partie|# Partien}."
  log-uncounted: "Davon {games:zählt #|zählen #} nicht."
  log-combinations: "{game} hat {all} Zielkombinationen: {played} gespielt, {won} gewonnen."
  bests: Bestleistungen
  bests-columns: Spiel, Stufe oder Name, Partien, Siege, Beste
  rates: "{game}: Siege nach Ziel"
  rates-columns: Ziel, Partien, Siege, Quote
  is-illegal: regelwidrig
  is-undecided: ungeklärt
  not-a-log: diese Datei ist kein citydeck-Logbuch und bleibt unverändert. Ein exportiertes Logbuch liest du mit `log import` ein.
  id-too-short: "{text:quoted} ist zu kurz, um eine Partie zu bezeichnen. `log list` zeigt die IDs."
  no-such-id: "keine Partie hat die ID {text:quoted}. `log list` zeigt die IDs."
  log-unusable: "das Logbuch lässt sich nicht verwenden ({cause}). Nichts wurde geändert."
  newer-log-file: dieses Logbuch stammt von einer neueren citydeck-Version. Aktualisiere citydeck, um es zu verwenden.
  help-had: "Hilfe: {assisted}"
  entry-number: "Einsendung {number}"
  heading: Rangliste
  bad-time-limit: das Zeitlimit muss eine Zahl von Sekunden sein, 0 oder mehr
  no-year: "in {text:quoted} fehlt ein vierstelliges Jahr. Schreibe das Datum wie 2026-10-23 oder 23.10.2026."
  no-year@terminal: "in {text:quoted} fehlt ein vierstelliges Jahr. Schreibe das Datum wie 2026-10-23 oder 23.10.2026. Bei `log add` ersetzt --date das Datum der Datei."
  future-date: "Das Datum {date} liegt in der Zukunft. Stimmt das? Wenn nicht, ändere es und trage die Partie noch einmal ein."
  future-date@terminal: "Das Datum {date} liegt in der Zukunft. Stimmt das? Wenn nicht, trage die Partie mit --replace {id} und --date ein."
  same-counts: Sie endet wie eine andere Partie desselben Tages. Beide bleiben erhalten. Ist es dieselbe, entferne eine.
  same-counts@terminal: "Sie endet wie {id}, am selben Tag. Beide bleiben erhalten. Ist es dieselbe Partie, entferne eine."
  replaced-by: "Durch einen späteren Tisch ersetzt: {source}."
  posted-before: "Dieselbe Person hat diesen Tisch schon einmal geschickt: {source}."
  posted-by-another: "{player} hat diesen Tisch zuerst geschickt ({source}), und wer ihn hier schickt, steht nicht unter den Mitspielenden."
  later-left-out: "Ein späterer Tisch ({source}) wurde nicht gewertet, also zählt dieser."
  nearly-the-same: "Sehr ähnlich wie {other}, vielleicht dieselbe Partie mit berichtigtem Tippfehler. Beide zählen."
  deleted: In einem neueren Export nicht mehr enthalten.
  words-unread: Punktzahlen, die nur neben einem Ergebnis stehen, wurden nicht geprüft. Als Meldung gilt nur, was im Tisch selbst oder in der Punktespalte eines Formulars steht.
  read: Was gelesen wurde
  read-columns: Quelle, Gelesen, Gewertet, Nicht gewertet, Hinweise
  read-deals: "Darunter {count:ist # Verteilung|sind # Verteilungen}."
  read-repeated: "{count:# steht|# stehen} auch in einem neueren Export und {count:zählt|zählen} dort."
  names-from: "Die Namen stammen aus {columns:and}."
  claims-from: "Die Meldungen stammen aus {columns:and}."
  no-name-column: Keine Spalte enthält eindeutig die Namen. Füge das Formular noch einmal hinzu und wähle eine.
  no-name-column@terminal: Keine Spalte enthält eindeutig die Namen. Gib ihre Überschrift mit --name-column an.
  no-score-column: Keine Spalte wurde als Meldung gelesen.
  no-score-column@terminal: Keine Spalte wurde als Meldung gelesen; mit --score-column bestimmst du eine.
  which-name-column: keine Spalte des Formulars enthält eindeutig die Namen. Füge es noch einmal hinzu und wähle eine.
  which-name-column@terminal: keine Spalte des Formulars enthält eindeutig die Namen. Gib ihre Überschrift mit --name-column an.
  no-such-column: "kein Formular hat eine Spalte {heading:quoted}. Es gibt {headings:and}."
  iphone-captions: Im Export eines iPhones kann die Unterschrift eines Bildes fehlen, und mit ihr ein Link darin.
  members-unread: "{count:# Datei|# Dateien} im Archiv, etwa {first:quoted}, {count:ist ein Bild oder enthält|sind Bilder oder enthalten} kein Ergebnis. Ist eine Einsendung dabei, speichere sie und füge sie hinzu."
  empty-archive: dieses ZIP-Archiv enthält keinen Chat, kein Formular und keinen Text mit einem Ergebnis. Entpacke es, um Bilder oder PDFs hinzuzufügen.
  damaged-archive: dieses ZIP-Archiv ist beschädigt oder hat ein Passwort.
  the-chat: der Text eines Chats oder Formulars
  held: "Enthält {count:# Einsendung|# Einsendungen}, davon {new} neu."
  gone: "{count:# Einsendung|# Einsendungen} des älteren Exports {count:fehlt|fehlen} darin und {count:wurde|wurden} entfernt."
  still-removed: "{count:# Einsendung|# Einsendungen}, die du entfernt hast, {count:bleibt|bleiben} entfernt."

coach:
  no-coach: "für {game} gibt es keinen Coach."
  no-advice: "mit diesem Tisch kann der Coach nichts anfangen. {why:join }"
  par: "Der Richtwert ist {total}, bei einer Vorgabe von {target}."
  par-is-no-maximum: Der Richtwert ist die beste Stadt, die der Coach gefunden hat; er kannte dabei den ganzen Stapel. Du kannst ihn trotzdem übertreffen.
  hurried: Dem Coach ging die Zeit aus; ein zweiter Lauf findet vielleicht etwas anderes.
  hints: "Die Summe ist jetzt {total}. Die besten Züge:"
  hint: "{move}: {gain:signed}, auf {total}. Das {why}."
  hints-look-ahead: Jede Summe gilt direkt nach dem Zug. Der Coach plant weiter voraus, deshalb kann ein Zug vorn stehen, der jetzt weniger bringt.
  one-better: "Die Summe ist {total}. Eine Karte hätte mehr bringen können:"
  none-better: "Die Summe ist {total}, und keine einzelne Karte hätte woanders mehr gebracht."
  elsewhere: "Gelegt: {was}. Besser: {move}. Das bringt {gain} mehr, zusammen {total}."
  laid-early: "{move}, vor den Karten, die sie teils überdecken"
  covered-blocks: Überdeckte Blöcke sieht der Coach nicht; er hat geraten, wie du die Stadt gebaut hast.
  now-and-later: "{now:join, } und {later}"
  joins: "verbindet zwei {network}"
  covers: "spart 1 {network}"
  extends: "verlängert 1 {network}"
  grows: "vergrößert die {zones:Gruppe|Gruppen} {zones:and}"
  scores: "bringt {gain} für „{name}“"
  sets-up: "schafft einen guten Platz für Karte {card} ({line})"
  group: "eine größere Gruppe {zone}"
  a-join: "1 {network} weniger"
  costs-little: kostet wenig und lässt den anderen Karten ihre besten Plätze
  already-laid: "{cards:Karte|Die Karten} {cards:and} {cards:liegt|liegen} schon in der Stadt."
  one-is-laid: "Ohne eine der Karten {cards:and} lässt sich die Stadt nicht bauen."
  no-room: "Eine Stadt hat {cards} Karten. Da noch {more} zu legen {more:ist|sind}, darf diese höchstens {most} haben, sie braucht aber mehr."
  may-be-laid: "Die Stadtseite von {cards:Karte|den Karten} {cards:and} ist in der Stadt zu sehen. Sie kann auch aus anderen Karten entstanden sein, deshalb gilt die Hand."
  hand-unproven: Die Zeit reichte nicht für den Nachweis, dass die Handkarten nicht in der Stadt liegen.
  no-expansions: Die Karten einer Erweiterung kennt er nicht.
  no-place: Keine Handkarte lässt sich irgendwo legen.
  cannot-play: "Diese Partie lässt sich hier nicht spielen. {why:join }"
  would-meet: "Dort darf sie nicht liegen: {networks:join und } würden aneinanderstoßen."
  no-move-due: Gerade ist keine Karte zu legen.
  nothing-to-review: Auswerten lässt sich nur eine Partie, die von der ersten Karte an hier gespielt wurde.
  moves-do-not-fit: Die Züge dieser Partie passen nicht mehr zu ihren Zielen und Karten. Mach die Änderung rückgängig.
  long-deal: "Eine Verteilung mit {cards} Karten braucht mehr Zeit, als das Limit erlaubt."
  long-deal@terminal: "Eine Verteilung mit {cards} Karten braucht mehr Zeit. Gib ein längeres --time-limit an."

photo:
  no-city: "dieses Bild zeigt weder eine Stadt aus Karten, die citydeck kennt, noch einen Ergebniscode. Falls doch, fotografiere noch einmal von oben, sodass die Karten das Bild füllen. {known}"
  too-small: "die Karten sind auf diesem Foto zu klein. Geh näher heran oder nimm das Original: Die lange Seite sollte mindestens 1280 Pixel haben."
  tiny-picture: "dieses Bild ist zu klein zum Erkennen. Nimm das Original: Die lange Seite sollte mindestens 1280 Pixel haben."
  too-blurred: "dieses Foto ist zu unscharf. Mach ein neues: Halte still und tippe zum Scharfstellen auf die Karten."
  too-dark: dieses Foto ist zu dunkel. Mach ein neues bei mehr Licht.
  unreadable: "von der Stadt ist auf diesem Foto zu wenig zu erkennen. Rücke die Karten gerade, räume sie frei und fotografiere noch einmal von oben. {known}"
  mirrored: dieses Foto ist gespiegelt, wie von einer Selfie-Kamera. Spiegle es zurück oder nimm die Hauptkamera.
  too-many-cards: das Foto zeigt zu viele Karten. Fotografiere jede Stadt einzeln.
  no-photos: "Fotos von {game} kann citydeck nicht lesen. Gib den Tisch von Hand ein."
  not-our-cards: "das sieht nicht nach Karten aus, die citydeck kennt. Falls doch, fotografiere noch einmal von oben, bei gleichmäßigem Licht. {known}"
  photo-of-other-game: "das Foto zeigt Karten von {game}, verlangt war aber ein anderes Spiel."
  photo-of-other-game@terminal: "das Foto zeigt Karten von {game}. Lass --game weg."
  unsure-of: "Unsicher ist {where}: {why}."
  above: "das Feld über {cell:place}"
  left-of: "das Feld links von {cell:place}"
  guessed: "{cause}; {text} ist geraten"
  taken-empty: "{cause}; es gilt als leer"
  outside-photo: es liegt außerhalb des Fotos
  glare: eine Spiegelung verdeckt es
  hidden: es ist verdeckt, oder die Karte dort liegt schief oder ist unbekannt
  unclear: es ist schwer zu erkennen
  two-marks: in diesem einen Feld liegen die Markierungen zweier Karten
  two-places: "Karte {card} scheint an zwei Stellen zu liegen"
  mark-differs: "laut Markierung ist es {text}, es sieht aber aus wie {looks} (wurden die Karten aus einer anderen Datenbank gedruckt?)"
  no-whole-card: hierher passt keine ganze Karte; vielleicht wurde ein Block daneben übersehen
  crooked: hierher gehört vielleicht eine ausgelassene Karte
  between-places: hier liegt eine Karte zwischen zwei Plätzen
  mended: "es sieht aus wie {looks}, doch die Stadt lässt sich nur mit {text} bauen; das ist geraten"
  no-build: "es sieht aus wie {text}, doch dann lässt sich die Stadt aus den Karten nicht bauen"
  runs-off: Die Stadt reicht bis an den Rand des Fotos und geht dort vielleicht weiter.
  poor-photo: "Vielleicht wurde etwas falsch erkannt: {flaw}"
  card-apart: Eine Karte abseits der Stadt wurde ausgelassen.
  cards-apart: "{count} Karten liegen abseits der Stadt und wurden ausgelassen. Gehören sie dazu, schiebe sie heran und mach ein neues Foto."
  conditions-given: "Das Foto zeigt die Ziele {numbers:join, }; es gelten stattdessen die angegebenen."
  conditions-given@terminal: "Das Foto zeigt die Ziele {numbers:join, }; es gilt stattdessen --conditions."
  conditions-counted: "Das Foto zeigt {count:# Zielkarte|# Zielkarten} statt {needed}. Wähle die Ziele aus oder mach ein Foto, auf dem sie zu sehen sind."
  conditions-counted@terminal: "Das Foto zeigt {count:# Zielkarte|# Zielkarten} statt {needed}. Wähle die Ziele aus (auf der Seite oder mit --conditions) oder mach ein Foto, auf dem sie zu sehen sind."
  condition-unclear: "Die Nummer einer Zielkarte ist schwer zu lesen; {number} ist geraten. Wähle die Ziele aus oder fotografiere aus der Nähe."
  conditions-too-high: "Diese Karten haben Nummern über {highest}, die auf einem Foto wie kleinere wirken können; {numbers:and} sind geraten. Wähle die Ziele aus."
  conditions-in-city: "Als Ziele wurden {numbers:and} erkannt, doch die Stadt braucht die Stadtseite einer dieser Karten. Prüfe sie."
  city-against-conditions: Die Stadt passt nicht zu den gezeigten Zielen; vielleicht ist ein Block verdeckt oder falsch erkannt.
  two-printings: Die Zielkarten stammen aus zwei verschiedenen Drucken, deshalb wird die Stadt mit beliebigen Karten geprüft.
  only-buildings: "Ein Foto liefert nur die Gebäude: Münzen, Marker und Einflusskarten zählen 0, bis du sie ergänzt."
  only-buildings@terminal: "Ein Foto liefert nur die Gebäude: Münzen, Marker und Einflusskarten zählen 0. Ergänze sie mit `citydeck enter rome --resume FOTO`."
  known-cards: "citydeck kennt die Karten von Sprawlopolis, die selbst gedruckten von Rome und Urbo, und gekaufte, die du ihm beigebracht hast. Eigene Entwürfe brauchen ihre Kartendatenbank. Gib Naturopolis von Hand ein."
  known-cards@typed: "citydeck kennt die Karten von Sprawlopolis und die selbst gedruckten von Rome und Urbo. Bringe ihm gekaufte mit `citydeck learn FOTO STADT` bei. Eigene Entwürfe brauchen ihre Kartendatenbank. Tippe Naturopolis als Stadtdatei."
  two-cities: "enthält zwei Ergebnisse: Fotos verschiedener Städte. Gib sie einzeln an."
  nothing-in-pdf: dieses PDF enthält weder einen Ergebniscode noch das Foto einer Stadt.
  sheet-and-city: "enthält zwei Ergebnisse: einen Wertungsbogen und eine andere Stadt. Gib sie einzeln an."
  pdf-too-long: "das PDF hat mehr als die erlaubten {limit} Seiten"
  pdf-too-many-pictures: "das PDF enthält mehr als die erlaubten {limit} Bilder"
  pdf-damaged: dieses PDF ist beschädigt oder hat ein Passwort. Speichere es noch einmal ohne.
  too-many-pixels: "das Bild hat mehr als die erlaubten {limit} Pixel. Verkleinere es."
  too-many-frames: "das Bild hat mehr als die erlaubten {limit} Seiten oder Einzelbilder"
  no-memory: für dieses Bild reicht der Speicher nicht. Verkleinere es.
  damaged: dieses Bild ist beschädigt oder kein JPEG, PNG, WebP, HEIC, AVIF oder TIFF. Speichere es noch einmal.
  cut-short: "dieses Bild ist beschädigt: Sein Ende fehlt. Sende oder speichere es noch einmal."
  label-left-out: ohne
  ask-edge: Die Stadt reicht bis an den Rand des Fotos. Geht sie dort weiter?
  ask-hidden: Hier liegt etwas an der Stadt, oder eine Karte ist schief oder unbekannt. Was liegt auf diesen Feldern?
  doubt-hidden: "Etwas verdeckt {cells:places}, oder eine Karte dort ist schief oder unbekannt."
  ask-glare: Eine Spiegelung verdeckt diesen Teil der Stadt. Was liegt auf diesen Feldern?
  doubt-glare: "Eine Spiegelung verdeckt {cells:places}."
  ask-unclear: Dieser Teil der Stadt ist schwer zu erkennen. Was liegt auf diesen Feldern?
  doubt-unclear: "Schwer zu erkennen: {cells:places}."
  ask-between-places: Hier liegt eine Karte zwischen zwei Plätzen. Was gehört auf diese Felder?
  doubt-between-places: "Eine Karte liegt zwischen zwei Plätzen. Das betrifft {cells:places}."
  ask-no-build: So, wie sie erkannt wurde, lässt sich die Stadt nicht bauen. Stimmen diese Felder?
  doubt-no-build: "So, wie sie erkannt wurde, lässt sich die Stadt nicht bauen. Prüfe {cells:places}."
  ask-left-out: Diese Karte liegt schief oder abseits und wurde ausgelassen. Gehört sie zur Stadt?
  doubt-left-out: "Eine Karte neben der Stadt liegt schief oder abseits und wurde ausgelassen. Vielleicht gehört sie auf {cells:places}."
  beside-doubt: es liegt neben einem unsicheren Teil der Stadt
  answer-belongs: Ja, hierher
  answer-left-out: Nein, auslassen
  answer-empty: Alle sind leer
  answer-as-read: Sie stimmen so

learnt:
  unknown: diese Karte ist noch nicht gelernt
  ask-unknown: Diese Karten sind noch nicht gelernt. Welche sind es?
  doubt-unknown: "Karten, die noch nicht gelernt oder nicht deutlich genug sind, wurden ausgelassen: {cells:places}."
  doubt-unknown@terminal: "Karten, die noch nicht gelernt oder nicht deutlich genug sind, wurden ausgelassen: {cells:places}. Schreibe die ganze Stadt in eine Datei und starte `citydeck learn FOTO STADT`."
  count-points: seine Punkte müssen gezählt werden und stehen bis dahin auf 0
  count-points@terminal: seine Punkte müssen gezählt werden und stehen auf 0, bis du sie einträgst, etwa als temple=7
  damaged: diese gelernten Karten sind beschädigt. Stelle eine Kopie wieder her, oder lösche sie und bringe das Deck neu bei.
  other-file: das ist keine Datei mit gelernten Karten.
  newer-file: diese gelernten Karten stammen aus einem neueren citydeck. Aktualisiere citydeck, um sie zu nutzen.
  too-many: das sind mehr als die erlaubten {limit} gelernten Bilder. Lass erst einige vergessen.
  no-such-card: keine gelernte Karte heißt {name:quoted}. {hint}
  what-to-learn: "gib ein Foto und seine Stadtdatei an, etwa `citydeck learn foto.jpg stadt.txt`, oder eine Datei mit gelernten Karten zum Hinzufügen, oder --list, oder --forget NAME."
  no-picture: das ist kein Bild. Gib zuerst das Foto an und dann seine Stadtdatei.
  other-game: nur Karten von Rome und Urbo lassen sich lernen, und dieser Tisch ist von {game}.
  no-city: dieser Tisch hat keine Stadt und benennt deshalb keine Karten im Foto.
  whose-city: Sag mit --player {names:or}, wessen Stadt das Foto zeigt.
  no-grid: es wurde kein Kartenraster wie das der Stadt gefunden. Fotografiere noch einmal von oben, mit kleinen Lücken zwischen den Karten, auf einem Tisch in anderer Farbe. Auf der Seite (`citydeck serve`) kannst du stattdessen die Ecken der Stadt antippen.
  other-grid: "das Foto zeigt anscheinend {seen}, aber die Stadt hat {typed}. Die Stadtdatei muss jede Karte im Foto nennen. Tut sie das, fotografiere noch einmal mit kleinen Lücken zwischen den Karten."
  shape: "{count:# Karte|# Karten} in {rows:# Reihe|# Reihen} und {columns:# Spalte|# Spalten}"
  too-blurred: die Karten in diesem Foto sind zum Lernen zu unscharf oder zu klein. Fotografiere noch einmal aus der Nähe, und halte still.
  two-names: "{cells:places} sehen gleich aus, aber die Stadt nennt sie {names:and}. Prüfe die Stadtdatei, oder fotografiere noch einmal aus der Nähe."
  which-way-up: die Stadt liegt im Foto gedreht, und es ist unklar, wo oben ist. Drehe das Foto so, dass die erste Reihe der Stadt oben liegt.
  added: "{count:# neues Bild|# neue Bilder} gelernt. Schon bekannt: {known}."
  corrected: Die Karte, die als {old} gelernt war, heißt jetzt {new}.
  no-file: Unter {path} gibt es keine gelernten Karten.
  forgot: "{count:# Bild|# Bilder} vergessen."
  listed: "{game}: {name} ({count:# Bild|# Bilder})"
  kept-in: "{count:# gelerntes Bild|# gelernte Bilder} in {path}"

language:
  unknown: "die Sprache {text:quoted} gibt es nicht. Gib {codes:or} an, oder eine Datei."
  newer: "diese Sprachdatei hat das Format {version} einer neueren citydeck-Version. Aktualisiere citydeck, um sie zu verwenden."
  a-code: ein Sprachcode wie fr oder pt-BR
  extra-value: "im Englischen steht kein {value}. Entferne oder berichtige es."
  wrong-form: "{value} ist keine Form, die dieser Wert annimmt. Vergleiche mit dem Englischen."
  missing-value: "hier muss {value} vorkommen, wie im Englischen."
  bad-plural: "das ist keine Pluralregel. Schreibe sie wie bei gettext, etwa: n > 1"

terminal:
  result-code: "Ergebniscode: {code}"
  warning: "Warnung: {text}"
  build: So lässt sie sich bauen
  verdict: "Befund: {verdict}"
  is-valid: gültig
  is-illegal: regelwidrig
  is-wrong-claim: falsch gemeldet
  is-undecided: ungeklärt
  is-scored: gewertet
  is-unreadable: nicht lesbar
  claim-unchecked: "Das gemeldete Ergebnis wurde nicht geprüft: Das macht `citydeck verify`."
  column-source: Quelle
  column-game: Spiel
  column-verdict: Befund
  column-score: Wertung
  sources: "{count:# Quelle|# Quellen}: {counts:join, }"
  reading: Lesen
  problems: Probleme
  on-trust: "Ungeprüft übernommen: {things:join; }."
  mark-problem: "{mark} markiert ein Problem"
  mark-unsure: "{mark} markiert Unsicheres"

answers:
  about-the-app: Wertet und prüft Sprawlopolis, Urbo und The Great City of Rome. Inoffiziell.
  too-many-bytes: "Dieser Tisch ist größer als die erlaubten {most} kB."
  corners-in-line: Drei dieser Ecken liegen auf einer Linie. Tippe die äußeren Ecken der Stadt noch einmal an.
  counted-card: Original-Tempel
  not-a-picture: Dieser Browser kann die Datei nicht öffnen. Ist es ein Bild, nimm ein JPEG oder PNG.
  our-fault: Daran ist citydeck gescheitert. Deine Eingabe bleibt erhalten.
  no-memory: Dafür reicht der Speicher nicht. Versuche es mit einem kleineren Bild.
  too-many-players: "Mehr als {most} Personen sind nicht möglich."
  too-many-cells: "Dieser Tisch ist zu groß für die Seite: Sie fasst {cells} Felder und {side} Reihen oder Spalten."
  left-out: ausgelassen
  busy: Der Server ist mit anderen Fotos und Prüfungen beschäftigt. Versuche es gleich noch einmal.
  failed: Das hat nicht geklappt. Der Computer, der die Seite bereitstellt, nennt vielleicht den Grund.
  too-slow: "Das hat länger als die erlaubten {seconds} Sekunden gedauert und wurde abgebrochen."

size:
  the-file: die Datei
  too-large: "{what} ist größer als die erlaubten {most} MB"

guide:
  no-such-condition: "dieses Ziel gibt es nicht. {hint}"
  condition-numbers: "Gib einen Namen an oder eine Nummer von {least} bis {most}."
  other-target: "Zur Vorgabe zählt es {target}."
  example: "Beispiel: {working}"
  house-printing: Karten mit einem H auf dem runden Schild oder der Aufschrift „House pairing“
  retail-printing: ein gekauftes Spiel oder einen gleichen Ausdruck
  stacking: "Den Stapel vorbereiten\nDie Karten werden mit den Nummern ihrer Zielseiten bezeichnet. Diese Verteilung gilt für {printing}.\n1. Legt {aside:and} beiseite, Nummer nach oben.\n2. Stapelt die übrigen mit der Nummer nach oben, jede auf die vorige: {order:join, }.\n3. Dreht den Stapel um. Mit seiner obersten Karte, der {first}, beginnt die Stadt.\n4. Wer beginnt, nimmt die nächsten {hand} Karten, alle anderen im Uhrzeigersinn je eine.\nSpielt dann wie gewohnt. Soll die Reihenfolge eine Überraschung bleiben, stapelt jemand, der nicht mitspielt."
  seating: "Wer was auf der Hand hat\nPersonen\nWer beginnt\nDie anderen, im Uhrzeigersinn\nDer Stapel, von oben"
  no-such-use: "{text:quoted} ist keine Nutzung. {hint}"
  house-deck: Die Karten (Hausentwurf)
  urbo-deck: "Hausentwurf: Diese Kartenliste und ihre Beträge stammen von citydeck, nicht aus dem gekauften Spiel. Es sind {count} Karten, jede {copies}-mal."
  amount: "{level} = {dollars} $"
  urbo-retail: "Um gekaufte Karten zu werten, schreibe 'deck: retail'."
  no-such-building: "{text:quoted} ist kein Gebäude. {hint}"
  id: ID
  rome-deck: "Die Gebäude (Hausentwurf)\nDiese Kosten, Sterne, Stückzahlen, Wirkungen und Tempel stammen von citydeck, nicht aus dem gekauften Spiel."
  rome-retail: Für eine Stadt des gekauften Spiels schreibe einen Tempel als 'temple=7' und jedes Produktionsgebäude als 'production'.
  building: "{name}\n{effect}\n{facts:join; }.\nHausentwurf: Diese Karte stammt von citydeck."

entry:
  few-cards: "Ist die Partie zu Ende? Nur {count} der {cards} Karten {count:ist|sind} zu sehen."
  few-blocks: "Ist die Partie zu Ende? Geprüft wird sie mit allen {cards} Karten, doch nur {count} ihrer Blöcke sind zu sehen."
  side-n: oben
  side-e: rechts
  side-s: unten
  side-w: links
  section: "{network} von {first} nach {last}"
  expansion: Erweiterung
  opolis-photo: Gekaufte und gedruckte Karten werden erkannt. Lege die drei Ziele neben die Stadt.
  urbo-photo: Erkannt wird eine Stadt aus den Karten, die citydeck druckt. Gekaufte Karten lernt es.
  hand-photo: Tippe die übrigen Karten an oder fotografiere sie nebeneinander.
  card-with-amount: "{name} {intensity}, {dollars} $"
  hand: "{count:# Karte|# Karten}"
  tied-hand: "{count:# Karte|# Karten}\n{dollars} $"
  counted-temple: "{name}, {points:# Punkt|# Punkte}"
  retail-production: Produktionsgebäude des gekauften Spiels
  producer: Betrieb
  rome-photo: Erkannt wird die Stadt einer Person, aus den Karten, die citydeck druckt. Gekaufte Karten lernt es.
  held-up: "Zählt erst, wenn {until}: {rounds:Runde|Runden} {rounds:and}."
  in-play: "Im Spiel: {cards:and}."
  waits: "Sie zählt, sobald {until}."
  no-city: "Für {players:and} ist keine Stadt eingegeben."
  residence: "{name}, Wert {value}"
  round-taken: "{taker} nimmt {cards:Karte|die Karten} {cards:and}."
  round-tied: "Gleichstand: Niemand nimmt {cards:Karte|die Karten} {cards:and}."
  round-idle: In dieser Runde ist keine Karte im Spiel.
  until-round: "Runde {round} eingegeben ist"
  until-players: mehr Personen eingegeben sind
  next-round: "Weiter mit Runde {round}."
  rounds-complete: Alle Runden sind eingegeben.

reading:
  row-of-nobody: diese Reihe gehört zu niemandem. Setze eine Zeile 'player:' darüber.
  key-of-nobody: dieser Schlüssel gehört zu einer Person. Setze ihn unter eine Zeile 'player:'.
  no-such-key: "diesen Schlüssel gibt es nicht. {hint}"
  long-value: "der Wert ist länger als die erlaubten {limit} Zeichen."
  key-twice: "'{key}' ist in Zeile {line} schon {value:quoted}. Behalte nur eine Angabe."
  many-players: "Zeile {line}: mehr als die erlaubten {limit} Personen"
  no-name: der Name fehlt. Schreibe ihn hinter den Doppelpunkt.
  long-name: "ein Name hat höchstens {limit} Zeichen. Kürze ihn."
  name-twice: "in Zeile {line} heißt schon jemand so. Ergänze bei einem der Namen eine Initiale."
  no-such-choice: "das ist für '{key}' nicht möglich. {hint}"
  no-number: "'{key}' erwartet eine ganze Zahl. Schreibe sie in Ziffern, etwa 7."
  long-number: "eine Zahl hat höchstens {limit} Stellen."
  negative: "'{key}' kann nicht negativ sein. Schreibe 0 oder mehr."
  add-players: Ergänze für jede Person eine Zeile 'player:'.
  no-such-winner: "niemand heißt {text:quoted}. {hint}"
  many-bad-words: "das Raster enthält mehr als {limit} Wörter, die keine Felder sind."
  large-grid: "Zeile {line}: Das Raster ist größer als die erlaubten {side} × {side} Felder"
  no-colon: "ein Schlüssel braucht einen Doppelpunkt. Schreibe '{key}: …'."
  second-table: hier scheint ein zweiter Tisch zu beginnen. Gib jedem eine eigene Datei.
  turned-into-date: daraus hat die Tabellenkalkulation ein Datum gemacht. Formatiere die Zelle als Text und tippe es neu.
  senders-claim: "diese Meldung kann für die Person gelten, die sie schickt, oder für {player}. Setze sie unter die passende Zeile 'player:'."
  much-talk: "Zeile {line}: mehr als {limit} Zeilen, die weder Schlüssel noch Reihen sind. Ist das eine Stadtdatei?"
  unaligned: die Lücke vor diesem Feld steht vielleicht für leere Felder, doch die Spalten zeigen nicht, für wie viele. Schreibe in jedes leere Feld einen Punkt, mit je einem Trennzeichen zwischen den Feldern.
  stray-row: "das ist weder ein Schlüssel noch Teil des Rasters ab Zeile {line}. Schreibe die Reihen eines Rasters direkt untereinander und beginne eine Bemerkung mit '#'. {hint}"
  start-players: "Beginne jede Person mit 'player: NAME'."
  wrapped-list: "'{key}' ist leer. Gehört das hier zu '{key}', schreibe beides in eine Zeile. Ist es die Stadt, füge darüber eine Leerzeile ein."
  slash: ein Schrägstrich beendet hier keine Reihe. Schreibe jede Reihe in eine eigene Zeile.
  is-json: "das ist JSON, keine Stadtdatei. Eine Stadtdatei hat Zeilen der Form 'Schlüssel: Wert' und ein Raster."
  is-markup: "das ist HTML oder XML, keine Stadtdatei. Eine Stadtdatei hat Zeilen der Form 'Schlüssel: Wert' und ein Raster."
  not-text: "das ist {kind}, kein Text. Speichere es als reinen Text."
  kind-rtf: eine RTF-Datei
  kind-office: eine alte Office-Datei (.xls oder .doc) oder eine mit Passwort
  kind-zip: ein ZIP-Archiv oder ein Office-Dokument
  kind-gzip: eine komprimierte Datei (gzip)
  kind-pdf: ein PDF
  kind-picture: ein Bild
  no-such-line: "diese Zeile gibt es in der Wertung nicht. {hint}"
  second-claim: "das ist eine zweite Meldung für '{line}'. Behalte nur eine."
  no-cell: das ist kein Feld. Gib Reihe (r) und Spalte (c) an, etwa r4c4.
  damaged-code: "dieser Ergebniscode ist beschädigt: Ein Zeichen ist falsch oder fehlt. Prüfe ihn oder scanne den QR-Code."
  long-code: "der Ergebniscode ist länger als die erlaubten {limit} Zeichen"
  no-code: "das ist kein Ergebniscode: Der beginnt mit 'CD1-'."
  newer-code: dieser Ergebniscode stammt von einer neueren citydeck-Version. Aktualisiere citydeck, um ihn zu lesen.
  the-unpacked-code: der entpackte Ergebniscode
  unreadable-play: sie ist nicht lesbar
  improper-play: "ihr fehlt eine gültige Angabe '{key}'"
  the-exported-log: das exportierte Logbuch
  no-log: das ist kein exportiertes Logbuch. Importieren lässt sich nur ein Export als JSON.
  newer-log: dieses Logbuch stammt von einer neueren citydeck-Version. Aktualisiere citydeck, um es zu lesen.
  damaged-log: "dieses Logbuch ist beschädigt: Die Liste der Partien fehlt."
  many-plays: "dieses Logbuch hat mehr als die erlaubten {limit} Partien"
  newer-file: "Zeile {line}: Diese Datei ist für eine neuere citydeck-Version. Aktualisiere citydeck, um sie zu lesen."
  no-such-edition: "diese Ausgabe von {game} ist hier unbekannt. Aktualisiere citydeck oder entferne die Zeile."
  edition-of-other-cards: das nennt eingebaute Karten, doch es wird eine andere Kartendatenbank verwendet. Entferne die Zeile.
  empty: "hier steht nichts. Eine Stadtdatei beginnt mit einer Zeile wie 'game: SPIEL'."
  the-text: der Text
  binary-file: das ist eine Binärdatei oder kein Text in UTF-8, UTF-16 oder Windows-1252. Speichere sie als UTF-8.
  different-codes: "enthält {count} verschiedene Ergebniscodes. Gib sie einzeln an."
  many-lines: "der Text ist länger als die erlaubten {limit} Zeilen"
  long-line: "Zeile {line}: länger als die erlaubten {limit} Zeichen"
  many-codes: "enthält mehr als die erlaubten {limit} Ergebniscodes. Gib sie einzeln an."
  many-claims: "neben dem Code stehen mehr als die erlaubten {limit} Meldungen und Schlüssel"
  mail-lines: "diese Mail hat mehr als die erlaubten {limit} Zeilen"
  mail-parts: "diese Mail hat mehr als die erlaubten {limit} Teile"
  mail-headers: "die Kopfzeilen dieser Mail haben mehr als die erlaubten {limit} Zeichen"
  attachments: "diese Mail hat Anhänge, die auch Ergebnisse sein können: {names:and}. Speichere sie und gib sie einzeln an."
  damaged-mail: diese Mail ist beschädigt. Kopiere ihren Text in eine Datei.
  large-sheet: "das Blatt ist größer als die erlaubten {rows} Zeilen mal {columns} Spalten"
  the-unpacked-workbook: die entpackte Arbeitsmappe
  no-workbook: das ist ein ZIP-Archiv oder ein Office-Dokument, aber keine Arbeitsmappe (.xlsx oder .ods).
  damaged-workbook: diese Arbeitsmappe ist beschädigt. Speichere sie noch einmal als .xlsx.
  the-workbook-text: der Text der Arbeitsmappe
  many-merged-cells: "verbundene Zellen umfassen mehr als die erlaubten {limit} Zellen"
  unreadable-file: "nicht lesbar ({cause}). Prüfe Namen und Ordner der Datei."
  the-file: die Datei
  white-and-black: sowohl weiße als auch schwarze Quadrate könnten Industrie sein. Schreibe für jedes leere Feld einen Punkt.
  one-side: "ein Abschnitt ({network}) verbindet zwei verschiedene Seiten. Gib beide an, wie in '{block}'."
  no-block: "das ist kein Block. {hints:join }"
  write-a-block: "Schreibe eine Zone ({letters:join, }) und zwei Seiten (n oben, e rechts, s unten, w links), oder einen Punkt. {signs:join }"
  sign-for: "{sign} steht für {thing}."
  next-in-hand: diese Karte ist auch auf der Hand. Berichtige eine der Angaben.
  no-retail-pairing: dieser Kartendatenbank fehlt die Zuordnung des gekauften Spiels. Kopiere 'retail-pairing' aus der eingebauten.
  card-twice: "Karte {number} steht zweimal da. Entferne oder berichtige eine."
  condition-twice: "Ziel {number} steht zweimal da. Entferne oder berichtige eines."
  no-such-back: "diese Karte gibt es nicht. Gib die Nummer ihrer Zielseite an, von {first} bis {last}."
  not-all-cards: "'{key}' nennt alle {wanted} Stadtkarten, nicht {count}."
  too-many-cards: "'{key}' nennt höchstens {wanted:# Karte|# Karten}, nicht {count}."
  not-chosen: nicht gewählt
  no-card: das ist keine Karte. Schreibe Nutzung und Dichte, etwa 'R3' oder 'R3$250'.
  no-such-colour: "diese Nutzung gibt es nicht. {hint} Oder schreibe ihre Farbe aus, wie in 'blau3'."
  last-is-empty: dort liegt keine Karte. Gib Reihe und Spalte der zuletzt gespielten Karte an, etwa '4, 5'.
  last-is-no-place: das ist kein Feld. Gib Reihe und Spalte der zuletzt gespielten Karte an, etwa '4, 5'.
  points-of-no-temple: "nur ein Tempel hat eigene Punkte. Schreibe '{building}'."
  temple-points: "die Punkte eines Tempels sind eine ganze Zahl, 0 oder mehr. Schreibe '{temple}=7'."
  bare-temple: ein Tempel braucht seine Punkte oder seinen Namen. Schreibe 'temple=7' oder einen Tempel unseres Sets, etwa 'vesta'.
  retail-temple: "citydeck kennt die Bedingungen der Tempel im gekauften Spiel nicht. Zähle die Punkte selbst und schreibe '{temple}=7'."
  no-such-building: "dieses Gebäude gibt es nicht. {hint} {more}"
  write-retail: Im gekauften Spiel ist ein Tempel 'temple=7' und ein Produktionsgebäude 'production'.
  two-players: Zu zweit gilt ein Ablauf nach Hausregel; war eurer anders, gib 'influence cards' an und keine Runden.
  round-needed: "in Runde {round} war eine Einflusskarte im Spiel, also braucht sie eine Zeile. Ergänze 'round {round}: …'. {hint}"
  round-number: "eine Runde braucht ihre Nummer, ab 1. Schreibe 'round 3: Ada 2, Ben 0'."
  round-twice: diese Runde hat schon eine Zeile. Behalte nur eine.
  late-round: "das Spiel hat {rounds} Runden. Berichtige die Nummer. {hint}"
  name-and-number: hierher gehören Name und Zahl. Schreibe 'Ada 2, Ben 0'.
  no-such-player: "so heißt hier niemand. {hint}"
  many-in-round: "mehr als die erlaubten {limit} Personen."
  twice-in-round: diese Person steht zweimal in der Runde. Behalte nur eine Angabe.
  many-entries: "enthält mehr als die erlaubten {limit} Einsendungen"
  row-without-result: diese Zeile enthält weder einen Ergebniscode noch eine Reihe für Reihe getippte Stadt.
  log-full: "ein Logbuch fasst höchstens {plays} Partien und {most} MB. Exportiere es und beginne ein neues."
  no-removed-play: diese Angaben gehören nicht zur Partie dieses Codes. Kopiere noch einmal den ganzen Befehl.
  unstorable-play: "diese Partie lässt sich nicht speichern: {why}"
  unread-row: "das sieht aus wie eine Reihe der Stadt, doch ihre Felder sind unbekannt. Ist es eine Bemerkung, setze '#' davor."
  left-without-city: "das war nicht zu verstehen, und {player} bleibt ohne Stadt. Ist es die Stadt, berichtige sie. Ist es eine Bemerkung, setze '#' davor."
  error-cell: "diese Zelle zeigt den Fehler {text}. Berichtige sie."
  unworked-formula: diese Formel hat keinen Wert. Öffne und speichere die Arbeitsmappe in einer Tabellenkalkulation, oder tippe den Wert ein.
  unknown-look: "die Tabelle enthält hier {text}, und citydeck weiß nicht, wie das angezeigt wird. Formatiere die Zelle als Text und tippe es neu."

verdict:
  what-was-checked: Was geprüft wurde
  built-retail: Die Stadt lässt sich mit gekauften Karten oder einem gleichen Ausdruck bauen (Zuordnung des Originals).
  built-citydeck: Die Stadt lässt sich mit unseren Karten mit H bauen (Haus-Zuordnung).
  built-any: Die Stadt lässt sich bauen, wenn auch die Zielkarten verbaut werden dürfen.
  neither-pairing: Sie braucht die Stadtseite einer Zielkarte. Stimmen die Ziele?
  neither-pairing@typed: "Sie braucht die Stadtseite einer Zielkarte. Stimmen die Ziele? Haben deine Karten andere Rückseiten als das gekaufte Spiel oder unser Set, schreibe 'deck: any'."
  needs-a-condition: Sie braucht die Stadtseite einer Zielkarte. Stimmen die Ziele?
  needs-a-condition@typed: "Sie braucht die Stadtseite einer Zielkarte. Stimmen die Ziele? Haben deine Karten andere Rückseiten, schreibe 'deck: any'."
  unknown-retail-pairing: Mit der Haus-Zuordnung lässt sich diese Stadt nicht bauen, und die Zuordnung des gekauften Spiels fehlt in dieser Kartendatenbank. Kopiere 'retail-pairing' aus der eingebauten.
  claim-none: Es ist kein Ergebnis gemeldet, das zu prüfen wäre.
  claim-matched: Das gemeldete Ergebnis stimmt.
  claim-unchecked: Eine Meldung ließ sich nicht klären.
  trust-pairing: "Ungeprüft übernommen: dass keine Zielkarte auch in der Stadt liegt."
  trust-extra: "Ungeprüft übernommen: die Punkte für {name} ({points}) und die Blöcke dieser Karten."
  trust-no-city: "Ungeprüft übernommen: die Stadt, die nicht angegeben ist."
  trust-hands: "Ungeprüft übernommen: wer welche Karten übrig hatte."
  trust-counted-hands: "Ungeprüft übernommen: die Zahl der übrigen Karten von {players:and}."
  trust-retail-cards: "Ungeprüft übernommen: dass das gekaufte Spiel diese Karten und Beträge hat."
  trust-coins: "Ungeprüft übernommen: die Münzen ({counts:join, })."
  trust-point-tokens: "Ungeprüft übernommen: die Punktemarker ({counts:join, })."
  trust-influence-tokens: "Ungeprüft übernommen: die Einflussmarker ({counts:join, })."
  trust-influence-cards: "Ungeprüft übernommen: wer die Einflusskarten nahm ({counts:join, })."
  trust-rounds: "Ungeprüft übernommen: die Einflussmarker jeder Runde."
  trust-own-points: "Ungeprüft übernommen: selbst gezählte Punkte für Tempel oder Aquädukte ({counts:join, })."
  trust-buildings: "Ungeprüft übernommen: dass jedes Gebäude im Angebot lag und bezahlt wurde."
  missing-dots: "Wie eingegeben lässt sich diese Stadt nicht bauen. Mit {rows:and} würden die Karten passen, und die Summe wäre {total}. Vergleiche das mit dem Tisch."
  dots-before: "{count:# Punkt|# Punkten} („.“) vor Reihe {row}"
  trust-pairing@listed: dass keine Zielkarte auch in der Stadt liegt
  trust-extra@listed: "Punkte und Blöcke von {name} ({points})"
  trust-no-city@listed: die Stadt, die nicht angegeben ist
  trust-hands@listed: wer welche Karten hatte
  trust-counted-hands@listed: "die Zahl der übrigen Karten von {players:and}"
  trust-retail-cards@listed: dass das gekaufte Spiel diese Karten und Beträge hat
  trust-coins@listed: Münzen
  trust-point-tokens@listed: Punktemarker
  trust-influence-tokens@listed: Einflussmarker
  trust-influence-cards@listed: wer die Einflusskarten nahm
  trust-rounds@listed: der Einfluss jeder Runde
  trust-own-points@listed: selbst gezählte Punkte
  trust-buildings@listed: dass jedes Gebäude im Angebot lag und bezahlt wurde

usage:
  usage: "Aufruf:"
  some-options: OPTIONEN
  some-command: BEFEHL
  arguments: Argumente
  options: Optionen
  example: Beispiel
  default: "{help} Standard: {default}."
  required: "{help} Pflichtangabe."
  job-score: Eine Partie werten und prüfen
  job-print: Ein Spiel drucken
  job-club: Eine Liga leiten oder ein Logbuch führen
  job-design: Ein Spiel entwerfen
  job-actions: Befehle
  more-help: "`citydeck BEFEHL -h` erklärt einen Befehl und seine Optionen."
  example-enter: citydeck enter sprawlopolis
  example-score: citydeck score foto.jpg
  example-verify: citydeck verify stadt.txt --claim 26
  example-serve: citydeck serve --lan
  example-rules: citydeck rules sprawlopolis 14
  example-print: citydeck print rome --paper a4
  example-sheet: citydeck sheet rome --copies 4
  example-deal: citydeck deal --today --sheet verteilung.pdf
  example-standings: citydeck standings chat.txt
  example-log: citydeck log add stadt.txt
  example-cards: citydeck cards export karten.xlsx
  example-playtest: citydeck playtest urbo --players 3
  for-example: "Zum Beispiel: {example}"
  see-help: "Mehr dazu: `{command} -h`."
  no-such-command: "den Befehl {text:quoted} gibt es nicht. {hint}"
  no-such-option: "die Option {text:quoted} gibt es nicht. {hint}"
  missing: "{what} fehlt."
  needs-value: "nach {flag} muss ein Wert stehen."
  no-value: "zu {flag} gehört kein Wert."
  too-many: das sind mehr Wörter, als dieser Befehl erwartet. Setze Namen mit Leerzeichen in Anführungszeichen.
  takes: "{flag} erwartet {what}."
  a-file: eine lesbare Datei
  a-number: eine Zahl
  a-whole-number: eine ganze Zahl
  at-least: "{number} ab {least}"
  between: "{number} von {least} bis {most}"

new-game:
  zone-count: "ein neues Spiel hat {least} bis {most} Zonen, nicht {count}. Trenne sie mit Kommas, wie in wald,see,dorf."
  bad-name: "{text:quoted} eignet sich nicht als Name eines neuen Spiels. Nimm 2 bis 30 Buchstaben von a bis z und Ziffern, zuerst einen Buchstaben, und nicht den Namen eines eingebauten Spiels."
  file-note: Hier darfst du alles ändern. Die Seite 'A game of your own' im Handbuch erklärt jeden Schlüssel.
  cards-note: Hat eine Karte keinen 'text', entsteht er aus ihrem 'count'. Nach einer Änderung schlägt ein Spieltest neue Vorgaben vor.
  credit: "{title} wird nach den Regeln von Sprawlopolis gespielt, von Steven Aramini, Danny Devine und Paul Kluka (Button Shy)."
  balancing: Spielen, um die Karten auszubalancieren
  wrote: "{path} gespeichert: {title}, mit {cards} Karten. Programme haben {games:# Partie|# Partien} gespielt, um Punkte und Vorgaben festzulegen."
  next: "So geht es weiter:\nDie Karten lesen: citydeck rules {game} --cards {path}\nBeim Bearbeiten ansehen: citydeck cards preview {path}\nÄnderungen testen: citydeck playtest {game} --cards {path}\nDas Set drucken: citydeck print {game} --cards {path}\nFür andere Ziele wiederhole den Befehl mit anderem --seed und --force."
  name-neighbours: "Mit {other}-Blick / Gute Nachbarn / {zone} trifft {other}"
  name-between: "Das Beste von beidem / Goldene Mitte / Knotenpunkt {zone}"
  name-flanked: "Ringsum {other} / Umzingelt / In guter Gesellschaft"
  name-apart: Abstand halten / Böse Nachbarn / Ruhe und Frieden
  name-sheltered: "{zone}-Versteck / Gut verborgen / {zone}-Idyll"
  name-inside: "{zone} im Verborgenen / {zone} mittendrin / Kernland"
  name-outside: "{zone} am Rand / Randlage / {zone}-Grenze"
  name-corners: "Kap {zone} / Entlegene Winkel / {zone}-Ausguck"
  name-diagonal: Über Eck / Schachbrett / Flickwerk
  name-rivals: "{zone}-Land / {zone}-Fieber / Farbe bekennen"
  name-below: "{other} obenauf / {other}-Schatten / Nieder-{zone}"
  name-lonely: "{zone} für sich / Ellbogenfreiheit / Einsamkeit"
  name-pairs: "Paarweise / {zone}-Zwillinge / Seite an Seite"
  name-clusters: "{zone}-Bezirke / Aller guten Dinge / {zone}-Kolonien"
  name-heart: "Groß-{zone} / Königreich {zone} / {zone} ohne Ende"
  name-best-line: "{zone}-Parade / {zone}-Gürtel / In Reih und Glied"
  name-long-run: "{zone} am Stück / {zone}-Meile / So weit das Auge reicht"
  name-runs: "Drei in einer Reihe / {zone}-Ketten / {zone}-Terrassen"
  name-lines: Doppelt gesehen / Gut verteilt / Gerechte Anteile
  name-scarcest: Von allem etwas / Im Gleichgewicht / Der Außenseiter
  name-commute: "Von {zone} nach {other} / Handelswege / Tagesausflug"
  name-long-roads: Der lange Weg / Große Rundreise / Langstrecke
  name-roadside: "{zone}-Allee / Panoramastraße / Laufkundschaft"
  name-road-end: "Ende des Weges / {zone}-Zufahrt / Endstation"
  name-bypass: "{zone}-Umgehung / Großer Bogen / Schleichwege"
  name-through-road: Auf der Durchreise / Freie Fahrt / Von Rand zu Rand

columns:
  notes: "Deine eigenen Notizen. Eine Spalte, deren Name mit '#' beginnt, wird nie gelesen."
  heading-settings-key: Der Name einer Einstellung. Ein Punkt führt in sie hinein, wie in rome.colours.temple. Für eine neue ergänze eine Zeile.
  heading-settings-value: "Ein Wort, eine Zahl oder eine Liste wie [4, 12, 24]. 'sheet: NAME' holt eine Kartenliste aus diesem Blatt."
  heading-cards-number: Die Nummer der Karte. Jede gibt es nur einmal.
  heading-cards-target: Was das Ziel zur Vorgabe zählt. Bleibt es leer, gilt die Nummer der Karte. Ein Spieltest schlägt einen Wert vor.
  heading-cards-face: "Die vier Blöcke, Reihe für Reihe, etwa Rew Cew / P Ins: je der Buchstabe der Zone, dann die Seiten, die die Straße erreicht. Bleibt es leer, wird eine Stadtseite ergänzt."
  heading-cards-name: Der Name des Ziels, wie er gedruckt wird.
  heading-cards-rule: Wähle 'blocks' und fülle 'count' aus, oder wähle eine benannte Regel.
  heading-cards-count: "Für die Regel 'blocks': ein Name für alles, was gezählt wird, und seine Bedingungen. Schreibe in der Spalte 'count' beides in geschweifte Klammern. docs/rulesets.md nennt alle Bedingungen."
  heading-cards-zones: Die Zone, für die eine benannte Regel gilt, oder mehrere in eckigen Klammern.
  heading-cards-network: Das Wegenetz, für das eine benannte Regel gilt. Bleibt es leer, gilt das erste.
  heading-cards-mark: Das Merkmal, für das eine benannte Regel gilt. Bleibt es leer, gilt das erste.
  heading-cards-points: Die Punkte für jeden Namen in 'count' oder für jeden, den die benannte Regel erwartet. Abzüge sind negativ.
  heading-cards-text: Die Regel in deinen Worten, mit den Namen ihrer Punkte in geschweiften Klammern. Bleibt es leer, entsteht der Text aus 'count'.
  heading-cards-ruling: Kleingedrucktes unter der Regel, für einen Fall, zu dem es Fragen geben kann.
  heading-cards-example: Eine kleine Stadt, die die Regel zeigt, mit / zwischen den Reihen. Bleibt es leer, wird eine gesucht. Ihre Punkte werden immer berechnet.
  heading-cards-art: Eine PNG-, JPEG- oder SVG-Datei neben dieser Arbeitsmappe, für die Stadtseite. Weitere gehören in Spalten wie art.back und art.top-left.
  heading-uses-letter: Ein Großbuchstabe, der in einer Stadtdatei für diese Nutzung steht.
  heading-uses-name: Der Name der Nutzung, in einem Wort.
  heading-uses-word: Ihre Farbe in einem Wort; auch so darf sie in einer Stadtdatei heißen.
  heading-uses-colour: "Ihre Farbe, etwa #66b86a."
  heading-uses-dollars: "Der Betrag jeder Dichte, als Liste wie [100, 200, 300]."
  heading-uses-art: Wähle ein Motiv oder nenne eine PNG-, JPEG- oder SVG-Datei neben dieser Arbeitsmappe.
  heading-uses-icon: Wähle ein Symbol oder nenne eine PNG-, JPEG- oder SVG-Datei neben dieser Arbeitsmappe.
  heading-buildings-id: "Wie das Gebäude in einer Stadtdatei heißt: Buchstaben, Ziffern und Bindestriche."
  heading-buildings-mark: Seine Markierung für die Kamera, 0 bis 79. Ändere nie eine, die schon gedruckt ist. Bleibt es leer, hat es keine.
  heading-buildings-name: Der Name des Gebäudes, wie er gedruckt wird.
  heading-buildings-kind: Ein Wohnhaus braucht außerdem 'value', ein öffentliches Gebäude 'colour' und ein Tempel 'scores'.
  heading-buildings-value: Nur für ein Wohnhaus, 1 bis 9.
  heading-buildings-colour: Nur für ein öffentliches Gebäude.
  heading-buildings-cost: 1 bis 3 Ziegel.
  heading-buildings-stars: 0 bis 3. Jeder Stern bringt beim Bauen einen Einflussmarker.
  heading-buildings-unique: Ob es auf einem Tisch nur eines geben darf.
  heading-buildings-start: Ob alle mit einem beginnen.
  heading-buildings-copies: Wie viele Exemplare in Stapel I, II, III oder IV liegen.
  heading-buildings-gives: Was ein Produktionsgebäude bei jedem Produzieren bringt, oder ein anderes Gebäude einmal beim Bauen.
  heading-buildings-per-neighbour: Was es beim Bauen je Gebäude daneben bringt. Nicht für Produktionsgebäude.
  heading-buildings-scores: "Nur für einen Tempel: seine Punkte, was gezählt wird und wo. 'per' punktet für je so viele, 'at-least' einmal."
  heading-buildings-art: Eine PNG-, JPEG- oder SVG-Datei neben dieser Arbeitsmappe.

app:
  conditions: "Ziele {numbers:join, }"
  groups: Gruppen
  claim-matches: "Deine {total} stimmt."
  their-claim-matches: "Die {total} von {player} stimmt."
  no-hand: "Noch kein Ergebnis: Für {players:and} fehlen die Handkarten."

page:
  "citydeck could not start. Check the connection, or try another browser.": citydeck konnte nicht starten. Prüfe die Verbindung oder nimm einen anderen Browser.
  "The server cannot be reached. Your entry is kept, and is scored when it is back.": Der Server ist nicht erreichbar. Deine Eingabe bleibt erhalten und wird gewertet, sobald er wieder da ist.
  "The server refused this ({status}).": "Der Server hat das abgelehnt ({status})."
  "{why} Your entry is kept.": "{why} Deine Eingabe bleibt erhalten."
  "Part of citydeck could not be downloaded. Check the connection.": Ein Teil von citydeck ließ sich nicht laden. Prüfe die Verbindung.
  "citydeck stopped working in this browser, perhaps for lack of memory.": citydeck läuft in diesem Browser nicht mehr, vielleicht aus Speichermangel.
  "In this browser, citydeck now works with no connection.": In diesem Browser läuft citydeck jetzt auch offline.
  "citydeck now works with no connection.": citydeck läuft jetzt auch offline.
  "To use citydeck from the home screen: choose Add to Home Screen in the browser's share menu, open it there, then wait until it says that it works with no connection.": "So kommt citydeck auf den Home-Bildschirm: Wähle im Teilen-Menü des Browsers „Zum Home-Bildschirm“, öffne es dort und warte, bis es meldet, dass es offline läuft."
  "Safari and the home-screen app keep separate tables, and a link always opens in the browser. To bring a table across, copy its link under Share, and paste it under Score a table in the other.": Safari und die App auf dem Home-Bildschirm speichern ihre Tische getrennt, und ein Link öffnet sich immer im Browser. Um einen Tisch zu übertragen, kopiere seinen Link unter „Teilen“ und füge ihn drüben unter „Partie werten“ ein.
  "A new version is ready. Your tables stay.": Eine neue Version ist da. Deine Tische bleiben erhalten.
  "Update": Aktualisieren
  "citydeck is being stored for use with no connection…": citydeck wird für die Offline-Nutzung gespeichert …
  "citydeck could not be stored for use with no connection: the download broke, or storage is full. Your tables are kept. It tries again on your next visit.": "citydeck ließ sich nicht für die Offline-Nutzung speichern: Der Download brach ab, oder der Speicher ist voll. Deine Tische bleiben erhalten. Beim nächsten Besuch folgt ein neuer Versuch."
  "Here citydeck needs a connection: this browser or this address cannot keep it on the device.": "Hier braucht citydeck eine Verbindung: Mit diesem Browser oder dieser Adresse lässt es sich nicht auf dem Gerät speichern."
  "The PDF reader could not be downloaded. Check the connection.": Der PDF-Leser ließ sich nicht laden. Prüfe die Verbindung.
  "This PDF is damaged or has a password. Save it again without one.": Dieses PDF ist beschädigt oder hat ein Passwort. Speichere es noch einmal ohne.
  "The PDF is longer than the limit of {limit} pages.": "Das PDF hat mehr als die erlaubten {limit} Seiten."
  "The PDF holds more pictures than the limit of {limit}.": "Das PDF enthält mehr als die erlaubten {limit} Bilder."
  "This browser lacks WebAssembly or web workers, so it cannot score.": Diesem Browser fehlen WebAssembly oder Web Worker, deshalb kann er nicht werten.
  "This browser is too old to score. It takes iOS or Safari {safari}, Chrome {chrome} or Firefox {firefox}.": "Dieser Browser ist zu alt zum Werten. Nötig ist iOS oder Safari {safari}, Chrome {chrome} oder Firefox {firefox}."
  "Deck": Kartensatz
  "Not stated": Keine Angabe
  "Bought, or a new print": Gekauft oder neu gedruckt
  "citydeck's first printing": Erster Druck von citydeck
  "Mixed cards: do not check their backs": "Gemischt: Rückseiten nicht prüfen"
  "A side that faces a hole (ruling)": Eine Seite an einer Lücke (Auslegung)
  "Is open": Ist offen
  "Is not open": Ist nicht offen
  "Different parks (ruling)": Verschiedene Parks (Auslegung)
  "Any two park blocks": Je zwei Parkblöcke
  "Different groups": Getrennte Gruppen
  "Done ({chosen} of {count})": "Fertig ({chosen} von {count})"
  "The city was read, but its conditions are not certain.": Die Stadt wurde erkannt, aber ihre Ziele sind unsicher.
  "Tap the numbers on the {count} condition cards.": "Tippe die Nummern der {count} Zielkarten an."
  "Conditions": Ziele
  "Deck and rulings": Kartensatz und Auslegungen
  "Done": Fertig
  "{name}: your points": "{name}: deine Punkte"
  "citydeck does not know an expansion's cards. Count its points yourself, and enter its blocks as X. The city is then scored, but not proven.": citydeck kennt die Karten einer Erweiterung nicht. Zähle ihre Punkte selbst und gib ihre Blöcke als X ein. Die Stadt wird dann gewertet, aber nicht bestätigt.
  "Name of an expansion": Name der Erweiterung
  "Add": Hinzufügen
  "Expansions": Erweiterungen
  "How hard is this?": Wie schwer ist das?
  "Playing: {played} of {games} games…": "{played} von {games} Partien gespielt …"
  "Playing…": Spielen …
  "People play differently. The ranges are 95% sure.": Menschen spielen anders. Die Spannen sind zu 95 % sicher.
  "Tap the block that lies there.": Tippe den Block an, der dort liegt.
  "Tap a block, then its cells.": Wähle einen Block, dann seine Felder.
  "Tap each cell for it.": Tippe jedes seiner Felder an.
  "Tap the card whose top left lies there.": Welche Karte hat dort ihr Feld oben links?
  "Tap where its top left lies.": Tippe ihr Feld oben links an.
  "It went underneath.": Sie liegt darunter.
  "Tap a card, then its place.": Wähle eine Karte, dann ihren Platz.
  "Start with any card that shows whole.": Beginne mit einer ganz sichtbaren Karte.
  "Turn": Drehen
  "Enter by": Eingabe als
  "Cards": Karten
  "Blocks": Blöcke
  "The city": Die Stadt
  "The marked card is laid twice. The deck has only one.": Die markierte Karte liegt zweimal. Es gibt sie nur einmal.
  "Lay it on top": Obenauf legen
  "{count} of {all} cards": "{count} von {all} Karten"
  "Card ({state}): {blocks}": "Karte ({state}): {blocks}"
  "Card: {blocks}": "Karte: {blocks}"
  "The table, as a city file": Der Tisch als Stadtdatei
  "Read it": Einlesen
  "Such as:\nconditions: 3, 8, 12\nRew Cew\nIsw P": "Etwa:\nconditions: 3, 8, 12\nRew Cew\nIsw P"
  "Reading…": Wird gelesen …
  "Influence card {card}": "Einflusskarte {card}"
  "Influence cards, from the rounds": Einflusskarten, laut den Runden
  "Influence cards held": Gewonnene Einflusskarten
  "Influence cards": Einflusskarten
  "Enter the influence round by round": Einfluss Runde für Runde eingeben
  "Name, and retail game": Name und gekauftes Spiel
  "The buildings and temples here are citydeck's house data.": Die Gebäude und Tempel hier sind ein Hausentwurf von citydeck.
  "Aqueduct points, as counted": Aquäduktpunkte, selbst gezählt
  "Retail temple": Original-Tempel
  "The temple's points": Punkte des Tempels
  "Type one whole number.": Gib eine ganze Zahl ein.
  "Buildings": Gebäude
  "Empty": Leer
  "Tap the buildings row by row, from the top left.": Tippe die Gebäude reihenweise an, ab oben links.
  "The city of {name}": "Die Stadt von {name}"
  "Coins and tokens": Münzen und Marker
  "City": Stadt
  "Final tokens are scored, not the rounds.": Es zählt der Endstand, nicht die Runden.
  "Final tokens and rounds disagree.": Endstand und Runden widersprechen sich.
  "Use the rounds": Runden verwenden
  "Tokens of {name}": "Marker von {name}"
  "The rounds are on their way…": Die Runden kommen gleich …
  "No change": Unverändert
  "Nobody had any": Alle hatten 0
  "Round {number}": "Runde {number}"
  "Clear round": Runde leeren
  "Add round {number}": "Runde {number} ergänzen"
  "Rounds": Runden
  "Round {number}: tokens held at its end": "Runde {number}: Marker am Rundenende"
  "Remove {name}, which can be played": "{name} entfernen (spielbar)"
  "Remove {name}": "{name} entfernen"
  "Went out": Hand leer
  "The hand": Die Handkarten
  "Name, and retail cards": Name und gekaufte Karten
  "Hand, typed": Handkarten als Text
  "Such as red4, or R3$250 with its own amount. Other amounts are house data.": Etwa rot4, oder R3$250 mit eigenem Betrag. Sonst gelten die Beträge unseres Hausentwurfs.
  "Hand": Hand
  "A card, such as purple7 or red4$250": Eine Karte, etwa lila7 oder rot4$250
  "Type a colour and a number.": Gib eine Farbe und eine Zahl ein.
  "Type": Text
  "Last": Letzte
  "Last card played": Zuletzt gespielte Karte
  "Enter": Eingabe
  "Hands": Hände
  "Played by": Gespielt von
  "Date": Datum
  "Title": Titel
  "Notes": Notizen
  "It is over": Sie ist zu Ende
  "Adding it…": Wird eingetragen …
  "It is in your log.": Als deine Partie eingetragen.
  "Open BG Stats": BG Stats öffnen
  "This game is in your log already.": Diese Partie hast du schon eingetragen.
  "Count it twice": Doppelt zählen
  "Table": Tisch
  "Added to the club.": Zur Liga hinzugefügt.
  "Show": Zeigen
  "There is no score yet.": Es gibt noch keine Wertung.
  "The game in your log is not corrected yet. {why}": "Die eingetragene Partie ist noch nicht berichtigt. {why}"
  "Thinking…": Der Coach überlegt …
  "Par": Richtwert
  "Replay it card by card.": Sieh es dir Karte für Karte an.
  "Before": Vorher
  "After": Nachher
  "Hints are given while you play. Par is offered once your own game is over.": Tipps gibt es während der Partie, den Richtwert erst danach.
  "Play on": Weiterspielen
  "What would have scored more?": Was hätte mehr gebracht?
  "Still playing? Play on from here": Noch nicht fertig? Hier weiterspielen
  "Find par": Richtwert suchen
  "Par is the best city that a search finds for this deal. It takes some seconds.": Der Richtwert ist die beste Stadt, die eine Suche für diese Verteilung findet. Das dauert einige Sekunden.
  "Ask something else": Etwas anderes fragen
  "Conditions {numbers}": "Ziele {numbers}"
  "Dealing…": Wird gemischt …
  "One not yet won": Noch nicht gewonnene
  "A seed: any word": "Startwert: irgendein Wort"
  "Deal": Mischen
  "A deal sets the conditions and the order of the cards. Today's is the same for everyone.": Eine Verteilung legt die Ziele und die Reihenfolge der Karten fest. Die des Tages ist für alle gleich.
  "Game": Spiel
  "Any deal": Zufällig
  "With real cards": Echte Karten
  "Other deals": Andere Verteilungen
  "Today's deal": Verteilung des Tages
  "Checking…": Wird geprüft …
  "Check against a deal": An einer Verteilung prüfen
  "The city is then valid only if it can be built from that deal. To use a deal's sheet, scan its code first.": Die Stadt ist dann nur gültig, wenn sie sich aus dieser Verteilung bauen lässt. Hast du den Bogen einer Verteilung, scanne zuerst seinen Code.
  "Share the deal": Teilen
  "Deal sheet": Als Bogen
  "Rules": Regeln
  "Stack a real deck (shows the order)": Echte Karten stapeln (zeigt die Reihenfolge)
  "Score my city": Stadt werten
  "Play": Spielen
  "The file is too large.": Die Datei ist zu groß.
  "The play {id} is damaged, and is left out. Import an export that has it, or remove it.": "Die Partie {id} ist beschädigt und wird ausgelassen. Importiere einen Export, der sie enthält, oder entferne sie."
  "Remove the damaged play": Beschädigte Partie entfernen
  "Statistics": Statistik
  "This is no exported log.": Das ist kein exportiertes Logbuch.
  "Added {added}; {corrected} corrected; {known} already in the log.": "{added} eingetragen, {corrected} berichtigt, {known} schon im Logbuch."
  "Damaged or cut short, and left out: play {ids}.": "Beschädigt oder unvollständig, deshalb ausgelassen: Partie {ids}."
  "Export and import": Export und Import
  "This browser may clear your games. An export is a safe copy of your log, and opens on a computer too. CSV is for a spreadsheet.": Dieser Browser kann deine Partien löschen. Ein Export sichert die eingetragenen und lässt sich auch am Computer öffnen. CSV ist für Tabellenkalkulationen.
  "Export": Export
  "CSV": CSV
  "Import": Import
  "A browser has room for about 2,000 games with their tables, or 8,000 imported ones.": Ein Browser fasst etwa 2000 Partien mit ihren Tischen oder 8000 importierte.
  "Won": Gewonnen
  "Played": Gespielt
  "Not yet": Noch nicht
  "A square is three conditions: the highest is under its triangle, the middle one counts down from 2, and the lowest across from 1.": "Ein Kästchen steht für drei Ziele: Das höchste steht unter seinem Dreieck, das mittlere zählt ab 2 nach unten, das niedrigste ab 1 nach rechts."
  "There is no room on this device: {saved} of {count} were saved.": "Auf diesem Gerät ist kein Platz mehr. Gespeichert: {saved} von {count}."
  "Pasted": Eingefügt
  "Columns of {name}": "Spalten von {name}"
  "No column clearly holds the players' names. Pick one.": Keine Spalte enthält eindeutig die Namen. Wähle eine.
  "Names": Namen
  "First and last name": Vor- und Nachname
  "Pick a column": Spalte wählen
  "Claimed scores": Gemeldete Punkte
  "No column": Keine Spalte
  "{sender} counts as": "{sender} zählt als"
  "Senders": Absender
  "Players": Personen
  "Open": Öffnen
  "Remove": Entfernen
  "From the standings": Aus der Rangliste
  "{count:# entry|# entries}": "{count:# Einsendung|# Einsendungen}"
  "Tick the deals that entries must be played from.": Hake die Verteilungen an, die gespielt werden müssen.
  "Deal, scan or add one, and it is listed here.": Mische, scanne oder öffne eine, dann steht sie hier.
  "Best results that count (0 for all)": "Zahl der besten Ergebnisse (0: alle)"
  "Rank a wrong claim at its true total": Falsch Gemeldetes mit der richtigen Summe werten
  "PDF": PDF
  "Markdown": Markdown
  "Remove them all": Alle entfernen
  "Add your players' results: files, photos, a WhatsApp export or a form's answers. Each is checked, and the valid ones are ranked. Several deals make a season.": "Füge die Ergebnisse deiner Liga hinzu: Dateien, Fotos, einen WhatsApp-Export oder die Antworten eines Formulars. Alle werden geprüft, und die gültigen kommen in die Rangliste. Mehrere Verteilungen ergeben eine Saison."
  "Checking every entry…": Alle Einsendungen werden geprüft …
  "Entries: {count}": "Einsendungen: {count}"
  "Paste an entry": Einsendung einfügen
  "A city file, a code, a link or a chat": Stadtdatei, Code, Link oder Chat
  "Add it": Hinzufügen
  "Deals and season": Verteilungen und Saison
  "Add files": Dateien
  "Photo or code": Foto/Code
  "Removed {time}": "Entfernt am {time}"
  "Put back": Zurückholen
  "Put back {name}": "{name} zurückholen"
  "What is in the bin will be gone for good.": Was im Papierkorb liegt, ist dann endgültig weg.
  "Empty it": Leeren
  "Bin: {count}": "Papierkorb: {count}"
  "Empty the bin": Papierkorb leeren
  "empty": leer
  "Row {row}, column {column}: {holds}": "Reihe {row}, Spalte {column}: {holds}"
  "{number} of {count}: {step}": "{number} von {count}: {step}"
  "Card before": Vorige Karte
  "Next card": Nächste Karte
  "Photos stay on this device.": Fotos bleiben auf diesem Gerät.
  "Photos go only to the computer that serves this page.": Fotos gehen nur an den Computer, der diese Seite bereitstellt.
  "Choose a photo": Foto wählen
  "What was read": Was erkannt wurde
  "Replace it": Ersetzen
  "Photo": Foto
  "Next: the conditions": "Weiter: Ziele"
  "Result": Ergebnis
  "Erase": Löschen
  "Now tap its cell.": Tippe jetzt das Feld an.
  "Tap its cell, and type it.": Wähle das Feld und gib es ein.
  "{label} was not changed: {text} is no whole number.": "{label} bleibt unverändert: {text} ist keine ganze Zahl."
  "{label}: type a whole number": "{label}: Gib eine ganze Zahl ein"
  "{label}: one fewer": "{label}: eins weniger"
  "{label}: one more": "{label}: eins mehr"
  "One moment…": Einen Moment …
  "Your photo": Dein Foto
  "No name": Ohne Namen
  "Add a player": Person hinzufügen
  "Next: {name}": "Weiter: {name}"
  "This player's table is no longer on the device.": Der Tisch dieser Person ist nicht mehr auf dem Gerät.
  "A player of {table}": "Eine Person von {table}"
  "A player of a removed table": Eine Person eines entfernten Tisches
  "Name": Name
  "Remove this player": Diese Person entfernen
  "We played the retail game": Wir haben das gekaufte Spiel gespielt
  "Put away": Ausblenden
  "Row {row}, column {column}": "Reihe {row}, Spalte {column}"
  "Change it": Ändern
  "to {block}": "in {block}"
  "The photo there": Das Foto an dieser Stelle
  "{count:# cell is|# cells are} unsure.": "{count:# Feld ist|# Felder sind} unsicher."
  "Something is unsure.": Etwas ist unsicher.
  "Show me": Zeigen
  "Is this cell right?": Stimmt dieses Feld?
  "It is right": Es stimmt
  "Sending…": Wird gesendet …
  "{name} is ready.": "{name} ist fertig."
  "The text is ready.": Der Text ist fertig.
  "Save or send": Speichern oder senden
  "This browser cannot copy it. Select the link, and copy that.": Dieser Browser kann das nicht kopieren. Markiere den Link und kopiere ihn selbst.
  "Copied.": Kopiert.
  "Letter": US Letter
  "Legal": US Legal
  "Tabloid": Tabloid
  "Paper": Papier
  "Preparing…": Wird erstellt …
  "Card {card} turned, {blocks}": "Karte {card} gedreht, {blocks}"
  "Card {card}, {blocks}": "Karte {card}, {blocks}"
  "{laid} of {all} laid": "{laid} von {all} gelegt"
  "Tap a card of your hand, upright or turned.": Wähle eine Handkarte, auch gedreht.
  "Tap where its middle goes.": Tippe dorthin, wo ihre Mitte liegen soll.
  "Card {card} {why}.": "Karte {card} {why}."
  "with card {card} here.": "mit Karte {card} hier."
  "The deck is empty": Der Stapel ist leer
  "Drawn next": Nächste
  "Next is card {card}, {blocks}": "Als Nächstes kommt Karte {card}, {blocks}"
  "Score": Wertung
  "Hint": Tipp
  "Lay": Legen
  "So far: {hand:and}.": "Bisher: {hand:and}."
  "Which card starts the city?": Mit welcher Karte beginnt die Stadt?
  "Which cards are in your hand? Tap each.": Welche Karten hast du auf der Hand? Tippe sie an.
  "Which card shows on top of the deck?": Welche Karte liegt oben auf dem Stapel?
  "Cards in the city so far": Bisherige Karten in der Stadt
  "Kept": Eingetragen
  "Add to my log": Eintragen
  "Review": Analyse
  "Play again": Noch einmal
  "Enter by hand": Von Hand eingeben
  "Better": Besser
  "You laid": Dein Zug
  "card {card}, turned; total {total}": "Karte {card}, gedreht; Summe {total}"
  "card {card}; total {total}": "Karte {card}; Summe {total}"
  "This cost about {points:# point|# points}, by what was known then. Card {card} {why}.": "Nach damaligem Wissen hat das etwa {points:# Punkt|# Punkte} gekostet. Karte {card} {why}."
  "Totals": Summen
  "You": Du
  "The coach": Der Coach
  "No move cost as much as a point, as far as the coach can see.": Soweit der Coach sieht, hat kein Zug auch nur einen Punkt gekostet.
  "The coach played the same deal, knowing only what you knew. Par knew the whole order, and is no proven maximum.": Der Coach hat dieselbe Verteilung gespielt und wusste nur, was du wusstest. Für den Richtwert war die ganze Reihenfolge bekannt; ein bewiesenes Maximum ist er nicht.
  "Looking at move {number} of {count}…": "Zug {number} von {count} wird untersucht …"
  "The coach is playing move {number}…": "Der Coach spielt Zug {number} …"
  "Finding par…": Richtwert wird gesucht …
  "Move {number}, costly": "Zug {number}, teuer"
  "Move {number}": "Zug {number}"
  "Moves": Züge
  "Move {number} of {count}": "Zug {number} von {count}"
  "The totals": Die Summen
  "Move before": Voriger Zug
  "Next move": Nächster Zug
  "The moves of this game no longer fit its deck. Undo the change.": Die Züge dieser Partie passen nicht mehr zu ihren Karten. Mach die Änderung rückgängig.
  "Above row 1, left of column 1": Über Reihe 1, links von Spalte 1
  "Above row 1, column {column}": "Über Reihe 1, Spalte {column}"
  "Row {row}, left of column 1": "Reihe {row}, links von Spalte 1"
  "Read as {name}.": "Erkannt als {name}."
  "Change {place}": "Ändern: {place}"
  "Fill {place}": "Füllen: {place}"
  "Or tap any cell to put it right.": Oder tippe ein Feld an, um es zu berichtigen.
  "They are all empty": Alle sind leer
  "It is empty": Es ist leer
  "{count:# cell was|# cells were} taken to be empty.": "{count:# Feld gilt|# Felder gelten} als leer."
  "Tap any that holds something.": Tippe jedes an, auf dem etwas liegt.
  "Choose the conditions": Ziele wählen
  "The conditions are unsure.": Die Ziele sind unsicher.
  "The message may claim a score. Enter it at the result.": Die Nachricht meldet vielleicht eine Punktzahl. Gib sie beim Ergebnis ein.
  "No claim": Keine Meldung
  "Is this the whole city, as it lies?": Ist das die ganze Stadt, so wie sie liegt?
  "It is": Ja
  "Nothing is unsure now.": Jetzt ist nichts mehr unsicher.
  "Check the city of {name}": "Stadt von {name} prüfen"
  "Check what was read": Erkanntes prüfen
  "Or photograph this city again.": Oder fotografiere diese Stadt noch einmal.
  "Share": Teilen
  "The deal": Die Verteilung
  "Coach": Coach
  "Score a table": Partie werten
  "Opening a link": Link wird geöffnet
  "My games": Meine Partien
  "Club": Liga
  "Print a kit": Set drucken
  "{total} of {target}": "{total} von {target}"
  "Undo": Rückgängig
  "Redo": Wiederholen
  "Back": Zurück
  "Home": Start
  "Not finished": Nicht beendet
  "Every table that you score or play is listed here.": Hier steht jede Partie, die du wertest oder spielst.
  "Older games": Ältere Partien
  "Go on entering": Eingabe fortsetzen
  "Language": Sprache
  "From a photo, or by hand": Per Foto oder von Hand
  "Alone, with a coach": Allein, mit Coach
  "Results and statistics": Ergebnisse und Statistik
  "Run a club": Liga leiten
  "Rank a season": Rangliste einer Saison
  "Cards and rules": Karten und Regeln
  "Your games are kept on this device.": Deine Partien bleiben auf diesem Gerät.
  "citydeck is unofficial": citydeck ist inoffiziell und von einem KI-Modell übersetzt
  "The kit could not be fetched. Check the connection.": Das Set ließ sich nicht laden. Prüfe die Verbindung.
  "{game} kit": "Set für {game}"
  "Tap a kit to download it as a PDF.": Tippe ein Set an, um es als PDF zu laden.
  "Games": Spiele
  "Print at 100%, two-sided, flipped on the long edge. Urbo and Rome are house decks.": Drucke in 100 %, beidseitig, an der langen Kante gewendet. Die Karten von Urbo und Rome sind Hausentwürfe.
  "This photo is no longer kept.": Dieses Foto ist nicht mehr gespeichert.
  "Each cell shows what was read there. An unsure cell is outlined in red.": Jedes Feld zeigt, was dort erkannt wurde. Unsichere Felder sind rot umrandet.
  "Example for {heading}": "Beispiel für {heading}"
  "{credit} citydeck is unofficial, and these are its own words.": "{credit} citydeck ist inoffiziell und erklärt die Regeln in eigenen Worten."
  "Total": Summe
  "The expansion was in play": Die Erweiterung war im Spiel
  "More for this table": Mehr zu dieser Partie
  "Correct the city": Stadt berichtigen
  "Add to the club": In die Liga
  "Date, title and notes": Datum, Titel und Notizen
  "{name} went out": "{name} hat keine Karten mehr"
  "Enter the cards of {name}": "Karten von {name} eingeben"
  "The score is on its way…": Die Wertung kommt gleich …
  "Enter the table": Tisch eingeben
  "In my log": Eingetragen
  "The game": Die Partie
  "Change": Ändern
  "Settle doubts": Zweifel klären
  "The link holds the whole table": Der Link enthält den ganzen Tisch
  "Link": Link
  "Picture": Bild
  "Score sheet": Wertungsbogen
  "City file": Stadtdatei
  "Keep, and send to BG Stats": Eintragen und an BG Stats senden
  "Send the result": Ergebnis senden
  "Checked: {verdict}": "Geprüft: {verdict}"
  "Not checked": Nicht geprüft
  "The picture is too large.": Das Bild ist zu groß.
  "A link, a code or a city file": Link, Code oder Stadtdatei
  "Scan a code": Code scannen
  "Open a file": Datei öffnen
  "Paste a link": Link einfügen
  "Player {number}": "Person {number}"
  "Who played?": Wer hat mitgespielt?
  "By hand": Von Hand
  "Take a photo": Foto machen
  "Which game?": Welches Spiel?
  "Or open a table": Oder einen Tisch öffnen
  "Try again": Noch einmal versuchen
  "Take the claim back": Meldung zurücknehmen
  "These are guesses, and other blocks may fit too. Look at the real card first.": Das sind Vermutungen, auch andere Blöcke können passen. Sieh dir zuerst die echte Karte an.
  "Mend it on the grid": Im Raster berichtigen
  "Change the table": Tisch ändern
  "Look at the conditions": Ziele ansehen
  "Show all": Alles zeigen
  "Check again": Noch einmal prüfen
  "What is taken on trust": Was ungeprüft übernommen wird
  "What was checked": Was geprüft wurde
  "Try for longer": Länger suchen
  "Replay the build, card by card.": Sieh dir den Bau Karte für Karte an.
  "{name} claims the win": "{name} meldet den Sieg"
  "What {name} counted": "Von {name} gezählt"
  "What you counted": Selbst gezählt
  "Compare line by line": Zeile für Zeile vergleichen
  "Removed: {name}": "Entfernt: {name}"
  "Put it back": Zurückholen
  "Putting it back…": Wird zurückgeholt …
  "difficulty": Schwierigkeit
  "normal": normal
  "easy": leicht
  "hard": schwer
  "river": Fluss
  "campsite": Zeltplatz
  "coins": Münzen
  "point tokens": Punktemarker
  "influence tokens": Einflussmarker
  "used": verbaut
  "aside": beiseitegelegt
  "unsure": unsicher
  "last": zuletzt gespielt
  "selected": ausgewählt
  "problem": Problem
  "twice": doppelt
  "playable": spielbar
  "highlighted": hervorgehoben
  "placed": gelegt
  "legal": erlaubt
  "chosen": gewählt
  "barred": verboten
  "preview": Vorschau
  "That file is past the limit of {limit} MB.": "Diese Datei ist größer als die erlaubten {limit} MB."
  "You have this table already, and have changed it since.": Diesen Tisch hast du schon, und du hast ihn seitdem geändert.
  "Open a fresh copy": Neue Kopie öffnen
  "This holds no table.": Das enthält keinen Tisch.
  "It has been read.": Fertig gelesen.
  "Reading the photo…": Foto wird gelesen …
  "The page was reloaded before the photo or file was read. Choose it again.": Die Seite wurde neu geladen, bevor Foto oder Datei gelesen waren. Wähle noch einmal aus.
  "{name} is in the bin.": "{name} liegt im Papierkorb."
  "This is a new table. The last one is kept.": Das ist ein neuer Tisch. Der vorige bleibt erhalten.
  "Not every card of that hand could be read. Lay them side by side, with table all round, or tap them in.": Nicht alle Handkarten wurden erkannt. Lege sie nebeneinander, mit freiem Tisch ringsum, oder tippe sie an.
  "That looks like a city. The cards of a hand lie in one row.": Das sieht nach einer Stadt aus. Handkarten liegen in einer Reihe.
  "This device's storage is full or switched off, so the learnt cards stay as they were. Make room, or forget some cards and empty the bin.": "Der Speicher dieses Geräts ist voll oder abgeschaltet, deshalb bleiben die gelernten Karten, wie sie waren. Schaffe Platz, oder entferne einige Karten und leere den Papierkorb."
  "This is no file of learnt cards.": "Das ist keine Datei mit gelernten Karten."
  "Do not learn it": "Nicht lernen"
  "Learnt: that card is {now}, not {before}.": "Gelernt: Diese Karte ist {now}, nicht {before}."
  "Added {count:# picture|# pictures}. Known already: {known}.": "{count:# Bild|# Bilder} hinzugefügt. Schon bekannt: {known}."
  "Learnt cards": "Gelernte Karten"
  "Learnt from the photo: {names}.": "Aus dem Foto gelernt: {names}."
  "Learnt {count:# card|# cards}.": "{count:# Karte|# Karten} gelernt."
  "Learning the cards…": "Karten werden gelernt …"
  "{count:Its copy was|Its # copies were} changed too.": "{count:Die gleiche Karte wurde|# gleiche Karten wurden} mitgeändert."
  "Only this card": "Nur diese Karte"
  "Every card is named. Tap one to change it.": "Alle Karten sind benannt. Tippe eine an, um sie zu ändern."
  "What is this card?": "Welche Karte ist das?"
  "How many points?": "Wie viele Punkte?"
  "No card here": "Keine Karte"
  "Other colour, or an amount": "Andere Farbe oder Betrag"
  "{count} to go": "Noch {count}"
  "Next": "Weiter"
  "Automatic": "Automatisch"
  "If these are bought cards, tap the city's four outer corners.": "Sind es gekaufte Karten, tippe die vier äußeren Ecken der Stadt an."
  "Tap the city's four outer corners.": "Tippe die vier äußeren Ecken der Stadt an."
  "Rows": "Reihen"
  "Columns": "Spalten"
  "Give both the rows and the columns, or neither.": "Gib Reihen und Spalten an, oder keins von beiden."
  "If the city is no rectangle, tap the corners of one around it. A further tap moves the nearest corner.": "Ist die Stadt kein Rechteck, denke dir eins um sie herum. Ein weiterer Tipp verschiebt die nächste Ecke."
  "Forget {name}": "{name} vergessen"
  "All learnt cards": "Alle gelernten Karten"
  "Photograph a city of bought Rome or Urbo cards, and name each card once. They stay on this device. An export is a safe copy, and serves a friend or a computer too.": "Fotografiere eine Stadt aus gekauften Rome- oder Urbo-Karten und benenne jede Karte einmal. Sie bleiben auf diesem Gerät. Ein Export ist eine Sicherung und dient auch Freunden oder einem Computer."
  "No card is learnt yet.": "Noch ist keine Karte gelernt."
  "Forget them all": "Alle vergessen"
  "The grid is wrong": "Raster ist falsch"
  "Teach": Beibringen
  "Name the cards": "Karten benennen"
  "Are these bought cards?": "Sind das gekaufte Karten?"
  "Take it as the city": Als Stadt übernehmen
  "{count:# card was|# cards were} read.": "{count:# Karte wurde|# Karten wurden} erkannt."
  "This device's storage is full or switched off, so the latest changes are not saved. They stay while this page is open: share the table, or remove old ones and empty the bin.": "Der Speicher dieses Geräts ist voll oder abgeschaltet, deshalb sind die letzten Änderungen nicht gespeichert. Sie bleiben, solange diese Seite offen ist: Teile den Tisch, oder entferne alte und leere den Papierkorb."
  "{name} could not be drawn. The terminal may say why.": "{name} ließ sich nicht zeichnen. Das Terminal nennt vielleicht den Grund."
  "Back of {name}": "Rückseite von {name}"
  "Front of {name}": "Vorderseite von {name}"
  "Up to date.": Aktuell.
  "Up to date, with no faults.": Aktuell und fehlerfrei.
  "It could not be read. See the terminal.": Die Datei ist nicht lesbar. Sieh im Terminal nach.
  "It has faults, so the cards are from the last good save.": Die Datei hat Fehler, deshalb zeigen die Karten den letzten fehlerfreien Stand.
  "It has faults.": Die Datei hat Fehler.
  "Drawing…": Wird gezeichnet …
  "The preview has stopped. Start it again.": Die Vorschau läuft nicht mehr. Starte sie neu.
