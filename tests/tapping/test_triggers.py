"""Which triggers an outcome lists, where they add no mana that a case could expect."""

import pytest

from tests.invented import invented_cards
from tests.tapping.helpers import tap

ELF_SUN = {"card": "Elf Sun", "chosen": {"color": "G"}}


@pytest.mark.parametrize(
    ("entries", "triggers"),
    [
        (["Hemosymbic Mite", "Citanul Hierophants"], [("Hemosymbic Mite", "becomes_tapped")]),
        (["Parting Bell"], [("Parting Bell", "becomes_tapped")]),
        (["Llanowar Elves", "Tyvar the Bellicose"], [("Tyvar the Bellicose", "resolved")]),
        (
            ["Orcish Lumberjack", "Tyvar the Bellicose", "Forest"],
            [("Tyvar the Bellicose", "resolved")],
        ),
        (["Forest", ELF_SUN, "Llanowar Elves"], [("Elf Sun", "mana_added")]),
        (["Forest", ELF_SUN], []),
    ],
)
def test_the_triggers_of_the_first_permanent(entries, triggers):
    with invented_cards():
        outcome = tap(*entries).outcomes[0]
    assert [(each.card, each.event) for each in outcome.triggers] == triggers


def test_a_land_that_only_might_be_tapped_is_not_also_sure_to_be():
    with invented_cards():
        (web,) = tap("Forest", "Riddle Pump", ann=["Mana Web"]).outcomes[0].triggers
    assert (web.taps, web.might_tap) == ((), ("riddle-pump",))


def test_a_trigger_on_artifacts_taps_only_lands():
    with invented_cards():
        (toll,) = tap("Sol Ring", "Forest", "Mox Opal", ann=["Artifact Toll"]).outcomes[0].triggers
    assert toll.taps == ("forest",)
