# Every tournament-legal land under every set of up to three replacement effects,
# read by an opponent's Fellwar Stone. docs/atlas.md has what it finds.
players:
  you:
    battlefield:
      - {card: Fellwar Stone, id: stone}
  opponent:
    battlefield:
      - {one_of: lands, id: land}
      - {up_to: 3, of: replacement-effects}
