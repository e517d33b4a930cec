"""Take the steps of a case. rules/steps/ derives each next state, and this feeds it back."""

from manasolver.steps.observing import ActivatedAbility, activated_abilities
from manasolver.steps.playing import play
from manasolver.steps.state import GameState, StackObject
from manasolver.steps.trace import Line, Moment, Observation, Trace, render_trace

__all__ = [
    "ActivatedAbility",
    "GameState",
    "Line",
    "Moment",
    "Observation",
    "StackObject",
    "Trace",
    "activated_abilities",
    "play",
    "render_trace",
]
