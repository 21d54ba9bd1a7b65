"""The whole sample, and the examples of the docs in the folder that it leaves."""

import re
import shlex
import sys

import pytest

from projects import DOCS, blocks

pytestmark = pytest.mark.xdist_group("sample")

MAKE = f"make VENV={sys.prefix} INSTALLED="
STUDY = """\
      graph-or-words:
        - {model: bridge-sample, name: graph alone, bridge: {features: 0-0-111-111-11, epochs: 8}}
        - {model: bridge-sample, name: words and graph}
"""


@pytest.fixture(scope="module")
def finished(project_for_module):
    params = project_for_module / "params.yaml"
    tiny = re.sub(r"\bepochs: \d+", "epochs: 2", params.read_text())
    tiny = tiny.replace("    studies:\n", f"    studies:\n{STUDY}", 1)
    params.write_text(tiny, encoding="utf-8-sig", newline="\r\n")
    return project_for_module, project_for_module.run(MAKE)


def examples(page, language):
    return blocks((DOCS / page).read_text(encoding="utf-8"), language)


def test_the_sample_runs_from_corpus_to_scores(finished):
    project, output = finished
    assert output.count("these scores are not results") == 1
    metrics = project.metrics()
    smatch = metrics["score_amr"]["sample"]["test"]["smatch"]["f1"]
    assert smatch > 0.1
    assert metrics["score_graph_mrs-graph-eds"]["sample"]["test"]["edm"]["f1"] > 0.5
    # Chance is a third. Without the words, a bridge has only what the parser gave it.
    assert metrics["score_matcher-sample"]["matcher"]["test"]["accuracy"] > 0.55
    assert metrics["score_nli-sample"]["bridge"]["test"]["accuracy"] > 0.7
    assert metrics["score_nli-sample"]["cbow"]["test"]["accuracy"] > 0.55
    assert metrics["study-graph-or-words"]["rows"][0]["sets"]["test"]["mean"] > 0.6
    assert {path.name for path in (project / "data/sample/models").iterdir()} == {
        "amr",
        "amr-thesis",
        "dmrs",
        "eds",
        "generator",
        "graph-dmrs",
        "graph-eds",
        "nli",
        "nli-thesis",
        "srl",
        "srl-thesis",
        "transition-amr",
    }
    page = (project / "reports/sample/index.html").read_text(encoding="utf-8")
    assert f"{smatch:.3f}" in page and "words and graph" in page and page.count("<h2") == 11
    project.run("dvc plots show")
    assert "train_sg.json" in (project / "dvc_plots/index.html").read_text(encoding="utf-8")
    assert str(project.folder) not in (project / "dvc.lock").read_text()
    project.assert_both_tools_idle()
    idle = project.run(MAKE)
    assert "Nothing to be done" in idle and f"{smatch:.3f}" in idle

    project.edit("params.yaml", "threshold: 0.55", "threshold: 0.05")
    ran = set(re.findall(r"Running stage '(.+)'", project.run("dvc repro")))
    ran = {stage for stage in ran if not re.fullmatch(r"(construct|score_amr)-\w{8}", stage)}
    assert ran - {"study-decoders", "score_amr", "score_model-amr-thesis", "page"} == {
        "calibrate",
        "check",
        "diagnose",
        "construct",
        "construct_model-amr-thesis",
        "pack_amr-amr",
        "pack_amr-amr-thesis",
        "report",
        "score_generator",
    }

    # Under DVC, and killed halfway, a training gives the same bytes as it did under Snakemake.
    retrain = "dvc repro --force --single-item train_sg"
    killed = f"{retrain} 2>&1 | (grep -q 'epoch 1:'; kill -KILL 0)"
    project.run(f"setsid --wait sh -c {shlex.quote(killed)}", fails=True)
    assert list(project.folder.glob("data/sample/checkpoints/train_sg/*/*"))
    project.run(f"damr sync && {retrain}")  # DVC takes a process not yet reaped for a live one
    assert "didn't change" in project.run("dvc repro --single-item train_args")

    client, runs = project.mlflow_runs()
    cached = next(run for run in runs if run.data.params.get("construct.threshold") == "0.05")
    assert cached.data.params["sg.epochs"] == "2" and "neighbours.size" not in cached.data.params
    assert "amr-sample" in {given.dataset.name for given in cached.inputs.dataset_inputs}
    stored = {file.path for file in client.list_artifacts(cached.info.run_id)}
    assert stored == {"index.html", "metrics.json"}
    assert "score_nli-sample.cbow.test.accuracy" in cached.data.metrics
    assert len(client.get_metric_history(cached.info.run_id, "train_sg/dev_score")) == 2
    rows = {run.info.run_name: run.data for run in runs}
    assert rows["graph-or-words: graph alone"].params["bridge.features"] == "0-0-111-111-11"
    accuracy = metrics["score_nli-sample"]["bridge"]["test"]["accuracy"]
    assert rows["graph-or-words: words and graph"].metrics["test.mean"] == pytest.approx(accuracy)
    trial = next(data for name, data in rows.items() if name.startswith("train_bridge-sample-"))
    assert trial.params["bridge.features"] == "0-0-111-111-11"


@pytest.mark.parametrize("page", ["api.md", "formats.md"])
def test_python_examples(finished, page):
    assert finished[0].run(f"python -c {shlex.quote(''.join(examples(page, 'python')))}").strip()


def test_command_examples(finished):
    project, _ = finished
    output = project.run_script("".join(examples("commands.md", "sh")))
    assert "# ::offsets" in output and '"label": ' in output
    assert (project / "third.svg").read_text(encoding="utf-8").count("<svg") == 1


def test_the_tutorial(finished):
    first, *rest = examples("tutorial.md", "sh")
    assert first.startswith("make\n")  # which the fixture has run
    output = finished[0].run_script("".join(rest))
    assert "# ::offsets" in output and "reentrancies" in output


def test_a_second_clone_parses_with_pulled_models(finished, tmp_path):
    project, _ = finished
    push, pull = examples("scale.md", "sh")[-2:]
    project.commit()
    project.run_script(push.replace("/mnt/shared/damr", str(tmp_path / "store")))
    project.run(f"git clone -q . {tmp_path / 'clone'}")
    assert "# ::offsets" in type(project)(tmp_path / "clone").run_script(pull)
