"""What a sentence that is not modelled might change as it resolves, and of which objects.

A sentence counts as harmless only if it is known to be. One with no known verb might do anything.
"""

import re
from functools import lru_cache

from manasolver.compiler.logic import EVERYONE, SELF, YOU
from manasolver.compiler.play_terms import OPPONENTS, might
from manasolver.terms import Term, term

ALL = Term("all")
"""Every permanent and every object on the stack."""
FUTURE = Term("future")
"""Those, and the ones that come later."""
GAME = Term("game")

_GAME_ASPECTS = frozenset({"life", "cards", "newcomers", "mana", "rules", "casting"})
_EVERYTHING = "anything"

_NOTHING = re.compile(
    r"\b(?:scry|scries|look at|looks at|reveals?|shuffles?|choose|chooses|vote|votes|flip|flips"
    r"|rolls?|separates|clash|fateseal|goad|can't (?:attack|block|be blocked|be regenerated)"
    r"|can (?:attack|block)|must be blocked|(?:attacks?|blocks?) .*if able|extra turn|pays?"
    r"|additional (?:land|combat)|(?:top|bottom) of .*librar|puts? them back|costs? .*(?:less|more)"
    r"|combat damage|may (?:play|spend)|as though|any order|round (?:up|down)|triggers only)"
)
_VERBS = [
    (re.compile(rf"\b(?:{verbs})"), aspects.split())
    for verbs, aspects in {
        r"taps?\b|untaps?\b|exert": "tapped",
        r"(?:doesn't|don't) untap|skips?\b|stun counter": "untapping",
        r"counters? (?:on|from|onto|among|of)\b|counters?$|adapt|endures?": "counters",
        r"(?:remove|move)s? .*counter|-\d/-\d counter|-0/-\d counter": "counters presence",
        r"destroys?\b|sacrifices?\b|exiles?\b|returns?\b|fights?\b|phases?"
        r" out|airbend": "presence cards",
        r"(?:puts?|shuffles?) .*(?:hand|graveyard|librar)": "presence cards",
        r"deals?\b.*damage": "damage life",
        r"prevent|regenerate\b|would .*damage|damage .*would|heal": "shield",
        r"counter (?:#|it\b|that|all|each|~|the)|new targets|be countered|change (?:the|a"
        r"|any) target": "stack",
        r"gets? \+[\dX]+/\+": "size",
        r"gets? (?:-|\+[\dX]+/-)|base (?:power|toughness)|switch|double .*(?:power"
        r"|toughness)": "size presence",
        r"(?:gains?|has|have|loses?) (?!(?:\w+ ){0,3}life|control|no |the game|it |~"
        r"|#)|suspect": "traits",
        r"becomes? (?!the monarch|tapped|untapped|blocked|day|night)|(?:is|are|it's"
        r"|they're) (?:an?|still)\b"
        r"|transform|monstrosity|flip (?:~|it)|convert|turn .*face|earthbend"
        r"|harness|detain": "traits size presence counters",
        r"can't be (?:activated|the target)": "traits",
        r"(?:gains?|exchange) control": "control",
        r"life\b|(?:gets?|pays?) (?:\w+ ){0,4}\{E\}|poison|experience|rad counter"
        r"|monarch|speed": "life",
        r"draws?\b|discards?\b|mills?\b|surveil|search|learn|seek|conjure|collect"
        r" evidence": "cards",
        r"connives?|explores?": "cards counters",
        r"creates?\b|investigate|incubate|endures?": "newcomers",
        r"manifest|cloak|recruit": "newcomers cards",
        r"adds?\b|unspent mana": "mana",
        r"for mana|(?<!could )produces?\b|would add": "mana_rules",
        r"can't (?:cast .*activate|activate|gain|lose)|(?:wins?|loses?) the game": "rules",
        r"can't cast": "casting",
    }.items()
]
_WIDE_VERBS = [
    (re.compile(rf"\b(?:{verbs})"), aspects.split())
    for verbs, aspects in {
        r"proliferate|time travel|blight": "counters presence life",
        r"bolster|support|amass|backup": "counters newcomers",
        r"(?:un)?attach(?:es)?\b": "traits size presence",
        r"forage": "presence cards",
    }.items()
]
# These bring in objects whose text is not known, or hand the game to rules that are not modelled.
_UNBOUNDED = re.compile(
    r"(?:onto|to) the battlefield|\bcasts? (?:it|that|them|#|a|an|any|the|up|those|~)\b.*without"
    r"|\bcop(?:y|ies)\b|venture|initiative|discover|cascade|attraction|villainous|meld|populate"
    r"|emblem|end the turn|restart|subgame|repeat|ring tempts|becomes? (?:day|night)|role token"
    r"|unlock|exchange (?!control)"
)
_PLAIN_LANDS = re.compile(r"basic (?:\w+ ){1,2}cards?")
_TYPED_LANDS = re.compile(
    r"(?:you may )?search your library for (?:an?|up to \w+) "
    r"(?:(?:plains|island|swamp|mountain|forest),? (?:or )?)+cards?\b[^#]*"
)
_SEARCH = re.compile(r"(?:you may )?search your library(?:(?!creature you|permanent you|#|~).)*")
_TOKEN = re.compile(r"\bcreates? [^#]*?tokens?\b(?: with [a-z ,]+?(?=$| and | for |,))?")
_LEADING_CLAUSE = re.compile(r"^(?:then )?(?:if [^,]*|for each \S+ counter on (?:it|~)), ")
_MEASURE = re.compile(r",? (?:where X is|equal to|for each) (?:(?!, | to | on | and )[^#])*")
_NOUN = re.compile(
    r"\b(?:creature|permanent|land|artifact|enchantment|planeswalker|battle|token|spell|abilit"
    r"|commander|source|attacker|blocker)\w*|(?<![{/+-])\b[A-Z][a-z]+|@|\btarget"
)
_NOT_AN_OBJECT = re.compile(
    r"\b(?:that|those) \w+|(?:\w+,? ){1,4}cards?\b|becomes? an? [^#~]*|(?:it's|they're) still .*"
    r"|(?:gains?|has|have) protection from \w+"
)
_PRONOUN = re.compile(r"\b(?:it|its|it's|them|they|they're|that \w+|those|the (?:other|rest))\b")
_PICKS_ONE = re.compile(
    r"(?:you may )?(#\d |each player |each opponent |that player )?(?:sacrifices?|return) "
    r"(?:an?|another|two|three|X) (?:[a-z]+ )?(creature|land|artifact|enchantment)s?"
    r"(?: of their choice| you control to (?:its|their) owner(?:'s|s') hands?)?"
)
_PICKERS = {None: YOU, "each opponent ": OPPONENTS}
_DELAYED = re.compile(r"\bwhen(?:ever)?\b(?! you do)|\bat the beginning|\bthe next time|would")
_SHIELDS_PLAYER = re.compile(
    r"\byou (?:and .* )?(?:each )?(?:gain|have) (?:protection|hexproof|shroud)"
)
_LATER_ENTRY = re.compile(
    r"\bthat creature enters with|\b(?:creatures|permanents|lands)\b.* enter (?:tapped|with)"
)
_UNTIL_IT_LEAVES = " until ~ leaves the battlefield"
REDIRECTION = re.compile(
    r"(?:is dealt|deals that damage) to (?!you\b|[\w' ]*(?:controller|owner))([^,]*?) instead"
)
"""Damage goes to something else, which may be a permanent (614.9)."""
_BRIEF = re.compile(r"until end of turn|this turn")


