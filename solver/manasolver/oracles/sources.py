"""Where oracles come from: boards, cases, a sweep or the conformance suite."""

from collections.abc import Iterator
from pathlib import Path

from manasolver.boards.cases import Case
from manasolver.boards.files import read_documents
from manasolver.boards.reading import Source, case_in
from manasolver.errors import InputError
from manasolver.sweeps import is_sweep, load_sweep, sweep_cases

SUITE = Path(__file__).with_name("suite.jsonl")


def read_oracle_cases(
    source: Source | None = None, *, distinct: bool = False
) -> Iterator[Case | InputError]:
    """Each case in the source, or else in the conformance suite, lazily.

    A sweep stands for all of its boards, or with `distinct`, one for each behaviour.
    """
    for document in read_documents(SUITE if source is None else source):
        if isinstance(document, InputError) or not is_sweep(document):
            yield case_in(document)
            continue
        try:
            yield from sweep_cases(load_sweep(document), distinct=distinct)
        except InputError as error:
            yield error
