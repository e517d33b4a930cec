"""What words that the grammar cannot read might change. Every guess here errs towards more."""

import re
from collections.abc import Iterator

from manasolver.cards.vocabulary import BASIC_LAND_TYPES
from manasolver.compiler import nouns
from manasolver.compiler.keywords import KEYWORD
from manasolver.compiler.logic import (
    ANYTHING,
    EVERY_PERMANENT,
    EVERYONE,
    NotUnderstoodError,
    both,
    conjuncts,
    mentions,
    part,
    parts,
)
from manasolver.compiler.parsing import parse_as
from manasolver.compiler.schema import conforms
from manasolver.compiler.text import sentences
from manasolver.terms import Term, term, walk

SIZE = Term("size")
TYPES = Term("types")
COLORS = Term("colors")
ABILITIES = Term("abilities")
KEYWORDS = Term("keywords")
MANA = Term("mana")
MANA_OF_OTHERS = Term("mana_of_others")
NONMANA_ABILITIES = Term("nonmana_abilities")
COPIABLE = (TYPES, COLORS, ABILITIES, SIZE, Term("name"))
EVERY_ASPECT = (*COPIABLE, Term("control"), MANA_OF_OTHERS)
EVERY_CARD = term("filter", term("elsewhere", EVERYONE), ANYTHING)

PRODUCTION = re.compile(
    r"(?<!could )(?<!only mana )\bproduc(?:e|es|ed|ing)\b"
    r"|\b[Aa]dd(?:s|ed|ing)?\b[^.]*(?:\bmana\b|\{)"
    r"|\bmana\b[^.]*\badded\b|\btap\w* (?:[^.,]* )?for (?:[\w ]*mana\b|\{)|\bmana pool"
)
_MANA_WORD = re.compile(r"\bmana\b(?! (?:value|cost|symbol))")
_MANA_SYMBOL = re.compile(r"\{[WUBRGC]\}")
_WOULD_MAKE = re.compile(
    r"\bwould (?!cost|pay|spend|lose|enter)[^,]*(?:\bmana\b(?! value| cost)|\{[WUBRGC]\})"
)
_SPENDING = re.compile(
    r"\b(?:spen[dt]|unspent|pa(?:y|ys|id|ying)|costs?|kicker|lose this mana|mana in that)\b"
    r"|(?:isn't a|aren't|they are|it is a|not a|with a|except) mana abilit"
)
_COLOR = r"(?:white|blue|black|red|green|colorless)"
# A color with no noun, as in "you get blue instead", can only be mana.
_BARE_COLOR = re.compile(
    rf"\b(?:(?:give|get|make|yield|provide|generate|receive)s?(?: you)?|taps? for) {_COLOR}"
    r"(?=[.,]|$| instead| rather)"
)
_MANA_AS_THING = re.compile(r"\bmana\b(?! (?:value|cost|symbol|abilit|counter))|\{[WUBRGC]\}")
# Mana that is paid, kept or counted, or that is the cost of a mode.
_ACCOUNTED_FOR = re.compile(
    r"\b(?:[Aa]dds?|spen[dt]|spending|equal to|pa(?:y|ys|id|ying)|costs?|cast|loses?|kicke[dr]"
    r"|could produce|produced|for mana|for each|where|number of|symbols?|would)\b|\} \u2014"
)
# These verbs leave no doubt, whatever else their sentence pays or counts.
_GETS_MANA = re.compile(
    r"\b(?:gain|get|give|receive|obtain|generate|create|conjure|make|yield|provide|put)s? (?:you )?"
    r"(?:\w+ ){0,2}(?:\{[WUBRGC]|mana\b(?! (?:value|cost|symbol|abilit|counter)))",
    re.IGNORECASE,
)
_KEYWORD_COST = re.compile(rf"\b(?:{KEYWORD}|\w+cycling|waterbend|incorporates?) \{{[^ .]*")
_LAND_TYPE = "|".join(BASIC_LAND_TYPES)
_AS_LAND_TYPE = re.compile(rf"\b(?:as|like|into) (?:an? )?(?:{_LAND_TYPE})")
_SUBORDINATE = re.compile(
    r"\b(?:if|unless|where|as long as|while|when|whenever|for each|equal to|until)\b[^,]*"
    r"|\b(?:that|who|which) (?:is|are|isn't|aren't|has|have|had|was|were)\b(?! still)"
)
_SIZE = re.compile(
    r"\bgets? (?:\w+ ){0,2}[+-][\dXY]|\bbase (?:power|toughness)"
    r"|\b(?:power|toughness) (?:is|are|become)"
    r"|\b(?:doubl|tripl|switch|exchang)e?s?\b.*\b(?:power|toughness)"
)
_HAS = re.compile(
    r"(?<!may )\b(ha(?:s|ve)|gains?|loses?|and with) (?!(?:\S+ )?life\b|control\b|no\b)(.*)"
)
_IS = re.compile(
    r"\b(?:is|are|isn't|aren't|becomes?|enters? as|and as|count as|turns? into|be|were) (?=(.*))"
)
_FILLER = re.compile(
    r"(?:(?:an?|also|not|no longer|still|each|both|now|your choice of|treated as|considered) )*"
)
_CHOSEN = re.compile(r"\b(?:colors?|(?:(land|creature) )?types?)\b")
_OPEN_DESCRIPTION = re.compile(
    r"(?:the|that|those|all|every|its|their|one|any)\b[\w ]{0,24}\b(?:colors?|types?)\b"
)
_KEYWORD = re.compile(rf"\b({KEYWORD})\b")
_REWRITES = re.compile(
    r"\b(?:[Cc]hange the text|instances of|text box|full text|[Ee]xchange the text)"
)
_CONTROL = re.compile(
    r"(?<!can't )\b(?:gains?|exchanges?) control\b|\bcontrols (?:enchanted|equipped|~)"
    r"|^you control (?!.*\b(?:player|opponent))"
)

