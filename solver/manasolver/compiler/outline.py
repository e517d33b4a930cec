"""A text box cut into abilities, each with its kind and whatever unlocks it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from manasolver.compiler.ability import Ability
from manasolver.compiler.faces import Face
from manasolver.compiler.keywords import Keyword, read_keywords
from manasolver.compiler.logic import ALWAYS, ANYTHING, ITSELF, SELF, YOU
from manasolver.compiler.meanings import Bound
from manasolver.compiler.text import mask_quotes, paragraphs, split_opening
from manasolver.terms import Term, term

BULLET = "\u2022 "
_MODE = re.compile(
    r"\u2022 ?|\+ (?:\{[^ ]*\}) \u2014 |(?:(?:\{P\})+|\d+) \u2014 "
    r"|\d+(?:[\u2014-]\d+|\+| or \w+)? \| "
)
_LEVELS = re.compile(r"LEVEL (\d{1,6})(?:-(\d{1,6})|\+)")
_CLASS_LEVEL = re.compile(r".*: Level (\d{1,6})")
_STATION = re.compile(r"(?:STATION )?(\d{1,6})\+(?: \| (.*))?")
_CHAPTERS = re.compile(r"([IVX]+(?:, [IVX]+)*) \u2014 ")
_LABEL = re.compile(r"((?:(?![Cc]hoose)[^\u2014:<\n]){1,45}?) \u2014 (?=\S)")
_PRICED = re.compile(r"\w+ (?:\{\w+\})+ \u2014 \d+/")
_LOYALTY = re.compile(r"\[?([+-]?(?:\d+|X))\]?")
_TRIGGER = re.compile(r"When(?:ever)?\b|At (?:the|end)\b")
_COST = re.compile(r"([^:\n]{1,250}): ")
_NAMED_MODES = re.compile(r"As ~ enters, choose (\w+) or (\w+)\.")
_GATES = {
    "solved": term("exists", term("filter", term("only", SELF, term("mark", "solved")), ANYTHING)),
    "\u221e": term(
        "exists", term("filter", term("only", SELF, term("mark", "harnessed")), ANYTHING)
    ),
    "max speed": term("at_least", term("stat", YOU, "speed"), 4),
}


class Outline(NamedTuple):
    keywords: list[Keyword]
    abilities: list[Ability]
    """Not yet numbered."""


def outline(face: Face) -> Outline:
    """The printed keywords and abilities of a face."""
    result = Outline([], [])
    spell_at: int | None = None
    for gate, paragraph in _gated_paragraphs(face):
        keywords, abilities = read_paragraph(paragraph, face)
        if gate != ALWAYS and (keywords or any(one.kind != "static" for one in abilities)):
            grant = Ability(Term(""), "static", face, "~ has <0>.", quotes=(paragraph,))
            keywords, abilities = [], [grant]
        result.keywords.extend(keywords)
        for ability in abilities:
            if face.is_spell and ability.kind == "static":
                if spell_at is not None:
                    result.abilities[spell_at] = _joined(result.abilities[spell_at], ability)
                    continue
                spell_at, ability = len(result.abilities), replace(ability, kind="spell")
            result.abilities.append(ability if gate == ALWAYS else replace(ability, condition=gate))
    return result


def _joined(first: Ability, second: Ability) -> Ability:
    moved = re.sub(
        r"<(\d+)>", lambda quote: f"<{int(quote[1]) + len(first.quotes)}>", second.effect
    )
    return replace(first, effect=f"{first.effect}\n{moved}", quotes=first.quotes + second.quotes)


def _counters(kind: str, bound: Bound) -> Term:
    return bound.holds_of(term("total", term("counters", kind), ITSELF))


def _gated_paragraphs(face: Face) -> Iterator[tuple[Term, str]]:
    """711, 716, 719, 721: each paragraph, with the level or the like from which it applies."""
    gate = ALWAYS
    blocks = _with_modes(paragraphs(face))
    for index, text in enumerate(blocks):
        label = _LABEL.match(text)
        if levels := _LEVELS.fullmatch(text):
            gate = _counters("level", Bound(int(levels[1]), int(levels[2]) if levels[2] else None))
        elif gate != ALWAYS and re.fullmatch(r"[\d*]+/[\d*]+", text):
            yield gate, f"~ has base power and toughness {text}."
        elif level := _CLASS_LEVEL.fullmatch(text):
            yield ALWAYS, text
            gate = _counters("level", Bound(int(level[1])))
        elif station := _STATION.fullmatch(text):
            gate = _counters("charge", Bound(int(station[1])))
            if face.power is not None and not any(map(_STATION.fullmatch, blocks[index + 1 :])):
                yield gate, "~ is a creature in addition to its other types."
            if station[2]:
                yield gate, station[2]
        elif _NAMED_MODES.match(text):
            opening, *modes = text.split("\n" + BULLET)
            yield gate, opening
            for name, _, mode in (mode.partition(" \u2014 ") for mode in modes):
                yield term("chose", Term("mode"), name.lower()), mode or name
        elif label and label[1].lower() in _GATES:
            yield _GATES[label[1].lower()], text[label.end() :]
        else:
            yield gate, text


def _with_modes(lines: list[str]) -> list[str]:
    """Join each mode, and each row of a table of die rolls, to the paragraph above."""
    blocks: list[str] = []
    has_station = any(line.startswith("Station") for line in lines)
    for line in lines:
        mode = _MODE.match(line)
        if mode and blocks and not (has_station and _STATION.fullmatch(line)):
            if blocks[-1] in ("Spree", "Tiered"):
                blocks.append(
                    "Choose one or more \u2014" if blocks[-1] == "Spree" else "Choose one \u2014"
                )
            blocks[-1] += "\n" + BULLET + line[mode.end() :]
        else:
            blocks.append(line)
    return blocks


def without_label(text: str) -> tuple[str, str]:
    """An ability word or the like, and the text after its dash."""
    labels = []
    while (label := _LABEL.match(text)) and not (_TRIGGER.match(text) and "," in label[1]):
        labels.append(label[1])
        text = text[label.end() :]
    return labels[0] if labels else "", text


def read_paragraph(paragraph: str, face: Face) -> Outline:
    """The keywords and abilities that one paragraph, or one quotation, stands for."""
    if not paragraph.strip():
        return Outline([], [])
    chapters = _CHAPTERS.match(paragraph)
    text, quotes = mask_quotes(paragraph[chapters.end() :] if chapters else paragraph)
    # The dash in "Prototype {1}{G} \u2014 2/2" follows a cost, and not an ability word.
    label, text = ("", text) if _PRICED.match(text) else without_label(text)
    if label == "Companion":
        return Outline([Keyword("companion")], [])
    if label == "To solve":
        text = f"At the beginning of your end step, if {text[0].lower()}{text[1:-1]}, solve ~."
    if chapters:
        return Outline(
            [], [Ability(Term(""), "triggered", face, text, "", chapters[1], label, quotes)]
        )
    keywords = None if quotes or ": " in text else read_keywords(text)
    if keywords is None:
        return Outline([], [_ability(text, face, label, quotes)])
    spelled_out = (
        _ability(ability, face, keyword.name, ())
        for keyword in keywords
        for ability in keyword.abilities()
    )
    return Outline(keywords, list(spelled_out))


def _ability(text: str, face: Face, label: str, quotes: tuple[str, ...]) -> Ability:
    kind, cost, trigger = "static", "", ""
    if _TRIGGER.match(text) and not (face.is_spell and _is_delayed(text)):
        kind = "triggered"
        trigger, text = split_opening(text)
    elif paid := _COST.match(text):
        loyalty = _LOYALTY.fullmatch(paid[1])
        kind, cost = ("loyalty", loyalty[1]) if loyalty else ("activated", paid[1])
        text = text[paid.end() :]
    return Ability(Term(""), kind, face, text, cost, trigger, label, quotes)


def _is_delayed(text: str) -> bool:
    """On an instant or sorcery, a trigger that is not about the card is part of the spell."""
    return not re.search(r"~|this card", split_opening(text)[0])
