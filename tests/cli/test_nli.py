import json

import pytest
from typer.testing import CliRunner

from batches import assert_close, check_ignores_its_batch
from damr import api
from damr.cli.main import app
from damr.models.nli.features import LabelSets
from damr.models.nli.folder import pack_model
from damr.models.nli.matcher.graphs import Labels
from damr.models.nli.matcher.model import Matcher
from damr.models.nli.matcher.network import Widths
from damr.models.nli.matcher.reading import PairReader
from damr.models.nli.matcher.settings import MatcherSettings, ReaderSettings
from damr.models.nli.models import Bridge
from damr.models.nli.settings import BridgeSettings
from damr.nn.device import seed_torch
from damr.nn.vectors import WordVectors

PAIRS = [("Otters swim.", "An otter swims."), ("Geese nap in the sun.", "Otters swim.")]


@pytest.fixture(scope="module", params=["matcher", "bridge"])
def model(request, trained, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nli")
    seed_torch(1)
    header = api.load_model(trained / "model").header
    if request.param == "bridge":
        settings = BridgeSettings(hidden=8, features="1-1-111-111-11")
        vectors = WordVectors.load(trained / "vectors")
        network = Bridge.build(settings, LabelSets.of(header), vectors, "cpu")
        parts = {"vectors": trained / "vectors"}
    else:
        reader = PairReader.pretrained(ReaderSettings(encoder="random", int8=False))
        reader.save(folder / "reader")
        widths = Widths.of(reader.read(PAIRS)[0])
        network = Matcher.build(MatcherSettings(hidden=4), widths, Labels.of(header), "cpu")
        parts = {"reader": folder / "reader"}
    network.save(folder / "network")
    parts |= {request.param: folder / "network", "parser": trained / "parser"}
    pack_model(folder / "model", **parts)
    return folder / "model"


def run(command, model, folder, text, *options):
    (folder / "input").write_text(text, encoding="utf-8-sig", newline="\r\n")
    result = CliRunner().invoke(
        app, [command, "--model", str(model), str(folder / "input"), *options]
    )
    return [json.loads(line) for line in result.stdout.splitlines()], result.exception


def json_lines(rows):
    return "".join(json.dumps(row) + "\n\n" for row in rows)


def test_each_row_keeps_its_fields_and_gains_the_likeliest_label(model, tmp_path):
    rows = [{"sentence1": one, "sentence2": other, "note": "é\ud800"} for one, other in PAIRS]
    labelled, error = run("nli", model, tmp_path, json_lines(rows))
    answers = api.load_nli_model(model).classify(PAIRS)
    labels = [max(chances, key=chances.get) for chances in answers]
    assert labelled == [row | {"label": label} for row, label in zip(rows, labels, strict=True)]
    assert not error


def test_an_answer_and_a_vector_ignore_their_batch(model):
    loaded = api.load_nli_model(model, device="cpu")

    def answers(texts):
        labelled = loaded.classify((text, "Otters swim.") for text in texts)
        for chances, vector in zip(labelled, loaded.embed(texts), strict=True):
            yield [*map(chances.get, sorted(chances)), *vector]

    check_ignores_its_batch(answers, assert_close)


def test_a_table_is_read_too_and_its_own_label_is_not_lost(model, tmp_path):
    text = "Pairs\nPremise\tHypothesis\tlabel\nOtters swim.\tThey nap.\t2\n"
    (row,), _ = run("nli", model, tmp_path, text, "--probabilities")
    assert (row["Premise"], row["input_label"]) == ("Otters swim.", "2")
    assert row["probabilities"][row["label"]] == max(row["probabilities"].values())
    assert sum(row["probabilities"].values()) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({}, "hypothesis is missing"),
        ({"sentence2": "\n\u200b\n"}, "empty"),
        ({"sentence2": 3}, "not text"),
        ({"sentence2": "a " * 600}, "limit"),
    ],
)
def test_a_bad_row_is_named_after_the_rows_before_it_are_answered(model, tmp_path, bad, message):
    rows = [{"sentence1": "Hi.", "sentence2": "Hello."}, {"sentence1": "Hi."} | bad]
    labelled, error = run("nli", model, tmp_path, json_lines(rows))
    assert len(labelled) == 1
    assert isinstance(error, api.InputError) and "input:3: " in str(error) and message in str(error)


def test_a_sentence_has_one_vector_whatever_its_neighbours(model, tmp_path):
    rows, _ = run("embed", model, tmp_path, "Otters swim.\n\nGeese nap in the sun.\n")
    width = 32 + 4 if (model / "matcher").exists() else 8
    assert [(row["id"], len(row["vector"])) for row in rows] == [("1", width), ("3", width)]
    (alone,) = api.load_nli_model(model).embed("Otters swim.")
    assert rows[0]["vector"] == pytest.approx(alone.tolist(), abs=1e-3)
    assert rows[1]["vector"] != pytest.approx(alone.tolist(), abs=1e-3)


def test_a_parser_is_no_nli_model(trained):
    with pytest.raises(api.InputError, match="NLI model"):
        api.load_nli_model(trained / "model")
