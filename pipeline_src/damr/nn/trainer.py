"""The training loop: Adam, averaged weights, and early stopping on a dev score."""

import copy
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import nn
from tqdm import tqdm

from damr.nn.settings import TrainingSettings

Network = TypeVar("Network", bound=nn.Module)
Batch = TypeVar("Batch")
EpochCallback = Callable[[int, dict[str, float]], None]

_GRADIENT_NORM = 5.0


@dataclass(frozen=True)
class Outcome:
    best_epoch: int
    epochs_run: int
    dev_score: float


def train(
    network: Network,
    *,
    batches: Callable[[random.Random], Sequence[Batch]],
    loss: Callable[[Network, Batch], torch.Tensor],
    dev_score: Callable[[Network], float],
    settings: TrainingSettings,
    seed: int,
    name: str,
    on_epoch: EpochCallback,
) -> Outcome:
    """Leave `network` in evaluation mode, with the weights that had the highest dev score.

    What is scored and kept is a moving average over about the last epoch's steps, which on
    small corpora is steadier and better than the weights of any one step.
    """
    shuffler = random.Random(seed)
    optimizer = torch.optim.Adam(
        network.parameters(), settings.learning_rate, betas=(0.9, 0.98), fused=True
    )
    average = copy.deepcopy(network).eval()
    for module in average.modules():
        if isinstance(module, nn.LSTM):
            module.flatten_parameters()  # cuDNN wants one block, which copying breaks up
    best_weights, best_score, best_epoch = network.state_dict(), float("-inf"), 0
    network.train()
    for epoch in range(1, settings.epochs + 1):
        epoch_batches = batches(shuffler)
        total_loss = 0.0
        for batch in tqdm(epoch_batches, f"{name} epoch {epoch}", leave=False, disable=None):
            optimizer.zero_grad()
            batch_loss = loss(network, batch)
            batch_loss.backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(network.parameters(), _GRADIENT_NORM)
            optimizer.step()
            _move_towards(average, network, min(1.0, max(4 / epoch, 1.0) / len(epoch_batches)))
            total_loss += batch_loss.item()
        with torch.no_grad():
            score = dev_score(average)
        on_epoch(epoch, {"train_loss": total_loss / max(len(epoch_batches), 1), "dev_score": score})
        if score > best_score or score == best_score == 0:  # at 0, learning has yet to show
            best_weights, best_score, best_epoch = copy.deepcopy(average.state_dict()), score, epoch
        elif epoch - best_epoch >= settings.patience:
            break
    network.load_state_dict(best_weights)
    network.eval()
    return Outcome(best_epoch, epoch, best_score)


@torch.no_grad()
def _move_towards(average: nn.Module, network: nn.Module, share: float) -> None:
    for kept, current in zip(
        average.state_dict().values(), network.state_dict().values(), strict=True
    ):
        if kept.is_floating_point():
            kept.lerp_(current, share)
        else:
            kept.copy_(current)
