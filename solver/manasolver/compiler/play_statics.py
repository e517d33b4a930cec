"""Static abilities that bear on steps: prohibitions, entering, untapping, and what is unknown."""

from __future__ import annotations

import re
from collections.abc import Iterator

from manasolver.compiler.ability import Ability
from manasolver.compiler.logic import ALWAYS, EVERY_PERMANENT, EVERYONE, ITSELF, SELF, UNKNOWN, YOU
from manasolver.compiler.play_risks import REDIRECTION, risks
from manasolver.compiler.play_terms import (
    COUNTER_KIND,
    NUMBER,
    OPPONENTS,
    amount,
    both,
    condition,
    instruction,
    might,
    negated,
    objects,
    on_battlefield,
    spell_test,
)
from manasolver.compiler.text import sentences
from manasolver.terms import Term, Value, parse, term

_UNLESS_MANA = r"( unless they're mana abilities)?"
_NO_ABILITIES_OF = re.compile(rf"activated abilities of (.+?) can't be activated{_UNLESS_MANA}")
_NO_ABILITIES = re.compile(
    r"(~|enchanted \w+|equipped creature)(?:'s|.*? its) activated abilities"
    rf"( with \{{T\}} in their costs)? can't be activated{_UNLESS_MANA}"
)
_OPPONENTS_BARRED = re.compile(r"your opponents can't cast spells or activate abilities of (.+)")
_HASTE = re.compile(
    r"you may activate abilities of (.+?) as though (?:those creatures|they) had haste"
)
_STAYS_TAPPED = re.compile(
    r"(.+?)(?: (?:gets|has|loses|can't) .*? and)? (?:doesn't|don't) untap during "
    r"(?:your|its controller's|their controllers') untap steps?(?: and its activated .*)?"
)
_NO_CASTING = re.compile(r"(you|players|your opponents|each opponent) can't cast (.*?)spells")
_MORE_COUNTERS = re.compile(
    r"if one or more (\+1/\+1 )?counters would be put on (.+?), (that many plus one|twice"
    r" that many) "
    r"(?:\+1/\+1 |of (?:each of )?those (?:kinds of )?)?counters are put on (?:it|that \w+) instead"
)
_DOUBLED_BY_EFFECTS = re.compile(
    r"if an effect would put one or more counters on (.+?), it puts twice that many of those "
    r"counters on that permanent instead"
)
_ADDITIONAL_COUNTER = re.compile(
    rf"((?:each|other) .+?) enters? with an additional ({COUNTER_KIND}) counter on (?:it|them)"
)
_CHOSEN_NAME = parse("filter(only(battlefield(everyone),chosen_name),anything)")
_ATTACHED = parse("filter(attached,anything)")

_ENTERS = re.compile(
    r"(?:~|it) enters(?: the battlefield)?( tapped)?(?: and)?(?: with (.*?))?(?: (unless|if) (.*))?"
)
_COUNTERS = re.compile(
    rf"(?:an additional )?(twice X|{NUMBER}|a number of) (?:additional )?({COUNTER_KIND}) counters?"
    r" on (?:it|them)(?:(?: equal to|, where X is) (.+)| for each (.+))?"
)
_COPY = re.compile(r"you may have ~ enter( tapped)? as a copy of (.+?)(?:,? except (.*))?")
_COUNTER_BY_TYPE = re.compile(
    rf"it enters with an additional ({COUNTER_KIND}) counter on it"
    r" if it's a (creature|planeswalker)"
)
_OWN_ENTRY = re.compile(r"\bas ~ enters|(?:~|\bit) (?:would )?enters?\b|have ~ enter", re.I)

