"""CoNLL-2009 and Universal Propositions tables, checked row by row.

`global.columns` decides a file's layout, or else its first sentences do. A predicate is a word
whose roleset column is not `_`. A file to be labelled may put `Y` there, or use FILLPRED alone, and
may leave out the role columns. A mark such as `N` or `0` is refused. `V` and `C-V` are never needed
or scored; in CoNLL-U output each predicate gets a `V`.

CoNLL-U Plus output gains the two columns of labels if it lacks them. In `UP:ARGSPANS`, an argument
that keeps its role and head keeps its span. Any other gets the labeller's phrase, or else that of
the tree.

Comments, multiword tokens and empty nodes pass through unchanged. A blank line ends a sentence,
unless the words' numbers go on after it. A wrong number of columns, a missing row, a head out of
range, a cycle, and role columns that do not match the predicates are errors, with file and line.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from damr.errors import InputError
from damr.formats.propositions import plus
from damr.formats.propositions.types import (
    BLANK,
    NOT_ARGUMENTS,
    Layout,
    Proposition,
    Sentence,
    Word,
)
from damr.text.files import read_lines
from damr.text.tokens import MAX_TOKENS, straightened
from damr.text.unicode import composed

_MOST_LINES = 100 * MAX_TOKENS
_MOST_UNDECIDED = 1000
_FLAG, _FILLPRED, _LEAST_TABS = 8, 12, 8
_NUMBER = re.compile(r"[0-9]{1,9}")
_NOT_A_WORD = re.compile(r"[0-9]+[-.][1-9][0-9]*")
_WORD_NUMBER = re.compile(r" *([0-9]{1,9})(?:-[0-9]+)? *\t")
_UNTABBED_ROW = re.compile(r"\s*[0-9]+(?=.*[ ,;]_([ ,;]|$))(( +\S+){9}|(,[^,]*){9}|(;[^;]*){9})")
_SENTENCE_COMMENT = re.compile(r"# *(sent_id *=|newdoc\b|global\.columns *=)")
_NO_MARK = re.compile(r"N|NO|O|0|F|FALSE|NONE|([CR]-)?(V|A(RG)?([0-9]|M-\w+))", re.IGNORECASE)
_EMPTY = (BLANK, "-")  # the official scorer takes both

OnError = Callable[[InputError], None] | None


class _Row(NamedTuple):
    line: int
    cells: list[str]


def cells_of(line: str) -> list[str]:
    """Without the empty ones at the end, which editors add and remove."""
    return [cell.strip(" ") for cell in line.rstrip("\t ").split("\t")]


def is_word_row(line: str) -> bool:
    """Whether the line has tabs and starts with a word's number."""
    return "\t" in line and bool(_NUMBER.fullmatch(line.partition("\t")[0].strip(" ")))


def looks_like_a_row(line: str) -> bool:
    """Whether it belongs in a table, well-formed or not, rather than in plain text."""
    is_tabbed = is_word_row(line) or line.strip().count("\t") >= _LEAST_TABS
    return is_tabbed or bool(_UNTABBED_ROW.match(line) or _SENTENCE_COMMENT.match(line))


def read_sentences(path: Path, on_error: OnError = None) -> Iterator[Sentence]:
    """The sentences of a labelled file."""
    return (item for item in parse_table(read_lines(path), path, on_error=on_error) if item.words)


def parse_table(
    lines: Iterable[str],
    path: Path | str,
    *,
    labelled: bool = True,
    layout: Layout | None = None,
    on_error: OnError = None,
) -> Iterator[Sentence]:
    """`global.columns` or the first sentences decide the layout. `on_error` takes each fault.

    A file that is yet to be labelled may leave out all role columns, and may mark a predicate by
    FILLPRED alone.
    """
    has_roles, is_first = True if labelled else None, True
    blocks = _blocks(lines, path)
    declared: tuple[str, ...] = ()
    waiting: list[tuple[int, tuple[str, ...]]] = []
    while (numbered := waiting.pop() if waiting else next(blocks, None)) is not None:
        start, block = numbered
        try:
            declared = _declared(block, start, declared)
            rows = list(_word_rows(block, start, at_top=is_first))
            if not rows:
                yield Sentence((), lines=block, line=start, columns=declared)
                continue
            is_first = False
            if declared:
                yield _declared_sentence(rows, declared, labelled, block, start)
                continue
            if not layout and (layout := _layout_of(rows)) is Layout.UP:
                layout, waiting = _flagged_or_not(block, blocks)
            width = _check_widths(rows, layout)
            predicates = _predicates(rows, layout, labelled)
            columns = max(0, width - layout.value.roleset - 1)
            if has_roles is None and predicates:
                has_roles = columns > 0
            _check_role_columns(rows, layout, columns, len(predicates), bool(has_roles))
            propositions = _propositions(rows, layout, predicates)
            is_annotated = width > layout.value.roleset
            yield Sentence(_words(rows, layout), propositions, layout, block, start, is_annotated)
        except InputError as error:
            placed = InputError(error.message, path, error.line)
            if not on_error:
                raise placed from None
            on_error(placed)


