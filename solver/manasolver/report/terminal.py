"""An explanation as text, written for a judge."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click
from msgspec.structs import replace

from manasolver.cards.wording import counted, indefinite, listed
from manasolver.explain.citations import RULES, in_rule_order
from manasolver.explain.model import (
    Absence,
    Account,
    ExplainedPermanent,
    Explanation,
    Mana,
    Step,
    Witness,
)
from manasolver.explain.wording import either, symbols, worded_condition, worded_questions
from manasolver.text import printable

WIDTH = 100
_MOST_READ = 12
"""Permanents that are shown only because those asked about read them."""


class Line(NamedTuple):
    depth: int
    lead: str
    """What the line is about, such as "{B}" or "Not {G}". It may be empty."""
    text: str


def explanation_lines(
    explanation: Explanation, ids: Sequence[str] | None = None, *, color: bool = False
) -> list[str]:
    """The answers and reasons of one board: all of it, or some ids and what they read."""
    shown, silent = arranged(explanation, ids)
    lines = []
    for permanent, alike in shown:
        head = _wrapped(Line(0, "", headline(permanent, alike)))
        lines += [click.style(each, bold=True) if color else each for each in head]
        lines += [each for line in outline(permanent) for each in _wrapped(line)]
        lines.append("")
    if silent:
        lines += [*_wrapped(Line(0, "", without_abilities(silent))), ""]
    if cited := rules_cited([permanent for permanent, _ in shown]):
        lines.append(click.style("Rules", bold=True) if color else "Rules")
        lines += [f"  {number:<8} {RULES[number]}" for number in cited]
        return lines
    return lines[:-1]


def reason_lines(permanent: ExplainedPermanent) -> list[str]:
    """Why, why not, and the readings, for one permanent. Each is one line, however long."""
    return ["  " * (line.depth - 1) + _joined(line) for line in outline(permanent)]


def _joined(line: Line) -> str:
    return printable(f"{line.lead}: {line.text}" if line.lead else line.text)


def _wrapped(line: Line) -> list[str]:
    indent = "  " * line.depth
    return textwrap.wrap(
        _joined(line),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + "    ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def arranged(
    explanation: Explanation, ids: Sequence[str] | None
) -> tuple[list[tuple[ExplainedPermanent, list[str]]], list[ExplainedPermanent]]:
    """What to show, each with the ids that share its text, and those with nothing to be said."""
    by_id = {permanent.id: permanent for permanent in explanation.permanents}
    order = list(by_id if ids is None else ids)
    most = len(order) + _MOST_READ
    for name in order if ids is not None else ():
        for account in by_id[name].accounts:
            witnesses = [read.id for witness in account.why for read in witness.reads]
            fresh = dict.fromkeys(each for each in (*witnesses, *account.reads) if each in by_id)
            order += [each for each in fresh if each not in order][: most - len(order)]
    groups: dict[object, tuple[ExplainedPermanent, list[str]]] = {}
    silent = []
    for permanent in map(by_id.__getitem__, order):
        reasons = [each.reason for account in permanent.accounts for each in account.why_not]
        if ids is None and reasons == ["no_ability"]:
            silent.append(permanent)
        else:
            key = headline(permanent, []), *outline(permanent)
            groups.setdefault(key, (permanent, []))[1].append(permanent.id)
    return list(groups.values()), silent


def headline(permanent: ExplainedPermanent, ids: Sequence[str]) -> str:
    """The answer, such as "Forest (forest; controlled by you) could produce {G}."."""
    who = f"{permanent.card} ({_some(ids)}; controlled by {permanent.controller})"
    if permanent.could_produce is not None:
        return f"{who} could produce {either(permanent.could_produce) or 'no mana'}."
    if permanent.status == "depends":
        questions = worded_questions(permanent.questions)
        return f"{who} depends on what the board leaves open: {questions}."
    return f"{who} is unsupported."


def without_abilities(permanents: Sequence[ExplainedPermanent]) -> str:
    """One sentence for all the permanents of which there is nothing to say."""
    cards = dict.fromkeys(permanent.card for permanent in permanents)
    return f"No ability that adds mana: {'; '.join(cards)}."


def rules_cited(permanents: Sequence[ExplainedPermanent]) -> tuple[str, ...]:
    """Every rule that their reasons cite, once and in order."""
    return in_rule_order(rule for permanent in permanents for rule in permanent.rules)


def _some(ids: Sequence[str]) -> str:
    return ", ".join(ids) if len(ids) < 5 else f"{', '.join(ids[:3])} and {len(ids) - 3} more"


def outline(permanent: ExplainedPermanent) -> Iterator[Line]:
    """The reasons for one permanent, as nested lines."""
    for gap in permanent.missing:
        yield Line(1, "", f"{_sentence(gap)}.")
    for account in permanent.accounts:
        if permanent.status == "depends":
            result = either(account.could_produce) or "no mana"
            yield Line(1, f"If {worded_condition(account.condition)}", f"{result}.")
        elif account.condition:
            taken = worded_condition(account.condition)
            yield Line(1, "", f"Every possibility gives this answer. Suppose that {taken}.")
        yield from _account(account, 2 if permanent.status == "depends" else 1)
    if permanent.status == "depends" and not permanent.cases:
        yield Line(1, "", "There are too many possibilities to list.")
    elif permanent.status == "ok" and not permanent.accounts:
        yield Line(1, "", "Too many replacement effects are involved to show an order.")
    elif (more := len(permanent.cases) - len(permanent.accounts)) > 0:
        yield Line(1, "", f"`produce` lists {counted(more, 'more case')}.")
    for reading in permanent.readings:
        witnesses = [witness for account in permanent.accounts for witness in account.why]
        types = dict.fromkeys(
            f"{{{each.type}}}" for each in witnesses if reading.number in each.readings
        )
        lead = f"Rests on our reading {reading.number}, for {listed(list(types))}"
        yield Line(1, lead, f"{reading.text}.")


def _account(account: Account, depth: int) -> Iterator[Line]:
    # Types that come about in the same way are told once.
    groups: dict[object, list[Witness]] = {}
    for witness in account.why:
        groups.setdefault(_shape(witness), []).append(witness)
    for witnesses in groups.values():
        lead = ", ".join(f"{{{each.type}}}" for each in witnesses)
        first, *others = witnesses
        yield from _witness(first, lead, depth)
        if others and (first.order or first.reads):
            yield Line(depth + 1, "", f"Likewise for {either(each.type for each in others)}.")
    for absence in account.why_not:
        yield Line(depth, _missing(absence, account), _cited(absence.text, absence.rules))


def _shape(witness: Witness) -> str:
    """The witness with its own type left out."""
    if not witness.order and not witness.reads:
        witness = replace(witness, start={}, mana={})
    return repr(witness).replace(repr(witness.type), "")


def _missing(absence: Absence, account: Account) -> str:
    if absence.types:
        return f"Not {either(absence.types)}"
    return "Also" if account.could_produce else "Nothing"


def _witness(witness: Witness, lead: str, depth: int) -> Iterator[Line]:
    """Lines after the first are one deeper, unless there is no lead for them to stand under."""
    elsewhere = {rule for note in witness.origin + witness.unapplied for rule in note.rules}
    own = [rule for rule in witness.rules if rule not in {*elsewhere, *witness.order_rules}]
    kind = "" if witness.ability.startswith("{T}") else f"{indefinite(witness.kind)} ability, "
    yield Line(depth, lead, _cited(f'{witness.card} has {kind}"{witness.ability}"', own))
    depth += bool(lead)
    for note in witness.origin:
        yield Line(depth, "", _cited(_sentence(note.text), note.rules))
    for read in witness.reads:
        which = "itself" if read.id == witness.id else f"{read.card} ({read.id})"
        yield Line(depth, "", f"It reads {which}, which could produce {{{read.type}}}:")
        yield from _witness(read, "", depth + 1)
    if witness.order:
        yield from _order(witness, depth)
    for note in witness.unapplied:
        yield Line(depth, "", _cited(note.text, note.rules))


def _order(witness: Witness, depth: int) -> Iterator[Line]:
    start = f"It would add {symbols(witness.start)}"
    befores = [witness.start, *(step.mana for step in witness.order)]
    steps = list(map(_step, befores, witness.order))
    if len(steps) == 1:
        yield Line(depth, "", _cited(f"{start}, and {steps[0]}", witness.order_rules))
        return
    yield Line(depth, "", f"{start}. Then, in this order ({', '.join(witness.order_rules)}):")
    for place, step in enumerate(steps, 1):
        yield Line(depth + 1, "", f"{place}. {step}.")


def _step(before: Mana, step: Step) -> str:
    choice = f", choosing {{{step.choice}}}," if step.choice else ""
    verb = "leaves" if step.mana == before else "makes"
    return f"{step.card}{choice} {verb} it {symbols(step.mana)}"


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _cited(text: str, rules: Sequence[str]) -> str:
    return f"{text} ({', '.join(rules)})." if rules else f"{text}."
