"""A sentence as a table again, with its propositions in place of those that were read."""

from collections.abc import Iterator

from damr.propositions.reader import cells_of, is_word_row
from damr.propositions.types import BLANK, Layout, Sentence


def format_sentence(sentence: Sentence) -> str:
    """All else stays as it was read."""
    cells = _semantic_cells(sentence)
    kept = sentence.layout.value.roleset - (sentence.layout is Layout.CONLL09)
    rows = {at: cells_of(line) for at, line in enumerate(sentence.lines) if is_word_row(line)}
    lines = list(sentence.lines)
    lacks_column = sentence.is_annotated and any(len(row) <= kept for row in rows.values())
    has_labels = any(set(row[kept:]) - {BLANK} for row in rows.values())
    if sentence.propositions or has_labels or lacks_column:
        for at, row in rows.items():
            lines[at] = "\t".join([*row[:kept], *next(cells)])
    return "\n".join([*lines, "", ""])


def _semantic_cells(sentence: Sentence) -> Iterator[list[str]]:
    rolesets = {item.position: item.roleset for item in sentence.propositions}
    is_up = sentence.layout is Layout.UP
    columns = [
        ({item.position: "V"} if is_up else {}) | dict(item.roles) for item in sentence.propositions
    ]
    for at in range(len(sentence.words)):
        mark = [] if is_up else ["Y" if at in rolesets else BLANK]
        yield [*mark, rolesets.get(at, BLANK), *(column.get(at, BLANK) for column in columns)]