@lru_cache(maxsize=16384)
def risks(sentence: str, earlier: tuple[Term, ...]) -> tuple[Term, ...]:
    """The `might` instructions for a sentence, whose pronouns stand for the `earlier` subjects."""
    lowered = sentence.lower().replace("{e}", "{E}").replace("x/", "X/").replace("+x", "+X")
    if _UNBOUNDED.search(lowered):
        if _TYPED_LANDS.fullmatch(lowered):
            # Of the lands with basic land types, only a Plains touches a permanent as it enters.
            found_plains = [might("counters", ALL)] * ("plains" in lowered)
            return (*(might(name, GAME) for name in ("newcomers", "cards", "life")), *found_plains)
        if not _PLAIN_LANDS.search(lowered) or "#" in sentence:
            return (might(_EVERYTHING, FUTURE),)
        return (might("newcomers", GAME), might("cards", GAME))
    if _SEARCH.fullmatch(lowered):
        return (might("cards", GAME),)
    action = _MEASURE.sub("", _LEADING_CLAUSE.sub("", sentence.replace(_UNTIL_IT_LEAVES, "")))
    plain = _TOKEN.sub("create", action)
    verbs = plain.lower().replace("{e}", "{E}").replace("+x", "+X")
    found = dict.fromkeys(
        aspect for verb, aspects in _VERBS if verb.search(verbs) for aspect in aspects
    )
    wide = [aspect for verb, aspects in _WIDE_VERBS if verb.search(verbs) for aspect in aspects]
    if not found and not wide and not _NOTHING.search(verbs):
        return (might(_EVERYTHING, FUTURE),)
    reach = _reach(plain, earlier)
    if "~" in sentence and "~" not in plain and _PRONOUN.search(plain):
        reach.append(SELF)
    pairs = [(aspect, subject) for aspect in found for subject in reach]
    pairs += [(aspect, ALL) for aspect in wide]
    pairs += [(aspect, GAME) for aspect in found if aspect in _GAME_ASPECTS]
    if _SHIELDS_PLAYER.search(verbs):
        pairs.append(("traits", term("players", YOU)))
    if redirected := REDIRECTION.search(sentence):
        pairs += [("redirecting", subject) for subject in subjects_in(redirected[1]) or [ALL]]
    brief = bool(_BRIEF.search(sentence)) and not _DELAYED.search(lowered)
    return tuple(dict.fromkeys(_might(aspect, subject, brief) for aspect, subject in pairs))


