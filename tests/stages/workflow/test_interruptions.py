"""The toy training runs `meanwhile.sh` between its epochs, with its own process id."""

import json
import re
import shlex
import subprocess

import pytest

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


FULL_DISK = f"""
mkdir ../small && mount -t tmpfs -o size=32m tmpfs ../small
cp -a . ../small && cd ../small && export PYTHONPATH=$PWD/pipeline_src
echo 'cat /dev/zero > filler || true' > meanwhile.sh
if {SNAKEMAKE} 2>&1 | grep -o 'No space left on device'; then exit 1; fi
rm filler
{SNAKEMAKE}
dvc status
"""


def test_after_a_full_disk_the_next_run_needs_only_room(toy):
    if subprocess.run("unshare -rm mount -t tmpfs tmpfs .", shell=True, cwd=toy.folder).returncode:
        pytest.skip("a small disk of the test's own needs Linux's mount namespaces")
    toy.edit("params.yaml", "seed: 1", "seed: 2")
    output = toy.run(f"unshare -rm bash -e -o pipefail -c {shlex.quote(FULL_DISK)}")
    assert re.search("No space left.*<ran train>.*<ran score>.*up to date", output, re.DOTALL)
