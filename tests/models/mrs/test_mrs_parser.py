import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from delphin import edm
from delphin.codecs import dmrspenman, eds, edspenman, simpledmrs

from batches import check_ignores_its_batch
from damr import api
from damr.corpus.catalogue import Catalogue
from damr.corpus.mrs import ingest_mrs
from damr.corpus.settings import TrainedCorpora
from damr.models.anchored.fast_runner import FastRunner
from damr.models.anchored.network import JointNetwork
from damr.models.anchored.torch_runner import TorchRunner
from damr.models.contract import Plan
from damr.models.job import Job
from damr.models.mrs.anchoring import Place, Slot
from damr.models.mrs.folder import seal_model
from damr.models.mrs.kind import KIND
from damr.models.mrs.parser import MrsParser
from damr.models.mrs.settings import MrsSettings
from damr.models.mrs.shipping import compact
from damr.models.mrs.slots import SlotFinder
from damr.models.mrs.steps import (
    ceiling_graph_mrs,
    pack_graph_mrs,
    score_graph_mrs,
    train_graph_mrs,
)
from damr.models.mrs.tables import MrsTables
from damr.nn.encoder import Encoder
from damr.text.tokens import tokenize
from mock_hub import NAME, serving

pytestmark = pytest.mark.xdist_group("mrs")

SMALL = {"encoder": "random", "hidden": 24, "layers": 1, "epochs": 25, "batch_tokens": 60}
SMALL |= {"learning_rate": 0.01, "dropout": 0}
ODD = ['He said "a\\b" (twice): 5/6 <i>', "%", "<b>", "word " * 600, "and so on , " * 30]


def with_properties(result):
    """The sample's MRSs have none."""
    text = re.sub(r"INDEX: e2", "INDEX: e2 [ e TENSE: past ]", result.read_text())
    result.write_text(re.sub(r"(_n_1\S+ LBL: h\d+ ARG0: x\d+)", r"\1 [ x GEND: n NUM: sg ]", text))


def job(home, name, inputs, subject="", **sections):
    own = {split: str(home / split) for split in ("train", "dev", "test")}
    shared = {"seed": 1, "device": "cpu", "score": {"resamples": 20}, "mrs_corpora": {"own": own}}
    outputs = {key: home / name / key for key in ("network", "model", "parsed", "outcomes")}
    return Job(
        {key: [path] for key, path in ({"corpus": home / "corpus"} | inputs).items()},
        outputs | {"metrics": home / name / "metrics"},
        shared | {"graph_mrs": SMALL} | sections,
        {"subject": subject},
    )


def metrics(folder):
    return json.loads((folder / "metrics").read_bytes())


@pytest.fixture(scope="module")
def home(tmp_path_factory, sample_corpus):
    home = tmp_path_factory.mktemp("mrs")
    for split in ("train", "dev", "test"):
        with_properties(shutil.copytree(sample_corpus / f"mrs-{split}", home / split) / "result")
    corpora = job(home, "", {}).settings("mrs_corpora", TrainedCorpora)
    ingest_mrs(corpora, Catalogue(), home / "corpus")
    train_graph_mrs.run(job(home, "first", {}))
    for name in ("eds", "dmrs"):
        inputs = {"network": home / "first" / "network", "model": home / name / "model"}
        for step in (pack_graph_mrs, score_graph_mrs):
            step.run(job(home, name, inputs, f"graph-{name}"))
    return home


@pytest.fixture(scope="module")
def sentences(sample_corpus):
    items = (sample_corpus / "mrs-test/item").read_text().splitlines()
    return [item.partition("@")[2] for item in items]


@pytest.mark.parametrize(
    ("name", "native", "in_penman"), [("eds", eds, edspenman), ("dmrs", simpledmrs, dmrspenman)]
)
def test_pydelphin_reads_every_output_and_gives_the_runs_scores(
    home, sentences, name, native, in_penman
):
    scores = metrics(home / name)["own"]["test"]
    assert scores["edm"]["f1"] > 0.7 and scores["profiles"] == {"test": scores["edm"]["f1"]}
    gold = native.load(home / name / "parsed" / f"own-test-gold.{name}")
    parses = list(api.load_model(home / name / "model", device="cpu").parse(sentences + ODD))
    assert [bool(one.placeholder) for one in parses[-len(ODD) :]] == [0, 0, 1, 1, 0]
    found = native.loads("".join(one.native() for one in parses))
    assert edm.compute(gold, found[: len(gold)]).fscore == pytest.approx(scores["full_edm"]["f1"])
    assert found[0][found[0].top].properties == {"TENSE": "past"}
    assert name == "eds" or found[0].index == found[0].top
    laid_out = in_penman.loads("".join(one.penman() for one in parses))
    f1 = edm.compute(gold, laid_out[: len(gold)], property_weight=0).fscore
    assert len(laid_out) == len(found) == len(parses) and f1 == pytest.approx(scores["edm"]["f1"])
    assert {node.type for one in laid_out[: len(gold)] for node in one.nodes} == {None, "x", "e"}