_INTERFERENCE = {
    event: re.compile(words)
    for event, words in {
        "activating": r"can't (?:be )?activate|activate abilities only"
        r"|abilities .*cost an additional|cost an additional .* life to activate"
        r"|can't be equipped|can't become (?:un)?tapped",
        "tapping": r"can't [\w ,]*crew|can't become (?:un)?tapped",
        "paying": r"can't (?:pay|sacrifice|be sacrificed)|life total can't change",
        "permitting": r"may activate (?!.*any time)|(?:crews|saddles|stations) .*(?:as"
        r" though|using)"
        r"|can (?:boast|crew)|rather than pay .*(?:crew|cost to activate)|as though .* untapped",
        "casting": r"can't (?:be |play lands or )?cast(?! .*from (?!your hand))|can cast"
        r" spells only during|can cast no more"
        r"|spells .*cost an additional",
        "targeting": r"can't be (?:the )?target|as though .*(?:hexproof|shroud)|flagbearer"
        r"|can't be (?:enchanted|equipped)|you (?:and .* )?have (?:protection|hexproof from)",
        "entering_tapped": r"\benters? (?:the battlefield )?(?:un)?tapped",
        "entering_counters": r"\benters? (?:the battlefield )?with",
        "entering": r"would enter|(?<!libraries )(?<!graveyards )can't enter(?! .*from)"
        r"|\benters? as\b|^as (?!long).* enters",
        "counters": r"counters? would be|would put .*counter|can't have .*counters|counters can't",
        "untapping": r"untap steps?|can't untap|would untap|can't become untapped",
        "damage": r"(?<!combat )damage (?:that )?(?:would|can't|is dealt as|isn't)|lethal damage"
        r"|would (?:deal|be dealt) (?!combat)|prevent all (?!combat)|sources? .*deal",
        "redirecting": rf"{REDIRECTION.pattern}"
        r"|damage would be dealt to (?:you, .*counters on ~|[^,]*, .*sacrifice)",
        "responding": r"(?:has|have) split second",
        "life": r"would (?:gain|lose) (?:\w+ )?life|can't (?:gain|lose) life|life total can't"
        r"|causes? .* to gain life",
        "leaving": r"would (?:die|leave|be put into)",
        "destroying": r"would be destroyed|would destroy",
        "triggering": r"(?:don't|doesn't|can't) (?:cause .* to )?trigger|triggers an additional",
        "countering": r"can't be countered",
        "emptying": r"lose unspent|unspent .*(?:doesn't|don't) empty",
        "control": r"can't gain control",
        "detaching": r"doesn't remove",
        "shrinking": r"gets? \S*-[1-9x]|base (?:power|toughness)",
    }.items()
}
_ANY_INTERFERENCE = re.compile(
    r"can|unspent|would|enter|untap|as though|damage|trigger|may activ|flagb|-[1-9x]|base "
    r"|additional|have (?:prot|hex|shr)|crew|saddles|stations|causes|doesn't remove|split second"
)


def read_static(ability: Ability) -> Iterator[Term]:
    """The play facts of a static ability."""
    if not _ANY_INTERFERENCE.search(ability.effect.lower()):
        return
    parts = sentences(ability.effect)
    if parts and _OWN_ENTRY.search(ability.effect) and _is_own_entry(parts[0]):
        yield from _own_entry(ability.id, parts)
        return
    for sentence in parts:
        core, truth = _conditional(sentence)
        known = list(_known(core))
        if known and all(whom for _, whom in known):
            truth = both(ability.condition, truth)
            yield from (
                term("governs", ability.id, rule, whom, truth) for rule, whom in known if whom
            )
        else:
            yield from interference(ability.id, sentence)


def _is_own_entry(sentence: str) -> bool:
    return bool(re.search(r"~ (?:would )?enters?\b|^if [^,]*(?:~|X)[^,]*, it enters", sentence))


def _conditional(sentence: str) -> tuple[str, Term]:
    if sentence.startswith("during your turn, "):
        return sentence.removeprefix("during your turn, "), Term("your_turn")
    if opening := re.match(r"as long as ([^,]*), ", sentence):
        return sentence[opening.end() :], condition(opening[1])
    if ending := re.search(r" (as long as|if|unless(?! they're mana)) (.*)", sentence):
        own = sentence.startswith("~") or not re.search(r"\bit|that", ending[2])
        truth = condition(ending[2]) if own else UNKNOWN
        return sentence[: ending.start()], negated(truth) if ending[1] == "unless" else truth
    return sentence, ALWAYS


def _permanents(phrase: str) -> Term | None:
    if phrase == "sources with the chosen name":
        return _CHOSEN_NAME
    # Every other player is an opponent, so a team is one player.
    found = objects(phrase.replace("your team controls", "you control"))
    return found if found and on_battlefield(found) else None


