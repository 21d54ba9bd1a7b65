"""The frozen encoder of a labeller: in ONNX Runtime where that serves, or else in PyTorch."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import torch

from damr.formats.propositions.types import Sentence
from damr.nn.encoder_record import EncoderRecord
from damr.nn.fast_encoder import FastEncoder
from damr.nn.stored_encoder import open_fast_encoder
from damr.nn.tensors import FILE_NAME, Tensors
from damr.nn.weights import load_weights
from damr.nn.workers import in_order, usable_cores
from damr.text.tokens import Token

if TYPE_CHECKING:
    from damr.nn.encoder import Encoder
    from damr.nn.frozen import FrozenEncoder

_BATCH_PIECES = 600

Batches = Iterator[tuple[list[int], torch.Tensor, torch.Tensor]]
"""The positions of some of the sentences, and the two parts of their `Reading`."""


def tokens_of(sentence: Sentence) -> list[Token]:
    """Spacing is guessed, even where it is known, since CoNLL-2009 does not keep it."""
    tokens = []
    for word in sentence.words:
        form = {"ca": "can", "Ca": "Can"}.get(word.form, word.form)  # as we split "can't"
        is_glued = form[0] in ".,;:!?)]%'\u2019" or form.lower() in ("n't", "n\u2019t")
        tokens.append(Token(form, 0, len(form), is_glued))
    return tokens


def open_encoder(folder: Path) -> "Encoder":
    """With its weights, whether the folder holds or names them."""
    from damr.nn.encoder import Encoder  # transformers is slow to import

    encoder = Encoder.described(folder)
    if not EncoderRecord.load(folder).by_name:
        load_weights(encoder, folder)
    return encoder


def open_reader(folder: Path, device: torch.device, int8: bool) -> "FastEncoder | FrozenEncoder":
    """For `read`."""
    if int8 and device.type == "cpu":
        held = Tensors.read(*folder.glob(FILE_NAME)).under("model")
        if fast := open_fast_encoder(folder, held, rounds=True):
            return fast
    from damr.nn.frozen import FrozenEncoder

    return FrozenEncoder(open_encoder(folder), device, int8)


def read(reader: "FastEncoder | FrozenEncoder", sentences: Sequence[Sentence]) -> Batches:
    """Each sentence is in one batch."""
    if isinstance(reader, FastEncoder):
        pieces = [reader.pieces(tokens_of(one)) for one in sentences]
        batches = reader.batches(pieces, _BATCH_PIECES)
        arrays = in_order(
            reader.read, ([pieces[at] for at in one] for one in batches), usable_cores()
        )
        # All are read first: PyTorch's threads would spin while these hold the cores.
        halved = [[torch.from_numpy(array).half() for array in pair] for pair in arrays]
        for batch, (states, attention) in zip(batches, halved, strict=True):
            yield batch, states, attention
    else:
        pieces = [reader.encoder.pieces(tokens_of(one)) for one in sentences]
        batches = reader.batches(pieces)
        readings = reader.read_batches([pieces[at] for at in one] for one in batches)
        for batch, reading in zip(batches, readings, strict=True):
            yield batch, reading.states, reading.attention
