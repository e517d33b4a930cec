"""A card record in, the facts of its faces out."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import takewhile

from manasolver.cards.card import Card
from manasolver.compiler import continuous, doubts, hooks, tapped_for_mana
from manasolver.compiler.ability import Ability
from manasolver.compiler.adding import ADDS, adds_now
from manasolver.compiler.choices import read_choices
from manasolver.compiler.copies import read_copy_exceptions
from manasolver.compiler.faces import (
    Face,
    Record,
    frame_facts,
    join_halves,
    printed_qualities,
    read_faces,
)
from manasolver.compiler.hand_modelled import apply_model
from manasolver.compiler.keywords import Keyword
from manasolver.compiler.logic import ALWAYS, EVERY_PERMANENT, ITSELF
from manasolver.compiler.outline import Outline, outline, read_paragraph
from manasolver.compiler.phrases import read_condition
from manasolver.compiler.schema import conforms
from manasolver.compiler.sheet import Sheet
from manasolver.compiler.subtypes import Subtypes, on_type_lines
from manasolver.compiler.text import sentences, split_condition
from manasolver.terms import Term, term

LONGEST_TEXT = 2000
"""A longer text is not read and counts as unknown."""

_LATER = re.compile(r"^(?:at the beginning|spend|if that mana)| at the beginning of \w+ next")
_TARGETS = re.compile(r"\btarget\b|\b(?:any number of|two|three|X) targets\b")
_LIBRARY = re.compile(
    r"\b(?:draws?|mills?|surveils?|explores?|connives?|manifests?|cloak|discover|seek)\b"
    r"|\b(?:exile|put|search|shuffle|return)\w*\b.*\blibrar",
    re.IGNORECASE,
)
_ENTERING_CHOICE = re.compile(
    r"\b[Aa]s (?:~|it) (?:enters|becomes attached)|before the game begins"
)


def compile_card(record: Record, new_subtypes: Subtypes = frozenset()) -> list[Card]:
    """The facts of each face of a Scryfall card object, front first.

    A split card is followed by the whole card, as it is everywhere but on the stack.
    `new_subtypes` are those that `subtypes_of` found on other cards.
    """
    faces = read_faces(record)
    if known := new_subtypes | on_type_lines(faces):
        faces = [replace(face, new_subtypes=known) for face in faces]
    sheets = [_compile_face(face, record) for face in faces]
    if len(faces) > 1:
        for index, sheet in enumerate(sheets, 1):
            sheet.add("face_of", sheet.face.name, record["name"], index)
        if record.get("layout") == "split":
            sheets.append(_compile_face(join_halves(record["name"], faces), record))
    return [
        Card(sheet.face.name, "".join(f"{fact}.\n" for fact in sheet.facts)) for sheet in sheets
    ]


def subtypes_of(record: Record) -> Subtypes:
    """The subtypes on a card's type lines that the vocabulary lacks."""
    return on_type_lines(read_faces(record))


def _compile_face(face: Face, record: Record) -> Sheet:
    is_readable = face.text is not None and len(face.text) <= LONGEST_TEXT
    keywords, abilities = outline(face) if is_readable else Outline([], [])
    abilities = [replace(one, id=term("", face.name, n)) for n, one in enumerate(abilities, 1)]
    sheet = Sheet(face, len(abilities), _grant)
    sheet.add("card", face.name)
    sheet.facts |= dict.fromkeys(frame_facts(face, record))
    for quality in printed_qualities(face):
        sheet.add("printed", face.name, quality)
    for keyword in keywords:
        for quality in _keyword_qualities(keyword):
            sheet.add("printed", face.name, quality)
    if Keyword("devoid") in keywords:
        sheet.make_colorless()
    for ability in abilities:
        _read_lasting_choices(ability, sheet)
    is_emblem = "emblem" in face.type_words
    for ability in abilities:
        sheet.add("printed", face.name, term("ability", ability.id))
        if is_emblem:
            sheet.add("ability", ability.id, Term(ability.kind))
            continuous.compile_emblem([ability], ability, sheet, is_alone=True)
        else:
            _compile_ability(ability, sheet)
            read_copy_exceptions(ability, abilities, sheet)
    apply_model(sheet)
    for hook in hooks.FACE_HOOKS:
        sheet.facts |= dict.fromkeys(hook(face if is_readable else replace(face, text=None)))
    _doubt_what_is_missing(sheet, is_readable)
    return sheet


