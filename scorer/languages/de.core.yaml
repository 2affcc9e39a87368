urbo:
  no-hands@terminal: Es sind keine Handkarten angegeben, also gewinnt niemand. `citydeck enter urbo` fragt sie ab.
cards:
  Temple: Tempel
  Production building: Produktionsgebäude
