# Which cards of this deck, together, leave an opponent's Exotic Orchard with nothing?
players:
  you:
    battlefield:
      - {card: Forest, id: forest}
      - {up_to: 3, of: {decklist: deck.txt}}
  opponent:
    battlefield:
      - {card: Exotic Orchard, id: orchard}
where:
  - {could_produce: orchard, exactly: none}
