"""Plain English for the terms that pick out objects: qualities, tests, scopes and filters."""

import re

from manasolver.cards.vocabulary import COLORS, MARKS, names
from manasolver.cards.wording import indefinite, listed, operands, worded, words
from manasolver.terms import Term, Value

COLOR_NAMES = {letter: name for name, letter in COLORS.items()} | {"c": "colorless"}

_PLAYERS = {
    "you": "you",
    "opponents": "an opponent",
    "everyone": "any player",
    "chosen_player": "the chosen player",
    "attached_player": "the enchanted player",
    "target_player": "the target player",
}
_ONE_OBJECT = {"self": "this", "attached": "the attached", "target": "the affected", "that": "that"}
_ADJECTIVES = names("token, tapped, attacking, face_down, commander, enchanted, equipped, modified")
_ASPECTS = {
    "size": "power/toughness",
    "control": "controller",
    "mana": "mana",
    "mana_of_others": "mana",
    "nonmana_abilities": "abilities other than mana abilities",
}


def describe_who(who: Value) -> str:
    """A `Who`, such as "an opponent"."""
    return worded(who, _PLAYERS)


def possessive(who: Value) -> str:
    """A `Who` as an owner, such as "your"."""
    return "your" if who == Term("you") else describe_who(who) + "'s"


def describe_quality(quality: Value) -> str:
    """A `Quality`, such as "green" or "Forest"."""
    match quality:
        case Term("type" | "supertype" | "keyword", (value,)) | Term("subtype", (_, value)):
            return words(value)
        case Term("color", (color,)):
            return worded(color, COLOR_NAMES)
        case Term("ability", (Term("", (_, number)),)):
            return f"ability {number}"
        case Term("every", (kind,)):
            return f"every {words(kind)} type"
    return words(quality)


def describe_aspect(aspect: Value) -> str:
    """An `Aspect`, as something that an object has, such as "land types"."""
    match aspect:
        case Term("subtypes", (kind,)):
            return f"{words(kind)} types"
        case Term("type" | "supertype" | "keyword", (value,)):
            return f'{aspect.name} "{words(value)}"'
    return worded(aspect, _ASPECTS)


def describe_measure(measure: Value) -> str:
    """A `Measure`, such as "power"."""
    match measure:
        case Term("counters", (kind,)):
            return f"number of {_counter(kind)}s"
        case Term("symbols", (types,)):
            symbols = [
                f"{{{str(each).upper()}}}" if str(each) in COLOR_NAMES else words(each)
                for each in operands(types, "or")
            ]
            return f"number of {listed(symbols, 'or')} cost symbols"
    return worded(measure, {"color_count": "number of colors"})


def _counter(kind: Value) -> str:
    return "counter" if kind == Term("any") else f"{words(kind)} counter"


def describe_filter(objects: Value, article: str = "each") -> str:
    """A `Filter`, such as "each land that you control".

    `article` may be "a", "each" or "any", or "" for the plural.
    """
    match objects:
        case Term("filter", (scope, test)):
            return _describe_scope(scope, _Noun(test), article)
        case Term("of_chosen", (choice, _, scope, test)):
            noun = _Noun(test)
            noun.after.append(f"of the chosen {words(choice)}")
            return _describe_scope(scope, noun, article)
    return words(objects)


def describe_test(test: Value, noun: str) -> str:
    """One thing that passes a `Test`, such as "a creature spell" for the noun "spell"."""
    return indefinite(_Noun(test).text(noun, noun))


