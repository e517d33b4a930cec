"""Users' own properties."""

import pytest
from manasolver import InputError
from manasolver.sweeps import programs

from tests.sweeps.making import against_a_stone, cases, names


@pytest.fixture
def matching(tmp_path):
    def run(text, lands=("Forest", "Snow-Covered Forest", "Swamp"), others=()):
        (file := tmp_path / "mine.lp").write_text(text, encoding="utf-8")
        hole = {"one_of": list(lands), "id": "land"}
        found = cases(against_a_stone(hole, *others, where={"file": str(file)}))
        return [" ".join([names(case)[0], *case.notes.values()]) for case in found]

    return run


def test_it_reads_answers(matching):
    text = 'holds :- could_produce("stone",g), reads("stone",Land), not cycle(Land).'
    lands = ["Forest", "Swamp", "Thriving Isle"]
    assert matching(text, lands) == ["Forest", "Thriving Isle depends"]


def test_it_can_tell_apart_cards_that_behave_alike(matching):
    text = 'holds :- permanent("land",Card,"opponent"), printed(Card,supertype(snow)).'
    assert matching(text) == ["Snow-Covered Forest"]


def test_it_reads_effects_and_orders_and_may_search(matching):
    text = """
        { pick(Type) : could_produce("land",Type) } = 1.  % a choice of its own
        :- pick(Type), in_every_order("land",Type).
        holds :- pick(Type), not without_replacement("land",Type),
                 replaced_by("land","Damping Sphere").
    """
    others = ["Damping Sphere", "Infernal Darkness"]
    assert matching(text, ["Forest", "Gruul Turf"], others) == ["Gruul Turf"]


@pytest.mark.parametrize(
    "line",
    [
        '#include "other.lp".',
        "#include <incmode>.",
        '%* a comment *% #include"other.lp".',
        'p("%"). #include "other.lp".',
        '%* % *% \\" *% #include "other.lp".',
        "#script (python) raise SystemExit #end.",
        "#script(lua) error() #end.",
        "p(@function(1)).",
        "p(@ function).",
        "#program other.",
        "#external p.",
        'p("\0").',
    ],
)
def test_scripts_includes_and_calls_are_refused_before_clingo_sees_them(
    matching, monkeypatch, line
):
    monkeypatch.setattr(programs, "holds_on", lambda *_: pytest.fail("it was run"))
    with pytest.raises(InputError, match=r"mine\.lp:2: a property may not hold"):
        matching(f"holds.\n{line}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("holds.\nbroken :- .. ", r"mine\.lp:2: syntax error"),
        ('\nholds :- could_prodce("land",g).', r"mine\.lp:2: atom does not occur.*could_prodce"),
        ("holds :- Type > 1.", r"mine\.lp:1: unsafe variables"),
        ("holds :- caf\u00e9.", r"mine\.lp:1: lexer error"),
        ("% holds\np.", 'must derive "holds"'),
    ],
)
def test_a_faulty_program_gets_its_line(matching, text, message):
    with pytest.raises(InputError, match=message):
        matching(text)


def test_time_and_memory_are_limited(matching, monkeypatch):
    endless = 'n(0) :- could_produce("land",g). n(N+1) :- n(N). holds :- n(-1).'
    monkeypatch.setattr(programs, "SECONDS", 0.2)
    with pytest.raises(InputError, match=r"limit of 0\.2 seconds"):
        matching(endless)
    monkeypatch.setattr(programs, "SECONDS", 60)
    monkeypatch.setattr(programs, "MEGABYTES", 80)
    with pytest.raises(InputError, match="limit of 80 MB"):
        matching(endless)
