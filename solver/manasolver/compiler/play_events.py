"""The events of steps that set a triggered ability off (603.2)."""

import re
from collections.abc import Iterator
from functools import lru_cache

from manasolver.cards.vocabulary import STATS
from manasolver.compiler.logic import EVERY_PERMANENT, EVERYONE, ITSELF, YOU
from manasolver.compiler.play_terms import OPPONENTS, condition, objects, on_battlefield, spell_test
from manasolver.terms import Term, term

_PLAYERS = {"you": YOU, "a player": EVERYONE, "an opponent": OPPONENTS}
_VERBS = {
    "enters": "enters",
    "dies": "dies",
    "is put into a graveyard from the battlefield": "dies",
    "leaves the battlefield": "leaves",
    "becomes tapped": "taps",
    "becomes untapped": "untaps",
}
_NEVER = (
    r"attacks|blocks|becomes blocked|deals combat damage[\w ]*|is turned face up|transforms[\w ~]*"
    r"|becomes monstrous|specializes"
)
_VERB = "|".join([*_VERBS, _NEVER])
_HAPPENS = re.compile(rf"(.+?) ((?:{_VERB})(?:(?:,? or|,) (?:{_VERB}))*)")
_CASTS = re.compile(r"(you|a player|an opponent) casts? (or cop(?:y|ies) )?(.*)")
_TARGETED = re.compile(r"(.+?) becomes the target of (.*)")
# No step attacks, blocks, cycles a card, and so on, so these wait for something that never comes.
_OUTSIDE_STEPS = re.compile(
    r"attack|block|combat damage|cycle|face up|mutate|chaos ensues|planeswalk\b|visit|specialize"
    r"|unlock|encounter|in motion|crank"
)
_KINDS = {
    kind: re.compile(words)
    for kind, words in {
        "enters": r"\benters?\b|\bcreates?\b|onto the battlefield|\bplays?\b",
        "leaves": r"\bdies?\b|\bleaves?\b|put into|sacrifice|exile|return|destroy|exploit",
        "cast": r"\bcasts?\b|\bcop(?:y|ies)\b|expend|\bplays? a card",
        "tapping": r"tap(?!.*for (?:mana|\{))|crews?\b|saddle|exert",
        "mana": r"for mana|for \{|\badds?\b|mana ability",
        "targeted": r"target|crime",
        "activated": r"activate",
        "damage": r"damage",
        "life": r"\blife\b|\{E\}",
        "drawing": r"draw",
        "cards": r"discard|mill|graveyard|surveil|explore|connive|evidence",
        "counters": r"counters?\b|proliferate",
        "control": r"(?:gains?|loses?) control",
        "effect": r"search|shuffle|librar|scry|scries|roll|flip|clash|vot|investigate"
        r"|transform|attached|monstrous|level"
        r"|tempts|dungeon|bend|forage|day|night|phases|discover|manifest|gift|solve|reveal|fight",
    }.items()
}


@lru_cache(maxsize=8192)
def read_trigger(trigger: str) -> tuple[tuple[bool, Term], ...]:
    """Each event, and whether it is sure to trigger the ability or only might."""
    if re.fullmatch(r"[IVX, ]+", trigger):
        first = [(True, term("enters", ITSELF))] if trigger.split(",")[0] == "I" else []
        later = [(False, term("turn_begins", YOU)), (False, Term("more_lore"))]
        return tuple(first if trigger == "I" else first + later)
    clauses = re.split(
        r",? (?:and|or) (?=when|at the beginning)", trigger[:1].lower() + trigger[1:]
    )
    return tuple(dict.fromkeys(event for clause in clauses for event in _clause(clause)))


