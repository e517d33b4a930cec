"""The costs of an activated ability other than mana and {T}, and the limits on activating it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from manasolver.compiler.ability import Ability
from manasolver.compiler.logic import EVERYONE, ITSELF, UNKNOWN
from manasolver.compiler.play_terms import (
    COUNTER_KIND,
    NUMBER,
    OPPONENTS,
    X,
    condition,
    marked,
    number,
    objects,
)
from manasolver.compiler.text import sentences
from manasolver.terms import Term, Value, term

RESTRICTION = re.compile(
    r"activate (?:this ability )?(?:only|no more)|(?:any player|only [^.]*) may activate"
    r"|(?:this ability|it) costs .* to activate|spend (?:only|this mana)|[xX] can't be"
    r"|you can't activate|this ability can't be (?:activated|copied)"
)
"""Starts a sentence that says how an ability is activated, and does nothing as it resolves."""

_NEXT_COST = re.compile(r", (?=[A-Z{])| and (?=sacrifice|exile|pay|discard|remove)")
_MANA = re.compile(r"(?:[Pp]ay |[Ww]aterbend )?(?:\{(?![QE]\})[\dWUBRGCSXPT/]+\})+")
_LOYALTY = re.compile(r"\[?([+-]?)(\d{1,4}|X)\]?")
_REMOVAL = re.compile(
    rf"(remove|put) ({NUMBER}|all|any number of|one or more) ({COUNTER_KIND}) counters?"
    rf" (?:from|on) ~"
)
_CREW = re.compile(r"tap any number of (.*) with total power (\d{1,4}) or (?:greater|more)")
_GIVING = re.compile(
    rf"(tap|untap|sacrifice|exile|discard|return|reveal) (?:({NUMBER}) )?(.*?)"
    r"( at random| to (?:its|their) owner(?:'s|s') hands?)?"
)
_TIMING = re.compile(
    r"as (?:a sorcery|an instant)|any time you could cast an? \w+|"
    r"(?:during|before|after) (?:any |the |each |a )?(?:combat|attackers|blockers|declare"
    r"|end|upkeep"
    r"|draw)(?:(?! if )[\w ])*"
)
_TIMES = {"once": 1, "twice": 2, "three times": 3}
_OFF_BATTLEFIELD = re.compile(
    r"(?:(?<! on )(?:this card|~) (?:(?:onto the battlefield )?from|is in)|this card and .* from) "
    r"(?:your (?:graveyard|hand)|exile|the command zone)(?!\w* or on the battlefield)"
    r"|[Dd]iscard (?:this card|~)|(?:this card|~) is (?:suspended|exiled|on the stack)"
)


def read_costs(ability: Ability) -> Iterator[Term]:
    """Its `cost` and `restriction` facts."""
    for cost in _costs(ability):
        yield term("cost", ability.id, cost)
    for restriction in _restrictions(ability):
        yield term("restriction", ability.id, restriction)


def casting_costs(ability: Term, line: str) -> Iterator[Term]:
    """601.2b, 601.3: what a line about casting the spell itself demands."""
    first = line.split(". ")[0].rstrip(".")
    facts = []
    if (cost := first.removeprefix("As an additional cost to cast ~, ")) != first:
        if re.search(r"\bX\b", cost):
            facts.append(term("cost", ability, X))
        if not cost.startswith("you may") and not _MANA.fullmatch(cost):
            facts += [term("cost", ability, part) for part in _cost(cost)]
    elif re.match(r"~ costs \w+ life more", first):
        facts.append(term("cost", ability, UNKNOWN))
    elif first.startswith("Cast ~ only"):
        limits = _restriction(first.replace("Cast ~", "activate"))
        facts += [term("restriction", ability, limit) for limit in limits]
    elif first == "X can't be 0":
        facts.append(term("restriction", ability, Term("positive_x")))
    elif first.startswith(("You can't cast ~", "X can't be")):
        facts.append(term("restriction", ability, term("only_if", UNKNOWN)))
    if facts:
        yield term("on_casting", ability)
        yield from facts


def works_elsewhere(ability: Ability) -> bool:
    """113.6m: an ability that moves its card out of another zone works only there."""
    if ability.trigger.startswith("When enchanted"):
        return False
    first, *later = ability.effect.split(". ")
    if ability.kind == "activated":
        first += "".join(f". {one}" for one in later if one.startswith("Return this card"))
    return bool(
        _OFF_BATTLEFIELD.search(ability.cost)
        or ("sacrifice ~" not in ability.cost.lower() and _OFF_BATTLEFIELD.search(first))
        or re.search(
            r"only if (?:this card|~) is (?:in your|suspended|on the stack)", ability.effect
        )
    )


def _costs(ability: Ability) -> Iterator[Term]:
    if re.search(r"\bX\b", ability.cost) and not re.search(r"\bX is\b", ability.effect):
        yield X
    if loyalty := _LOYALTY.fullmatch(ability.cost):
        if loyalty[2] != "0":
            verb = "remove" if loyalty[1] == "-" else "put"
            yield term(verb, "loyalty", X if loyalty[2] == "X" else int(loyalty[2]))
        return
    for part in _NEXT_COST.split(ability.cost):
        if part and not _MANA.fullmatch(part):
            yield from _cost(part[0].lower() + part[1:])


def _cost(text: str) -> Iterator[Term]:
    if text == "{Q}":
        yield Term("untap")
    elif text == "reveal the player you chose":
        yield Term("reveal_choice")
    elif text == "exert ~":
        yield Term("exert")
    elif text == "discard your hand":
        yield Term("discard_hand")
    elif re.fullmatch(rf"mill {NUMBER} cards?|exile the top (?:\w+ )?cards? of your library", text):
        yield Term("mill")
    elif life := re.fullmatch(r"pay (\d{1,4}|X) life", text):
        yield term("pay", "life", X if life[1] == "X" else int(life[1]))
    elif energy := re.fullmatch(rf"pay (?:({NUMBER}) )?((?:\{{E\}})+)", text):
        count = number(energy[1]) if energy[1] else energy[2].count("E")
        yield UNKNOWN if count is None else term("pay", "energy", count)
    elif removal := _REMOVAL.fullmatch(text):
        yield from _counter_cost(*removal.groups())
    elif (crew := _CREW.fullmatch(text)) and (found := objects(crew[1])):
        yield term("crew", int(crew[2]), found)
    elif giving := _GIVING.fullmatch(text):
        yield _giving(giving[1], giving[2] or "a", giving[3])
    else:
        yield UNKNOWN


def _counter_cost(verb: str, count: str, kind: str) -> Iterator[Term]:
    how_many: Value | None = Term("all") if count == "all" else number(count)
    if count in ("any number of", "one or more"):
        yield X
        how_many = X
    if count == "one or more":
        yield Term("positive_x")
    yield UNKNOWN if how_many is None else term(verb, kind, how_many)


def _giving(verb: str, count: str, phrase: str) -> Term:
    """A cost that is paid with objects. Only a player's own can pay (701.21a, 118.3)."""
    if phrase in ("~", "it"):
        found: Term | None = ITSELF
    elif verb == "discard":
        found = objects(f"{phrase} in your hand")
    else:
        phrase = re.sub(r"\b(?:un)?tapped ", "", phrase) if "tap" in verb else phrase
        found = objects(phrase)
    how_many = number(count)
    # "A Forest and a Swamp" is two costs, and "with the same name" ties its objects together.
    if found is None or how_many is None or re.search(r"^all | and |same|different|top ", phrase):
        return UNKNOWN
    return term("give", Term("bounce" if verb == "return" else verb), how_many, found)


