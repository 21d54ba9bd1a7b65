"""The parser's stages, run one after another on the sample with tiny networks."""

import importlib
import shutil
from dataclasses import replace

import numpy as np
import penman
import pytest
import torch

from damr.amr.features import COLUMNS, Featurizer
from damr.amr.folder import open_model
from damr.amr.ner import NameRecogniser
from damr.amr.parser import DamrParser
from damr.construct.assembly import construct, format_parse
from damr.corpus.tables import AmrRecord, read_amr_records, write_amr_records
from damr.graph.reader import parse_entries, read_entries
from damr.stages.job import Job
from damr.subgraphs.examples import read_examples
from damr.text.files import read_lines
from damr.text.tokens import tokenize
from damr.text.word_lists import WordLists

CPU = torch.device("cpu")
NETWORKS = ("sg", "args", "nargs", "attr", "cat")
SECTIONS = {
    "seed": 1,
    "device": "cpu",
    "align": {},
    "names": {},
    "construct": {"threshold": 0.4},
    "vectors": {"source": "random", "dimensions": 16},
    **{name: {"hidden": 16, "layers": 1, "epochs": 6, "learning_rate": 0.02} for name in NETWORKS},
}
FILES = "corpus word_lists aligned spans names vectors parser damr parsed model metrics"


def run_stage(folder, stage, network="", output=""):
    paths = {name: folder / name for name in (*FILES.split(), *NETWORKS)}
    outputs = paths | {"network": folder / (output or network)}
    inputs = {name: [path] for name, path in paths.items()}
    importlib.import_module(f"damr.stages.{stage}").run(
        Job(inputs, outputs, SECTIONS, {"network": network})
    )


@pytest.fixture(scope="module")
def trained(tmp_path_factory, sample_corpus):
    folder = tmp_path_factory.mktemp("amr")
    records = [
        AmrRecord("sample", split, entry.metadata["id"], entry.metadata["snt"], entry.graph)
        for split in ("train", "dev", "test")
        for entry in read_entries(sample_corpus / f"amr-{split}.txt")
    ]
    write_amr_records(records, folder / "corpus")
    WordLists().save(folder / "word_lists")
    for stage in ("align", "identify_spans", "names", "vectors"):
        run_stage(folder, stage)
    for network in NETWORKS:
        run_stage(folder, "train_network", network)
    for stage in ("gather_parser", "dump_amr", "construct", "pack_amr"):
        run_stage(folder, stage)
    return folder


@pytest.fixture(scope="module")
def model(trained, tmp_path_factory):
    moved = shutil.copytree(trained / "model", tmp_path_factory.mktemp("elsewhere") / "amr")
    parser_folder, settings = open_model(moved)
    return DamrParser.load(parser_folder, CPU), settings


def test_graphs_from_the_file_equal_those_from_memory(trained, model):
    parser, settings = model
    test = [record for record in read_amr_records(trained / "corpus") if record.split == "test"]
    damrs = parser.parse((record.id, record.sentence) for record in test)
    from_memory = "".join(format_parse(damr, construct(damr, settings)) for damr in damrs)
    assert from_memory == (trained / "parsed" / "sample-test.amr").read_text(encoding="utf-8")
    assert ":ARG0" in from_memory


def test_every_awkward_sentence_gives_one_graph(model, cases):
    parser, settings = model
    lines = list(read_lines(cases / "sentences.txt"))
    damrs = parser.parse((str(number), line) for number, line in enumerate(lines))
    for line, damr in zip(lines, damrs, strict=True):
        text = format_parse(damr, construct(damr, settings))
        (entry,) = parse_entries(text.split("\n"))
        assert entry.metadata["snt"].split() == line.split()
        assert len(penman.loads(text)) == 1


def test_a_sentence_is_parsed_alike_alone_and_among_longer_ones(model):
    parser, _ = model
    short, long = ("1", "The boy saw Paris."), ("2", "A teacher wants to buy ten red apples today.")
    (alone,), (together, _) = parser.parse([short]), parser.parse([short, long])
    np.testing.assert_allclose(alone.sg, together.sg, atol=2e-4)
    np.testing.assert_allclose(alone.nargs["probability"], together.nargs["probability"], atol=1e-5)


def test_training_repeats_exactly(trained):
    run_stage(trained, "train_network", "args", output="again")
    first, second = (trained / name / "weights.safetensors" for name in ("args", "again"))
    assert first.read_bytes() == second.read_bytes()


def test_dev_and_test_graphs_enter_no_table(trained, tmp_path):
    records = read_amr_records(trained / "corpus")
    training = [record for record in records if record.split == "train"]
    write_amr_records([*training, replace(training[0], split="dev")], tmp_path / "corpus")
    shutil.copy(trained / "word_lists", tmp_path)
    for stage in ("align", "identify_spans", "names"):
        run_stage(tmp_path, stage)
    for table in ("spans/tables/lexicon", "spans/tables/tables", "names/features/features"):
        assert (tmp_path / f"{table}.json").read_bytes() == (trained / f"{table}.json").read_bytes()


def test_a_ner_model_feeds_the_features_and_travels_with_them(trained, tiny_bert, tmp_path):
    training = read_examples(trained / "spans" / "train.json")[:20]
    featurizer, _ = Featurizer.learn(training, WordLists(), NameRecogniser(str(tiny_bert), CPU))
    featurizer.save(tmp_path)
    sentence = "the otters swim"
    rows = Featurizer.load(tmp_path, WordLists(), CPU).encode(sentence, tokenize(sentence))
    assert rows == featurizer.encode(sentence, tokenize(sentence))
    assert {featurizer.values[row[COLUMNS.index("ner")]] for row in rows} <= {
        "ner B-PER",
        "ner B-LOC",
    }
