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
