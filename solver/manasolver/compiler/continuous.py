"""The facts of static abilities, and of the effects that resolving abilities leave behind."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from manasolver.compiler import clauses, doubts, tapped_for_mana
from manasolver.compiler.ability import Ability
from manasolver.compiler.adding import adds_now, read_addition
from manasolver.compiler.choices import read_choices
from manasolver.compiler.clauses import Effect
from manasolver.compiler.effects import Findings, read_effects
from manasolver.compiler.lexicon import NUMBERS
from manasolver.compiler.logic import (
    ALWAYS,
    EVERY_PERMANENT,
    ITSELF,
    TARGET,
    NotUnderstoodError,
    both,
    conjuncts,
    mentions,
    non,
    part,
    substitute,
)
from manasolver.compiler.nouns import OTHER_ZONES
from manasolver.compiler.outline import BULLET, without_label
from manasolver.compiler.payments import paid_object
from manasolver.compiler.play_bans import MIGHT_BAN, read_bans
from manasolver.compiler.sheet import Sheet
from manasolver.compiler.subjects import SOURCE
from manasolver.terms import Term, term, walk

_MIGHT_LAST = re.compile(
    r"\b(?:gets?|gains?|loses?|becomes?|ha(?:s|ve)|is|are|isn't|aren't|[Ii]t's|[Tt]hey're|produces?"
    r"|until|Until|turns? into|for mana|would add|text|power|toughness|control of|[Ee]arthbend"
    r"|Ring tempts|[Aa]mass)\b"
)
_EMBLEM = re.compile(r"(?:[Yy]ou|(\w+ \w+)) gets? an emblem with ((?:<\d+>(?:,| and|, and)? ?)+)")
_DEVOTION = re.compile(
    r"Your devotion to each color and each combination of colors is increased by (\w+)\."
)
_BARE_KEYWORD = re.compile(r"[\w'-]+(?:,? [\w'{}/-]+){0,2}")
_EVERY_UPKEEP = re.compile(r"At the beginning of each (?:player's )?upkeep")
_CHAPTERS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_ANY_TARGET = {part(TARGET, 0): part(EVERY_PERMANENT, 0)}
_LAND = term("type", Term("land"))
_FROM_ZONE = re.compile(r"(?:~|this card) is in (?:your |a )?(graveyard|hand|exile)(?! or)")
_IN_GRAVEYARD = Term("in_graveyard")


def compile_static(ability: Ability, sheet: Sheet) -> None:
    if (
        (raised := _DEVOTION.fullmatch(ability.effect))
        and raised[1] in NUMBERS
        and ability.condition == ALWAYS
    ):
        sheet.add("raises_devotion", ability.id, NUMBERS[raised[1]])
        return
    if _BARE_KEYWORD.fullmatch(ability.effect) and not ability.label:
        sheet.add("unmodelled", ability.id, doubts.MANA, ITSELF)
        return
    if adds_now(ability.effect) and doubts.PRODUCTION.search(ability.effect):
        # It may be an ability of another kind, in a layout that we do not know.
        sheet.add("unmodelled", ability.id, doubts.MANA, ITSELF)
    found = read_effects(ability.effect, ability.quotes, resolves=False, gate=ability.condition)
    zone = _FROM_ZONE.search(ability.effect)
    if found and (zone or any(_IN_GRAVEYARD in conjuncts(one.condition) for one in found.effects)):
        sheet.add("works_from", ability.id, Term(zone[1] if zone else "graveyard"))
        found.effects = [replace(one, condition=_there(one.condition)) for one in found.effects]
        found.replacements = [(one, _there(condition)) for one, condition in found.replacements]
    if not ability.granted and ability.condition == ALWAYS:
        found.effects = [effect for effect in found.effects if not _defines(effect, sheet)]
    _write(found, ability.id, sheet)
    if found.events or _EMBLEM.search(ability.effect):
        event = ability.effect if _EMBLEM.search(ability.effect) else ". ".join(found.events)
        compile_lasting(replace(ability, effect=event), sheet, apart=True)


def _there(condition: Term) -> Term:
    """What is left of a condition, given that the card is in the graveyard."""
    return both((one for one in conjuncts(condition) if one != _IN_GRAVEYARD), ALWAYS)


def _defines(effect: Effect, sheet: Sheet) -> bool:
    """604.3: colors and subtypes that a card gives itself hold everywhere, as if printed."""
    if effect.subjects != (ITSELF,) or effect.condition != ALWAYS or not effect.is_exact:
        return False
    added = [part(change, 0) for change in effect.changes if change.name == "add"]
    cleared = [change for change in effect.changes if change.name != "add"]
    if cleared not in ([], [term("clear", doubts.COLORS)]):
        return False
    if any(quality.name not in ("color", "subtype", "every") for quality in added):
        return False
    if cleared:
        sheet.make_colorless()
    for quality in added:
        sheet.add("printed", sheet.face.name, quality)
    return True


def compile_lasting(ability: Ability, sheet: Sheet, apart: bool = False) -> None:
    """Record what resolving leaves in force. `apart` keeps that off the ability's own number."""
    might_last = _MIGHT_LAST.search(ability.effect)
    if not might_last and not MIGHT_BAN.search(ability.effect):
        return
    opening, *modes = ability.effect.split("\n" + BULLET)
    texts = [opening, *(without_label(mode)[1] for mode in modes)]
    if ability.trigger and opening.startswith("if "):
        texts[0] = opening.partition(", ")[2]
    if re.fullmatch(
        r"When(?:ever)? ~ (?:enters|attacks(?: alone)?|blocks|becomes blocked)", ability.trigger
    ):
        texts[0] = re.sub(r"^it ", "~ ", texts[0])
    parts = []
    for text in texts:
        found = _lasting_findings(text, ability) if might_last else Findings()
        bans = read_bans(text)
        if found or bans:
            parts.append((text, found, bans))
    emblems = list(_EMBLEM.finditer(ability.effect))
    is_alone = len(parts) + len(emblems) == 1 and not apart
    for text, found, bans in parts:
        number = _lasting_number(ability, is_alone, sheet)
        needs_choice = re.search(r"\bchosen\b|\bthat (?:type|color)\b", text)
        if needs_choice and not read_choices(text, sheet):
            found.effects = [effect.doubted() for effect in found.effects]
        if "number is odd" in text:
            sheet.choose("mode", [term("value", "odd"), term("value", "even")])
        _timing(ability, number, text, found, sheet)
        _write(found, number, sheet)
        _imply_by_counters(text, found, sheet)
        for rule, whom in bans:
            sheet.add("governs", number, rule, whom, ALWAYS)
    for emblem in emblems:
        quoted = [ability.quotes[int(index)] for index in re.findall(r"\d+", emblem[2])]
        abilities = [one for text in quoted for one in clauses.quoted_abilities(text, sheet)]
        compile_emblem(abilities, ability, sheet, is_alone, is_yours=not emblem[1])


