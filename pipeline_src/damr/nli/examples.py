"""Labelled pairs, with each distinct sentence prepared once."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Generic

from damr.corpus.tables import Label, NliPair, Split, read_nli_pairs
from damr.distributed.parquet import read_damrs
from damr.errors import InputError
from damr.nli.classifier import Classifier, Prepared
from damr.nli.features import Sentence
from damr.nli.models import Bridge, Cbow


@dataclass(frozen=True)
class Examples(Generic[Prepared]):
    pairs: list[tuple[Prepared, Prepared]] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def correct(self, classifier: Classifier[Prepared]) -> list[bool]:
        guesses = classifier.classify(self.pairs)
        return [guess == label for guess, label in zip(guesses, self.labels, strict=True)]


def read_splits(path: Path, splits: Collection[Split]) -> list[NliPair]:
    return [pair for pair in read_nli_pairs(path) if pair.split in splits]


def bridge_examples(
    bridge: Bridge, pairs: Sequence[NliPair], damr_file: Path
) -> dict[Split, Examples[Sentence]]:
    wanted = {text for pair in pairs for text in (pair.premise, pair.hypothesis)}
    sentences = {
        damr.sentence: bridge.prepare(damr)
        for damr in read_damrs(damr_file)
        if damr.sentence in wanted
    }
    if missing := wanted - sentences.keys():
        message = f"no DAMR for {len(missing)} of the pairs' sentences, such as {min(missing)!r}"
        raise InputError(message, damr_file)
    return _by_split(pairs, sentences.__getitem__)


def cbow_examples(cbow: Cbow, pairs: Iterable[NliPair]) -> dict[Split, Examples[list[str]]]:
    return _by_split(pairs, cache(cbow.prepare))


def _by_split(
    pairs: Iterable[NliPair], prepared: Callable[[str], Prepared]
) -> dict[Split, Examples[Prepared]]:
    """A split with no pairs has no entry."""
    splits: dict[Split, Examples[Prepared]] = {}
    for pair in pairs:
        examples = splits.setdefault(pair.split, Examples())
        examples.pairs.append((prepared(pair.premise), prepared(pair.hypothesis)))
        examples.labels.append(pair.label)
    return splits
