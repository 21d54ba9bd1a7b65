"""How the rules for numbers, amounts and dates overrule the network's tags."""

from collections.abc import Sequence

import numpy as np

from damr.amr.subgraphs.fragments import encode
from damr.amr.subgraphs.iobes import OUTSIDE, span_tags, spans_of, type_of
from damr.amr.values import Value, read_value
from damr.models.anchored.inference import Chances
from damr.models.graph.examples import CONCEPT, COPIED_TYPES, QUANTITY
from damr.models.graph.proposals import LIKELY
from damr.text.tokens import Token

_VALUE_TYPES = ("Number", "DateEntity", "Percentage", "Ordinal")
_SURELY_A_NAME = 0.9

Values = dict[tuple[int, int, str], str]
"""For a (start, end, type) of words, its fragment in PENMAN."""


def _is_value(kind: str) -> bool:
    return kind in _VALUE_TYPES or kind.endswith(QUANTITY)


class RuledValues:
    def __init__(self, tags: Sequence[str]) -> None:
        self._tags = tags
        self._column = {tag: at for at, tag in enumerate(tags)}
        self._is_value = np.array([_is_value(type_of(tag)) for tag in tags])
        self._is_copied = np.array([type_of(tag) in COPIED_TYPES for tag in tags])

    def tag(self, tokens: Sequence[Token], found: Sequence[Value], sg: Chances) -> Values:
        """Change `sg`, [words, tags], so that each likely value's words do spell one.

        `found` is what `find_values` gives for the tokens.
        """
        values = {}
        for value in found:
            self._impose(value, sg[value.start : value.end])
            values[value.start, value.end, value.kind] = encode(value.fragment)
            if value.kind == "Number":  # a fraction is learnt as a string
                values[value.start, value.end, "String"] = encode(value.fragment)
        cells = np.argwhere((sg >= LIKELY) & self._is_value).tolist()
        likely: list[list[str]] = [[] for _ in sg]
        for at, column in cells:
            likely[at].append(self._tags[column])
        readable: set[tuple[int, str]] = set()
        for span in spans_of(likely) if cells else ():
            start, end, kind = span
            family = QUANTITY if kind.endswith(QUANTITY) else kind
            if span not in values and (fragment := read_value(family, tokens, start, end)):
                values[span] = encode(fragment)
            if span in values:
                readable.update(enumerate(span_tags(end - start, kind), start))
        for at, column in cells:
            if (at, self._tags[column]) not in readable:  # then it is a word like any other
                instead = span_tags(1, CONCEPT)[0] if tokens[at].text.isalpha() else OUTSIDE
                sg[at, self._column[instead]] += sg[at, column]
                sg[at, column] = 0
        return values

    def _impose(self, value: Value, rows: Chances) -> None:
        """A sure value is certain. For another the network says whether, and the rules where."""
        tags = span_tags(len(rows), value.kind)
        if not self._column.keys() >= set(tags):
            return
        if value.sure and (rows @ self._is_copied).min() < _SURELY_A_NAME:
            chance = 1.0
        elif len(rows) > 1:
            chance = float((rows @ self._is_value).mean())
        else:
            return
        rows[:, self._is_value] = 0
        rows[:, self._column[OUTSIDE]] += 1e-6
        rows *= (1 - min(chance, 1)) / rows.sum(1, keepdims=True)
        rows[range(len(rows)), [self._column[tag] for tag in tags]] = chance
