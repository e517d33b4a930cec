"""The target phrases of a spell or ability (115), each of which is one numbered slot."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from manasolver.compiler.logic import EVERYONE, ITSELF, UNKNOWN, YOU
from manasolver.compiler.play_terms import (
    NUMBER,
    OPPONENTS,
    X,
    number,
    objects,
    on_battlefield,
    spell_test,
)
from manasolver.terms import Term, Value, parse, term

MANY = Term("many")

_TARGET = re.compile(
    rf"\b(?P<count>(?:[Uu]p to )?{NUMBER} |[Aa]ny number of |[Oo]ne or (?:two|more) "
    r"|(?:Two|Three|Four) |[Oo]ne, two, or three |[Aa]ny )?"
    r"(?P<other>[Aa]nother |other |[Aa] (?:second|third) )?[Tt]arget(?P<plural>s)?\b(?!ed)"
)
_BEFORE_OTHER_USE = re.compile(
    r"\b(?:[Tt]he|new|single|could|[Ee]ach|its|those|same|can't|must|legal|no|illegal|first) $"
)
_AFTER_OTHER_USE = re.compile(r" (?:~|(?:an?|it|you|only|one|of|this|is|must|them)\b)|[.,]")
_LATER = re.compile(r"(?<=\. )(?:When(?:ever)? |At the beginning )[^.]*\.|, when you do\b[^.]*")
_CONDITIONAL = re.compile(
    r"[Ff]or each [^.]*,[^.]*target|(?:kicked|promised|bargained|was paid)[^.]*target"
    r"|targets? [^.]*for each (?:opponent|player)"
)
_END = re.compile(
    r"[.,;:\n]|$|(?<!that)(?<!it)'s\b|' | (?:gets?|gains?|loses?|deals?|can't|can|becomes?"
    r"|has|have|is|are|fights?"
    r"|draws?|discards?|mills?|reveals?|sacrifices?|exiles?|creates?|puts?|returns?|chooses?|may"
    r"|shuffles?|searches|looks|blocks?|attacks?|must|doesn't|don't(?! control| own)|takes|skips"
    r"|adds|untaps|taps|phases?|explores|connives|to|onto|into|on(?! it| them)|until|unless|if"
    r"|for|at|instead|equal|each|and|then|where|under|as|this turn|perpetually|gain)\b"
)
_LIST_GOES_ON = re.compile(r", (?:[\w-]+ ){0,2}(?:[\w-]+, )*(?:or|and/or) |, non")
_QUALIFIER = re.compile(
    r" (?:with|without|that|that's|who|whose|which|of|defending|controlled|blocking|blocked"
    r"|attached|attacking|dealt|from|in|other|you've|chosen|named|the)\b"
)
_OTHER_ACTOR = re.compile(
    r"\b(?:[Ee]nchanted|[Ee]quipped|[Tt]hat) creature (?:deals|fights|becomes?)\b[^.~]*$"
)
_MODE_COUNTS = {
    "choose one": (1, 1),
    "choose two": (2, 2),
    "choose up to one": (0, 1),
    "choose one or both": (1, 2),
    "choose one or more": (1, 9),
}
# Filters know nothing of X, whether it is in the bound or in the mana value of a spell (202.3e).
_MANA_VALUE = re.compile(
    r" with mana value (?:X or less"
    r"|(?<=spell with mana value )(?:X|\d{1,4})(?: or (?:less|greater))?$)"
)
_PLAYERS = {"player": EVERYONE, "opponent": OPPONENTS}
_CONTROLLERS = {
    None: EVERYONE,
    " you control": YOU,
    " you don't control": OPPONENTS,
    " an opponent controls": OPPONENTS,
}
_ON_STACK = re.compile(
    r"(.*?)(spells?|abilit(?:y|ies))( you control| you don't control| an opponent controls)?"
)
_ABILITY_KINDS = {
    "": ("activated", "triggered"),
    "activated or triggered ": ("activated", "triggered"),
    "activated ": ("activated",),
    "triggered ": ("triggered",),
}


class Slot(NamedTuple):
    least: Value
    most: Value
    kinds: tuple[Term, ...]
    """What it may be. A target has to be one of them."""
    limits: tuple[str, ...] = ()


class Targets(NamedTuple):
    text: str
    """The text with `#1`, `#2` and so on in place of the phrases."""
    slots: tuple[Slot, ...]
    loose: bool
    """Whether the number of targets turns on something that a step cannot say, such as a mode."""


def read_targets(text: str) -> Targets:
    """Find the targets that are chosen as the spell or ability is put on the stack."""
    if "arget" not in text:
        return Targets(text, (), False)
    # 603.12, 603.7: a reflexive or delayed trigger chooses its own targets later.
    later = [found.span() for found in _LATER.finditer(text)]
    slots: list[Slot] = []
    pieces, position, mode_start = [], 0, 0
    for found in _TARGET.finditer(text):
        if found.start() < position or any(start <= found.start() < end for start, end in later):
            continue
        bare = not found["count"] and not found["other"]
        if _BEFORE_OTHER_USE.search(text[: found.start()][-12:]) or found[0] == "a target":
            continue
        if bare and (found["plural"] or _AFTER_OTHER_USE.match(text, found.end())):
            continue
        slot, length = _slot(found, text[found.end() :][:160])
        if "\u2022" in text[position : found.start()]:
            mode_start = len(slots)
        if found["other"]:
            slot = _set_apart(slot, slots[mode_start:], text[: found.start()])
        slots.append(slot)
        pieces += [text[position : found.start()], f"#{len(slots)}"]
        position = found.end() + length
    loose = bool(slots) and ("\u2022" in text or bool(_CONDITIONAL.search(text)))
    return Targets("".join([*pieces, text[position:]]), tuple(slots), loose)


def target_facts(ability: Term, text: str, targets: Targets, knows_x: bool) -> Iterator[Term]:
    """The `target` and `target_limit` facts."""
    slots = targets.slots
    if targets.loose and (modal := _modes(text)):
        merged, modes = modal
        slots = (merged,)
        for index, mode in enumerate(modes, 1):
            for kind in mode.kinds:
                plain = kind.arguments[0] if kind.name == "roughly" else kind
                yield term("mode_target", ability, index, plain)
    elif not is_numbered(targets):
        slots = (_uncounted(slots),)
    for index, slot in enumerate(slots, 1):
        if not knows_x or re.search(r"\bX is (?!\d)", text):
            slot = _without_x(slot)
        for kind in slot.kinds:
            yield term("target", ability, index, slot.least, slot.most, kind)
        for limit in slot.limits:
            yield term("target_limit", ability, index, parse(limit))


def _uncounted(slots: tuple[Slot, ...]) -> Slot:
    """One wide slot. A limit that only some of the phrases have cannot be checked."""
    shared = [limit for limit in slots[0].limits if all(limit in slot.limits for slot in slots)]
    exact = (slot if {*slot.limits} <= {*shared, "distinct"} else _rough(slot) for slot in slots)
    kinds = tuple(dict.fromkeys(kind for slot in exact for kind in slot.kinds))
    return Slot(0, MANY, kinds, (*shared, "uncounted"))


def _rough(slot: Slot) -> Slot:
    """The slot without its limits, as a phrase that was read only in part."""
    kinds = (kind if kind.name == "roughly" else term("roughly", kind) for kind in slot.kinds)
    return Slot(slot.least, slot.most, tuple(kinds))


def _without_x(slot: Slot) -> Slot:
    """The slot, where X is defined by words that were not read."""
    if X in (slot.least, slot.most):
        return slot._replace(least=0, most=MANY, limits=(*slot.limits, "uncounted"))
    if any(X in parse(limit).arguments for limit in slot.limits):
        return _rough(slot)
    return slot


def is_numbered(targets: Targets) -> bool:
    """Whether a step's list of targets can be shared out among the slots in only one way."""
    return not targets.loose and sum(slot.least != slot.most for slot in targets.slots) <= 1


