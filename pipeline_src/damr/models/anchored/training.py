"""Training the joint network.

- Training stops early on one F1 over all heads' dev decisions, with relations between gold nodes.
- A frozen encoder reads each sentence once. Its readings are kept with the checkpoints until the
  job ends, and take about 10 kB of disk a word for 8 base-size layers.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from copy import deepcopy
from typing import Any

import torch

from damr.models.anchored.losses import Batch, loss, tally
from damr.models.anchored.network import JointNetwork
from damr.models.anchored.settings import NetworkSettings
from damr.models.anchored.targets import Lesson
from damr.nn.batching import length_buckets
from damr.nn.device import mixed_precision
from damr.nn.encoder import Reading
from damr.nn.frozen import FrozenEncoder
from damr.nn.readings import Readings
from damr.nn.trainer import EpochCallback, train
from damr.store.checkpoints import next_checkpoint

_DEV_BATCH_PIECES = 600
_MOST_WARM_UP_STEPS = 150

_Read = Callable[[JointNetwork, Sequence[Lesson]], Reading]


def train_joint(
    network: JointNetwork,
    epochs: Iterator[Sequence[Lesson]],
    dev: Sequence[Lesson],
    *,
    settings: NetworkSettings,
    seed: int,
    name: str,
    on_epoch: EpochCallback,
) -> dict[str, Any]:
    """Leave the network at the best of its `epochs`, and return its figures on dev."""
    if settings.adapter_rank:
        network.encoder.add_adapters(settings.adapter_rank, settings.tuned_layers)
    else:
        network.encoder.tune_top(settings.tuned_layers)

    def batches(shuffler: random.Random) -> list[list[Lesson]]:
        drawn = next(epochs)
        if readings:
            readings.add([item.pieces for item in (*drawn, *dev)])
        return _batches(drawn, settings.batch_tokens, shuffler)

    def read(current: JointNetwork, lessons: Sequence[Lesson]) -> Reading:
        if settings.adapter_rank:
            current.encoder.eval()  # drawing dropout masks is slow, and adapters do without
        return (readings or current.encoder).read([item.pieces for item in lessons])

    def batch_loss(current: JointNetwork, lessons: list[Lesson]) -> torch.Tensor:
        batch = Batch.of([item.targets() for item in lessons], current.device)
        with mixed_precision(current.device):
            reading = read(current, lessons)
            losses = [loss(heads, reading, batch) for heads in current.heads]
        return torch.stack(losses).mean() / settings.batch_tokens

    with _kept_readings(network, is_frozen=not settings.tuned_layers) as readings:
        outcome = train(
            network,
            batches=batches,
            loss=batch_loss,
            dev_score=lambda candidate: _evaluate(candidate, dev, read)["all"]["f1"],
            measure="decision_f1",
            settings=settings,
            seed=seed,
            name=name,
            on_epoch=on_epoch,
            own_rates={"encoder": settings.encoder_learning_rate},
            decay=True,
            most_warm_up_steps=_MOST_WARM_UP_STEPS,
        )
        figures = _evaluate(network, dev, read)
    return {"dev": figures, "best_epoch": outcome.best_epoch, "epochs": outcome.epochs_run}


@contextmanager
def _kept_readings(network: JointNetwork, is_frozen: bool) -> Iterator[Readings | None]:
    """In int8 where parsing will be, so that the heads learn from what they will be given."""
    if not is_frozen:
        yield None
        return
    encoder = deepcopy(network.encoder).eval()
    encoder.merge_adapters()
    frozen = FrozenEncoder(encoder, network.device, network.shape.int8)
    with closing(Readings(frozen, next_checkpoint(".sqlite"))) as readings:
        yield readings


@torch.no_grad()
def _evaluate(
    network: JointNetwork, dev: Sequence[Lesson], read: _Read
) -> dict[str, dict[str, float]]:
    """Each head of the first member apart, and all together."""
    counts: Counter[tuple[str, str]] = Counter()
    for lessons in _batches(dev, _DEV_BATCH_PIECES):
        batch = Batch.of([item.targets() for item in lessons], network.device)
        with mixed_precision(network.device):
            counts.update(tally(network.heads[0], read(network, lessons), batch))
    for (_, kind), number in list(counts.items()):
        counts["all", kind] += number
    figures = {}
    for head in dict.fromkeys(head for head, _ in counts):
        right, predicted, gold = (counts[head, kind] for kind in ("right", "predicted", "gold"))
        figures[head] = {
            "precision": round(right / max(predicted, 1), 4),
            "recall": round(right / max(gold, 1), 4),
            "f1": round(2 * right / max(predicted + gold, 1), 4),
        }
    return figures


def _batches(
    lessons: Sequence[Lesson], budget: int, shuffler: random.Random | None = None
) -> list[list[Lesson]]:
    lengths = [len(item.pieces.ids) for item in lessons]
    return [[lessons[at] for at in batch] for batch in length_buckets(lengths, budget, shuffler)]
