"""What a spell or ability does as it resolves: a numbered list of instructions (608.2c)."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from manasolver.cards.vocabulary import KEYWORDS
from manasolver.compiler.logic import EVERYONE, ITSELF, SELF, UNKNOWN, YOU
from manasolver.compiler.play_costs import RESTRICTION
from manasolver.compiler.play_risks import ALL, risks, subjects_in, widens
from manasolver.compiler.play_terms import (
    COUNTER_KIND,
    NUMBER,
    OPPONENTS,
    SUBJECT,
    X,
    amount,
    condition,
    instruction,
    objects,
    on_battlefield,
)
from manasolver.compiler.text import sentences
from manasolver.terms import Term, Value, term, walk

_AMOUNT = rf"(?:twice X|{NUMBER})"
_PLAYERS = {"you": YOU, "each player": EVERYONE, "each opponent": OPPONENTS}
_OF_THE_SUBJECT = {
    "that player": Term("its_controller"),
    "all lands that player controls": term("their_lands", Term("all")),
    "all lands that player controls that could produce any type of mana that land could produce": (
        term("their_lands", Term("alike"))
    ),
}
_MOVES = {"destroy": "destroy", "exile": "exile", "sacrifice": "sacrifice", "return": "bounce"}
_SIMPLE = re.compile(
    r"(tap|untap|destroy|exile|sacrifice|counter|return|gain control of|choose new targets for"
    r"|attach ~ to) (.+?)( to (?:its|their) owner(?:'s|s') hands?| until end of turn)?"
)
_PUT = re.compile(rf"put ({_AMOUNT}) ({COUNTER_KIND}) counters? on (?:each of )?(.+)")
_DAMAGE = re.compile(rf"(?:~|it) deals ({_AMOUNT}) damage to (?:each of )?(.+)")
_LIFE = re.compile(rf"(you|each player|each opponent|#\d) (gain|lose)s? ({_AMOUNT}) life")
_PUMP = re.compile(
    r"(.+?) (?:each )?(?:gets? ([+-])(\d{1,4}|X)/([+-])(\d{1,4}|X))?(?: and )?"
    r"(?:gains? ([a-z ,]+))? until end of turn"
)
_DRAW = re.compile(rf"(?:you )?draw (?:half )?{_AMOUNT} cards?(?:, rounded (?:up|down))?")
_HOLD = re.compile(
    r"(.+?) (?:doesn't|don't) untap during (?:its|their) controller(?:'s|s') next untap steps?"
)
_PROTECTION = re.compile(r"protection from (?:white|blue|black|red|green)")
_PLAYER_PROTECTION = re.compile(
    r"(.+?) (?:each )?gains? protection from the chosen player until end of turn"
)
_GUARDS = {
    " if it's controlled by the chosen player": Term("controlled_by_chosen"),
    " and if it targets you or a permanent you control": Term("targets_yours"),
}
_JOINED = re.compile(
    r",? (?:and|then) (?=(?:you |each |#\d )?(?:put|draw|gain \w+ life|lose \w+ life|tap|untap"
    r"|gain control|mill|scry|create|discard|surveil)|\w+ damage to)"
)
_BETWEEN_SUBJECTS = re.compile(r",? and (?=each |#|you\b)|, (?=#)|(?<=^you) and ")
_QUOTED = re.compile(r"(?:it has|they have) <\d+>")
_STILL = re.compile(r"(?:it's|they're) still (?:an? )?\w+")
_CONTINUOUS = re.compile(
    r"(?:until end of turn, )?(?:(?:~|#1|[\w ]+s(?: you control)?) (?:becomes?|loses?|gains? <\d>)"
    r"|(?:if|whenever) [^,]* for mana, )"
)
_MORE_THAN_CONTINUOUS = re.compile(
    r"\b(?:may|unless|copy|X|as long as|until (?!end of turn)|life|tapped|untapped|blocked|saddled"
    r"|and (?:can't be (?:act|the)|deals|fights|you|gains (?!<))|then|equal|for each)\b|#2"
)


class Setting(NamedTuple):
    """What the words of an effect can refer to."""

    knows_x: bool
    """Whether X was announced for it, or comes from its spell (107.3m)."""
    numbered: bool
    """Whether `#1` is known to be the first slot of its `target` facts."""
    antecedent: tuple[Term, ...]
    """What "it" stands for at the start."""


class Instruction(NamedTuple):
    place: int
    action: Term
    guards: tuple[Term, ...] = ()


@lru_cache(maxsize=8192)
def read_effect(text: str, setting: Setting) -> tuple[Instruction, ...]:
    """The instructions of an effect in which `#1`, `#2` and so on stand for the target phrases."""
    parts = [part for part in sentences(text) if not RESTRICTION.match(part)]
    # The quoted ability of a token that was just created changes nothing else.
    parts = [
        part
        for before, part in zip(["", *parts], parts, strict=False)
        if not ("token" in before and _QUOTED.fullmatch(part))
    ]
    if lasting := _lasting(parts, setting):
        return lasting
    # A mode, a die roll or an "instead" decides whether other sentences are followed at all.
    exact = setting.numbered and not re.search(r"\u2022|\||\binstead\b|[Oo]therwise|repeat", text)
    knows_x = setting.knows_x and not re.search(r"\bX is (?!\d)|pay \{X\}", text)
    earlier, index = setting.antecedent, 1
    found: list[Instruction] = []
    for sentence in parts:
        sentence = re.sub(
            r"^\u2022 (?:[^\u2014]{1,40} \u2014 )?(.)", lambda mode: mode[1].lower(), sentence
        )
        sentence = sentence.removeprefix("then ")
        read = _sentence(sentence, earlier, knows_x) if exact else None
        for clause, actions, guards in read or [(sentence, None, ())]:
            if actions is None:
                found += [Instruction(index, risk, guards) for risk in risks(clause, earlier)]
            else:
                found += [Instruction(index, action, guards) for action in actions]
            index += bool(found) and found[-1].place == index
            named = [ALL] if widens(clause) else subjects_in(clause)
            earlier = tuple(dict.fromkeys([*earlier, *named]))
    if not setting.numbered:
        found = [step._replace(action=_any_slot(step.action)) for step in found]
    return tuple(_compact(found))


def _lasting(parts: list[str], setting: Setting) -> tuple[Instruction, ...]:
    """An effect that only starts a continuous effect, which the card's other facts may describe."""
    if not parts or not _CONTINUOUS.match(parts[0]) or _MORE_THAN_CONTINUOUS.search(parts[0]):
        return ()
    if not setting.numbered or any(
        not _STILL.fullmatch(part) and risks(part, (SELF,)) for part in parts[1:]
    ):
        return ()
    named = subjects_in(parts[0])
    if len(named) > 1:
        return ()
    duration = Term("turn" if re.search("until end of turn|this turn", parts[0]) else "game")
    otherwise = risks(parts[0], setting.antecedent)
    return (
        Instruction(1, term("begin", named[0] if named else Term("game"), duration)),
        *(Instruction(1, term("otherwise", *risk.arguments)) for risk in otherwise),
    )


