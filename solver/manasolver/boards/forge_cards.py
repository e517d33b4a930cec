"""One entry of a Forge card list: a name or a token, and then its `|Modifier` parts."""

import re
from typing import NamedTuple

from manasolver.boards import entries
from manasolver.boards.forge_tokens import described_token, scripted_token
from manasolver.boards.values import Fault
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import names
from manasolver.text import hint, quoted

_READ = names("""
    Tapped, SummonSick, FaceDown, PhasedOut, IsToken, IsCommander, Transformed, Modal, Flipped,
    UnlockedRoom, Monstrous, Renowned, Solved, Saddled, Harnessed, Counters, ClassLevel, Id,
    AttachedTo, Attaching, EnchantingPlayer, Owner, Attacking, ChosenColor, ChosenType,
    ChosenType2, NamedCard, Imprinting, RememberedCards, ExiledWith, ExecuteScript
    """)
# A card whose mana turned on its chosen cards would be unmodelled, so those are not needed.
_HARMLESS = names("""
    Set, Art, Damage, NoETBTrigs, Suspected, Foretold, ForetoldThisTurn, OnAdventure, ChosenCards
    """)
_REFUSED = {
    "Ability": "gives it an ability written in Forge's script",
    "MergedCards": "gives it the abilities of other cards",
    "Meld": "stands for a melded permanent; name that permanent instead",
    "IsRingBearer": "makes it legendary",
}
_SET_CODE = re.compile(r"[A-Z0-9]{0,4}")


class ForgeCard(NamedTuple):
    card: Card
    modifiers: dict[str, str]
    """The text after each one's colon. A modifier that is repeated has its texts joined."""


def read_forge_card(entry: str, on_battlefield: bool) -> ForgeCard:
    """The card, with the face that is up if it is on the battlefield. Raises `Fault`."""
    name, *parts = map(str.strip, entry.split("|"))
    modifiers: dict[str, str] = {}
    for part in parts:
        key, _, value = part.partition(":")
        if key in _READ:
            modifiers[key] = ",".join(filter(None, (modifiers.get(key), value.strip())))
        elif key in _REFUSED:
            raise Fault(f"the modifier {quoted(part)} on {quoted(name)} {_REFUSED[key]}")
        elif key not in _HARMLESS and not _SET_CODE.fullmatch(part):
            advice = hint(key, _READ + _HARMLESS)
            raise Fault(f"unknown modifier {quoted(part)} on {quoted(name)}{advice}")
    if name.startswith("t:"):
        card = described_token(name[2:])
    elif name.startswith("T:"):
        card = scripted_token(name[2:])
    else:
        card = entries.read_card(name, ())
    return ForgeCard(_face_up(card, modifiers) if on_battlefield else card, modifiers)


def _face_up(card: Card, modifiers: dict[str, str]) -> Card:
    faces = store.faces(store.lookup(card.name.split(" // ")[0]) or card)
    if 'subtype(enchantment,"Room")' in card.facts and "FaceDown" not in modifiers:
        doors = modifiers.get("UnlockedRoom", "")
        left, right = "LeftSplit" in doors, "RightSplit" in doors
        if not (left or right):
            raise Fault(f"a board cannot state that both doors of {card.name} are locked")
        return store.off_the_battlefield(card) if left and right else faces[-1 if right else 0]
    for key in ("Transformed", "Modal", "Flipped"):
        if key in modifiers:
            if len(faces) < 2:
                raise Fault(f"{card.name} is marked {quoted(key)}, but it has only one face")
            return faces[1]
    return card
