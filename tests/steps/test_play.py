"""What the cases in tests/cases cannot say: reasons, rules, doubts, secrets and bad steps."""

import pytest
import yaml
from manasolver.activation import activations, solving
from manasolver.boards.reading import load_case
from manasolver.errors import InputError
from manasolver.steps import activated_abilities, play, render_trace


def run(you, steps, expect="{}", ann=""):
    text = f"""
    players: {{you: {{battlefield: [{you}]}}, ann: {{battlefield: [{ann}]}}, bob: {{}}}}
    steps: [{steps}]
    expect: {expect}
    """
    return play(load_case(yaml.safe_load(text)))


EMISSARY = "{card: Emissary of Grudges, id: emissary, chosen: {player: ann}}"
BOLT = "{cast: Lightning Bolt, by: ann, id: bolt, targets: [you]}"
ELVES = "{card: Llanowar Elves, id: elves}"
RING = "{card: Sol Ring, id: ring}"


@pytest.mark.parametrize(
    ("you", "steps", "rule"),
    [
        ("{card: Sol Ring, id: it, tapped: true}", "{activate: it}", "107.5"),
        ("{card: Pili-Pala, id: it}", "{activate: it}", "107.6"),
        ("{card: Llanowar Elves, id: it, summoning_sick: true}", "{activate: it}", "302.6"),
        (f"{RING}, Null Rod", "{activate: ring}", "602.5"),
        (RING, "{activate: ring, by: ann}", "602.2"),
        ("{card: Gemstone Mine, id: it}", "{activate: it}", "118.3"),
        ("", "{cast: Endless One, x: 1, free: true}", "107.3b"),
        ("", "{cast: Terror}", "601.2c"),
        ("{card: Blastoderm, id: it}", "{cast: Shock, targets: [it]}", "702.18a"),
        (
            EMISSARY,
            f"{{gain_control: emissary, by: bob}}, {BOLT}, {{activate: emissary, targets: [bolt]}}",
            "607.5a",
        ),
    ],
)
def test_a_forbidden_step_names_its_rule_and_changes_nothing(you, steps, rule):
    *_, before, after = run(you, steps).moments
    assert (after.verdict, after.rule) == ("forbidden", rule)
    assert after.state == before.state


@pytest.mark.parametrize(
    ("you", "steps", "key", "subject", "value", "cause"),
    [
        (
            ELVES,
            "{cast: Twiddle, targets: [elves]}, {resolve: top}",
            "tapped",
            "elves",
            "true",
            "Twiddle",
        ),
        (
            ELVES,
            "{cast: Innocent Blood}, {resolve: top}",
            "can_activate",
            "elves",
            "true",
            "Innocent",
        ),
        (
            "",
            "{cast: Neverwinter Hydra, id: it, x: 2}, {resolve: top}",
            "counters",
            "it",
            "{}",
            "Hydra",
        ),
        (
            "'Vorinclex, Monstrous Raider'",
            "{cast: Endless One, id: it, x: 2}, {resolve: top}",
            "counters",
            "it",
            "{}",
            "Vorinclex",
        ),
        ("", "{enter: Hallowed Fountain, id: it}", "tapped", "it", "true", "Fountain"),
        (
            "{card: Birds of Paradise, id: it}",
            "{activate: it}",
            "mana_pool",
            "you",
            "G",
            "which mana",
        ),
        (
            f"{RING}, Upwelling",
            "{activate: ring}, {begin_turn: ann}",
            "mana_pool",
            "you",
            "CC",
            "Upwelling",
        ),
        (
            "{card: Treasure, id: it}, Angel of Jubilation",
            "",
            "can_activate",
            "it",
            "true",
            "Angel",
        ),
        (ELVES, "{cast: Shock}, {resolve: top}", "can_activate", "elves", "true", "the targets"),
        (
            "{card: Mage-Ring Network, id: it, counters: {storage: 2}}",
            "{activate: it, ability: 3}",
            "counters",
            "it",
            "{}",
            "what X is",
        ),
        (
            "{card: Prodigal Sorcerer, id: it}, Pithing Needle",
            "",
            "can_activate",
            "it",
            "true",
            "name",
        ),
        ("{card: Endless One, id: it}", "", "x", "it", "0", "does not say"),
        (
            f"{ELVES}, Grizzly Bears, {{card: Springleaf Drum, id: drum}}",
            "{activate: drum}",
            "tapped",
            "elves",
            "true",
            "what pays",
        ),
        (
            "{card: Forest, id: it}, {card: Contamination, id: other}",
            "{cast: Chaos Warp, targets: [other]}, {resolve: top}",
            "could_produce",
            "it",
            "[G]",
            "Chaos Warp",
        ),
        (
            "{card: Gaea's Cradle, id: it}",
            "{cast: Raise the Alarm}, {resolve: top}",
            "could_produce",
            "it",
            "[G]",
            "Raise the Alarm",
        ),
        (
            "Emissary of Grudges",
            f"{BOLT}, {{activate: emissary-of-grudges, targets: [bolt]}}, {{resolve: top}}",
            "targets",
            "bolt",
            "[you]",
            "not stated",
        ),
    ],
)
def test_what_is_not_modelled_or_stated_is_unsupported(you, steps, key, subject, value, cause):
    trace = run(you, steps, f"{{{key}: {{{subject}: {value}}}}}")
    assert cause in " ".join(trace.moments[-1].observations[key, subject].missing)