def _read_lasting_choices(ability: Ability, sheet: Sheet) -> None:
    """Record the choices that the card's other abilities read."""
    is_read_elsewhere = "chosen" in (sheet.face.text or "") and "chosen" not in ability.effect
    if _ENTERING_CHOICE.search(ability.effect) or (
        ability.trigger == "When ~ enters" and is_read_elsewhere
    ):
        read_choices(ability.effect, sheet)
    if "is your commander, choose a color" in ability.effect:
        sheet.add("open_identity", sheet.face.name)


def _keyword_qualities(keyword: Keyword) -> list[Term]:
    every_type = [term("every", Term("creature"))] if keyword.name == "changeling" else []
    return [term("keyword", keyword.name), *every_type]


def _grant(sheet: Sheet, text: str, is_copiable: bool) -> list[Term]:
    keywords, abilities = read_paragraph(text, sheet.face)
    qualities = [
        quality
        for keyword in keywords
        for quality in _keyword_qualities(keyword)[: None if is_copiable else 1]
    ]
    for ability in abilities:
        ability = replace(ability, id=sheet.new_ability(), granted=True)
        _compile_ability(ability, sheet, reads_statics=is_copiable)
        qualities.append(term("ability", ability.id))
    return qualities


def _compile_ability(ability: Ability, sheet: Sheet, reads_statics: bool = True) -> None:
    sheet.add("ability", ability.id, Term(ability.kind))
    if ability.kind != "static":
        _compile_resolving(ability, sheet)
    elif reads_statics:
        continuous.compile_static(ability, sheet)
    for hook in hooks.HOOKS:
        sheet.facts |= dict.fromkeys(hook(ability))


def _compile_resolving(ability: Ability, sheet: Sheet) -> None:
    adds = adds_now(ability.effect)
    if "{T}" in ability.cost:
        sheet.add("tap_cost", ability.id)
    if adds or "target" in ability.effect.lower():
        # All that follows a "when" belongs to the trigger that it sets up (603.7, 603.12).
        own = takewhile(lambda one: not one.startswith("when"), sentences(ability.effect))
        now = ". ".join(one for one in own if not _LATER.search(one))
        if _TARGETS.search(now):
            sheet.add("targeted", ability.id)
        if adds and _LIBRARY.search(f"{ability.cost}\n{now}"):
            sheet.add("moves_library", ability.id)
    is_strange = ADDS.search(ability.cost) or doubts.may_make_mana(ability.effect)
    is_known = not is_strange and (not adds or continuous.add_mana(ability, sheet))
    if not is_known:
        sheet.add("unmodelled", ability.id, doubts.MANA, ITSELF)
    watches = tapped_for_mana.watches_mana(ability.trigger)
    if watches:
        condition = _intervening(ability)
        is_read = tapped_for_mana.read_tap_trigger(ability.id, ability.trigger, condition, sheet)
        if adds and not is_read:
            tapped_for_mana.doubt_tap_trigger(ability.id, sheet)
    if tapped_for_mana.may_replace(ability):
        sheet.add("unmodelled", ability.id, doubts.MANA_OF_OTHERS, EVERY_PERMANENT)
    # A lasting ability's doubts and triggers wait for it to resolve, which these must not.
    continuous.compile_lasting(ability, sheet, apart=watches or not is_known)


def _intervening(ability: Ability) -> Term:
    """603.4: an "if" after the trigger must hold for it to trigger at all."""
    if not ability.effect.startswith("if "):
        return ALWAYS
    condition = split_condition(ability.effect[3:], read_condition)[0]
    return condition if condition and conforms(condition, "Condition") else ALWAYS


def _doubt_what_is_missing(sheet: Sheet, is_readable: bool) -> None:
    face = sheet.face
    own = [doubts.COLORS] * (face.colors is None) + [doubts.TYPES] * (face.type_line is None)
    has_star = "*" in f"{face.power}{face.toughness}" and not any(
        doubts.SIZE in fact.arguments or "define_size" in str(fact) for fact in sheet.facts
    )
    if has_star or ("creature" in face.type_words and face.power is None):
        own.append(doubts.SIZE)
    if own:
        _doubt(sheet, [(aspect, ITSELF) for aspect in own])
    if not is_readable:
        anything = [(aspect, EVERY_PERMANENT) for aspect in doubts.EVERY_ASPECT]
        ability = _doubt(sheet, [(doubts.MANA, ITSELF), *anything])
        if face.is_spell:
            sheet.add("lasting", ability)


def _doubt(sheet: Sheet, doubted: list[tuple[Term, Term]]) -> Term:
    ability = sheet.new_static()
    for aspect, objects in doubted:
        sheet.add("unmodelled", ability, aspect, objects)
    return ability
