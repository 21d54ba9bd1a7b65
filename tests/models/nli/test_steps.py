"""The NLI stages, on pairs whose label lies in the hypothesis's graph and not in its words."""

import json
import random
import shutil
from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest

from damr.amr.distributed.parquet import read_damrs, write_damrs
from damr.corpus.tables import LABELS, NliPair, read_nli_pairs, write_nli_pairs
from damr.errors import InputError
from damr.models.job import Job
from damr.models.nli import training
from damr.models.nli.examples import word_examples
from damr.models.nli.folder import open_model
from damr.models.nli.models import Bridge
from damr.models.nli.steps import (
    classify_nli,
    compress_nli,
    pack_nli,
    score_nli,
    train_bridge,
    train_cbow,
)
from damr.nn.vectors import WordVectors

PREMISE = "a dog naps"
SIZES = {"train": 90, "dev": 18, "test": 30}
NETWORK = {"hidden": 16, "classifier_hidden": 16, "batch_tokens": 60, "learning_rate": 0.02}
SECTIONS = {
    "bridge": NETWORK | {"epochs": 6, "dropout": 0.0, "features": "1-1-111-111-11"},
    "cbow": NETWORK | {"epochs": 6, "dropout": 0.0},
    "bridge_graphs": False,
    "score": {},
    "seed": 1,
    "device": "cpu",
}


def run(stage, folder, output=None, **sections):
    names = ("pairs", "damr", "vectors", "parser", "bridge", "examples")
    outputs = {"metrics": folder / "metrics.json"}
    if output:
        outputs |= dict.fromkeys(("network", "model"), folder / output)
    stage.run(Job({name: [folder / name] for name in names}, outputs, SECTIONS | sections))
    return json.loads(outputs["metrics"].read_text())


def compress(folder):
    inputs = {name: [folder / name] for name in ("pairs", "damr")}
    compress_nli.run(Job(inputs, {"examples": folder / "examples"}))


def score(folder):
    for model, source in {"bridge": "examples", "cbow": "pairs"}.items():
        inputs = {"network": [folder / model]} | {
            key: [folder / key] for key in (source, "vectors")
        }
        classify_nli.run(Job(inputs, {"outcomes": folder / f"{model}.json"}, SECTIONS))
    inputs = {model: [folder / f"{model}.json"] for model in ("bridge", "cbow")}
    score_nli.run(Job(inputs, {"metrics": folder / "metrics.json"}, SECTIONS))
    return json.loads((folder / "metrics.json").read_text())


@pytest.fixture(scope="module")
def trained(tmp_path_factory, make_damr, vectors):
    folder = tmp_path_factory.mktemp("nli")
    pairs, damrs = [], [make_damr(PREMISE)]
    for split, size in SIZES.items():
        for number in range(size):
            # Trailing spaces make sentences distinct while their words stay the same.
            hypothesis = "it rests" + " " * len(pairs)
            pairs.append(
                NliPair("toy", split, str(number), PREMISE, hypothesis, LABELS[number % 3])
            )
            damrs.append(make_damr(hypothesis, nargs=[(1, 0, number % 3, 1.0)]))
    write_nli_pairs(pairs, folder / "pairs")
    write_damrs(folder / "damr", damrs[0].header, damrs)
    vectors.save(folder / "vectors")
    (folder / "parser" / "sg").mkdir(parents=True)
    (folder / "parser" / "sg" / "weights").write_text("of the parser")
    compress(folder)
    run(train_bridge, folder, "bridge")
    run(train_cbow, folder, "cbow")
    return folder


@pytest.fixture
def folder(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "run")


def rewrite_pairs(folder, change):
    write_nli_pairs(change(list(read_nli_pairs(folder / "pairs"))), folder / "pairs")
    compress(folder)


def test_the_bridge_learns_from_the_graph_what_cbow_cannot(folder):
    metrics = score(folder)
    assert metrics["bridge"]["test"] == {"accuracy": 1, "low": 1, "high": 1, "pairs": 30}
    cbow = metrics["cbow"]["dev"]
    assert cbow["low"] < cbow["accuracy"] == pytest.approx(1 / 3)
    assert cbow["pairs"] == 18


