"""Which rolesets a word may have, and what speaks for each in PropBank and in a corpus."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple

from damr.corpus.propbank_examples import Entry
from damr.formats.propositions.types import Sentence, Word
from damr.models.labelling.senses import first_sense
from damr.text.lemmas import lemma, possible_lemmas

WORD_HINTS, OPTION_HINTS = 9, 15

_CLASSES = "vnj"
_FARTHEST_PARTNER = 8
_LIGHT_VERB = "l"


class Use(NamedTuple):
    """A predicate of a corpus, in lower case."""

    lemma: str
    form: str
    word_class: str
    roleset: str


class Option(NamedTuple):
    roleset: str
    partner: int
    """The position of its other word, as of "up" for give_up.08; else the predicate's own."""
    hints: list[float]


class _Listing(NamedTuple):
    roleset: str
    partner: str = ""
    partner_leads: bool = False


def count_words(sentences: Iterable[Sentence]) -> tuple[Counter[str], Counter[Use]]:
    """Of all lower-case forms, and of the predicates."""
    forms, uses = Counter[str](), Counter[Use]()
    for sentence in sentences:
        forms.update(word.form.lower() for word in sentence.words)
        for position, roleset, _ in sentence.propositions:
            word = sentence.words[position]
            word_class = (
                "n" if word.tag[:1] == "N" else "j" if word.tag[:2] in ("JJ", "AD") else "v"
            )
            key = word.lemma.lower() or lemma(word.form, "VERB")
            uses[Use(key, word.form.lower(), word_class, roleset)] += 1
    return forms, uses


class Lexicon:
    """`examples` counts PropBank's by roleset. `forms` and `uses` are from `count_words`."""

    def __init__(
        self,
        entries: Mapping[str, Entry],
        examples: Mapping[str, int],
        forms: Counter[str],
        uses: Counter[Use],
    ) -> None:
        self.entries, self.examples = entries, examples
        self._listed: defaultdict[str, dict[_Listing, str]] = defaultdict(dict)
        """By a word, its rolesets, each with the word classes that PropBank gives."""
        self._lemmas: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for roleset, entry in entries.items():
            for word, listing, word_class in _listings(roleset, entry):
                self._listed[word][listing] = self._listed[word].get(listing, "") + word_class
        for use in uses:
            stem, *rest = use.roleset.rpartition(".")[0].split("_")
            partner = rest[-1] if rest and stem == use.lemma else ""
            self._listed[use.lemma].setdefault(_Listing(use.roleset, partner), "")
            self._lemmas[use.form][use.lemma] = None
        self._count(forms, uses)

    def without(self, sentences: Iterable[Sentence]) -> "Lexicon":
        """With these uncounted, so that they look in training as new text will."""
        forms, uses = count_words(sentences)
        other = copy(self)
        other._count(self.forms - forms, self.uses - uses)
        return other

    def _count(self, forms: Counter[str], uses: Counter[Use]) -> None:
        self.forms, self.uses = forms, uses
        self._by_lemma, self._by_form = Counter[tuple[str, str, str]](), Counter[tuple[str, str]]()
        for (key, form, word_class, roleset), count in uses.items():
            for name in (roleset, ""):
                self._by_lemma[key, word_class, name] += count
                self._by_form[form, name] += count

    def word_hints(self, form: str) -> list[float]:
        """`WORD_HINTS` numbers on whether a lower-case form is a predicate."""
        keys, used = self._keys(form), self._by_form[form, ""]
        listed = [
            (self.entries[listing.roleset].is_established, classes)
            for key in keys
            for listing, classes in self._listed.get(key, {}).items()
            if classes and not listing.partner
        ]
        return [
            *map(_scaled, (used, self.forms[form] - used, *self._by_class(keys, ""))),
            *(any(one in classes for _, classes in listed) for one in _CLASSES),
            any(is_established for is_established, _ in listed),
        ]

    def lists(self, form: str) -> bool:
        """Whether a lower-case form has any roleset."""
        return any(key in self._listed for key in self._keys(form))

    def options(self, words: Sequence[Word], position: int) -> list[Option]:
        """Never empty: a word that is listed nowhere has its sense 01."""
        form, given = words[position].form.lower(), words[position].lemma.lower()
        keys = self._keys(form)
        if given and given not in keys:
            keys.append(given)
        partners, classes = dict[str, int](), defaultdict[str, str](str)
        for key in keys:
            for listing, listed in self._listed.get(key, {}).items():
                if (at := _partner(listing, words, position)) is not None:
                    classes[listing.roleset] += listed
                    if partners.get(listing.roleset, position) == position:
                        partners[listing.roleset] = at
        if not partners:
            partners[first_sense(given or lemma(form, "VERB"))] = position

        def hints(roleset: str, distance: int) -> list[float]:
            counts, entry = self._by_class(keys, roleset), self.entries.get(roleset)
            return [
                *map(_scaled, (*counts, sum(counts), self._by_form[form, roleset])),
                not any(counts),
                *(one in classes[roleset] for one in _CLASSES),
                abs(distance) == 1,
                abs(distance) > 1,
                _scaled(self.examples.get(roleset, 0)),
                roleset.endswith(".01"),
                roleset.endswith(".LV"),
                entry is not None and not entry.is_established,
            ]

        return [Option(name, at, hints(name, at - position)) for name, at in partners.items()]

    def _keys(self, form: str) -> list[str]:
        keys = list(dict.fromkeys([*possible_lemmas(form), *self._lemmas.get(form, ())]))
        if form.endswith(("ed", "ing")) and not any(key in self._listed for key in keys):
            stem = form.removesuffix("ed").removesuffix("ing")  # a rare verb's lemma is a guess
            keys += (key for key in (stem, f"{stem}e") if key in self._listed)
        return keys

    def _by_class(self, keys: Sequence[str], roleset: str) -> list[int]:
        return [sum(self._by_lemma.get((key, one, roleset), 0) for key in keys) for one in _CLASSES]


def _listings(roleset: str, entry: Entry) -> Iterator[tuple[str, _Listing, str]]:
    """An alias of several words stands under its first, "give up", and its last, "re-elect"."""
    for alias, word_class in entry.aliases:
        first, *rest = alias.split()
        if not rest:
            yield first, _Listing(roleset), word_class
        elif word_class != _LIGHT_VERB:
            yield first, _Listing(roleset, rest[-1]), word_class
            yield rest[-1], _Listing(roleset, first, partner_leads=True), word_class


def _partner(listing: _Listing, words: Sequence[Word], position: int) -> int | None:
    if not listing.partner:
        return position
    before = range(max(0, position - 2), position)
    after = range(position + 1, min(len(words), position + 1 + _FARTHEST_PARTNER))
    places = before if listing.partner_leads else after
    return next((at for at in places if listing.partner in possible_lemmas(words[at].form)), None)


def _scaled(count: int) -> float:
    return math.log1p(count) / 2
