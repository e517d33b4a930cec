# When does the order of replacement effects change what Fellwar Stone can make?
players:
  you:
    battlefield:
      - {card: Fellwar Stone, id: stone}
  opponent:
    battlefield:
      - {one_of: [Forest, Snow-Covered Forest, Ancient Tomb], id: land}
      - {up_to: 2, of: [Contamination, Damping Sphere, Deep Water, Mana Reflection]}
where:
  - order_matters: stone
