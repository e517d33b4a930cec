"""What `produce` writes for each batch of boards. Workers take raw text and give finished bytes."""

from collections.abc import Generator, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from msgspec.structs import replace

from manasolver.boards.batches import Batch, is_full, read_batches
from manasolver.boards.cases import Case
from manasolver.boards.files import read_documents
from manasolver.boards.lookup import find_permanents
from manasolver.boards.reading import Source, case_in
from manasolver.cli.answer_table import answer_table
from manasolver.cli.output import case_heading, json_line
from manasolver.engine.answers import Answer
from manasolver.engine.produce import could_produce_many
from manasolver.errors import InputError

_BATCHES_WORTH_WORKERS = 2
_BATCHES_PER_WORKER = 5
_BOARDS_ON_A_PAGE = 200

_Question = tuple[Case, list[str] | None]
"""A case, and the ids that are asked about, or None for all of them."""


class Request(NamedTuple):
    """What the options ask for."""

    permanent: str | None
    explain: bool
    as_json: bool
    color: bool


class Reply(NamedTuple):
    """What to write for one batch, and what it means for the exit code."""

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

            reply, rest = partial(_reply, request, True), chain(waiting, batches)
            yield from ordered_map(reply, rest, jobs, tasks_per_worker=_BATCHES_PER_WORKER)
            return


def page(request: Request, source: Source) -> tuple[str | None, Reply]:
    """The HTML page, unless no board is good, and the reply that would be given without it."""
    from manasolver.explain.explaining import explain_many
    from manasolver.report.html import explanation_page

    batch = list(islice(read_documents(source), _BOARDS_ON_A_PAGE + 1))
    if len(batch) > _BOARDS_ON_A_PAGE:
        raise InputError(f"a page holds at most {_BOARDS_ON_A_PAGE} boards", batch[-1].place)
    questions = list(_questions(batch, request.permanent))
    good = [each for each in questions if isinstance(each, tuple)]
    explanations = list(explain_many(case.board for case, _ in good))
    parts = [(case.board, each, ids) for (case, ids), each in zip(good, explanations, strict=True)]
    reply = _written(request, len(batch) > 1, questions, iter(explanations))
    return explanation_page(parts) if parts else None, reply


def _reply(request: Request, several: bool, batch: Batch) -> Reply:
    questions = list(_questions(batch, request.permanent))
    boards = (each[0].board for each in questions if isinstance(each, tuple))
    if request.explain:
        from manasolver.explain.explaining import explain_many

        return _written(request, several, questions, explain_many(boards))
    return _written(request, several, questions, could_produce_many(boards, jobs=1))


def _written(
    request: Request,
    several: bool,
    questions: list[_Question | InputError],
    answers: Iterator[Answer],
) -> Reply:
    output = []
    errors = []
    unanswered = False
    for question in questions:
        if isinstance(question, InputError):
            errors.append(question)
            if request.as_json:
                output.append(json_line({"error": str(question)}))
            continue
        case, ids = question
        asked = whole = next(answers)
        if ids is not None:
            asked = replace(whole, permanents=tuple(map(whole.__getitem__, ids)))
        unanswered = unanswered or None in [each.could_produce for each in asked.permanents]
        if request.as_json:
            output.append(json_line(asked))
            continue
        if request.explain:
            text = _explained(whole, ids, request.color)
        else:
            text = answer_table(asked.permanents, request.color)
        output.append((case_heading(case, several) + text + "\n" * several).encode())
    return Reply(b"".join(output), errors, unanswered)


def _explained(explanation: Answer, ids: list[str] | None, color: bool) -> str:
    from manasolver.explain.model import Explanation
    from manasolver.report.terminal import explanation_lines

    assert isinstance(explanation, Explanation)
    return "\n".join(explanation_lines(explanation, ids, color=color)) + "\n"


def _questions(batch: Batch, permanent: str | None) -> Iterator[_Question | InputError]:
    for case in map(case_in, batch):
        if isinstance(case, InputError):
            yield case
        elif permanent is None:
            yield case, None
        else:
            try:
                yield case, [each.id for each in find_permanents(case.board, permanent)]
            except InputError as error:
                yield error
