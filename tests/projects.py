import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


class Project:
    """A copy of the project that runs its own code, driven as a user would drive it."""

    def __init__(self, folder):
        self.folder = folder
        inherited = ("MLFLOW_TRACKING", "GIT_", "MAKE", "DAMR_", "SNAKEMAKE_", "PYTHONDONT")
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

    def run_script(self, script):
        assert script
        return self.run(f"bash -e -o pipefail -c {shlex.quote(script)}")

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
