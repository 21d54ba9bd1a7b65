import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
TOY = Path(__file__).parent / "toy"
PROJECT_FILES = (
    ".dvc/config .dvc/.gitignore .dvcignore .gitignore Makefile Snakefile params.yaml "
    "pyproject.toml data/sources.yaml data/sample-corpus pipeline_src profiles workflow"
)


class Project:
    """A copy of the project that runs its own code, driven as a user would drive it."""

    def __init__(self, folder):
        self.folder = folder
        inherited = ("MLFLOW_TRACKING", "GIT_", "MAKE", "DAMR_", "SNAKEMAKE_")
        self.environment = {
            **{key: value for key, value in os.environ.items() if not key.startswith(inherited)},
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(folder / "pipeline_src"),
            "DVC_SITE_CACHE_DIR": str(folder.parent / "dvc-site"),
            "HF_HUB_OFFLINE": "1",
        }

    def __truediv__(self, path):
        return self.folder / path

    def run(self, command, fails=False):
        done = subprocess.run(
            command,
            shell=True,
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (done.returncode != 0) == fails, done.stdout
        assert "Traceback" not in done.stdout, done.stdout
        return done.stdout

    def toys_run_by(self, command):
        return re.findall(r"<ran (\w+)>", self.run(command))

    def edit(self, path, old, new):
        text = (self / path).read_text(encoding="utf-8")
        assert old in text
        (self / path).write_text(text.replace(old, new, 1), encoding="utf-8")

    def metrics(self, preset="sample"):
        return json.loads((self / f"reports/{preset}/metrics.json").read_bytes())

    def commit(self):
        self.run(
            "git init -q && git config user.name Test && git config user.email test@example.org"
            " && git add --all && git -c commit.gpgsign=false commit -qm test"
        )

    def assert_both_tools_idle(self):
        assert json.loads(self.run("dvc status --json 2>/dev/null")) == {}
        assert "Nothing to be done" in self.run("snakemake --dry-run")

    def mlflow_runs(self):
        """The client, and the runs from oldest to newest."""
        from mlflow import MlflowClient

        client = MlflowClient(f"sqlite:///{self / 'mlflow.db'}")
        experiment = client.get_experiment_by_name("damr").experiment_id
        return client, client.search_runs([experiment], order_by=["attributes.start_time ASC"])


def unpack(folder):
    for name in PROJECT_FILES.split():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return Project(folder)


@pytest.fixture
def project(tmp_path):
    """The real rules, as an archive unpacks: no .git, and nothing run."""
    return unpack(tmp_path / "my project")


@pytest.fixture(scope="session")
def finished_toy(tmp_path_factory):
    toy = unpack(tmp_path_factory.mktemp("toy") / "project")
    for file in TOY.glob("*.smk"):
        shutil.copy(file, toy / "workflow/rules")
    for file in TOY.glob("*.py"):
        shutil.copy(file, toy / "pipeline_src/damr/stages")
    assert toy.toys_run_by("snakemake --cores 1") == ["train", "score"]
    toy.commit()
    return toy


@pytest.fixture
def toy(finished_toy, tmp_path):
    """Two quick stages under the real machinery, run once by Snakemake and committed to git."""
    copy = Project(shutil.copytree(finished_toy.folder, tmp_path / "project"))
    copy.run("damr sync")
    return copy
