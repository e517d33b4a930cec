"""Every explanation is held against the independent checker, over random boards and all cards."""

import re

import pytest
from manasolver import explain_board, explain_many, load
from manasolver.cards.store import all_cards
from manasolver.explain.citations import RULES
from manasolver.report.terminal import explanation_lines
from manasolver.resources import RULES as RULES_FILE

from tests.checker.worlds import worlds
from tests.explain.replaying import board, games, land, letters, replays, without_reading_6
from tests.properties.random_boards import draw, layer_board, pile_board, table_board


@pytest.fixture(scope="module")
def explained():
    boards = draw(table_board, 12) + draw(layer_board, 12) + draw(pile_board, 15)
    return list(zip(boards, explain_many(map(load, boards)), strict=True))


def check_accounts(explanation):
    """Each type has a witness that ends with it, and each missing type has a reason."""
    for permanent in explanation.permanents:
        assert permanent.accounts or permanent.status != "ok"
        assert set(permanent.rules) <= RULES.keys()
        for account in permanent.accounts:
            assert tuple(each.type for each in account.why) == account.could_produce
            for witness in account.why:
                assert witness.type in witness.mana
                assert witness.mana == (witness.order[-1].mana if witness.order else witness.start)
                assert [each.type for each in witness.reads] in ([], list(witness.start))
                assert {each.id for each in witness.reads} <= set(account.reads)
            excused = {kind for each in account.why_not for kind in each.types}
            if account.could_produce:
                assert excused == set("WUBRGC") - set(account.could_produce)
            else:
                assert account.why_not
            assert set(account.readings) <= {n for each in account.why for n in each.readings}


def chain(witness):
    return [witness, *(link for read in witness.reads for link in chain(read))]


def test_each_order_replays_to_its_mana(explained):
    replayed = 0
    for data, explanation in explained:
        check_accounts(explanation)
        places = {permanent.id: place for place, permanent in enumerate(explanation.permanents)}
        possible = list(games(data))
        for account in (each for one in explanation.permanents for each in one.accounts):
            links = [link for witness in account.why for link in chain(witness)]
            assert any(
                all(replays(game, places[link.id], link) for link in links) for game in possible
            ), (data, account)
            replayed += sum(bool(link.order) for link in links)
    assert replayed > 100


def test_reading_6_is_named_exactly_where_it_changes_the_answer(explained):
    named = 0
    for data, explanation in explained:
        game, *others = games(data)
        firm = without_reading_6(game)
        for place, permanent in enumerate(() if others else explanation.permanents):
            if permanent.status == "ok":
                rests = 6 in permanent.accounts[0].readings
                assert rests == (firm[place] != set(permanent.could_produce)), (data, permanent.id)
                named += rests
    assert named > 0


@pytest.mark.parametrize(
    ("name", "effects", "types", "readings"),
    [
        (
            "Tundra",
            [
                "Naked Singularity",
                "Ritual of Subdual",
                "Damping Sphere",
                "Contamination",
                "Mana Reflection",
            ]
            * 4,
            "BRGC",
            [],
        ),
        ("Swamp", ["Infernal Darkness"] * 20 + ["Ritual of Subdual"] * 10, "BC", [6]),
        ("Forest", ["Infernal Darkness"] * 15 + ["Ritual of Subdual"] * 15, "BC", []),
    ],
)
def test_orders_of_very_many_effects_are_found_and_legal(name, effects, types, readings):
    data = board([land(name), *effects])
    permanent = explain_board(load(data))["land"]
    assert "".join(permanent.could_produce) == types
    assert [each.number for each in permanent.readings] == readings
    game = next(worlds(data))
    assert all(replays(game, 0, witness) for witness in permanent.accounts[0].why)


# What each effect does to some mana. The checker knows too few cards for the next test.
EFFECTS = {
    "Contamination": lambda mana: "B",
    "Ritual of Subdual": lambda mana: "C" * len(mana),
    "Infernal Darkness": lambda mana: "B" * len(mana),
    "Mana Reflection": lambda mana: letters({kind: 2 * mana.count(kind) for kind in set(mana)}),
    "Damping Sphere": lambda mana: "C" if len(mana) > 1 else None,
}


def test_any_card_is_explained():
    makers, changers = permanents_with("adds("), permanents_with("add(subtype(land,")

    def random_board(rng):
        yours = [*rng.sample(makers, 4), *rng.sample(sorted(EFFECTS), 3)]
        return load(board([*yours, rng.choice(changers)], ["Exotic Orchard"]))

    for explanation in explain_many(draw(random_board, 15)):
        check_accounts(explanation)
        assert explanation_lines(explanation)
        accounts = [each for permanent in explanation.permanents for each in permanent.accounts]
        for witness in (each for account in accounts for each in account.why):
            mana = letters(witness.start)
            for step in witness.order:
                if step.card in EFFECTS:
                    assert EFFECTS[step.card](mana) == letters(step.mana)
                mana = letters(step.mana)
            assert len({step.source for step in witness.order}) == len(witness.order)


def permanents_with(words):
    permanent = re.compile(
        r'^printed\(.*",type\((land|creature|artifact|enchantment|planeswalker)\)', re.M
    )
    return [card.name for card in all_cards(words) if permanent.search(card.facts)]


def test_every_rule_that_the_chapters_cite_has_a_paraphrase():
    chapters = (RULES_FILE.parent / "rules").glob("explanation*.lp")
    text = "".join(chapter.read_text(encoding="utf-8") for chapter in chapters)
    cited = set(re.findall(r'"(\d{3}\.\d+[a-z]?)"', text))
    assert "106.12b" in cited
    assert cited <= RULES.keys()
