# Paying for a mana ability, and the board that it leaves (601.2h, 602.2b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Resolved effects, targets and choices are the same after paying
rules: ["611.2a"]
players:
  you:
    battlefield: [{card: Phyrexian Tower, id: tower}, Grizzly Bears]
    effects:
      - {card: Hall of Gemstone, chosen: {color: W}}
      - {card: Quarum Trench Gnomes, target: tower}
expect:
  tap: {tower: [C, WW, CC]}
---
title: Too many counters to list are refused
players:
  you:
    battlefield: [{card: Dwarven Hold, counters: {storage: 1001}}]
expect:
  tap: {Dwarven Hold: unsupported}
