"""Which two replacement effects fail to commute."""

from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from manasolver.boards.cases import Case
from manasolver.boards.model import Effect, Permanent
from manasolver.sweeps.answers import YES
from manasolver.sweeps.cases import cases_of
from manasolver.sweeps.model import UNNAMED, Combination, Hole, Option, Property, Sweep
from manasolver.sweeps.profiles import profiles_of
from manasolver.sweeps.running import Counts, Settings, solved_families
from manasolver.sweeps.wording import label


class Clash(NamedTuple):
    first: str
    second: str
    case: Case
    """A smallest board on which the order of the two changes what a permanent could produce."""


def replacement_effects(sweep: Sweep) -> list[Option]:
    """Those that are on its boards or in its groups, unless something refers to them by id."""
    options = [*sweep.fixed, *(option for hole in sweep.holes for option in hole.options)]
    hosts = {
        each
        for item in (option.item for option in options)
        for each in (
            (item.attached_to, item.copy_of)
            if isinstance(item, Permanent)
            else getattr(item, "targets", ())
        )
    }
    found = [
        replace(
            option, count=1, item=replace(item, id=UNNAMED) if isinstance(item, Permanent) else item
        )
        for option in options
        if isinstance(item := option.item, Permanent | Effect)
        and getattr(item, "id", UNNAMED) not in hosts
        and _replaces(option)
    ]
    return list(dict.fromkeys(found))


def _replaces(option: Option) -> bool:
    if not option.card.has("replaces"):
        return False
    abilities = profiles_of(option, "produce")[0].abilities
    return any(fact.name == "replaces" for ability in abilities for fact in ability)


def clashes(sweep: Sweep, **settings: Any) -> list[Clash]:
    """Each pair of the sweep's effects whose order matters somewhere. It takes `Settings`.

    A pair is tried by itself, with the rest of the board, and one entry for each other hole.
    """
    effects = replacement_effects(sweep)
    if len(effects) < 2:
        return []
    pairs = _pairs_sweep(sweep, effects)
    found: dict[tuple[int, ...], Case] = {}
    for solved in solved_families(pairs, Settings(**settings), Counts(pairs.size)):
        if solved.truth != YES:
            continue
        *others, last = solved.family.parts
        for members in product(*(each.members for each in last.classes)):
            if (pair := tuple(sorted(members))) not in found and len(set(pair)) == 2:
                only = [
                    replace(each, members=(one,))
                    for each, one in zip(last.classes, members, strict=True)
                ]
                family = solved.family._replace(parts=(*others, replace(last, classes=tuple(only))))
                found[pair] = next(cases_of(pairs, solved._replace(family=family)))
    names = [label(option, sweep) for option in effects]
    return [Clash(names[one], names[two], case) for (one, two), case in sorted(found.items())]


def _pairs_sweep(sweep: Sweep, effects: list[Option]) -> Sweep:
    taken = {(each.seat, each.card) for each in effects}

    def is_kept(option: Option) -> bool:
        return (option.seat, option.card) not in taken or not _replaces(option)

    holes = [
        Hole(kept, min(hole.least, len(kept), 1), min(hole.most, len(kept), 1))
        for hole in sweep.holes
        for kept in [tuple(filter(is_kept, hole.options))]
    ]
    layout = [each for each in sweep.layout if isinstance(each, int) or is_kept(each)]
    return Sweep(
        sweep.frame,
        (*layout, len(holes)),
        (*holes, Hole(tuple(effects), 2, 2)),
        where=Combination("all_of", (Property("order_matters"),)),
    )
