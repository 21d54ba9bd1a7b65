"""What a name's own words say of its category, beside the network's guess."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from damr.amr.names.gazetteer import Gazetteer
from damr.models.anchored.inference import Chances
from damr.models.graph.countries import names_country
from damr.models.graph.lexicon import words_of
from damr.text.tokens import Token, written_words
from damr.text.word_lists import WordLists

_ODDS_OF_A_LISTED_COUNTRY = 10
_DOUBT = 0.1
"""What every category gets, as a share of the names that have the word, plus one."""


class CategoryPrior:
    def __init__(self, labels: Sequence[str], gazetteer: Gazetteer, lists: WordLists) -> None:
        self._columns, self._lists = {label: at for at, label in enumerate(labels)}, lists
        self._by_head: dict[str, Counter[int]] = defaultdict(Counter)
        for name, category in gazetteer.categories.items():
            if category in self._columns and (head := _head(name.split(" "))):
                self._by_head[head][self._columns[category]] += 1

    def weigh(self, tokens: Sequence[Token], chances: Chances) -> Chances:
        """The probability of each category, given the network's `chances`."""
        weights = np.ones_like(chances)
        if counts := self._by_head.get(_head(words_of(tokens))):
            weights[list(counts)] += np.array([*counts.values()]) / (_DOUBT * (counts.total() + 1))
        if "country" in self._columns and names_country(written_words(tokens), self._lists):
            weights[self._columns["country"]] *= _ODDS_OF_A_LISTED_COUNTRY
        weighed: Chances = chances * weights / (chances @ weights)
        return weighed


def _head(words: Sequence[str]) -> str:
    """ "Bank" in "World Bank" and in "Bank of Japan"; none in a name of one word."""
    head = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    return head if len(words) > 1 and head.isalpha() else ""
