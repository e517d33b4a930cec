import re
from xml.etree import ElementTree

import pytest
from manasolver import explain_board, load
from manasolver.report.drawings import drawings
from manasolver.report.html import explanation_page

from tests.browser import needs_browser, seen_by
from tests.explain.replaying import board, land

HOSTILE = '</title><img src=x onerror="document.title=1">'


def drawn(data):
    """Each figure as its boxes' words, its edges' labels and its caption."""
    figures = map(ElementTree.fromstring, drawings(load(data)))
    return [
        (
            ["".join(g.itertext()) for g in figure.iter("g") if g.get("class").startswith("node")],
            ["".join(g.itertext()) for g in figure.iter("g") if g.get("class").startswith("edge")],
            figure.find("figcaption").text,
        )
        for figure in figures
    ]


def test_orders_that_reach_the_same_mana_meet_again():
    ((boxes, edges, caption),) = drawn(board(["Forest", "Mana Reflection", "Ritual of Subdual"]))
    assert sorted(boxes) == ["C", "CC", "G", "GG"]
    assert sorted(edges) == ["Mana Reflection"] * 2 + ["Ritual of Subdual"] * 2
    assert "2 orders in all" in caption


def test_too_many_orders_are_drawn_by_their_witnesses():
    ((_, edges, caption),) = drawn(board(["Forest", "10 Contamination", "10 Ritual of Subdual"]))
    assert 20 < len(edges) <= 40
    assert "too many to draw" in caption


def test_readers_that_are_alike_are_drawn_once():
    ((boxes, edges, _),) = drawn(board(["50 Reflecting Pool", "Forest"]))
    assert sorted(boxes) == ["50 Reflecting Pool (you)G"] * 2 + ["Forest (you)G"]
    assert len(edges) == 2


def test_a_board_with_nothing_to_draw_has_no_figure():
    assert drawn(board(["Forest", "Fellwar Stone"])) == []


@pytest.fixture(scope="module")
def page():
    lands = [
        land("Tundra") | {"id": HOSTILE + "!"},
        "Contamination",
        "Naked Singularity",
        "Nyxbloom Ancient",
    ]
    players = {"you": {"battlefield": ["Fellwar Stone"]}, HOSTILE: {"battlefield": lands}}
    loaded = load({"title": HOSTILE, "players": players})
    return explanation_page([(loaded, explain_board(loaded), None)])


def test_the_page_is_self_contained_and_escaped(page):
    assert "<img" not in page
    assert "<script" not in page
    assert not re.search(r"https?:|url\(|@import", page)


MEASURE = """<script>
const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
  && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const faults = [];
for (const svg of document.querySelectorAll("svg")) {
  const frame = svg.getBoundingClientRect();
  const parts = [...svg.querySelectorAll(".node, .edge text")];
  parts.forEach((one, place) => {
    const box = one.getBoundingClientRect();
    if (box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom
        || parts.slice(0, place).some(other => meet(box, other.getBoundingClientRect())))
      faults.push(one.textContent);
  });
}
document.body.dataset.seen = JSON.stringify({
  faults, drawings: document.querySelectorAll("svg").length, images: document.images.length,
  heading: document.querySelector("h2").textContent,
  paper: getComputedStyle(document.body).backgroundColor,
  fits: document.documentElement.scrollWidth <= innerWidth,
});
</script>"""


@needs_browser
def test_in_a_browser_nothing_overlaps_and_dark_mode_is_dark(page, tmp_path):
    dark = ("--blink-settings=preferredColorScheme=0", "--window-size=600,900")
    assert seen_by(MEASURE, page, tmp_path, *dark) == {
        "faults": [],
        "drawings": 2,
        "images": 0,
        "heading": HOSTILE,
        "paper": "rgb(21, 24, 28)",
        "fits": True,
    }
