"""A sentence as a table again, with its propositions in place of those that were read."""

from collections.abc import Iterator

from damr.formats.propositions import plus
from damr.formats.propositions.phrases import spans_of
from damr.formats.propositions.reader import cells_of, is_word_row
from damr.formats.propositions.types import BLANK, Layout, Sentence


def format_sentence(sentence: Sentence) -> str:
    """All else stays as it was read."""
    if sentence.columns:
        return "\n".join([*filter(None, _declared_lines(sentence)), "", ""])
    cells = _semantic_cells(sentence)
    kept = sentence.layout.value.roleset - sentence.layout.value.is_flagged
    rows = {at: cells_of(line) for at, line in enumerate(sentence.lines) if is_word_row(line)}
    lines = list(sentence.lines)
    lacks_column = sentence.is_annotated and any(len(row) <= kept for row in rows.values())
    has_labels = any(set(row[kept:]) - {BLANK} for row in rows.values())
    if sentence.propositions or has_labels or lacks_column:
        for at, row in rows.items():
            lines[at] = "\t".join([*row[:kept], *next(cells)])
    return "\n".join([*filter(None, lines), "", ""])


def _declared_lines(sentence: Sentence) -> Iterator[str]:
    """The columns of the labels are added, if the file has none."""
    columns = tuple(dict.fromkeys([*sentence.columns, plus.ROLESET, plus.HEADS]))
    propositions = {
        item.position + 1: (item, spans)
        for item, spans in zip(sentence.propositions, spans_of(sentence), strict=True)
    }
    for line in sentence.lines:
        cells = cells_of(line)
        if is_word_row(line):
            named = dict(zip(sentence.columns, cells, strict=True))
            labelled = plus.labelled_cells(named, *propositions.get(int(cells[0]), (None, ())))
            yield "\t".join(labelled[column] for column in columns)
        elif columns == sentence.columns:
            yield line
        elif plus.declared_columns(line):
            yield plus.declaration(columns)
        elif line[:1].isdigit() and len(cells) > 1:  # a multiword token or an empty node
            yield "\t".join([*cells, *[BLANK] * (len(columns) - len(cells))])
        else:
            yield line


def _semantic_cells(sentence: Sentence) -> Iterator[list[str]]:
    rolesets = {item.position: item.roleset for item in sentence.propositions}
    is_up = sentence.layout is Layout.UP
    columns = [
        ({item.position: "V"} if is_up else {}) | dict(item.roles) for item in sentence.propositions
    ]
    for at in range(len(sentence.words)):
        mark = ["Y" if at in rolesets else BLANK] * sentence.layout.value.is_flagged
        yield [*mark, rolesets.get(at, BLANK), *(column.get(at, BLANK) for column in columns)]
