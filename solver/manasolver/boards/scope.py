"""The ids and players that a board or a case can refer to."""

import re
from collections.abc import Collection
from functools import lru_cache

from manasolver.boards import entries, values
from manasolver.boards.values import Fault, Path
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.cards.names import fold
from manasolver.text import hint, quoted

_TRIGGER = re.compile(r"\.trigger\d*$")


@lru_cache(maxsize=50_000)
def default_id(name: str) -> str:
    """`gaeas-cradle` for Gaea's Cradle."""
    return "-".join(re.findall(r"[^\W_]+", fold(name).replace("'", "")))[:150] or "card"


class Scope:
    """Gives out ids as a board is read, and resolves what refers to them."""

    def __init__(self, players: Collection[str]) -> None:
        self.players = players
        self.cards: dict[str, Card | None] = {}
        """Each object's card, by id. A copy of a spell and an ability have none."""
        self.stated: set[str] = set()
        self._numbers: dict[str, int] = {}

    def reserve(self, value: object, path: Path) -> str:
        """Take an id that the input states, before any default id is given out."""
        stated = values.text(value, path)
        if stated in self.stated:
            raise Fault(f"duplicate id {quoted(stated)}", path)
        if stated in self.players:
            raise Fault(f"the id {quoted(stated)} is also a player's name", path)
        self.stated.add(stated)
        return stated

    def add(self, card: Card) -> str:
        """Give an object the first free id among `forest`, `forest-2` and so on."""
        free = base = default_id(card.name)
        while free in self.cards or free in self.stated or free in self.players:
            self._numbers[base] = self._numbers.get(base, 1) + 1
            free = f"{base}-{self._numbers[base]}"
        self.cards[free] = card
        return free

    def player(self, value: object, path: Path) -> str:
        written = values.text(value, path)
        if found := _spelt(written, self.players):
            return found
        raise Fault(f"no player is named {quoted(written)}{hint(written, self.players)}", path)

    def id_of(self, value: object, path: Path, others: Collection[str] = ()) -> str:
        """The id that is meant by an id, or by the name of a card that is there once."""
        written = values.text(value, path)
        if written in self.cards or written in others:
            return written
        if found := _spelt(written, [*(self.stated & self.cards.keys()), *others]):
            return found
        if trigger := _TRIGGER.search(written):
            return self.id_of(written[: trigger.start()], path) + trigger[0]
        named = self.named(written)
        if len(named) > 1:
            raise Fault(ambiguous(written, named), path)
        if found := named[0] if named else _spelt(written, self.cards):
            return found
        known = [*self.cards, *others]
        raise Fault(f"nothing here has the id {quoted(written)}{hint(written, known)}", path)

    def named(self, name: str) -> list[str]:
        """The ids of the objects whose card has this name, on either face."""
        cards = [card for token in (False, True) if (card := store.lookup(name, token=token))]
        for wanted in (cards, [face for card in cards for face in store.faces(card)]):
            if found := [each for each, card in self.cards.items() if card in wanted]:
                return found
        return []

    def target(self, value: object, path: Path) -> str:
        """An id or a player's name."""
        return self.id_of(value, path, self.players)

    def targets(self, value: object, path: Path) -> tuple[str, ...]:
        written = values.one_or_many(value, path)
        return tuple(self.target(item, (*path, index)) for index, item in enumerate(written))

    def original(self, value: object, path: Path, own_ids: Collection[str] = ()) -> Card | str:
        """What is copied: an object, by its id, or else a card."""
        written = values.text(value, path, store.LONGEST_NAME)
        if written in self.cards and (written not in own_ids or written in self.stated):
            return written
        try:
            card = entries.read_card(written, path, permanent=True)
        except Fault as fault:
            if found := _spelt(written, self.cards):
                return found
            raise Fault(f"nothing here has that id, and {fault.cause}", path) from fault
        return entries.permanent_face(card, path)


def ambiguous(name: str, ids: list[str]) -> str:
    """The message for a name that fits several permanents."""
    shown = ", ".join(ids[:10]) + (", ..." if len(ids) > 10 else "")
    return f"{len(ids)} permanents are named {quoted(name)}; give one of their ids: {shown}"


def _spelt(written: str, known: Collection[str]) -> str | None:
    """The known name as it is written, or the only one that differs in case or accents."""
    if written in known:
        return written
    folded = fold(written)
    found = [name for name in known if fold(name) == folded]
    return found[0] if len(found) == 1 else None
