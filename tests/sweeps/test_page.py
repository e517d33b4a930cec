"""The HTML report, used in a real browser."""

import json
import re

import pytest

from tests.browser import needs_browser, seen_by
from tests.sweeps.making import against_a_stone

HOSTILE = "</script><img src=x>"

USE = """<script>
const visible = (selector) => all(selector).filter((each) => each.checkVisibility());
const texts = (selector) => visible(selector).map((each) => each.textContent);
const type = (words) => { filter.value = words; filter.dispatchEvent(new Event("input")); };
const seen = { rows: visible("#behaviours tbody tr").length, images: document.images.length };
seen.heading = document.querySelector("h1").textContent;
seen.pairs = [...new Set(all("#matrix button").map((each) => each.dataset.clash))].length;
all("#matrix button").at(-1).click();
seen.clash = texts(".clash h3");
seen.drawings = visible(".clash svg").length;
type("snow-covered forest");
seen.snow = texts(".featuring");
type("CONTAM");
seen.effects = texts("#matrix tbody th");
type("no such card");
seen.none = visible("#behaviours tbody tr").length;
document.body.dataset.seen = JSON.stringify(seen);
</script>"""


@pytest.fixture
def page(cli):
    lands = {"one_of": ["Forest", "Snow-Covered Forest", "Wastes"], "id": HOSTILE}
    effects = {"up_to": 2, "of": ["Contamination", "Infernal Darkness", "Deep Water"]}
    sweep = against_a_stone(lands, effects) | {"title": HOSTILE}
    result = cli("sweep", "-", "--jobs", 1, "--html", input=json.dumps(sweep))
    assert result.exit_code == 0
    return result.stdout


def test_it_loads_nothing_and_keeps_text_as_text(page):
    assert not re.search(r"<(img|iframe)|https?://(?!www\.w3\.org)", page)


@needs_browser
def test_the_filter_and_the_matrix_work(page, tmp_path):
    assert seen_by(USE, page, tmp_path) == {
        # Green, colorless, black, blue, and black or blue.
        "rows": 5,
        "images": 0,
        "heading": HOSTILE,
        "pairs": 2,
        "clash": ["Infernal Darkness and Deep Water"],
        "drawings": 2,
        "snow": [
            "Snow-Covered Forest",
            "Snow-Covered Forest; Contamination",
            "Snow-Covered Forest; Deep Water",
            "Snow-Covered Forest; Contamination; Deep Water",
        ],
        "effects": ["Contamination"],
        "none": 0,
    }
