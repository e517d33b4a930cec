"""The continuous effects that an ability's text describes, whether static or left by resolving."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from itertools import permutations

from manasolver.compiler import doubts
from manasolver.compiler.clauses import OWN_MANA_VALUE, SIZE_CHANGES, Effect
from manasolver.compiler.keywords import read_keywords, spell_out_actions
from manasolver.compiler.logic import (
    ALWAYS,
    ANYTHING,
    EVERY_PERMANENT,
    IT,
    TARGET,
    UNKNOWN,
    both,
    mentions,
    narrowed,
    non,
    part,
    substitute,
)
from manasolver.compiler.parsing import expand_contractions, parse_as
from manasolver.compiler.phrases import read_condition
from manasolver.compiler.predicate_meanings import Changes, keeping_types
from manasolver.compiler.statements import Opening, Statement, split_off_opening, statements
from manasolver.compiler.subjects import Subjects, is_no_object
from manasolver.compiler.tapped_for_mana import watched_sources, watches_mana
from manasolver.compiler.text import sentences
from manasolver.terms import Term, term, walk

_DURATION = re.compile(
    r",? ?\b(?:until end of (?:turn|combat)|until ~ leaves the battlefield"
    r"|until (?:~|this card) is cast from exile"
    r"|until (?:the )?(?:end of |beginning of )?(?:your|its controller's|that player's|their|the) "
    r"(?:next )?(?:turn|upkeep|end step|untap step)"
    r"|for as long as [^,]*?(?=,|$| and (?:it|gains|has)\b))"
)
_WHILE_COUNTER = re.compile(r"for as long as (?:it|that \w+|they) ha(?:s|ve) an? (\S+) counter on")
_STILL = re.compile(
    r"(?:\. (?:[Ii]t is|They are|That \w+ is|~ is)| that (?:is|are)) still (?:an? )?[\w ]+?"
    r"(?=[.,]|$| until| and )"
)
_KEEPS_TYPES = "\0"
# A board states its copies and tokens. Emblems, and how a copy differs, are read on their own.
_READ_ELSEWHERE = re.compile(
    r"(?<=enter)s? (?:the battlefield )?(?:tapped )?as a copy of [^.]*|gets? an emblem with [^.]*"
    r"|(?<=reate)s? [^.]*\bcop(?:y|ies) of [^.]*|(?<=token)s?\. (?:It has|They have) <\d+>"
    r"|, except (?=its? )[^.]*"
)
_LIMITS = re.compile(
    r"^(?:except|only|but|not)\b|\b(?:un)?affected\b|\bexempt\b|\bthis (?:effect|ability)\b"
    r"(?! doesn't remove| doesn't affect its color| continues| can't reduce)"
)
_EVENT = re.compile(
    r"\b(?:until|for as long as|perpetually|at the beginning of)\b"
    r"|^when\b|^as (?!~|long as)|^if (?:you (?:do|cast)|.* would\b)"
)
_LASTING_MANA = re.compile(
    r"(?<!could )\bproduces?\b|\bwould add\b|\b(?:taps?|is tapped) [^,]*for mana\b"
)
_NEW_OBJECT = re.compile(r"\b(?:target|creates?|onto the battlefield|to the battlefield|choose)\b")
_GOES_ON = re.compile(r"(?:gets?|ha(?:s|ve)|gains?|loses?|is|are|isn't|aren't|becomes?|can't)\b")
_PLAYER_CHANGES = re.compile(r"^you may have|(?<!you) control of\b|^you control\b")
_MAKES_TOKEN = re.compile(r"(?:you (?:may )?)?(?:create|conjure)\b|.*\bcreates\b")
_UNKNOWN_MANA = (term("unknown", doubts.MANA_OF_OTHERS),)
_UNKNOWN_ADDITION = (term("unknown", doubts.MANA),)
_REPLACES = re.compile(r"^(?:if|when|whenever) |\b(?:instead|would|rather than|can't|is|are)\b")
_LAND_TYPES = term("subtypes", Term("land"))
_CLEAR_LAND_TYPES = term("clear", _LAND_TYPES)
_UNKNOWN_LAND_TYPES = (term("unknown", _LAND_TYPES), term("unknown", doubts.ABILITIES))
_REWORDED = {
    "is controlled by another": (term("unknown", Term("control")),),
    "is controlled by you": (Term("take_control"),),
    "is switched": (Term("switch_size"),),
}


@dataclass
class Findings:
    effects: list[Effect] = field(default_factory=list)
    replacements: list[tuple[Term, Term]] = field(default_factory=list)
    """Each `replacement(Filter,When,Replacement,Row...)`, with its condition."""
    triggers: list[tuple[str, str, Term]] = field(default_factory=list)
    """The event, effect and condition of each "whenever ... is tapped for mana" that is set up."""
    events: list[str] = field(default_factory=list)
    """Sentences of a static ability that act once, as a resolving ability does."""
    objects: set[int] = field(default_factory=set)
    """See `Subjects.particular`."""
    is_conditional: bool = False
    """Some of it depended on a condition that was checked as the ability resolved."""

    def doubt(self) -> None:
        """Keep only what all this might touch."""
        self.effects = [effect.doubted() for effect in self.effects]
        for replacement, _ in self.replacements:
            self.effects.append(Effect((part(replacement, 0),), changes=_UNKNOWN_MANA))
        self.replacements = []

    def __bool__(self) -> bool:
        return bool(self.effects or self.replacements or self.triggers)


def read_effects(
    text: str, quotes: tuple[str, ...], resolves: bool, gate: Term = ALWAYS
) -> Findings:
    """All that a text says of objects and of their mana."""
    subjects = Subjects(resolves)
    found = Findings(objects=subjects.particular)
    reader = _Reader(quotes, resolves, subjects, found)
    text = expand_contractions(spell_out_actions(text)).replace(_KEEPS_TYPES, "")
    if " still " in text:
        text = _STILL.sub(_KEEPS_TYPES, text)
    if any(word in text for word in ("cop", "token", "emblem")):
        text = _READ_ELSEWHERE.sub("", text)
    if " is paired with " in text:
        text = text.replace("each of those creatures", "both creatures")
    said = sentences(text)
    for sentence in said:
        if not resolves and _is_event(sentence, bool(found.events)):
            found.events.append(sentence)
        elif not sentence.startswith("activate "):
            reader.sentence(sentence, gate)
    if (not resolves and found.replacements and len(said) > 1) or _swaps_land_types(found.effects):
        found.doubt()
    return found


def _swaps_land_types(effects: list[Effect]) -> bool:
    """Whether one part gives a land type that another asks for. They would apply at once."""
    return any(
        inner.name == "subtype" and term("add", inner) in giver.changes
        for asker, giver in permutations(effects, 2)
        if asker.subjects != giver.subjects and _CLEAR_LAND_TYPES in giver.changes
        for subject in asker.subjects
        for inner in walk(subject)
    )


def _is_event(sentence: str, follows_event: bool) -> bool:
    if not (follows_event or _EVENT.search(sentence)):
        return False
    is_delayed = re.search(r"at the beginning of [^,]*, add ", sentence)
    return bool(is_delayed) or not doubts.speaks_of_production(sentence)


@dataclass
class _Reader:
    quotes: tuple[str, ...]
    resolves: bool
    subjects: Subjects
    found: Findings
    # The rest is about the sentence in hand.
    keeps_types: bool = False
    has_duration: bool = False
    counter: str | None = None
    repeats: bool = False

    def sentence(self, sentence: str, condition: Term) -> None:
        self.keeps_types, self.repeats = _KEEPS_TYPES in sentence, False
        sentence = sentence.replace(_KEEPS_TYPES, "")
        if self.resolves:
            counter = _WHILE_COUNTER.search(sentence)
            sentence, durations = _DURATION.subn("", sentence)
            self.counter, self.has_duration = counter[1] if counter else None, durations > 0
        elif _LIMITS.search(sentence):
            self.found.doubt()
        if sentence.startswith("the same is true for "):
            self._same(sentence.removeprefix("the same is true for "))
        else:
            self._clauses(sentence.lstrip(", "), condition)

    def _clauses(self, sentence: str, condition: Term) -> None:
        if self._watches_mana(sentence, condition):
            return
        opening, rest = split_off_opening(sentence)
        if opening and not self._speaks_of_mana(opening.text):
            self._clauses(rest, both([condition, self._opened(opening)], ALWAYS))
        elif joined := re.search(r",? and (?=(?:if|whenever) .* for mana)", sentence):
            self._clauses(sentence[: joined.start()], condition)
            self._clauses(sentence[joined.end() :], condition)
        elif self._speaks_of_mana(sentence):
            # Without an event to replace, the words may also give mana to what has none.
            gives = () if self.resolves or _REPLACES.search(sentence) else _UNKNOWN_ADDITION
            changes = _UNKNOWN_MANA + gives
            self.found.effects.append(Effect((watched_sources(sentence),), changes=changes))
        else:
            for statement in statements(sentence, condition):
                self._statement(statement)

    def _watches_mana(self, sentence: str, condition: Term) -> bool:
        """Take the sentence if it is a replacement effect or sets up a trigger."""
        if "mana" not in sentence:
            return False
        effect, _, during = sentence.partition(" as long as ")
        if not during and (
            timed := re.fullmatch(r"(if .* mana) (?:during|while) (.*?)(, .*)", effect)
        ):
            effect, during = timed[1] + timed[3], timed[2]
        plural = re.sub(
            r"^if tapped for mana, (.*?) produce ", r"\1 tapped for mana produce ", effect
        )
        if replacement := parse_as("replacement", effect) or parse_as("replacement", plural):
            if self.resolves and "target " in sentence:
                self.subjects.read("target permanent")
                replacement = substitute(replacement, {part(replacement, 0): TARGET})
            ongoing = (read_condition(during) or UNKNOWN) if during else ALWAYS
            condition = both([self._checked(condition), ongoing], ALWAYS)
            self.found.replacements.append((replacement, condition))
            return True
        trigger, _, effect = sentence.partition(", ")
        if self.resolves and trigger.startswith("whenever ") and watches_mana(trigger):
            event = trigger.removesuffix(" this turn")
            self.found.triggers.append((event, effect, self._checked(condition)))
            return True
        return False

    def _speaks_of_mana(self, text: str) -> bool:
        if not self.resolves:
            return doubts.speaks_of_production(text)
        is_ongoing = self.has_duration and not re.search(r"\badds?\b", text)
        return bool(_LASTING_MANA.search(text)) or (
            is_ongoing and doubts.speaks_of_production(text)
        )

    def _opened(self, opening: Opening) -> Term:
        """The condition of an opening clause. Its subject is what a later "it" means."""
        if self.resolves:
            self.repeats |= opening.word in ("for each", "whenever")
        elif opening.word == "otherwise" and self.found.effects:
            return non(self.found.effects[-1].condition)
        elif about := re.search(r"~|\b(?:enchanted|equipped) \w+", opening.text):
            for subject in self.subjects.read(about[0]).subjects:
                return substitute(opening.condition, {IT: part(subject, 0)})
        return opening.condition

    def _checked(self, condition: Term) -> Term:
        """608.2: resolving checked the condition, and the board says that the effect is there."""
        if not self.resolves or condition == ALWAYS or condition.name == "chose":
            return condition
        self.found.is_conditional = True
        return ALWAYS

    def _same(self, text: str) -> None:
        if not self.found.effects:
            return
        last = self.found.effects[-1]
        if "<" in text:
            again = replace(last, changes=(term("unknown", doubts.ABILITIES),))
        elif read_keywords(re.sub(r",? and ", ", ", text)) is not None:
            again = replace(last, changes=(term("unknown", doubts.KEYWORDS),))
        else:
            others = self.subjects.read(text)
            is_exact = last.is_exact and others.is_exact
            again = replace(last, subjects=others.subjects, is_exact=is_exact)
        self.found.effects.append(again)

    def _statement(self, statement: Statement) -> None:
        if not self.resolves and doubts.names_land_type(statement.text):
            # The words are not Oracle's, so neither the subject nor the verb can be trusted.
            self.found.effects.append(Effect((EVERY_PERMANENT,), changes=_UNKNOWN_LAND_TYPES))
            return
        changes = self._changes(statement)
        if not changes:
            self._pass_over(statement)
            return
        if statement.subject:
            effect = self.subjects.read(statement.subject)
        elif self.subjects.last and _GOES_ON.match(statement.text):
            effect = self.subjects.last
        else:
            effect = self.subjects.object_of(statement.text)
        effect = replace(effect, changes=changes, quotes=self.quotes)
        if self.counter and effect.subjects == (TARGET,):
            marked = term("only", part(TARGET, 0), term("counter", self.counter))
            effect = replace(effect, subjects=(term("filter", marked, ANYTHING),))
        if effect.subjects:
            self.found.effects.append(_under(self._checked(statement.condition), effect))

    def _pass_over(self, statement: Statement) -> None:
        """A statement that changes nothing still decides what a later pronoun means."""
        if _NEW_OBJECT.search(statement.predicate):
            self.subjects.last = None
        elif statement.subject and parse_as("noun", statement.subject):
            self.subjects.read(statement.subject)
        elif not is_no_object(statement.subject or "you"):
            self.subjects.last = None

    def _changes(self, statement: Statement) -> Changes:
        changes = _REWORDED.get(statement.predicate) or parse_as("predicate", statement.predicate)
        if changes is None:
            return tuple(term("unknown", aspect) for aspect in self._suspected(statement))
        if is_no_object(statement.subject):
            return ()
        if self.keeps_types:
            changes = keeping_types(changes)
        if statement.definition and (amount := parse_as("amount", statement.definition)):
            changes = tuple(substitute(change, {Term("x"): amount}) for change in changes)
        return tuple(map(self._fixed, changes) if self.resolves else changes)

    def _fixed(self, change: Term) -> Term:
        """608.2h: an amount was fixed on resolution, by a board that we no longer see."""
        varies = self.repeats or mentions(change, "filter", "of_chosen", "stat", "players")
        if change.name in SIZE_CHANGES and varies and change != OWN_MANA_VALUE:
            return term("unknown", doubts.SIZE)
        return term("unknown", doubts.ABILITIES) if change.name == "borrow" else change

    def _suspected(self, statement: Statement) -> list[Term]:
        text = statement.text
        if _MAKES_TOKEN.match(text):
            return []
        if is_no_object(statement.subject) and not _PLAYER_CHANGES.search(text):
            return []
        if re.search(r"(?:'s|^its|^their) names?$", statement.subject):
            return [Term("name")]
        suspected = doubts.suspected_aspects(text)
        if suspected or (self.resolves and not self.has_duration):
            return suspected
        of_objects = bool(parse_as("noun", statement.subject or "~"))
        return doubts.unexplained_aspects(statement.predicate, of_objects)


def _under(condition: Term, effect: Effect) -> Effect:
    """Put an effect under a condition in which "it" is the affected object."""
    scopes = [part(subject, 0) for subject in effect.subjects]
    if len(scopes) == 1 and not scopes[0].arguments:
        return replace(effect, condition=substitute(condition, {IT: scopes[0]}))
    if condition.name == "exists" and part(part(condition, 0), 0) == IT:
        # "Each land gets +1/+1 as long as it's a creature" narrows the subject.
        test = part(part(condition, 0), 1)
        return replace(effect, subjects=tuple(narrowed(one, test) for one in effect.subjects))
    return replace(effect, condition=condition)
