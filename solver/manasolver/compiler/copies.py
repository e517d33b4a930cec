"""How a card differs from what it copies (707.9)."""

import re

from manasolver.compiler import doubts
from manasolver.compiler.ability import Ability
from manasolver.compiler.logic import ALWAYS, ITSELF, part
from manasolver.compiler.parsing import expand_contractions, parse_as
from manasolver.compiler.sheet import Sheet
from manasolver.compiler.statements import statements
from manasolver.compiler.text import GRANTER
from manasolver.terms import Term, term

_EXCEPT = re.compile(
    r"(?:~|[Ii]t) (?:enters? (?:the battlefield )?(?:tapped )?as"
    r"|becomes?) a copy of [^.]*?,? except ([^.]*)"
)


def read_copy_exceptions(ability: Ability, printed: list[Ability], sheet: Sheet) -> None:
    exception = _EXCEPT.search(ability.effect)
    if not exception:
        return
    unknown: list[Term] = []
    text = expand_contractions(exception[1]).replace("its name is ~", "it is itself")
    for statement in statements(text):
        said = parse_as("predicate", statement.predicate)
        changes: list[Term] = []
        if statement.predicate == "is itself":
            changes = [Term("keep_name")]
        elif statement.predicate == "has ~'s other abilities":
            changes = [
                term("add", term("ability", other.id)) for other in printed if other is not ability
            ]
        elif said and statement.condition == ALWAYS and statement.subject in ("", "it"):
            changes = [one for change in said for one in _resolved(change, ability, sheet)]
        elif not statement.predicate.startswith("enters with"):
            unknown += _suspected(statement.text)
        for change in changes:
            if finished := sheet.finish(change, "Exception"):
                sheet.add("copy_exception", sheet.face.name, finished)
            else:
                unknown += doubts.aspects_of(change)
    if unknown:
        # An ability that only the copy has, so that the doubt arises only when it is one.
        doubt = sheet.new_ability()
        sheet.add("ability", doubt, Term("static"))
        sheet.add("copy_exception", sheet.face.name, term("add", term("ability", doubt)))
        for aspect in unknown:
            sheet.add(
                "unmodelled", doubt, doubts.ABILITIES if aspect.name == "quote" else aspect, ITSELF
            )


def _suspected(text: str) -> list[Term]:
    if re.search(r"doesn't copy .* colors?$", text):
        return [doubts.COLORS]
    return doubts.suspected_aspects(text) or list(doubts.COPIABLE)


def _resolved(change: Term, ability: Ability, sheet: Sheet) -> list[Term]:
    added = part(change, 0) if change.name == "add" else change
    if added.name == "this_ability":
        qualities = [term("ability", ability.id)]
    elif added.name == "quote" and added.arguments[0] in range(len(ability.quotes)):
        text = ability.quotes[int(str(added.arguments[0]))]
        qualities = sheet.grant(text.replace(GRANTER, "~"), is_copiable=True)
    elif added.name == "keyword":
        qualities = sheet.grant(" ".join(map(str, added.arguments)).strip(), is_copiable=True)
    else:
        return [change]
    return [term("add", quality) for quality in qualities]
