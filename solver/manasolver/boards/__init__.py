"""Boards and cases: their types, and how they are read and written."""
