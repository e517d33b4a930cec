"""Lower the limits of rules/tapping/, so that a small board reaches them."""

from manasolver.engine.running import shown_terms
from manasolver.tapping import scenes


def set_constants(monkeypatch, **constants):
    overrides = "".join(
        f"\n#const {name} = {value}. [override]" for name, value in constants.items()
    )
    monkeypatch.setattr(
        scenes, "shown_terms", lambda text, load: shown_terms(text + overrides, load)
    )