def _any_slot(action: Term) -> Term:
    subject, aspect = action.arguments
    is_slot = isinstance(subject, Term) and subject.name == "slot"
    return term("might", term("slot", 1), aspect) if is_slot else action


def _compact(found: list[Instruction]) -> Iterator[Instruction]:
    """Number them again, so that a run of unguarded risks shares one number."""
    everything = [
        step
        for step in found
        if step.action.arguments[1:] == (Term("anything"),) and not step.guards
    ]
    index, last, seen = 0, None, set()
    for step in found:
        is_risk = step.action.name == "might" and not step.guards
        if is_risk and (step.action in seen or (everything and step not in everything)):
            continue
        key = "risks" if is_risk else step.place
        index += key != last
        last = key
        if is_risk:
            seen.add(step.action)
        yield step._replace(place=index)


_Clause = tuple[str, list[Term] | None, tuple[Term, ...]]


def _sentence(sentence: str, earlier: tuple[Term, ...], knows_x: bool) -> list[_Clause] | None:
    guards: list[Term] = []
    for words, guard in reversed(_GUARDS.items()):
        if sentence.endswith(words):
            sentence = sentence.removesuffix(words)
            guards.append(guard)
    if opening := re.match(r"if ([^,]*), ", sentence):
        truth = condition(opening[1])
        if (
            truth == UNKNOWN
            or (X in walk(truth) and not knows_x)
            or _is_about_it(opening[1], earlier)
        ):
            return None
        guards.append(term("only_if", truth))
        sentence = sentence[opening.end() :]
    # 115.7d: the targets may stay in any case.
    sentence = re.sub(r"^you may (?=choose new targets for #)", "", sentence)
    if re.search(r"\b(?:may|if|unless|when|whenever|where|for each|at the beginning)\b", sentence):
        return [(sentence, None, tuple(guards))]
    clauses: list[_Clause] = []
    for clause in _JOINED.split(sentence):
        if re.match(r"\w+ damage to", clause):
            clause = f"~ deals {clause}"
        actions = _actions(clause, earlier)
        if actions and not knows_x and any(X in walk(action) for action in actions):
            actions = None
        clauses.append((clause, actions, tuple(guards)))
        earlier = tuple(
            dict.fromkeys([*earlier, *([ALL] if widens(clause) else subjects_in(clause))])
        )
        if actions and actions[0].name in ("tap", "untap") and len(actions) == 1:
            earlier = tuple(one for one in actions[0].arguments if isinstance(one, Term))
        if "create" in clause:
            earlier = (*earlier, Term("game"))
    # A condition is checked once, so it cannot guard clauses that may change what it reads.
    if len(clauses) > 1 and any("filter" in str(guard) for guard in guards):
        return [(sentence, None, tuple(guards))]
    return clauses


