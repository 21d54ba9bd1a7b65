"""A pretrained encoder that is only read from, so that its states can be kept between epochs."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import torch
from torch.nn.functional import layer_norm

from damr.nn.batching import length_buckets
from damr.nn.device import mixed_precision
from damr.nn.encoder import Encoder
from damr.nn.int8 import has_int8, quantize
from damr.nn.weights import load_weights, save_weights
from damr.text.tokens import Token

_BATCH_PIECES = 600


class FrozenEncoder:
    def __init__(self, encoder: Encoder, device: torch.device, int8: bool) -> None:
        self._exact = self._encoder = encoder.requires_grad_(False).eval().to(device)
        self._device, self.width, self.heads = device, encoder.width, encoder.heads
        if int8 and has_int8(device):
            shared = {id(weights): weights for weights in encoder.parameters()}
            self._encoder = deepcopy(encoder, shared)
            quantize(self._encoder)

    @classmethod
    def load(cls, folder: Path, device: torch.device, int8: bool) -> "FrozenEncoder":
        encoder = Encoder.described(folder)
        load_weights(encoder, folder)
        return cls(encoder, device, int8)

    def save(self, folder: Path) -> None:
        self._exact.save_description(folder)
        save_weights(self._exact, folder)

    @torch.no_grad()
    def read(
        self, sentences: Sequence[Sequence[Token]], with_attention: bool = False
    ) -> list[tuple[torch.Tensor, torch.Tensor]]:
        """Each sentence's states [words, width], averaged over several layers, and its attention
        [words, words, heads]. Both are float16, and on the CPU."""
        pieces = [self._encoder.pieces(tokens) for tokens in sentences]
        found = {}
        for batch in length_buckets([len(item.ids) for item in pieces], _BATCH_PIECES):
            with mixed_precision(self._device):
                states, attention = self._encoder([pieces[at] for at in batch])
            states = layer_norm(states.float().mean(2), (self.width,)).cpu()
            attention = attention[..., : self.heads * with_attention].cpu()
            for row, at in enumerate(batch):
                words = len(sentences[at])
                found[at] = states[row, :words].half(), attention[row, :words, :words].half()
        return [found[at] for at in range(len(sentences))]
