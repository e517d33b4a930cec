"""What is understood of one card, and of them all."""

from collections import Counter

from msgspec import Struct

from manasolver.cards.card import Card
from manasolver.cards.describe import (
    ability_facts,
    ability_kind,
    describe_ability,
    describe_changes,
    describe_unmodelled,
    is_granted,
    is_printed,
)
from manasolver.cards.objects import describe_quality
from manasolver.cards.phrases import describe_choice
from manasolver.cards.store import all_cards, faces, has_type
from manasolver.cards.vocabulary import BASIC_LAND_TYPES
from manasolver.terms import Term, Value, term


class AbilitySummary(Struct, frozen=True):
    """One ability. Its number is its place on the card; granted ones come last."""

    number: int
    kind: str
    printed: bool
    granted: bool
    """If it is neither, it is one effect of a printed ability, such as a mode."""
    modelled: bool
    description: str


class CardSummary(Struct, frozen=True):
    """A card's printed characteristics and its abilities, in words, with the facts behind them."""

    name: str
    token: bool
    legal: bool
    type_line: str
    colors: list[str]
    size: str | None
    keywords: list[str]
    abilities: list[AbilitySummary]
    notes: list[str]
    other_faces: list[str]
    variants: list[str]
    """For a name that several different tokens share: the name of each."""
    facts: list[str]


def summarize_card(card: Card) -> CardSummary:
    """What the solver understands of a card."""
    qualities = [atom.arguments[1] for atom in card.atoms("printed")]

    def printed(*kinds: str) -> list[str]:
        return [describe_quality(q) for q in qualities if isinstance(q, Term) and q.name in kinds]

    types = " ".join(printed("supertype", "type")).title()
    subtypes = " ".join([*printed("subtype"), *(f"({every})" for every in printed("every"))])
    sizes = ["{}/{}".format(*atom.arguments[1:]) for atom in card.atoms("printed_size")]
    for atom in card.atoms("change"):
        if isinstance(change := atom.arguments[2], Term) and change.name == "define_size" and sizes:
            halves = zip(sizes[0].split("/"), change.arguments, strict=True)
            sizes = ["/".join(old if new == Term("same") else "*" for old, new in halves)]
    return CardSummary(
        name=card.name,
        token=bool(card.atoms("token_card")),
        legal=bool(card.atoms("legal")),
        type_line=f"{types} \u2014 {subtypes}" if subtypes else types,
        colors=printed("color"),
        size=sizes[0] if sizes else None,
        keywords=printed("keyword"),
        abilities=[
            AbilitySummary(
                number,
                ability_kind(card, number),
                is_printed(card, number),
                is_granted(card, number),
                not any(atom.name == "unmodelled" for atom in atoms),
                describe_ability(card, number, in_full=True),
            )
            for number, atoms in ability_facts(card).items()
        ],
        notes=_notes(card),
        other_faces=[face.name for face in faces(card) if face != card],
        variants=[str(atom.arguments[1]) for atom in card.atoms("variant")],
        facts=card.facts.splitlines(),
    )


def _printed_land(card: Card, name: str) -> Term:
    return term("printed", card.name, term("subtype", Term("land"), name))


def _notes(card: Card) -> list[str]:
    domains: dict[Value, list[Value]] = {}
    for atom in card.atoms("choice"):
        domains.setdefault(atom.arguments[1], []).append(atom.arguments[2])
    notes = [describe_choice(choice, each) for choice, each in domains.items()]
    if exceptions := [atom.arguments[1] for atom in card.atoms("copy_exception")]:
        notes.append(f"as a copy, it {describe_changes(exceptions)}")
    notes += [f"its name in the game is {atom.arguments[1]}" for atom in card.atoms("true_name")]
    if any(str(_printed_land(card, name)) in card.facts for name in BASIC_LAND_TYPES):
        notes.append("each of its basic land types gives it a mana ability (305.6)")
    if card.atoms("open_identity"):
        notes.append("as a commander, it has a color that is chosen before the game")
    return notes


class Tally(Struct, frozen=True):
    """A group of faces. Each of `total` is either `modelled` in full, or `unmodelled` in part."""

    total: int
    modelled: int
    unmodelled: int
    mana_unmodelled: int
    """Those of `unmodelled` for which what is not understood might add or replace mana."""


class Gap(Struct, frozen=True):
    """A card with abilities that are not understood."""

    card: str
    legal: bool
    reasons: list[str]


class Coverage(Struct, frozen=True):
    """How much of the card pool is understood."""

    counts: dict[str, Tally]
    unmodelled: list[Gap]


_GROUPS = (
    "legal_lands",
    "legal_other_permanents_that_add_mana",
    "legal_other_permanents",
    "legal_spells",
    "other_cards",
    "tokens",
)


def coverage() -> Coverage:
    """Count the faces in each group, and list each one that has an unmodelled ability."""
    totals: Counter[str] = Counter()
    unmodelled: Counter[str] = Counter()
    mana: Counter[str] = Counter()
    gaps = []
    for card in all_cards():
        group = _group(card)
        totals[group] += 1
        if card.has("unmodelled"):
            unmodelled[group] += 1
            atoms = card.atoms("unmodelled")
            mana[group] += any(str(atom.arguments[1]).startswith("mana") for atom in atoms)
            reasons = [
                describe_unmodelled(card, number)
                for number, facts in ability_facts(card).items()
                if any(fact.name == "unmodelled" for fact in facts)
            ]
            gaps.append(Gap(card.name, group.startswith("legal"), reasons))
    counts = {
        group: Tally(
            totals[group], totals[group] - unmodelled[group], unmodelled[group], mana[group]
        )
        for group in _GROUPS
    }
    return Coverage(counts, sorted(gaps, key=lambda gap: gap.card))


def _group(card: Card) -> str:
    if card.has("token_card"):
        return "tokens"
    if not card.has("legal"):
        return "other_cards"
    if has_type(card, "land"):
        return "legal_lands"
    if has_type(card, "instant", "sorcery"):
        return "legal_spells"
    if card.has("adds") or "),mana,filter(" in card.facts:
        return "legal_other_permanents_that_add_mana"
    return "legal_other_permanents"
