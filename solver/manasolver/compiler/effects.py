"""The continuous effects that an ability's text describes, whether static or left by resolving."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from manasolver.compiler import doubts, nouns
from manasolver.compiler.clauses import Effect
from manasolver.compiler.keywords import read_keywords, spell_out_actions
from manasolver.compiler.logic import (
    ALWAYS,
    ANYTHING,
    EVERY_PERMANENT,
    IT,
    ITSELF,
    SELF,
    TARGET,
    NotUnderstoodError,
    both,
    mentions,
    part,
    substitute,
)
from manasolver.compiler.parsing import expand_contractions, parse_as
from manasolver.compiler.predicate_meanings import keeping_types
from manasolver.compiler.statements import UNKNOWN, Opening, Statement, openings, statements
from manasolver.compiler.tapped_for_mana import read_replacement, watched_sources, watches_mana
from manasolver.compiler.text import sentences
from manasolver.terms import Term, term

_DURATION = re.compile(
    r",? ?\b(?:until (?:end of (?:turn|combat)|(?:the )?(?:end of |beginning of )?(?:your|its controller's|that player's|their|that|the) (?:next )?(?:turn|upkeep|end step|untap step)"
    r"|~ leaves the battlefield)|for as long as [^,]*?(?=,|$| and (?:it|gains|has)\b))(?:^, )?"
)
_WHILE_COUNTER = re.compile(r"for as long as (?:it|that \w+|they) ha(?:s|ve) an? (\S+) counter on")
_STILL = re.compile(
    r"(?:\. (?:It is|They are|That \w+ is|~ is)| that (?:is|are)) still (?:an? )?[\w ]+?(?=[.,]|$| until| and )"
)
_KEEPS_TYPES = "\0"
_ELSEWHERE = re.compile(
    r"\benters? (?:the battlefield )?(?:tapped )?as a copy of .*|\bgets? an emblem with .*"
)
_SAME = re.compile(r"the same is true for (.*)")
_EVENT = re.compile(
    r"\buntil\b|\bfor as long as\b|\bperpetually\b|\ban emblem with\b|^when\b|^as (?!~|long as)|^if (?:you (?:do|cast)|.* would\b)"
)
_NEW_OBJECT = re.compile(r"\b(?:target|creates?|onto the battlefield|to the battlefield|choose)\b")
_PLAYER = re.compile(
    r"(?:you|x|there|this|(?:(?:each|that|target|an?|the|defending|enchanted|those|your|all|other|chosen|any) )*"
    r"(?:player|opponent)s?|its (?:controller|owner)|.*(?:\blife total|hand size|\bdamage|\bcosts?))",
    re.IGNORECASE,
)
_SPECIAL = {"is controlled by you": (Term("take_control"),), "is switched": (Term("switch_size"),)}


@dataclass
class Findings:
    effects: list[Effect] = field(default_factory=list)
    replacements: list[tuple[Term, Term]] = field(default_factory=list)
    """Each with its condition."""
    triggers: list[tuple[str, str, Term]] = field(default_factory=list)
    """The event, effect and condition of each "whenever ... is tapped for mana" that is set up."""
    events: list[str] = field(default_factory=list)
    """Sentences of a static ability that act once, as a resolving ability does."""
    objects: set[object] = field(default_factory=set)
    """The different particular objects that a resolved effect's `target` would stand for."""
    is_conditional: bool = False

    def __bool__(self) -> bool:
        return bool(self.effects or self.replacements or self.triggers)


def read_effects(
    text: str, quotes: tuple[str, ...], resolves: bool, gate: Term = ALWAYS
) -> Findings:
    """All that a text says of objects and of their mana."""
    reader = _Reader(quotes, resolves)
    text = _STILL.sub(_KEEPS_TYPES, expand_contractions(spell_out_actions(text).replace("\0", "")))
    for sentence in sentences(text):
        if not resolves and (reader.found.events or _is_event(sentence)):
            reader.found.events.append(sentence)
        else:
            reader.sentence(sentence, gate)
    return reader.found


def _is_event(sentence: str) -> bool:
    return (
        bool(_EVENT.search(sentence))
        and not doubts.speaks_of_production(sentence)
        or "at the beginning of" in sentence
    )


