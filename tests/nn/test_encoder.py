import copy

import pytest
import torch

from damr.errors import InputError
from damr.nn.encoder import Encoder
from damr.nn.int8 import quantize
from damr.text.tokens import tokenize


@pytest.fixture
def encoder(tiny_bert):
    return Encoder.pretrained(str(tiny_bert), layers=1).eval()


@torch.no_grad()
def read(encoder, *sentences):
    return encoder([encoder.pieces(tokenize(sentence)) for sentence in sentences])


def test_a_word_has_one_state_however_many_pieces(encoder):
    assert encoder.pieces(tokenize("the otters swim")).owners == [-1, 0, 1, 1, 2, -1]
    states, attention = read(encoder, "the otters swim")
    assert (states.shape[1], attention.shape[1:3]) == (3, (3, 3))


def test_the_longest_sentence_fits(encoder):
    assert read(encoder, "otters " * 512).states.shape[1] == 512


def test_int8_is_close_to_float_and_ignores_the_batch(encoder):
    rounded = copy.deepcopy(encoder)
    quantize(rounded)
    exact, alone = (read(one, "otters swim").states[0] for one in (encoder, rounded))
    assert 0 < (exact - alone).abs().max() < 0.05
    together = read(rounded, "otters swim", "the otters swim the otter").states[0, :2]
    torch.testing.assert_close(alone, together, atol=1e-4, rtol=0)


def test_a_missing_encoder_is_named(tmp_path):
    with pytest.raises(InputError, match="cannot load the encoder"):
        Encoder.pretrained(str(tmp_path), 1)
