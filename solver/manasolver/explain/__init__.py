"""The orders behind an answer, the reasons for it, and the program that gives it."""
