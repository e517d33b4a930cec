"""The HTML report, used in a real browser."""

import json
import os
import re
import shutil
import subprocess
from html import unescape

import pytest

from tests.sweeps.making import against_a_stone

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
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


@pytest.mark.skipif(not BROWSER, reason="chromium is not installed")
def test_the_filter_and_the_matrix_work(page, tmp_path):
    (path := tmp_path / "page.html").write_text(page.replace("</body>", USE + "</body>"), "utf-8")
    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    command = [BROWSER, "--headless", "--no-first-run", *(f"--disable-{each}" for each in quiet)]
    command += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command += [f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", path.as_uri()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True)
    assert json.loads(unescape(re.search(r'data-seen="(.*?)"', done.stdout)[1])) == {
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
