"""The F1 of arguments as phrases, as CoNLL-2005 counts it, but with `C-` parts counted apart.

An argument is right if its predicate's position, its role and both its ends are. Senses do not
count. A sentence that has no phrases of its own gets those of its tree.
"""

from collections.abc import Iterable

from damr.formats.propositions.phrases import spans_of
from damr.formats.propositions.types import Sentence, Span
from damr.scoring.conll09 import role_of
from damr.scoring.counts import count_matches
from damr.scoring.scores import Scores


def score_spans(predicted: Iterable[Sentence], gold: Iterable[Sentence]) -> Scores:
    """Of sentences paired by position."""
    pairs = zip(map(_arguments, predicted), map(_arguments, gold), strict=True)
    return Scores([count_matches(*pair) for pair in pairs], metric="spans", unit="sentences")


def _arguments(sentence: Sentence) -> list[tuple[int, Span, str]]:
    return [
        (item.position, span, role_of(role))
        for item, spans in zip(sentence.propositions, spans_of(sentence), strict=True)
        for (_, roles), span in zip(item.roles, spans, strict=True)
        for role in roles.split("|")
    ]
