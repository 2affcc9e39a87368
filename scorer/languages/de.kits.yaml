shared:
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
  opening-cuts: "**Schneide von vorn.** Zuerst mitten durch die Zwischenräume, damit jeder Streifen seine Schnittmarken behält. Dann von Marke zu Marke."
  opening-play: Falte Regelheft und Schachtel, lies die Regeln und spiel los. Eine App ist nicht nötig.
  box-booklet: Das Regelheft passt mit hinein.
  box-steps: >-
    Auf Karton drucken. An der durchgezogenen Linie schneiden. Die Strichlinien anritzen und nach hinten falten.
    Die lange schraffierte Lasche innen an die andere Kante kleben. Kleine Laschen einklappen, den Boden auf die zweite schraffierte Lasche kleben, den Deckel einstecken.
