opolis:
  target-plate: Vorgabe
  own-targets: Zeigt eine Karte einen Wert „Vorgabe“, zählt dieser statt ihrer Nummer.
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
  rules-example: |
    Eine ganze Wertung
    Diese Stadt ist fertig; viele ihrer Karten sind teils überdeckt. Ihre Ziele sind {conditions:and}, die Vorgabe ist {target}. Jeder kleine Plan hebt die Blöcke einer Zeile der Wertung hervor.
database:
  unshown-points: "hier muss {value} vorkommen, damit auf der Karte steht, was gewertet wird. Fehlen darf nur ein Wert, der 0 ist oder einem gezeigten gleicht."
  text-needed: "fehlt. Nur ein 'count' wird von selbst in Worte gefasst, und diese Karte hat die benannte Regel '{rule}'. Beschreibe, wie sie punktet, mit {values:and} für ihre Punkte."
paper:
  wording-too-long: "der aus 'count' erzeugte Wortlaut passt nicht, auch nicht in {size} pt. Gib der Karte einen eigenen, kürzeren 'text', mit {values:and} für ihre Punkte."
playtest:
  scores-meaning: wie oft es Punkte brachte oder für etwas in der Stadt abzog, bezogen auf die Partien mit diesem Ziel.
tally:
  never-counts: "Bei {card} kann die Zählung '{count}' nie etwas finden: Keine Stadtseite hat die Blöcke, die sie braucht."
