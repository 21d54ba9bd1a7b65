"""From the scores of a predicate's words to one phrase round each argument's head."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

import torch

from damr.formats.propositions.phrases import is_punctuation, trimmed
from damr.formats.propositions.types import Span, Word

_LEAST_CHANCE = 0.01
_PREFIXES = ("co", "de", "mis", "pre", "re", "un")
_OUTSIDE = (-1e4, 0.0, 0.0)

Edges = Sequence[Sequence[float]]
"""For each word, the logits that it is inside a phrase, is its first, and is its last."""


def may_count(words: Sequence[Word], at: int) -> bool:
    """As a predicate, or as the head of an argument."""
    return not (is_punctuation(words[at].form) or _is_prefix(words, at))


def _is_prefix(words: Sequence[Word], at: int) -> bool:
    """Our tokeniser cuts the "re" from "re-read", unlike the corpora."""
    form, *following = (word.form.lower() for word in words[at : at + 2])
    return form in _PREFIXES and following == ["-"]


def is_bare_negation(words: Sequence[Word], at: int) -> bool:
    """As in "She didn't.", where the corpora label nothing, since the verb is left out."""
    forms = [word.form.lower() for word in words[at : at + 2]]
    return forms[:1] in (["not"], ["n't"]) and all(map(is_punctuation, forms[1:]))


def arguments(
    words: Sequence[Word], predicate: int, candidates: Collection[int], edges: Edges
) -> tuple[list[int], tuple[Span, ...]]:
    """Those of the candidates that can be heads, in order, and their phrases."""
    heads = [at for at in range(len(words)) if at in candidates and at != predicate]
    heads = [at for at in heads if may_count(words, at)]
    scores, before = list(edges[: len(words)]), predicate - 2
    if before >= 0 and _is_prefix(words, before):
        scores[before] = _OUTSIDE
    return heads, tidied(best_spans(heads, predicate, scores), heads, predicate, words)


def with_tree(edges: torch.Tensor, heads: torch.Tensor, is_head: torch.Tensor) -> torch.Tensor:
    """A phrase seldom ends on a word that leans on a later one, as in "safe to", or starts on one
    that leans back. `heads` is [frames, words, 2]: the probabilities that a word's lies later, and
    earlier. An argument's own head may lean either way."""
    doubts = (heads + _LEAST_CHANCE).log() * ~is_head[..., None]
    return edges + torch.nn.functional.pad(doubts, (1, 0))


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
