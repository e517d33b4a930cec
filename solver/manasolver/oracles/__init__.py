"""Test oracles for other engines: exporting them, and running an engine against them."""
