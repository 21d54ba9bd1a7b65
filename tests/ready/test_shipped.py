"""The ready models that are really shipped."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings

from damr import api, ready
from damr.models.anchored.network import JointNetwork
from damr.models.graph.parser import JointParser
from damr.models.registry import kind_of
from damr.store.folders import unseal
from damr.text.tokens import tokenize
from projects import DOCS, Project, blocks
from ready_models import need_encoder
from values_in_graphs import SENTENCES, assert_follows


@pytest.mark.parametrize("name", ready.names())
def test_it_is_whole_and_small_and_has_a_card(name):
    unseal(ready.FOLDER / name, kind_of(ready.FOLDER / name).format)
    assert ready.megabytes(ready.FOLDER / name) <= 20
    assert (ready.FOLDER / f"{name}.md").is_file()


@pytest.fixture(scope="module")
def model():
    need_encoder(ready.locate() / "parser")
    return api.load_model(device="cpu")


def test_the_default_gives_the_readmes_graph(model):
    gold = """(l / lay-off-02 :ARG0 (c / company :name (n / name :op1 "Ford"))
        :ARG1 (p / person :quant 3000 :ARG0-of (w / work-01)) :time (d / date-entity :month 5))"""
    assert api.score(model.parse("Ford laid off 3,000 workers in May."), [gold]).f1 == 1


@pytest.mark.parametrize(
    ("word", "concept"), [("fewer", "less"), ("less", "less"), ("more", "more")]
)
def test_a_comparison_keeps_its_word(model, word, concept):
    (parse,) = model.parse(f"Ada bought {word} bread rolls than Tom.")
    names = parse.graph.concepts
    edges = {(names[source], role, names[target]) for source, role, target in parse.graph.edges}
    assert ("have-quant-91", "ARG3", concept) in edges
    assert parse.tokens[2].text == word


def test_no_before_a_noun_is_kept(model):
    (parse,) = model.parse("No student failed the exam.")
    assert "fail-01 :polarity -" in parse.penman()


def test_no_more_than_is_not_more_than(model):
    gold = "(s / sink-01 :ARG1 (p / ship :quant (m / more-than :op1 5 :polarity -)))"
    assert api.score(model.parse("No more than five ships sank."), [gold]).f1 == 1


@settings(max_examples=30)
@given(SENTENCES)
def test_a_graph_has_the_numbers_of_its_sentence_and_no_others(model, sentence_and_numbers):
    sentence, numbers = sentence_and_numbers
    assert assert_follows(next(model.parse(sentence)), numbers) == numbers


def test_the_examples_of_documents_md(model, tmp_path, monkeypatch):
    page = (DOCS / "documents.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(api, "load_model", lambda: model)
    project = Project(tmp_path)
    project.environment["PYTHONPATH"] = str(DOCS.parent / "pipeline_src")
    assert "1 document passed over" in project.run_script(*blocks(page, "sh"))
    assert [parse.sentence for parse in api.read_graphs("notes.amr")] == [
        "Gov. Smith met Ada Vale on Jan. 5.",
        "The plant will not close.",
    ]
    names = {}
    exec("\n".join(blocks(page, "python")), names)
    written = pd.read_csv("relations.csv", keep_default_na=False)
    pd.testing.assert_frame_equal(written, names["rows"], check_dtype=False)
    assert written.query("role == 'ARG1'")["argument"].tolist() == ["Ada", "Tom"]


@pytest.mark.parametrize("name", [name for name in ready.names() if name.startswith("amr")])
def test_its_fast_encoder_splits_and_reads_as_pytorchs(name):
    folder = ready.FOLDER / name / "parser"
    need_encoder(folder)
    fast = JointParser.load(folder, "cpu").runner.encoder
    exact = JointNetwork.load(folder / "network").encoder.requires_grad_(False)
    tokens = tokenize("Zoë's 3 otters didn't see <s> IL-6 in 東京 or Reykjavík.")
    assert fast.pieces(tokens) == exact.pieces(tokens)
    ours, theirs = (np.asarray(one.read([one.pieces(tokens)])[0]) for one in (fast, exact))
    assert np.linalg.norm(ours - theirs) < 0.06 * np.linalg.norm(theirs)
