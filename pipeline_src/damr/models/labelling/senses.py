"""Which rolesets a predicate may have (thesis 3.15 and 3.16)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from damr.formats.propositions.types import Sentence, Word
from damr.text.lemmas import lemma


def first_sense(key: str) -> str:
    """For a lemma that is listed nowhere. A scorer finds the sense after its only dot."""
    return f"{'_'.join(key.replace('.', ' ').split()) or 'x'}.01"


@dataclass(frozen=True)
class Senses:
    rolesets: dict[str, list[str]]
    """By lemma, the commonest first. A noun may have a verb's: "killing" has kill.01."""
    lemmas: dict[str, str]
    """By lower-case form, for words that come without one."""

    @classmethod
    def learn(cls, sentences: Iterable[Sentence]) -> "Senses":
        """From the marked predicates."""
        rolesets: defaultdict[str, Counter[str]] = defaultdict(Counter)
        lemmas: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            for position, roleset, _ in sentence.propositions:
                word = sentence.words[position]
                key = word.lemma.lower() or lemma(word.form, "VERB")
                rolesets[key][roleset] += 1
                lemmas[word.form.lower()][key] += 1
        return cls(
            {key: [name for name, _ in counts.most_common()] for key, counts in rolesets.items()},
            {form: counts.most_common(1)[0][0] for form, counts in lemmas.items()},
        )

    def lemma_of(self, word: Word) -> str:
        """The word's own, or else the one seen in training, or else a verb's by rule."""
        return word.lemma.lower() or self.lemmas.get(word.form.lower()) or lemma(word.form, "VERB")

    def options(self, word: Word) -> list[str]:
        """Never empty: an unknown lemma has its sense 01."""
        key = self.lemma_of(word)
        return self.rolesets.get(key) or [first_sense(key)]

    def outputs(self, word: Word) -> list[int]:
        """The classifier's output for each option. Output 0 stands for a lemma's only roleset."""
        options, key = self.options(word), self.lemma_of(word)
        return [self._outputs.get((key, name), 0) for name in options]

    @property
    def output_count(self) -> int:
        """The size of the sense classifier."""
        return len(self._outputs) + 1

    @cached_property
    def _outputs(self) -> dict[tuple[str, str], int]:
        ambiguous = {key: names for key, names in self.rolesets.items() if len(names) > 1}
        pairs = ((key, name) for key, names in ambiguous.items() for name in names)
        return {pair: output for output, pair in enumerate(pairs, 1)}
