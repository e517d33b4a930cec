"""One state, with what is asked of it, as the facts of rules/steps/inputs.lp."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from manasolver.activation.solving import Shown, ask
from manasolver.activation.wording import Wording
from manasolver.boards.cases import OF_BOARDS, Step
from manasolver.boards.model import Permanent
from manasolver.cards.card import Card
from manasolver.engine.objects import number_objects
from manasolver.engine.questions import OPEN_CAUSES, Finding, settle
from manasolver.engine.state import AS_WRITTEN, Assumption, cards_of, state_facts
from manasolver.steps.indexing import doubt_index
from manasolver.steps.state import GameState, StackObject
from manasolver.steps.trimming import ACTIVATED, ENTERED, ENTERING, SPELL, trimmed
from manasolver.terms import Term, Value, quote, term, walk

MOST_POSSIBILITIES = 100
"""For one state. Past this, what turns on the open questions is unsupported."""

GONE = Term("gone")
_KINDS = {"spell": "spell", "ability": "activated", "trigger": "triggered"}
_HANDLED = {"blink": "do_blink", "leave": "do_leave", "become_copy": "do_become"}


class _DisagreementError(Exception):
    """What the board leaves open changes what happens."""


class Scene:
    """Numbers the objects of a state, and asks the rules what happens next in it.

    `step` is the step whose turn it is once nothing else is waiting, and `during` the one that is
    under way, whose choices a resolving object may still need.
    """

    def __init__(
        self, state: GameState, step: Step | None = None, during: Step | None = None
    ) -> None:
        self.state = state
        self.step = during if state.resolution else step
        self._begins = step if not state.resolution else None
        self.objects = number_objects(state.board)
        self.seats = {player.name: seat for seat, player in enumerate(state.board.players, 1)}
        self.numbers = {each.id: number for number, each in enumerate(state.board.permanents(), 1)}
        self._count = len(self.objects)
        for each in state.waiting():
            self.numbers[each.id] = self._next_number()
        self.ids = {number: name for name, number in self.numbers.items()}
        self._sources = {each.id: self._source(each) for each in state.waiting()}
        self.proposed = self._next_number()
        """The number of the card that the step casts or puts onto the battlefield."""
        if self._begins and self._begins.card:
            self.ids[self.proposed] = self._begins.id or self._begins.subject

    def _next_number(self) -> int:
        self._count += 1
        return self._count

    def _source(self, each: StackObject) -> int:
        if each.last_known is None:
            return self.numbers[each.source or each.id]
        self.ids[self._count + 1] = each.last_known.id
        return self._next_number()

    @cached_property
    def cards(self) -> list[Card]:
        cards = list(cards_of(self.state.board))
        for each in self.state.waiting():
            copied = each.last_known and each.last_known.copy_of
            cards += [each.card, *([each.last_known.card] if each.last_known else [])]
            cards += [copied] if isinstance(copied, Card) else []
        if self._begins and self._begins.card:
            cards.append(self._begins.card)
            cards += [copied] if isinstance(copied := self._begins.copy_of, Card) else []
        return list(dict.fromkeys(cards))

    @cached_property
    def wording(self) -> Wording:
        reasons = [doubt.reason for doubt in self.state.doubts]
        return Wording(self.state.board, self.ids, self.cards, reasons)

    def target(self, name: str) -> Value:
        """How the facts refer to an id or a player."""
        if name in self.seats:
            return term("player", self.seats[name])
        return self.numbers.get(name, GONE)

    def player(self, seat: int) -> str:
        return self.state.board.players[seat - 1].name

    def solve(self, questions: Iterable[tuple[str, str]] = (), after_step: bool = False) -> Shown:
        """What the rules show. Each question is a key of `expect`, and an id or a player."""
        questions = list(questions)
        cards = self._cards_for(questions)
        asked = [f"question({key},{self.target(name)})" for key, name in questions]
        facts = [*self._game_facts(), *self._step_facts(), *asked, "playing"]
        text = ".\n".join([*facts, *(self._holders() if after_step else ())]) + ".\n"
        if self.state.doubts:
            text += "".join(map(doubt_index, cards))
        shown = ask(state_facts(1, self.state.board) + text, cards, self.state.gates)
        return self._in_every_possibility(text, cards, shown) if _open_causes(shown) else shown

    def _cards_for(self, questions: list[tuple[str, str]]) -> list[Card]:
        """Every card, with only those of its facts that can be reached."""
        state, step = self.state, self._begins
        announced: defaultdict[Card, set[str]] = defaultdict(set)
        followed: defaultdict[Card, set[str]] = defaultdict(set)
        for card in self._inspected(questions):
            announced[card].add(ACTIVATED)
            if step and step.action == "activate" and "adds(" in card.facts:
                followed[card].add(ACTIVATED)
        if step and step.card and step.action == "cast":
            announced[step.card].add(SPELL)
        if state.resolution or (step and step.action in ("resolve", "copy_spell")):
            for each in state.waiting():
                wanted = followed if each is state.waiting()[-1] else announced
                wanted[each.card].add(str(each.ability or SPELL))
        if state.arrival and (new := state.permanent(state.arrival.id)):
            for card in (new.card, state.board.shown_card(new.card, new.copy_of)):
                followed[card].update([ENTERED] if state.arrival.replaced else [ENTERED, ENTERING])
        whole = {effect.card for player in state.board.players for effect in player.effects}
        return [
            card
            if card in whole
            else trimmed(card, frozenset(announced[card]), frozenset(followed[card]))
            for card in self.cards
        ]

    def _inspected(self, questions: list[tuple[str, str]]) -> list[Card]:
        """The cards whose activated abilities may be looked at."""
        names = [name for key, name in questions if key == "can_activate"]
        names += [name for key, name in questions if key == "tap" and self.state.has_used(name)]
        if self._begins and self._begins.action == "activate":
            names.append(self._begins.subject)
        inspected = [one for one in self.state.board.permanents() if one.id in names]
        about_mana = names or any(key in OF_BOARDS for key, _ in questions)
        if (about_mana and self.state.doubts) or any(one.copy_of for one in inspected):
            return self.cards
        if inspected and any("borrow(" in card.facts for card in self.cards):
            return self.cards
        return [one.card for one in inspected]

    def _in_every_possibility(self, text: str, cards: list[Card], as_written: Shown) -> Shown:
        """What is left open does no harm if it comes to the same whichever way it is settled."""
        causes = _open_causes(as_written)
        if any(not isinstance(number := cause.arguments[0], int) or number > len(self.objects)
               for cause in causes):  # fmt: skip
            return as_written
        results: dict[Assumption, Shown] = {}

        def solve(assumptions: Sequence[Assumption]) -> list[dict[None, Finding[None]]]:
            findings = []
            for each in assumptions:
                facts = f"{state_facts(1, self.state.board, each)}{text}one_possibility."
                results[each] = shown = ask(facts, cards, self.state.gates)
                # Each costs a grounding, so stop at the first that disagrees.
                settled = [other for other in results.values() if not _open_causes(other)]
                if len(results) > MOST_POSSIBILITIES or settled[:1] != settled[-1:]:
                    raise _DisagreementError
                findings.append({None: Finding(None, causes | _open_causes(shown))})
            return findings

        try:
            verdict = settle(self.state.board, solve)[None]
        except _DisagreementError:
            return as_written
        tried = [results[each] for each in results if each != AS_WRITTEN] or [results[AS_WRITTEN]]
        return tried[-1] if verdict.status == "ok" and not _open_causes(tried[-1]) else as_written

    def _game_facts(self) -> Iterator[str]:
        state = self.state
        for permanent in state.board.permanents():
            yield from self._remembered(permanent)
        for each in state.waiting():
            yield from self._stacked(each)
        for name, player in state.protections:
            yield f"protected({self.target(name)},{self.seats[player]})"
        for index, doubt in enumerate(state.doubts):
            subject = (
                self.target(doubt.subject) if isinstance(doubt.subject, str) else doubt.subject
            )
            yield f"in_doubt({subject},{doubt.aspect},earlier({index}))"
        if arrival := state.arrival:
            stage = "arrived" if arrival.replaced else "arriving"
            yield f"{stage}({self.numbers[arrival.id]},{arrival.x})"
            yield from self._listed("said_trigger_target", arrival.trigger_targets)
            if (player := dict(arrival.chosen).get("player", "")) in self.seats:
                yield f"entry_player({self.seats[player]})"
        if resolution := state.resolution:
            yield f"resolving_now({self.numbers[resolution.object.id]},{resolution.index})"
            yield from (f"missed({position})" for position in resolution.missed)

    def _remembered(self, permanent: Permanent) -> Iterator[str]:
        number, memory = self.numbers[permanent.id], self.state.memories[permanent.id]
        if memory.chooser:
            yield f"chosen_by({number},{self.seats[memory.chooser]})"
        for ability, (ever, this_turn) in memory.used.items():
            yield f"used({number},{ability},{ever},{this_turn})"
        if memory.damage:
            yield f"damaged({number},{memory.damage})"
        yield from [f"held({number})"] * memory.held + [f"spent({number})"] * memory.spent
        yield from (f"exerted({number},{self.seats[name]})" for name in sorted(memory.exerted_by))
        if permanent.attacking in self.seats:
            yield f"attacks({number},{self.seats[permanent.attacking]})"

    def _holders(self) -> Iterator[str]:
        yield "after_step"
        listed = {
            one.id: player.name for player in self.state.board.players for one in player.battlefield
        }
        may_change = any("take_control" in card.facts for card in self.cards)
        for name, memory in self.state.memories.items():
            if may_change or memory.controller != listed[name]:
                yield f"held_by({self.numbers[name]},{self.seats[memory.controller]})"

    def _stacked(self, each: StackObject) -> Iterator[str]:
        number, source = self.numbers[each.id], self._sources[each.id]
        seat = self.seats[each.controller]
        yield f"on_stack({number},{_KINDS[each.kind]},{seat},{source})"
        yield f"stack_x({number},{each.x})"
        if each.kind == "spell":
            yield f"card_in(1,{number},stack,{seat},{quote(each.card.name)})"
        else:
            yield f"stack_ability({number},{each.ability})"
        if last := each.last_known:
            yield f"card_in(1,{source},gone,{seat},{quote(last.card.name)})"
            if isinstance(last.copy_of, Card):
                yield f"copy_of(1,{source},{quote(last.copy_of.name)})"
            yield from (f"counters(1,{source},{quote(kind)},{n})" for kind, n in last.counters)
            yield from (f"status(1,{source},mark({quote(mark)}))" for mark in last.marks)
            if last.attached_to:
                yield f"attached_to(1,{source},{self.target(last.attached_to)})"
        for index, name in enumerate(each.targets):
            target = GONE if index in each.stale else self.target(name)
            yield f"stack_target({number},{index + 1},{target})"
        if each.about:
            subject, player = each.about
            cause = self.target(subject) if subject else GONE
            yield f"about({number},{cause},{self.seats[player]})"
        if each.unaimed:
            yield f"unaimed({number})"
        if each.revealed in self.seats:
            yield f"remembered({number},{self.seats[each.revealed]})"

    def _listed(self, predicate: str, names: Sequence[str]) -> Iterator[str]:
        for position, name in enumerate(names, 1):
            yield f"{predicate}({position},{self.target(name)})"

    def _step_facts(self) -> Iterator[str]:
        if (step := self.step) is None:
            return
        top = self.state.waiting()[-1] if self.state.waiting() else None
        if self._begins:
            yield from self._action(step, top)
        if step.new_targets is not None:
            yield f"said_new_targets({len(step.new_targets)})"
            yield from self._listed("said_new_target", step.new_targets)
        if step.action == "resolve" and top:
            player = dict(top.chosen + step.chosen).get("player", "")
            yield from [f"said_player({self.seats.get(player)})"] * (player in self.seats)

    def actor(self, step: Step) -> str:
        """The player who takes a step."""
        if step.by:
            return step.by
        if step.action == "activate":
            return self.state.controller(step.subject)
        copied = self.state.stack_object(step.subject) if step.action == "copy_spell" else None
        return copied.controller if copied else self.player(1)

    def _action(self, step: Step, top: StackObject | None) -> Iterator[str]:
        seat, subject = self.seats[self.actor(step)], self.numbers.get(step.subject)
        original = step.copy_of
        if step.card:
            zone = "stack" if step.action == "cast" else "gone"
            yield f"card_in(1,{self.proposed},{zone},{seat},{quote(step.card.name)})"
            yield f"do_{step.action}({self.proposed})"
        elif step.action == "resolve" and top:
            yield f"do_resolve({self.numbers[top.id]})"
            yield from ["said_top"] * (step.subject == "top")
            original = top.copy_of
        elif step.action == "begin_turn":
            yield f"do_begin_turn({self.seats[step.subject]})"
            yield from (
                f"pooled({self.seats[name]})" for name, mana in self.state.pools.items() if mana
            )
        elif step.action in _HANDLED:
            yield f"{_HANDLED[step.action]}({subject})"
        elif step.action != "resolve":
            name = {"gain_control": "control", "copy_spell": "copy"}.get(step.action, step.action)
            yield f"do_{name}({subject},{seat})"
        if original and step.action in ("enter", "resolve"):
            copied = self.target(original) if isinstance(original, str) else quote(original.name)
            yield f"said_copy({copied})"
        yield from self._listed("said_target", step.targets)
        yield from (f"said_paying({self.target(name)})" for name in step.paying)
        yield from [f"said_x({step.x})"] * (step.x is not None) + ["said_free"] * step.free
        if step.ability is not None:
            yield f"said_ability({step.ability})"
        if step.action == "activate" and self.state.doubts:
            yield f"question(adding,{subject})"


def _open_causes(shown: Shown) -> frozenset[Term]:
    return frozenset(
        part
        for predicate in (
            "happens",
            "unsupported",
            "unanswered",
            "activation_unsure",
            "abilities_unsure",
            "may_have_more",
        )
        for row in shown.get(predicate, ())
        for part in walk(Term("", row))
        if part.name in OPEN_CAUSES and part.arguments
    )
