"""Lower the limits of rules/tapping/, so that a small board reaches them."""

from functools import partial

from manasolver.engine.program import ground
from manasolver.tapping import scenes


def set_constants(monkeypatch, **constants):
    arguments = [f"--const={name}={value}" for name, value in constants.items()]
    monkeypatch.setattr(scenes, "ground", partial(ground, arguments=arguments))
