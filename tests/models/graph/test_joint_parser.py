import json
import shutil
from dataclasses import replace

import numpy as np
import penman
import pytest
import torch
from hypothesis import given

from damr import api
from damr.amr.distributed.checks import check_damr
from damr.corpus.tables import AmrRecord, write_amr_records
from damr.formats.penman.reader import parse_graph, read_entries
from damr.models.anchored.network import JointNetwork
from damr.models.graph.examples import TAUGHT, read_slot_examples, write_slot_examples
from damr.models.graph.growth import grown
from damr.models.graph.steps import find_slots
from damr.models.graph.tables import JointTables
from damr.models.job import Job
from damr.models.parsers.steps import gather_parser
from damr.text.files import read_lines
from damr.text.tokens import tokenize
from tiny_parser import JOINT, run_joint_stage, train_joint
from values_in_graphs import SENTENCES, assert_follows

QUICK = JOINT | {"epochs": 1}


@pytest.fixture(scope="module")
def model(joint, tmp_path_factory):
    moved = shutil.copytree(joint / "model", tmp_path_factory.mktemp("elsewhere") / "amr")
    return api.load_model(moved, device="cpu")


def weights(folder):
    return (folder / "network" / "weights.safetensors").read_bytes()


def test_it_learns_and_its_file_gives_the_graphs_of_memory(joint, model, sample_corpus):
    gold = api.read_graphs(sample_corpus / "amr-test.txt")
    parses = list(model.parse((item.id, item.sentence) for item in gold))
    stored = (joint / "parsed" / "sample-test.amr").read_text(encoding="utf-8")
    assert "".join(parse.penman() for parse in parses) == stored
    assert api.score(parses, gold).f1 > 0.45


def test_every_awkward_sentence_gives_a_valid_damr_and_one_graph(model, cases):
    lines = [*read_lines(cases / "sentences.txt"), "[SEP] [CLS]", "\u0301"]
    for damr in model.damrs(lines):
        check_damr(damr)
        assert len(penman.loads(model.construct(damr).penman())) == 1


def test_the_longest_sentence_has_few_relations_for_its_length(model):
    (damr,) = model.damrs("open " * 512)
    check_damr(damr)
    assert 512 <= len(damr.args) + len(damr.nargs) < 200 * 512


def test_a_lone_surrogate_is_a_word(model):
    (damr,) = model.damrs("\ud800 boy")
    assert len(damr.tokens) == 2


def test_a_sentence_is_parsed_alike_alone_and_among_longer_ones(model):
    short, long = "The boy saw Paris.", "A teacher wants to buy ten red apples today."
    (alone,), (together, _) = model.damrs([short]), model.damrs([short, long])
    np.testing.assert_allclose(alone.sg, together.sg, atol=2e-4)
    np.testing.assert_allclose(alone.args["probability"], together.args["probability"], atol=1e-4)


@given(SENTENCES)
def test_every_number_and_name_follows_from_the_sentence(model, sentence_and_numbers):
    sentence, numbers = sentence_and_numbers
    assert_follows(next(model.parse(sentence)), numbers)


def test_a_request_gets_a_doer_that_has_no_word(model):
    (parse,) = model.parse("open the door")
    (you,) = (variable for variable, concept in parse.graph.concepts.items() if concept == "you")
    assert you not in parse.alignment
    assert ("ARG0", you) in [edge[1:] for edge in parse.graph.edges]


def test_training_repeats_exactly_with_a_tuned_encoder_and_two_members(joint):
    for output in ("first", "second"):
        run_joint_stage(joint, "train_joint", QUICK | {"tuned_layers": 1, "members": 2}, output)
    assert weights(joint / "first") == weights(joint / "second")


def test_held_out_and_left_out_graphs_enter_no_table(joint, sample_records, tmp_path):
    training = [record for record in sample_records if record.split == "train"]
    graph = parse_graph("(q / quokka)")
    others = [AmrRecord("zoo", "train", str(at), "Quokka!", graph) for at in range(3)]
    held_out = [
        replace(one, corpus="sample", split=split) for one in others for split in ("dev", "test")
    ]
    records = [*training, *others, *held_out]
    train_joint(tmp_path, records, QUICK | {"leave_out": ["zoo"]})
    ours, theirs = (JointTables.load(folder / "joint" / "tables") for folder in (tmp_path, joint))
    assert ours.lexicon.sightings == theirs.lexicon.sightings
    assert not [text for text in (*ours.features, *ours.implicit) if "quokka" in text]
    assert "quokka" not in ours.lexicon.concept_counts


def test_a_teacher_labels_text_as_it_parses_it(joint, model):
    sentences = ["The girl wants to sing.", "Open the window.", "A dog saw Paris."]
    (joint / "text").write_text(json.dumps({"sentences": sentences}))
    run_joint_stage(joint, "label_text", teacher=joint / "joint")
    taught = read_slot_examples(joint / "taught")
    assert [item.sentence for item in taught] == sentences
    (first,) = model.parse(sentences[0])
    assert {item.role for item in taught[0].relations} == {edge.role for edge in first.graph.edges}


