"""Changing the name that stands for a card in its facts."""

import re

from manasolver.cards.card import Card
from manasolver.terms import quote


def renamed(card: Card, name: str, whole: str | None = None) -> Card:
    """The same card under another unique name, as a face of `whole` if that is given."""
    if name == card.name and (whole is None or f",{quote(whole)}," in card.facts):
        return card
    # Only as a fact's subject or in an ability: an Elf token's subtype is also "Elf".
    subject = re.compile(rf"(^\w+\(|(?<!\w)\(){re.escape(quote(card.name))}", re.MULTILINE)
    facts = subject.sub(lambda match: match[1] + quote(name), card.facts)
    lines = [line for line in facts.split("\n") if not line.startswith("true_name(")]
    if whole is not None:
        start = f"face_of({quote(name)},"
        lines = [
            f"{start}{quote(whole)},{line.rpartition(',')[2]}" if line.startswith(start) else line
            for line in lines
        ]
    if name != card.true_name:
        lines.insert(1, f"true_name({quote(name)},{quote(card.true_name)}).")
    return Card(name, "\n".join(lines))
