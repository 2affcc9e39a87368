opolis:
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
  own-targets: Nennt eine Karte einen anderen Wert für die Vorgabe, gilt dieser.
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
