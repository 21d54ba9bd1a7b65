"""The examples of the docs, run as they are written."""

import re
import shlex
from pathlib import Path

import pytest

pytestmark = pytest.mark.xdist_group("installed")

DOCS = Path(__file__).parents[2] / "docs"
HOW_TOS = (DOCS / "how-to.md").read_text(encoding="utf-8").split("\n## ")[1:]


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_shell(project, text):
    script = "".join(blocks(text, "sh"))
    assert script
    return project.run(f"bash -e -o pipefail -c {shlex.quote(script)}")


@pytest.mark.parametrize("page", ["api.md", "formats.md"])
def test_python_examples(working_folder, page):
    script = "".join(blocks((DOCS / page).read_text(encoding="utf-8"), "python"))
    assert working_folder.run(f"python -c {shlex.quote(script)}").strip()


def test_command_examples(working_folder):
    output = run_shell(working_folder, (DOCS / "commands.md").read_text(encoding="utf-8"))
    assert "# ::offsets" in output
    assert (working_folder / "graph.svg").read_text(encoding="utf-8").count("<svg") == 1


@pytest.mark.parametrize("how_to", HOW_TOS, ids=lambda text: text.partition("\n")[0])
def test_how_to(working_folder, how_to):
    (preset,) = blocks(how_to, "yaml")
    name = preset.split(":")[0].strip()
    with (working_folder / "params.yaml").open("a") as params:
        params.write(preset)
    run_shell(working_folder, how_to)

    metrics = working_folder.metrics(name)
    f1 = metrics["score_amr"]["notes"]["test"]["smatch"]["f1"]
    assert f1 > 0
    assert ("train_joint-amr" in metrics) == ("evaluate:" not in preset)
    _, runs = working_folder.mlflow_runs()
    (run,) = (run for run in runs if run.data.params.get("preset") == name)
    assert run.data.metrics["score_amr.notes.test.smatch.f1"] == f1


def test_the_readmes_commands(working_folder):
    _, commands = blocks((DOCS.parent / "README.md").read_text(encoding="utf-8"), "sh")
    assert "# ::offsets" in working_folder.run(f"bash -e -o pipefail -c {shlex.quote(commands)}")
