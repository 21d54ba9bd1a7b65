"""What the networks are told of a word, and of its way to a predicate (thesis 3.3 to 3.11)."""

import re
from collections.abc import Mapping, Sequence

from damr.formats.propositions.types import Sentence, Word
from damr.nn.vocabulary import Vocabulary

WORD_FEATURES = ("word", "caps", "tag", "head_tag", "relation")
PATH_FEATURES = ("generic", "labelled", "first_step", "last_step")
NO_PATH = "none"

_LONGEST_PATH = 12

Path = tuple[str, ...]
"""From a word to the predicate: each step is `^` for up or `v` for down, and its relation."""


def word_features(words: Sequence[Word]) -> dict[str, list[str]]:
    """For each of `WORD_FEATURES`, its value at each word."""

    def head_tag(head: int | None) -> str:
        return "" if head is None else words[head - 1].tag if head else "ROOT"

    return {
        "word": [re.sub(r"^[\d.,:/-]*\d[\d.,:/-]*$", "0", word.form.lower()) for word in words],
        "caps": [_capitals(word.form) for word in words],
        "tag": [word.tag for word in words],
        "head_tag": [head_tag(word.head) for word in words],
        "relation": [word.relation for word in words],
    }


def foreign_features(sentence: Sentence, known: Mapping[str, Vocabulary]) -> set[str]:
    """Of `tag` and `relation`, those of which most values are unknown."""
    return {
        name
        for name in ("tag", "relation")
        if 2 * sum(getattr(word, name) not in known[name] for word in sentence.words)
        > len(sentence.words)
        and sentence.has_tree
    }


def _capitals(form: str) -> str:
    if form.isupper():
        return "all"
    return "initial" if form[0].isupper() else "none" if form == form.lower() else "any"


def paths_to(predicate: int, words: Sequence[Word]) -> list[Path | None]:
    """None for a word that is too far away, or where there is no tree.

    >>> words = [Word("Otters", head=2, relation="nsubj"), Word("swim", head=0, relation="root")]
    >>> paths_to(1, words), paths_to(0, words)
    ([('^nsubj',), ()], [(), ('vnsubj',)])
    """
    steps: list[list[tuple[int, str]]] = [[] for _ in range(len(words) + 1)]
    for at, word in enumerate(words, 1):
        if word.head is not None:
            steps[word.head].append((at, f"^{word.relation}"))
            steps[at].append((word.head, f"v{word.relation}"))
    paths: dict[int, Path] = {predicate + 1: ()}
    waiting = [predicate + 1]
    for nearer in waiting:
        for farther, step in steps[nearer] if len(paths[nearer]) < _LONGEST_PATH else ():
            if farther not in paths:
                paths[farther] = (step, *paths[nearer])
                waiting.append(farther)
    return [paths.get(at) for at in range(1, len(words) + 1)]


def path_features(paths: Sequence[Path | None]) -> dict[str, list[str]]:
    """For each of `PATH_FEATURES`, its value at each word."""
    known = [(NO_PATH,) if path is None else path for path in paths]
    generic = ["".join([step[0] for step in path]) for path in known]
    return {
        "generic": generic,
        "labelled": [" ".join(path) for path in known],
        # What is left to go by where the whole path is too rare to have been learned.
        "first_step": [
            " ".join((*path[:1], way)) for path, way in zip(known, generic, strict=True)
        ],
        "last_step": [
            " ".join((way, *path[-1:])) for path, way in zip(known, generic, strict=True)
        ],
    }