def _modes(text: str) -> tuple[Slot, list[Slot]] | None:
    """700.2: where no mode has more than one target, one wide slot, and that of each mode."""
    head, *modes = text.split("\u2022")
    chosen = _MODE_COUNTS.get(head.lower().strip("\u2014 \n"))
    if chosen is None:
        return None
    read = [read_targets(mode) for mode in modes]
    slots = [slot for mode in read for slot in mode.slots]
    if any(mode.loose or len(mode.slots) > 1 for mode in read) or any(
        slot.most != 1 or slot.limits for slot in slots
    ):
        return None
    optional = len(modes) - sum(slot.least == 1 for slot in slots)
    least, most = max(0, chosen[0] - optional), min(chosen[1], len(slots))
    kinds = tuple(dict.fromkeys(kind for slot in slots for kind in slot.kinds))
    return Slot(least, most, kinds, ("modal",)), slots


def _set_apart(slot: Slot, earlier: list[Slot], before: str) -> Slot:
    """What "another" differs from: an earlier target, an object just named, or the source."""
    if any(_are_players(other) == _are_players(slot) for other in earlier):
        return slot._replace(limits=("distinct", *slot.limits))
    if _OTHER_ACTOR.search(before):
        return _rough(slot)
    return slot._replace(limits=("not_source", *slot.limits))


def _are_players(slot: Slot) -> bool:
    return all(kind.name == "player" for kind in slot.kinds)


