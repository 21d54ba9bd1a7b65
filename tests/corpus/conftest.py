import pytest


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    """Puts each test in an empty working folder, and gives it a way to add files there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DAMR_DATA_CACHE", str(tmp_path / "cache"))
    # With a mirror named, nothing is downloaded; the tests of downloads unset it.
    monkeypatch.setenv("DAMR_DATA_MIRROR", str(tmp_path / "mirror"))

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return write
