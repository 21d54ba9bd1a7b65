import numpy as np
import pytest

from damr.errors import InputError
from damr.nn.settings import VectorSettings
from damr.nn.vector_sources import build_vectors, read_glove
from damr.nn.vectors import WordVectors

GLOVE = "otter 1.0 1.0 -1.0\nParis 0 3 0\n. . . 2.0 2.0 2.0\n# 1 -1 1\n"


@pytest.mark.parametrize(
    "saved",
    [
        GLOVE,
        "\ufeff" + GLOVE.replace("\n", "\r\n"),
        "4 3\n" + GLOVE.replace("\n", " \n"),
        "# my vectors\n\n" + GLOVE + "\n\n",
        GLOVE.replace("otter ", "otter\t"),
    ],
)
def test_glove_as_people_save_it(tmp_path, saved):
    path = tmp_path / "glove.txt"
    path.write_bytes(saved.encode())
    found = read_glove(path, 100).lookup(["Otter", ". . .", "#", "heron"])
    np.testing.assert_allclose(found, [[1, 1, -1, 0], [1, 1, 1, 0], [1, -1, 1, 0], [0, 0, 0, 1]])


@pytest.mark.parametrize("line", ["hen 1.0 2.0", "hen 1.0 2.0 3.0 4.0", "hen 1 x 3", "hen 1 nan 3"])
def test_a_bad_glove_line_is_named(tmp_path, line):
    path = tmp_path / "glove.txt"
    path.write_text(f"{GLOVE}{line}\n")
    with pytest.raises(InputError, match=r"glove\.txt:5: expected a word and 3 numbers"):
        read_glove(path, 100)


def test_encoder_vectors_need_no_encoder_once_saved(tiny_bert, tmp_path):
    vectors = build_vectors(VectorSettings(encoder=str(tiny_bert), dimensions=4), seed=1)
    vectors.save(tmp_path)
    words = ["otter", "otters", "Otter"]
    found = WordVectors.load(tmp_path).lookup(words)
    np.testing.assert_array_equal(found, vectors.lookup(words))
    assert found.shape == (3, 5)
    assert (found[0] == found[2]).all()
    assert (found[0] != found[1]).any()


def test_random_vectors_follow_the_seed():
    settings = VectorSettings(source="random", dimensions=8)
    first, again, other = (build_vectors(settings, seed).lookup(["otter"]) for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).any()
