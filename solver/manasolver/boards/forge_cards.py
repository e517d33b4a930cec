"""One entry of a Forge card list: a name or a token, and then its `|Modifier` parts."""

import re
from typing import NamedTuple

from manasolver.boards import entries, traits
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
_SCRIPT_NAME = re.compile(r"(?:(all|[wubrgc]+|role)_)?(?:(\d{1,9}|x)_(\d{1,9}|x)_)?(?:[ael]_)*(.+)")


class ForgeCard(NamedTuple):
    card: Card
    modifiers: dict[str, str]
    """The text after each one's colon. A modifier that is repeated has its texts joined."""


def read_forge_card(entry: str, on_battlefield: bool) -> ForgeCard:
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
        card = _described_token(name[2:])
    elif name.startswith("T:"):
        card = _scripted_token(name[2:])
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


def _described_token(description: str) -> Card:
    """`Zombie,P:2,T:2,Color:B,Types:Creature-Zombie,...`"""
    name, _, rest = description.partition(",P:")
    fields = dict(re.findall(r"(\w+):([^,]*)", "P:" + rest))
    card = _token(name.strip(", "))
    if card is None:
        raise Fault(f"unknown token {quoted(name)}")
    color = fields.get("Color", "").lower()
    colors = color if re.fullmatch("[wubrgc]+", color) else None
    return _variant(card, fields.get("P"), fields.get("T"), colors)


def _scripted_token(script: str) -> Card:
    """`b_2_2_zombie_decayed` or `c_a_treasure_sac`: colours, size, types, name and abilities."""
    if parts := _SCRIPT_NAME.fullmatch(script[: store.LONGEST_NAME]):
        colors, power, toughness, rest = parts.groups()
        words = rest.split("_")
        for length in range(len(words), 0, -1):
            if card := _token(" ".join(words[:length])):
                colors = {"all": "wubrg", "role": None}.get(colors, colors)
                return _variant(card, power, toughness, colors)
    raise Fault(f"unknown token {quoted(script)}")


def _token(name: str) -> Card | None:
    card = store.lookup(name, token=True)
    return card if card and traits.is_token(card) else None


def _variant(token: Card, power: str | None, toughness: str | None, colors: str | None) -> Card:
    """The token of that size and colour, or else the bare name, whose facts leave those open."""

    def fits(card: Card) -> bool:
        sizes = [tuple(map(str, atom.arguments[1:])) for atom in card.atoms("printed_size")]
        printed = set(re.findall(r"^printed\(.*,color\((.)\)\)\.$", card.facts, re.MULTILINE))
        same_size = not sizes or power in (None, "x") or (power, toughness) in sizes
        return same_size and (colors is None or printed == set(colors) - {"c"})

    variants = [store.find_card(str(atom.arguments[1])) for atom in token.atoms("variant")]
    fitting = list(filter(fits, variants or [token]))
    if not (fitting or variants):
        raise Fault(f"no {token.name} token that we know has that size and color")
    return fitting[0] if len(fitting) == 1 else token
