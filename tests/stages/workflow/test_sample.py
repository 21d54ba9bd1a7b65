"""The real rules and the real stages."""

import re
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[3]


def stages_of(folder):
    return yaml.safe_load((folder / "dvc.yaml").read_bytes())["stages"]


def test_the_committed_dvc_yaml_is_the_export(project):
    project.run("damr sync")
    assert stages_of(ROOT) == stages_of(project), "dvc.yaml is outdated: run `damr sync`"


def test_own_files_are_relative_dependencies(project, tmp_path):
    corpus, glove = tmp_path / "my corpus.amr", tmp_path / "glove.txt"
    corpus.touch()
    glove.touch()
    project.edit("params.yaml", "amr_corpora: [sample]", f"amr_corpora: {{a: {{train: {corpus}}}}}")
    project.edit("params.yaml", "source: random", f"source: glove, glove_file: {glove}")
    project.edit("params.yaml", "nli_corpora: [sample]", "nli_corpora: []")
    project.run("damr sync")
    stages = stages_of(project)
    assert "../my corpus.amr" in stages["ingest_amr"]["deps"]
    assert "../glove.txt" in stages["vectors"]["deps"]
    assert not [name for name in stages if "nli" in name]
    assert str(tmp_path) not in (project / "dvc.yaml").read_text()


def test_a_variant_is_a_model_of_its_own_that_may_teach_and_feed_the_bridge(project):
    keys = "variants: {big: {}}", "unlabelled: {nli_corpora: [sample]}", "bridge_parser: amr-big"
    project.edit("params.yaml", "joint: {", "\n    ".join([*keys, "joint: {teacher: big, "]))
    project.run("damr sync")
    stages = stages_of(project)
    assert "data/sample/silver/amr-big.json" in stages["train_joint-amr"]["deps"]
    assert "presets.sample.variants.big" in stages["train_joint-amr-big"]["params"]
    assert "data/sample/parsers/amr-big" in stages["dump_nli-sample"]["deps"]
    assert {"pack_amr-amr-big", "score_model-amr-big"} < set(stages)


def test_the_sample_runs_from_corpus_to_scores(project):
    params = project / "params.yaml"
    tiny = re.sub(r"\bepochs: \d+", "epochs: 2", params.read_text())
    params.write_text(tiny, encoding="utf-8-sig", newline="\r\n")
    make = f"make VENV={sys.prefix} INSTALLED="

    output = project.run(make)
    assert output.count("these scores are not results") == 1
    metrics = project.metrics()
    smatch = metrics["score_amr"]["sample"]["test"]["smatch"]["f1"]
    assert smatch > 0.1
    assert metrics["score_nli-sample"]["bridge"]["test"]["pairs"] > 0
    assert {path.name for path in (project / "data/sample/models").iterdir()} == {
        "amr",
        "amr-thesis",
        "nli",
    }
    assert str(project.folder) not in (project / "dvc.lock").read_text()
    project.assert_both_tools_idle()
    idle = project.run(make)
    assert "Nothing to be done" in idle and f"{smatch:.3f}" in idle

    project.edit("params.yaml", "threshold: 0.55", "threshold: 0.05")
    ran = set(re.findall(r"Running stage '(.+)'", project.run("dvc repro")))
    assert ran - {"score_amr", "score_model-amr-thesis"} == {
        "check",
        "construct",
        "construct_model-amr-thesis",
        "pack_amr-amr",
        "pack_amr-amr-thesis",
        "report",
    }

    # Under DVC a training gives the same bytes as it did under Snakemake.
    project.run("dvc repro --force --single-item train_sg")
    assert "didn't change" in project.run("dvc repro --single-item train_args")

    client, runs = project.mlflow_runs()
    cached = next(run for run in runs if run.data.params.get("construct.threshold") == "0.05")
    assert cached.data.params["sg.epochs"] == "2"
    assert "score_nli-sample.cbow.test.accuracy" in cached.data.metrics
    assert len(client.get_metric_history(cached.info.run_id, "train_sg/dev_score")) == 2
