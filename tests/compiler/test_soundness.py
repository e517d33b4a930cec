"""Words that are not understood must leave a doubt, and no wider a doubt than they need."""

import pytest

from tests.compiler.invent import ITSELF, LANDS, TARGET, meaning, yours


def predicates(text):
    return {fact.partition("(")[0] for fact in meaning(text)}


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Add {G} for each rainy day.",
        "{T}: Add {G}. Do this only if you control a Dragon.",
        "{T}: Add {G}. If you control an Island, it becomes {U}.",
        "{T}: Add {G}. Repeat this process for each opponent.",
        "{T}: Add {G}. Invert its hue.",
        "Exile a card from your hand: Add one mana of any of the exiled card's colors.",
        "Exile X Elves you control: Add an amount of {G} equal to the exiled card's power.",
        "{T}: Add {G}, then you ripen it.",
        "{T}: Choose a color. Add X {G}, where X is your devotion to the chosen color.",
        "{T}: If the moon is full, add {G}.",
        "{T}: Destroy all Elves. Add {G} for each Elf you control.",
        "{T}: Add one mana of any type that Gate could produce.",
        "{T}: Add one mana of the chosen color.",
        "{T}: Put {G} into your mana pool.",
        "Manaflow 2",
        "{T}: Conjure a green mana.",
        "{T}: You receive {G}.",
        "{T}: Add {G} for each creature you control with landwalk.",
        "{T}: You may pay {1} to get {G} for each Elf you control.",
        "{T}: Add one mana of any type that a land card in your graveyard could produce.",
        "{T}: Double your unspent mana.",
        "{T}: Add {G} for each Elf and each Forest you control.",
        "{T}: Add {G} for each Glorp you control.",
        "{T}: If there are five or more cards in a graveyard, add {B}.",
        "{T}: If there are three cards in your graveyard, add {B}.",
        "{T}: If you control each Swamp, add {B}.",
    ],
)
def test_unclear_mana_is_unmodelled(text):
    assert meaning(text) == {f"unmodelled(1,mana,{ITSELF})"}


@pytest.mark.parametrize(
    "text",
    [
        "If a player would add mana, draw a card instead.",
        "If a land is tapped for mana, it yields nothing.",
        "If a Forest would make {G}, it makes {U} instead.",
        "If a land is tapped for mana, it produces {B}{B} instead of any other type.",
        "If a land is tapped for mana, it produces {B} instead of any other type. Not Gates.",
        "Lands can't produce green mana.",
        "Mana from Forests is blue.",
        "If a Forest would give green, it gives blue instead.",
        "Whenever a land is tapped, the mana it makes turns black.",
        "Forests may tap for blue.",
        "Whenever a Forest would give its controller mana, it gives {U} instead.",
        "Whenever you tap a land for mana, that mana becomes blue.",
    ],
)
def test_an_unknown_replacement_effect_is_unmodelled(text):
    found = meaning(text)
    assert any(fact.startswith("unmodelled(1,mana_of_others,") for fact in found)
    assert "lasting(1)" not in found
    assert "replaces" not in predicates(text)


@pytest.mark.parametrize(
    "text",
    [
        "Lands are Swamps. This effect doesn't apply during your turn.",
        "Lands are Swamps as long as the moon is full.",
        "Lands that glimmer are Swamps.",
        "Lands are frobnicated.",
        "Lands are Swamps. Basic lands aren't affected.",
        "Forests are Islands and Islands are Forests.",
        "You may treat Forests as Islands.",
        "Forests masquerade as Islands and can't attack.",
        "White and blue creatures are Swamps.",
        "Enchanted creature's name is something odd.",
        "Lands have shimmering.",
        "Your lands count as Swamps.",
        "Lands may be treated as though they were Swamps.",
    ],
)
def test_an_unclear_static_ability_is_only_a_doubt(text):
    assert predicates(text) == {"unmodelled"}


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Lands have flying as long as the moon is full.", f'keyword("flying"),{LANDS}'),
        ("Lands get +1/+1 for each rainy day.", f"size,{LANDS}"),
        ("Lands you control that glimmer are snow.", f"supertype(snow),{yours('type(land)')}"),
        ('While it rains, lands have "{T}: Scry 1."', f"nonmana_abilities,{LANDS}"),
        ('While it rains, lands have "{T}: Add {G}."', f"mana,{LANDS}"),
        ("Lands with power 2 or greater are blue.", f"colors,{LANDS}"),
    ],
)
def test_a_doubt_is_as_narrow_as_the_known_words_allow(text, doubt):
    assert meaning(text) == {f"unmodelled(1,{doubt})"}


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Target land turns into a Swamp.",
        "{T}: Target land gains haste if you control an Elf, or flying if you control a Bird.",
        "{T}: Target creature gets +1/+1. Another target creature gets -1/-1.",
        "{T}: Target creature gets +1/+1 until end of turn for each Elf you control.",
        "{T}: Target creature gets +1/+1. If you control an Elf, it gets +2/+2 instead.",
    ],
)
def test_an_unclear_resolved_effect_is_a_doubt_once_it_is_listed(text):
    assert predicates(text) == {"lasting", "unmodelled"}
    assert all(fact == "lasting(1)" or TARGET in fact for fact in meaning(text))


@pytest.mark.parametrize(
    "text",
    [
        "Flying, ward {2}",
        "Lands can't attack or block.",
        "You have hexproof.",
        "You don't lose unspent green mana as steps and phases end.",
        "Players may spend mana as though it were mana of any color.",
        "Creature spells you cast have convoke.",
        "Whenever a land enters, you gain 1 life and each opponent loses 1 life.",
        '{T}: Create a 1/1 green Elf creature token with "{T}: Add {G}."',
    ],
)
def test_a_bystander_leaves_no_doubt(text):
    assert meaning(text) == set()


@pytest.mark.parametrize(
    "effect",
    [
        "lands are weird for mana",
        "if a land is tapped for mana, it produces {B} instead of any other type",
    ],
)
def test_any_effect_can_work_from_the_graveyard(effect):
    assert "works_from(1,graveyard)" in meaning(f"As long as Zed is in your graveyard, {effect}.")


def test_a_new_keyword_is_read_from_its_reminder_text():
    assert "adds(1,mana(g,1))" in meaning("Verdant (Whenever you gain life, add {G}.)")