def _declared(block: Sequence[str], start: int, earlier: tuple[str, ...]) -> tuple[str, ...]:
    """Empty for CoNLL-U's own ten columns, to which Universal Propositions 1.0 adds its own."""
    for number, line in enumerate(block, start):
        if line.lstrip().startswith("#") and (columns := plus.declared_columns(line)):
            plus.check_columns(columns, number)
            return () if columns == plus.CONLLU else columns
    return earlier


def _declared_sentence(
    rows: Sequence[_Row], columns: Sequence[str], labelled: bool, block: Sequence[str], start: int
) -> Sentence:
    usual = [_Row(line, plus.as_conllu(cells, columns, line)) for line, cells in rows]
    predicates = _predicates(usual, Layout.UP, labelled)
    found = {item.position: item for item in _propositions(usual, Layout.UP, predicates)}
    if labelled and found and plus.HEADS not in columns:
        raise InputError(f"global.columns has {plus.ROLESET}, but no {plus.HEADS}", line=start)
    for at, (line, cells) in enumerate(rows if plus.HEADS in columns else ()):
        if roles := plus.read_roles(cells[columns.index(plus.HEADS)], len(rows), line):
            if at not in found:
                raise InputError(f"the word has {plus.HEADS}, but no {plus.ROLESET}", line=line)
            found[at] = found[at]._replace(roles=roles)
    sentence = Sentence(_words(usual, Layout.UP), tuple(found.values()), Layout.UP, tuple(block))
    return replace(sentence, line=start, is_annotated=plus.ROLESET in columns, columns=(*columns,))


def _flagged_or_not(
    first: tuple[str, ...], blocks: Iterator[tuple[int, tuple[str, ...]]]
) -> tuple[Layout, list[tuple[int, tuple[str, ...]]]]:
    """The two look alike up to their first predicate. Also the blocks read meanwhile, reversed."""
    read = []
    for numbered in chain([(0, first)], islice(blocks, _MOST_UNDECIDED)):
        read.append(numbered)
        rows = (cells_of(line) for line in numbered[1] if is_word_row(line))
        ends = {tuple(cells[_FLAG:]) for cells in rows} - {(BLANK, BLANK), ()}
        if any(end[0].upper() == "Y" for end in ends):
            return Layout.UP_FLAGGED, read[:0:-1]
        if ends:
            break
    return Layout.UP, read[:0:-1]


