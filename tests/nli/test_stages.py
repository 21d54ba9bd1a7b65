"""The four stages, on pairs whose label lies in the hypothesis's graph and not in its words."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from damr.corpus.tables import LABELS, NliPair, read_nli_pairs, write_nli_pairs
from damr.distributed.parquet import read_damrs, write_damrs
from damr.errors import InputError
from damr.nli.folder import load_bridge, parser_folder
from damr.nli.models import Bridge
from damr.stages import pack_nli, score_nli, train_bridge, train_cbow
from damr.stages.job import Job

PREMISE = "a dog naps"
SIZES = {"train": 90, "dev": 18, "test": 30}
NETWORK = {"hidden": 16, "classifier_hidden": 16, "batch_tokens": 60, "learning_rate": 0.02}
SECTIONS = {
    "bridge": NETWORK | {"epochs": 6, "dropout": 0.0},
    "cbow": NETWORK | {"epochs": 6, "dropout": 0.0},
    "score": {},
    "seed": 1,
    "device": "cpu",
}


def run(stage, folder, output=None, **sections):
    names = ("pairs", "damr", "vectors", "parser", "bridge", "cbow")
    outputs = {"metrics": folder / "metrics.json"}
    if output:
        outputs |= dict.fromkeys(("network", "model"), folder / output)
    stage.run(Job({name: [folder / name] for name in names}, outputs, SECTIONS | sections))
    return json.loads(outputs["metrics"].read_text())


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
    run(train_bridge, folder, "bridge")
    run(train_cbow, folder, "cbow")
    return folder


@pytest.fixture
def folder(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "run")


def rewrite_pairs(folder, change):
    write_nli_pairs(change(list(read_nli_pairs(folder / "pairs"))), folder / "pairs")


def test_the_bridge_learns_from_the_graph_what_cbow_cannot(folder):
    metrics = run(score_nli, folder)
    assert metrics["bridge"]["test"] == {"accuracy": 1, "low": 1, "high": 1, "pairs": 30}
    cbow = metrics["cbow"]["dev"]
    assert cbow["low"] < cbow["accuracy"] == pytest.approx(1 / 3)
    assert cbow["pairs"] == 18


def test_the_word_only_label_hides_the_graph(folder):
    word_only = SECTIONS["bridge"] | {"features": "1-0-000-000-00"}
    metrics = run(train_bridge, folder, "bridge", bridge=word_only)
    assert metrics["dev_accuracy"] == pytest.approx(1 / 3)


def test_cbow_learns_from_words(folder):
    rewrite_pairs(folder, lambda pairs: [replace(pair, hypothesis=pair.label) for pair in pairs])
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
    assert np.array_equal(predictions(load_bridge(model, "cpu")), before)
    assert before.argmax(axis=1).tolist() == [0, 1, 2, 0]
    assert (parser_folder(model) / "sg" / "weights").read_text() == "of the parser"


def test_a_sentence_without_a_damr_is_named(folder):
    rewrite_pairs(folder, lambda pairs: [*pairs, replace(pairs[0], premise="never parsed")])
    with pytest.raises(InputError, match=r"no DAMR for 1 .*'never parsed'"):
        run(train_bridge, folder, "bridge")


def test_training_needs_dev_pairs(folder):
    rewrite_pairs(folder, lambda pairs: [pair for pair in pairs if pair.split != "dev"])
    with pytest.raises(InputError, match="no dev pairs"):
        run(train_cbow, folder, "cbow")
