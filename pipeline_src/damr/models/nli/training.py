"""Training a bridge or CBOW, with early stopping on dev accuracy."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Generic, NamedTuple

import torch
from torch.nn.functional import cross_entropy

from damr.corpus.tables import LABELS, SPLITS
from damr.errors import InputError
from damr.models.nli.accuracy import outcomes_of
from damr.models.nli.classifier import Classifier, Prepared, padded_length
from damr.models.nli.examples import LabelledPair, PairFile
from damr.models.nli.networks import PairNetwork
from damr.nn.batching import length_buckets
from damr.nn.trainer import EpochCallback, train
from damr.scoring.outcomes import Outcomes

_GROUPS_AT_ONCE = 16


class _Batch(NamedTuple):
    groups: tuple[int, ...]
    positions: list[int]


class _Stream(Generic[Prepared]):
    """An epoch takes the row groups in random order, and shuffles a few of them at a time."""

    def __init__(self, examples: PairFile[Prepared]) -> None:
        self._examples = examples
        self._held: dict[tuple[int, ...], list[LabelledPair[Prepared]]] = {}
        self.lengths = {
            group: [padded_length(item.pair) for item in training]
            for group in range(examples.groups)
            if (training := examples.read(group, "train"))
        }

    def batches(self, budget: int, shuffler: random.Random) -> Iterator[_Batch]:
        order = shuffler.sample(list(self.lengths), len(self.lengths))
        turns = -(-len(order) // _GROUPS_AT_ONCE)
        for groups in (tuple(sorted(order[turn::turns])) for turn in range(turns)):
            lengths = [length for group in groups for length in self.lengths[group]]
            for positions in length_buckets(lengths, budget, shuffler):
                yield _Batch(groups, positions)

    def read(self, batch: _Batch) -> list[LabelledPair[Prepared]]:
        if batch.groups not in self._held:
            self._held.clear()
            self._held[batch.groups] = [
                item for group in batch.groups for item in self._examples.read(group, "train")
            ]
        return [self._held[batch.groups][at] for at in batch.positions]


def fit(
    classifier: Classifier[Prepared],
    examples: PairFile[Prepared],
    *,
    seed: int,
    name: str,
    on_epoch: EpochCallback,
) -> dict[str, float]:
    """Train the classifier's network in place, and return the figures of the training."""
    stream, dev = _Stream(examples), list(examples.stream("dev"))
    if not (stream.lengths and dev):
        missing = "dev" if stream.lengths else "train"
        raise InputError(f"cannot train {name}: the corpus has no {missing} pairs")

    def loss(network: PairNetwork, batch: _Batch) -> torch.Tensor:
        chosen = stream.read(batch)
        scores = replace(classifier, network=network).scores([item.pair for item in chosen])
        targets = [LABELS.index(item.label) for item in chosen]
        return cross_entropy(scores, torch.tensor(targets, device=scores.device))

    outcome = train(
        classifier.network,
        batches=lambda shuffler: list(stream.batches(classifier.settings.batch_tokens, shuffler)),
        loss=loss,
        dev_score=lambda network: fmean(_correct(replace(classifier, network=network), dev)),
        measure="accuracy",
        settings=classifier.settings,
        seed=seed,
        name=name,
        on_epoch=on_epoch,
    )
    return {
        "dev_accuracy": outcome.dev_score,
        "best_epoch": outcome.best_epoch,
        "epochs_run": outcome.epochs_run,
        "train_pairs": sum(map(len, stream.lengths.values())),
        "parameters": sum(weights.numel() for weights in classifier.network.parameters()),
    }


def judge(classifier: Classifier[Prepared], examples: PairFile[Prepared]) -> Outcomes:
    """On dev and on test, as wholes and by genre."""
    splits = ((split, list(examples.stream(split))) for split in SPLITS[1:])
    return outcomes_of(
        (split, [item.genre], is_right)
        for split, items in splits
        for item, is_right in zip(items, _correct(classifier, items), strict=True)
    )


def _correct(
    classifier: Classifier[Prepared], items: Sequence[LabelledPair[Prepared]]
) -> list[bool]:
    guesses = classifier.classify([item.pair for item in items])
    return [guess == item.label for guess, item in zip(guesses, items, strict=True)]