def _restrictions(ability: Ability) -> Iterator[Term]:
    label = ability.label.lower()
    if works_elsewhere(ability):
        yield Term("elsewhere")
    if label in ("exhaust", "power-up"):
        yield Term("once")
    elif label == "boast":
        yield term("each_turn", 1)
        yield term("only_if", term("exists", _ATTACKING))
    elif label == "solved":
        yield term("only_if", term("exists", marked("solved")))
    for sentence in sentences(ability.effect):
        if RESTRICTION.match(sentence):
            yield from _restriction(sentence)


_ATTACKING = term("filter", term("only", Term("self"), Term("attacking")), Term("anything"))


def _restriction(sentence: str) -> Iterator[Term]:
    if sentence.lower().endswith("x can't be 0"):
        yield Term("positive_x")
        return
    if re.match(r"(?:this ability|it) (?:costs|can't be copied)|spend ", sentence):
        return
    opening = re.match(
        r"(?:activate|(any player|only your opponents) may activate)(?: this ability)?(?: but)? ?",
        sentence,
    )
    if not opening:
        yield term("activator", UNKNOWN) if "may activate" in sentence else term("only_if", UNKNOWN)
        return
    if opening[1]:
        yield term("activator", EVERYONE if opening[1] == "any player" else OPPONENTS)
    for clause in re.split(r"(?:,? and |, |^)only |,? and (?=no more)", sentence[opening.end() :]):
        if turn := re.fullmatch(r"(?:(?! if ).)* on ((?:your|an opponent's) turn.*)", clause):
            clause = f"during {turn[1]}" if _TIMING.match(clause) else clause
        if clause and not _TIMING.fullmatch(clause):
            yield _limit(clause)


def _limit(clause: str) -> Term:
    times = re.fullmatch(r"(?:no more than )?(once|twice|three times) each turn", clause)
    if times:
        return term("each_turn", _TIMES[times[1]])
    if clause == "once":
        return Term("once")
    # The step within a turn is timing, which is not checked, but whose turn it is is known.
    if turn := re.fullmatch(r"during (your|their|an opponent's) (?:(?! if )[\w ,])*", clause):
        own = Term("your_turn")
        return term("only_if", term("non", own) if "opponent" in turn[1] else own)
    return term("only_if", condition(clause[3:]) if clause.startswith("if ") else UNKNOWN)
