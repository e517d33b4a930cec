"""Measures the built-in facts against a Scryfall file: `python -m tests.compiler.survey FILE`.

It compares the compiled types of mana with Scryfall's `produced_mana`, and counts the
tournament-legal permanents that get an answer, or that block one.
"""

import gzip
import json
import re
import sys
from collections import defaultdict

import manasolver
from manasolver.cards.store import all_cards
from manasolver.cards.vocabulary import BASIC_LAND_TYPES
from manasolver.compiler import compile_card
from manasolver.terms import walk

COLORS = set("WUBRG")
LAND_COLORS = dict(zip(BASIC_LAND_TYPES, "WUBRG", strict=True))
OPEN_COLORS = {"any_color", "chosen", "colors_among", "commander_identity", "colors_producible"}
OPEN_TYPES = {"types_producible", "produced", "mana_cost_of"}
MANA_TOKENS = r"Treasure|Gold\b|Powerstone|Vibranium|Eldrazi S|Everywhere"
MANA_TOKENS += r"|[Ll]and token|Mutavault|tokens? with"
DELAYED = (
    r"[Aa]t the beginning of [^.]*(next|first)[^.]*add|add [^.]* at the beginning"
    r"|[Ww]he[^.]* this turn, [^.]*add|[Uu]ntil [^.]*whenever"
)
UNEXPLAINED = "unexplained"


def read_records(path):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def types_in(mana):
    """Every type that a Mana term gives on some board."""
    if mana.name in ("plus", "choose", "if", "for_player"):
        inner = mana.arguments[-1 if mana.name == "for_player" else -2 :]
        return set().union(*map(types_in, inner))
    if mana.name == "nothing":
        return set()
    names = {mana.name} if mana.name in OPEN_TYPES else {t.name for t in walk(mana.arguments[0])}
    if names & OPEN_TYPES:
        return COLORS | {"C"}
    return COLORS if names & OPEN_COLORS else {name.upper() for name in names if len(name) == 1}


def compiled_types(faces):
    found = set()
    for face in faces:
        if "adds(" in face.facts:
            found.update(*(types_in(fact.arguments[1]) for fact in face.atoms("adds")))
        lands = "subtype(land," in face.facts and re.findall(
            r'^printed\(.*,subtype\(land,"(\w+)"\)', face.facts, re.MULTILINE
        )
        found.update(LAND_COLORS[land] for land in lands or () if land in LAND_COLORS)
    return found


def explain(ours, theirs, text, facts):
    """The kind of a difference."""
    if re.search(r"^unmodelled\(.*,mana,", facts, re.MULTILINE):
        return "the card's mana is unmodelled"
    if ours > theirs:
        if ours - theirs == {"C"} and any(name in facts for name in OPEN_TYPES):
            return "Scryfall leaves {C} out of any type"
        if re.search(r"[Ff]irebending|add twice that much|[Aa]dd (\{\w\}\{\w\}, ){4}", text):
            return "Scryfall misses an unusual wording"
        return UNEXPLAINED
    if re.search(MANA_TOKENS, text) or re.search(r'tokens?\b[^"]*"[^"]*Add', text):
        return "Scryfall counts the tokens that the card makes"
    if re.search(r"^unmodelled\(.*,(mana_of_others|abilities),", facts, re.MULTILINE):
        return "the card's mana is unmodelled"
    if re.search(r'(emblem|\([^)]*) with "[^"]*Add', text):
        return "Scryfall counts an emblem's ability, or reminder text"
    if re.search(DELAYED, text):
        return "Scryfall counts a delayed trigger"
    if re.search(r"Each land is a \w+ in addition", text):
        return "Scryfall counts a land type that the card gives"
    return UNEXPLAINED


def differences(cards):
    """The names of the cards whose types differ, by kind, from pairs of a record and its faces."""
    kinds = defaultdict(list)
    for record, faces in cards:
        ours, theirs = compiled_types(faces), set(record.get("produced_mana", ()))
        if ours != theirs:
            parts = record.get("card_faces") or [record]
            text = "\n".join(part.get("oracle_text", "") for part in parts)
            facts = "".join(face.facts for face in faces)
            kinds[explain(ours, theirs, text, facts)].append(record["name"])
    return kinds


def unsupported(cards, neighbours, asked):
    """The cards beside which the permanent at index `asked` gets no answer."""
    boards = (
        manasolver.load(
            {"players": {"you": {"battlefield": [*neighbours, {"card": card.name}]}, "ann": {}}}
        )
        for card in cards
    )
    answers = zip(cards, manasolver.could_produce_many(boards), strict=True)
    return [
        card.name for card, answer in answers if answer.permanents[asked].status == "unsupported"
    ]


def main(path):
    # A record without legalities is not from Scryfall, and may lack `produced_mana` too.
    records = [record for record in read_records(path) if "legalities" in record]
    kinds = differences((record, compile_card(record)) for record in records)
    print(f"{len(records)} cards compared with produced_mana")
    for kind, names in sorted(kinds.items()):
        print(f"{len(names):5} {kind}: {'; '.join(names[: None if kind == UNEXPLAINED else 3])}")
    is_permanent = re.compile(
        r"^printed\(.*,type\((?!instant|sorcery|kindred|conspiracy)", re.MULTILINE
    )
    legal = [card for card in all_cards("\nlegal(") if is_permanent.search(card.facts)]
    lands = [
        card
        for card in legal
        if re.search(r"^printed\(.*,type\(land\)\)", card.facts, re.MULTILINE)
    ]
    others = sorted(set(legal) - set(lands), key=lambda card: card.name)
    sources = [
        card
        for card in others
        if re.search(r"^adds\(|,mana,filter\(self", card.facts, re.MULTILINE)
    ]
    for title, cards, neighbours, asked in (
        ("lands are unsupported", lands, [], -1),
        ("other permanents that add mana are unsupported", sources, [], -1),
        ("other permanents block a Pool beside a Forest", others, ["Reflecting Pool", "Forest"], 0),
    ):
        names = unsupported(cards, neighbours, asked)
        print(f"{len(names)} of {len(cards)} {title}: {'; '.join(names)}")


if __name__ == "__main__":
    main(sys.argv[1])
