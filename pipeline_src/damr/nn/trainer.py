"""The training loop: Adam, averaged weights, and early stopping on a dev score."""

import copy
import random
from collections.abc import Callable, Mapping, Sequence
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
    own_rates: Mapping[str, float] | None = None,
    decay: bool = False,
) -> Outcome:
    """Leave `network` in evaluation mode, with the weights that had the highest dev score.

    What is scored and kept is a moving average over about the last epoch's steps, which on
    small corpora is steadier and better than the weights of any one step.

    `own_rates` gives direct children of the network, by name, another learning rate. With `decay`,
    rates rise during the first epoch and fall to zero over the last half.
    """
    shuffler = random.Random(seed)
    groups: dict[float, list[nn.Parameter]] = {}
    for path, weights in network.named_parameters():
        if weights.requires_grad:
            rate = (own_rates or {}).get(path.partition(".")[0], settings.learning_rate)
            groups.setdefault(rate, []).append(weights)
    optimizer = torch.optim.Adam(
        [{"params": weights, "lr": rate} for rate, weights in groups.items()],
        betas=(0.9, 0.98),
        fused=True,
    )
    frozen = {id(weights): weights for weights in network.parameters() if not weights.requires_grad}
    average = copy.deepcopy(network, dict(frozen)).eval()
    for module in average.modules():
        if isinstance(module, nn.LSTM):
            module.flatten_parameters()  # cuDNN wants one block, which copying breaks up
    moving = _own_tensors(average, network)
    best_weights, best_score, best_epoch = [current for _, current in moving], float("-inf"), 0
    network.train()
    for epoch in range(1, settings.epochs + 1):
        epoch_batches = batches(shuffler)
        total_loss = 0.0
        progress = tqdm(epoch_batches, f"{name} epoch {epoch}", leave=False, disable=None)
        for step, batch in enumerate(progress):
            if decay:
                done = epoch - 1 + (step + 0.5) / len(epoch_batches)
                for group, rate in zip(optimizer.param_groups, groups, strict=True):
                    group["lr"] = rate * min(1, done, 2 - 2 * done / settings.epochs)
            optimizer.zero_grad()
            batch_loss = loss(network, batch)
            batch_loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), _GRADIENT_NORM)
            optimizer.step()
            _move_towards(moving, min(1.0, max(4 / epoch, 1.0) / len(epoch_batches)))
            total_loss += batch_loss.item()
        with torch.no_grad():
            score = dev_score(average)
        on_epoch(epoch, {"train_loss": total_loss / max(len(epoch_batches), 1), "dev_score": score})
        if score > best_score or score == best_score == 0:  # at 0, learning has yet to show
            best_weights, best_score, best_epoch = (
                [kept.clone() for kept, _ in moving],
                score,
                epoch,
            )
        elif epoch - best_epoch >= settings.patience:
            break
    for (_, current), best in zip(moving, best_weights, strict=True):
        current.copy_(best)
    network.eval()
    return Outcome(best_epoch, epoch, best_score)


def _own_tensors(average: nn.Module, network: nn.Module) -> list[tuple[torch.Tensor, torch.Tensor]]:
    """Each tensor of the average with the network's, but for the frozen ones, which they share."""
    pairs = zip(average.state_dict().values(), network.state_dict().values(), strict=True)
    return [(kept, current) for kept, current in pairs if kept.data_ptr() != current.data_ptr()]


def _move_towards(moving: Sequence[tuple[torch.Tensor, torch.Tensor]], share: float) -> None:
    for kept, current in moving:
        if kept.is_floating_point():
            kept.lerp_(current, share)
        else:
            kept.copy_(current)
