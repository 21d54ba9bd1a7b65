"""What some words make all but certain, where the network may still hesitate.

- negation: if a sentence has "not", "never", "neither" or "without" and no node is negated, the
  likeliest one is.
- shares and ranges: "3 of the 9 judges" gets a twin, and the "and" of a `between` no node.
- bare plurals: "for hours" and "thousands" get `multiple`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from damr.amr.distributed.types import Header
from damr.amr.subgraphs.iobes import OUTSIDE, span_tags
from damr.models.anchored.inference import Chances
from damr.models.graph.examples import CONCEPT, QUANTITY, TWIN
from damr.models.graph.lexicon import Words
from damr.models.graph.ruled_values import Values
from damr.text.lemmas import lemma

_Extent = tuple[int, int]

_SURE = 0.9
_LEAST_HINTED = 0.02
_REACH = 5
"""In words."""
_ODDS_OF_IMPLICIT = 1.5
"""A node that is left out takes several relations with it, so a doubtful one is worth keeping."""
_VAGUE_AMOUNTS = frozenset({"few", "several", "many", "some", "of", "more", "fewer", "multiple"})

_NEGATED = "polarity -"
# But for "or not", "not only", the tag of a question, and the set phrases with "no".
_SAYS_NOT = re.compile(
    r"(?<!\S)(?<!\bor )(?:not|n't|never|neither|without)(?!\S)(?! (?:only|just|least)\b| \w+ \?)"
    r"|(?<!\S)no (?!(?:one|longer|sooner|matter|doubt)\b)\w"
)
_DENIED_BOUNDS = frozenset(("no", word, "than") for word in ("more", "less", "fewer"))


@dataclass(frozen=True)
class Hints:
    header: Header
    implicit: Sequence[str]

    def adjust_tags(self, words: Words, sg: Chances) -> None:
        """Change `sg`: the "and" of a `between` is no node."""
        concept, outside = self._concept_tag, self.header.sg.index(OUTSIDE)
        for at, word in enumerate(words):
            ahead = words[at : at + _REACH + 1]
            if word == "between" and sg[at, concept] >= 0.5 and "and" in ahead:
                row = sg[at + ahead.index("and")]
                row[outside], row[concept] = row[outside] + row[concept], 0

    def adjust_hosted(self, words: Words, sg: Chances, values: Values, hosted: Chances) -> None:
        """Change `hosted`, [words, implicit concepts]."""
        hosted *= _ODDS_OF_IMPLICIT / (1 + (_ODDS_OF_IMPLICIT - 1) * hosted)
        amounts = list(self._amounts(sg, values))
        if TWIN in self.implicit:
            twins = hosted[:, self.implicit.index(TWIN)]
            twins *= sg[:, self._concept_tag] >= 0.5
            for nouns in _nouns_of_shares(words, amounts):
                if _LEAST_HINTED <= twins[nouns].max(initial=0) < 0.5:
                    twins[nouns.start + twins[nouns].argmax()] = _SURE
        if "multiple" in self.implicit:
            multiples = hosted[:, self.implicit.index("multiple")]
            for start, _ in amounts:
                if _is_bare_plural(words, start):
                    multiples[start] = max(multiples[start], _SURE)

    def keep_negation(self, words: Words, sg: Chances, attr: Chances) -> None:
        """If no node is negated in a sentence that says "not", change `attr` for the likeliest.

        The "no" of "no more than" negates that bound, and not the verb before it.
        """
        if _NEGATED not in self.header.attr:
            return
        negated = attr[:, self.header.attr.index(_NEGATED)]
        for at, word in enumerate(words):
            if word == "no" and words[at : at + 3] in _DENIED_BOUNDS:
                negated[max(0, at - 1) : at + 2] = 0
                negated[at + 1] = _SURE
        if _SAYS_NOT.search(" ".join(words)):
            chances = negated * (sg[:, self.header.sg.index(OUTSIDE)] < 0.5)
            if _LEAST_HINTED <= chances.max() < 0.5:
                negated[chances.argmax()] = _SURE

    @cached_property
    def _concept_tag(self) -> int:
        return self.header.sg.index(span_tags(1, CONCEPT)[0])

    def _amounts(self, sg: Chances, values: Values) -> Iterator[_Extent]:
        for start, end, kind in values:
            tag = span_tags(end - start, kind)[0]
            is_amount = kind in ("Number", QUANTITY) and tag in self.header.sg
            if is_amount and sg[start, self.header.sg.index(tag)] >= 0.5:
                yield start, end


def _is_bare_plural(words: Words, at: int) -> bool:
    """Such an amount needs `multiple`: "for hours" is not for one hour."""
    is_plural = words[at].endswith("s") and lemma(words[at], "NOUN") != words[at]
    return is_plural and _VAGUE_AMOUNTS.isdisjoint(words[max(0, at - 1) : at])


def _nouns_of_shares(words: Words, amounts: Sequence[_Extent]) -> Iterator[slice]:
    """Where the noun of "3 of the 9 judges" may be. Each number needs a node of its own."""
    for (_, share), (start, end) in pairwise(sorted(amounts)):
        if start - share <= 3 and "of" in words[share:start][:2]:
            yield slice(end, end + _REACH)
