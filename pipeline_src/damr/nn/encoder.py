"""A pretrained transformer: the states of each word, and the attention between each pair."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from string import ascii_lowercase, digits, punctuation
from typing import Any, NamedTuple

import torch
from tokenizers import Tokenizer
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModel, AutoTokenizer, BertConfig, BertTokenizer, logging

from damr.errors import InputError
from damr.nn.settings import RANDOM_ENCODER
from damr.text.tokens import Token

_MOST_PIECES_A_WORD = 8
_MOST_TAPS = 6


class Pieces(NamedTuple):
    ids: list[int]
    owners: list[int]
    """Each piece's word; -1 for the marks at both ends."""
    firsts: list[int]
    """Each word's first piece."""


class Reading(NamedTuple):
    states: torch.Tensor
    """[batch, words, taps, width]: from several layers, the mean over a word's pieces."""
    attention: torch.Tensor
    """[batch, words, words, heads of all layers]"""


class Encoder(nn.Module):
    """Any model laid out as BERT is, such as MiniLM or RoBERTa."""

    def __init__(self, model: Any, tokenizer: Tokenizer) -> None:
        super().__init__()
        self.model, self._tokenizer = model, tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a sentence is text
        config = model.config
        self._ends = tokenizer.encode("").ids
        self._room = config.max_position_embeddings - 4  # RoBERTa reserves two positions more
        layers = config.num_hidden_layers
        self._taps = range(layers, 0, -max(1, -(-layers // _MOST_TAPS)))
        self.width, self.taps = int(config.hidden_size), len(self._taps)
        self.heads = int(layers * config.num_attention_heads)
        self._word_pieces = lru_cache(50_000)(self._split)

    @classmethod
    def pretrained(cls, name: str, layers: int) -> "Encoder":
        """The lowest `layers` of a Hugging Face model, by name or folder."""
        if name == RANDOM_ENCODER:
            return cls._random(min(layers, 2))
        # It would list the layers and task heads that are left unused.
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            config = AutoConfig.from_pretrained(name)
            config.num_hidden_layers = min(config.num_hidden_layers, layers)
            tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=False)
            model = AutoModel.from_pretrained(
                name, config=config, use_safetensors=True, dtype=torch.float32, **_OPTIONS
            )
        except (AttributeError, OSError, TypeError, ValueError) as error:
            raise InputError(f"cannot load the encoder {name}: {error}") from error
        if not hasattr(getattr(model, "encoder", None), "layer"):
            raise InputError(f"the encoder {name} is not laid out as BERT and RoBERTa are")
        return cls(model, Tokenizer.from_str(tokenizer.backend_tokenizer.to_str()))

    @classmethod
    def _random(cls, layers: int) -> "Encoder":
        """Tiny, and with letters for pieces, so that nothing is downloaded."""
        letters = ascii_lowercase + digits
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *punctuation]
        pieces += [f"##{letter}" for letter in letters]
        pieces += [f"##{one}{other}" for one in ascii_lowercase for other in ascii_lowercase]
        tokenizer = BertTokenizer(vocab={piece: at for at, piece in enumerate(pieces)})
        config = BertConfig(
            vocab_size=len(pieces),
            num_hidden_layers=layers,
            hidden_size=32,
            intermediate_size=64,
            num_attention_heads=2,
        )
        return cls(AutoModel.from_config(config, **_OPTIONS), tokenizer.backend_tokenizer)

    def save_description(self, folder: Path) -> None:
        """All but the weights, which are saved with the network that holds the encoder."""
        self.model.config.name_or_path = ""
        self.model.config.save_pretrained(folder)
        self._tokenizer.save(str(folder / "tokenizer.json"))

    @classmethod
    def described(cls, folder: Path) -> "Encoder":
        config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        model = AutoModel.from_config(config, trust_remote_code=False, **_OPTIONS)
        return cls(model, Tokenizer.from_file(str(folder / "tokenizer.json")))

    def tune_top(self, layers: int) -> None:
        """Freeze all but the highest `layers`."""
        self.requires_grad_(False)
        for layer in list(self.model.encoder.layer)[::-1][:layers]:
            layer.requires_grad_(True)

    def pieces(self, tokens: Sequence[Token]) -> Pieces:
        """Where a sentence would not fit, its words lose their last pieces."""
        words = [self._word_pieces(token.form, token.glued) for token in tokens]
        most = _MOST_PIECES_A_WORD
        while most > 1 and sum(min(len(word), most) for word in words) > self._room:
            most -= 1
        ids, owners, firsts = self._ends[:1], [-1], []
        for at, word in enumerate(words):
            kept = word[: min(most, self._room + 1 - len(ids))]
            firsts.append(len(ids))
            ids += kept
            owners += [at] * len(kept)
        return Pieces(ids + self._ends[-1:], [*owners, -1], firsts)

    def _split(self, form: str, glued: bool) -> list[int]:
        text = form if glued else f" {form}"
        text = text.encode(errors="replace").decode()  # the tokenizer refuses a lone surrogate
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def forward(self, sentences: Sequence[Pieces]) -> Reading:
        def padded(column: int, filler: int) -> torch.Tensor:
            rows = [torch.tensor(sentence[column]) for sentence in sentences]
            return pad_sequence(rows, True, filler).to(self.model.device)

        ids, owners = padded(0, self.model.config.pad_token_id or 0), padded(1, -2)
        firsts = padded(2, 0)
        output = self.model(ids, owners > -2, output_hidden_states=True, output_attentions=True)
        batch, words = firsts.shape
        belongs = owners[:, None] == torch.arange(words, device=ids.device)[:, None]
        mean = belongs / belongs.sum(-1, keepdim=True).clamp(min=1)
        states = torch.stack([mean @ output.hidden_states[tap] for tap in self._taps], dim=2)
        pairs = (firsts[:, :, None] * ids.shape[1] + firsts[:, None]).view(batch, 1, -1)
        attention = torch.cat(
            [
                layer.detach().flatten(2).gather(2, pairs.expand(-1, layer.shape[1], -1))
                for layer in output.attentions
            ],
            dim=1,
        )
        return Reading(states, attention.view(batch, -1, words, words).permute(0, 2, 3, 1))


# Only the plain attention gives its weights.
_OPTIONS: dict[str, Any] = {"attn_implementation": "eager", "add_pooling_layer": False}