def describe_existence(objects: Value, *, exists: bool = True) -> str:
    """The claim that a filter holds something, or nothing."""
    verb = "is" if exists else "is not"
    match objects:
        case Term("filter", (scope, test)) if _core(scope) in _ONE_OBJECT:
            noun = _Noun(test)
            while isinstance(scope, Term) and scope.arguments:
                _add_status(noun, scope.arguments[1], wanted=scope.name == "only")
                scope = scope.arguments[0]
            subject = f"{_ONE_OBJECT[_core(scope)]} permanent"
            if exists and not noun.nouns and (said := _predicates(noun)):
                return subject + said
            return f"{subject} {verb} {indefinite(noun.text('permanent'))}"
        case Term("filter", (Term("battlefield", (Term("you", ()),)), test)):
            controlled = indefinite(_Noun(test).text("permanent"))
            return f"you {'' if exists else 'do not '}control {controlled}"
        case Term("filter", (Term("union", _) as scope, test)) if exists:
            parts = (Term("filter", (each, test)) for each in operands(scope, "union"))
            return listed([describe_existence(each) for each in parts], "or")
    return f"there {verb} {describe_filter(objects, 'a')}"


def _predicates(noun: "_Noun") -> str:
    """What follows the subject in "it is tapped" or "it was cast", if no noun is needed."""
    if not all(phrase.startswith(("that ", "whose ")) for phrase in noun.after):
        return ""
    parts = [f" is {listed(noun.before)}"] * bool(noun.before)
    parts += [re.sub("^whose", "'s", phrase.removeprefix("that")) for phrase in noun.after]
    return parts[0] if len(parts) == 1 else ""


def _core(scope: Value) -> str:
    """The name of a scope, without the statuses that narrow it."""
    match scope:
        case Term("only" | "except", (inner, _)):
            return _core(inner)
    return str(scope)


def is_single(objects: Value) -> bool:
    """Whether a filter is only the source, or what that is attached to."""
    match objects:
        case Term("filter", (Term("self" | "attached", ()), Term("anything", ()))):
            return True
    return False


class _Noun:
    """A test, sorted into the words before a noun, the noun, and the words after it."""

    def __init__(self, test: Value) -> None:
        self.before: list[str] = []
        self.nouns: list[str] = []
        self.after: list[str] = []
        for part in operands(test, "both"):
            self._add(part)

    def _add(self, test: Value) -> None:
        match test:
            case Term("anything", ()):
                pass
            case Term("type", _):
                self.nouns.append(describe_quality(test))
            case Term("subtype", _):
                # Subtypes keep their order, and stand before card types.
                place = sum(noun[:1].isupper() for noun in self.nouns)
                self.nouns.insert(place, describe_quality(test))
            case Term("color" | "supertype", _):
                self.before.append(describe_quality(test))
            case Term("non", (Term("type" | "color" | "supertype" | "subtype", _) as quality,)):
                word = describe_quality(quality)
                self.before.append(("non-" if word[:1].isupper() else "non") + word)
            case Term("keyword" | "ability", _):
                self.after.append(f"with {describe_quality(test)}")
            case Term("non", (Term("keyword" | "ability", _) as quality,)):
                self.after.append(f"without {describe_quality(quality)}")
            case Term("at_least", (Term("color_count", ()), 2)):
                self.before.append("multicolored")
            case Term("non", (Term("at_least", (Term("color_count", ()), 1)),)):
                self.before.append("colorless")
            case Term("at_least", (measure, number)):
                self.after.append(f"with {describe_measure(measure)} {number} or greater")
            case Term("non", (Term("at_least", (measure, int(number))),)):
                self.after.append(f"with {describe_measure(measure)} {number - 1} or less")
            case Term("either", _):
                self._add_alternatives([_Noun(each) for each in operands(test, "either")])
            case Term("non", (inner,)):
                self.after.append(f"that is not {indefinite(_Noun(inner).text('one'))}")
            case _:
                self.after.append(f"({words(test)})")

    def _add_alternatives(self, options: list["_Noun"]) -> None:
        if all(not option.nouns and not option.after for option in options):
            self.before.append(listed([" ".join(option.before) for option in options], "or"))
        elif all(not option.before and not option.after for option in options) and not self.nouns:
            self.nouns.append(listed([" ".join(option.nouns) for option in options], "or"))
        else:
            choices = [indefinite(option.text("permanent")) for option in options]
            self.after.append(f"that is {listed(choices, 'or')}")

    def text(self, default: str, suffix: str = "", *, plural: bool = False) -> str:
        nouns = [*self.nouns, suffix] if self.nouns and suffix else self.nouns or [default]
        if not plural:
            return " ".join([*self.before, *nouns, *self.after])
        # Subtypes have plurals of their own, such as "Elves", so they get a noun to carry it.
        head = " ".join(nouns if nouns[-1].islower() else [*nouns, default]) + "s"
        after = [phrase.replace("that is ", "that are each ") for phrase in self.after]
        return " ".join([*self.before, head, *after])

    def copy(self) -> "_Noun":
        other = _Noun(Term("anything"))
        other.before, other.nouns, other.after = self.before[:], self.nouns[:], self.after[:]
        return other


