shared:
  opening-on-card: auf Karton, etwa 300 g/m²
  opening-cuts-below: '**Schneide von vorn**, wie es das Bild unten zeigt.'
  opening-cuts: '**(1)** Schneide entlang der weißen Linien zwischen den Karten. Sie sind nicht die Kartenränder. **(2)** Beschneide dann jede Karte an den schwarzen Marken ihrer Ecken.'
  opening-options: Regeln in großer Schrift druckt „citydeck print“ mit „--only rules“. Tinte spart „--ink low“.
  box-pieces: Auch Leisten, Marker und flache Aufsteller haben Platz.
  rules-code: 'Dieser Code ist für die optionale citydeck-App: Mit einem Foto davon beginnt sie die Wertung dieses Spiels. Die Handykamera allein zeigt nur Buchstaben. Etwaige Codes und schwarze Quadrate auf Karten dienen nur der App.'
opolis:
  kit-pairing: 'Das Schild unten auf einem Ziel sagt nur, welche zwei Seiten zusammengehören: **R** wie laut Berichten im Original, **H** nach unserer Haus-Zuordnung.'
  example-sum: |-
    Die kleinen Pläne ergeben:
    {sum} = **{total}**
  aid-back: |
    Wertung
    - **+1** je Block der größten Gruppe jeder Zone.
    - {costs:and}.
    - Die **drei Ziele**.
    Ihr gewinnt, wenn ihr die Summe der Zielnummern erreicht.
    **Neben:** mit gemeinsamer Seite.
    **Offene Seite:** Dort liegt kein Block.
    **Am Rand:** mit einer offenen Seite.
urbo:
  players: 2 bis {most} Personen
  rules-kit: |
    Die Karten
    Jede der {cards} Karten ist ein Häuserblock. Sie hat eine **Nutzung** (Farbe und Symbol), eine **Dichte** (die Zahl, von 1 bis {top}) und einen **Dollarbetrag**, der nur bei Gleichstand zählt.
    Jede Karte gibt es {copies}-mal. Das § auf einer Karte heißt: Nutzung und Betrag sind ein Hausentwurf.
    Dazu gehören eine Spielhilfe je Person, Wertungsbögen und eine Schachtel. Die Personenzahl ist unser Rat§: Mit mehr Personen geht der Nachziehstapel oft aus.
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
  example-outcome: "{winner} hat {low}, {other} aber {high}."
rome:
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
  aid-front: |
    Eine Runde
    1. **Vorbereitung:** neue Leiste, neues Angebot. Zeigt Stapel I eine Einflusskarte, legt sie aus.
    2. **Gesandte**, ab dem Startmarker.
    3. **Aktionen**, ab dem Kaiser. Nimm ein Gebäude. Baue (Stern: Einfluss) und produziere ({cogs} Zahnräder) je einmal.
    4. **Einfluss:** Wer allein führt, nimmt die Karten und gibt die eigenen Marker ab.
    5. Startmarker weitergeben.
    Ziegel: {brick:# Münze|# Münzen} oder ein Ziegelmarker. Zahnrad: {cog:# Münze|# Münzen}. Übrige verfallen, Marker nicht.
  icon-area: Farbe, die ans Viertel grenzt
  icons-more: Weitere Symbole
  effect-not-at-start: Eine Startkarte hat keinen Sofort-Ertrag.
  steps-strips: Zwischen Nachbarn einmal schneiden, von Marke zu Marke.
  steps-tokens: Von Marke zu Marke in Reihen schneiden, dann jede Reihe an den Marken der Ecken teilen.
  steps-standees: Von Marke zu Marke schneiden. An den Strichlinien falten, das Bild nach außen, und die Füße übereinanderlegen. Flach verpacken.
cards:
  "{edge} for each commercial block on the edge, and {corner} more, once, if two of its open sides meet at a corner.": '{edge} je Gewerbeblock am Rand, {corner} zusätzlich (nur einmal), wenn zwei seiner offenen Seiten eine Ecke bilden.'
