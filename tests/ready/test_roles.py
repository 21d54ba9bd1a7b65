"""The shipped labeller of roles, and its page of the docs."""

import json
from itertools import pairwise

import pytest
from typer.testing import CliRunner

from damr import api, ready
from damr.cli.main import app
from projects import DOCS, blocks
from ready_models import need_encoder


@pytest.fixture(scope="module")
def model():
    need_encoder(ready.FOLDER / "srl")
    return api.load_model("srl", device="cpu")


def test_the_examples_of_its_page(model, monkeypatch, capsys, tmp_path):
    page = (DOCS / "srl.md").read_text(encoding="utf-8")
    monkeypatch.setattr(api, "load_model", lambda name: {"srl": model}[name])
    exec(*blocks(page, "python"), {})
    assert [capsys.readouterr().out] == blocks(page, "text")
    _, sentence, command = blocks(page, "sh")[0].split("'")
    (tmp_path / "in").write_text(sentence)
    done = CliRunner().invoke(
        app, [*command.split()[2:], str(tmp_path / "in")], catch_exceptions=False
    )
    (predicate,) = json.loads(done.stdout)["predicates"]
    places = [(one["start"], one["end"]) for one in predicate["arguments"]]
    assert (predicate["roleset"], places) == ("lay_off.02", [(0, 4), (14, 27), (28, 34)])


@pytest.mark.parametrize(
    ("sentence", "roleset", "expected"),
    [
        ("Zoë\u2019s café doesn\u2019t open.", "open.01", ["Zoë\u2019s café", "n\u2019t"]),
        ('"We will win," the coach said.', "say.01", ["We will win", "the coach"]),
        ("The coastguard closed in.", "close_in.07", ["The coastguard"]),
        ("She didn't.", "do.01", ["n't"]),
        ("They wont come.", "come.01", ["They", "wo", "nt"]),
        ("I wanna go home.", "want.01", ["I", "na go home"]),
        ("The author re-read it.", "read.01", ["The author", "it"]),
        ("Smugglers jettisoned the cargo.", "jettison.01", ["Smugglers", "the cargo"]),
        ("The cook spatchcocked the hen.", "spatchcock.01", ["The cook", "the hen"]),
    ],
)
def test_it_gives_a_predicates_phrases(model, sentence, roleset, expected):
    (roles,) = model.label(sentence)
    found = {one.roleset: [item.text for item in one.arguments] for one in roles.predicates}
    assert found[roleset] == expected


def test_phrases_stand_apart_at_their_offsets_in_the_document(model, cases):
    lines = (cases / "sentences.txt").read_text(encoding="utf-8").splitlines()
    document = "\r\n\r\n".join(line.replace(" the ", " the\r\n  ") for line in lines)
    found = [
        one for roles in model.label(api.split_documents(document)) for one in roles.predicates
    ]
    assert any("\n" in item.text for one in found for item in one.arguments)
    for predicate in found:
        parts = sorted([predicate, *predicate.arguments], key=lambda one: one.start)
        assert all(document[one.start : one.end] == one.text for one in parts)
        assert all(one.end <= other.start for one, other in pairwise(parts))