@pytest.mark.parametrize(
    "steps",
    [
        "{cast: Twiddle, targets: [ring]}",
        "{cast: Raise the Alarm}",
        "{cast: Divination}",
        "{cast: Farseek}",
        "{cast: Silence}",
        "{cast: Fact or Fiction}",
        "{enter: Simic Growth Chamber}",
        "{cast: Duress, targets: [ann]}",
        "{cast: Fireball, x: 3, targets: [ann, bob]}",
        "{enter: Mulldrifter}",
        "{enter: Soul Warden}, {enter: Grizzly Bears}",
        "{enter: Phyrexian Arena}, {begin_turn: you}",
    ],
)
def test_an_effect_does_not_block_what_it_cannot_change(steps):
    expect = "{can_activate: {elves: true}, tapped: {elves: false}, could_produce: {elves: [G]}}"
    seen = run(f"{ELVES}, {RING}", f"{steps}, {{resolve: all}}", expect).moments[-1].observations
    assert [observation.missing for observation in seen.values()] == [(), (), ()]
    assert seen["can_activate", "elves"].value is True


def test_a_choice_stays_hidden_from_others_until_it_is_revealed():
    def seen_by(viewer, chosen, more=""):
        steps = (
            f"{{enter: Emissary of Grudges, id: it, chosen: {{player: {chosen}}}}}, {BOLT}{more}"
        )
        return render_trace(run("", steps), viewer)

    assert seen_by("ann", "ann") == seen_by("ann", "bob")
    assert seen_by("you", "ann") != seen_by("you", "bob")
    revealed = seen_by("ann", "bob", ", {activate: it, targets: [bolt]}")
    assert any("revealed: bob" in line for line in revealed)


def test_the_trace_lists_every_legal_new_target():
    steps = f"{BOLT}, {{activate: emissary, targets: [bolt]}}, {{resolve: top}}"
    lines = run(f"{EMISSARY}, {RING}, Gladecover Scout", steps, ann=ELVES).moments[-1].lines
    (listed,) = [line.text for line in lines if line.text.startswith("legal choices")]
    assert set(listed.split(": ")[1].split(", ")) == {"you", "ann", "bob", "emissary", "elves"}


def test_an_unknown_viewer_is_refused():
    with pytest.raises(InputError, match="no player"):
        render_trace(run("", ""), "zed")


def test_a_step_has_to_say_which_of_several_abilities_it_means_if_that_matters():
    with pytest.raises(InputError, match=r"step 1: .*1 or 2"):
        run("{card: Mind Stone, id: stone}", "{activate: stone}", "{tapped: {stone: true}}")


def test_the_legal_new_targets_of_a_modal_spell_keep_to_its_mode():
    steps = """{cast: Abrade, by: ann, id: it, targets: [emissary]},
        {activate: emissary, targets: [it]}, {resolve: top}"""
    lines = run(f"{EMISSARY}, {RING}", steps, ann=ELVES).moments[-1].lines
    assert lines[-1].text.endswith("now emissary: emissary, elves")


def test_new_targets_from_an_ability_that_is_in_doubt_are_unsupported():
    steps = f"""{{cast: Collected Company}}, {{resolve: top}}, {BOLT},
        {{activate: emissary, targets: [bolt]}}, {{resolve: top, new_targets: [ann]}}"""
    assert run(EMISSARY, steps).moments[-1].verdict == "unsupported"


def test_abilities_count_printed_then_basic_then_granted():
    state = run("{card: Sapseep Forest, id: it}, Chromatic Lantern", "").moments[0].state
    found = [(each.card, each.is_mana) for each in activated_abilities(state, "it")]
    assert found == [("Sapseep Forest", False), (None, True), ("Chromatic Lantern", True)]


def test_activations_of_a_plain_board_give_the_rule():
    board = run("{card: Mind Stone, id: it}, Damping Matrix", "").moments[0].board
    rules = [[rule for _, rule in each.obstacles] for each in activations(board, "it")]
    assert rules == [[], ["602.5"]]


def test_counters_never_wrap_around():
    steps = "{cast: Endless One, id: it, x: 1000000}, {resolve: top}"
    trace = run("15 Doubling Season", steps, "{counters: {it: {}}}")
    assert "limit" in trace.moments[-1].observations["counters", "it"].missing[0]


def test_leaving_rules_out_changes_no_trace(monkeypatch):
    def trace():
        steps = """{cast: Walking Ballista, id: it, x: 1}, {resolve: top},
            {activate: it, targets: [elves]}, {cast: Twiddle, targets: [ring]}, {resolve: all}"""
        return render_trace(run(f"{ELVES}, {RING}, Blood Artist", steps, ann="White Knight"))

    with_gates = trace()
    monkeypatch.setattr(solving, "GATES", frozenset())
    monkeypatch.setattr("manasolver.steps.scene.trimmed", lambda card, *_: card)
    assert trace() == with_gates


def test_an_open_order_of_timestamps_is_not_guessed():
    seen = run(
        "{card: Grizzly Bears, id: it}, Cryptolith Rite",
        "",
        "{can_activate: {it: true}}",
        "Humility",
    )
    assert "timestamp" in seen.moments[-1].observations["can_activate", "it"].missing[0]


def test_timestamps_that_the_board_settles_are_not_in_doubt():
    you = "{card: Grizzly Bears, id: it}, Humility, Cryptolith Rite"
    seen = run(you, "", "{can_activate: {it: true}}").moments[-1].observations
    assert seen["can_activate", "it"].value is True
