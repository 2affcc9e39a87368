rome:
  house-copies: "{building} kommt in allen Städten zusammen {count}-mal vor, im Set bei dieser Spielerzahl aber nur {copies}-mal. Ein gekauftes Spiel kann abweichen."