def _known(sentence: str) -> Iterator[tuple[Term, Term | None]]:
    """Each rule that the sentence lays down, and whom for, if that was understood too."""
    if found := _NO_ABILITIES_OF.fullmatch(sentence):
        yield term("forbid", Term("nonmana" if found[2] else "all")), _permanents(found[1])
    if found := _NO_ABILITIES.fullmatch(sentence):
        which = "tap_cost" if found[2] else "nonmana" if found[3] else "all"
        yield term("forbid", Term(which)), _permanents(found[1])
        if "crew Vehicles" in sentence:
            yield term("unread", Term("tapping")), _permanents(found[1])
    if found := _OPPONENTS_BARRED.fullmatch(sentence):
        yield term("forbid", Term("all")), _permanents(f"{found[1]} your opponents control")
        yield term("no_casting", ITSELF), term("players", OPPONENTS)
    if sentence == "players can't activate planeswalkers' loyalty abilities":
        yield term("forbid", Term("loyalty")), _permanents("planeswalkers")
    if (found := _NO_CASTING.fullmatch(sentence)) and (test := spell_test(found[2])):
        who = {"you": YOU, "players": EVERYONE}.get(found[1], OPPONENTS)
        yield term("no_casting", test), term("players", who)
    if found := re.fullmatch(
        r"players can cast spells( and activate abilities)? only during their own turns", sentence
    ):
        yield term("no_casting", ITSELF), term("players", Term("inactive"))
        yield from [(term("forbid", Term("off_turn")), EVERY_PERMANENT)] * bool(found[1])
    if sentence == "each player can't cast more than one spell each turn":
        yield Term("one_spell"), term("players", EVERYONE)
    if sentence == "spells with the chosen name can't be cast":
        yield Term("no_casting_named"), term("players", EVERYONE)
    if found := _HASTE.fullmatch(sentence):
        yield Term("as_though_haste"), _permanents(found[1])
    if found := _STAYS_TAPPED.fullmatch(sentence):
        yield Term("stays_tapped"), _permanents(found[1])
    if found := re.fullmatch(r"untap (.+) during each other player's untap step", sentence):
        yield Term("untaps_each_turn"), _permanents(found[1])
    if found := re.fullmatch(r"(.+?) enters? tapped", sentence):
        yield Term("enters_tapped"), _permanents(found[1])
    if found := re.fullmatch(r"you(?:,? (?:and |.* and ).*)? have (hexproof|shroud)", sentence):
        yield Term(found[1]), term("players", YOU)
    if found := re.fullmatch(r"(.+?) entering don't cause abilities to trigger", sentence):
        yield Term("enters_unnoticed"), _permanents(found[1])
    if found := re.fullmatch(r"counters can't be put on (.+)", sentence):
        yield Term("no_counters"), _permanents(found[1])
    if found := _ADDITIONAL_COUNTER.fullmatch(sentence):
        yield term("enters_with", found[2]), _permanents(found[1])
    if found := _MORE_COUNTERS.fullmatch(sentence):
        kind: Value = "+1/+1" if found[1] else Term("any")
        how = Term("plus_one" if "plus" in found[3] else "double")
        yield term("more_counters", kind, how), _permanents(found[2])
    if found := _DOUBLED_BY_EFFECTS.fullmatch(sentence):
        yield term("more_counters", Term("from_effects"), Term("double")), _permanents(found[1])


def interference(ability: Term, sentence: str) -> Iterator[Term]:
    """The kinds of event that a sentence which was not understood might change."""
    lowered = sentence.lower()
    for event, words in _INTERFERENCE.items():
        if words.search(lowered):
            yield term(
                "governs", ability, term("unread", Term(event)), _whom(event, sentence), ALWAYS
            )


