"""From the scores of a predicate's words to one phrase round each argument's head."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from damr.formats.propositions.phrases import trimmed
from damr.formats.propositions.types import Span, Word

Edges = Sequence[Sequence[float]]
"""For each word, the logits that it is inside a phrase, is its first, and is its last."""


def best_spans(heads: Sequence[int], predicate: int, edges: Edges) -> list[Span]:
    """The likeliest that each hold their own head, and meet neither each other nor the predicate.

    Between two neighbouring heads, one phrase ends and the next starts, whatever the others do.
    """
    inside = [0.0, *accumulate(scores[0] for scores in edges)]
    firsts, lasts, phrases = {}, {}, set(heads)
    for left, right in pairwise([-1, *sorted([*heads, predicate]), len(edges)]):
        ending = 0.0, left
        choices = []
        for first in range(left + 1, right + 1):
            if left in phrases:
                here = inside[first] + edges[first - 1][2], first - 1
                ending = here if first == left + 1 else max(ending, here)
            if right in phrases:
                choices.append((ending[0] - inside[first] + edges[first][1], ending[1], first))
        _, lasts[left], firsts[right] = max(choices, default=(*ending, right))
    return [(firsts[head], lasts[head]) for head in heads]


def tidied(
    spans: Sequence[Span], heads: Sequence[int], predicate: int, words: Sequence[Word]
) -> tuple[Span, ...]:
    """Each is `trimmed`, and may reach for a bracket or a quote that no other holds."""
    taken = [*spans, (predicate, predicate)]
    for at, head in enumerate(heads):
        low = max((last + 1 for _, last in taken if last < head), default=0)
        high = min((first - 1 for first, _ in taken if first > head), default=len(words) - 1)
        first, last = trimmed(taken[at], words, (low, high))
        taken[at] = min(first, head), max(last, head)
    return tuple(taken[:-1])
