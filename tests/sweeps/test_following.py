"""The properties that follow mana back through what is read, and what leaves them undecided."""

import pytest

from tests.sweeps.making import one_board, truth_of

ORDER, REPLACEMENT = {"order_matters": "it"}, {"replacement_matters": "it"}
CYCLE, UNDEFINED = {"cycle": "it"}, {"undefined": "it"}
TOO_MANY = ["12 Contamination", "12 Infernal Darkness", "12 Ritual of Subdual"]
"""Their exact orders leave 13 * 13 * 13 sets of effects, and the limit is 2,000."""
RESONANCE = {"card": "Elemental Resonance", "id": "it"}


def either(*conditions):
    return {"any_of": list(conditions)}


@pytest.mark.parametrize(
    ("where", "yours", "theirs", "expected"),
    [
        # 106.7: each Orchard reads the other, and so itself.
        (CYCLE, ["it=Exotic Orchard"], ["Exotic Orchard"], True),
        ([{"cycle": "pool"}, {"not": CYCLE}], ["it=Forest", "pool=Reflecting Pool"], [], True),
        # Its condition decides only how much it adds of what it reads.
        (REPLACEMENT, ["it=Incubation Druid", "Forest"], ["Contamination"], True),
        (REPLACEMENT, ["it=Incubation Druid", "Swamp"], ["Contamination"], False),
        # The Stone never had the colorless mana to lose.
        (REPLACEMENT, ["it=Fellwar Stone"], ["Wastes", "Swamp"], False),
        # With no Elf it adds nothing, with or without effects.
        (REPLACEMENT, ["it=Elf Tarn", "Forest"], [], False),
        # 106.5, 607.5a
        (
            UNDEFINED,
            [{"card": "Double Dye Works", "id": "it", "chosen": {"color": "none"}}],
            [],
            True,
        ),
        (UNDEFINED, [RESONANCE], [], True),
        (UNDEFINED, [{**RESONANCE, "attached_to": "host"}, "host=Sol Ring"], [], False),
        (ORDER, ["it=Fellwar Stone"], ["Forest", "Mana Reflection"], False),
    ],
)
def test_a_property_follows_what_is_read(where, yours, theirs, expected):
    assert truth_of(one_board(where, yours, theirs)) is expected


def test_the_order_matters_whatever_other_permanents_are_sure_of():
    # The Tomb's mana is black or colorless. The Swamp's is surely black, but it is not read.
    theirs = ["Ancient Tomb", "Damping Sphere", "Infernal Darkness"]
    where = [ORDER, {"not": {"order_matters": "swamp"}}]
    assert truth_of(one_board(where, ["it=Fellwar Stone", "swamp=Swamp"], theirs)) is True


def test_the_order_matters_for_a_land_though_not_for_an_artifact_with_the_same_mana():
    where = [ORDER, {"not": {"order_matters": "mox"}}]
    yours = ["it=Swamp", "mox=Mox Jet", "Contamination", "Ritual of Subdual"]
    assert truth_of(one_board(where, yours)) is True


def test_a_readers_own_effects_can_lose_what_it_is_sure_to_read():
    # The Orchard ends white or blue, as False Dawn or Deep Water comes last.
    sweep = one_board(ORDER, ["it=Exotic Orchard"], ["Tundra"], ["Deep Water", "False Dawn"])
    assert truth_of(sweep) is True


def test_a_reader_of_colors_gains_nothing_from_what_its_effects_would_do_to_colorless():
    # If the Tomb ends colorless, the Orchard has nothing for Infernal Darkness to change.
    where = [ORDER, {"not": {"order_matters": "wastes"}}]
    theirs = ["Ancient Tomb", "Damping Sphere", "Infernal Darkness"]
    assert truth_of(one_board(where, ["it=Exotic Orchard", "wastes=Wastes"], theirs)) is True


@pytest.mark.parametrize(
    ("where", "yours", "theirs", "expected"),
    [
        (ORDER, ["it=Forest", *TOO_MANY], [], "unsupported"),
        ({"interpretation": "it"}, ["it=Forest", *TOO_MANY], [], "unsupported"),
        (ORDER, ["it=Maze of Ith", *TOO_MANY], [], False),
        # The exact amount would pass a billion.
        (ORDER, ["it=Wastes", "30 Mana Reflection"], [], "unsupported"),
        # Its own mana and what it reads are in one ability.
        (ORDER, ["it=Fickle Orchard"], [], "unsupported"),
        (ORDER, ["it=Gaea's Cradle", "Grizzly Bears"], [], False),
        # The Stone makes every color, whatever the Well makes, and whatever that reads.
        (CYCLE, ["it=Fellwar Stone"], ["City of Brass", "Riddle Well"], "unsupported"),
        (
            either(CYCLE, {"could_produce": "it", "includes": "B"}),
            ["it=Fellwar Stone"],
            ["City of Brass", "Riddle Well"],
            True,
        ),
        (CYCLE, ["it=Fellwar Stone", "Riddle Well"], ["Forest"], False),
        # The Pool makes green anyway, but the Shifter may be among the Elves that it reads.
        (CYCLE, ["it=Elf Pool", "Llanowar Elves", "Riddle Shifter"], [], "unsupported"),
        (
            {"could_produce": "it", "includes": "G"},
            ["it=Elf Pool", "Llanowar Elves", "Riddle Shifter"],
            [],
            True,
        ),
        ({"could_produce": "it", "includes": "G"}, ["it=Riddle Well"], [], "unsupported"),
        # One permanent that plainly has the property is enough.
        ("undefined", ["Command Tower", "Riddle Stone"], [], True),
        ("undefined", ["Forest", "Riddle Stone"], [], "unsupported"),
        ("undefined", ["Reflecting Pool", "Riddle Well"], [], "unsupported"),
    ],
)
def test_a_property_is_undecided_only_if_it_turns_on_a_gap(where, yours, theirs, expected):
    assert truth_of(one_board(where, yours, theirs)) == expected
