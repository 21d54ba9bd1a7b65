"""A sentence of a CoNLL table, with its predicates and their roles."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

BLANK = "_"
NOT_ARGUMENTS = ("V", "C-V")
"""They mark the words of the predicate itself."""

_ID = re.compile(r"\s*#\s*sent_id\b\s*=?(.*)")


class Columns(NamedTuple):
    """Positions from 0. Of several, the first that is filled counts."""

    lemma: tuple[int, ...]
    tag: tuple[int, ...]
    trees: tuple[tuple[int, int], ...]
    """The column of a head, and that of its relation."""
    roleset: int
    """The role columns follow it."""
    is_flagged: bool = False
    """Whether the column before the roleset has a Y for each predicate."""


class Layout(Enum):
    UP = Columns(lemma=(2,), tag=(4, 3), trees=((6, 7),), roleset=10)
    # Universal Propositions 1.0 for every language but English, without DEPS and MISC.
    UP_FLAGGED = Columns(lemma=(2,), tag=(4, 3), trees=((6, 7),), roleset=9, is_flagged=True)
    # The task's rules give a system the predicted columns, which follow the gold ones.
    CONLL09 = Columns(
        lemma=(3, 2), tag=(5, 4), trees=((9, 11), (8, 10)), roleset=13, is_flagged=True
    )


class Word(NamedTuple):
    """What a file leaves blank is "" or None."""

    form: str
    lemma: str = ""
    tag: str = ""
    head: int | None = None
    """Counted from 1; 0 is the root."""
    relation: str = ""


class Proposition(NamedTuple):
    position: int
    """Of the predicate's word, from 0."""
    roleset: str = ""
    roles: tuple[tuple[int, str], ...] = ()
    """The position of each argument's head word, and its role; `A0|A1` is two."""


Span = tuple[int, int]
"""The positions of a phrase's first and last word."""


@dataclass(frozen=True)
class Sentence:
    words: tuple[Word, ...]
    """None for a block of comments alone."""
    propositions: tuple[Proposition, ...] = ()
    layout: Layout = Layout.UP
    lines: tuple[str, ...] = ()
    """As they were read, with comments, multiword tokens and empty nodes."""
    line: int = 1
    """The number of the first of them."""
    is_annotated: bool = True
    """False where the roleset column is missing, so that predicates may be unmarked."""
    columns: tuple[str, ...] = ()
    """What `global.columns` names in place of the layout's own columns, if it does."""
    spans: tuple[tuple[Span, ...], ...] = ()
    """For each proposition, the phrase of each of its `roles`. Empty where only heads are known."""

    @property
    def id(self) -> str:
        """Empty where it has no `sent_id`."""
        return next((found[1].strip() for line in self.lines if (found := _ID.match(line))), "")

    @property
    def has_tree(self) -> bool:
        """Whether the words come with their dependency heads."""
        return bool(self.words) and self.words[0].head is not None

    @property
    def text(self) -> str:
        """The words joined by spaces, which need not be how the sentence was written."""
        return " ".join(word.form for word in self.words)