def _describe_scope(scope: Value, noun: _Noun, article: str) -> str:
    def text(default: str, suffix: str = "") -> str:
        return noun.text(default, suffix, plural=not article)

    match scope:
        case Term("only" | "except" as rule, (inner, status)):
            _add_status(noun, status, wanted=rule == "only")
            return _describe_scope(inner, noun, article)
        case Term("union", _):
            parts = [_describe_scope(s, noun.copy(), article) for s in operands(scope, "union")]
            return listed(parts, "and" if article in ("each", "") else "or")
        case Term(name, ()) if name in _ONE_OBJECT:
            return f"{_ONE_OBJECT[name]} {noun.text('permanent')}"
        case Term("battlefield", (Term("everyone", ()),)):
            phrase = text("permanent")
        case Term("battlefield", (who,)):
            verb = "control" if who == Term("you") else "controls"
            noun.after.insert(0, f"that {describe_who(who)} {verb}")
            phrase = text("permanent").replace(f" {verb} that ", f" {verb} and that ")
        case Term("attachments", ()):
            phrase = f"{text('permanent')} attached to this permanent"
        case Term("exiled_with", ()):
            phrase = f"{text('card', 'card')} exiled with this permanent"
        case Term("graveyard" | "hand" | "exile" as zone, (who,)):
            phrase = f"{text('card', 'card')} in {possessive(who)} {zone}"
        case Term("elsewhere", (Term("everyone", ()),)):
            phrase = f"{text('card', 'card')} off the battlefield"
        case Term("elsewhere", (who,)):
            phrase = f"{text('card', 'card')} off the battlefield owned by {describe_who(who)}"
        case _:
            phrase = f"{text('object')} ({words(scope)})"
    return indefinite(phrase) if article == "a" else f"{article} {phrase}".lstrip()


def _marked(mark: str, *, wanted: bool) -> str:
    clause = MARKS.get(mark, f"it is {mark}")
    if not wanted:
        clause, verbs = re.subn(r"\b(is|was|has)\b", r"\1 not", clause, count=1)
        clause = clause if verbs else clause.replace("entered", "did not enter")
    return re.sub(r"^it\b", "that", re.sub(r"^its\b", "whose", clause))


def _add_status(noun: _Noun, status: Value, *, wanted: bool) -> None:
    negation = "" if wanted else "not "
    match status:
        case Term("self" | "that", ()) if not wanted:
            noun.before.insert(0, "other")
        case Term(name, ()) if name in _ADJECTIVES:
            prefix = "" if wanted else "un" if name in ("tapped", "equipped", "modified") else "non"
            noun.before.append(prefix + name.replace("_", "-"))
        case Term("counter", (kind,)):
            noun.after.append(f"{'with' if wanted else 'without'} {indefinite(_counter(kind))}")
        case Term("mark", (mark,)):
            noun.after.append(_marked(str(mark), wanted=wanted))
        case Term("chosen_name", ()):
            noun.after.append(f"{'with' if wanted else 'without'} the chosen name")
        case Term("named", (name,)):
            noun.after.append(f"{negation}named {name}")
        case Term("named_like", (scope,)):
            other = _describe_scope(scope, _Noun(Term("anything")), "a")
            noun.after.append(f"{negation}named like {other}")
        case _:
            phrases = {
                "owned": "owned by you",
                "attached": "the attached one",
            }
            noun.after.append(f"that is {negation}{worded(status, phrases)}")
