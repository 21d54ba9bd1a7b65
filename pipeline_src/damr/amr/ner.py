"""Named-entity tags from a Hugging Face token classifier."""

from collections.abc import Sequence
from pathlib import Path

import torch

from damr.errors import InputError
from damr.subgraphs.iobes import OUTSIDE
from damr.text.tokens import Token

_LONGEST_INPUT = 512


class NameRecogniser:
    def __init__(self, name_or_folder: str, device: torch.device) -> None:
        from transformers import AutoModelForTokenClassification, AutoTokenizer

        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name_or_folder, add_prefix_space=True)
            model = AutoModelForTokenClassification.from_pretrained(
                name_or_folder, use_safetensors=True
            )
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load the NER model {name_or_folder}: {error}") from error
        self._model = model.to(device).eval()

    @torch.no_grad()
    def tags(self, tokens: Sequence[Token]) -> list[str]:
        """The label of each token's first piece; O past the end of what the model can read."""
        pieces = self._tokenizer(
            [token.form for token in tokens],
            is_split_into_words=True,
            truncation=True,
            max_length=min(_LONGEST_INPUT, self._tokenizer.model_max_length),
            return_tensors="pt",
        )
        labels = self._model(**pieces.to(self._model.device)).logits[0].argmax(-1).tolist()
        of_word = dict(zip(reversed(pieces.word_ids()), reversed(labels), strict=True))
        names = self._model.config.id2label
        return [names[of_word[at]] if at in of_word else OUTSIDE for at in range(len(tokens))]

    def save(self, folder: Path) -> None:
        self._model.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)
