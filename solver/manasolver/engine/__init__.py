"""The bridge to clingo: boards go in as facts, and answer sets come out as typed results."""
