import runpy
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


@pytest.fixture(scope="module")
def compare():
    return runpy.run_path(str(BENCHMARKS / "smatch_differences.py"))["compare"]


def case_files(cases, name):
    return [cases / "scoring" / f"{name}.{side}.amr" for side in ("pred", "gold")]


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("renamed", []),
        ("mod-constant", [":mod or an inverse on a constant"]),
        ("inverted-constant", [":mod or an inverse on a constant"]),
        ("string-space", ["space in a string"]),
        ("duplicate-triple", ["repeated triple"]),
        ("mod-of-domain", [":mod-of"]),
        ("alignments", ["unexplained"]),
    ],
)
def test_a_difference_gets_its_own_cause_or_none(compare, cases, name, causes):
    assert list(compare(*case_files(cases, name))["pairs_by_cause"]) == causes


def test_every_difference_on_real_parses_is_explained(compare, mirror):
    folder = mirror / "amr" / "parse-eval"
    found = compare(folder / "src.test.amr", folder / "tgt.test.amr")
    assert (found["pairs"], found["damr"]["unproven_pairs"]) == (400, 0)
    assert found["pairs_by_cause"]["malformed"] == 1
    assert "unexplained" not in found["pairs_by_cause"]


def test_the_speed_benchmark_gives_both_scorers_the_same_work(cases):
    script = runpy.run_path(str(BENCHMARKS / "smatch_speed.py"))
    for limit, pairs in ((None, 2), (1, 1)):
        exact = script["exact"](*case_files(cases, "two-graphs"), limit)
        assert exact == script["package"](*case_files(cases, "two-graphs"), limit)
        assert len(exact) == pairs
