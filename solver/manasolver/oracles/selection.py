"""Cutting oracles down to what an engine can fairly be tested on."""

from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import asdict, replace

from manasolver.boards.cases import Expect
from manasolver.oracles.model import Omission, Oracle, asserts_anything

EVERY_KEY = (*Expect.__struct_fields__, "steps")
COULD_PRODUCE = ("could_produce",)


def for_engine(
    made: Iterable[Oracle | Omission], keys: Collection[str], interpretations: bool
) -> Iterator[Oracle | Omission]:
    """For each oracle, each part that must go, and then the rest, if it still tests anything.

    `keys` are the keys of `expect` that can be asked, with "steps" if steps can be taken.
    """
    for each in made:
        yield from _select(each, keys, interpretations) if isinstance(each, Oracle) else [each]


def _select(
    oracle: Oracle, keys: Collection[str], interpretations: bool
) -> Iterator[Oracle | Omission]:
    case, title = oracle.case, oracle.title
    if oracle.interpretations and not interpretations:
        readings = "; ".join(oracle.interpretations)
        yield Omission("interpretation", title, f"it rests on our interpretation: {readings}")
        return
    if case.steps and "steps" not in keys:
        yield Omission("inexpressible", title, "only the xmage format takes steps to an engine")
        return
    causes: list[str] = []
    steps = tuple(replace(step, expect=_askable(step.expect, keys, causes)) for step in case.steps)
    case = replace(case, steps=steps, expect=_askable(case.expect, keys, causes))
    if asserts_anything(case):
        yield from (Omission("inexpressible", title, f"in part: {cause}") for cause in causes)
        yield replace(oracle, case=case)
    else:
        yield Omission("inexpressible", title, "; ".join(causes) or "it has nothing to ask")


def _askable(expect: Expect, keys: Collection[str], causes: list[str]) -> Expect:
    kept = {}
    for key, table in asdict(expect).items():
        if key in keys:
            kept[key] = {name: each for name, each in table.items() if not isinstance(each, str)}
            causes += [
                f'the answer for {name} is "{each}"'
                for name, each in table.items()
                if isinstance(each, str)
            ]
        elif table:
            causes.append(f'it cannot ask about "{key}"')
    return Expect(**kept)
