"""The parts of an answer in words, and a whole answer as plain lines."""

from collections import Counter
from collections.abc import Iterator, Sequence

from manasolver.cards.describe import describe_ability, name_ability
from manasolver.cards.phrases import describe_mana, describe_spending
from manasolver.cards.wording import counted, listed, words
from manasolver.explain.wording import gap_lines, symbols, worded_condition
from manasolver.tapping.answers import (
    AbilityUsed,
    Obstacle,
    Outcome,
    Replacement,
    TapAnswer,
    Trigger,
)
from manasolver.tapping.scenes import Question
from manasolver.terms import Term, Value, term

LIMITS = {
    "any_amount": "its cost allows any X, so its results have no end",
    "payment": "its cost could set an amount above 1,000, which is past the limit",
    "payments": "the ways of paying its cost are past the limit",
    "orders": "the different replacement effects on it are past the limit",
    "sums": "the ways of combining its triggers' mana are past the limit",
    "chain": "a trigger on adding mana might go on setting itself or another off",
    "own_effect": "its leaving would change an effect on the mana, which is not modelled",
    "counters": "an effect might change how many counters it puts on itself, which is not modelled",
    "own_card": "its cost moves a card that its mana might count, which is not modelled",
    "diverted": "an effect might send what pays its cost to another zone, which is not modelled",
    "other_player": "its mana is for a player who does not control it, which is not modelled here",
    "shared_amount": "setting the amount of mana that several players add is not modelled",
}

NO_TAPPING = {
    "targeted": "it has a target, so it is not a mana ability",
    "moves_library": "it moves a card to or from a library, so it is not a mana ability",
    "no_tap_symbol": "it has no {T} in its cost, so using it is not tapping for mana",
    "phased_out": "it is phased out",
    "no_mana_ability": "it has no mana ability",
}

_EFFECTS = {
    "damage(tapper)": "deals {} damage to the player who tapped it",
    "damage(opponents)": "deals {} damage to each opponent",
    "gain_life(may)": "lets its controller gain {} life",
    "tap_lands(all)": "taps all of that player's lands",
    "tap_lands(sharing_a_type)": "taps that player's lands that could produce a type that it could",
    "counter(put)": "puts a {} counter on a permanent",
    "counter(for_each_mana)": "puts a {} counter on the tapped permanent for each mana produced",
    "counter(remove)": "removes a {} counter from its source",
    "destroy": "destroys the tapped permanent",
    "bounce": "returns the tapped permanent to its owner's hand",
    "stay_tapped": "keeps the tapped permanent from untapping in its next untap step",
    "take_control": "gains control of the tapped permanent",
    "token(opponent)": "gives an opponent a token",
    "token(perhaps)": "creates a token if its condition holds",
    "other": "has an effect that is not described",
}


def ability_used(question: Question, ability: Term, number: int | None) -> AbilityUsed:
    if found := question.card_of(ability):
        return AbilityUsed(number, found[0].name, found[1], describe_ability(*found))
    mana = describe_mana(term("mana", ability.arguments[0], 1))
    return AbilityUsed(number, None, None, f"{{T}}: add {mana}")


def describe_restriction(question: Question, ability: Term) -> str:
    """Such as "only to cast a creature spell", or "" for mana that can be spent freely."""
    return listed([describe_spending(*each) for each in question.facts_of(ability, "spending")])


def describe_effect(effect: Value) -> str:
    """An effect of `trigger_effect`, with the trigger as its subject."""
    assert isinstance(effect, Term)
    shape = str(Term(effect.name, effect.arguments[:1]))
    return _EFFECTS[shape].format(*effect.arguments[1:]) if shape in _EFFECTS else words(effect)


def describe_caveat(question: Question, ability: Term) -> str:
    found = question.card_of(ability)
    assert found
    return f"Whether {name_ability(*found)} triggers is not known. It adds no mana."


def answer_lines(answer: TapAnswer) -> Iterator[str]:
    """What the `tap` command prints, before users' text is made safe for a terminal."""
    subject = f"{answer.card} ({answer.id}, controlled by {answer.controller})"
    if answer.outcomes:
        yield f"Tapping {subject} for mana has {counted(len(answer.outcomes), 'result')}:"
    elif answer.outcomes is not None:
        yield f"{subject} cannot be tapped for mana:"
    else:
        yield f"Tapping {subject} for mana: {answer.status}"
    yield from (f"  {line}" for line in outcome_lines(answer))


def outcome_lines(answer: TapAnswer) -> Iterator[str]:
    """`answer_lines` without its heading."""
    yield from _results(answer.outcomes or (), answer.obstacles, answer.controller)
    for case in answer.cases:
        yield f"if {worded_condition(case.condition)}:"
        lines = _results(case.outcomes, case.obstacles, answer.controller)
        yield from (f"  {line}" for line in lines)
    if not answer.cases:
        yield from gap_lines(answer.questions, answer.missing)
    yield from answer.notes
    outcomes = [
        *(answer.outcomes or ()),
        *(each for case in answer.cases for each in case.outcomes),
    ]
    if readings := sorted({number for outcome in outcomes for number in outcome.readings}):
        from manasolver.explain.citations import READINGS

        yield from (f"Reading {number} is our own: {READINGS[number]}" for number in readings)


def _results(
    outcomes: Sequence[Outcome], obstacles: Sequence[Obstacle], tapper: str
) -> Iterator[str]:
    for outcome in outcomes:
        readings = "".join(f"  (reading {number})" for number in outcome.readings)
        yield symbols(outcome.mana) + readings
        yield from (f"  {line}" for line in _way(outcome, tapper))
    for obstacle in obstacles:
        subject = f"not {_ability(obstacle.ability)}: " if obstacle.ability else ""
        yield f"{subject}{obstacle.reason} ({obstacle.rule})"


def _ability(ability: AbilityUsed) -> str:
    return f'"{ability.text}"'


def _way(outcome: Outcome, tapper: str) -> Iterator[str]:
    paid = [f"X = {outcome.x}"] if outcome.x is not None else []
    paid += [f"paid with {listed(outcome.paying)}"] if outcome.paying else []
    how = f" ({', '.join(paid)})" if paid else ""
    yield f"{_ability(outcome.ability)}{how} gives {symbols(outcome.starts_with)}"
    yield from (f"{_step(step)} (106.12b)" for step in outcome.order)
    for line, times in Counter(map(_trigger, outcome.triggers)).items():
        yield line if times == 1 else f"{times} times, {line}"
    if any(share.restriction or share.player != tapper for share in outcome.shares):
        for share in outcome.shares:
            limit = f", to be spent {share.restriction} (106.6)" if share.restriction else ""
            yield f"for {share.player}: {symbols(share.mana)}{limit}"


def _step(step: Replacement) -> str:
    choice = f", choosing {{{step.choice}}}," if step.choice else ""
    return f"{step.card}{choice} makes it {symbols(step.mana)}"


def _trigger(trigger: Trigger) -> str:
    deeds = [f"adds {symbols(trigger.mana)}"] if trigger.is_mana_ability else []
    text = f"{trigger.card} triggers: it {listed([*deeds, *trigger.effects])}"
    if trigger.order:
        text += f", after {listed([step.card for step in trigger.order])}"
    if trigger.taps or trigger.might_tap:
        text += ": " + ", ".join(
            [*trigger.taps, *(f"perhaps {each}" for each in trigger.might_tap)]
        )
    return f"{text} ({'605.4a' if trigger.is_mana_ability else 'on the stack, 603.3'})"
