"""What each word was in training: its own node's label, and its constant."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from damr.formats.mrs.tokens import core_of
from damr.formats.mrs.types import Node
from damr.models.mrs.anchoring import Example, Place
from damr.models.mrs.labels import NONE, WORD, surface, tag_of
from damr.text.numbers import read_number, read_ordinal
from damr.text.tokens import Token, written_words

_COPIED = ("named", "quoted")
_USUAL_ENDINGS = 5
_LEAST_STEMS_A_PARTICLE = 3


@dataclass(frozen=True)
class Lexicon:
    by_word: dict[str, dict[str, int]]
    """For a word in lower case, how often it had each label."""

    @classmethod
    def count(cls, examples: Iterable[Example]) -> "Lexicon":
        """The commonest label of a word comes first."""
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for example in examples:
            own = {host: label for host, place, label in example.slots if place is Place.OWN}
            for at, token in enumerate(example.tokens):
                counts[token.form.lower()][own.get(at, NONE)] += 1
        return cls({word: dict(found.most_common()) for word, found in sorted(counts.items())})

    @cached_property
    def by_stem(self) -> dict[tuple[str, str], Counter[str]]:
        """For a stem and a tag, how often each ending came after it."""
        counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for labels in self.by_word.values():
            for label, count in labels.items():
                if parts := surface(label):
                    counts[parts.stem, parts.tag][parts.ending] += count
        return dict(counts)

    @cached_property
    def usual_endings(self) -> dict[str, list[str]]:
        """For a tag, those that the most stems take."""
        return {
            tag: [ending for ending, _ in found.most_common(_USUAL_ENDINGS)]
            for tag, found in self._stems_by_ending.items()
        }

    @cached_property
    def particles(self) -> frozenset[str]:
        """The words that are the sense of several verbs, such as "up"."""
        verbs = self._stems_by_ending.get("_v", Counter())
        common = (ending for ending, stems in verbs.items() if stems >= _LEAST_STEMS_A_PARTICLE)
        senses = (ending.removeprefix("_v_") for ending in common)
        usually = {one: next(iter(self.by_word[one])) for one in senses if one in self.by_word}
        return frozenset(one for one, label in usually.items() if tag_of(label) in (NONE, "_p"))

    @cached_property
    def _stems_by_ending(self) -> dict[str, Counter[str]]:
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (stem, tag), endings in self.by_stem.items():
            if stem != WORD:
                counts[tag].update(endings.keys())
        return dict(counts)


def written(node: Node, tokens: Sequence[Token]) -> list[str]:
    """The words of a span of tokens, without the punctuation around them."""
    return written_words([tokens[at] for at in core_of(node, tokens)])


def count_constants(examples: Iterable[Example]) -> dict[str, str]:
    """Those that `constant_of` could not work out. None respells a name or changes a digit."""
    counts: defaultdict[tuple[str, tuple[str, ...]], Counter[str]] = defaultdict(Counter)
    for example in examples:
        for node in example.eds.nodes:
            if node.constant:
                words = _keyed(node.predicate, written(node, example.tokens))
                counts[node.predicate, tuple(words)][node.constant] += 1
    table = {}
    for (predicate, key), found in sorted(counts.items()):
        constant, text = found.most_common(1)[0][0], " ".join(key)
        must_stay = predicate.startswith(_COPIED) or any(map(str.isdigit, text))
        is_faithful = not must_stay or _letters(text) in (_letters(constant), "")
        if is_faithful and constant != constant_of(predicate, list(key), {}):
            table[f"{predicate} {text}"] = constant
    return table


def constant_of(predicate: str, words: list[str], table: dict[str, str]) -> str:
    """
    >>> constant_of("card", ["Forty"], {}), constant_of("named", ["New", "York"], {})
    ('40', 'New+York')
    """
    if known := table.get(f"{predicate} {' '.join(_keyed(predicate, words))}"):
        return known
    text = "+".join(words)
    if predicate.startswith(_COPIED) or any(map(str.isdigit, text)):
        return text.capitalize() if predicate == "named" and text.islower() else text
    number = read_number(" ".join(words).replace("-", " ").split()) or read_ordinal(text)
    return str(number or text.lower())


def _keyed(predicate: str, words: list[str]) -> list[str]:
    return words if predicate.startswith(_COPIED) else [word.lower() for word in words]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()
