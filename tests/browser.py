"""Opens a page in a real browser, for the tests of both kinds of report."""

import json
import os
import re
import shutil
import subprocess
from html import unescape

import pytest

_BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
_QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")

needs_browser = pytest.mark.skipif(not _BROWSER, reason="chromium is not installed")


def seen_by(script, page, folder, *options):
    """The JSON that a script, put at the end of the page, leaves in a `data-seen` attribute."""
    path = folder / "page.html"
    path.write_text(page.replace("</body>", script + "</body>"), encoding="utf-8")
    command = [
        _BROWSER,
        "--headless",
        "--no-first-run",
        *(f"--disable-{feature}" for feature in _QUIET),
        *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        f"--user-data-dir={folder / 'profile'}",
        *options,
        "--dump-dom",
        path.as_uri(),
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True)
    return json.loads(unescape(re.search(r'data-seen="(.*?)"', done.stdout)[1]))