def _clause(clause: str) -> Iterator[tuple[bool, Term]]:
    if clause.startswith("at "):
        who = OPPONENTS if "opponent" in clause else YOU if "your" in clause else EVERYONE
        early = re.search(r"upkeep|draw step|first main|precombat|main phases", clause)
        if "end of combat" not in clause:
            yield False, term("turn_begins" if early else "turn_ends", who)
        return
    clause = re.sub(r"^when(?:ever)? ", "", clause)
    if clause == "~ is put into a graveyard from anywhere":
        clause = "~ dies"
    if clause == "you unlock ~":
        # 709.5d, 709.5h: steps unlock a door only by casting it, and a locked one has no text.
        clause = "~ enters"
    if both := re.fullmatch(
        r"(~ enters) or (?!attacks|dies|leaves|is |becomes|deals|another|an? )(.* .*)", clause
    ):
        yield from (event for part in both.groups() for event in _clause(part))
        return
    if (events := _understood(clause)) is not None:
        yield from events
        return
    if _CASTS.match(clause) and not re.search(r" or (?:activate|play|cycle|a |an )", clause):
        clause = re.sub(r" spell .*", " spell", clause)
    kinds = [kind for kind, words in _KINDS.items() if words.search(clause)]
    if _OUTSIDE_STEPS.search(clause) and not re.search(r" or |enters|dies|becomes tapped", clause):
        return
    if kinds or _OUTSIDE_STEPS.search(clause):
        combat_only = "combat damage" in clause and "noncombat" not in clause
        for kind in kinds:
            if not (kind == "damage" and combat_only):
                yield False, _roughly(kind, clause)
        if "drawing" in kinds and not re.search("second|third|except|n't the first", clause):
            drawer = next(
                (who for words, who in _PLAYERS.items() if clause.startswith(words)), EVERYONE
            )
            yield False, term("turn_begins", drawer)
    else:
        # 603.8: it watches the state of the game.
        yield False, term("state", condition(clause))


def _roughly(kind: str, clause: str) -> Term:
    """An event of that kind, narrowed as far as the clause's first words allow."""
    if kind == "cast":
        caster = _CASTS.match(clause)
        return term("cast", _PLAYERS[caster[1]] if caster else EVERYONE, ITSELF)
    if kind == "counters" and (
        on := re.search(r"counters? (?:is |are )?(put on|on|removed from) (.*)", clause)
    ):
        holders = _subjects(on[2]) if "put" in clause or "removed" in on[1] else []
        if len(holders) == 1:
            return term("loses_counters" if "removed" in on[1] else "gets_counters", holders[0])
    if kind not in ("enters", "leaves"):
        return Term(kind)
    start = re.match(r"(?:one or more )?(.+?) (?:enters?|dies?|leaves?|with|that|is|are)\b", clause)
    found = objects(start[1]) if start and " or " not in clause[start.end() :] else None
    return term(kind, found if found and on_battlefield(found) else EVERY_PERMANENT)


def _understood(clause: str) -> list[tuple[bool, Term]] | None:
    if happens := _HAPPENS.fullmatch(clause):
        subjects = _subjects(happens[1])
        verbs = [_VERBS[verb] for verb in re.split(r",? or |, ", happens[2]) if verb in _VERBS]
        if subjects or (not verbs and not any(k.search(happens[1]) for k in _KINDS.values())):
            return [(True, term(verb, subject)) for verb in verbs for subject in subjects]
    if tapped := re.fullmatch(r"an? (.+) enters tapped", clause):
        return _understood(f"a tapped {tapped[1]} enters")
    if casts := _CASTS.fullmatch(clause):
        if casts[3] == "~":
            return [(True, Term("cast_itself"))]
        spell = re.fullmatch(r"an? (.*?)spell", casts[3])
        if spell and (test := spell_test(spell[1])):
            names = ["cast", "copied"] if casts[2] else ["cast"]
            return [(True, term(name, _PLAYERS[casts[1]], test)) for name in names]
    if (targeted := _TARGETED.fullmatch(clause)) and (subjects := _subjects(targeted[1])):
        by = re.fullmatch(r"a spell or ability( an opponent controls)?", targeted[2])
        who = OPPONENTS if by and by[1] else EVERYONE
        return [(bool(by), term("targeted", subject, who)) for subject in subjects]
    return None


def _subjects(phrase: str) -> list[Term]:
    if phrase.startswith("one or more"):
        return []
    found = [objects(part) for part in re.split(r"(?<=^~) or ", phrase)]
    return (
        [one for one in found if one] if all(one and on_battlefield(one) for one in found) else []
    )


_OF_A_TURN = "|".join(["tapped|attacking|mark", *(key for key in STATS if "turn" in STATS[key])])
# What an event changes, as words of a condition. A new turn only takes things away.
_CHANGED_BY = {
    **dict.fromkeys(("cast", "cast_itself", "copied"), "spells_cast"),
    "life": "life",
    "drawing": "hand|cards_drawn",
    "turn_begins": rf"your_turn|(?:non|except)\(.*(?:{_OF_A_TURN})",
}
_SEEN_IN_TIME = ("enters", "dies", "leaves", "state", "turn_ends")


def may_change(event: Term, truth: Term) -> bool:
    """Whether the event could change a trigger's "if", which the rules read just before it."""
    words = _CHANGED_BY.get(event.name)
    return bool(re.search(words, str(truth))) if words else event.name not in _SEEN_IN_TIME
