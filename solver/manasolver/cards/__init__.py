"""Compiled cards: looking them up and saying what they do."""