def test_each_genre_is_scored_apart(folder):
    rewrite_pairs(folder, lambda pairs: [replace(pair, genre=f"a/{pair.label}") for pair in pairs])
    genres = score(folder)["cbow"]["test"]["genres"]
    assert {name: scores["pairs"] for name, scores in genres.items()} == {
        f"a/{label}": 10 for label in LABELS
    }
    assert sorted(scores["accuracy"] for scores in genres.values()) == [0, 0, 1]


def test_an_epoch_sees_each_pair_once_and_holds_only_a_few_row_groups(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_GROUPS_AT_ONCE", 2)
    numbers = range(5 * 4096)
    pairs = (NliPair("toy", "train", "", str(number), "a", "neutral") for number in numbers)
    write_nli_pairs(pairs, tmp_path / "pairs")
    stream = training._Stream(word_examples(tmp_path / "pairs"))
    batches = list(stream.batches(1000, random.Random(1)))
    seen = [int(item.pair[0][0]) for batch in batches for item in stream.read(batch)]
    assert sorted(seen) == list(numbers) != seen
    assert sorted(len(groups) for groups, _ in groupby(batch.groups for batch in batches)) == [
        1,
        2,
        2,
    ]


def test_the_word_only_label_hides_the_graph(folder):
    word_only = SECTIONS["bridge"] | {"features": "1-0-000-000-00"}
    metrics = run(train_bridge, folder, "bridge", bridge=word_only)
    assert metrics["dev_accuracy"] == pytest.approx(1 / 3)


@pytest.mark.parametrize(("graphs", "accuracy"), [(False, 1 / 3), ("theirs.amr", 1)])
def test_a_bridge_that_judges_a_parser_reads_its_relations_by_default(folder, graphs, accuracy):
    settings = SECTIONS["bridge"] | {"features": None}
    shutil.rmtree(folder / "bridge")
    metrics = run(train_bridge, folder, "bridge", bridge=settings, bridge_graphs=graphs)
    assert metrics["dev_accuracy"] == pytest.approx(accuracy)


def test_cbow_learns_from_words(folder):
    pairs = [replace(pair, hypothesis=pair.label) for pair in read_nli_pairs(folder / "pairs")]
    write_nli_pairs(pairs, folder / "pairs")
    assert run(train_cbow, folder, "cbow")["dev_accuracy"] == 1


@pytest.mark.parametrize(("stage", "name"), [(train_bridge, "bridge"), (train_cbow, "cbow")])
def test_training_repeats_exactly_whatever_the_test_pairs(folder, stage, name):
    rewrite_pairs(folder, lambda pairs: [pair for pair in pairs if pair.split != "test"])
    run(stage, folder, "again")
    run(stage, folder, "reseeded", seed=2)
    first, again, reseeded = (
        (folder / output / "weights.safetensors").read_bytes()
        for output in (name, "again", "reseeded")
    )
    assert first == again != reseeded


def test_the_packed_model_stands_alone_and_predicts_the_same(folder, tmp_path, vectors):
    damrs = list(read_damrs(folder / "damr"))[:5]

    def predictions(bridge):
        premise, *hypotheses = map(bridge.prepare, damrs)
        return bridge.probabilities([(premise, hypothesis) for hypothesis in hypotheses])

    before = predictions(Bridge.load(folder / "bridge", vectors, "cpu"))
    run(pack_nli, folder, "model")
    model = (folder / "model").rename(tmp_path / "moved")
    shutil.rmtree(folder)
    assert open_model(model) == "bridge"
    moved = Bridge.load(model / "bridge", WordVectors.load(model / "vectors"), "cpu")
    assert np.array_equal(predictions(moved), before)
    assert before.argmax(axis=1).tolist() == [0, 1, 2, 0]
    assert (model / "parser" / "sg" / "weights").read_text() == "of the parser"


def test_a_sentence_without_a_damr_is_named(folder):
    with pytest.raises(InputError, match="no DAMR for the sentence 'never parsed'"):
        rewrite_pairs(folder, lambda pairs: [*pairs, replace(pairs[0], premise="never parsed")])


def test_training_needs_dev_pairs(folder):
    rewrite_pairs(folder, lambda pairs: [pair for pair in pairs if pair.split != "dev"])
    with pytest.raises(InputError, match="no dev pairs"):
        run(train_cbow, folder, "cbow")
