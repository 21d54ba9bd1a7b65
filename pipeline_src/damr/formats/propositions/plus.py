"""CoNLL-U Plus, whose first line names its columns, as in Universal Propositions 2.0."""

import re
from collections.abc import Iterable, Sequence

from damr.errors import InputError
from damr.formats.propositions.types import BLANK, NOT_ARGUMENTS, Proposition, Span

CONLLU = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
ROLESET, HEADS, SPANS = "UP:PRED", "UP:ARGHEADS", "UP:ARGSPANS"

_DECLARATION = re.compile(r"\s*#\s*global\.columns\s*=(.*)")
_HEAD = re.compile(r"(.+):([0-9]{1,9})")


def declared_columns(line: str) -> tuple[str, ...] | None:
    """The upper-cased names in a `# global.columns` line; None for any other line."""
    found = _DECLARATION.match(line)
    return tuple(found[1].upper().split()) if found else None


def declaration(columns: Iterable[str]) -> str:
    """The comment that opens a CoNLL-U Plus file with these columns."""
    return f"# global.columns = {' '.join(columns)}"


def check_columns(columns: Sequence[str], line: int) -> None:
    """Raise an InputError at `line`, unless ID is first, FORM is there, and no name repeats."""
    if columns[0] != "ID" or "FORM" not in columns or len(set(columns)) < len(columns):
        message = "global.columns must start with ID, have the words as FORM, and repeat no name"
        raise InputError(message, line=line)


def as_conllu(cells: Sequence[str], columns: Sequence[str], line: int) -> list[str]:
    """The ten columns of CoNLL-U, and then the roleset if there is one."""
    if len(cells) != len(columns):
        raise InputError(f"{len(cells)} columns, but global.columns has {len(columns)}", line=line)
    if "" in cells:
        raise InputError(f"column {cells.index('') + 1} is empty: write {BLANK}", line=line)
    named = dict(zip(columns, cells, strict=True))
    wanted = (*CONLLU, ROLESET) if ROLESET in named else CONLLU
    return [named.get(name, BLANK) for name in wanted]


def read_roles(cell: str, words: int, line: int) -> tuple[tuple[int, str], ...]:
    """
    >>> read_roles("A0:2|A1:4|A2:4", 5, 1)
    ((1, 'A0'), (3, 'A1|A2'))
    """
    roles: dict[int, set[str]] = {}
    for item in () if cell == BLANK else cell.split("|"):
        if not ((found := _HEAD.fullmatch(item)) and 1 <= int(found[2]) <= words):
            message = f"{HEADS} holds {item[:40]!r}: expected a role and a word, as in A0:1"
            raise InputError(message, line=line)
        if found[1].upper() not in NOT_ARGUMENTS:
            roles.setdefault(int(found[2]) - 1, set()).add(found[1])
    return tuple((at, "|".join(sorted(labels))) for at, labels in sorted(roles.items()))


def labelled_cells(
    named: dict[str, str], proposition: Proposition | None, phrases: Sequence[Span]
) -> dict[str, str]:
    """A row with these labels. An argument that it already had keeps its span, not `phrases`."""
    old = (named.get(column, BLANK).split("|") for column in (HEADS, SPANS))
    old_spans = dict(zip(*old, strict=False))
    heads, spans = [], []
    for (at, roles), (first, last) in zip(
        proposition.roles if proposition else (), phrases, strict=True
    ):
        for role in roles.split("|"):
            heads.append(f"{role}:{at + 1}")
            span = old_spans.get(heads[-1], "")
            spans.append(span if span.startswith(f"{role}:") else f"{role}:{first + 1}-{last + 1}")
    labelled = named | {
        ROLESET: proposition.roleset if proposition else BLANK,
        HEADS: "|".join(heads) or BLANK,
    }
    return labelled | {SPANS: "|".join(spans) or BLANK} if SPANS in named else labelled
