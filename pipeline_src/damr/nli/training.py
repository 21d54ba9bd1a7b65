"""Training a bridge or CBOW, with early stopping on dev accuracy."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean

import torch
from torch.nn.functional import cross_entropy

from damr.corpus.tables import LABELS, Split
from damr.errors import InputError
from damr.nli.classifier import Classifier, Prepared
from damr.nli.examples import Examples
from damr.nli.networks import PairNetwork
from damr.nn.trainer import EpochCallback, train

TRAINING_SPLITS: tuple[Split, ...] = ("train", "dev")


def fit(
    classifier: Classifier[Prepared],
    examples: Mapping[Split, Examples[Prepared]],
    *,
    seed: int,
    name: str,
    on_epoch: EpochCallback,
) -> dict[str, float]:
    """Train the classifier's network in place, and return the figures of the training."""
    for split in TRAINING_SPLITS:
        if split not in examples:
            raise InputError(f"cannot train {name}: the corpus has no {split} pairs")
    pairs = examples["train"].pairs
    targets = torch.tensor([LABELS.index(label) for label in examples["train"].labels])

    def loss(network: PairNetwork, batch: list[int]) -> torch.Tensor:
        scores = replace(classifier, network=network).scores([pairs[at] for at in batch])
        return cross_entropy(scores, targets[batch].to(scores.device))

    def dev_accuracy(network: PairNetwork) -> float:
        return fmean(examples["dev"].correct(replace(classifier, network=network)))

    outcome = train(
        classifier.network,
        batches=lambda shuffler: classifier.batches(pairs, shuffler),
        loss=loss,
        dev_score=dev_accuracy,
        settings=classifier.settings,
        seed=seed,
        name=name,
        on_epoch=on_epoch,
    )
    return {
        "dev_accuracy": outcome.dev_score,
        "best_epoch": outcome.best_epoch,
        "epochs_run": outcome.epochs_run,
        "train_pairs": len(pairs),
        "parameters": sum(weights.numel() for weights in classifier.network.parameters()),
    }
