import pytest

from damr.store.atomic import atomic_directory


def test_a_folder_is_replaced_whole_or_not_at_all(tmp_path):
    path = tmp_path / "model"
    for name in ("first", "second"):
        with atomic_directory(path) as folder:
            (folder / name).touch()
    with pytest.raises(OSError, match="disk full"), atomic_directory(path) as folder:
        (folder / "third").touch()
        raise OSError("disk full")
    assert sorted(tmp_path.rglob("*")) == [path, path / "second"]
