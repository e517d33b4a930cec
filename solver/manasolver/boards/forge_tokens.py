"""Which of our tokens a Forge token is. Many tokens share a name."""

import re
from functools import lru_cache
from typing import NamedTuple

from manasolver.boards import traits
from manasolver.boards.values import Fault
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.cards.vocabulary import PERMANENT_TYPES
from manasolver.text import quoted

_SCRIPT = re.compile(r"(?:(all|[wubrgc]+)_|role_)?(?:(\d+|x)_(\d+|x)_)?((?:[ael]_)*)(.+)")
_TYPE_LETTERS = {"a": "artifact", "e": "enchantment", "l": "land"}


class _Looks(NamedTuple):
    """What Forge says of a token. None is what it does not say."""

    size: tuple[str, str] | None
    colors: set[str] | None
    types: set[str] | None
    abilities: str
    """Words for its abilities, in lower case and run together."""


def described_token(description: str) -> Card:
    """`Zombie,P:2,T:2,Color:B,Types:Creature-Zombie,Keywords:,Image:b_2_2_zombie`"""
    name, _, rest = description.lower().partition(",p:")
    fields = dict(re.findall(r"(\w+):([^,]*)", "p:" + rest[: store.LONGEST_NAME]))
    token = _token(name.strip(", "))
    if token is None:
        raise Fault(f"unknown token {quoted(description.partition(',P:')[0])}")
    # Older files give the colors only in the name of the picture.
    colors = re.match("[wubrgc]+(?=_|$)", fields.get("color") or fields.get("image", ""))
    looks = _Looks(
        (fields["p"], fields["t"]) if "t" in fields else None,
        set(colors[0]) - {"c"} if colors else None,
        set(fields.get("types", "").split("-")).intersection(PERMANENT_TYPES) or None,
        fields.get("keywords", "").replace(" ", ""),
    )
    return _variant(token, looks)


def scripted_token(script: str) -> Card:
    """`b_2_2_zombie_decayed` or `c_a_treasure_sac`: colors, size, types, name and abilities."""
    if parts := _SCRIPT.fullmatch(script[: store.LONGEST_NAME]):
        colors, power, toughness, letters, rest = parts.groups()
        words = rest.split("_")
        types = {_TYPE_LETTERS[letter] for letter in letters[::2]}
        for length in range(len(words), 0, -1):
            if token := _token(" ".join(words[:length])):
                looks = _Looks(
                    (power, toughness) if power not in (None, "x") else None,
                    set(colors.replace("all", "wubrg")) - {"c"} if colors else None,
                    types | {"creature"} if power else None,
                    "".join(words[length:]),
                )
                return _variant(token, looks)
    raise Fault(f"unknown token {quoted(script)}")


def _token(name: str) -> Card | None:
    card = store.lookup(name, token=True)
    return card if card and traits.is_token(card) else None


def _variant(token: Card, looks: _Looks) -> Card:
    """The one variant that fits, or else the bare name, whose facts leave the differences open."""
    variants = [store.find_card(str(atom.arguments[1])) for atom in token.atoms("variant")]
    fitting = [card for card in variants or [token] if _fits(card, looks)]
    if not (fitting or variants):
        raise Fault(f"no {token.name} token that we know has that size, color and type")
    if len(fitting) > 1:
        fitting = [card for card in fitting if _has_abilities(card, looks.abilities)]
    return fitting[0] if len(fitting) == 1 else token


def _fits(card: Card, looks: _Looks) -> bool:
    sizes = [tuple(map(str, atom.arguments[1:])) for atom in card.atoms("printed_size")]
    return (
        (looks.size is None or not sizes or looks.size in sizes)
        and looks.colors in (None, _printed(card, "color"))
        and looks.types in (None, _printed(card, "type"))
    )


def _has_abilities(card: Card, words: str) -> bool:
    keywords = _printed(card, "keyword")
    if not words:
        return not (keywords or _printed(card, "ability"))
    return bool(keywords) and all(keyword.replace(" ", "") in words for keyword in keywords)


@lru_cache(maxsize=4096)
def _printed(card: Card, quality: str) -> set[str]:
    return set(re.findall(rf'^printed\(.*?,{quality}\("?(.*?)"?\)\)\.$', card.facts, re.MULTILINE))
