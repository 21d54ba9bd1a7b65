"""Sentences with no graph, for a teacher to label."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from damr.corpus.catalogue import Catalogue
from damr.corpus.fetch import own_files
from damr.corpus.nli import NliIngestion
from damr.corpus.selection import check_sentence, draw, sentence_key
from damr.corpus.settings import UnlabelledText
from damr.errors import InputError
from damr.text.files import read_lines


def gather_unlabelled(
    settings: UnlabelledText, catalogue: Catalogue, excluded: Iterable[str]
) -> list[str]:
    """Distinct sentences. Of an NLI corpus, only those that no dev or test pair has."""
    seen = set(map(sentence_key, excluded))
    training = []
    for name, corpus in settings.nli_corpora.by_name.items():
        for pair in NliIngestion(name, corpus, catalogue).pairs():
            if pair.split == "train":
                training += [pair.premise, pair.hypothesis]
            else:
                seen.update(map(sentence_key, (pair.premise, pair.hypothesis)))
    files = (file.path for path in settings.files for file in own_files(Path(path)))
    sentences = chain(training, (text for path in files for _, text in read_sentences(path)))
    return list(draw(_new(sentences, seen), settings.limit))


def read_sentences(path: Path | None) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            try:
                check_sentence(line)
            except InputError as error:
                raise InputError(error.message, path or "standard input", number) from None
            yield number, line.strip()


def _new(sentences: Iterable[str], seen: set[str]) -> Iterator[str]:
    for sentence in sentences:
        if (key := sentence_key(sentence)) not in seen:
            seen.add(key)
            yield sentence
