import pytest

from damr.stages.workflow.fingerprints import write_fingerprints

SOURCES = {
    "stages/train.py": "import json\nimport damr.nn.lstm\ndef run():\n    from damr.text import a",
    "stages/score.py": "from damr.text.b import name",
    "nn/lstm.py": "from ..text.a import name",
    "text/a.py": "from . import cycle\nTABLE = 'words.tsv'",
    "text/cycle.py": "from damr.text import a",
    "text/b.py": "",
    "text/words.tsv": "not (Python",
    "text/unused.py": "",
    "text/unused.tsv": "",
}


@pytest.mark.parametrize(
    ("edited", "stale"),
    [
        ("stages/train.py", {"train"}),
        ("nn/lstm.py", {"train"}),
        ("text/cycle.py", {"train"}),
        ("text/words.tsv", {"train"}),
        ("text/b.py", {"score"}),
        ("text/unused.py", set()),
        ("text/unused.tsv", set()),
    ],
)
def test_an_edit_reaches_only_the_stages_that_use_the_file(tmp_path, edited, stale):
    def fingerprints(install, edit):
        package = tmp_path / install / "damr"
        for name, text in SOURCES.items():
            (package / name).parent.mkdir(parents=True, exist_ok=True)
            (package / name).write_text(text + edit * (name == edited))
        write_fingerprints(tmp_path / "code", package)
        return {path.stem: path.read_text() for path in (tmp_path / "code").iterdir()}

    before, after = fingerprints("here", ""), fingerprints("elsewhere", "\nx = 1")
    assert {stage for stage in before if before[stage] != after[stage]} == stale
