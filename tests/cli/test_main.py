import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

DAMR = Path(sys.executable).with_name("damr")


def test_version():
    assert subprocess.check_output([DAMR, "--version"], text=True) == f"damr {version('damr')}\n"


def test_bad_input_is_one_line_and_status_1(tmp_path):
    done = subprocess.run([DAMR, "sync"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("error: there is no Snakefile here")
    assert done.stderr.count("\n") == 1


def test_the_command_starts_without_heavy_libraries():
    script = "import sys, damr.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"dvc", "mlflow", "numpy", "snakemake", "torch"} & set(loaded)
