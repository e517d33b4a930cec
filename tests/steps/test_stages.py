"""Which ability a step means, when its turn comes, and what it does that `expect` cannot state."""

import pytest
from manasolver.activation.solving import ask
from manasolver.engine.state import cards_of, state_facts
from manasolver.errors import InputError
from manasolver.steps.scene import Scene

from tests.steps import assert_refused, assert_unsupported, case, trace_of
from tests.steps.doubting import BEARS, ELVES, RING

TAPPED = "{card: Llanowar Elves, id: elves, tapped: true}"
MAY_BE_GONE = "{cast: Whim of Ruin, targets: [elves]}, {resolve: top}"
MAY_BE_COUNTERED = "{cast: Shock, id: it, targets: [ann]}, {cast: Mana Leak}, {resolve: top}"
BANNER = "Riddle Banner"
"""It grants creatures an ability that is not understood."""


CROWD = f"""{ELVES}, {{card: Sol Ring, id: token, token: true}},
    {{card: Forest, id: down, tapped: true}},
    {{card: Sol Ring, counters: {{+1/+1: 1, -1/-1: 1}}}}"""


@pytest.mark.parametrize(
    "step",
    [
        "{activate: elves}",
        "{activate: down}",
        "{cast: Verdeloth the Ancient, x: 1}",
        "{cast: Blank Relic}",
        "{enter: Utopia Vow, targets: [elves]}",
        "{blink: elves}",
        "{blink: token}",
        "{leave: elves}",
        "{leave: it}",
        "{gain_control: elves, by: ann}",
        "{become_copy: elves, of: token}",
        "{copy_spell: it}",
        "{begin_turn: ann}",
    ],
)
def test_a_step_waits_for_the_state_based_actions_of_the_one_before(step):
    moment = trace_of(CROWD, f"{{cast: Opt, id: it}}, {step}").moments[1]
    assert [line.rule for line in moment.lines if line.rule] == ["601.2", "704.5q", "704.5q"]
    assert moment.verdict == "legal"
    assert dict(moment.board.players[0].history)["spells_cast"] == 1


def test_no_stage_is_shown_outside_a_game():
    board = case(ELVES).board
    assert "stage" not in ask(state_facts(1, board), cards_of(board))


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("Angel", "{card: Mind Stone, id: it}, Angel of Jubilation", "{activate: it, ability: 2}"),
        ("Ruin", ELVES, f"{MAY_BE_GONE}, {{activate: elves}}"),
        ("Ruin", ELVES, f"{MAY_BE_GONE}, {{blink: elves}}"),
        ("Leak", "", f"{MAY_BE_COUNTERED}, {{copy_spell: it}}"),
        (BANNER, f"{BEARS}, {BANNER}", "{activate: bears}"),
        (BANNER, f"{TAPPED}, {BANNER}", "{activate: elves}"),
        (BANNER, f"{TAPPED}, {BANNER}", "{activate: elves, ability: 3}"),
        (
            BANNER,
            f"{{battlefield: [{{card: Necrotic Ooze, id: it}}, {BANNER}], graveyard: [Pili-Pala]}}",
            "{activate: it, ability: 1}",
        ),
        ("text of Blank Relic", "", "{cast: Blank Relic}"),
        ("text of Blank Relic", "", "{enter: Blank Relic}"),
        ("Coronet", BEARS, "{enter: Daybreak Coronet, targets: [bears]}"),
        ("Animate Spell", "", "{cast: Opt, id: it}, {enter: Animate Spell, targets: [it]}"),
    ],
)
def test_a_step_that_may_or_may_not_be_legal_is_unsupported(words, you, steps):
    assert_unsupported(words, you, steps)


def test_a_spell_whose_text_is_not_known_puts_everything_in_doubt():
    moment = trace_of(ELVES, "{cast: Blank Relic}", "tapped: {elves: false}").moments[-1]
    assert moment.observations["tapped", "elves"].missing


