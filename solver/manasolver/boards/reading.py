"""Loading boards and cases from files, standard input or plain data."""

from collections.abc import Iterator

from manasolver.boards.case_building import build_case
from manasolver.boards.cases import Case
from manasolver.boards.documents import Document
from manasolver.boards.files import Source as Source
from manasolver.boards.files import read_documents
from manasolver.boards.model import Board
from manasolver.boards.values import Fault
from manasolver.errors import InputError


def load(source: Source) -> Board:
    """The one board in a file or a mapping. Raises `InputError`, with the place and the cause."""
    return load_case(source).board


def load_case(source: Source) -> Case:
    """The one case in a file or a mapping. Raises `InputError`."""
    documents = read_documents(source)
    case = case_in(next(documents))
    if isinstance(case, InputError):
        raise case
    if second := next(documents, None):
        raise InputError("expected one board, but a second starts here", second.place)
    return case


def load_many(source: Source) -> Iterator[Board]:
    """Each board in the source, lazily. Raises `InputError` on reaching a bad one."""
    for board in read_boards(source):
        if isinstance(board, InputError):
            raise board
        yield board


def read_boards(source: Source) -> Iterator[Board | InputError]:
    """Each board in the source, lazily, with an error in the place of each bad one."""
    for case in read_cases(source):
        yield case if isinstance(case, InputError) else case.board


def read_cases(source: Source) -> Iterator[Case | InputError]:
    """Each case in the source, lazily, with an error in the place of each bad one."""
    return map(case_in, read_documents(source))


def case_in(document: Document | InputError) -> Case | InputError:
    """The case that one document holds, or what is wrong with it."""
    if isinstance(document, InputError):
        return document
    try:
        return build_case(document.data, document.place)
    except Fault as fault:
        return document.error(fault)
    except InputError as error:
        return error
