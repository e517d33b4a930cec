players:
  you:
    battlefield:
      - {card: Fellwar Stone, id: stone}
  opponent:
    battlefield:
      - {card: Swamp, id: land}
      - {one_of: [Contamination, Deep Water, Ritual of Subdual]}
where:
  - file: gains-a-type.lp
