"""Training this labeller, with early stopping on the labelled F1 of dev."""

from collections.abc import Sequence
from dataclasses import replace

import torch

from damr.formats.propositions.types import Sentence
from damr.models.labelling.batches import stack_frames, stack_words
from damr.models.labelling.labeller import Labeller, batches
from damr.models.thesis_roles.convolutional import ConvolutionalNetwork
from damr.nn.trainer import EpochCallback, train
from damr.scoring.conll09 import score_sentences

_USUAL_FRAMES = 50  # the loss is a sum; this keeps its gradient below the trainer's clipping


def fit(
    labeller: Labeller,
    training: Sequence[Sentence],
    dev: Sequence[Sentence],
    *,
    seed: int,
    name: str,
    on_epoch: EpochCallback,
) -> dict[str, float]:
    """Train the labeller's network in place, and return the figures of the training."""
    assert isinstance(labeller.network, ConvolutionalNetwork)
    examples = list(labeller.prepare(one for one in training if one.propositions))
    dev = [sentence for sentence in dev if sentence.propositions]
    dev_examples, device = list(labeller.prepare(dev)), labeller.device

    def loss(network: ConvolutionalNetwork, batch: list[int]) -> torch.Tensor:
        chosen = [examples[at] for at in batch]
        words, frames = stack_words(chosen, labeller.tables, device), stack_frames(chosen, device)
        assert frames
        return network.loss(words, frames) / _USUAL_FRAMES

    def dev_score(network: ConvolutionalNetwork) -> float:
        labelled = replace(labeller, network=network).label_examples(dev_examples)
        return score_sentences(labelled, dev).total.f1

    outcome = train(
        labeller.network,
        batches=lambda shuffler: batches(examples, labeller.settings.batch_tokens, shuffler),
        loss=loss,
        dev_score=dev_score,
        measure="role_f1",
        settings=labeller.settings,
        seed=seed,
        name=name,
        on_epoch=on_epoch,
        decay=True,
    )
    return {
        "dev_f1": outcome.dev_score,
        "best_epoch": outcome.best_epoch,
        "epochs_run": outcome.epochs_run,
        "sentences": len(training),
        "predicates": sum(len(sentence.propositions) for sentence in training),
    }
