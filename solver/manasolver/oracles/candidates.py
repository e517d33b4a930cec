"""Boards, made from the cards' facts, for the conformance suite to choose from."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Any

from msgspec.structs import replace

from manasolver.boards import traits
from manasolver.boards.cases import Case, Step
from manasolver.boards.model import NO_CHOICE, Board, Permanent
from manasolver.boards.reading import load
from manasolver.cards.card import Card
from manasolver.cards.store import has_type
from manasolver.cards.vocabulary import BASIC_LAND_TYPES
from manasolver.steps import play
from manasolver.sweeps.groups import is_basic, legal_cards

SUBJECT = "land"
READER = "reader"

_TWO_MANA = ("mana(c,2)", "plus(mana(g,1),mana(u,1))")
_COLORS = "WU"
"""Of two colors, one differs from whatever another effect gives."""
_NOT_PLAIN = ("unmodelled", "continuous", "choice", "face_of", "sacrifices_source")

Entry = tuple[str, dict[str, Any]]
"""A zone, and what goes in it."""


def replacement_effects() -> list[list[Entry]]:
    """Each tournament-legal card that replaces mana, as entries for values of its choice."""
    effects = []
    for card in legal_cards("replaces("):
        zone = "effects" if traits.lasting_abilities(card) else "battlefield"
        entry = {"card": card.name} | ({"target": SUBJECT} if card.has("targeted") else {})
        choices = [
            {"chosen": {choice: value}}
            for choice, domains in traits.domains(card).items()
            for domain in domains
            for value in (_COLORS if domain.name == "colors" else domain.arguments)
        ]
        effects.append([(zone, {**entry, **each}) for each in choices or [{}]])
    return effects


def lands() -> list[list[Entry]]:
    """The basic lands, a land for each two basic land types, and two lands that make two mana.

    Then come those last two again, under a card that makes them basic or gives them every
    basic land type, since some effects meet on no land alone.
    """
    kinds: dict[object, Card] = {}
    for card in sorted(legal_cards("type(land))"), key=_plainness):
        adds = card.atoms("adds")
        types = tuple(each for each in BASIC_LAND_TYPES if f'subtype(land,"{each}")' in card.facts)
        if (
            has_type(card, "land")
            and not has_type(card, "artifact", "creature", "enchantment")
            and not any(card.has(each) for each in _NOT_PLAIN)
            and len(adds) + bool(types) == 1
            and len(types) <= 2
        ):
            if types or is_basic(card):
                if is_basic(card) or len(types) == 2:
                    kinds.setdefault(types, card)
            elif (mana := str(adds[0].arguments[1])) in _TWO_MANA:
                kinds.setdefault(mana, card)
    alone = [[_permanent(card, SUBJECT)] for card in kinds.values()]
    doubles = [kinds[mana] for mana in _TWO_MANA]
    helpers = [
        min(legal_cards(change), key=_plainness)
        for change in ("add(supertype(basic))", f'add(subtype(land,"{BASIC_LAND_TYPES[0]}"))')
    ]
    return alone + [
        [_permanent(land, SUBJECT), ("battlefield", {"card": helper.name})]
        for land, helper in product(doubles, helpers)
    ]


def pairs() -> Iterator[list[Board]]:
    """For each two replacement effects, the boards that put a land under both, plainest first."""
    bases = lands()
    for first, second in combinations(replacement_effects(), 2):
        yield [_board([*base, one, other]) for base, one, other in product(bases, first, second)]


def singles() -> Iterator[list[Board]]:
    """For each replacement effect, the boards that put a land under it, plainest first."""
    bases = lands()
    for entries in replacement_effects():
        yield [_board([*base, entry]) for base, entry in product(bases, entries)]


def with_readers(board: Board) -> Iterator[Board]:
    """The board with each card that reads what lands could produce, for each player."""
    for card in filter(traits.is_permanent, legal_cards("_producible(")):
        for seat, player in enumerate(board.players):
            reading = replace(player, battlefield=(*player.battlefield, Permanent(card, READER)))
            players = (*board.players[:seat], reading, *board.players[seat + 1 :])
            yield replace(board, players=players)


def bare_land() -> Board:
    return _board(lands()[0])


def unchosen() -> Iterator[Board]:
    """Lands whose color was never chosen."""
    for card in legal_cards("mana(chosen(color)"):
        if has_type(card, "land") and traits.domains(card).keys() == {"color"}:
            zone, entry = _permanent(card, SUBJECT)
            yield _board([(zone, entry | {"chosen": {"color": NO_CHOICE}})])


def has_legal_targets(board: Board) -> bool:
    """Whether each of its resolved effects could have been aimed where it is."""
    you, opponent = board.players
    for effect in (each for each in you.effects if each.targets):
        battlefield = (*you.battlefield, Permanent(effect.card, "source"))
        before = Board((replace(you, battlefield=battlefield, effects=()), opponent))
        step = Step("activate", "source", targets=effect.targets)
        if play(Case(before, steps=(step,))).moments[-1].verdict != "legal":
            return False
    return True


def _plainness(card: Card) -> tuple[bool, int, str]:
    return not is_basic(card), card.facts.count("\n"), card.name


def _permanent(card: Card, permanent_id: str) -> Entry:
    return "battlefield", {"card": card.name, "id": permanent_id}


def _board(entries: Sequence[Entry]) -> Board:
    yours: dict[str, list[object]] = {}
    for zone, entry in entries:
        yours.setdefault(zone, []).append(entry)
    return load({"players": {"you": yours, "opponent": {}}})