def _lasting_number(ability: Ability, is_alone: bool, sheet: Sheet) -> Term:
    number = ability.id if is_alone else sheet.new_ability()
    sheet.add("ability", number, Term(ability.kind))
    sheet.add("lasting", number)
    return number


def _lasting_findings(text: str, ability: Ability) -> Findings:
    found = read_effects(text, ability.quotes, resolves=True)
    if ability.kind == "spell" and found.objects == {SOURCE}:
        return Findings()
    found.effects = clauses.merged(found.effects)
    targets = len(re.findall(r"\btarget (?!player|opponent)", text))
    # An entry of `effects` has one list of targets, and does not say which branch was taken.
    branches = found.is_conditional and (len(found.effects) > 1 or _has_two_outcomes(text))
    if branches or len(found.objects) > 1 or (targets > 1 and found.objects):
        found.effects = [effect.doubted() for effect in found.effects]
    return found


def _has_two_outcomes(text: str) -> bool:
    changing = (
        s
        for s in re.split(r"[.\n] ?", text)
        if re.search(r"\b(?:gets?|gains?|becomes?|loses?|has|have) (?!\S+ life)", s)
    )
    return sum(1 for _ in changing) > 1 or " instead" in text or text.count(" if ") > 1


def _timing(ability: Ability, number: Term, text: str, found: Findings, sheet: Sheet) -> None:
    """Say when the board implies the effect without listing it, and whose `target` it is."""
    chapters = [_CHAPTERS.index(one) + 1 for one in ability.trigger.split(", ") if one in _CHAPTERS]
    is_certain = not found.is_conditional and not re.search(r"\bmay\b|\btarget\b", text)
    is_implied = is_certain and found.objects <= {SOURCE} and number == ability.id
    if chapters and is_implied and not re.search(r"until end of|this turn", text, re.IGNORECASE):
        sheet.add("chapter", number, chapters[0])
        # What lasts until your next turn has ended by the time of the following chapter.
        lore = term("total", term("counters", "lore"), ITSELF)
        expires = "until your next turn" in text.lower()
        current = non(term("at_least", lore, chapters[-1] + 1)) if expires else ALWAYS
        found.effects = [
            replace(
                effect,
                subjects=(ITSELF,) if effect.subjects == (TARGET,) else effect.subjects,
                condition=current,
            )
            for effect in found.effects
        ]
    elif found.objects == {SOURCE}:
        sheet.add("on_source", number)
    elif _EVERY_UPKEEP.fullmatch(ability.trigger) and not found.objects:
        if is_certain and not ability.effect.startswith("if "):
            sheet.add("every_turn", number)
        elif found.replacements:
            sheet.add("every_turn", number)
            found.doubt()


