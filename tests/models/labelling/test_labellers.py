import json
import re
from dataclasses import replace

import pytest
import torch
from typer.testing import CliRunner

from batches import check_ignores_its_batch
from damr.api import Argument, load_model, read_documents
from damr.cli.main import app
from damr.corpus.propbank_examples import ingest_propbank
from damr.errors import InputError
from damr.formats.propositions.reader import read_sentences
from damr.formats.propositions.types import Layout, Proposition, Sentence, Word
from damr.models.job import Job
from damr.models.labelling.batches import stack_frames, stack_words
from damr.models.labelling.tables import SrlTables
from damr.models.roles.steps import train_srl
from damr.models.roles.storage import compact, load
from damr.models.thesis_roles.labeller import build
from damr.models.thesis_roles.settings import ThesisSrlSettings
from damr.models.thesis_roles.steps import train_srl_thesis
from damr.nn.vectors import WordVectors
from damr.pipeline.stages import vectors
from damr.scoring.conll09 import score_sentences
from frame_files import example, roleset, write_frames
from mock_hub import COMMIT, NAME, serving
from role_tables import OTTERS, parse, table

pytestmark = pytest.mark.xdist_group("srl")
BOTH = pytest.mark.parametrize("name", ["srl", "srl-thesis"])


@pytest.fixture
def label(models, tmp_path):
    def run(name, text, *options):
        (tmp_path / "in").write_text(text, encoding="utf-8")
        arguments = ["srl", "--model", str(models[name][0]), str(tmp_path / "in"), *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


@BOTH
def test_the_command_gives_the_score_of_the_run_without_seeing_the_answers(
    models, label, sample_corpus, name
):
    gold = (sample_corpus / "srl-test.conllu").read_text(encoding="utf-8")
    marked = re.sub(r"(?m)^((?:[^\t\n]+\t){10})(_?).*", lambda row: row[1] + (row[2] or "Y"), gold)
    output = label(name, marked).stdout
    assert "ARG" not in marked and output == label(name, gold).stdout
    f1 = score_sentences(parse(output), parse(gold)).total.f1
    assert f1 == models[name][1]["test"]["labelled"]["f1"] > 0.7


@BOTH
def test_a_sentences_labels_ignore_its_batch(models, sample_corpus, name):
    labeller = load_model(models[name][0], device="cpu")._labeller
    sentences = list(read_sentences(sample_corpus / "srl-dev.conllu"))
    alone = [next(labeller.label([one], False)) for one in sentences]
    assert alone == list(labeller.label(sentences, False))

    def roles(texts):
        given = [Sentence(tuple(map(Word, text.split())), (Proposition(0),)) for text in texts]
        return [one.propositions for one in labeller.label(given, labeller.finds_predicates)]

    check_ignores_its_batch(roles)


@BOTH
def test_the_output_has_the_layout_and_the_other_lines_of_the_input(label, name):
    lines = label(name, "# first\n\n" + OTTERS).stdout.splitlines()
    assert [lines[at] for at in (0, 2, 4, 8)] == [
        "# first",
        *(OTTERS.splitlines()[at] for at in (0, 2, 6)),
    ]
    words = parse(OTTERS)[0].words
    (found,) = parse(label(name, table(words, [Proposition(3, "_")], Layout.CONLL09)).stdout)
    assert found.layout is Layout.CONLL09 and found.propositions[0].roleset == "swim.01"


@pytest.mark.parametrize(
    ("features", "seen"),
    [
        ("W,C", ""),
        ("W,P", "tag"),
        ("W,HP", "tag head"),
        ("W,DR", "relation"),
        ("TW,GP", "head"),
        ("W,LP5", "head relation"),
    ],
)
def test_the_thesis_network_sees_only_the_chosen_features(models, sample_corpus, features, seen):
    cpu, folder = torch.device("cpu"), models["srl-thesis"][0]
    settings, tables = ThesisSrlSettings(features=features), SrlTables.load(folder)
    labeller = build(settings, tables, WordVectors.load(folder / "reader"), cpu)
    sentence = next(read_sentences(sample_corpus / "srl-train.conllu"))

    def loss(**change):
        words = tuple(word._replace(**change) for word in sentence.words)
        examples = list(labeller.prepare([replace(sentence, words=words)]))
        batch = stack_words(examples, tables, cpu), stack_frames(examples, cpu)
        return labeller.network.eval().loss(*batch).item()

    changes = {"tag": "NN", "head": 0, "relation": "det"}
    assert [key for key, value in changes.items() if loss(**{key: value}) != loss()] == seen.split()


def test_only_the_encoders_labeller_is_also_scored_from_words_alone(models):
    assert 0.7 < models["srl"][1]["test"]["from_words"]["predicates"]["f1"] <= 1
    assert models["srl"][1]["test"]["from_words"]["spans"]["f1"] > 0.3
    assert "from_words" not in models["srl-thesis"][1]["test"]


def test_senses_come_from_the_classifier_the_dictionary_or_the_default(models):
    senses = SrlTables.load(models["srl-thesis"][0]).senses
    assert senses.options(Word("ran", "run")) == ["run.02", "run.01"]
    assert senses.options(Word("Left")) == ["leave.11"]
    assert senses.options(Word("painted", "paint")) == ["paint.01"]
    assert senses.options(Word("U.S.", "U.S.")) == ["u_s.01"]


def test_plain_text_needs_the_encoders_labeller(label):
    first, second = parse(label("srl", "The baker opened the gate.\n\nGood morning.\n").stdout)
    assert first.propositions == (Proposition(2, "open.01", ((1, "ARG0"), (4, "ARG1"))),)
    assert second.lines[0] == "# sent_id = 3" and not second.propositions
    assert second.is_annotated
    with pytest.raises(InputError, match="in:1: no tree"):
        label("srl-thesis", "The baker opened the gate.\n")


def test_unmarked_predicates_are_found_on_request(label, sample_corpus):
    first = next(read_sentences(sample_corpus / "srl-train.conllu"))
    plain = table(first.words, [], Layout.UP).replace("\t_\n", "\n")
    unchanged = label("srl", plain)
    assert unchanged.stdout == plain and "--find-predicates" in unchanged.stderr
    (found,) = parse(label("srl", plain, "--find-predicates").stdout)
    assert [item.position for item in found.propositions] == [2]


def test_trees_of_another_scheme_get_a_warning(label):
    (sentence,) = parse(OTTERS)
    foreign = replace(sentence, words=[word._replace(relation="SBJ") for word in sentence.words])
    text = table(foreign.words, foreign.propositions, Layout.CONLL09)
    assert label("srl-thesis", 2 * text).stderr.count("trained on other relations") == 1


def test_a_bad_row_leaves_the_output_file_as_it_was(label, tmp_path):
    (tmp_path / "out").write_text("kept")
    with pytest.raises(InputError, match=r"in:12: .*out of range"):
        label("srl", OTTERS + OTTERS.replace("4\taux", "9\taux"), "-o", str(tmp_path / "out"))
    assert (tmp_path / "out").read_text() == "kept"


def test_a_training_records_the_commit_of_its_vectors(models, tiny_bert, tmp_path):
    sections = {"seed": 1, "device": "cpu", "vectors": {"encoder": NAME, "dimensions": 4}}
    sections |= {"srl_thesis": {"hidden": 8, "epochs": 1}}
    outputs = {name: tmp_path / name for name in ("vectors", "model", "metrics")}
    inputs = {"corpus": [models["srl"][0].with_name("corpus")], "vectors": [outputs["vectors"]]}
    with serving(tiny_bert, tmp_path / "cache"):
        vectors.run(Job({}, outputs, sections))
        train_srl_thesis.run(Job(inputs, outputs, sections))
    assert json.loads(outputs["metrics"].read_bytes())["vectors"] == f"{NAME}@{COMMIT}"


@pytest.mark.parametrize("int8", [False, True])
def test_the_compact_form_names_its_encoder_and_labels_alike(
    models, tiny_bert, sample_corpus, tmp_path, int8
):
    frames = roleset("glim.07", {"glim": "v"}, example("We glim", 1, ("ARG0", 0, "We")))
    ingest_propbank(write_frames(tmp_path / "frames", frames), ())[0].save(tmp_path / "propbank")
    small = {"hidden": 8, "epochs": 1, "encoder": NAME, "int8": int8, "propbank": 0.5}
    inputs = {"corpus": [models["srl"][0].with_name("corpus")], "propbank": [tmp_path / "propbank"]}
    outputs = {name: tmp_path / name for name in ("model", "metrics")}
    (tmp_path / "small").mkdir()
    marked = Sentence((Word("Otters"), Word("glim")), (Proposition(1),))
    sentences = [marked, *read_sentences(sample_corpus / "srl-dev.conllu")]
    with serving(tiny_bert, tmp_path / "cache"):
        train_srl.run(Job(inputs, outputs, {"seed": 1, "device": "cpu", "srl": small}))
        compact(tmp_path / "model", tmp_path / "small")
        whole, packed = (
            list(load(tmp_path / name, "cpu").label(sentences, False))
            for name in ("model", "small")
        )
    assert whole == packed and packed[0].propositions[0].roleset == "glim.07"
    assert [path.name for path in (tmp_path / "small/reader").iterdir()] == ["encoder.json"]
    metrics = json.loads(outputs["metrics"].read_bytes())
    assert (metrics["examples"], metrics["encoder"]) == (1, f"{NAME}@{COMMIT}")


def test_an_encoder_with_no_name_cannot_be_packed(models, tmp_path):
    with pytest.raises(InputError, match="no name on the Hugging Face hub"):
        compact(models["srl"][0], tmp_path)


@BOTH
def test_the_api_gives_the_phrases_of_a_table_without_offsets(
    models, tmp_path, sample_corpus, name
):
    first = next(read_sentences(sample_corpus / "srl-train.conllu"))
    (tmp_path / "in").write_text("\n".join(first.lines))
    (roles,) = load_model(models[name][0]).label(read_documents(tmp_path / "in", conll=True))
    (predicate,) = roles.predicates
    assert predicate.arguments[0] == Argument("ARG0", "opener", "The baker", None, None, 1, (0, 2))


def test_roles_of_a_table_of_text_point_into_its_cells(label):
    cell = "Good morning. The baker opened the gate."
    options = "--column", "text", "--id-column", "id"
    _, row = map(
        json.loads,
        label("srl", f"id,text\nb,{cell}", *options, "--format", "jsonl").stdout.splitlines(),
    )
    (predicate,) = row["predicates"]
    assert (row["id"], row["document"], predicate["roleset"]) == ("b:1.2", "b", "open.01")
    assert [
        (cell[one["start"] : one["end"]], one["meaning"]) for one in predicate["arguments"]
    ] == [
        ("The baker", "opener"),
        ("the gate", "thing opening"),
    ]
    _, sentence = parse(label("srl", f"id,text\nb,{cell}", *options).stdout)
    assert sentence.id == "b:1.2" and "TokenRange=18:23" in sentence.lines[4]
