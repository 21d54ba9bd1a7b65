"""Train the labeller on a pretrained encoder."""

from contextlib import closing

from damr.corpus.propbank_examples import PropBank
from damr.corpus.srl import read_splits
from damr.models.job import Job
from damr.models.roles.lessons import corpus_lessons, example_lessons
from damr.models.roles.network import SpanNetwork
from damr.models.roles.settings import SrlSettings
from damr.models.roles.storage import save
from damr.models.roles.syntax import ReadingShape
from damr.models.roles.tables import RoleTables
from damr.models.roles.training import fit
from damr.nn.device import choose_device, seed_torch
from damr.nn.encoder import Encoder
from damr.nn.frozen import FrozenEncoder
from damr.nn.provenance import hub_models
from damr.nn.readings import Readings
from damr.store.atomic import atomic_directory
from damr.store.checkpoints import next_checkpoint


def run(job: Job) -> None:
    """The `model` holds its encoder."""
    settings, device = job.settings("srl", SrlSettings), choose_device(job.device)
    training, dev = read_splits(job.input("corpus"))
    propbank = next(map(PropBank.load, job.inputs("propbank")), PropBank({}, []))
    tables = RoleTables.learn(training, propbank)
    lessons = [*corpus_lessons(training, tables), *example_lessons(propbank.examples, tables)]
    seed_torch(job.seed)
    encoder = Encoder.pretrained(settings.encoder, settings.encoder_layers)
    shape = ReadingShape(encoder.taps, encoder.width, encoder.heads)
    network = SpanNetwork(settings, tables, shape).to(device)
    frozen = FrozenEncoder(encoder, device, settings.int8)
    with closing(Readings(frozen, next_checkpoint(".sqlite"))) as readings:
        outcome = fit(
            network,
            tables,
            encoder,
            readings,
            lessons,
            dev,
            settings=settings,
            seed=job.seed,
            on_epoch=job.on_epoch,
        )
    with atomic_directory(job.output("model")) as folder:
        save(folder, settings, tables, network, encoder)
    metrics = {
        "dev_f1": outcome.dev_score,
        "best_epoch": outcome.best_epoch,
        "epochs_run": outcome.epochs_run,
        "sentences": len(training),
        "predicates": sum(len(sentence.propositions) for sentence in training),
        "examples": len(lessons) - len(training),
    }
    job.write_metrics(metrics | hub_models(encoder=encoder.source))
