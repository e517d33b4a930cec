"""The Reasons and Causes of rules/steps/ in words."""

from collections.abc import Mapping, Sequence

from manasolver.boards.model import Board
from manasolver.cards.card import Card
from manasolver.engine.objects import label, number_objects
from manasolver.engine.questions import describe_gap
from manasolver.engine.state import cards_of
from manasolver.terms import Term, Value

_REASONS = {
    "not_controller": "that player may not activate it",
    "elsewhere": "that ability does not work on the battlefield",
    "phased_out": "it is phased out",
    "state(tap)": "it is already tapped",
    "state(untap)": "it is already untapped",
    "summoning_sick": "it is a creature that its controller has not controlled continuously "
    "since their latest turn began",
    "once": "it can be activated only once, and has been",
    "loyalty_used": "one of its loyalty abilities has been activated this turn",
    "split_second": "a spell with split second is on the stack",
    "land": "a land is played, not cast",
    "token": "a token cannot be cast",
    "no_x": "there is no X to announce",
    "zero_x": "X cannot be 0",
    "free_x": "X is 0 for a spell that is cast without paying its mana cost",
    "no_choice": "that player made no choice for this object, and so has none to reveal",
    "overpaid": "more objects are named than the cost takes",
    "too_few_targets": "it needs more targets than are named",
    "too_many_targets": "it takes fewer targets than are named (an enters trigger's are"
    " `trigger_targets`)",
    "target_count": "the number of targets cannot change",
    "no_ability": "it has no such activated ability",
    "not_an_opponent": "the chosen player has to be an opponent",
}
_BAD_TARGETS = {
    "wrong_kind": "is not a legal target for it",
    "wrong_mode": "does not suit the mode that was chosen",
    "not_another": "is its source, and it needs another target",
    "itself": "cannot target itself",
    "twice": "cannot be chosen twice",
    "shroud": "has shroud",
    "hexproof": "has hexproof",
    "protection": "has protection from it",
}
_PARTS = {
    "condition": "has a condition that is not modelled",
    "amount": "has an amount that is not modelled",
    "cost": "has a cost that is not modelled",
    "restriction": "has a restriction that is not modelled",
    "target": "has a target phrase that is not modelled in full",
    "effect": "has an effect that is not modelled in full",
    "static": "is not modelled",
    "trigger": "might have triggered, which is not followed",
    "uses": "has reached its limit of uses, which `tap` does not follow",
    "instance": "is held more than once, and which one was used is not followed",
    "duration": "lasts for a time that is not modelled",
    "library": "moves cards from a library, whose contents are not known",
}
_UNSTATED = {
    "paying": "the step does not say what pays the cost",
    "player": "the secretly chosen player is not stated",
    "targets": "the step does not state the targets",
    "name": "a chosen name is not stated",
    "x": "the step does not say what X is",
    "card": "a step cannot name a card as a target",
    "mode": "a step cannot say which mode was chosen",
    "order": "the order of the replacement effects is a player's choice",
    "last_known": "an object that has left is not remembered in full",
    "top": "what was on top of the stack is in doubt",
    "zone": "the step does not say where the object went",
}


class Wording:
    """Words for the terms about one state."""

    def __init__(
        self,
        board: Board,
        names: Mapping[int, str] | None = None,
        cards: Sequence[Card] = (),
        earlier: Sequence[str] = (),
    ) -> None:
        self._board = board
        self._names = names or {}
        self._cards = cards
        self._earlier = earlier

    def name(self, target: Value) -> str:
        """An object or a player."""
        match target:
            case int(number):
                known = self._names.get(number)
                return known or label(self._board, number_objects(self._board), number)
            case Term("player", (int(seat),)):
                return self._board.players[seat - 1].name
        return "an object that has left"

    def card(self, name: Value) -> Card:
        return next(card for card in (*self._cards, *cards_of(self._board)) if card.name == name)

    def ability(self, ability: Value) -> str:
        from manasolver.cards.describe import name_ability

        match ability:
            case Term("", (name, int(number))):
                return name_ability(self.card(name), number)
            case Term("keyword", (str(keyword),)):
                return keyword
        return "the ability of its basic land type"

    def reason(self, reason: Term) -> str:
        """Why something is forbidden."""
        # Describing is slow to import, and most answers never need it.
        from manasolver.cards.phrases import describe_condition, describe_filter

        match reason:
            case Term("each_turn", (limit,)):
                times = "once" if limit == 1 else f"{limit} times"
                return f"it can be activated only {times} each turn, and has been"
            case Term("only_if", (condition,)):
                return f"it is allowed only if {describe_condition(condition)}"
            case Term("forbidden_by", (source,)):
                return f"{self.name(source)} forbids it"
            case Term("too_little", (name,)):
                return f"there is too little {name} to pay"
            case Term("too_few", (kind,)):
                return f"it has too few {kind} counters to pay"
            case Term("cannot_pay_with", (payer,)):
                return f"{self.name(payer)} cannot pay its cost"
            case Term("short", (Term("give", (verb, _, objects)),)):
                return f"there is not enough to {verb}: {describe_filter(objects, 'a')}"
            case Term("short", (Term("crew", (power, _)),)):
                return f"the creatures to tap have less than {power} power"
            case Term("target", (target, Term(why))):
                return f"{self.name(target)} {_BAD_TARGETS[why]}"
            case Term("no_target"):
                return "it has no legal target"
            case Term("cannot_copy", (original,)):
                return f"it cannot enter as a copy of {self.name(original)}"
        return _REASONS[str(reason)]

    def cause(self, cause: Term) -> str:
        """Why something is not known."""
        match cause:
            case Term("earlier", (int(number),)):
                return self._earlier[number]
            case Term("unread", (ability, Term(part))):
                return f"{self.ability(ability)} {_PARTS[part]}"
            case Term("unstated", (Term(part),)):
                return _UNSTATED[part]
            case Term("unknown_text", (name,)):
                return f"the text of {name} is not known"
            case Term("choice", (source, choice)):
                return f"the {choice} chosen for {self.name(source)} is not stated"
            case Term("age", (source,)):
                return f"the timestamp of {self.name(source)} is not stated"
            case Term("keyword", (holder, keyword)):
                return f"{self.name(holder)} has {keyword}, which is not modelled"
            case Term("shield_counter", (holder,)):
                return f"the shield counters of {self.name(holder)} are not modelled"
            case Term("starting_counters", (holder, kind)):
                return f"how many {kind} counters {self.name(holder)} enters with is not modelled"
            case Term("unmodelled_rule", (rule,)):
                return f"rule {rule} applies, and is not modelled"
        return describe_gap(cause, (*self._cards, *cards_of(self._board)))
