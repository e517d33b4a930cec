"""A reference solver for mana questions in Magic: The Gathering."""