def _blocks(lines: Iterable[str], path: Path | str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """A blank line ends a sentence, unless the numbers of the words go on after it."""
    block: list[str] = []
    start = last_word = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        word = int(found[1]) if (found := _WORD_NUMBER.match(line)) else 0
        if blanks := number - start - len(block):
            if last_word and word == last_word + 1 and blanks < _MOST_LINES:
                block += [""] * blanks
            else:
                yield from [(start, tuple(block))] * bool(block)
                block, start, last_word = [], number, 0
        block.append(line)
        last_word = word or last_word
        if len(block) > _MOST_LINES:
            raise InputError(f"no blank line in {_MOST_LINES} lines, the limit", path, start)
    if block:
        yield start, tuple(block)


def _word_rows(block: Sequence[str], start: int, at_top: bool) -> Iterator[_Row]:
    count = 0
    for number, line in enumerate(block, start):
        cells = cells_of(line)
        if is_word_row(line):
            count += 1
            if int(cells[0]) != count:
                cause = "a row is missing or repeated, or a blank line is out of place"
                raise InputError(f"expected word {count}, found {cells[0]}: {cause}", line=number)
            if count > MAX_TOKENS:
                raise InputError(f"a sentence may have {MAX_TOKENS} words", line=number)
            yield _Row(number, cells)
        elif line.lstrip()[:1] in ("", "#") or (len(cells) > 1 and _NOT_A_WORD.fullmatch(cells[0])):
            continue
        elif len(cells) > 1 and _NUMBER.fullmatch(cells[0].strip('"').removesuffix(".0")):
            cause = "save the table without quotes or decimal points"
            raise InputError(f"the word's number is written {cells[0]}: {cause}", line=number)
        elif _UNTABBED_ROW.match(line):
            raise InputError("the columns must be parted by tabs", line=number)
        elif count or not at_top or not (len(cells) == 1 or cells[0].upper() == "ID"):
            raise InputError("expected a comment, or a word's number and a tab", line=number)


def _layout_of(rows: Sequence[_Row]) -> Layout:
    """By where the heads stand: with three predicates, both layouts may have 14 columns."""

    def filled(column: int) -> list[str]:
        cells = (row.cells[column] for row in rows if len(row.cells) > column)
        return [cell for cell in cells if cell != BLANK]

    def has_heads(column: int) -> bool:
        return any(map(_NUMBER.fullmatch, filled(column)))

    if has_heads(6):
        return Layout.UP
    is_wide = len(rows[0].cells) > _FILLPRED
    no_rolesets = not filled(Layout.UP.value.roleset)
    return (
        Layout.CONLL09 if has_heads(8) or has_heads(9) or (is_wide and no_rolesets) else Layout.UP
    )


def _check_widths(rows: Sequence[_Row], layout: Layout) -> int:
    widths = Counter(len(row.cells) for row in rows)
    width = max(widths, key=lambda one: (widths[one], one))
    least, name = layout.value.roleset, "CoNLL-2009" if layout is Layout.CONLL09 else "CoNLL-U"
    for line, cells in rows:
        if len(cells) < least:
            raise InputError(f"{len(cells)} columns, but {name} has {least} or more", line=line)
        if len(cells) != width:
            message = f"{len(cells)} columns, but other rows of the sentence have {width}"
            raise InputError(message, line=line)
        if "" in cells:
            raise InputError(f"column {cells.index('') + 1} is empty: write {BLANK}", line=line)
    return width


def _predicates(rows: Sequence[_Row], layout: Layout, labelled: bool) -> list[int]:
    positions = []
    for position, (line, cells) in enumerate(rows):
        flag = cells[layout.value.roleset - 1] if layout.value.is_flagged else BLANK
        if (mark := flag.upper()) not in ("Y", *_EMPTY):
            raise InputError(f"FILLPRED must be Y or {BLANK}, not {flag!r}", line=line)
        if _NO_MARK.fullmatch(roleset := _roleset(cells, layout)):
            column = layout.value.roleset + 1
            message = f"column {column} must hold a roleset, Y or {BLANK}, not {roleset!r}"
            raise InputError(message, line=line)
        if roleset or (mark == "Y" and not labelled):
            positions.append(position)
    return positions


def _roleset(cells: Sequence[str], layout: Layout) -> str:
    cell = cells[layout.value.roleset] if len(cells) > layout.value.roleset else BLANK
    return "" if cell in _EMPTY else cell


def _check_role_columns(
    rows: Sequence[_Row], layout: Layout, columns: int, predicates: int, has_roles: bool
) -> None:
    is_filler = not predicates and columns == 1 and all(row.cells[-1] in _EMPTY for row in rows)
    if columns != predicates * has_roles and not is_filler:
        message = f"the sentence has {predicates} predicate(s), but {columns} role column(s)"
        if predicates and not has_roles:
            message += ", where an earlier one has none"
        raise InputError(message, line=rows[0].line)


def _propositions(
    rows: Sequence[_Row], layout: Layout, predicates: Sequence[int]
) -> tuple[Proposition, ...]:
    propositions = []
    for column, position in enumerate(predicates, layout.value.roleset + 1):
        roles = []
        for at, (line, cells) in enumerate(rows):
            if len(cells) > column and cells[column] not in _EMPTY:
                if "" in (labels := cells[column].split("|")):
                    raise InputError(f"{cells[column]!r} holds an empty role", line=line)
                if kept := sorted({one for one in labels if one.upper() not in NOT_ARGUMENTS}):
                    roles.append((at, "|".join(kept)))
        roleset = _roleset(rows[position].cells, layout)
        propositions.append(Proposition(position, roleset, tuple(roles)))
    return tuple(propositions)


def _words(rows: Sequence[_Row], layout: Layout) -> tuple[Word, ...]:
    def first_filled(cells: Sequence[str], *columns: int) -> str:
        return next((cells[at] for at in columns if cells[at] not in _EMPTY), "")

    columns = layout.value
    trees = [(_heads(rows, head), relation) for head, relation in columns.trees]
    heads, relation = next((tree for tree in trees if tree[0]), trees[0])
    return tuple(
        Word(
            straightened(composed(cells[1])),
            composed(first_filled(cells, *columns.lemma)),
            first_filled(cells, *columns.tag),
            heads[at] if heads else None,
            first_filled(cells, relation),
        )
        for at, (_, cells) in enumerate(rows)
    )


def _heads(rows: Sequence[_Row], column: int) -> list[int]:
    """Empty where the sentence has no tree in this column."""
    if all(row.cells[column] in _EMPTY for row in rows):
        return []
    for line, cells in rows:
        if not _NUMBER.fullmatch(cells[column]) or int(cells[column]) > len(rows):
            message = f"the head {cells[column]!r} is out of range: expected 0 to {len(rows)}"
            raise InputError(f"column {column + 1}: {message}", line=line)
    heads = [int(row.cells[column]) for row in rows]
    rooted = {0}
    for word in range(1, len(rows) + 1):
        way = set()
        while word not in rooted:
            if word in way:
                message = f"column {column + 1}: the heads form a cycle through word {word}"
                raise InputError(message, line=rows[word - 1].line)
            way.add(word)
            word = heads[word - 1]
        rooted |= way
    return heads
