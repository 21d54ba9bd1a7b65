from itertools import product

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from damr.nn.viterbi import Transitions

TAGS, WORDS = 3, 4


@torch.no_grad()
@given(st.integers(0, 999), st.lists(st.integers(1, WORDS), min_size=1, max_size=3))
def test_loss_and_best_paths_agree_with_listing_every_path(seed, lengths):
    torch.manual_seed(seed)
    transitions = Transitions(TAGS)
    for weights in transitions.parameters():
        weights.normal_()
    scores = 3 * torch.randn(len(lengths), WORDS, TAGS)
    gold = torch.randint(-1, TAGS, scores.shape[:2])
    losses = transitions.loss(scores, gold, torch.tensor(lengths))
    best = transitions.best_through(scores, torch.tensor(lengths))

    for row, length in enumerate(lengths):
        paths = torch.tensor(list(product(range(TAGS), repeat=length)))
        totals = scores[row, torch.arange(length), paths].sum(1) + transitions.first[paths[:, 0]]
        totals += transitions.steps[paths[:, :-1], paths[:, 1:]].sum(1)
        is_gold = ((paths == gold[row, :length]) | (gold[row, :length] < 0)).all(1)
        expected = totals.logsumexp(0) - totals[is_gold].logsumexp(0)
        assert float(losses[row]) == pytest.approx(float(expected), abs=1e-3)
        assert best[row, :length].argmax(-1).tolist() == paths[totals.argmax()].tolist()
        for word, tag in product(range(length), range(TAGS)):
            through = totals[paths[:, word] == tag].max()
            assert float(best[row, word, tag]) == pytest.approx(float(through), abs=1e-3)
