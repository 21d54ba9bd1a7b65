"""Batches of sequences of similar length."""

import random
from collections.abc import Sequence


def length_buckets(
    lengths: Sequence[int], budget: int, shuffler: random.Random | None = None
) -> list[list[int]]:
    """Group positions so that a group, padded to its longest member, has at most `budget` items.

    A sequence longer than the budget is alone. With a `shuffler`, both the members of the
    groups and their order change from call to call.
    """
    jitter = [shuffler.uniform(0.9, 1.1) if shuffler else 1.0 for _ in lengths]
    batches: list[list[int]] = []
    longest = 0
    for position in sorted(range(len(lengths)), key=lambda at: lengths[at] * jitter[at]):
        longest = max(longest, lengths[position])
        if not batches or longest * (len(batches[-1]) + 1) > budget:
            batches.append([])
            longest = lengths[position]
        batches[-1].append(position)
    if shuffler:
        shuffler.shuffle(batches)
    return batches
