"""Cutting a stream into batches that are each worth one grounding."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from manasolver.errors import InputError

Item = TypeVar("Item")


def batched(
    items: Iterable[Item], size: int, weight: Callable[[Item], int] = lambda _: 1
) -> Iterator[list[Item]]:
    """Lists of the items, lazily, each cut once its weight reaches `size`.

    If reading an item raises `InputError`, the items before it are given first.
    """
    batch: list[Item] = []
    total = 0
    try:
        for item in items:
            batch.append(item)
            total += weight(item)
            if total >= size:
                yield batch
                batch, total = [], 0
    except InputError:
        if batch:
            yield batch
        raise
    if batch:
        yield batch
