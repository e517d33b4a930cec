"""Which activated abilities a permanent has, and what keeps each from being activated now."""

from manasolver.activation.abilities import Activation, Obstacle, activations

__all__ = ["Activation", "Obstacle", "activations"]
