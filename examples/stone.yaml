title: The Stone sees what Contamination makes of a Forest
players:
  you:
    battlefield: [{card: Fellwar Stone, id: stone}]
  opponent:
    battlefield: [Forest, Contamination]
expect:
  could_produce: {stone: [B]}
