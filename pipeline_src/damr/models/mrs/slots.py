"""Which nodes a sentence has, from what the network says of its words."""

from collections.abc import Sequence

import numpy as np

from damr.models.anchored.inference import Chances
from damr.models.mrs.anchoring import Place, Slot
from damr.models.mrs.labels import NONE, WORD, predicate_of, prefix_of, surface, tag_of
from damr.models.mrs.stems import stems
from damr.models.mrs.tables import MrsTables

_LEAST_CHANCE = 0.5


class SlotFinder:
    def __init__(self, tables: MrsTables) -> None:
        self._tags, self._categories, self._hosted = (
            [*tables.tags],
            tables.categories,
            tables.hosted,
        )
        self._fits = np.zeros((len(self._tags), len(self._categories)), bool)
        for row, categories in zip(self._fits, tables.tags.values(), strict=True):
            row[categories] = True
        self._unspoken = [at for at, one in enumerate(self._categories) if one and one[0] != "_"]
        self._prefixes: dict[str, list[int]] = {}
        for number, label in enumerate(self._hosted):
            if (prefix := "non" if label == "neg" else prefix_of(label)) and "\t" not in label:
                self._prefixes.setdefault(prefix, []).append(number)

    def tags(self, chances: Chances) -> list[str]:
        """For each word. At least one has a node."""
        best = chances.argmax(1)
        if not best.any() and len(self._tags) > 1:
            word, tag = np.unravel_index(chances[:, 1:].argmax(), chances[:, 1:].shape)
            best[word] = tag + 1
        return [self._tags[at] for at in best]

    def slots(
        self, words: Sequence[str], own: Sequence[str], categories: Chances, hosted: Chances
    ) -> list[Slot]:
        """`own` has the label of each word's own node, and the arrays a row for each word."""
        fits = self._fits[[self._tags.index(tag_of(label)) for label in own]]
        quantifiers = [self._categories[at] for at in np.where(fits, categories, -1).argmax(1)]
        is_hosted = hosted >= _LEAST_CHANCE
        for word, label, chances, row in zip(words, own, hosted, is_hosted, strict=True):
            self._match_prefix(word, label, chances, row)
        slots = [Slot(at, Place.OWN, label) for at, label in enumerate(own)]
        slots += (Slot(at, Place.QUANTIFIER, label) for at, label in enumerate(quantifiers))
        slots += (
            Slot(at, Place.HOSTED, self._hosted[n]) for at, n in np.argwhere(is_hosted).tolist()
        )
        return [slot for slot in slots if slot.label != NONE]

    def quantifiers(
        self, slots: Sequence[Slot], unbound: Sequence[int], categories: Chances, hosted: Chances
    ) -> list[Slot]:
        """For the nodes at these positions, the likeliest unspoken ones that are not there yet."""
        found = []
        for host, place, label in (slots[at] for at in unbound):
            if place is Place.OWN:
                place, labels, chances = Place.QUANTIFIER, self._categories, categories[host]
                fitting = self._unspoken
            else:
                place, labels, chances = Place.HOSTED, self._hosted, hosted[host]
                end = f"\tof {predicate_of(label)}"
                fitting = [at for at, one in enumerate(labels) if one.endswith(end)]
            if fitting:
                found.append(Slot(host, place, labels[fitting[chances[fitting].argmax()]]))
        taken = {slot.host for slot in slots if slot.place is Place.QUANTIFIER}
        new = (one for one in found if one.place is Place.HOSTED or one.host not in taken)
        return [one for one in dict.fromkeys(new) if one not in slots]

    def _match_prefix(self, word: str, label: str, chances: Chances, is_hosted: Chances) -> None:
        """So that "unfair" is neither just `_fair_a_1` nor `_un-_a_neg` over `_unfair_a_1`."""
        for prefix, numbers in self._prefixes.items():
            if word.startswith(prefix) and (parts := surface(label)):
                is_cut = stems(word, parts.tag).get(parts.stem) == "prefix"
                if not is_cut and parts.stem.startswith((prefix, WORD)):
                    is_hosted[numbers] = False
                elif is_cut or word.removeprefix(prefix).startswith(parts.stem):
                    is_hosted[numbers] = False
                    is_hosted[numbers[chances[numbers].argmax()]] = True
