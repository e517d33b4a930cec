"""Giving each face and token a unique name, and listing the spellings that find it."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from manasolver.cards.card import Card
from manasolver.cards.folder import Folder, Spelling
from manasolver.cards.names import fold, search_key
from manasolver.updating.renaming import renamed
from manasolver.updating.tokens import common_token, variant_labels

Whole = tuple[Card, ...]
"""The faces of one card, front first, under their plain names.

A split card ends with one more `Card`, for both halves together, which is not a face.
"""


def whole_name(whole: Whole) -> str:
    """The name of a whole card, such as "Fire // Ice"."""
    return " // ".join(face.name for face in whole if _is_face(face)) or whole[0].name


def _is_face(card: Card) -> bool:
    return card.has("face_of")


def is_token(whole: Whole) -> bool:
    """Whether it is a token or an emblem."""
    return whole[0].has("token_card")


def stored_wholes(folder: Folder) -> list[Whole]:
    """The cards of a folder as they were before `Catalogue` named them."""
    groups: dict[object, list[Card]] = defaultdict(list)
    for card in folder.cards():
        if not card.has("variant"):
            whole = card.atoms("face_of")[0].arguments[1] if _is_face(card) else card.name
            groups[whole].append(card)
    return [_unnamed(cards) for cards in groups.values()]


def _unnamed(cards: list[Card]) -> Whole:
    if len(cards) == 1:
        return (renamed(cards[0], cards[0].true_name),)
    faces = sorted(filter(_is_face, cards), key=lambda card: card.atoms("face_of")[0].arguments[2:])
    name = " // ".join(face.true_name for face in faces)
    ordered = faces + [card for card in cards if not _is_face(card)]
    return tuple(renamed(card, card.true_name, name) for card in ordered)


class Catalogue:
    """Uniquely named cards with their spellings. The order of the input does not matter."""

    def __init__(self, wholes: Iterable[Whole]) -> None:
        self.cards: list[Card] = []
        self.spellings: list[Spelling] = []
        self._taken: set[str] = set()
        ranked = sorted(set(wholes), key=_rank)
        self._plain = {fold(face.name) for whole in ranked for face in whole}
        tokens: dict[str, list[Card]] = defaultdict(list)
        for whole in ranked:
            if is_token(whole):
                tokens[fold(whole[0].name)].append(whole[0])
            else:
                self._add_card(whole)
        for namesakes in tokens.values():
            # The plainest comes first, so it keeps a label that two of them would share.
            self._add_tokens(sorted(namesakes, key=lambda card: len(card.facts)))

    def _add_card(self, whole: Whole) -> None:
        plain = whole_name(whole)
        name = self._claim(plain)
        if len(whole) == 1:
            self._add(renamed(whole[0], name), "card")
            return
        if not _is_face(whole[-1]):
            self._add(renamed(whole[-1], name), "card")
        for index, face in enumerate(filter(_is_face, whole), 1):
            other = whole[1 if index == 1 else 0].name
            unique = self._claim(face.name, f"{face.name} ({other})" if name == plain else None)
            self._add(renamed(face, unique, name), "card")
            self._spell(name, f"face{index}", unique)
            if index == 1 and _is_face(whole[-1]):
                self._spell(name, "card", unique)

    def _add_tokens(self, variants: list[Card]) -> None:
        plain = variants[0].name
        name = self._claim(plain, f"{plain} Token")
        shared = variants[0]
        if len(variants) > 1:
            labels = [self._claim_new(f"{plain} ({label})") for label in variant_labels(variants)]
            for variant, label in zip(variants, labels, strict=True):
                self._add(renamed(variant, label), "token")
            shared = common_token([renamed(variant, name) for variant in variants], labels)
        self._add(renamed(shared, name), "token")
        for written in (plain, f"{plain} Token"):
            self._spell(written, "token", name)

    def _claim(self, plain: str, fallback: str | None = None) -> str:
        if fold(plain) in self._taken:
            return self._claim_new(fallback or plain)
        self._taken.add(fold(plain))
        return plain

    def _claim_new(self, name: str) -> str:
        """Take a made-up name, numbered if need be, that is no card's own."""
        numbers = count(2)
        unique = name
        while fold(unique) in self._taken or fold(unique) in self._plain:
            unique = f"{name} ({next(numbers)})"
        self._taken.add(fold(unique))
        return unique

    def _add(self, card: Card, kind: str) -> None:
        self.cards.append(card)
        self._spell(card.name, kind, card.name)

    def _spell(self, written: str, kind: str, target: str) -> None:
        self.spellings.append(Spelling(search_key(written), kind, written, target))


def _rank(whole: Whole) -> tuple[bool, bool, list[str]]:
    """A whole card beats a face, and then a tournament-legal card beats any other."""
    return len(whole) > 1, not whole[0].has("legal"), [face.facts for face in whole]
