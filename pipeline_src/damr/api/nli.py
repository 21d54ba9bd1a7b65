"""A trained matcher or bridge with its parser, loaded from their folder."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np
from numpy.typing import NDArray

from damr.amr.distributed.types import Damr
from damr.corpus.selection import check_sentence
from damr.corpus.tables import LABELS
from damr.errors import InputError
from damr.models.nli.folder import open_model

if TYPE_CHECKING:
    from damr.models.nli.classifiers import DamrClassifier
    from damr.models.parsers.loading import DamrWriter

_Item = TypeVar("_Item")

_AT_ONCE = 256


class NliModel:
    """Get one from `load_nli_model`."""

    def __init__(self, parser: "DamrWriter", classifier: "DamrClassifier") -> None:
        self._parser, self._classifier = parser, classifier

    def classify(self, pairs: Iterable[tuple[str, str]]) -> Iterator[dict[str, float]]:
        """For each (premise, hypothesis), the probability of each label, the likeliest first."""
        for chunk in _chunks(pairs, "pairs"):
            if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in chunk):
                raise InputError("give pairs of a premise and a hypothesis")
            damrs = self._parse([text for pair in chunk for text in pair])
            sides = list(zip(damrs[::2], damrs[1::2], strict=True))
            for row in self._classifier.probabilities(sides).tolist():
                yield dict(sorted(zip(LABELS, row, strict=True), key=lambda pair: -pair[1]))

    def embed(self, sentences: str | Iterable[str]) -> Iterator[NDArray[np.float32]]:
        """One vector for each sentence, in order."""
        for chunk in _chunks([sentences] if isinstance(sentences, str) else sentences, "sentences"):
            yield from self._classifier.embed(self._parse(chunk))

    def _parse(self, sentences: list[str]) -> list[Damr]:
        for sentence in sentences:
            if not isinstance(sentence, str):
                raise InputError(f"a sentence must be a string, not {type(sentence).__name__}")
            try:
                check_sentence(sentence)
            except InputError as error:
                raise InputError(f"{error.message}: {sentence[:40]!r}") from None
        damrs = self._parser.parse(("", sentence) for sentence in dict.fromkeys(sentences))
        parsed = {damr.sentence: damr for damr in damrs}
        return [parsed[sentence] for sentence in sentences]


def _chunks(items: Iterable[_Item], name: str) -> Iterator[list[_Item]]:
    if isinstance(items, Mapping):
        raise InputError("give a mapping's .items() or .values(), not the mapping")
    if not isinstance(items, Iterable):
        raise InputError(f"give an iterable of {name}, not {type(items).__name__}")
    remaining = iter(items)
    while chunk := list(islice(remaining, _AT_ONCE)):
        yield chunk


def load_nli_model(folder: str | Path, *, device: str = "auto") -> NliModel:
    """`device` is as for `load_model`."""
    network = open_model(folder := Path(folder))
    from damr.models.nli.classifiers import PackedBridge, PackedMatcher
    from damr.models.parsers.loading import load_parser

    packed = PackedMatcher if network == "matcher" else PackedBridge
    return NliModel(load_parser(folder / "parser", device), packed(folder, device))