def _is_about_it(words: str, earlier: tuple[Term, ...]) -> bool:
    return bool(re.search(r"\bit(?:s|'s)?\b", words)) and earlier != (SELF,)


def _actions(clause: str, earlier: tuple[Term, ...]) -> list[Term] | None:
    """The instructions for a clause that is wholly understood."""
    if clause == "secretly choose an opponent":
        return [term("choose_secretly", SELF)]
    if _DRAW.fullmatch(clause):
        return [term("draw", Term("game"))]
    if found := _SIMPLE.fullmatch(clause):
        return _simple(found[1], _subjects(found[2], earlier), found[3] or "")
    if (found := _PUT.fullmatch(clause)) and (count := amount(found[1])) is not None:
        return _each("put", _subjects(found[3], earlier), found[2], count)
    if (found := _DAMAGE.fullmatch(clause)) and (count := amount(found[1])) is not None:
        by_source = clause.startswith("~") or earlier == (SELF,)
        return _each("damage", _subjects(found[2], earlier), count) if by_source else None
    if found := re.fullmatch(r"~ deals damage equal to its power to (.+)", clause):
        return _each("damage", _subjects(found[1], earlier), term("total", Term("power"), ITSELF))
    if (found := _LIFE.fullmatch(clause)) and (count := amount(found[3])) is not None:
        return _each(f"{found[2]}_life", _subjects(found[1], earlier), count)
    if found := _HOLD.fullmatch(clause):
        return _each("hold", _subjects(found[1], earlier))
    if found := _PLAYER_PROTECTION.fullmatch(clause):
        return _each("protect", _subjects(found[1], earlier))
    if found := _PUMP.fullmatch(clause):
        return _pump(found, _subjects(found[1], earlier))
    return None


def _simple(verb: str, subjects: list[Term], ending: str) -> list[Term] | None:
    if verb == "gain control of" and "hand" not in ending:
        return _each("seize", subjects, Term("turn" if "turn" in ending else "game"))
    if "turn" in ending or (verb == "return") != bool(ending):
        return None
    if verb in _MOVES:
        return _each("move", subjects, Term(_MOVES[verb]))
    names = {"counter": "cancel", "choose new targets for": "retarget", "attach ~ to": "attach"}
    return _each(names.get(verb, verb), subjects)


def _pump(found: re.Match[str], subjects: list[Term]) -> list[Term] | None:
    changes = []
    if found[2]:
        changes.append(term("boost", _signed(found[2], found[3]), _signed(found[4], found[5])))
    for keyword in re.split(r",? and |, ", found[6]) if found[6] else ():
        if keyword not in KEYWORDS and not _PROTECTION.fullmatch(keyword):
            return None
        changes.append(term("grant", keyword))
    actions = [term(c.name, subject, *c.arguments) for subject in subjects for c in changes]
    return actions or None


def _signed(sign: str, size: str) -> Value:
    if size == "X":
        return X if sign == "+" else term("difference", 0, X)
    return int(sign + size)


def _each(name: str, subjects: list[Term], *arguments: Value) -> list[Term] | None:
    return [term(name, subject, *arguments) for subject in subjects] or None


def _subjects(phrase: str, earlier: tuple[Term, ...]) -> list[Term]:
    """Whom a phrase names, or nothing if any part of it is not understood."""
    parts = [_subject(part, earlier) for part in _BETWEEN_SUBJECTS.split(phrase)]
    return [part for part in parts if part] if all(parts) else []


def _subject(phrase: str, earlier: tuple[Term, ...]) -> Term | None:
    if re.fullmatch(r"#\d", phrase):
        return term("slot", int(phrase[1]))
    if phrase in _OF_THE_SUBJECT:
        return _OF_THE_SUBJECT[phrase] if earlier == (SUBJECT,) else None
    if phrase in _PLAYERS:
        return term("players", _PLAYERS[phrase])
    if re.fullmatch(r"it|them|(?:that|those) (?:creature|permanent|land|artifact)s?", phrase):
        # "That creature" is never the source.
        meant = [one for one in earlier if one != SELF or phrase == "it"]
        return (
            meant[0]
            if len(meant) == 1 and meant[0].name in ("slot", "self", "each", "subject")
            else None
        )
    # "A creature" leaves a choice, and "each creature" does not.
    if not re.match(r"~$|each |all |enchanted |equipped |(?:other )?(?:\w+ )?\w+s\b", phrase):
        return None
    if re.match(rf"{NUMBER}\b|up to|any|another", phrase) or "#" in phrase:
        return None
    found = objects(phrase)
    if found is None or not on_battlefield(found):
        return None
    return SELF if found == ITSELF else term("each", found)


def effect_facts(ability: Term, text: str, setting: Setting) -> Iterator[Term]:
    """The `instruction` and `guard` facts."""
    instructions = read_effect(text, setting)
    for step in instructions:
        yield instruction(ability, step.place, step.action)
    guards = dict.fromkeys((step.place, guard) for step in instructions for guard in step.guards)
    for index, guard in guards:
        yield term("guard", ability, index, guard)
