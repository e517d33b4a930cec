# Contamination and Ritual of Subdual may apply in either order, so the Forest could make B or C.
players:
  you:
    battlefield:
      - {card: Fellwar Stone, id: stone}
  opponent:
    battlefield:
      - Forest
      - Contamination
      - Ritual of Subdual