# The verbs of static abilities that change the rules of the game and no object's characteristics.
_HARMLESS = re.compile(
    r"\b(?:can't|can|may|must|costs?|enters?|escapes?|would|don't|doesn't|attacks?|blocks?|prevent"
    r"|skips?|plays?|assigns?|deals?|dealt|untaps?|triggers?|spend|cast|reveals?|draft|chooses?"
    r"|maximum hand size|goaded|enchant|draws?|pays?|life|exiles?|sacrifices?|puts?|creates?"
    r"|destroy|counters?|votes?|look|remove[ds]?|activate|return|discards?|mills?|deck|roll|flip"
    r"|shuffles?|search(?:ing)?|damage|day|night|the game|note|attach|phases?|foretell|plot"
    r"|stations|crews?|saddles?|turn all"
    r"|saddled|plotted|tap|unattach|goad|regenerate|fights?|copy (?:it|that|the))\b",
    re.IGNORECASE,
)
# 701. Those that are ordinary verbs too are in _HARMLESS.
_KEYWORD_ACTION = re.compile(
    r"\b(?:abandon|adapt|amass|assemble|behold|(?:air|earth|water)bend|blight|bolster|clash|cloak"
    r"|collect evidence|connive|convert|detain|discover|endure|exert|explore|fateseal|forage"
    r"|harness|heal|incubate|investigate|learn|manifest|meld|monstrosity|open an attraction"
    r"|planeswalk|populate|proliferate|recruit|scry|scrie|support|surveil|suspect|tempt"
    r"|time travel|transform|venture|villainous choice)s?\b"
)
_REWARD = re.compile(r"\bgets? (?:\{E\}|an emblem)|\bthe (?:monarch|initiative)\b|\bextra turn\b")


def is_familiar(instruction: str) -> bool:
    """Whether an instruction has a verb that we know, or changes a characteristic."""
    verbs = (_HARMLESS, _KEYWORD_ACTION, _REWARD)
    return any(each.search(instruction) for each in verbs) or bool(suspected_aspects(instruction))


def speaks_of_production(text: str) -> bool:
    """Whether the words of a static ability might change what mana is made."""
    if PRODUCTION.search(text) or _WOULD_MAKE.search(text) or _BARE_COLOR.search(text):
        return True
    # A symbol after "has" is the cost of a keyword.
    speaks = _MANA_WORD.search(text) or (_MANA_SYMBOL.search(text) and not _HAS.search(text))
    return bool(speaks and not _SPENDING.search(text))


