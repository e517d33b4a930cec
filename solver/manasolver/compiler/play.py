"""The facts that steps need about each ability (see docs/play-facts.md)."""

import re
from collections import Counter
from collections.abc import Iterator

from manasolver.compiler.ability import Ability
from manasolver.compiler.logic import ITSELF, SELF, UNKNOWN, YOU
from manasolver.compiler.play_costs import casting_costs, read_costs, works_elsewhere
from manasolver.compiler.play_effects import Setting, effect_facts
from manasolver.compiler.play_events import may_change, read_trigger
from manasolver.compiler.play_risks import ALL, FUTURE
from manasolver.compiler.play_statics import interference, read_static
from manasolver.compiler.play_targets import is_numbered, kinds_of, read_targets, target_facts
from manasolver.compiler.play_terms import SUBJECT, condition, instruction, might
from manasolver.terms import Term, term

_ABOUT_CASTING = re.compile(
    r"^(?:As an additional cost to cast ~|Cast ~ only|You can't cast ~|~ costs|~ can't be c"
    r"|Spend only|X can't be|[^\n.]*rather than pay (?:~'s|its) mana cost|You may cast (?:~"
    r"|this card)"
    r"|If [^,\n]*, (?:~ costs|you may cast ~))[^\n]*\n?",
    re.MULTILINE,
)


def read_ability(ability: Ability) -> Iterator[Term]:
    """What it costs, what it targets, what sets it off and what it does."""
    if ability.kind in ("static", "spell") and (
        about_casting := _ABOUT_CASTING.findall(ability.effect)
    ):
        for line in about_casting:
            yield from casting_costs(ability.id, line.strip())
            if "countered" in line:
                yield from interference(ability.id, line)
        if ability.kind == "static":
            return
    if ability.kind == "static":
        yield from (
            _enchant(ability) if ability.effect.startswith("Enchant ") else read_static(ability)
        )
    elif ability.kind == "triggered":
        yield from _triggered(ability)
    elif ability.kind == "spell":
        text = _ABOUT_CASTING.sub("", ability.effect)
        if text.rstrip().endswith(". X can't be 0."):
            yield from casting_costs(ability.id, "X can't be 0")
        if re.search(r"^Awaken \d", ability.face.text or "", re.MULTILINE):
            # No step pays that alternative cost, so what it adds to the spell is left out.
            text = re.sub(r"Target land becomes a 0/0 [^\n]*", "", text)
        knows_x = "{X}" in ability.face.mana_cost or bool(re.search(r"cast ~, .*X", ability.effect))
        if ritual := re.fullmatch(r"Add ((?:\{[WUBRGC]\})+)\.\s*", text):
            for symbol, count in Counter(ritual[1][1::3].lower()).items():
                yield instruction(
                    ability.id, 1, term("add", term("players", YOU), Term(symbol), count)
                )
        else:
            yield from _effect(ability, text, knows_x, ())
    else:
        yield from read_costs(ability)
        if not works_elsewhere(ability):
            knows_x = bool(re.search(r"\bX\b", ability.cost))
            yield from _effect(ability, ability.effect, knows_x, _payers(ability.cost))


def _payers(cost: str) -> tuple[Term, ...]:
    """What "it" can mean at the start of an activated ability's effect."""
    others = re.search(r"\b(?:creature|artifact|land|permanent)", cost)
    return (ALL,) if others else (SELF,) if "~" in cost else ()


def _enchant(ability: Ability) -> Iterator[Term]:
    """702.5a: what an Aura can target and stay attached to."""
    yield term("enchants", ability.id)
    for kind in kinds_of(ability.effect.removeprefix("Enchant ").rstrip(".")):
        yield term("target", ability.id, 1, 1, 1, kind)


def _is_own(event: Term) -> bool:
    """Whether it happens to the source. The filter of `cast` and `copied` only tests a spell."""
    about_any_spell = event.name in ("cast", "copied")
    return event.name == "cast_itself" or (ITSELF in event.arguments and not about_any_spell)


def _triggered(ability: Ability) -> Iterator[Term]:
    events = read_trigger(ability.trigger)
    if not events:
        return
    text = ability.effect
    limited = bool(re.search(r"triggers only|only once each turn", text))
    for is_sure, event in events:
        yield term("triggers" if is_sure and not limited else "may_trigger", ability.id, event)
    own = all(_is_own(event) for _, event in events)
    if not own and works_elsewhere(ability):
        yield term("works_elsewhere", ability.id)
    if "in your graveyard or on the battlefield" in text:
        yield term("works_in_graveyard_too", ability.id)
    # 603.4
    if opening := re.match(r"[Ii]f ([^,]*), (?!or |and )", text):
        about_another = not own and re.search(r"\b(?:it|its|it's|that|they)\b", opening[1])
        truth = UNKNOWN if about_another else condition(opening[1])
        is_early = any(may_change(event, truth) for _, event in events)
        yield term("triggers_if", ability.id, UNKNOWN if is_early else truth)
        text = text[opening.end() :]
    knows_x = all(
        event in (term("enters", ITSELF), Term("cast_itself")) for _, event in events
    ) and bool(re.search(r"\{X\}", ability.face.mana_cost + (ability.face.text or "")))
    timed = ability.trigger.startswith("At ")
    antecedent = (SELF,) if own or (timed and opening and "~" in opening[1]) else (ALL,)
    if not own and all(event.name in ("enters", "taps", "untaps", "mana") for _, event in events):
        antecedent = (SUBJECT,)
    yield from _effect(ability, text, knows_x, () if timed and not opening else antecedent)


def _effect(
    ability: Ability, text: str, knows_x: bool, antecedent: tuple[Term, ...]
) -> Iterator[Term]:
    targets = read_targets(text)
    yield from target_facts(ability.id, text, targets, knows_x)
    # A token's quoted ability can act later, and what it does is not followed.
    if "token" in text and any(_acts_unasked(quote) for quote in ability.quotes):
        yield instruction(ability.id, 1, might("anything", FUTURE))
        return
    setting = Setting(knows_x, is_numbered(targets), antecedent)
    yield from effect_facts(ability.id, targets.text, setting)


def _acts_unasked(quote: str) -> bool:
    return ":" not in quote and not re.search(r"attack|block|power and toughness|~ gets", quote)
