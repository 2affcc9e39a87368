opolis:
  kit-own-pairing: Das Schild am Fuß eines Ziels sagt nur, welche zwei Seiten zusammengehören.
  rules-credit: Gespielt nach den Regeln von Sprawlopolis, von Steven Aramini, Danny Devine und Paul Kluka (Button Shy).

rome:
  rules-spare-cards: "Die Partie hat **{last} Runden**. Die Stapel reichen so lange. Am Ende {count:bleibt # Gebäude|bleiben # Gebäude} verdeckt in Stapel I."
  rules-short-decks: "Die Partie hat **{last} Runden**, aber **nicht jeder Stapel reicht so lange**: {decks:and}."
  rules-short-deck: "Stapel {deck} hat {count:# Gebäude|# Gebäude} und braucht bis zu {needed}"
