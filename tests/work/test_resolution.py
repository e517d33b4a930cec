"""Resolving, entering and triggers work out only what the object at hand needs."""

import pytest

from tests.steps import trace_of
from tests.steps.staples import BEARS, resolved, table
from tests.work import atoms_of

ENTER = "{enter: Forest}"

# Each row is the predicates that stay empty, your battlefield, and the steps.
IDLE = {
    "a spell with no target or tapping": ("aim turned", "", resolved("Dark Ritual")),
    "an old copy": (
        "shown_card copied_x",
        "Soul Warden, {card: Clone, copy_of: Endless One, counters: {+1/+1: 1}}",
        "{cast: Opt}",
    ),
    "a land whose condition lets it enter untapped": (
        "on_entry",
        "Island",
        "{enter: Glacial Fortress}",
    ),
    "a permanent that no trigger looks for": ("unrest", "Soul Warden", ENTER),
    "a trigger that stays off the stack": ("aim", "Dawn Sting", "{begin_turn: you}"),
    "a trigger's amount, while it has not gone off": (
        "wanted_number",
        "Soul Warden",
        resolved("Dark Ritual"),
    ),
    "a spell with no trigger for its own casting": (
        "listener",
        "{battlefield: [], graveyard: [Desolation Twin]}",
        "{cast: Soul Warden}",
    ),
}


@pytest.mark.parametrize(**table(IDLE))
def test_nothing_is_worked_out_for(row):
    names, you, steps = row
    atoms = atoms_of(trace_of, you, steps)
    assert [name for name in names.split() if atoms[name]] == []


def test_the_targets_of_a_waiting_spell_are_not_looked_at_as_another_resolves():
    def counts(steps):
        atoms = atoms_of(trace_of, BEARS, f"{{cast: Shock, targets: [bears]}}, {steps}")
        return atoms["aim"], atoms["aimed_at"]

    assert counts(resolved("Dark Ritual")) == counts("{cast: Dark Ritual}")


def test_only_the_card_that_has_a_trigger_listens_from_the_graveyard():
    def listeners(others):
        you = f"{{battlefield: [], graveyard: [Bloodghast, {others}]}}"
        return atoms_of(trace_of, you, "{cast: Opt}")["listener"]

    assert listeners("Island, Swamp") == listeners("")
