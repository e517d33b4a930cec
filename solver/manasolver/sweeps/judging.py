"""The work on one chunk, which is the same in this process, in a worker and on a cluster."""

from dataclasses import dataclass
from hashlib import sha256
from itertools import islice

from msgspec.structs import replace

from manasolver.boards.model import Permanent
from manasolver.engine.produce import could_produce_many
from manasolver.resources import RULES
from manasolver.sweeps.answers import YES, Answers, Result, number_of
from manasolver.sweeps.model import Filling, Sweep
from manasolver.sweeps.properties import truths

Chunk = list[Filling]


@dataclass(frozen=True)
class Judge:
    """Solves chunks. Each card travels with its facts, so a worker's own cards play no part."""

    sweep: Sweep

    @classmethod
    def of(cls, sweep: Sweep) -> "Judge":
        """A judge that is quick to send, since a chunk brings the options that it uses."""
        return cls(replace(sweep, holes=tuple(replace(hole, options=()) for hole in sweep.holes)))

    def __call__(self, chunk: Chunk) -> list[Result]:
        sweep = self.sweep
        boards = list(map(sweep.board, chunk))
        answers = list(could_produce_many(boards, jobs=1))
        found = truths(sweep.where, sweep.named, boards, answers) if sweep.where.parts else None
        fixed = sweep.fixed
        results = []
        for place, (filling, answer) in enumerate(zip(chunk, answers, strict=True)):
            numbers = map(number_of, answer.permanents)
            options = [*fixed, *(option for picks in filling for option in picks)]
            own: list[Answers] = [()] * len(options)
            for index in sweep.file_order([len(picks) for picks in filling]):
                if isinstance(options[index].item, Permanent):
                    own[index] = tuple(islice(numbers, options[index].count))
            results.append((found[place] if found else YES, tuple(own)))
        return results


def rules_digest() -> str:
    """Tells one edition of the rules from another."""
    files = [RULES, *sorted((RULES.parent / "rules").rglob("*.lp"))]
    return sha256("".join(file.read_text(encoding="utf-8") for file in files).encode()).hexdigest()
