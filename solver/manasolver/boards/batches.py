"""Documents in batches, without holding any back while a slow pipe has nothing more to give."""

import os
import stat
import sys
import threading
import time
from collections.abc import Iterator
from queue import Empty, Queue

from manasolver.boards.documents import Document
from manasolver.boards.files import Source, read_documents
from manasolver.errors import InputError

Batch = list[Document | InputError]

_BATCH_SIZE = 2_500
"""Typical boards then nearly fill one grounding, whose fixed cost is that of a hundred or more."""
_BATCH_CHARACTERS = 800_000
_QUIET_SECONDS = 0.02
_LONGEST_HOLD_SECONDS = 0.5


def read_batches(source: Source) -> Iterator[Batch]:
    """The source's documents, in order. While a pipe is quiet, batches are short or empty."""
    documents = read_documents(source)
    batch: Batch = []
    characters = 0
    for document in _with_pauses(documents) if _may_pause(source) else documents:
        if document is not None:
            batch.append(document)
            characters += _characters(document)
        if document is None or len(batch) == _BATCH_SIZE or characters > _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def is_full(batch: Batch) -> bool:
    """Whether it was cut for its size, rather than by a pause or the end."""
    return len(batch) == _BATCH_SIZE or sum(map(_characters, batch)) > _BATCH_CHARACTERS


def _characters(document: Document | InputError) -> int:
    return len(document.content or "") if isinstance(document, Document) else 0


def _may_pause(source: Source) -> bool:
    if not isinstance(source, str | os.PathLike):
        return False
    try:
        status = os.stat(sys.stdin.fileno() if source == "-" else source)  # noqa: PTH116
    except (OSError, AttributeError):
        return False
    return not stat.S_ISREG(status.st_mode)


def _with_pauses(
    documents: Iterator[Document | InputError],
) -> Iterator[Document | InputError | None]:
    """The documents, with None wherever waiting for the next would keep the user waiting."""
    queue: Queue[Document | Exception] = Queue(_BATCH_SIZE)

    def read() -> None:
        try:
            for document in documents:
                queue.put(document)
            queue.put(StopIteration())
        except Exception as error:
            queue.put(error)

    threading.Thread(target=read, daemon=True).start()
    waited = 0.0
    while True:
        start = time.monotonic()
        try:
            item = queue.get(timeout=_QUIET_SECONDS)
        except Empty:
            waited = 0
            yield None
            continue
        if isinstance(item, StopIteration):
            return
        if not isinstance(item, Document | InputError):
            raise item
        waited += time.monotonic() - start
        yield item
        if waited > _LONGEST_HOLD_SECONDS:
            waited = 0
            yield None