def test_a_graph_ignores_its_batch(home):
    check_ignores_its_batch(MrsParser.load(home / "eds" / "model", "cpu").parse)


@torch.no_grad()
@pytest.mark.parametrize("members", [1, 2])
def test_both_runtimes_find_the_same_extents(home, sentences, tmp_path, members):
    tables = MrsTables.load(home / "eds" / "model")
    trained = JointNetwork.load(home / "eds" / "model" / "network")
    torch.manual_seed(0)
    network = JointNetwork(replace(trained.shape, members=members), trained.encoder, tables.labels)
    network.eval().save(tmp_path)
    texts = {text: tokenize(text) for text in (sentences[0], "Go", " ".join(sentences[:3]))}
    featurizer, found = tables.featurizer(), []
    words = [featurizer.words(*pair) for pair in texts.items()]
    slots = [[Slot(at % len(one), Place.OWN, "pron") for at in (0, 1, 1, 4)] for one in words]
    slots[0].pop()
    rows, presence = [*map(featurizer.nodes, slots)], [np.ones(len(one), "f") for one in slots]
    for runner in (FastRunner.load(tmp_path), TorchRunner(network)):
        run = runner.run([*map(runner.pieces, texts.values())], words)
        found.append([one.extents for one in run.relate(rows, presence)])
    for ours, theirs in zip(*found, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=2e-4)


@pytest.mark.parametrize(
    ("word", "own", "chance", "is_negated"),
    [
        ("unfair", "_fair_a_1", 0.1, True),
        ("unfair", "_unfair_a_1", 0.9, False),
        ("unhappily", "_happy_a_1", 0.1, True),
        ("nonlinear", "_linear_a_1", 0.1, True),
        ("under", "_under_a_1", 0.9, False),
    ],
)
def test_a_prefix_is_in_the_stem_or_a_node_but_not_both(home, word, own, chance, is_negated):
    tables = MrsTables.load(home / "eds" / "model")
    prefix = "neg" if word.startswith("non") else "_un-_a_neg"
    tables = replace(tables, tags={"": [0], "_a": [0]}, categories=[""], hosted=[prefix])
    slots = SlotFinder(tables).slots([word], [own], np.ones((1, 1)), np.array([[chance]]))
    assert [slot.label for slot in slots] == [own] + [prefix] * is_negated


def test_it_starts_from_an_amr_parser(home, joint):
    still = SMALL | {"epochs": 1, "learning_rate": 1e-9, "sentences": 10, "start_from": "amr"}
    train_graph_mrs.run(job(home, "warm", {"start": joint / "model"}, graph_mrs=still))
    lent = JointNetwork.load(joint / "parser" / "network").heads[0]
    taken = JointNetwork.load(home / "warm" / "network" / "network").heads[0]
    torch.testing.assert_close(taken.lstm.state_dict(), lent.lstm.state_dict())
    assert metrics(home / "warm")["graphs"] == 10


def test_its_ready_form_names_the_encoder_and_parses_alike(home, sentences, tmp_path):
    from transformers import PreTrainedTokenizerFast

    model, published = shutil.copytree(home / "eds" / "model", tmp_path / "model"), tmp_path / "hub"
    network = JointNetwork.load(model / "network")
    network.encoder.model.save_pretrained(published)
    file = str(model / "network/encoder/tokenizer.json")
    PreTrainedTokenizerFast(tokenizer_file=file).save_pretrained(published)
    with serving(published, tmp_path / "cache"):
        network.encoder = Encoder.pretrained(NAME, 2)
        network.save(model / "network")
        (model / "model.json").unlink()
        seal_model(model, "eds")
        compact(model, tmp_path / "ready")
        assert not (tmp_path / "ready/network/encoder/tokenizer.json").exists()
        small, whole = (MrsParser.load(one, "cpu") for one in (tmp_path / "ready", model))
        assert list(small.parse(sentences)) == list(whole.parse(sentences))


def test_sizes_beside_a_start_are_refused():
    def faults(**keys):
        sections = {"graph_mrs": MrsSettings(**keys)}
        corpora = TrainedCorpora.model_validate(["sample"])
        return [path for path, _ in KIND.conflicts(Plan(sections | {"mrs_corpora": corpora}))]

    assert faults(hidden=256) == faults(start_from="amr") == []
    assert faults(hidden=256, start_from="amr") == [("graph_mrs", "hidden")]


def test_a_thesis_parser_is_no_start(home, trained):
    given = job(home, "cold", {"start": trained / "model"}, graph_mrs={"start_from": "amr"})
    with pytest.raises(api.InputError, match="only a joint parser"):
        train_graph_mrs.run(given)


def test_the_samples_ceiling(home):
    ceiling_graph_mrs.run(job(home, "ceiling", {}))
    whole = {"edm": 1, "full_edm": 1}
    assert metrics(home / "ceiling") == {"eds": whole, "dmrs": whole}