def test_a_student_learns_a_role_that_only_its_teacher_gives(joint, model, tmp_path):
    def roles(parser):
        return {edge.role for edge in next(parser.parse(sentence)).graph.edges}

    sentence = "The boy painted the old boat."
    (tmp_path / "text").write_text(json.dumps({"sentences": [sentence]}))
    run_joint_stage(tmp_path, "label_text", teacher=joint / "joint")
    (taught,) = read_slot_examples(tmp_path / "taught")
    relations = tuple(relation._replace(role="time") for relation in taught.relations)
    write_slot_examples([replace(taught, relations=relations)], tmp_path / "taught")
    recipe = QUICK | {"weights": {TAUGHT: 100}}
    run_joint_stage(
        joint, "train_joint", recipe, "student", taught=tmp_path / "taught", start=joint / "joint"
    )
    assert json.loads((joint / "metrics").read_text())["unlabelled"] == 1
    gather_parser.run(Job({"trained": [joint / "student"]}, {"parser": tmp_path / "parser"}))
    run_joint_stage(tmp_path, "pack_amr")
    assert "time" in roles(api.load_model(tmp_path / "model")) - roles(model)


def test_silver_graphs_teach_their_words(joint, tmp_path):
    graph = parse_graph("(s / sing-01 :ARG0 (q / quokka))")
    records = [AmrRecord("zoo", "train", str(at), "A quokka sings.", graph) for at in range(20)]
    write_amr_records(records, tmp_path / "silver-zoo.parquet")
    inputs = {"graphs": [tmp_path], "word_lists": [joint / "word_lists"]}
    find_slots.run(Job(inputs, {"slots": tmp_path / "slots"}, {"align": {}}, {"subject": "zoo"}))
    run_joint_stage(joint, "train_joint", QUICK, "with-silver", silver=tmp_path / "slots")
    tables = JointTables.load(joint / "with-silver" / "tables")
    assert tables.lexicon.by_words["quokka"] == {"quokka": 20}


def test_adapters_go_on_from_a_frozen_model_and_leave_its_encoder_alone(joint):
    recipe = QUICK | {"tuned_layers": 2, "adapter_rank": 2, "learning_rate": 1e-6}
    run_joint_stage(joint, "train_joint", recipe, "adapted", start=joint / "joint")
    frozen, adapted = (JointNetwork.load(joint / name / "network") for name in ("joint", "adapted"))
    assert adapted.encoder.adapter_rank == 2
    for name, before in frozen.named_parameters():
        tolerance = 0 if name.startswith("encoder.") else 1e-3
        torch.testing.assert_close(adapted.get_parameter(name), before, rtol=0, atol=tolerance)
    pieces = [frozen.encoder.pieces(tokenize("The boy swims."))]
    trained, by_hand = adapted.encoder.state_dict(), frozen.encoder.state_dict()
    layers = [name.removesuffix("adapter_up") for name in trained if name.endswith("adapter_up")]
    assert layers
    for layer in layers:
        change = 2 * trained[f"{layer}adapter_up"] @ trained[f"{layer}adapter_down"]
        by_hand[f"{layer}weight"].add_(change)
        assert change.any(), f"{layer} has learnt nothing"
    expected = frozen.encoder.eval().read(pieces).states
    torch.testing.assert_close(adapted.encoder.eval().read(pieces).states, expected)
    adapted.encoder.merge_adapters()
    torch.testing.assert_close(adapted.encoder.read(pieces).states, expected)


def test_fine_tuning_learns_new_labels_and_keeps_the_old_numbers(joint, model, tmp_path):
    graph = '(s / swim-01 :prep-amid (r / reed) :ARG7 (o / otter-breed :name (n / name :op1 "{}")))'
    records = [
        AmrRecord("pond", split, name, f"{name} swims amid reeds.", parse_graph(graph.format(name)))
        for split, names in (("train", "Ada Bo Cy Di Ed Flo"), ("dev", "Gus"), ("test", "Hal"))
        for name in names.split()
    ]
    tuning = {"epochs": 40, "patience": 40, "learning_rate": 0.02, "dropout": 0.1}
    train_joint(tmp_path, records, tuning, base=joint / "parser")
    header = api.load_model(tmp_path / "model").header
    assert header.args == (*model.header.args, "ARG7")
    assert header.nargs == (*model.header.nargs, "prep-amid")
    (entry,) = read_entries(tmp_path / "parsed" / "pond-test.amr")
    assert "otter-breed" in entry.graph.concepts.values()
    assert {"prep-amid", "ARG7"} < {edge.role for edge in entry.graph.edges}


def test_a_new_arg_does_not_shift_the_other_roles(joint):
    tables = JointTables.load(joint / "joint" / "tables")
    old, header = JointNetwork.load(joint / "joint" / "network"), tables.header
    more = replace(tables, header=replace(header, args=(*header.args, "ARG7")))
    new = grown(old, header, more, dropout=0)
    ours, theirs = (network.heads[0].relater.role.weight for network in (new, old))
    args = len(header.args)
    assert torch.equal(torch.cat([ours[:args], ours[args + 1 :]]), theirs)


def test_listed_names_get_their_titles_without_training(joint, tmp_path):
    table = tmp_path / "names.tsv"
    table.write_text("name\twiki\tcategory\nPort Ash\tPort Ash (town)\tharbour\n")
    paths = {"trained": [joint / "joint"], "name_table": [table]}
    gather_parser.run(Job(paths, {"parser": tmp_path / "parser"}))
    run_joint_stage(tmp_path, "pack_amr")
    (parse,) = api.load_model(tmp_path / "model").parse("The boy saw Port Ash.")
    assert 'harbour :wiki "Port_Ash_(town)"' in " ".join(parse.penman().split())
