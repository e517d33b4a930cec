"""What `produce` writes for each batch of boards. Workers take raw text and give finished bytes."""

from collections.abc import Generator, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from manasolver.boards.batches import Batch, is_full, read_batches
from manasolver.boards.cases import Case
from manasolver.boards.lookup import find_permanents
from manasolver.boards.reading import Source, case_in
from manasolver.cli.answer_table import answer_table
from manasolver.cli.output import json_line
from manasolver.engine.answers import Answer
from manasolver.engine.produce import could_produce_many
from manasolver.errors import InputError
from manasolver.text import printable

_BATCHES_WORTH_WORKERS = 3


class Request(NamedTuple):
    permanent: str | None
    as_json: bool
    color: bool


class Reply(NamedTuple):
    output: bytes
    errors: list[InputError]
    unanswered: bool


def replies(request: Request, source: Source, jobs: int | None) -> Generator[Reply, None, None]:
    """A reply to each batch, in order. Workers start only once the input proves to be large."""
    batches = read_batches(source)
    waiting: list[Batch] = []
    seen = 0
    for batch in chain(batches, [[]]):
        waiting.append(batch)
        seen += len(batch)
        if not is_full(batch):
            yield from map(partial(_reply, request, seen > 1), filter(None, waiting))
            waiting = []
        elif len(waiting) == _BATCHES_WORTH_WORKERS:
            from manasolver.workers import ordered_map

            yield from ordered_map(partial(_reply, request, True), chain(waiting, batches), jobs)
            return


def _reply(request: Request, several: bool, batch: Batch) -> Reply:
    questions = list(_questions(batch, request.permanent))
    answers = could_produce_many(each[0].board for each in questions if isinstance(each, tuple))
    output = []
    errors = []
    unanswered = False
    for question in questions:
        if isinstance(question, InputError):
            errors.append(question)
            if request.as_json:
                output.append(json_line({"error": str(question)}))
            continue
        case, asked = question
        answer = next(answers)
        if asked is not None:
            answer = Answer(tuple(each for each in answer.permanents if each.id in asked))
        unanswered = unanswered or None in [each.could_produce for each in answer.permanents]
        if request.as_json:
            output.append(json_line(answer))
        else:
            table = _heading(case, several) + answer_table(answer.permanents, request.color)
            output.append((table + "\n" * several).encode())
    return Reply(b"".join(output), errors, unanswered)


def _questions(
    batch: Batch, permanent: str | None
) -> Iterator[tuple[Case, set[str] | None] | InputError]:
    """Each case with the ids that are asked about, which is None for all of them."""
    for case in map(case_in, batch):
        if isinstance(case, InputError):
            yield case
        elif permanent is None:
            yield case, None
        else:
            try:
                yield case, {each.id for each in find_permanents(case.board, permanent)}
            except InputError as error:
                yield error


def _heading(case: Case, several: bool) -> str:
    heading = ": ".join(filter(None, (case.board.place if several else None, case.title)))
    if case.steps:
        heading = f"{heading} (before its steps)".lstrip()
    return printable(heading) + "\n" if heading else ""
