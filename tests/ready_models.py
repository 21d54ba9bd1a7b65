"""For tests of the models that are really shipped."""

import pytest

from damr.errors import InputError
from damr.nn.encoder_record import EncoderRecord
from damr.nn.hub import check_out


def need_encoder(folder):
    """Skip the test if the encoder that the model names is not to be had."""
    source = EncoderRecord.load(min(folder.rglob("encoder.json")).parent).source
    try:
        check_out(str(source), "encoder")
    except InputError:
        pytest.skip(f"neither the cache nor the hub gives {source}")
