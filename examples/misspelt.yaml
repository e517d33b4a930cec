# A board with a mistake in it, to show the message.
players:
  you:
    battlefield:
      - {card: Forest, taped: true}
