import clingo
import pytest
from manasolver.cards.describe import describe_unmodelled
from manasolver.cards.store import (
    UnknownCardError,
    all_cards,
    faces,
    find_card,
    has_type,
    lookup,
    off_the_battlefield,
    provenance,
)
from manasolver.updating.update import update_cards

from tests.cards.records import token

pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  mossy   HOLLOW ", "Mossy Hollow"),
        ("Mossy\u00a0Hollow\u200b", "Mossy Hollow"),
        ("aether warden\u2019s rest", "Æthér Warden's Rest"),
        ("Aethe\u0301r Wardens Rest", "Æthér Warden's Rest"),
        ("bright shrine", "Bright Shrine"),
        ("Dim Idol // Bright Shrine", "Dim Idol"),
        ("dim idol/bright shrine", "Dim Idol"),
        ("ebb // wisp", "Ebb // Wisp"),
        ("hush the bells", "Hush the Bells"),
        ("hush, the bells", "Hush, the Bells"),
        ("newt token", "Newt"),
        ("Newt (3/1 red)", "Newt (3/1 red)"),
    ],
)
def test_names_as_people_type_them(typed, name):
    assert find_card(typed).name == name


def test_every_name_finds_its_own_card_and_the_facts_are_asp():
    cards = list(all_cards())
    assert len({card.name for card in cards}) == len(cards) > 15
    assert all(find_card(card.name) == card for card in cards)
    control = clingo.Control()
    control.add("\n".join(card.facts for card in cards))
    control.ground()
    assert len(list(control.symbolic_atoms.by_signature("card", 1))) == len(cards)


def test_the_legal_whole_card_wins_a_clash_and_losers_keep_their_true_name():
    assert has_type(find_card("Twin Peak"), "land")
    assert has_type(find_card("Twin Peak (2)"), "artifact")
    assert has_type(find_card("Hush the Bells"), "sorcery")
    front, loser = faces(find_card("Bell Ringer"))
    assert (front.name, loser.name) == ("Bell Ringer", "Hush the Bells (Bell Ringer)")
    assert loser.atoms("true_name")[0].arguments[1] == "Hush the Bells"


def test_a_token_is_found_when_asked_for_or_when_the_card_is_no_permanent():
    assert find_card("Wisp").name == "Wisp"
    assert find_card("Wisp", token=True).name == "Wisp Token"
    assert find_card("Wisp", permanent=True).name == "Wisp Token"
    assert find_card("Mossy Hollow", token=True).name == "Mossy Hollow"
    assert 'printed("Wisp Token",subtype(creature,"Wisp")).' in find_card("Wisp Token").facts


def test_off_the_battlefield_a_face_is_its_whole_card():
    assert off_the_battlefield(find_card("Bright Shrine")).name == "Dim Idol"
    assert off_the_battlefield(find_card("Ebb")).name == "Ebb // Wisp"
    assert off_the_battlefield(find_card("Mossy Hollow")).name == "Mossy Hollow"


def unknown_aspects(name):
    return {str(atom.arguments[1]) for atom in find_card(name).atoms("unmodelled")}


def test_a_shared_token_name_gives_only_what_the_tokens_share():
    newt = find_card("Newt")
    variants = {atom.arguments[1] for atom in newt.atoms("variant")}
    assert variants == {"Newt (3/1 red)", "Newt (1/1 green)"}
    assert has_type(newt, "creature")
    assert "color(" not in newt.facts
    assert not newt.atoms("printed_size")
    assert unknown_aspects("Newt") == {"colors", "size"}
    assert describe_unmodelled(newt, 0).startswith(
        "the tokens named Newt differ (colors, power/toughness); name one"
    )
    assert "mana" in unknown_aspects("Moth")
    assert not find_card("Moth").atoms("adds")


def test_an_ability_that_has_yet_to_resolve_does_not_cloud_a_shared_token_name(card_file):
    update_cards(
        card_file(
            [token("Owl"), token("Owl", text="{G}: This token gets +1/+0 until end of turn.")]
        )
    )
    update_cards(card_file([token("Elk"), token("Elk", text="Other Elk you control get +1/+0.")]))
    assert unknown_aspects("Owl") == {"nonmana_abilities"}
    assert "size" in unknown_aspects("Elk")


def test_a_shared_token_name_is_wholly_unmodelled_where_no_aspect_fits(card_file):
    update_cards(card_file([token("Owl"), token("Owl", "2/2") | {"mana_cost": "{G}"}]))
    assert {"mana", "mana_of_others", "types", "colors"} <= unknown_aspects("Owl")


def test_records_that_are_no_game_objects_are_skipped():
    assert lookup("Season Advert") is None
    assert lookup("Mossy Hollow (2)") is None


@pytest.mark.parametrize("typed", ["Mosy Hollow", "Nossy Hollow", "Mossy", "Mossy Hollows"])
def test_an_unknown_name_gets_the_nearest(typed):
    with pytest.raises(UnknownCardError, match='did you mean "Mossy Hollow"'):
        find_card(typed)


@pytest.mark.parametrize(
    "typed", ["", " ", "\t\n", "\x1b[2J", "\ud800", "z" * 10**6, '").'], ids=range(7)
)
def test_a_hopeless_name_gets_a_short_printable_message(typed):
    with pytest.raises(UnknownCardError) as caught:
        find_card(typed)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 120


def test_all_cards_can_be_narrowed():
    assert [card.name for card in all_cards("type(sorcery)")] == [
        "Ebb // Wisp",
        "Hush the Bells",
        "Wisp",
    ]


def test_provenance_has_the_latest_release_date():
    assert provenance().cards_date == "2021-03-04"
    assert provenance().rules_date == "2026-08-07"
