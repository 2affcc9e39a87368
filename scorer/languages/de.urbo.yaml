urbo:
  rules-kit: |
    Die Karten
    Jede der {cards} Karten ist ein Häuserblock. Sie hat eine **Nutzung** (Farbe und Symbol), eine **Dichte** (die Zahl, von 1 bis {top}) und einen **Dollarbetrag**, der nur bei Gleichstand zählt.
    Jede Karte gibt es {copies}-mal. Das § auf einer Karte heißt: Nutzung und Betrag sind ein Hausentwurf.
    Dazu gehören eine Spielhilfe je Person, Wertungsbögen und eine Schachtel. Mit mehr Personen als empfohlen geht der Nachziehstapel oft aus.
  rules-setup: |
    Aufbau
    1. Die älteste Person mischt und gibt allen **{hand} Karten**. Haltet sie geheim.
    2. Der Rest liegt verdeckt. Dieser Nachziehstapel heißt **Kredit**.
    3. Legt seine oberste Karte offen in die Tischmitte. Mit ihr beginnt die Stadt; sie gilt als zuletzt gespielt.
    4. Es beginnt, wer links von der gebenden Person sitzt; dann geht es nach links weiter†.
    Spielt ihr noch einmal, darf das Geben nach links weitergehen†.
  card-note: Inoffizielle Karten
