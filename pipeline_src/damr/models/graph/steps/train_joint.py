"""Count the tables of a joint parser, and train its network.

- Gold corpora are aligned together, and each silver one apart, in shards of at most 8,000 graphs.
- An epoch draws from each corpus by its weight. The last 30% of the epochs, rounded down, have
  weights of their own: by default gold alone.
- Early stopping reads up to 1,200 dev sentences, shared evenly among the corpora.
- No table is learned from a teacher's parses.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from damr.amr.names.table import NameTable
from damr.corpus.selection import draw
from damr.errors import InputError
from damr.models.anchored.network import JointNetwork
from damr.models.anchored.training import train_joint
from damr.models.graph.counting import count_tables
from damr.models.graph.distillation import student_of
from damr.models.graph.examples import SlotExample, read_slot_examples
from damr.models.graph.folds import count_folds
from damr.models.graph.growth import grown
from damr.models.graph.inputs import Featurizer
from damr.models.graph.mixture import Corpus, draw_epochs
from damr.models.graph.preparation import Lesson, prepare
from damr.models.graph.settings import JointSettings
from damr.models.graph.tables import JointTables, choose_lists
from damr.models.job import Job
from damr.nn.device import choose_device, seed_torch
from damr.nn.encoder import Encoder
from damr.store.atomic import atomic_directory

_MOST_DEV_SENTENCES = 1200
"""Shared evenly among the corpora, so that none decides alone when to stop."""


def run(job: Job) -> None:
    settings = job.settings(job.wildcards["section"], JointSettings)
    device = choose_device(job.device)
    gold, silver, taught = (_examples(job, name, settings) for name in ("gold", "silver", "taught"))
    _check_trainable(gold, settings)
    training = [example for example in (*gold, *silver) if example.split == "train"]
    silver_names = {example.corpus for example in (*silver, *taught)}

    lists = choose_lists(job.input("word_lists"), job.inputs("base"))
    base = next((JointTables.load(parser / "tables") for parser in job.inputs("base")), None)
    folds, lexicon = count_folds(training, silver_names, lists, base.lexicon if base else None)
    seed_torch(job.seed)
    if job.inputs("start"):
        tables = JointTables.load(job.input("start") / "tables")
        if settings.distilled:
            network = student_of(job.input("start"), tables, settings)
        else:
            network = _grown(job.input("start"), tables, tables, settings)
    else:
        tables = count_tables(folds, lexicon, lists, base, settings.guess_wiki)
        network = (
            _grown(job.input("base"), base, tables, settings) if base else _new(tables, settings)
        )

    lessons: dict[str, list[Lesson]] = defaultdict(list)
    for examples, known in (*folds, (taught, lexicon)):
        featurizer = Featurizer(tables, known)
        for lesson in prepare(examples, tables, featurizer, network.encoder, silver_names):
            lessons[lesson.example.corpus].append(lesson)
    corpora = [Corpus(name, name in silver_names, lessons[name]) for name in sorted(lessons)]
    metrics = train_joint(
        network.to(device),
        draw_epochs(corpora, settings, job.seed),
        prepare(_dev([*gold, *silver]), tables, Featurizer(tables, lexicon), network.encoder),
        settings=settings,
        seed=job.seed,
        name=job.subject,
        on_epoch=job.on_epoch,
    )
    with atomic_directory(job.output("network")) as folder:
        tables.save(folder / "tables")
        network.save(folder / "network")
        NameTable({}).save(folder)
    graphs = sum(example.split == "train" for example in gold)
    counts = {"graphs": graphs, "silver": len(training) - graphs, "unlabelled": len(taught)}
    source = network.encoder.source
    job.write_metrics(metrics | counts | ({"encoder": str(source)} if source else {}))


def _examples(job: Job, name: str, settings: JointSettings) -> list[SlotExample]:
    examples = (example for path in job.inputs(name) for example in read_slot_examples(path))
    return [example for example in examples if example.corpus not in settings.leave_out]


def _check_trainable(gold: Sequence[SlotExample], settings: JointSettings) -> None:
    for split in ("train", "dev"):
        if not any(example.worded.spans for example in gold if example.split == split):
            left_out = f" outside {', '.join(settings.leave_out)}" if settings.leave_out else ""
            raise InputError(f"no {split} graph{left_out} has a node that is aligned to a word")


def _dev(examples: Sequence[SlotExample]) -> list[SlotExample]:
    by_corpus = defaultdict(list)
    for example in examples:
        if example.split == "dev":
            by_corpus[example.corpus].append(example)
    most = max(1, _MOST_DEV_SENTENCES // len(by_corpus))
    return [example for found in by_corpus.values() for example in draw(found, most)]


def _new(tables: JointTables, settings: JointSettings) -> JointNetwork:
    encoder = Encoder.pretrained(settings.encoder, settings.encoder_layers)
    return JointNetwork(settings.shape, encoder, tables.labels)


def _grown(
    parser: Path, base: JointTables, tables: JointTables, settings: JointSettings
) -> JointNetwork:
    return grown(JointNetwork.load(parser / "network"), base.header, tables, settings.dropout)
