"""What an ability adds as it resolves."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from manasolver.compiler import doubts, payments
from manasolver.compiler.ability import Ability
from manasolver.compiler.logic import (
    ANYTHING,
    IT,
    ITSELF,
    NOTHING,
    SELF,
    UNKNOWN,
    YOU,
    NotUnderstoodError,
    fold,
    mentions,
    narrowed,
    non,
    part,
    rewrite,
    substitute,
)
from manasolver.compiler.outline import BULLET, without_label
from manasolver.compiler.parsing import parse_as
from manasolver.compiler.phrases import parse_number, read_condition, read_filter
from manasolver.compiler.spending import read_restrictions
from manasolver.compiler.tapped_for_mana import watches_mana
from manasolver.compiler.text import sentences, split_condition
from manasolver.terms import Term, Value, term, walk

ADDS = re.compile(r"\b[Aa]dds?\b(?! (?:or subtract|a (?:\w+ )?counter|\d+ to|it to|that much to))")
_SPEAKS_OF_MANA = re.compile(r"\bmana\b(?! (?:value|cost|symbol|abilit))|\bproduces?\b")
_ALTERS = re.compile(
    r"\b(?:instead|repeat|this process|twice|double|triple|that many times|do this|this effect)\b"
)
_RECOLORS = re.compile(
    r"\b(?:it|they|that)(?:'s|'re| is| are| becomes?) (?:white|blue|black|red|green|colorless|\{)"
    r"|(?<!pay )(?<!pays )(?<!\})\{[WUBRGC]\}"
)
_RIDER = re.compile(
    r"(?:if|when) (?:th(?:is|at) mana is spent|you spend this mana)"
    r"|.*lose (?:this|unspent \w*) ?mana\b"
    r"|activate |when you next |.*\bmana of any \w+ can be spent|.*\bspend (?:\w+ )?mana as though"
    r"|this mana lasts until|~ costs|this ability costs|as an additional cost"
)
_DELAYED = re.compile(
    r"\bwould add\b|\bat the beginning of (?:your|the|that) [\w' ]*(?:next|first)\b"
    r"|\buntil .*whenever|whenever .* this turn,"
)
_PLAYERS = (
    r"you|they|that player|its controller|the active player|target player|target opponent"
    r"|each player|a player of your choice|the chosen player"
)
_CLAUSE = re.compile(
    rf"(?:(?P<before>.*?),? (?:and|then) )?(?:(?:{_PLAYERS}) )?(?P<may>may )?"
    rf"(?P<instead>instead )?adds? (?P<rest>.*)"
)
_AFTER = re.compile(
    r",? (?:and|then) (?=(?:you|~|put|draw|lose|gain|scry|it|that|target) "
    r"|each (?:other )?(?:player|opponent) \w+s\b)"
)
_AND_EACH = re.compile(r",? and (?:for )?each ")
_PLACED = re.compile(r"\b(?:controls?|in|on|have)\b")
_COLOR_OF = re.compile(r"choose a color of (.*)")
_PUT_COUNTER = re.compile(r"put (\w+) (\S+) counters? on ~")
_TARGET = re.compile(r"\b(?:exile|return|destroy|counter|tap|untap) (target .*?)(?: to .*)?")
# Instructions that cannot change anything that an amount or a condition reads.
_INERT = re.compile(
    r"choose an? (?:player|opponent)|(?:you )?scry \d+|tap (?:it|~)"
    r"|(?:you may )?(?:pay [^ ]+|convert ~)|count .*"
)
_SUPPLIES = re.compile(
    r"reveal any number of .*|(?:tap it and )?remove all \S+ counters from (?:it|~)"
)
_ABOUT_ITSELF = re.compile(r"When(?:ever)? ~ (?!or|and)|At ")
_ABOUT_ANOTHER = re.compile(r"\b(?:[Tt]hat (?!much|player)|the sacrificed|target)")
_MOST_ADDITIONS = 20
_THAT_TYPE = Term("that_type")
_EITHER_WAY = Term("either_way")
_ANY_COLOR = Term("any_color")
_THAT = Term("that")
_X = Term("x")


def adds_now(text: str) -> bool:
    """Whether resolving this text might add mana, and not merely set up a trigger that will."""
    return bool(ADDS.search(text)) and any(
        ADDS.search(sentence) and not _DELAYED.search(sentence) for sentence in sentences(text)
    )


def read_addition(ability: Ability) -> tuple[Term, list[Term]]:
    """The Mana that an ability adds, and the limits on spending it. Raises if it is unclear."""
    if len(ADDS.findall(ability.effect)) > _MOST_ADDITIONS:
        raise NotUnderstoodError
    opening, *modes = ability.effect.split("\n" + BULLET)
    reader = _Reader(ability)
    reader.read(opening)
    if not any(map(adds_now, modes)):
        return reader.result(), reader.restrictions
    options, restrictions = [], reader.restrictions
    for mode in modes:
        branch = _Reader(ability, disturbed=reader.disturbed)
        branch.read(without_label(mode)[1])
        options.append(branch.result())
        restrictions += branch.restrictions
    just_one = re.search(r"[Cc]hoose one(?: that [\w' ]+)? \u2014$|[Rr]oll an? [\w -]+\.$", opening)
    if reader.mana or not (just_one or sum(option != NOTHING for option in options) == 1):
        raise NotUnderstoodError
    return reader.guarded(fold("choose", dict.fromkeys(options))), restrictions


@dataclass
class _Reader:
    """Follows an effect's instructions in order (608.2c)."""

    ability: Ability
    disturbed: bool = False
    """An instruction so far may have changed the board in a way that we do not follow."""
    mana: Term | None = None
    restrictions: list[Term] = field(default_factory=list)
    guard: Term | None = None
    """The "if" that follows a trigger, which covers the whole effect (603.4)."""
    last_condition: Term | None = None
    known: dict[Term, Value] = field(default_factory=dict)
    target: Term | None = None
    earlier: str = ""

    def read(self, text: str) -> None:
        if self.ability.trigger.endswith("of the chosen color"):
            self.known[_THAT_TYPE] = term("chosen", Term("color"))
        for index, sentence in enumerate(sentences(text)):
            if index == 0 and self.ability.trigger and sentence.startswith("if "):
                condition, sentence = split_condition(sentence[3:], read_condition)
                self.guard = self._bound(condition or UNKNOWN)
            self._sentence(sentence.removeprefix("then "))

    def result(self) -> Term:
        mana = self.guarded(self.mana or NOTHING)
        players = {"target_opponent": "opponents", "target_player": "everyone"}
        if "each player's" in self.ability.trigger:
            players["that_player"] = "everyone"
        for player, who in players.items():
            # Inside `for_player` that player is "you", so the real "you" has no name.
            if mentions(mana, player) and not mentions(mana, "you", "opponents"):
                return term("for_player", Term(who), substitute(mana, {Term(player): YOU}))
        if mentions(mana, "target_player"):
            raise NotUnderstoodError
        return mana

    def guarded(self, mana: Term) -> Term:
        return _conditional(self.guard, mana, NOTHING) if self.guard else mana

    def _sentence(self, sentence: str) -> None:
        if restrictions := read_restrictions(sentence):
            self.restrictions += restrictions
        elif adds_now(sentence):
            self._addition(sentence)
        elif not _RIDER.match(sentence) and not ADDS.search(sentence):
            if self._may_alter(sentence):
                raise NotUnderstoodError
            self.last_condition = None
            if sentence.startswith("if "):
                self.last_condition = split_condition(sentence[3:], read_condition)[0]
            self._instruction(sentence)

    def _may_alter(self, sentence: str) -> bool:
        """Whether an instruction that does not say "add" might still change what is added."""
        if _SPEAKS_OF_MANA.search(sentence) or "repeat" in sentence:
            return True
        return self.mana is not None and bool(
            _ALTERS.search(sentence)
            or _RECOLORS.search(sentence)
            or not doubts.is_familiar(sentence)
        )

    def _instruction(self, text: str) -> None:
        """Note what an instruction that adds no mana means for those that follow."""
        self.earlier += text + ", "
        if text == "choose a color":
            self._choose(_ANY_COLOR)
        elif (among := _COLOR_OF.fullmatch(text)) and (holders := read_filter(among[1])):
            self._choose(term("colors_among", holders))
        elif (put := _PUT_COUNTER.fullmatch(text)) and (number := parse_number(put[1])):
            counters = term("total", term("counters", put[2]), ITSELF)
            self.known[counters] = term("sum", counters, number)
        elif target := _TARGET.fullmatch(text):
            self.target, self.disturbed = read_filter(target[1]), True
        elif not _INERT.fullmatch(text) and not _SUPPLIES.fullmatch(text):
            self.disturbed = True

    def _choose(self, types: Term) -> None:
        self.known |= {_THAT_TYPE: types, term("chosen", Term("color")): types}

    def _addition(self, sentence: str) -> None:
        condition, each = None, None
        if sentence.startswith("otherwise, ") and self.last_condition:
            condition, sentence = non(self.last_condition), sentence[len("otherwise, ") :]
        elif sentence.startswith("if "):
            condition, sentence = split_condition(sentence[3:], read_condition)
            condition = condition or UNKNOWN
        if sentence.startswith("for each "):
            each, _, sentence = sentence[len("for each ") :].partition(", ")
        clause = _CLAUSE.fullmatch(sentence)
        if not clause or re.search(r"\b(?:if|unless|when|whenever|may)\b", clause["before"] or ""):
            raise NotUnderstoodError
        if clause["before"]:
            self._sentence(clause["before"])
        rest, _, definition = clause["rest"].partition(", where X is ")
        rest, *after = _AFTER.split(rest, maxsplit=1)
        rest, unless = re.subn(r" unless (?:any|a|that) player pays \S+$", "", rest)
        if trailing := re.search(r" (if|unless) (.*)", rest):
            rest, late = rest[: trailing.start()], read_condition(trailing[2]) or UNKNOWN
            late = non(late) if trailing[1] == "unless" else late
            condition = term("both", condition, late) if condition else late
        instead = bool(clause["instead"]) or rest.endswith(" instead")
        mana = _mana(rest.removesuffix(" instead"), each)
        if definition:
            mana = substitute(mana, {_X: parse_as("amount", definition) or UNKNOWN})
        if clause["may"] or unless:
            mana = term("choose", mana, NOTHING)
        self._record(mana, condition, instead)
        if after:
            if re.search(r"\b(?:if|unless|for each)\b", after[0]) or parse_as("noun", after[0]):
                raise NotUnderstoodError
            self._sentence(after[0])

    def _record(self, mana: Term, condition: Term | None, instead: bool) -> None:
        if instead and self.mana and self.mana.name == "mana":
            mana = substitute(mana, {_THAT_TYPE: part(self.mana, 0)})
        mana = self._bound(mana)
        self.last_condition = None if self.mana or instead else condition
        if instead:
            if not self.mana or not condition:
                raise NotUnderstoodError
            self.mana = _conditional(self._bound(condition), mana, self.mana)
            return
        if condition:
            mana = _conditional(self._bound(condition), mana, NOTHING)
        # Two additions may hang on one choice, which `plus` would make twice.
        is_tied = _THAT_TYPE in self.known or (
            condition and mentions(self.mana or NOTHING, "choose")
        )
        if self.mana and is_tied:
            raise NotUnderstoodError
        self.mana = term("plus", self.mana, mana) if self.mana else mana

    def _bound(self, value: Term) -> Term:
        """Fill in what the cost and the earlier instructions supply."""
        if self.target and value.name == "exists" and part(part(value, 0), 0) == IT:
            fitting = narrowed(self.target, part(part(value, 0), 1))
            return term("both", term("exists", fitting), _EITHER_WAY)
        if self.disturbed and _reads_board(value):
            raise NotUnderstoodError
        value = substitute(value, self.known)
        if "the exiled card" in self.ability.effect and "exile " in self.ability.cost.lower():
            if payments.paid_object(self.ability.cost) in (None, ITSELF):
                raise NotUnderstoodError
            value = substitute(value, {Term("exiled_with"): IT})
        if mentions(value, "x", "that_much", "this_way"):
            value = self._with_payment(value)
        return self._with_object(value) if mentions(value, "it") else value

    def _with_payment(self, value: Term) -> Term:
        supplied: Value
        if payment := payments.variable_payment(self.earlier):
            # An instruction is no cost, so it yields only what the board holds.
            limit = payment.arguments[0] if payment.arguments else 1
            supplied = limit if payment.name == "exactly" else term("paid", payment)
            if payment.name != "exactly" and value.name in ("mana", "combination", "plus"):
                value = term("if", term("at_least", limit, 1), value, NOTHING)
        elif payment := payments.variable_payment(self.ability.cost):
            supplied = term("paid", payment)
        elif self.ability.trigger and not self.earlier and not mentions(value, "x", "this_way"):
            supplied = Term("event_amount")
        else:
            raise NotUnderstoodError
        return substitute(value, dict.fromkeys((_X, Term("that_much"), Term("this_way")), supplied))

    def _with_object(self, value: Term) -> Term:
        """Say what "it" and "the sacrificed creature" are."""
        ability = self.ability
        if watches_mana(ability.trigger):
            # In "each other land with the same name as it", "other" is said of the tapped land.
            pronouns = (IT, SELF) if mentions(value, "named_like") else (IT,)
            return substitute(value, dict.fromkeys(pronouns, _THAT))
        paid = None if self.earlier else payments.paid_object(ability.cost)
        if paid is None or paid == ITSELF:
            is_about_itself = ability.cost or _ABOUT_ITSELF.match(ability.trigger)
            if not is_about_itself or (paid is None and _ABOUT_ANOTHER.search(ability.effect)):
                raise NotUnderstoodError
            return substitute(value, {IT: SELF})
        it = term("filter", IT, ANYTHING)

        def supply(inner: Term) -> Value | None:
            if inner.name == "total" and inner.arguments[1] == it:
                return term("paid", term("one_of", inner.arguments[0], paid))
            return term(inner.name, paid) if inner.name.endswith("_producible") else None

        supplied = rewrite(value, supply)
        able = part(paid, 0)
        if able.name == "only" and mentions(supplied, "types_producible", "colors_producible"):
            # 106.7 ignores whether a cost can be paid, so with no tapped land any land will do.
            ignoring_cost = substitute(supplied, {able: part(able, 0)})
            return term("if", term("exists", paid), supplied, ignoring_cost)
        return supplied


