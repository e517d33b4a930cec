"""An unsupported answer names each unknown that reaches it, and no other."""

import pytest

from tests.steps import assert_unsupported

# Both the types and the colors of these creatures are unknown, and something reads each.
UNKNOWN = "Riddle of Tribes, Riddle of Hues, Red Gauge"


@pytest.mark.parametrize(
    "you",
    [
        "{card: Grizzly Bears, id: it}, Elf Rite",
        "{card: Birds of Paradise, id: it}, Edict of the Elf",
        "{card: Elf Pool, id: it}, Birds of Paradise",
    ],
)
def test_what_asks_for_an_elf_does_not_blame_a_color(you):
    words = ["Riddle of Tribes", "!Riddle of Hues"]
    assert_unsupported(words, f"{you}, {UNKNOWN}", expect="could_produce: {it: []}")


def test_a_count_of_another_players_islands_does_not_blame_a_color():
    assert_unsupported(
        ["Riddle of Soil", "!Riddle of Hues"],
        f"Carpet of Flowers, Grizzly Bears, {UNKNOWN}",
        expect="could_produce: {Carpet of Flowers: []}",
        ann="Forest, Riddle of Soil",
    )


def test_an_unknown_source_that_may_be_read_is_blamed_twice():
    assert_unsupported(
        ["Riddle Stone", "Riddle of Life"],
        "Creature Pool, Riddle Stone, Riddle of Life",
        expect="could_produce: {Creature Pool: []}",
    )


def test_a_stolen_control_aura_is_named():
    assert_unsupported(
        "control effect",
        """Gaea's Cradle, {card: Grizzly Bears, id: bears},
            {card: Mind Control, attached_to: bears},
            {card: Control Magic, id: magic, attached_to: bears}""",
        expect="could_produce: {Gaea's Cradle: []}",
        ann="{card: Steal Enchantment, attached_to: magic}",
    )
