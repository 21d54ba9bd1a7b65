"""The matcher's stages, on pairs whose label lies in their graphs and not in their words."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from damr.amr.distributed.parquet import write_damrs
from damr.amr.distributed.types import Candidate
from damr.corpus.tables import LABELS, NliPair, read_nli_pairs, write_nli_pairs
from damr.errors import InputError
from damr.models.job import Job
from damr.models.nli.matcher.graphs import node_graph
from damr.models.nli.matcher.network import _FAMILIES, _agreement
from damr.models.nli.matcher.reading import PairReader
from damr.models.nli.matcher.stored import open_readings
from damr.models.nli.steps import (
    fetch_reader,
    find_nodes,
    read_pairs,
    score_matcher,
    train_matcher,
)

PREMISE, HYPOTHESIS = "foxes chase hens", "hens chase foxes"
SIZES = {"train": 60, "dev": 9, "test": 12}
MATCHER = {
    "patience": 12,
    "hidden": 16,
    "batch_tokens": 40,
    "learning_rate": 0.01,
    "epochs": 12,
    "dropout": 0.0,
}
SECTIONS = {
    "matcher_reader": {"encoder": "random", "int8": False},
    "score": {"resamples": 10},
    "seed": 1,
    "device": "cpu",
}
INPUTS = ("pairs", "damr", "reader", "readings", "graphs")


def run(step, folder, *outputs, own=None, seed=1, **matcher):
    """The network and the metrics go to `own`."""
    own = own or folder
    paths = {name: folder / name for name in INPUTS}
    paths |= {name: own / name for name in ("network", "outcomes", "metrics")}
    given = {name: [path] for name, path in paths.items()}
    sections = SECTIONS | {"seed": seed, "matcher": MATCHER | matcher}
    step.run(Job(given, {name: paths[name] for name in outputs}, sections))
    return json.loads(paths["metrics"].read_text()) if "metrics" in outputs else None


@pytest.fixture(scope="module")
def all_nodes(make_damr):
    def make(sentence, args, wordless=0):
        damr = make_damr(sentence, args, wordless=wordless)
        names = [*sentence.split(), *["thing"] * wordless]
        concepts = [Candidate(at, at + 1, "Pred", f"(x / {n})", 1.0) for at, n in enumerate(names)]
        sg = np.tile(np.float32([0, 1, 0]), (len(names), 1))
        return replace(damr, sg=sg, concepts=tuple(concepts))

    return make


@pytest.fixture(scope="module")
def folder(tmp_path_factory, all_nodes):
    folder = tmp_path_factory.mktemp("matcher")
    agents = {"entailment": [(1, 2, 0, 1.0)], "neutral": [], "contradiction": [(1, 0, 0, 1.0)]}
    pairs, damrs = [], [all_nodes(PREMISE, [(1, 0, 0, 1.0)])]
    for split, size in SIZES.items():
        for label in LABELS * (size // 3):
            hypothesis = HYPOTHESIS + " " * len(pairs)  # a text of its own, with the same words
            pairs.append(NliPair("toy", split, "", PREMISE, hypothesis, label, "farm"))
            damrs.append(all_nodes(hypothesis, agents[label]))
    write_nli_pairs(pairs, folder / "pairs")
    write_damrs(folder / "damr", damrs[0].header, damrs)
    run(fetch_reader, folder, "reader")
    run(read_pairs, folder, "readings")
    run(find_nodes, folder, "graphs")
    return folder


@pytest.fixture(scope="module")
def reader(folder):
    return PairReader.load(folder / "reader", "cpu")


@pytest.mark.parametrize(("graph", "accuracy"), [(True, 1), (False, 1 / 3)])
def test_only_with_the_graph_does_it_tell_who_chases(folder, tmp_path, graph, accuracy):
    run(train_matcher, folder, "network", "metrics", own=tmp_path, graph=graph)
    test = run(score_matcher, folder, "outcomes", "metrics", own=tmp_path)["matcher"]["test"]
    for scores in (test, test["genres"]["farm"], test["subsets"]["only-word-order"]):
        assert (scores["accuracy"], scores["pairs"]) == (pytest.approx(accuracy), 12)


def test_training_repeats_exactly_and_a_large_corpus_gets_fewer_epochs(folder, tmp_path):
    def weights(seed):
        metrics = run(
            train_matcher, folder, "network", "metrics", own=tmp_path, seed=seed, most_pairs=100
        )
        assert metrics["epochs_run"] == 1
        return (tmp_path / "network/weights.safetensors").read_bytes()

    assert weights(1) == weights(1) != weights(2)


def test_stored_readings_are_the_readers(folder, reader):
    stored = open_readings(folder / "readings").pairs
    assert len(stored) == len(list(read_nli_pairs(folder / "pairs")))
    for ours, theirs in zip(stored[-1], reader.read([(PREMISE, HYPOTHESIS)])[0], strict=True):
        np.testing.assert_allclose(ours, theirs, atol=0.01)
    with pytest.raises(InputError, match="cannot be read"):
        open_readings(folder / "pairs")


def test_words_that_share_a_lemma_are_marked(reader):
    (reading,) = reader.read([("Geese swam.", "A goose swims")])
    assert np.argwhere(reading.likeness[..., 0]).tolist() == [[0, 1], [1, 2]]


def test_a_pair_too_long_for_the_encoder_loses_no_word(reader):
    long = "a b " * 150
    apart, together = reader.read([(long, long + "c"), ("a b", "c")])
    assert apart.likeness.shape == (300, 301, together.likeness.shape[2])
    np.testing.assert_allclose(apart.hypothesis, reader.read_alone([long + "c"])[0], atol=0.01)
    assert abs(apart.hypothesis).sum(1).all()


def test_an_unlikely_wordless_node_goes_with_its_relations(all_nodes):
    damr = all_nodes("hens nap", [(2, 0, 0, 1.0), (3, 1, 1, 0.5), (1, 0, 0, 0.05)], wordless=2)
    damr.sg[2:] = [[0.7, 0.3, 0], [0.2, 0.8, 0]]
    graph = node_graph(damr)
    assert graph.marks[:, 0] == pytest.approx([1, 1, 0.8], abs=1e-3)
    assert graph.relations.tolist() == [(2, 1, 1, pytest.approx(0.4))]


@pytest.mark.parametrize(
    ("family", "source", "target", "expected"),
    [(0, 1, 0, [1, 1, 0, 0]), (1, 1, 0, [1, 0, 1, 0]), (0, 0, 1, [1, 0, 0, 1])],
    ids=["the same", "another role", "reversed"],
)
def test_a_relation_is_compared_with_that_between_the_counterparts(
    family, source, target, expected
):
    own, other = torch.zeros(2, 1, _FAMILIES, 2, 2)
    own[0, 0, 0, 1] = other[0, family, source, target] = 1
    crosswise = torch.tensor([[[0.0, 1], [1, 0]]])
    found = _agreement(own, other, crosswise).view(2, 4, 2, _FAMILIES)
    assert found[1, :, 0, 0].tolist() == found[0, :, 1, 0].tolist() == expected
    assert found.sum() == 2 * sum(expected)
