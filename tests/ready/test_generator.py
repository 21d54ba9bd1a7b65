"""The shipped generator, and its page of the docs."""

import json

import pytest

from damr import api, ready
from projects import DOCS, Project, blocks
from ready_models import need_encoder


@pytest.fixture(scope="module")
def generator():
    for name in ("amr", "generator"):
        need_encoder(ready.FOLDER / name)
    return api.load_model("generator", device="cpu")


def test_the_examples_of_its_page(generator, tmp_path, capsys):
    page = (DOCS / "generate.md").read_text(encoding="utf-8")
    project = Project(tmp_path)
    project.environment["PYTHONPATH"] = str(DOCS.parent / "pipeline_src")
    sentence, row = project.run_script("".join(blocks(page, "sh"))).splitlines()
    assert f"# {sentence}\n" in page
    assert json.loads(row).items() >= {"sentence": sentence, "score": 1, "faults": []}.items()
    exec("".join(blocks(page, "python")), {})
    assert "not approve the plan" in capsys.readouterr().out.replace("n't", " not")


@pytest.mark.parametrize(
    ("name", "number", "written"),
    [("Łukasz", 4817, "4,817"), ("東京", 2500000, "2.5 million"), ("O'Neill-Šmid", 0.375, "0.375")],
)
def test_names_numbers_and_negation_survive(generator, name, number, written):
    graph = f"""(s / sell-01 :polarity - :ARG0 (p / person :name (n / name :op1 "{name}"))
        :ARG1 (w / wheat :quant (m / mass-quantity :quant {number} :unit (t / ton))))"""
    sentence = next(generator.generate(graph, candidates=1)).sentence
    assert name in sentence and written in sentence
    assert " not " in sentence or "n't " in sentence
