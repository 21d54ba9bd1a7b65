"""Count the tables of the graph parser of EDS and DMRS, and train its network."""

import random
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from damr.models.anchored.network import JointNetwork
from damr.models.anchored.targets import Targets
from damr.models.anchored.training import train_joint
from damr.models.job import Job
from damr.models.mrs.anchoring import Example
from damr.models.mrs.examples import read_examples
from damr.models.mrs.folder import NETWORK
from damr.models.mrs.settings import MrsSettings
from damr.models.mrs.start import borrowed
from damr.models.mrs.tables import MrsTables
from damr.models.mrs.targets import Teacher, training_targets
from damr.nn.device import choose_device, seed_torch
from damr.nn.encoder import Encoder
from damr.nn.pieces import Pieces
from damr.store.atomic import atomic_directory

_MOST_DEV_SENTENCES = 600


class _Lesson(NamedTuple):
    pieces: Pieces
    kept: Targets

    def targets(self) -> Targets:
        return self.kept


def run(job: Job) -> None:
    settings = job.settings("graph_mrs", MrsSettings)
    examples = read_examples(job.input("corpus"), "train", settings.sentences)
    dev = read_examples(job.input("corpus"), "dev", _MOST_DEV_SENTENCES)
    targets, tables = training_targets(examples, MrsTables.count(examples))
    seed_torch(job.seed)
    if settings.start_from:
        network = borrowed(job.input("start"), tables.labels, settings.dropout)
    else:
        encoder = Encoder.pretrained(settings.encoder, settings.encoder_layers)
        network = JointNetwork(settings.shape, encoder, tables.labels)
    lessons, lots = _lessons(network.encoder, examples, targets), random.Random(job.seed)
    metrics = train_joint(
        network.to(choose_device(job.device)),
        (lots.sample(lessons, len(lessons)) for _ in count()),
        _lessons(network.encoder, dev, map(Teacher(tables, tables.featurizer()), dev)),
        settings=settings,
        seed=job.seed,
        name="graph-mrs",
        on_epoch=job.on_epoch,
    )
    with atomic_directory(job.output("network")) as folder:
        tables.save(folder)
        network.save(folder / NETWORK)
    source = network.encoder.source
    metrics |= {"graphs": len(examples)} | ({"encoder": str(source)} if source else {})
    job.write_metrics(metrics)


def _lessons(
    encoder: Encoder, examples: Sequence[Example], targets: Iterable[Targets]
) -> list[_Lesson]:
    return list(map(_Lesson, (encoder.pieces(one.tokens) for one in examples), targets))
