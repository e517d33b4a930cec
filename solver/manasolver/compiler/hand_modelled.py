"""The few cards whose wording is unique, and whose facts are written by hand."""

import hashlib
import logging
import tomllib
from functools import cache

from manasolver.compiler.sheet import Sheet
from manasolver.resources import FACTS
from manasolver.terms import parse

_log = logging.getLogger(__name__)


def text_hash(text: str) -> str:
    """What ties a model to the exact Oracle text that it was written for."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


@cache
def models() -> dict[str, dict[str, str]]:
    """The `text` hash and the `facts` of each hand-modelled face, by name."""
    with (FACTS / "hand-modelled.toml").open("rb") as file:
        return tomllib.load(file)


def apply_model(sheet: Sheet) -> None:
    """Put a face's hand-written facts in the place of what the grammar left unmodelled."""
    model = models().get(sheet.face.name)
    if model is None:
        return
    if model["text"] != text_hash(sheet.face.text or ""):
        _log.warning(
            "%s has a new text, so the grammar reads it and not its model", sheet.face.name
        )
        return
    sheet.facts = {fact: None for fact in sheet.facts if fact.name != "unmodelled"}
    sheet.facts |= dict.fromkeys(map(parse, model["facts"].strip().splitlines()))
