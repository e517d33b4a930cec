"""What `tap` needs to know of an ability besides its mana: docs/tapping.md lists these facts."""

import re
from collections.abc import Iterator

from manasolver.compiler.ability import Ability
from manasolver.compiler.logic import ALWAYS, EVERY_PERMANENT, ITSELF, UNKNOWN
from manasolver.compiler.play_terms import both, condition, objects, on_battlefield
from manasolver.compiler.text import sentences
from manasolver.terms import Term, parse, term

_OF_INTEREST = re.compile(r"\b[Aa]dds?\b|\btap|triggered ability|mana ability")
_FOR_MANA = re.compile(
    r"[Ww]hen(?:ever)? [^,.]*\btap\w* (?:(?:[^,.]|, (?=[A-Z]|or ))* )?for (?:[\w ]*mana\b|\{)"
)
_ADDS = re.compile(r"\b[Aa]dds?\b")
_ADDER = re.compile(r"([\w' ]*?) ?(?:\badds|\bmay add)\b")
_RECEIVERS = {
    r"(?:that player|its controller|they)$": "tapper",
    r"each player$": "everyone",
    r"(?:a player of your choice|target player)$": "any_player",
    r"(?:^|you)$": None,
}
_BECOMES_TAPPED = re.compile(
    r"(?:.* and )?[Ww]hen(?:ever)? (?:one or more )?(?P<subject>.+?)(?: (?:enters|attacks) or)?"
    r" becomes? tapped(?P<when>.*?)(?: or [^,]*)?"
)
_YOUR_TURN = re.compile(r" (?:for the first time )?during (?:each of )?your turns?")
_AGAIN = re.compile(
    r"(?:as long as (.*?), )?if a triggered ability of (.*?) triggers(?: while (.*?))?, "
    r"(?:that ability|it) triggers an additional time",
    re.IGNORECASE,
)
_CREATURE_TYPE = (Term("type"), term("subtypes", Term("creature")))
_EFFECTS = {
    re.compile(words): effect
    for words, effect in {
        r"deals (\d{1,4}) damage to (?:that|the) player": "damage(tapper,{})",
        r"deals (\d{1,4}) damage to each opponent": "damage(opponents,{})",
        r"^you may gain (\d{1,4}) life$": "gain_life(may,{})",
        r"^tap all lands that player controls$": "tap_lands(all)",
        r"^tap all lands that player controls that could produce any type of mana that land could "
        r"produce$": "tap_lands(sharing_a_type)",
        r"^put an? ([\w+/-]+) counter on": 'counter(put,"{}")',
        r"^put a number of ([\w+/-]+) counters on it equal to the amount of mana ~ produced$": (
            'counter(for_each_mana,"{}")'
        ),
        r"^remove an? ([\w+/-]+) counter from ~$": 'counter(remove,"{}")',
        r"destroy that \w+$": "destroy",
        r"^return it to its owner's hand$": "bounce",
        r"^that \w+ doesn't untap during its controller's next untap step$": "stay_tapped",
        r"^gain control of that \w+": "take_control",
        r"^target opponent creates an? [^,]*token$": "token(opponent)",
        r"^if .*, create an? [^,]*token$": "token(perhaps)",
    }.items()
}


def read_tapping(ability: Ability) -> Iterator[Term]:
    """The facts about who adds an ability's mana, and about triggers that tapping sets off."""
    text = " ".join([ability.trigger + ",", ability.effect, *ability.quotes])
    if not _OF_INTEREST.search(text):
        return
    waits = bool(_FOR_MANA.search(f"{ability.trigger}, {ability.effect}"))
    other = _other_trigger(ability)
    if waits or ability.kind == "activated":
        yield from _receiver(ability, waits)
    if other:
        yield other
    if other or _FOR_MANA.search(ability.trigger):
        yield from _effects(ability)
    if ability.kind == "static":
        yield from _triggers_again(ability)
    # It counts only where the compiler gives no `tap_trigger`, and models no grant of one.
    if _FOR_MANA.search(text) and (ability.kind == "static" or _FOR_MANA.search(ability.trigger)):
        danger = Term("mana" if _ADDS.search(text) else "other")
        yield term("unread_trigger", ability.id, EVERY_PERMANENT, danger)


