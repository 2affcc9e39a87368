rome:
  rules-kit: |
    Das Material
    **{buildings} Gebäude:** Startkarten in vier Farben und die Stapel I bis IV. Stapel I enthält die besonderen mit Goldrand. Das **Medaillon** oben links zeigt die Art, die Ziegel darunter sind die **Kosten**. Das **Siegel** unten nennt den Stapel. Sein Dach steht für einen Hausentwurf: Alle Kosten, Sterne und Wirkungen sind von uns, ebenso die Reihenfolge auf den Leisten.
    **{influence} Einflusskarten**, **{strips} Aktionsleisten**, Marker, Spielhilfen, Wertungsbögen und eine Schachtel für alles. Wechselt frei. Gehen Marker aus, nehmt Ersatz§.
    **Aufsteller:** Faltet sie an den gestrichelten Linien, das Bild nach außen, und legt oder klebt die Füße übereinander.
  rules-icons: |
    Die Symbole
    Die Tafel unter dem Bild zeigt, wann ein Gebäude wirkt und was es bringt. Der Satz darunter sagt dasselbe. Beim Bauen erhältst du außerdem, was ein Blitz im Bild zeigt, und je Stern einen Einflussmarker.
  icon-brick: "Ziegel: Kosten, oder auf Leisten"
  icon-brick-token: Ziegelmarker, verfällt nicht
  icon-colour: Öffentliche Farbe
  icon-area: Öffentliche Farbe am Viertel
  icon-seal: Stapel und Hausentwurf
  key-tokens: Münzen, Punktemarker, Ziegelmarker und Einflussmarker
  key-standees: Gesandte, der Kaiser und der Startmarker
  setup-stack: "**Stapel I**, von oben. Die Zahlen links zählen seine Gebäude"
  effect-residence: "{value:# Punkt|# Punkte} je Farbe öffentlicher Gebäude neben seinem Viertel."
  effect-aqueduct: Ein bis vier bringen {points:join / }. Nur eins je Reihe und Spalte. Darf ein Gebäude ersetzen.
  effect-with-stars: "Sofort: {gains:join, dazu }, dazu {stars} Einfluss für {stars:den Stern|die Sterne}."
  kind-public: "Öffentlich: {colour}"
  aid-two: |
    Zu zweit
    - **Je zwei Gesandte.** Setzt sie abwechselnd ein, ab dem Startmarker.
    - Jeder Gesandte macht einen **ganzen Zug**, mit eigenen Ziegeln und Zahnrädern.
    - Das Angebot sind **je zwei Karten** von Stapel I und II.
    - Das Spiel hat **{short} Runden**.
    - Die Einflusskarten {two_cards:and} kommen in den Runden {two_rounds:and} ins Spiel.
  group-standees: Aufsteller
  sheet-help: >-
    Aquädukte: {aqueducts:or} (laut Berichten). Einflussmarker: 1 Punkt für je {per}.
    Gleichstand: die meisten Einflussmarker, dann die meisten Münzen. Soll die citydeck-App eine Stadt prüfen, übertrage sie mit den Namen der Karten.
