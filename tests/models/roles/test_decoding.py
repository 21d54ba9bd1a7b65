from itertools import combinations_with_replacement, pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from damr.formats.propositions.types import Word
from damr.models.roles.decoding import arguments, best_spans, tidied, with_tree

FORMS = st.lists(st.sampled_from(["otters", '"', "'", "(", ")", ","]), min_size=1, max_size=8)


def is_valid(spans, heads, predicate):
    ordered = sorted([*spans, (predicate, predicate)])
    return all(one[1] < other[0] for one, other in pairwise(ordered)) and all(
        first <= head <= last for (first, last), head in zip(spans, heads, strict=True)
    )


@given(FORMS, st.integers(0, 999), st.data())
def test_the_spans_are_the_best_of_all_and_stay_apart_when_tidied(forms, seed, data):
    places = st.integers(0, len(forms) - 1)
    predicate = data.draw(places)
    heads = sorted(data.draw(st.sets(places, max_size=3)) - {predicate})
    edges = np.random.default_rng(seed).normal(size=(len(forms), 3))

    def score(spans):
        return sum(edges[a : b + 1, 0].sum() + edges[a, 1] + edges[b, 2] for a, b in spans)

    stretches = list(combinations_with_replacement(range(len(forms)), 2))
    choices = product(*([(a, b) for a, b in stretches if a <= head <= b] for head in heads))
    best = max(score(spans) for spans in choices if is_valid(spans, heads, predicate))
    found = best_spans(heads, predicate, edges.tolist())
    assert is_valid(found, heads, predicate) and score(found) == pytest.approx(best)
    assert is_valid(tidied(found, heads, predicate, list(map(Word, forms))), heads, predicate)


def test_neither_punctuation_nor_the_predicates_prefix_is_an_argument():
    words = list(map(Word, ["Voters", "re", "-", "elected", "her", "."]))
    greedy = [(5.0, 0.0, 0.0)] * len(words)
    assert arguments(words, 3, range(6), greedy) == ([0, 4], ((0, 0), (4, 4)))


def test_a_phrase_does_not_end_on_a_word_that_leans_on_the_next():
    """As in "is safe to drink"."""
    edges = torch.tensor([[[0, 0, 0], [9, 9, 0], [1, 0, 1], [-3, 0, 0]]]).float()
    leanings = torch.tensor([[[1, 0], [0, 0], [1, 0], [0, 1]]]).float()
    doubted = with_tree(edges, leanings, torch.tensor([[False, True, False, False]]))
    assert [best_spans([1], 0, one[0].tolist()) for one in (edges, doubted)] == [[(1, 2)], [(1, 1)]]
