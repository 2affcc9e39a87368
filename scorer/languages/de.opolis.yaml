opolis:
  kit-pairing: >-
    Das runde Schild unten auf einem Ziel sagt nur, welche zwei Seiten zusammengehören:
    **R** wie laut Berichten im Original, **H** nach unserer Haus-Zuordnung.
  example-legend: >-
    Im Beispiel einer Karte zeigt ein **weißer Kreis** Pluspunkte und ein **dunkles Quadrat** Minuspunkte.
    Eine Linie markiert Blöcke, die sie gemeinsam bringen. Die Zone eines leeren Blocks spielt für diese Regel keine Rolle.
  place-side: "Die neue Karte (kräftig gefärbt) **grenzt an**. Eine Blockseite genügt."
