"""Words, candidates and nodes as rows of feature numbers. Each distinct one is worked out once."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from damr.models.anchored.counts import magnitude
from damr.models.anchored.inference import Numbers, Options
from damr.models.mrs.anchoring import Place, Slot
from damr.models.mrs.candidates import Context, context_of, describe_candidates
from damr.models.mrs.labels import NONE, predicate_of, surface, tag_of
from damr.models.mrs.lexicon import Lexicon
from damr.text.lemmas import parts_of_speech, possible_lemmas
from damr.text.shapes import shape
from damr.text.tokens import Token

_REMEMBERED = 30_000
_LEAST_FOR_A_VECTOR = 5


class Featurizer:
    """`number` gives a feature's row in the network's table."""

    def __init__(self, lexicon: Lexicon, number: Callable[[str], int]) -> None:
        self._lexicon, self._number = lexicon, number
        self._word = lru_cache(_REMEMBERED)(self._word_row)
        self._options = lru_cache(_REMEMBERED)(self._option_rows)
        self._node = lru_cache(_REMEMBERED)(self._node_row)

    def words(self, sentence: str, tokens: Sequence[Token]) -> Numbers:
        """[tokens, features]"""
        ends = [0, *(token.end for token in tokens)]
        starts = [*(token.start for token in tokens), len(sentence)]
        gaps = [sentence[end:start][:3] for end, start in zip(ends, starts, strict=True)]
        return np.array(
            [
                [*self._word(token.form), *map(self._number, (f"after {one}", f"before {other}"))]
                for token, one, other in zip(tokens, gaps, gaps[1:], strict=False)
            ]
        )

    def options(self, words: Sequence[str], at: int, tag: str) -> Options:
        """For one of a sentence's words in lower case, under a part of speech."""
        return self._options(words[at], tag, context_of(words, at, tag, self._lexicon))

    def nodes(self, slots: Sequence[Slot]) -> Numbers:
        """As `Run.relate` takes them."""
        return np.array([[host, host, *self._node(place, label)] for host, place, label in slots])

    def _word_row(self, form: str) -> list[int]:
        word, tags = form.lower(), Counter[str]()
        for label, count in self._lexicon.by_word.get(word, {}).items():
            tags[tag_of(label)] += count
        (usual, times), (second, _), *_ = [*tags.most_common(2), (NONE, 0), (NONE, 0)]
        seen = tags.total()
        features = [
            f"lemma {possible_lemmas(word)[-1] if seen >= _LEAST_FOR_A_VECTOR else ''}",
            f"suffix {word[-3:]}",
            f"shape {shape(form)}",
            f"usually {usual} {min(magnitude(seen), 3)} {10 * times >= 9 * seen}",
            f"else {second}",
            f"speech {' '.join(parts_of_speech(word))}",
        ]
        return list(map(self._number, features))

    def _option_rows(self, word: str, tag: str, context: Context) -> Options:
        described = describe_candidates(word, tag, context, self._lexicon)
        rows = [list(map(self._number, features)) for features in described.values()]
        return Options(tuple(described), np.array(rows))

    def _node_row(self, place: Place, label: str) -> list[int]:
        predicate = predicate_of(label)
        parts = surface(predicate)
        features = [
            f"node {label}",
            f"node ending {parts.ending if parts else predicate}",
            f"node kind {place.name} {parts.tag if parts else ''}",
        ]
        return [place is not Place.OWN, *map(self._number, features)]
