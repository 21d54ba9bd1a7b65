"""What every labeller offers, and how it goes through a stream of sentences."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from damr.formats.propositions.types import Sentence
from damr.nn.batching import in_chunks

_PAIRS_AT_ONCE = 400_000


class RoleLabeller(Protocol):
    @property
    def finds_predicates(self) -> bool:
        """If so, it needs neither a tree nor marked predicates."""

    def foreign_features(self, sentence: Sentence) -> set[str]:
        """Of `tag` and `relation`, those of which it knows few of the sentence's values."""

    def label(self, sentences: Iterable[Sentence], find_predicates: bool) -> Iterator[Sentence]:
        """In order and in bounded memory. Of a given proposition only the position counts."""


def chunks(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    """As many as may be read at once."""
    return in_chunks(sentences, lambda item: len(item.words) ** 2 + 100, _PAIRS_AT_ONCE)


def label_in_chunks(
    sentences: Iterable[Sentence],
    finds: bool,
    label: Callable[[list[Sentence], bool], list[Sentence]],
) -> Iterator[Sentence]:
    """`label` gets `finds`, and only those in which there is something to label."""
    for chunk in chunks(sentences):
        wanted = [at for at, one in enumerate(chunk) if one.words and (one.propositions or finds)]
        labelled = dict(zip(wanted, label([chunk[at] for at in wanted], finds), strict=True))
        yield from (labelled.get(at, sentence) for at, sentence in enumerate(chunk))
