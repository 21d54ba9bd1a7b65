"""Words, candidates and nodes as rows of feature numbers. Each distinct one is worked out once."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from damr.amr.values import Value
from damr.models.anchored.inference import Numbers, Options
from damr.models.graph.candidates import describe_candidates
from damr.models.graph.features import describe_node, describe_places, describe_word
from damr.models.graph.lexicon import Lexicon, Words
from damr.models.graph.particles import Particles, span_particles
from damr.models.graph.tables import JointTables
from damr.text.tokens import Token

_REMEMBERED = 30_000


class Featurizer:
    def __init__(self, tables: JointTables, lexicon: Lexicon) -> None:
        self._lexicon, self._lists = lexicon, tables.expander.lists
        self._numbers = {feature: number for number, feature in enumerate(tables.features)}
        self._word = lru_cache(_REMEMBERED)(self._word_row)
        self._options = lru_cache(_REMEMBERED)(self._option_rows)
        self.node = lru_cache(_REMEMBERED)(self._node_row)

    def words(self, sentence: str, tokens: Sequence[Token], values: Sequence[Value]) -> Numbers:
        """[tokens, features]. `values` is what `find_values` gives for the tokens."""
        places = describe_places(sentence, tokens, values, self._lexicon, self._lists)
        pairs = zip(tokens, places, strict=True)
        return np.array([self._word(token.form) + self._row(place) for token, place in pairs])

    def options(self, words: Words, start: int, end: int) -> Options:
        """For a span of a sentence's words."""
        return self._options(words[start:end], span_particles(words, start, end, self._lists))

    def _word_row(self, form: str) -> list[int]:
        return self._row(describe_word(form, self._lexicon, self._lists))

    def _option_rows(self, words: Words, particles: Particles) -> Options:
        described = describe_candidates(words, particles, self._lexicon, self._lists)
        return Options(tuple(described), np.array([*map(self._row, described.values())]))

    def _node_row(self, kind: str, concept: str) -> list[int]:
        return self._row(describe_node(kind, concept, self._lists))

    def _row(self, features: list[str]) -> list[int]:
        return [self._numbers.get(feature, 0) for feature in features]
