"""Batches of sequences of similar length, and chunks of a stream."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def length_buckets(
    lengths: Sequence[int],
    budget: int,
    shuffler: random.Random | None = None,
    copies: Sequence[int] | None = None,
) -> list[list[int]]:
    """Group positions so that a group, padded to its longest member, has at most `budget` items.

    A sequence longer than the budget is alone. With a `shuffler`, both the members of the
    groups and their order change from call to call. `copies` tells how many rows each one fills.
    """
    jitter = [shuffler.uniform(0.9, 1.1) if shuffler else 1.0 for _ in lengths]
    batches: list[list[int]] = []
    longest = rows = 0
    for position in sorted(range(len(lengths)), key=lambda at: lengths[at] * jitter[at]):
        own_rows = copies[position] if copies else 1
        longest, rows = max(longest, lengths[position]), rows + own_rows
        if not batches or longest * rows > budget:
            batches.append([])
            longest, rows = lengths[position], own_rows
        batches[-1].append(position)
    if shuffler:
        shuffler.shuffle(batches)
    return batches


def in_chunks(
    items: Iterable[_Item], cost: Callable[[_Item], int], budget: int
) -> Iterator[list[_Item]]:
    """Each chunk ends with the item that reaches the budget.

    >>> list(in_chunks(["ab", "cd", "e"], len, 3))
    [['ab', 'cd'], ['e']]
    """
    chunk, spent = [], 0
    for item in items:
        chunk.append(item)
        if (spent := spent + cost(item)) >= budget:
            yield chunk
            chunk, spent = [], 0
    if chunk:
        yield chunk