def _reads_board(value: Term) -> bool:
    """Whether it reads more than the history of its own source, which no instruction changes."""
    return mentions(value, "stat", "players_with", "devoted") or any(
        inner.name in ("filter", "of_chosen")
        and (mentions(inner, "battlefield") or not mentions(inner, "mark"))
        for inner in walk(value)
    )


def _mana(text: str, each: str | None) -> Term:
    if each and each.startswith("color among ") and text == "one mana of that color":
        holders = read_filter(each.removeprefix("color among "))
        return term("one_of_each", term("colors_among", holders or UNKNOWN))
    one, _, counted = text.partition(" for each ")
    if not each and len(groups := _AND_EACH.split(counted)) > 1:
        # In "each Elf and each Forest you control" the last words may or may not cover both.
        if "that" in one.split() or not all(map(_PLACED.search, groups)):
            raise NotUnderstoodError
        return fold("plus", (_mana(one, group) for group in groups))
    text = re.sub(r"(?<=color| type) (?=an? .* could produce)", " that ", text)
    mana: Term | None = parse_as("addition", f"{text} for each {each}" if each else text)
    if mana is None or (each and any(inner == _THAT_TYPE for inner in walk(mana))):
        raise NotUnderstoodError
    return mana


def _conditional(condition: Term, mana: Term, otherwise: Term) -> Term:
    if condition in (_EITHER_WAY, term("non", _EITHER_WAY)):
        return term("choose", mana, otherwise)
    if condition.name == "both" and condition.arguments[1] == _EITHER_WAY:
        return term("if", part(condition, 0), term("choose", mana, otherwise), otherwise)
    return term("if", condition, mana, otherwise)
