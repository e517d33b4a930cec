"""Short ways to write a board whose permanent `it` is tapped."""

import manasolver
from manasolver.boards.model import Permanent
from msgspec.structs import replace


def board(tapped, *others, ann=(), **keys):
    first = {"card": tapped} if isinstance(tapped, str) else tapped
    you = {"battlefield": [{**first, "id": "it"}, *others], **keys}
    return manasolver.load({"players": {"you": you, "ann": {"battlefield": list(ann)}}})


def tap(*entries, **keys):
    return manasolver.tap(board(*entries, **keys), "it")


def aura(card, count=1):
    return {"card": card, "attached_to": "it", "count": count}


def totals(answer):
    assert answer.status == "ok", answer
    return [outcome.mana for outcome in answer.outcomes]


def with_invented(plain, text, type_line="Enchantment"):
    """The board with one more permanent of yours, `invented`, which has that text."""
    from manasolver.compiler import compile_card

    (card,) = compile_card({"name": "Invention", "type_line": type_line, "oracle_text": text})
    you, *others = plain.players
    you = replace(you, battlefield=(*you.battlefield, Permanent(card, "invented")))
    return replace(plain, players=(you, *others))
