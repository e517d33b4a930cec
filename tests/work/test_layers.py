"""The core works a characteristic, a scope or a doubt out only where something calls for it."""

import manasolver
import pytest
from manasolver.cards.store import find_card

from tests.steps import case
from tests.work import HEADS, atoms, atoms_of, produced

BEARS = "{card: Grizzly Bears, id: bears}"
FLIER = "{card: Grizzly Bears, counters: {flying: 1, trample: 1, +1/+1: 1}}"


def assert_none(names, counts):
    assert set(names.split()) <= HEADS
    assert [name for name in names.split() if counts[name]] == []


@pytest.mark.parametrize(
    ("names", "you"),
    [
        # Nothing here is copied, measured, named, worn or owned.
        (
            """copier trait trait_measure of_cost measure size_change resizes size worn owned_by
            form_name covers spared within age tied chooser weighed same_card about_mana""",
            "{battlefield: [Gaea's Cradle, Grizzly Bears, Sol Ring, Delver of Secrets],"
            " graveyard: [Shock]}",
        ),
        # Nothing reads a size or a keyword.
        ("marked bonus size_change size", f"Forest, {FLIER}, Glorious Anthem"),
        ("resizes bonus", "Viridian Joiner, {card: Sol Ring, counters: {charge: 1}}"),
        ("measure", "Forest, Bloom Tender, Meteor Crater"),
        ("size", "Value Gauge, Grizzly Bears, Sol Ring"),
        (
            "within covers about_mana",
            "Flier Gauge, Elf Gauge, Legend Gauge, Gate Gauge, Riddle Well",
        ),
        ("aspect_of", "Forest"),
        ("undoes", f"Flier Hollow, {FLIER}, Grounding Law"),
        ("form_name", "Forest, Agate Instigator Token"),
        # A player is no object.
        (
            "tied",
            "{battlefield: [Forest, {card: Curse of Floods, attached_to: ann}],"
            " effects: [{card: Sudden Flood, target: ann}]}",
        ),
        # Each effect is alone in its layer, or in one that has no dependencies.
        (
            "rivals unfixed out_of_reach may_reach first_of touched",
            "Viridian Joiner, Forest, Blood Moon, Cryptolith Rite, 2 Glorious Anthem",
        ),
        ("candidate tangled pending", "Forest, 2 Prismatic Omen"),
        ("candidate", "Llanowar Elves, Kinship Law, Ore Law"),
        ("pair", "Plains, 11 Conversion"),
    ],
)
def test_what_nothing_reads_is_not_worked_out(names, you):
    assert_none(names, atoms(you))


@pytest.mark.parametrize(
    ("names", "you"),
    [
        (
            """retried rechecked reader certain uncertain clause_at could_select reaching threshold
            blur_of""",
            "Forest, Gaea's Cradle, Fellwar Stone, Blood Moon, Damping Sphere, Riddle of Hues",
        ),
        # This grant has nothing to do with mana.
        ("part", f"Riddle Well, Forest, {BEARS}, {{card: Presence of Gond, attached_to: bears}}"),
        # Effects wait for each other, but there is no loop to look for.
        ("way no_chain", "Forest, Sol Ring, Thaw Law, Relic Law, Frost Crown Law"),
        ("doubt", "Forest, Riddle of Springs"),
        ("doubt", f"Forest, {BEARS}, {{card: Control Magic, attached_to: bears}}"),
        # These choices are open, but nothing reads what they decide.
        ("left_open", "Forest, Adaptive Automaton"),
        (
            "left_open",
            "{card: Choosy Mimic, chosen: {type: Elf}}, {card: Thriving Isle, chosen: {color: R}}",
        ),
        (
            "suspect",
            "Forest, {card: Glorious Anthem, id: it}, {card: Riddle of Silence, attached_to: it}",
        ),
        ("relayed", f"Forest, {BEARS}, {{card: Riddle of Silence, attached_to: bears}}"),
        ("brings_nothing", "Giant Hollow, 2 Grizzly Bears, Power Gauge, Riddle of Growth"),
    ],
)
def test_what_cannot_change_the_mana_is_not_followed(names, you):
    assert_none(names, atoms(you, "Island"))


def test_a_board_with_nothing_face_down_has_only_its_own_cards():
    counts, forest = atoms("Forest"), find_card("Forest")
    for name in ("card", "printed", "printed_size"):
        assert counts[name] == len(forest.atoms(name))


def test_each_object_has_one_copiable_form_and_each_copy_one_copier():
    counts = atoms(
        f"""{{battlefield: [Forest, {BEARS}, {{card: Clone, copy_of: bears}},
            {{card: Clone, copy_of: Insectile Aberration}}], graveyard: [Shock]}}"""
    )
    assert (counts["copiable"], counts["copier"]) == (5, 2)


@pytest.mark.parametrize("land", ["Forest", "Snow-Covered Forest"])
def test_a_pair_is_tried_only_while_both_are_to_come(land):
    assert produced(f"{land}, Thaw Law, Snow Law")["pair"] == 1


@pytest.mark.parametrize(
    ("demand", "work", "you"),
    [
        ("asked", "passes", "Gaea's Cradle, Dryad Arbor, Grizzly Bears, Cryptolith Rite"),
        ("has_ability", "offered", "Dryad Arbor, Cryptolith Rite"),
        ("mentioned", "aspect_of", "Grizzly Bears, Cryptolith Rite"),
        ("pair", "disturbed", "Forest, Prismatic Omen, Thaw Law, Snow Law"),
        ("weighed", "measured", "Viridian Joiner, Glorious Anthem"),
        ("card", "form_name", "Bear Gauge, Agate Instigator Token"),
        ("counters", "fits", "Counter Gauge, {card: Grizzly Bears, counters: {charge: 1}}"),
        ("counts_players", "among", "Life Gauge"),
        ("personal", "tied", "Gemstone Caverns, Reflecting Pool"),
    ],
)
def test_each_question_has_one_answer_and_no_other_is_worked_out(demand, work, you):
    counts = produced(you)
    assert counts[work] == counts[demand] > 0


def test_a_scope_holds_only_its_own_players_permanents_that_could_have_the_type():
    lands, others = ["Reflecting Pool", "Meteor Crater"], ["Grizzly Bears", "Sol Ring"]
    assert produced(", ".join(["Reflecting Pool", *others]), "Island")["in_scope"] == 1
    # The Pool looks at the lands, and the Crater at every permanent.
    counts = produced(", ".join(lands + others), "Island")
    assert counts["in_scope"] == len(lands) + len(lands + others)
    assert produced("Meteor Crater, {card: Sol Ring, face_down: true}")["in_scope"] == 2


def test_a_count_of_your_permanents_passes_over_nobody_elses():
    boards = (
        case(lands, ann="Gaea's Cradle, Grizzly Bears", bob=lands).board
        for lands in ("Forest", "9 Forest")
    )
    few, many = (atoms_of(manasolver.could_produce, board)["running"] for board in boards)
    assert many == few


def test_a_board_of_a_batch_has_no_names_for_the_sake_of_another():
    boards = [case(you).board for you in ("Bear Gauge", "Forest, Island")]
    assert atoms_of(lambda: list(manasolver.could_produce_many(boards)))["name"] == 1
