"""What the first training and the tuning share."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice
from typing import NamedTuple

from damr.models.anchored.network import JointNetwork
from damr.models.anchored.settings import PassSettings
from damr.models.anchored.targets import Targets
from damr.models.anchored.training import train_joint
from damr.models.job import Job
from damr.models.mrs.anchoring import Example
from damr.models.mrs.examples import read_examples
from damr.models.mrs.folder import NETWORK
from damr.models.mrs.settings import MrsSettings
from damr.models.mrs.tables import MrsTables
from damr.models.mrs.targets import Teacher, training_targets
from damr.nn.device import choose_device
from damr.nn.pieces import Pieces
from damr.store.atomic import atomic_directory

_MOST_DEV_SENTENCES = 600


class Material(NamedTuple):
    tables: MrsTables
    examples: list[Example]
    targets: list[Targets]


class _Lesson(NamedTuple):
    pieces: Pieces
    kept: Targets

    def targets(self) -> Targets:
        return self.kept


def prepare(job: Job) -> Material:
    """The same corpus and `graph_mrs.sentences` always give the same tables."""
    most = job.settings("graph_mrs", MrsSettings).sentences
    examples = read_examples(job.input("corpus"), "train", most)
    targets, tables = training_targets(examples, MrsTables.count(examples))
    return Material(tables, examples, targets)


def teach(
    job: Job, network: JointNetwork, material: Material, settings: PassSettings, share: float = 1
) -> None:
    """Train, with a `share` of the sentences in each epoch, and write the job's outputs."""
    tables, examples, targets = material
    teacher = Teacher(tables, tables.featurizer())
    dev = read_examples(job.input("corpus"), "dev", _MOST_DEV_SENTENCES)

    def lessons(of: Sequence[Example], answers: Sequence[Targets]) -> list[_Lesson]:
        return list(map(_Lesson, (network.encoder.pieces(one.tokens) for one in of), answers))

    metrics = train_joint(
        network.to(choose_device(job.device)),
        _epochs(lessons(examples, targets), share, random.Random(job.seed)),
        lessons(dev, list(map(teacher, dev))),
        settings=settings,
        seed=job.seed,
        name="graph-mrs",
        on_epoch=job.on_epoch,
    )
    with atomic_directory(job.output("network")) as folder:
        tables.save(folder)
        network.save(folder / NETWORK)
    source = network.encoder.source
    job.write_metrics(
        metrics | {"graphs": len(examples)} | ({"encoder": str(source)} if source else {})
    )


def _epochs(lessons: list[_Lesson], share: float, lots: random.Random) -> Iterator[list[_Lesson]]:
    """The corpus is gone through whole before any of it recurs."""
    rounds = chain.from_iterable(lots.sample(lessons, len(lessons)) for _ in count())
    while True:
        yield list(islice(rounds, math.ceil(share * len(lessons))))