def _imply_by_counters(text: str, found: Findings, sheet: Sheet) -> None:
    """A land's counter stands for the effect that put it there, while the card is in sight."""
    if sheet.face.is_spell or not re.search(r"\btarget (?:[\w-]+ )?lands?\b", text):
        return
    implied = [
        replace(effect, subjects=(term("filter", substitute(scope, _ANY_TARGET), _LAND),))
        for effect in found.effects
        if (scope := part(effect.subjects[0], 0)).name == "only" and part(scope, 0).name == "target"
    ]
    if implied:
        _write(Findings(implied), sheet.new_static(), sheet)


def compile_emblem(
    abilities: list[Ability], maker: Ability, sheet: Sheet, is_alone: bool, is_yours: bool = True
) -> None:
    """114.4: an emblem's abilities work for the rest of the game."""
    found = Findings()
    for ability in abilities:
        if ability.kind == "static":
            static = read_effects(ability.effect, ability.quotes, resolves=False)
            found.effects += static.effects if is_yours else map(clauses.everywhere, static.effects)
            found.replacements += static.replacements
        elif tapped_for_mana.watches_mana(ability.trigger):
            found.triggers.append((ability.trigger, ability.effect, ALWAYS))
    if found:
        number = _lasting_number(maker, is_alone, sheet)
        sheet.add("emblem", number)
        _write(found, number, sheet)


def _write(found: Findings, ability: Term, sheet: Sheet) -> None:
    for effect in clauses.merged(found.effects):
        clauses.write(effect, ability, sheet)
        for granted in _granted_statics(effect, sheet):
            clauses.write(granted, ability, sheet)
    for replacement, condition in found.replacements:
        if not tapped_for_mana.add_replacement(ability, replacement, condition, sheet):
            sheet.add(
                "unmodelled", ability, doubts.MANA_OF_OTHERS, doubts.widened(part(replacement, 0))
            )
    for trigger, text, condition in found.triggers:
        is_known = len(found.triggers) == 1 and tapped_for_mana.read_tap_trigger(
            ability, trigger, condition, sheet
        )
        if not is_known or (
            adds_now(text)
            and not add_mana(
                Ability(ability, "triggered", sheet.face, text, trigger=trigger), sheet
            )
        ):
            tapped_for_mana.doubt_tap_trigger(ability, sheet)


def add_mana(ability: Ability, sheet: Sheet) -> bool:
    """Record what an ability adds. False if that is not understood."""
    try:
        mana, restrictions = read_addition(ability)
    except NotUnderstoodError:
        return False
    # 106.7 says what a permanent could produce, and nothing of a card in another zone.
    read = (inner for inner in walk(mana) if inner.name.endswith("_producible"))
    if any(mentions(inner, *OTHER_ZONES) for inner in read):
        return False
    finished = sheet.finish(mana, "Mana")
    if finished and (
        not mentions(finished, "produced") or tapped_for_mana.watches_mana(ability.trigger)
    ):
        sheet.add("adds", ability.id, finished)
        if re.search(r"(?:[Ss]acrifice|Exile|Return) ~", ability.cost):
            sheet.add("sacrifices_source", ability.id)
        if (
            mentions(mana, "types_producible", "colors_producible")
            and paid_object(ability.cost) not in (None, ITSELF)
            and re.search(r"that land|the sacrificed", ability.effect)
        ):
            sheet.add("reads_cost", ability.id)
        for restriction in restrictions:
            sheet.add("spending", ability.id, restriction)
        return True
    return False


def _granted_statics(effect: Effect, sheet: Sheet) -> Iterator[Effect]:
    """The effects of the static abilities that an effect grants, as effects of the granter."""
    for change in effect.changes:
        quote = change.arguments[0] if change.name in ("add", "unknown") else None
        if not isinstance(quote, Term) or quote.name != "quote":
            continue
        for ability in clauses.quoted_abilities(
            clauses.quoted_text(effect, quote.arguments[0]), sheet
        ):
            if ability.kind != "static":
                continue
            found = read_effects(ability.effect, ability.quotes, resolves=False)
            if found.replacements:
                yield Effect((EVERY_PERMANENT,), changes=(term("unknown", doubts.MANA_OF_OTHERS),))
            for inner in found.effects:
                outer = _as_granters(inner, effect)
                yield outer
                yield from _granted_statics(outer, sheet)


def _as_granters(inner: Effect, grant: Effect) -> Effect:
    if grant.subjects == (ITSELF,):
        condition = both([grant.condition, inner.condition], ALWAYS)
        return replace(inner, condition=condition, is_exact=inner.is_exact and grant.is_exact)
    # It would stop if its holder lost it, which a clause of the granter would not notice.
    if inner.subjects == (ITSELF,):
        return replace(inner, subjects=grant.subjects).doubted()
    return clauses.everywhere(inner)