@dataclass
class _Reader:
    quotes: tuple[str, ...]
    resolves: bool
    found: Findings = field(default_factory=Findings)
    subject: Effect | None = None
    """What a pronoun, or a verb without a subject, would be about."""
    newcomers: int = 0
    keeps_types: bool = False
    counter: str | None = None

    def sentence(self, sentence: str, condition: Term) -> None:
        self.keeps_types = _KEEPS_TYPES in sentence
        sentence = sentence.replace(_KEEPS_TYPES, "")
        if self.resolves:
            counter = _WHILE_COUNTER.search(sentence)
            self.counter = counter[1] if counter else None
            sentence = _DURATION.sub("", sentence).lstrip(", ")
        # A board states what is a copy of what, and emblems are read on their own.
        sentence = _ELSEWHERE.sub("can", sentence)
        if same := _SAME.fullmatch(sentence):
            self._same(same[1])
        else:
            self._clauses(sentence, condition)

    def _clauses(self, sentence: str, condition: Term) -> None:
        if self._mana(sentence, condition):
            return
        opened, rest = openings(sentence)
        if opened and not (
            self.resolves
            and opened[0].word in ("if", "when", "whenever")
            and doubts.PRODUCTION.search(opened[0].text)
        ):
            opening = opened[0]
            rest = (
                sentence.removeprefix("then ")[len(opening.word) :]
                .lstrip()[len(opening.text) :]
                .lstrip(", ")
            )
            self._clauses(rest, both([condition, self._opened(opening)], ALWAYS))
            return
        joined = re.search(r",? and (?=(?:if|whenever) .* for mana)", sentence)
        if joined:
            self._clauses(sentence[: joined.start()], condition)
            self._clauses(sentence[joined.end() :], condition)
        elif self._speaks_of_mana(sentence):
            doubt = (term("unknown", doubts.MANA_OF_OTHERS),)
            self.found.effects.append(
                Effect((watched_sources(sentence),), changes=doubt, is_exact=False)
            )
        else:
            for statement in statements(sentence, condition):
                self._statement(statement)

    def _mana(self, sentence: str, condition: Term) -> bool:
        if "mana" not in sentence and "{" not in sentence:
            return False
        if replacement := read_replacement(sentence):
            if self.resolves and "target " in sentence:
                self.found.objects.add("target")
                replacement = substitute(replacement, {part(replacement, 0): TARGET})
            self.found.replacements.append((replacement, self._checked(condition)))
            return True
        trigger, _, effect = sentence.partition(", ")
        if self.resolves and trigger.startswith("whenever ") and watches_mana(trigger):
            self.found.triggers.append(
                (trigger.removesuffix(" this turn"), effect, self._checked(condition))
            )
            return True
        return False

    def _speaks_of_mana(self, sentence: str) -> bool:
        if not self.resolves:
            return doubts.speaks_of_production(sentence)
        return bool(
            re.search(
                r"(?<!could )\bproduces?\b|\bwould add\b|\b(?:taps?|is tapped) [^,]*for mana\b",
                sentence,
            )
        )

    def _opened(self, opening: Opening) -> Term:
        """The condition of an opening clause. Its subject is what a later "it" means."""
        if opening.word == "as" and opening.text.startswith("~"):
            self.subject = Effect((ITSELF,))
            return UNKNOWN if "," in opening.text or not self.resolves else ALWAYS
        if not self.resolves and (
            about := re.search(r"~|\b(?:enchanted|equipped) \w+", opening.text)
        ):
            self.subject = self._subject(about[0])
            if self.subject.subjects:
                return substitute(opening.condition, {IT: part(self.subject.subjects[0], 0)})
        return opening.condition

    def _checked(self, condition: Term) -> Term:
        """608.2: a resolved effect checked its condition once, and the board says it is in force."""
        if not self.resolves or condition == ALWAYS or condition.name == "chose":
            return condition
        self.found.is_conditional = True
        return ALWAYS

    def _same(self, text: str) -> None:
        if not self.found.effects:
            return
        last = self.found.effects[-1]
        if read_keywords(re.sub(r",? and ", ", ", text)) is not None:
            self.found.effects.append(replace(last, changes=(term("unknown", doubts.KEYWORDS),)))
        else:
            others = self._subject(text)
            self.found.effects.append(
                replace(last, subjects=others.subjects, is_exact=last.is_exact and others.is_exact)
            )

    def _statement(self, statement: Statement) -> None:
        changes = _SPECIAL.get(statement.predicate) or parse_as("predicate", statement.predicate)
        if changes is None:
            changes = tuple(term("unknown", aspect) for aspect in self._suspected(statement))
        elif _PLAYER.fullmatch(statement.subject) or statement.subject.endswith(" life"):
            changes = ()
        if statement.subject or not self.subject:
            if not changes and not parse_as("noun", statement.subject):
                self._pass_over(statement.text)
                return
            self.subject = self._subject(statement.subject, bool(changes))
        if not changes:
            if not statement.subject:
                self._pass_over(statement.text)
            return
        subject = (
            self.subject
            if statement.subject or self._goes_on(statement)
            else self._object_of(statement.text)
        )
        if self.keeps_types:
            changes = keeping_types(changes)
        if statement.definition and (amount := parse_as("amount", statement.definition)):
            changes = tuple(substitute(change, {Term("x"): amount}) for change in changes)
        condition = self._checked(statement.condition)
        if len(subject.subjects) == 1 and not part(subject.subjects[0], 0).arguments:
            condition = substitute(condition, {IT: part(subject.subjects[0], 0)})
        if self.resolves:
            changes = tuple(_fixed(changes))
            if self.counter and subject.subjects == (TARGET,):
                marked = term("only", Term("target"), term("counter", self.counter))
                subject = replace(subject, subjects=(term("filter", marked, ANYTHING),))
        if subject.subjects:
            self.found.effects.append(
                replace(subject, condition=condition, changes=changes, quotes=self.quotes)
            )

    def _goes_on(self, statement: Statement) -> bool:
        return bool(
            re.match(
                r"(?:gets?|ha(?:s|ve)|gains?|loses?|is|are|isn't|aren't|becomes?)\b", statement.text
            )
        )

    def _object_of(self, text: str) -> Effect:
        """For an instruction such as "double the power of each creature"."""
        is_particular = self.resolves and not re.search(r"\b(?:all|each|\w+s you control)\b", text)
        return Effect((TARGET if is_particular else EVERY_PERMANENT,), is_exact=False)

    def _pass_over(self, text: str) -> None:
        if self.resolves and _NEW_OBJECT.search(text):
            self.subject = None

    def _suspected(self, statement: Statement) -> list[Term]:
        text = statement.text
        if (
            _PLAYER.fullmatch(statement.subject)
            and " control" not in statement.predicate
            and not text.startswith("you may have")
        ):
            return []
        if re.match(r"(?:you (?:may )?)?(?:create|conjure)\b|.*\bcreates\b", text):
            return []
        suspected = doubts.suspected_aspects(text)
        if suspected or self.resolves:
            return suspected
        return doubts.unexplained_aspects(statement.predicate)

    def _subject(self, text: str, is_changed: bool = False) -> Effect:
        noun = parse_as("noun", text)
        try:
            subjects = tuple(nouns.filters(noun)) if noun else None
        except NotUnderstoodError:
            subjects = None
        if subjects is None:
            if self.resolves and re.search(
                r"\btarget (?!player|opponent)|^(?:its?|that|the|this|those|they)\b|^~|^$", text
            ):
                is_plain = bool(
                    re.match(r"(?:\w+ ){0,4}target (?!player|opponent)(?!.* and )", text)
                )
                self.found.objects.add(self._newcomer())
                is_wide = re.search(r"\b(?:all|each)\b", text) and not is_plain
                return Effect((EVERY_PERMANENT if is_wide else TARGET,), is_exact=is_plain)
            if not self.resolves and re.match(r"(?:~'s|its) ", text):
                return Effect((ITSELF,), is_exact=False)
            return Effect(tuple(doubts.rough_subjects(text)), is_exact=False)
        if subjects == (term("filter", IT, ANYTHING),) and self.subject:
            if (
                text.lower() in ("it", "they")
                or self.subject.subjects != (ITSELF,)
                and "self" not in self.found.objects
            ):
                return self.subject
        if not self.resolves:
            return Effect(subjects, is_exact=not noun.says("targeted"))
        return self._resolved_subject(noun, subjects, is_changed)

    def _newcomer(self) -> int:
        self.newcomers += 1
        return self.newcomers

    def _resolved_subject(
        self, noun: nouns.Noun, subjects: tuple[Term, ...], is_changed: bool
    ) -> Effect:
        """611.2c: particular objects were fixed on resolution, and the board names them."""
        is_single = any(c.name in ("scope", "targeted") for one in noun.alternatives for c in one)
        if not is_single and not noun.indefinite:
            player = {Term("target_opponent"): Term("target_player")}
            return Effect(tuple(substitute(subject, player) for subject in subjects))
        if not subjects:
            return Effect(())
        if len(noun.alternatives) > 1 and noun.says("scope"):
            return Effect((EVERY_PERMANENT,), is_exact=False)
        if (
            not noun.says("scope")
            and not all(any(c.name == "targeted" for c in one) for one in noun.alternatives)
            and not noun.indefinite
        ):
            return Effect((EVERY_PERMANENT,), is_exact=False)
        self.found.objects.add("self" if subjects == (ITSELF,) else self._newcomer())
        return Effect((TARGET,))


def _fixed(changes: tuple[Term, ...]) -> Iterator[Term]:
    """608.2h: an amount was fixed on resolution, by a board that we no longer see."""
    for change in changes:
        if change.name in ("boost", "set_size", "define_size") and mentions(
            change, "filter", "of_chosen", "stat", "players"
        ):
            yield term("unknown", doubts.SIZE)
        elif change.name == "borrow":
            yield term("unknown", doubts.ABILITIES)
        else:
            yield change
