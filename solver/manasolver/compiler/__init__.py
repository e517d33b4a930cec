"""The card compiler: Scryfall card objects in, ASP facts out. See docs/compiler.md."""

from manasolver.compiler.card import compile_card, subtypes_of

__all__ = ["compile_card", "subtypes_of"]