def may_make_mana(text: str) -> bool:
    """Whether a resolving ability might make mana in a sentence that does not say "add"."""
    if _BARE_COLOR.search(text):
        return True
    if not _MANA_AS_THING.search(text):
        return False
    return any(
        _GETS_MANA.search(sentence)
        or (_MANA_AS_THING.search(sentence) and not _ACCOUNTED_FOR.search(sentence))
        for sentence in sentences(_KEYWORD_COST.sub("", text))
    )


def names_land_type(text: str) -> bool:
    """Whether something is said to be, or to pass for, a basic land type."""
    return bool(_AS_LAND_TYPE.search(text))


def suspected_aspects(clause: str) -> list[Term]:
    """The aspects that a clause seems to change. `quote(Index)` is a quoted ability's."""
    text = _SUBORDINATE.sub("", clause)
    found: list[Term] = []
    if _REWRITES.search(text):
        return [*COPIABLE, MANA]
    if _SIZE.search(text):
        found.append(SIZE)
    if _CONTROL.search(text):
        found.append(Term("control"))
    if has := _HAS.search(text):
        found += _had(has[1], has[2])
    for being in _IS.finditer(text):
        found += _been(being[1])
    return list(dict.fromkeys(found))


def unexplained_aspects(clause: str, of_objects: bool) -> list[Term]:
    """For a static ability with no verb that we know: every aspect that it has a word for."""
    if _HARMLESS.search(clause):
        return []
    found = list(_named_aspects(clause, keeps_types=False))
    if of_objects and re.match(r"(?:is|are|becomes?)\b", clause):
        found += COPIABLE
    elif of_objects and re.match(r"(?:ha(?:s|ve)|gains?|loses?|gets?)\b", clause):
        found += (ABILITIES, SIZE)
    if re.search(r"\babilit|\btext\b|<\d", clause):
        found.append(ABILITIES)
    if re.search(r"\bpower\b|\btoughness\b", clause):
        found.append(SIZE)
    if re.search(r"\bcop(?:y|ies)\b|\bdevotion\b", clause):
        found += COPIABLE
    return list(dict.fromkeys(found))


def _had(verb: str, text: str) -> Iterator[Term]:
    for name in _KEYWORD.findall(text):
        yield KEYWORDS if name in ("protection", "hexproof", "landwalk") else term("keyword", name)
        if name == "firebending":
            yield MANA
    yield from (term("quote", int(index)) for index in re.findall(r"<(\d+)>", text))
    if re.search(r"\babilit(?:y|ies)\b", text):
        yield (
            ABILITIES
            if re.search(r"\b(?:all|each|other|activated|mana)\b|^abilities$", text)
            or "lose" in verb
            else KEYWORDS
        )
    if re.match(r"(?:all|each|every|the|that|those)\b[\w ]* (?:types?|colors?)\b", text):
        yield from _chosen_aspects(text)


def _been(text: str) -> Iterator[Term]:
    text = text[len(_FILLER.findall(text)[0]) :]
    first = re.split(r"[ ,]", text)[0]
    if re.match(r"cop(?:y|ies) of", text):
        yield from COPIABLE
    elif _OPEN_DESCRIPTION.match(text):
        yield from _chosen_aspects(text)
    elif (
        re.fullmatch(r"[\dX*]+/[\dX*]+", first)
        or _qualities(first)
        or (first[:1].isupper() and first not in ("X", "Y"))
    ):
        keeps_types = bool(re.search(r"in addition to|\bstill\b|artifact creature", text))
        described = re.split(r" with | that is still| in addition", text)[0]
        yield from _named_aspects(described, keeps_types)
        if " with " in text:
            yield from _had("has", text.partition(" with ")[2])
            yield from [SIZE] * bool(re.search(r"\b(?:power|toughness)\b", text))
        if " named " in text:
            yield Term("name")
        if any(
            word[0].isupper() and not _qualities(word)
            for word in re.findall(r"[A-Za-z][\w'-]+", described.split(" named ")[0])
        ):
            # A subtype that is newer than our lists.
            is_creature = re.search(r"\bcreatures?\b", described) and "land" not in described
            yield term("subtypes", Term("creature")) if is_creature else TYPES