@pytest.mark.parametrize(
    ("you", "steps"),
    [
        (f"{ELVES}, {BANNER}", "{activate: elves}"),
        (f"{BEARS}, {BANNER}", "{cast: Opt, expect: {can_activate: {bears: true}}}, {cast: Opt}"),
        (
            f"{ELVES}, {RING}",
            """{cast: Whim of Ruin, targets: [elves]},
            {resolve: top, expect: {can_activate: {elves: true}}}, {activate: ring}""",
        ),
        ("", f"{MAY_BE_COUNTERED}, {{cast: Opt}}"),
        ("{battlefield: [], hand: [Blank Relic]}", "{cast: Opt}"),
    ],
)
def test_a_doubt_about_something_else_leaves_a_step_legal(you, steps):
    assert trace_of(you, steps).moments[-1].verdict == "legal"


@pytest.mark.parametrize(
    ("words", "you", "steps"),
    [
        ("107.5", f"{TAPPED}, {BANNER}", "{activate: elves, ability: 1}"),
        (
            ["107.5", "!118.3"],
            "{card: Gemstone Mine, id: it, tapped: true}, Chromatic Lantern",
            "{activate: it, ability: 2}",
        ),
    ],
)
def test_a_refusal_is_about_the_ability_that_the_step_numbers(words, you, steps):
    assert_refused(words, you, steps)


@pytest.mark.parametrize("name", ["Crystal Vein", "Karplusan Forest", "Castle Vantress"])
def test_abilities_that_differ_in_more_than_their_mana_have_to_be_told_apart(name):
    with pytest.raises(InputError, match="several abilities"):
        trace_of(f"{{card: {name}, id: it}}", "{activate: it}", "mana_pool: {you: C}")


def test_nothing_happens_while_a_step_fits_several_abilities():
    written = case("{card: Crystal Vein, id: it}", "{activate: it}")
    state = trace_of("{card: Crystal Vein, id: it}").moments[0].state
    shown = Scene(state, written.steps[0]).solve()
    assert ([number for number, _ in shown["ambiguous"]], shown["happens"]) == ([1, 2], [])


def test_a_mana_ability_does_the_rest_of_its_effect_at_once():
    state = trace_of("{card: Ancient Tomb, id: it}", "{activate: it}").moments[-1].state
    assert (state.board.players[0].life, state.stack) == (18, ())


@pytest.mark.parametrize(
    ("name", "x", "kicked"),
    [("Verdeloth the Ancient", 1, True), ("Verdeloth the Ancient", 0, False), ("Blaze", 1, False)],
)
def test_a_spell_is_kicked_only_by_an_x_for_its_kicker(name, x, kicked):
    (spell,) = trace_of("", f"{{cast: {name}, x: {x}}}").moments[-1].state.stack
    assert ("kicked" in spell.marks) is kicked


FINAL = "{card: Llanowar Elves, id: elves, counters: {finality: 1}}"


@pytest.mark.parametrize(
    ("you", "spell", "zone", "name"),
    [
        (ELVES, "Murder", "graveyard", "Llanowar Elves"),
        (ELVES, "Unmake", "exile", "Llanowar Elves"),
        (FINAL, "Murder", "exile", "Llanowar Elves"),
        (FINAL, "Unsummon", "hand", "Llanowar Elves"),
        ("Insectile Aberration", "Unsummon", "hand", "Delver of Secrets"),
    ],
)
def test_a_creature_goes_to_the_zone_that_the_rules_say(you, spell, zone, name):
    """122.1h, 712.8a"""
    board = trace_of(you, f"{{cast: {spell}, by: ann}}, {{resolve: top}}").moments[-1].board
    zones = {each: getattr(board.players[0], each) for each in ("graveyard", "hand", "exile")}
    assert [(each, card.name) for each, cards in zones.items() for card in cards] == [(zone, name)]


def test_damage_to_a_player_is_a_loss_of_life():
    board = trace_of("", "{cast: Shock, targets: [ann]}, {resolve: top}").moments[-1].board
    assert [player.life for player in board.players] == [20, 18, 20]