def _might(aspect: str, subject: Term, brief: bool) -> Term:
    name = Term(aspect)
    if aspect == "mana_rules":
        return might(name, FUTURE)
    if brief and aspect in ("size", "traits", "shield", "rules", "casting"):
        name = term("brief", name)
    return might(name, GAME if aspect in _GAME_ASPECTS else subject)


def _reach(sentence: str, earlier: tuple[Term, ...]) -> list[Term]:
    if _DELAYED.search(sentence.lower()) or re.search("prevent all|can't be act|skip", sentence):
        return [FUTURE]
    if _LATER_ENTRY.search(sentence):
        return [FUTURE]
    if picked := _PICKS_ONE.fullmatch(sentence):
        scope = term("battlefield", _PICKERS.get(picked[1], EVERYONE))
        return [term("each", term("filter", scope, term("type", Term(picked[2]))))]
    if _NOUN.search(_NOT_AN_OBJECT.sub("", sentence)):
        return [ALL]
    # What deals damage is not changed by it.
    sentence = re.sub(r"that player", "", sentence)
    objects = re.sub(r"^(?:~|it) deals", "deals", sentence)
    named = subjects_in(objects)
    about_cards = re.search(r"\b(?:cards?\b|graveyard|librar|hand\b)", objects) and not re.search(
        r"\b(?:on|of) it|\b[Ii]ts owner (?:shuffles|puts) it\b", objects
    )
    if not re.search(r"\bit(?:s|'s)?\b|\bthe[my]\b", objects):
        # "That creature" is never the source.
        earlier = tuple(subject for subject in earlier if subject != SELF) or earlier
    if about_cards:
        return named
    # A keyword action such as "adapt 2" names nothing, and acts on the source.
    return (named + list(earlier) if _PRONOUN.search(objects) else named) or [SELF]


def subjects_in(sentence: str) -> list[Term]:
    """The targets and the source, as far as a sentence names them."""
    slots = [term("slot", int(index)) for index in re.findall(r"#(\d+)", sentence)]
    return [*slots, SELF] if "~" in sentence or "this card" in sentence else slots


def widens(sentence: str) -> bool:
    """Whether a later pronoun might stand for a permanent that this sentence did not name."""
    rest = _NOT_AN_OBJECT.sub("", _MEASURE.sub("", _TOKEN.sub("", sentence)))
    return bool(_NOUN.search(rest))
