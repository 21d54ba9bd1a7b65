import os
import runpy
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks/parse_scale.py"


def test_the_benchmark_measures_a_run_that_parses_all_its_text(trained, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    measure = runpy.run_path(str(SCRIPT))["measure"]
    found = measure(trained / "model", ["Dogs bark.", "We sing."], tmp_path / "run")
    assert (found["sentences"], found["shards"]) == (2, 1)
    assert (tmp_path / "run/data/text/parse/graphs.amr").read_text().count("::snt") == 2
