"""Runs stock clingo on what `facts` writes."""

import json
import subprocess
import sys

from manasolver import could_produce_many, load, program_text
from manasolver.engine.program import answer_set, ground_text
from manasolver.explain.facts import orders_program_text
from manasolver.resources import RULES
from manasolver.terms import parse

from tests.explain.asking import orders_on
from tests.explain.replaying import board
from tests.properties.random_boards import draw, layer_board, table_board


def answer_sets(text, *files):
    command = [sys.executable, "-m", "clingo", *files, "-", "0", "--outf=2"]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    assert done.stderr == ""
    return [set(each["Value"]) for each in json.loads(done.stdout)["Call"][0]["Witnesses"]]


def test_stock_clingo_gives_the_same_answers():
    boards = list(map(load, draw(table_board, 6) + draw(layer_board, 8)))
    text = program_text(boards)
    (shown,) = answer_sets(text, RULES)
    # The comments say which board each further state stands for.
    origin = {state: state for state in range(1, len(boards) + 1)}
    for line in text.splitlines():
        if line.startswith("% State") and ", if " in line:
            _, _, spare, _, state, *_ = line.split()
            origin[int(spare.rstrip(":"))] = int(state.rstrip(","))
    types, unsettled = {}, set()
    for name, (state, permanent, last) in map(parse, shown):
        if name == "could_produce":
            types.setdefault((origin[state], permanent), {}).setdefault(state, set()).add(
                str(last).upper()
            )
        else:
            assert name == "unsettled"
            unsettled.add((state, permanent))
    for state, answer in enumerate(could_produce_many(boards), 1):
        for permanent in answer.permanents:
            key = state, permanent.id
            assert (key in unsettled) == (permanent.status != "ok")
            expected = [each.could_produce for each in permanent.cases or [permanent]]
            found = types.get(key, {})
            assert sorted(map(sorted, found.values())) == sorted(
                map(sorted, filter(None, expected))
            )


def test_an_open_choice_is_never_shown_as_a_guess(cli):
    text = cli("facts", "--you", "Thriving Grove", "--with-rules").stdout
    (shown,) = answer_sets(text)
    assert [atom for atom in shown if "(1," in atom[:16]] == [
        'unsettled(1,"thriving-grove",choice(1,color))'
    ]
    assert "% State 2: state 1, if thriving-grove.color is W.\n" in text
    assert {atom for atom in shown if atom.startswith("could_produce(2,")} == {
        'could_produce(2,"thriving-grove",w)',
        'could_produce(2,"thriving-grove",g)',
    }


def test_stock_clingo_prints_an_answer_set_for_each_order(cli):
    text = cli(
        "facts", "--you", "Forest; Contamination; 2 Mana Reflection", "--orders", "Forest"
    ).stdout
    found = answer_sets(text, RULES)
    assert len(found) == 6
    assert {
        "starts(intrinsic(g),mana(g,1))",
        'step(1,"contamination",mana(b,1))',
        'step(2,"mana-reflection",mana(b,2))',
        'step(3,"mana-reflection-2",mana(b,4))',
        "ends(mana(b,4))",
    } in found


def shown_orders(text, models=0):
    """The answer sets for the first permanent's orders, in its first possibility."""
    program = orders_program_text(orders_on(text).cases[0], with_rules=True)
    control = ground_text(program, [str(models)])
    with control.solve(yield_=True) as handle:
        return [set(map(str, model.symbols(shown=True))) for model in handle]


def test_an_answer_set_shows_each_effect_with_the_mana_after_it():
    found = shown_orders("Karoo, Mana Reflection, Contamination | Island, Nyxbloom Ancient")
    start = {'starts(("Karoo",3),mana(w,1))', 'starts(("Karoo",3),mana(c,1))'}
    assert sorted(found, key=len) == [
        start
        | {'step(1,"contamination",mana(b,1))', 'step(2,"mana-reflection",mana(b,2))'}
        | {"ends(mana(b,2))"},
        start
        | {'step(1,"mana-reflection",mana(w,2))', 'step(1,"mana-reflection",mana(c,2))'}
        | {'step(2,"contamination",mana(b,1))', "ends(mana(b,1))"},
    ]


def test_an_amount_is_kept_through_an_effect_that_changes_only_the_type():
    found = shown_orders("Forest, Nyxbloom Ancient, Infernal Darkness")
    both = {"starts(intrinsic(g),mana(g,1))", "ends(mana(b,3))"}
    assert sorted(sorted(each ^ both) for each in found) == [
        ['step(1,"infernal-darkness",mana(b,1))', 'step(2,"nyxbloom-ancient",mana(b,3))'],
        ['step(1,"nyxbloom-ancient",mana(g,3))', 'step(2,"infernal-darkness",mana(b,3))'],
    ]


def test_an_amount_past_the_limit_is_not_shown_as_a_number():
    (found,) = shown_orders("Gaea's Cradle, 21 Nyxbloom Ancient", 1)
    steps = sorted(parse(atom).arguments for atom in found if atom.startswith("step"))
    assert [str(mana) for _, _, mana in steps] == [
        f"mana(g,{21 * 3**turn if 21 * 3**turn <= 10**9 else 'past_limit'})"
        for turn in range(1, 22)
    ]


def test_the_orders_of_one_possibility_show_nothing_of_the_others():
    seas = "{card: Karoo, id: it}, {card: Spreading Seas, attached_to: it} | Blood Moon"
    assert shown_orders(seas) in (
        [{f"starts(intrinsic({each}),mana({each},1))", f"ends(mana({each},1))"}] for each in "ur"
    )


def test_orders_are_not_written_for_an_open_board(cli):
    result = cli("facts", "--you", "Thriving Grove", "--orders", "Thriving Grove")
    assert (result.exit_code, result.stdout) == (3, "")
    assert "thriving-grove.color" in result.stderr


def test_users_text_stays_text():
    name = 'é"). boom. %* \\'
    data = board([{"card": "Forest", "id": name}]) | {"title": "*% é\nboom.\r#show boom."}
    (shown,) = answer_sets(program_text([load(data)], with_rules=True))
    assert [parse(atom).arguments[1] for atom in shown] == [name]


def test_only_the_state_that_settles_an_order_shows_its_types():
    players = {"you": {"battlefield": ["Blood Moon"]}}
    players["ann"] = {"battlefield": ["Ancient Tomb", "Prismatic Omen"]}
    control = ground_text(program_text([load({"players": players})], with_rules=True))
    shown = [parse(str(atom)) for atom in answer_set(control)]
    tomb = [(name, state, last) for name, (state, id_, last) in shown if id_ == "ancient-tomb"]
    assert {(name, last.name) for name, state, last in tomb if state == 1} == {("unsettled", "age")}
    types = {state: set() for _, state, _ in tomb if state > 1}
    for name, state, last in tomb:
        if state > 1:
            assert name == "could_produce"
            types[state].add(last.name)
    # 305.7: whichever is newer decides.
    assert sorted(map(sorted, types.values())) == [sorted("wubrg"), ["r"]]
