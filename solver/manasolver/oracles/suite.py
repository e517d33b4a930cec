"""Choosing the conformance suite: for each thing to cover, the smallest case that covers it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import Any

from msgspec.structs import replace

from manasolver.boards import traits
from manasolver.boards.cases import Case, Expect
from manasolver.boards.model import Board
from manasolver.boards.reading import load
from manasolver.cards.card import Card
from manasolver.cards.store import all_cards, has_type
from manasolver.checking import check_cases
from manasolver.checking.results import CaseResult
from manasolver.errors import SolverError
from manasolver.oracles.coverage import Goal, goals, order_matters
from manasolver.oracles.layout import has_facts
from manasolver.oracles.model import Oracle
from manasolver.oracles.solving import make_oracles
from manasolver.terms import walk

MOST_CASES = 300
MOST_OBJECTS = 6

_LAND = "land"
_FIXED_MANA = {"adds", "", "plus", "mana", *"wubrgc"}
_Entry = tuple[str, dict[str, Any]]
"""A zone, and what goes in it."""


def choose_suite(seeds: Iterable[Case]) -> list[Case]:
    """Small cases that cover every `Goal` that the cards, or one of the seed cases, can reach.

    The cards give each replacement effect and each pair of them on each kind of land, and each
    reader. The seeds reach the rules that need counters, copies, layers and so on.
    """
    lands, effects = plain_lands(), replacement_effects()
    cases = [*_pairs(lands, effects), *_singles(lands, effects), *_readers(lands, effects)]
    cases += [_asking(each.board, each.expect) for each in seeds if not each.steps]
    oracles = [each for each in make_oracles(_answered(cases)) if isinstance(each, Oracle)]
    # What engines are not tested on by default comes last, and then what needs `tap`.
    oracles.sort(
        key=lambda each: (
            bool(each.interpretations),
            bool(each.case.expect.tap),
            _size(each.case.board),
        )
    )
    covered: set[Goal] = set()
    suite = []
    for oracle in oracles:
        if fresh := goals(oracle) - covered:
            covered |= fresh
            covers = [f"{goal.kind}: {goal.name}" for goal in sorted(fresh)]
            suite.append(replace(oracle.case, notes={"covers": covers}))
    if len(suite) > MOST_CASES:
        raise SolverError(f"the suite needs {len(suite)} cases, which is more than {MOST_CASES}")
    return suite


def replacement_effects() -> dict[str, list[_Entry]]:
    """Each tournament-legal card that replaces mana, as an entry for each value of its choice."""
    effects = {}
    for card in _legal("replaces("):
        zone = "effects" if traits.lasting_abilities(card) else "battlefield"
        entry: dict[str, Any] = {"card": card.name}
        if has_facts(card, "targeted"):
            entry["target"] = _LAND
        values = [
            {choice: value}
            for choice, domains in traits.domains(card).items()
            for domain in domains
            for value in ("WUBRG" if domain.name == "colors" else domain.arguments)
        ]
        effects[card.name] = [(zone, entry | {"chosen": each}) for each in values] or [
            (zone, entry)
        ]
    return effects


def plain_lands() -> list[Card]:
    """A land for each combination of land types and fixed mana, the plainest first."""
    kinds: dict[object, Card] = {}
    for card in sorted(_legal("type(land))"), key=_plainness):
        adds = card.atoms("adds")
        qualities = [str(atom.arguments[1]) for atom in card.atoms("printed")]
        types = sorted(each for each in qualities if each.startswith(("subtype(land", "type(")))
        is_fixed = all(part.name in _FIXED_MANA for atom in adds for part in walk(atom))
        others = ("unmodelled", "continuous", "choice", "face_of", "sacrifices_source")
        if (
            has_type(card, "land")
            and is_fixed
            and not any(has_facts(card, each) for each in others)
        ):
            basic_types = [each for each in types if each.split('"')[1:2] in _BASIC_TYPES]
            mana = [str(atom.arguments[1]) for atom in adds if has_facts(card, "tap_cost")]
            if len(mana) + bool(basic_types) == 1 and len(types) == len(basic_types) + 1 <= 3:
                kinds.setdefault(("supertype(basic)" in qualities, *basic_types, *mana), card)
    return list(kinds.values())


_BASIC_TYPES = [["Plains"], ["Island"], ["Swamp"], ["Mountain"], ["Forest"]]


def _plainness(card: Card) -> tuple[bool, int, str]:
    return "supertype(basic)" not in card.facts, card.facts.count("\n"), card.name


def _legal(containing: str) -> list[Card]:
    cards = [card for card in all_cards(containing) if has_facts(card, "legal")]
    return sorted(cards, key=lambda card: card.name)


def _board(land: Card, entries: Sequence[_Entry], opponent: Sequence[_Entry] = ()) -> Board:
    players: dict[str, dict[str, list[object]]] = {"you": {}, "opponent": {}}
    yours = [("battlefield", {"card": land.name, "id": _LAND}), *entries]
    for name, theirs in (("you", yours), ("opponent", opponent)):
        for zone, entry in theirs:
            players[name].setdefault(zone, []).append(entry)
    return load({"players": players})


def _pairs(lands: list[Card], effects: dict[str, list[_Entry]]) -> Iterator[Case]:
    """For each pair, boards on which it fails to commute, up to one that any engine must answer."""
    for first, second in combinations(effects.values(), 2):
        amounts_only = None
        for land, one, other in product(lands, first, second):
            board = _board(land, [one, other])
            if clash := order_matters(board, _LAND):
                case = _asking(board, Expect({_LAND: ()}, {} if clash.for_types else {_LAND: ()}))
                if not clash.for_types:
                    amounts_only = amounts_only or case
                    continue
                yield case
                (oracle,) = make_oracles(_answered([case]))
                if isinstance(oracle, Oracle) and not oracle.interpretations:
                    break
        if amounts_only:
            yield amounts_only


def _singles(lands: list[Card], effects: dict[str, list[_Entry]]) -> Iterator[Case]:
    for land, entries in product(lands, effects.values()):
        for entry in entries:
            yield _asking(_board(land, [entry]), Expect({_LAND: ()}))
            yield _asking(_board(land, [entry]), Expect({_LAND: ()}, {_LAND: ()}))


def _readers(lands: list[Card], effects: dict[str, list[_Entry]]) -> Iterator[Case]:
    for card in filter(traits.is_permanent, _legal("_producible(")):
        reader: list[_Entry] = [("battlefield", {"card": card.name, "id": "reader"})]
        for board in (_board(lands[0], reader), _board(lands[0], [], reader)):
            yield _asking(board, Expect({"reader": ()}))


def _asking(board: Board, expect: Expect) -> Case:
    """A case that asks what the permanents of `expect` could produce, besides its `tap`."""
    asked = dict.fromkeys((*expect.could_produce, *expect.tap), ())
    return Case(board, expect=Expect(dict(asked), expect.tap))


def _answered(cases: Sequence[Case]) -> Iterator[Case]:
    """Those that are small and fully answered, with the solver's answers as their `expect`."""
    small = [each for each in cases if each.expect and _size(each.board) <= MOST_OBJECTS]
    for result in check_cases(small):
        if isinstance(result, CaseResult):
            tables: dict[str, Any] = {}
            for check in result.checks:
                tables.setdefault(check.key, {})[check.subject] = check.actual
            if all(isinstance(check.actual, tuple) for check in result.checks):
                yield Case(result.board, expect=Expect(**tables))


def _size(board: Board) -> int:
    return sum(len(player.battlefield) + len(player.effects) for player in board.players)