def _whom(event: str, sentence: str) -> Term:
    """Whom it is about. `all` takes in players and spells as well."""
    if event == "emptying":
        return Term("all")
    if event == "responding" and "you cast" in sentence:
        return term("players", YOU)
    if event == "redirecting":
        if re.search(r"(?:enchanted|equipped) creature instead", sentence):
            return _ATTACHED
        return ITSELF if re.search(r"~ instead|counters on ~", sentence) else Term("all")
    if "choose not to untap ~" in sentence:
        return ITSELF
    if limit := re.search(r"can't untap more than \w+ (.+?) during", sentence):
        return _permanents(limit[1]) or Term("all")
    others = re.search(
        r"\b(?:creatures|permanents|lands|artifacts|spells|players?|you|opponents?|sources?|each"
        r"|another|an? (?:creature|permanent|card))\b",
        re.sub(r"^as long as [^,]*, |of spells or abilities.*|of \w+ spells.*", "", sentence),
    )
    own, attached = "~" in sentence, re.search(r"\b(?:enchanted|equipped) (?!player)", sentence)
    if not others and own != bool(attached):
        return ITSELF if own else _ATTACHED
    subject = re.match(
        r"(?:if )?(.+?) (?:enters?|can't (?:be|have|attack)|would (?:die|enter|be destroyed))\b",
        sentence,
    )
    if subject and event != "casting" and not re.search("spell|card|you and", subject[1]):
        return _permanents(subject[1].replace(" of the chosen type", "")) or Term("all")
    return Term("all")


def _own_entry(ability: Term, parts: list[str]) -> Iterator[Term]:
    """614.1c: what it does to itself as it enters, as instructions that are followed at once."""
    facts: list[Term] = []
    instead = any("instead" in part for part in parts)
    for index, sentence in enumerate(parts, 1):
        truth = ALWAYS
        if opening := re.match(r"if ([^,]*), ", sentence):
            truth, sentence = condition(opening[1]), sentence[opening.end() :]
        actions = None
        if sentence == "as ~ enters, secretly choose an opponent":
            actions = [term("choose_secretly", SELF)]
        elif copy := _COPY.fullmatch(sentence):
            original = re.sub(r"^any ", "a ", copy[2]).removesuffix(" on the battlefield")
            facts.append(term("enters_as_copy", ability, _permanents(original) or UNKNOWN))
            actions = [term("tap", SELF)] if copy[1] else []
            by_type = _COUNTER_BY_TYPE.findall(copy[3] or "")
            if by_type and "counter" not in _COUNTER_BY_TYPE.sub("", copy[3]):
                facts += [
                    term("copy_counter", ability, kind, Term(type_)) for kind, type_ in by_type
                ]
            elif copy[3] and "counter" in copy[3]:
                with_counters = _counters(copy[3].removeprefix("it enters with "))
                actions += with_counters or [might("counters", SELF)]
        elif (enters := _ENTERS.fullmatch(sentence)) and not instead:
            if enters[3]:
                stated = condition(enters[4])
                truth = both(truth, negated(stated) if enters[3] == "unless" else stated)
            counters = _counters(enters[2]) if enters[2] else []
            if counters is not None:
                actions = [*counters, *([term("tap", SELF)] if enters[1] else [])]
        for action in _entry_risks(sentence) if actions is None else actions:
            facts.append(instruction(ability, index, _others_only(action)))
        if truth != ALWAYS:
            facts.append(term("guard", ability, index, term("only_if", _others_only(truth))))
    if facts:
        yield term("on_entering", ability)
        yield from facts


def _counters(text: str) -> list[Term] | None:
    found = _COUNTERS.fullmatch(text)
    if not found:
        return None
    count = amount(found[3] or found[1])
    if found[4] and count is not None:
        each = amount(f"the number of {found[4]}")
        count = each if count == 1 or each is None else term("product", count, each)
    return None if count is None else [term("put", SELF, found[2], count)]


def _entry_risks(sentence: str) -> list[Term]:
    aspects = {
        "tapped": "tapped",
        "counters": "counter",
        "traits": r"becomes|enters? as|with (?:your choice|<\d>)|and with|it (?:has|gains|is)",
        "size": r"becomes|enters? as|power|toughness",
        "control": "under the control",
        "presence": "instead|graveyard",
    }
    found = [might(aspect, SELF) for aspect, words in aspects.items() if re.search(words, sentence)]
    if re.search(r"sacrifice|exile|discard|\blife\b|\bmill|return|counters on an?\b", sentence):
        found += risks(re.sub(r"^as ~ enters, |onto the battlefield", "", sentence), (SELF,))
    return found


def _others_only(value: Term) -> Term:
    """614.12: what is entering is not yet among the permanents that it counts."""
    if value.name == "battlefield":
        return term("except", value, SELF)
    arguments = (_others_only(part) if isinstance(part, Term) else part for part in value.arguments)
    return term(value.name, *arguments)