def test_a_pool_that_is_in_doubt_stays_so_if_it_may_not_empty():
    steps = "{activate: it}, {begin_turn: ann}"
    you = "{card: Birds of Paradise, id: it}, Upwelling"
    assert_unsupported("Upwelling", you, steps, "mana_pool: {you: none}")


def test_a_doubt_about_this_turn_lasts_until_it_ends():
    steps = "{cast: Tel-Jilad Defiance}, {resolve: top}, {enter: Forest}"
    assert_unsupported("Defiance", ELVES, steps, "can_activate: {elves: true}")


MY_TURN = "{begin_turn: you}"
NEW = "{card: Llanowar Elves, id: new, summoning_sick: true}"
MONOLITH = "{card: Basalt Monolith, id: down, tapped: true}"
CAGE = "{card: Barl's Cage, id: cage}"
CAGED = "{activate: cage, targets: [elves]}, {resolve: top}"
LEGEND = "Gaea's Cradle"


@pytest.mark.parametrize(
    ("you", "steps", "rules"),
    [
        pytest.param(f"{NEW}, {BEARS}", MY_TURN, "500.1 302.6", id="only a newcomer stops waiting"),
        pytest.param(
            NEW,
            f"{{cast: Whim of Theft, targets: [new]}}, {{resolve: top}}, {MY_TURN}",
            "500.1",
            id="nor one that another player may control",
        ),
        pytest.param(f"{MONOLITH}, Grim Monolith", MY_TURN, "500.1 502.3", id="one stays tapped"),
        pytest.param(f"{ELVES}, {CAGE}", f"{CAGED}, {MY_TURN}", "500.1", id="held but untapped"),
        pytest.param(
            "{card: Oasis Ritualist, id: it}",
            f"{{activate: it, ability: 2}}, {{cast: Vitalize}}, {{resolve: top}}, {MY_TURN}",
            "500.1",
            id="exerted but untapped",
        ),
        pytest.param(
            f"Storage Matrix, {TAPPED}, {MONOLITH}", MY_TURN, "500.1", id="untapping in doubt"
        ),
        pytest.param(
            f"Storage Matrix, {TAPPED}, Seedborn Muse",
            "{begin_turn: ann}",
            "500.1",
            id="a Muse's untapping in doubt",
        ),
        pytest.param(
            ELVES, "{cast: Blaze, targets: [elves]}, {resolve: top}", "608.2", id="no damage"
        ),
        pytest.param(
            "Furnace of Rath",
            "{cast: Shock, targets: [ann]}, {resolve: top}",
            "608.2",
            id="damage in doubt",
        ),
        pytest.param(
            "{card: Llanowar Elves, counters: {+1/+1: 1, -1/-1: 2}}",
            "{enter: Forest}",
            "400.7 704.5f",
            id="counters do not cancel on what dies",
        ),
        pytest.param(f"{LEGEND}, 2 Karakas", f"{{enter: {LEGEND}}}", "400.7 704.5j", id="twins"),
        pytest.param("{card: Treasure, id: it}", "{blink: it}", "111.8", id="a blinked token"),
        pytest.param("Forest", "{enter: Forest}", "400.7", id="twins that are not legendary"),
        pytest.param(LEGEND, f"{{enter: {LEGEND}, by: ann}}", "400.7", id="another player's twin"),
        pytest.param(
            f"{{battlefield: [Karakas], graveyard: [{LEGEND}]}}",
            f"{{enter: {LEGEND}}}",
            "400.7",
            id="a twin in the graveyard",
        ),
    ],
)
def test_the_trace_cites_only_the_rules_that_surely_applied(you, steps, rules):
    lines = trace_of(you, steps).moments[-1].lines
    assert [line.rule for line in lines if line.rule] == rules.split()


def test_a_missed_untap_step_is_told_of_only_the_permanent_that_misses_it():
    moment = trace_of(f"{ELVES}, {CAGE}", f"{CAGED}, {MY_TURN}").moments[-1]
    assert [line.text for line in moment.lines if "misses" in line.text] == [
        "this is the untap step that elves misses"
    ]
