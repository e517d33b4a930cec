title: Lands under Contamination
players:
  you:
    battlefield: [2 Island, Wastes, Mana Reflection]
  opponent:
    battlefield: [Swamp, Contamination, Mountain]