def _slot(found: re.Match[str], rest: str) -> tuple[Slot, int]:
    count, other = (found["count"] or "").strip(), (found["other"] or "").lower()
    least, most = _counts(count if count == "X" else count[:1].lower() + count[1:])
    ending = _END.search(rest)
    if found["plural"] or count.lower() == "any" or (other and ending and ending.start() == 0):
        # 115.4
        narrowed = re.match(r" (?:that|of|chosen|other)\b", rest)
        kind = term("roughly", Term("any")) if narrowed else Term("any")
        return Slot(least, most, (kind,)), 0
    phrase, limits = _phrase(rest), []
    if valued := _MANA_VALUE.search(phrase):
        bound, _, side = valued[0].lower().removeprefix(" with mana value ").partition(" or ")
        low, high = "0" if side == "less" else bound, "many" if side == "greater" else bound
        limits.append(f"mana_value({low},{high})")
    kinds = kinds_of(_MANA_VALUE.sub("", phrase).strip())
    return Slot(least, most, kinds, tuple(limits)), len(phrase)


def _counts(words: str) -> tuple[Value, Value]:
    ranges: dict[str, tuple[Value, Value]] = {
        "": (1, 1),
        "any": (1, 1),
        "any number of": (0, MANY),
        "one or more": (1, MANY),
        "one or two": (1, 2),
        "one, two, or three": (1, 3),
    }
    if words in ranges:
        return ranges[words]
    most = number(words.removeprefix("up to "))
    if most is None:
        return 0, MANY
    return (0 if words.startswith("up to") else most), most


def _phrase(rest: str) -> str:
    """The noun phrase with which a text starts."""
    for end in _END.finditer(rest):
        in_list = _LIST_GOES_ON.match(rest, end.start())
        if not in_list or "target" in rest[end.start() : in_list.end() + 7]:
            return re.sub(r" or(?: another| up to \w+)? target.*", "", rest[: end.start()])
    return rest


@lru_cache(maxsize=8192)
def kinds_of(phrase: str) -> tuple[Term, ...]:
    """What a phrase allows. `roughly` wraps a kind of which only the start was understood."""
    if worn := re.match(r"(?:enchanted|equipped) ", phrase):
        # Here the word describes the target, and does not mean what the source is attached to.
        rest = _exact_kinds(phrase[worn.end() :])
        return tuple(term("roughly", kind) for kind in rest) or (UNKNOWN,)
    if exact := _exact_kinds(phrase):
        return exact
    for qualifier in reversed(list(_QUALIFIER.finditer(phrase))):
        dropped = phrase[qualifier.start() :]
        if re.search(r"\bor (?!less|greater|more|fewer|toughness|equal|was|were)\w", dropped):
            break
        if start := _exact_kinds(phrase[: qualifier.start()]):
            return tuple(term("roughly", kind) for kind in start)
    return (term("roughly", term("card", UNKNOWN)),) if " card" in f" {phrase}" else (UNKNOWN,)


def _exact_kinds(phrase: str) -> tuple[Term, ...]:
    if phrase.removesuffix("s") in _PLAYERS:
        return (term("player", _PLAYERS[phrase.removesuffix("s")]),)
    if phrase == "creature that's attacking you":
        return (Term("your_attacker"),)
    if not re.search(r"\b(?:spell|abilit|(?:player|opponent)s?(?:$|,| or))", phrase):
        found = objects(phrase)
        if found is None or (on_battlefield(found) and re.search(r"\bcards?\b", phrase)):
            return ()
        return (term("permanent" if on_battlefield(found) else "card", found),)
    return _stack_kinds(phrase) or _either_kind(phrase)


def _stack_kinds(phrase: str) -> tuple[Term, ...]:
    found = _ON_STACK.fullmatch(phrase)
    if not found:
        return ()
    who = _CONTROLLERS[found[3]]
    if found[2].startswith("spell"):
        test = None if re.search("spell|abilit", found[1]) else spell_test(found[1])
        return (term("spell", who, test),) if test else ()
    kinds = _ABILITY_KINDS.get(found[1].removeprefix("spell or "), ())
    spells = [term("spell", who, ITSELF)] if kinds and "spell" in found[1] else []
    return (*spells, *(term("ability", who, Term(kind)) for kind in kinds))


def _either_kind(phrase: str) -> tuple[Term, ...]:
    """A list that mixes players, permanents and objects on the stack."""
    parts = re.split(r",? (?:and/)?or |, ", phrase)
    # A qualifier at the end, such as "you control", may belong to the whole list.
    if len(parts) == 1 or re.search(r"control|with|that", phrase):
        return ()
    kinds = [_exact_kinds(part) for part in parts]
    return tuple(kind for part in kinds for kind in part) if all(kinds) else ()
