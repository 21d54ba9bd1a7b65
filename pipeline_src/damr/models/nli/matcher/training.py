"""Training a matcher on a corpus's stored readings and graphs."""

import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from damr.corpus.tables import LABELS, NliPair, Split
from damr.errors import InputError
from damr.models.nli.matcher.batches import Pair, batch_of_pairs
from damr.models.nli.matcher.model import Matcher
from damr.models.nli.matcher.network import MatcherNetwork
from damr.models.nli.matcher.reading import PairReading
from damr.models.nli.matcher.stored import read_graphs
from damr.nn.batching import length_buckets
from damr.nn.trainer import EpochCallback, train

_PAIRS_TO_STANDARDISE_BY = 1000


class Example(NamedTuple):
    given: NliPair
    pair: Pair


def examples(
    matcher: Matcher,
    pairs: Iterable[NliPair],
    readings: Sequence[PairReading],
    graphs: Path,
    splits: Collection[Split],
) -> list[Example]:
    """Those of some splits. `readings` has one for each of `pairs`, in their order."""
    graph_of = dict(read_graphs(graphs))
    return [
        Example(one, matcher.pair(reading, graph_of[one.premise], graph_of[one.hypothesis]))
        for one, reading in zip(pairs, readings, strict=True)
        if one.split in splits
    ]


def correct(matcher: Matcher, items: Sequence[Example]) -> list[bool]:
    """Whether it gives each its label."""
    best = matcher.probabilities([item.pair for item in items]).argmax(axis=1)
    return [LABELS[at] == item.given.label for at, item in zip(best, items, strict=True)]


def fit(
    matcher: Matcher, items: Sequence[Example], *, seed: int, on_epoch: EpochCallback
) -> dict[str, float]:
    """Train its network in place, and return the figures of the training."""
    learnt, dev = ([one for one in items if one.given.split == name] for name in ("train", "dev"))
    if not (learnt and dev):
        missing = "dev" if learnt else "train"
        raise InputError(f"cannot train the matcher: the corpus has no {missing} pairs")
    settings, lengths = matcher.settings, [item.pair.words for item in learnt]
    epochs = min(settings.epochs, max(1, settings.most_pairs // len(learnt)))
    sample = random.Random(0).sample(learnt, min(len(learnt), _PAIRS_TO_STANDARDISE_BY))
    _standardise(matcher.network, [item.pair for item in sample])

    def loss(network: MatcherNetwork, batch: list[int]) -> torch.Tensor:
        scores = network(batch_of_pairs([learnt[at].pair for at in batch], matcher.device))
        targets = [LABELS.index(learnt[at].given.label) for at in batch]
        return cross_entropy(scores, torch.tensor(targets, device=scores.device))

    outcome = train(
        matcher.network,
        batches=lambda shuffler: length_buckets(lengths, settings.batch_tokens, shuffler),
        loss=loss,
        dev_score=lambda network: fmean(correct(replace(matcher, network=network), dev)),
        measure="accuracy",
        settings=settings.model_copy(update={"epochs": epochs}),
        seed=seed,
        name="matcher",
        on_epoch=on_epoch,
        decay=True,
        most_warm_up_steps=100,
    )
    return {
        "dev_accuracy": outcome.dev_score,
        "best_epoch": outcome.best_epoch,
        "epochs_run": outcome.epochs_run,
        "train_pairs": len(learnt),
        "parameters": sum(weights.numel() for weights in matcher.network.parameters()),
    }


def _standardise(network: MatcherNetwork, pairs: Sequence[Pair]) -> None:
    vectors = [side.vectors for pair in pairs for side in (pair.premise, pair.hypothesis)]
    likeness = [pair.likeness.reshape(-1, pair.likeness.shape[2]) for pair in pairs]
    network.vectors.fit(torch.from_numpy(np.concatenate(vectors)).float())
    network.likeness.fit(torch.from_numpy(np.concatenate(likeness)).float())