def _chosen_aspects(text: str) -> Iterator[Term]:
    for chosen in _CHOSEN.finditer(re.split(r" in addition", text)[0]):
        if chosen[0].startswith("color"):
            yield COLORS
        else:
            yield term("subtypes", Term(chosen[1])) if chosen[1] else TYPES


def _qualities(word: str) -> list[Term]:
    noun = parse_as("noun", word)
    return [c for c in noun.alternatives[0] if c.name in nouns.TESTS] if noun else []


def _named_aspects(text: str, keeps_types: bool) -> Iterator[Term]:
    if re.search(r"(?<![+-])\b[\dX]+/[\dX]+", text):
        yield SIZE
    yield from _chosen_aspects(text)
    for word in re.findall(r"[\w'-]+", text):
        for quality in (inner for test in _qualities(word) for inner in walk(test)):
            if quality.name == "type":
                yield quality if keeps_types else TYPES
            elif quality.name == "supertype":
                yield quality
            elif quality.name in ("color", "color_count"):
                yield COLORS
            elif quality.name == "subtype":
                yield term("subtypes", quality.arguments[0])
                if quality.arguments[1] in BASIC_LAND_TYPES and not keeps_types:
                    yield ABILITIES


def aspects_of(change: Term) -> Iterator[Term]:
    """The aspects that a change touches, for when its subject or condition is unknown."""
    if change.name in ("boost", "set_size", "define_size", "switch_size"):
        yield SIZE
    elif change.name == "take_control":
        yield Term("control")
    elif change.name == "borrow":
        yield ABILITIES
    elif change.name in ("clear", "unknown", "add_chosen"):
        aspect = parts(change)[-1]
        yield aspect if conforms(aspect, "Aspect") else TYPES
    elif change.name in ("add", "remove"):
        quality = part(change, 0)
        if quality.name in ("subtype", "every"):
            yield term("subtypes", Term(part(quality, 0).name.removeprefix("nonbasic_")))
        elif quality.name == "keyword":
            yield term("keyword", quality.arguments[0])
        else:
            yield {"color": COLORS, "this_ability": ABILITIES}.get(quality.name, quality)


def widened(subject: Term, keep_scope: bool = True) -> Term:
    """A sound filter that holds every object of an unfinished one, and that reads no size."""
    *_, scope, test = parts(subject)
    kept = (
        c for c in conjuncts(test) if conforms(c, "Test") and not mentions(c, "power", "toughness")
    )
    while scope.name in ("only", "except") and not conforms(scope, "Scope"):
        scope = part(scope, 0)
    if not keep_scope and scope.name == "attached":
        hosts = (term("only", part(EVERY_PERMANENT, 0), Term(s)) for s in ("equipped", "enchanted"))
        scope = term("union", *hosts)
    elif not (keep_scope and conforms(scope, "Scope")):
        off_battlefield = mentions(
            scope, "graveyard", "hand", "exile", "elsewhere", "some_zone", "exiled_with"
        )
        scope = part(EVERY_CARD if off_battlefield else EVERY_PERMANENT, 0)
    return term("filter", scope, both(kept, ANYTHING))


def rough_subjects(text: str) -> list[Term]:
    """Filters that hold every object of a noun phrase whose last words are unknown."""
    if re.fullmatch(
        r"the (?:first|next) [\w ]*spell you cast\b.*|the top card of your library", text
    ):
        return []
    words = text.split()
    for length in range(min(len(words), 12), 0, -1):
        noun = parse_as("noun", " ".join(words[:length]))
        rest = " ".join(words[length:])
        narrows = re.match(
            r"(?:with|without|that|of|named|you|your team|an?|in|from|attached|\w+ing|\w+ed)\b|$",
            rest,
        )
        if (
            noun
            and narrows
            and not re.search(r"(?:,|\b(?:and|or)) (?!greater|less|more|fewer|toughness)", rest)
        ):
            try:
                if not noun.says("scope") or not rest:
                    return nouns.filters(noun)
            except NotUnderstoodError:
                break
    return [EVERY_PERMANENT, EVERY_CARD] if re.search(r"\bcards?\b", text) else [EVERY_PERMANENT]
