"""The toy training runs `meanwhile.sh` between its epochs, with its own process id."""

import json

SNAKEMAKE = "snakemake --cores 2"


def test_after_a_kill_the_next_run_needs_no_help(toy):
    toy.edit("params.yaml", "seed: 1", "seed: 2")
    (toy / "meanwhile.sh").write_text("mkdir data/sample/.network.$1.partial; kill -KILL $1")
    toy.run(SNAKEMAKE, fails=True)
    # As if DVC, too, had died in the middle of writing.
    lock = (toy / "dvc.lock").read_text()
    (toy / "dvc.lock").write_text(lock[: lock.index("cmd:") + 2])
    (toy / ".dvc/tmp/rwlock").write_text('{"write": {"data')

    assert toy.toys_run_by(SNAKEMAKE) == ["train", "score"]
    assert not list(toy.folder.glob("data/sample/.*.partial"))
    statuses = [run.info.status for run in toy.mlflow_runs()[1][2:]]
    assert statuses == ["FINISHED", "KILLED", "FINISHED"]  # the reproduction, and its two tries

    (toy / "dvc.lock").write_text("")
    assert toy.toys_run_by(SNAKEMAKE) == []


def test_an_edit_during_a_stage_is_not_recorded_against_its_result(toy):
    toy.edit("params.yaml", "seed: 1", "seed: 2")
    (toy / "meanwhile.sh").write_text("sed -i 's/^seed: 2/seed: 3/' params.yaml")
    assert "params.yaml: edited during the run" in toy.run("dvc repro", fails=True)
    assert "train_toy" in json.loads(toy.run("dvc status --json"))