def _receiver(ability: Ability, waits: bool) -> Iterator[Term]:
    adder = _ADDER.search(ability.effect)
    if not adder:
        return
    subject = adder[1].lower()
    who = next((who for words, who in _RECEIVERS.items() if re.search(words, subject)), "unknown")
    if who == "tapper" and not waits:
        who = "any_player" if "choose a player" in ability.effect.lower() else "unknown"
    if who:
        yield term("receiver", ability.id, Term(who))


def _other_trigger(ability: Ability) -> Term | None:
    if re.fullmatch(r"[Ww]henever a mana ability of ~ resolves", ability.trigger):
        return term("other_trigger", ability.id, ITSELF, ALWAYS, Term("resolved"))
    tapped = _BECOMES_TAPPED.fullmatch(ability.trigger)
    if not tapped:
        return None
    if tapped["when"].startswith(" to pay a"):
        # That is the cost of a keyword, never of a mana ability.
        return None
    subject = objects(tapped["subject"])
    required = _circumstance(tapped["when"], subject)
    clause = re.match(r"[Ii]f ([^,]*), ", ability.effect)
    if clause and clause[1] != "it isn't being declared as an attacker":
        required = both(required, condition(clause[1]))
    if not subject or not on_battlefield(subject):
        subject, required = EVERY_PERMANENT, UNKNOWN
    return term("other_trigger", ability.id, subject, required, Term("becomes_tapped"))


def _circumstance(words: str, subject: Term | None) -> Term:
    """The condition in what follows "becomes tapped". A board's turn has had no tap yet."""
    if words in ("", " for the first time each turn"):
        return ALWAYS
    if _YOUR_TURN.fullmatch(words):
        return Term("your_turn")
    if subject == ITSELF:
        words = words.replace(" while it ", " while ~ ")
    return condition(words.removeprefix(" while ")) if words.startswith(" while ") else UNKNOWN


def _effects(ability: Ability) -> Iterator[Term]:
    if "triggers only once each turn" in ability.effect:
        yield term("once_each_turn", ability.id)
    if "if it's not that player's turn" in ability.effect.lower():
        yield term("off_turn", ability.id)
    effects = []
    for sentence in sentences(ability.effect):
        matches = ((words.search(sentence), effect) for words, effect in _EFFECTS.items())
        if found := [parse(effect.format(*match.groups())) for match, effect in matches if match]:
            effects += found
        elif not re.search(r"\badds?\b|^spend this|triggers only", sentence):
            effects.append(Term("other"))
    for index, effect in enumerate(dict.fromkeys(effects), 1):
        yield term("trigger_effect", ability.id, index, effect)


def _triggers_again(ability: Ability) -> Iterator[Term]:
    """603.2d. One that names the event which must cause the trigger never names tapping."""
    again = _AGAIN.fullmatch(ability.effect.removesuffix("."))
    if not again:
        if re.search(r"[Ii]f a triggered ability of .* triggers", ability.effect):
            yield term("triggers_again", ability.id, EVERY_PERMANENT, UNKNOWN)
        return
    clauses = [condition(clause) for clause in (again[1], again[3]) if clause]
    clauses += [ability.condition] if ability.condition != ALWAYS else []
    required = UNKNOWN if len(clauses) > 1 else clauses[0] if clauses else ALWAYS
    subjects = _holders(again[2])
    for subject in subjects or [EVERY_PERMANENT]:
        yield term("triggers_again", ability.id, subject, required if subjects else UNKNOWN)


def _holders(phrase: str) -> list[Term]:
    """A filter for each part of a phrase such as "an Elf or another Druid you control"."""
    phrase, chosen = re.subn(r"(?<=creature you control) of the chosen type$", "", phrase)
    yours = " you control" if phrase.endswith(" you control") else ""
    filters = []
    for part in re.split(
        r" or (?=an? |another )", phrase.replace("attached to it", "attached to ~")
    ):
        # A spell has no ability that tapping sets off.
        if part.endswith("spell you control"):
            continue
        found = objects(part if "you control" in part or part == "~" else part + yours)
        if not found or not on_battlefield(found):
            return []
        filters.append(term("of_chosen", *_CREATURE_TYPE, *found.arguments) if chosen else found)
    return filters
