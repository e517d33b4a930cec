"""Play facts that come from a face as a whole: its cost, its starting counters and its keywords.

The ability of a keyword is `keyword(Name)`, which an object has while it has that quality.
"""

import re
from collections.abc import Iterator

from manasolver.compiler.faces import Face
from manasolver.compiler.logic import EVERY_PERMANENT, ITSELF, SELF, UNKNOWN
from manasolver.compiler.play_terms import X, instruction, objects, spell_test
from manasolver.compiler.predicate_meanings import protections
from manasolver.compiler.text import paragraphs
from manasolver.terms import Term, parse, term

_SELF = "filter(self,anything)"
_ENTERS = f"triggers(enters({_SELF}))"
_DIES = f"triggers(dies({_SELF}))"
_UPKEEP = "may_trigger(turn_begins(you))"
_CREATURE_ENTERS = "may_trigger(enters(filter(except(battlefield({}),self),type(creature))))"
_YOU_CAST = f"cast(you,{_SELF})"

# What each keyword of rule 702 amounts to in steps: an event, then the instructions.
_KEYWORDS = {
    "prowess": "triggers(cast(you,filter(self,non(type(creature))))) boost(self,1,1)",
    "ward": f"triggers(targeted({_SELF},opponents)) might(all,stack) might(game,life)",
    "persist|undying": f"{_DIES} might(future,anything)",
    "afterlife": f"{_DIES} might(game,newcomers)",
    "modular": f"{_DIES} might(all,counters)",
    "soulshift|haunt": f"{_DIES} might(game,cards)",
    "evolve": f"{_CREATURE_ENTERS.format('you')} might(self,counters)",
    "graft": f"{_CREATURE_ENTERS.format('everyone')} might(all,counters)",
    "extort": f"triggers({_YOU_CAST}) might(game,life)",
    "increment": f"may_trigger({_YOU_CAST}) might(self,counters)",
    "exploit|champion": f"{_ENTERS} might(all,presence) might(game,cards)",
    "fabricate": f"{_ENTERS} might(self,counters) might(game,newcomers)",
    "hideaway": f"{_ENTERS} might(game,cards)",
    "living weapon|for mirrodin|job select": f"{_ENTERS} might(game,newcomers)",
    "cascade|ripple": "triggers(cast_itself) might(future,anything)",
    "storm|gravestorm|demonstrate": "may_trigger(cast_itself) might(future,anything)",
    "cumulative upkeep|fading|vanishing": f"{_UPKEEP} might(self,counters) might(self,presence)",
    "echo|phasing": f"{_UPKEEP} might(self,presence)",
    "daybound|nightbound": "may_trigger(turn_begins(everyone)) might(self,traits) might(self,size)",
    "ascend|storied": "may_trigger(enters(filter(battlefield(you),anything))) might(game,life)",
    "start your engines": "on_entering might(game,life)",
    "sunburst|bloodthirst|amplify|tribute|unleash|read ahead": "on_entering might(self,counters)",
    "riot": "on_entering might(self,counters) might(self,traits)",
    "devour": "on_entering might(self,counters) might(all,presence)",
    "umbra armor|totem armor": "governs(unread(destroying),filter(attached,anything),always)",
    "absorb": f"governs(unread(damage),{_SELF},always)",
}
_MEANINGS = {
    name: [parse(part) for part in meaning.split()]
    for names, meaning in _KEYWORDS.items()
    for name in names.split("|")
}
_MENTION = re.compile(rf"\b(?:{'|'.join(_MEANINGS)})\b")
_COUNTED = {"modular": "+1/+1", "graft": "+1/+1", "fading": "fade", "vanishing": "time"}
_STARTS_WITH = re.compile(rf"(?:^|, )({'|'.join(_COUNTED)})(?: (\d{{1,4}})|\u2014)", re.MULTILINE)
_RETURNS_EXILED = re.compile(
    r"\bexile\b[^\n]* until [^.\n]* leaves the battlefield|^champion an? ", re.MULTILINE
)
_SHIELD = re.compile(r"\b(protection|hexproof) from ([^.;\n\"]*)")
_SHIELD_ENDS = re.compile(r",(?! (?:and )?from)| until | as long as | and (?!from)| if ")


def read_face(face: Face) -> Iterator[Term]:
    """The play facts of a face that belong to none of its numbered abilities."""
    name = face.name
    if face.text is None:
        yield term("unreadable", name)
    if symbols := face.mana_cost.upper().count("{X}"):
        yield term("x_symbols", name, symbols)
    for kind, printed in (("loyalty", face.loyalty), ("defense", face.defense)):
        if printed is not None:
            count = X if printed == "X" else int(printed) if _is_small(printed) else UNKNOWN
            yield term("starts_with", name, kind, count)
    if face.toughness is not None and not re.fullmatch(r"[1-9][0-9]*", str(face.toughness)):
        yield term("frail", name)
    if "Saga" in face.subtypes:
        yield term("starts_with", name, "lore", 1)
    text = (face.text or "").lower()
    if _RETURNS_EXILED.search(text):
        yield term("returns_exiled", name)
    if re.search(rf"{_MENTION.pattern}|ravenous|kicker|(?:protection|hexproof) from", text):
        yield from _keyword_facts(name, "\n".join(paragraphs(face)))


def _is_small(printed: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,4}", printed))


def _keyword_facts(name: str, text: str) -> Iterator[Term]:
    lowered = text.lower()
    for keyword in dict.fromkeys(_MENTION.findall(lowered)):
        ability = term("keyword", keyword)
        first, *actions = _MEANINGS[keyword]
        yield term(first.name, ability, *first.arguments)
        yield from (instruction(ability, 1, action) for action in actions)
    for keyword, count in _STARTS_WITH.findall(lowered):
        yield term("starts_with", name, _COUNTED[keyword], int(count) if count else UNKNOWN)
    if re.search(r"^kicker [^\n]*\{x\}", lowered, re.MULTILINE):
        yield term("kicker_x", name)
    if re.search(r"(?:^|, )ravenous(?:$|,)", lowered, re.MULTILINE):
        ability = term("keyword", "ravenous")
        yield term("starts_with", name, "+1/+1", X)
        yield term("triggers", ability, parse(f"enters({_SELF})"))
        yield term("triggers_if", ability, term("at_least", X, 5))
        yield instruction(ability, 1, parse("might(game,cards)"))
    for found in _SHIELD.finditer(lowered):
        for keyword in protections(_SHIELD_ENDS.split(found[0])[0].strip()):
            # A subtype needs its capital back.
            quality = keyword.partition(" from ")[2]
            start = lowered.find(quality, found.start())
            test = _quality(text[start : start + len(quality)] if start >= 0 else quality)
            yield term("shield", term("keyword", keyword), Term(found[1]), test or UNKNOWN)


def _quality(words: str) -> Term | None:
    """702.16a: what it asks of a source."""
    if words == "everything":
        return ITSELF
    if words == "the chosen player":
        return Term("its_choice")
    if re.search(r"chosen|choice|spell|that|each|\bits\b|player|opponent|abilit", words):
        return None
    found = objects(words)
    if found and found.name == "filter" and found.arguments[0] == parse("battlefield(everyone)"):
        return term("filter", SELF, found.arguments[1]) if found != EVERY_PERMANENT else None
    return spell_test({"instants": "instant", "sorceries": "sorcery"}.get(words, words))
