"""A trained labeller of semantic roles, loaded from its folder."""

import json
import logging
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from damr.api.documents import Given, Sentences, batches
from damr.errors import InputError
from damr.formats.propositions.inputs import TableExcerpt, as_table
from damr.formats.propositions.phrases import spans_of
from damr.formats.propositions.types import Proposition, Sentence, Span
from damr.formats.propositions.writer import format_sentence
from damr.ready.rolesets import rolesets
from damr.text.bursts import until_failure
from damr.text.excerpts import Excerpt
from damr.text.tokens import Token

if TYPE_CHECKING:
    from damr.models.labelling.streams import RoleLabeller

_log = logging.getLogger(__name__)

_NEEDS_A_PARSE = "the thesis's labeller needs trees and marked predicates; the ready srl does not"

_Unlabelled = tuple[Excerpt, Sentence, tuple[Token, ...]]


@dataclass(frozen=True)
class Argument:
    """The phrase that fills a role."""

    role: str
    meaning: str | None
    """PropBank's description of a numbered role, such as "giver"."""
    text: str
    start: int | None
    end: int | None
    """`text` is the document's characters from `start` to `end`. A CoNLL table has no offsets."""
    token: int
    """The position of its head word in `Roles.tokens`."""
    tokens: tuple[int, int]
    """The position of its first word, and the one after its last."""


@dataclass(frozen=True)
class Predicate:
    """A word with a sense. Its arguments are in order, and overlap neither it nor each other."""

    roleset: str
    text: str
    start: int | None
    end: int | None
    token: int
    arguments: tuple[Argument, ...]


@dataclass(frozen=True)
class Roles:
    """A sentence with its `predicates`. `propositions` has them as positions of head words."""

    id: str
    sentence: str
    tokens: tuple[Token, ...]
    propositions: tuple[Proposition, ...]
    excerpt: Excerpt = field(repr=False)
    _table: Sentence = field(repr=False)

    @property
    def document(self) -> str:
        """A sentence that was given alone is its own document, and this is then its id."""
        return self.excerpt.document

    @property
    def predicates(self) -> tuple[Predicate, ...]:
        """In the order of the sentence."""
        return tuple(map(self._predicate, self.propositions, spans_of(self._table)))

    def conll(self) -> str:
        """A table in the layout that it was read in; for text, CoNLL-U."""
        return format_sentence(self._table)

    def json(self) -> str:
        """One line of JSON; none for a table's block of comments alone."""
        content = {
            "id": self.id,
            "document": self.document,
            "sentence": self.sentence,
            "tokens": [token.text for token in self.tokens],
            "token_offsets": [(token.start, token.end) for token in self.tokens],
            "predicates": list(map(asdict, self.predicates)),
        }
        return json.dumps(content) + "\n" if self.tokens else ""

    def _predicate(self, proposition: Proposition, spans: tuple[Span, ...]) -> Predicate:
        position, roleset, roles = proposition
        arguments = tuple(
            Argument(
                role, _meaning(roleset, role), *self._place(first, last), head, (first, last + 1)
            )
            for (head, role), (first, last) in zip(roles, spans, strict=True)
        )
        return Predicate(roleset, *self._place(position, position), position, arguments)

    def _place(self, first: int, last: int) -> tuple[str, int | None, int | None]:
        excerpt = self.excerpt
        start, end = excerpt.locate((self.tokens[first].start, self.tokens[last].end))
        text = excerpt.written[start - excerpt.start : end - excerpt.start]
        return (text, None, None) if isinstance(excerpt, TableExcerpt) else (text, start, end)


def _meaning(roleset: str, role: str) -> str | None:
    """CoNLL-2009 writes ARG0 as A0. R-ARG0 and C-ARG0 have its meaning too."""
    frame = roleset.replace("_", "-").replace(".", "-")
    return rolesets().get(frame, {}).get(re.sub("^([CR]-)?A(RG)?", "ARG", role))


class RoleModel:
    """Get one from `load_model`."""

    def __init__(self, labeller: "RoleLabeller") -> None:
        self._labeller = labeller

    def label(self, sentences: Sentences, *, find_predicates: bool = False) -> Iterator[Roles]:
        """The roles of each sentence that has words, in order.

        In text it finds the predicates. In a table, from `read_documents(..., conll=True)`, it
        labels those that are marked, unless `find_predicates`.
        """
        if find_predicates and not self._labeller.finds_predicates:
            raise InputError(_NEEDS_A_PARSE)
        return self._labelled(batches(sentences), find_predicates)

    def _labelled(self, given: Iterator[Iterator[Given]], always_finds: bool) -> Iterator[Roles]:
        doubts = _Doubts(self._labeller, always_finds)
        for batch in given:
            failures: list[InputError] = []
            usable = until_failure(map(doubts.check, _tables(batch)), failures)
            for is_table, run in groupby(usable, lambda one: isinstance(one[0], TableExcerpt)):
                yield from self._run(run, always_finds or not is_table)
            if failures:
                raise failures[0]
        doubts.warn()

    def _run(self, unlabelled: Iterator[_Unlabelled], finds: bool) -> Iterator[Roles]:
        waiting: deque[_Unlabelled] = deque()

        def tables() -> Iterator[Sentence]:
            for item in unlabelled:
                waiting.append(item)
                yield item[1]

        for table in self._labeller.label(tables(), finds):
            excerpt, _, tokens = waiting.popleft()
            yield Roles(excerpt.id, excerpt.text, tokens, table.propositions, excerpt, table)


def _tables(batch: Iterator[Given]) -> Iterator[_Unlabelled]:
    for identifier, text, known in batch:
        excerpt = known or Excerpt(identifier, identifier, 0, text)
        if found := as_table(excerpt):
            yield excerpt, *found


class _Doubts:
    """What a labeller cannot use, and what it would silently do badly."""

    def __init__(self, labeller: "RoleLabeller", always_finds: bool) -> None:
        self._labeller, self._always_finds = labeller, always_finds
        self._warned: set[str] = set()
        self._has_marks: dict[str, bool] = {}

    def check(self, item: _Unlabelled) -> _Unlabelled:
        excerpt, table, _ = item
        finds = self._always_finds or not isinstance(excerpt, TableExcerpt)
        if table.words and not finds:
            has_marks = self._has_marks.get(excerpt.file, False)
            self._has_marks[excerpt.file] = has_marks or bool(table.propositions)
        if finds or table.propositions:
            if not (table.has_tree or self._labeller.finds_predicates):
                raise InputError(
                    f"no tree here: {_NEEDS_A_PARSE}", excerpt.file or None, excerpt.line
                )
            for feature in self._labeller.foreign_features(table) - self._warned:
                self._warned.add(feature)
                message = "%s:%d: the model was trained on other %ss, so these are of no use to it"
                _log.warning(message, excerpt.file, table.line, feature)
        return item

    def warn(self) -> None:
        for file, has_marks in self._has_marks.items():
            if not has_marks:
                _log.warning(
                    "%s: no predicate is marked; to find them, give --find-predicates", file
                )


def load_labeller(folder: Path, device: str) -> RoleModel:
    """The loader of the labeller on an encoder."""
    from damr.models.roles.storage import load

    return RoleModel(load(folder, device))


def load_thesis_labeller(folder: Path, device: str) -> RoleModel:
    """The loader of the thesis's labeller."""
    from damr.models.thesis_roles.labeller import load

    return RoleModel(load(folder, device))
