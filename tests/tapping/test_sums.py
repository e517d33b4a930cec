"""Which triggers an outcome lists, where the total alone cannot show it."""

from tests.tapping.helpers import tap


def listed(*entries):
    (outcome,) = tap(*entries).outcomes
    return [(trigger.card, trigger.event, trigger.mana) for trigger in outcome.triggers]


def test_a_trigger_that_another_sets_off_is_listed_after_it():
    sun = {"card": "Caged Sun", "chosen": {"color": "G"}}
    assert listed("Mox Emerald", sun, "Kinnan, Bonder Prodigy", "Ashaya, Soul of the Wild") == [
        ("Kinnan, Bonder Prodigy", "tapped_for_mana", {"G": 1}),
        ("Caged Sun", "mana_added", {"G": 1}),
    ]


def test_a_trigger_on_a_mana_ability_resolving_is_listed():
    assert listed("Llanowar Elves", "Tyvar the Bellicose") == [
        ("Tyvar the Bellicose", "resolved", {})
    ]
