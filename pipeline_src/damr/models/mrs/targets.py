"""Anchored examples as the targets of the network."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from damr.formats.mrs.types import NOWHERE
from damr.models.anchored.targets import Targets, spanning_parents
from damr.models.mrs.anchoring import Example, Place
from damr.models.mrs.features import Featurizer
from damr.models.mrs.labels import is_part_of_speech, tag_of
from damr.models.mrs.lexicon import Lexicon
from damr.models.mrs.tables import (
    MAIN_EVENT,
    TOP_OF_DMRS,
    MrsTables,
    bundle_of,
    edge_labels,
    word_labels,
)
from damr.nn.padding import IGNORED

_FOLDS = 5
_BLOCKS = 200
_LEAST_USES = 6
"""Of a feature, for it to get a vector."""


def training_targets(
    examples: Sequence[Example], tables: MrsTables
) -> tuple[list[Targets], MrsTables]:
    """In order, and with the tables that now list their features.

    Each example is seen through a lexicon that was counted without it and its neighbours, so that
    the network meets as many new words as it will later.
    """
    numbers: defaultdict[str, int] = defaultdict(lambda: len(numbers), {"": 0})
    folds = [at // (len(examples) // _BLOCKS + 1) % _FOLDS for at in range(len(examples))]
    made: dict[int, Targets] = {}
    for fold in range(_FOLDS):
        others = (one for one, its in zip(examples, folds, strict=True) if its != fold)
        teacher = Teacher(tables, Featurizer(Lexicon.count(others), numbers.__getitem__))
        made |= {at: teacher(examples[at]) for at, its in enumerate(folds) if its == fold}
    found = [made[at] for at in range(len(examples))]
    used = np.concatenate([array.ravel() for one in found for array in _feature_arrays(one)])
    is_kept = np.bincount(used, minlength=len(numbers)) >= _LEAST_USES
    is_kept[0] = True
    kept = (is_kept.cumsum() - 1) * is_kept
    # Options are shared between examples.
    for array in {id(array): array for one in found for array in one.options}.values():
        array.features[:] = kept[array.features]
    for one in found:
        one.words[:], one.nodes[:, 3:] = kept[one.words], kept[one.nodes[:, 3:]]
    features = [feature for feature, number in numbers.items() if is_kept[number]]
    return found, replace(tables, features=features)


def _feature_arrays(targets: Targets) -> Iterator[np.ndarray]:
    yield from (targets.words, targets.nodes[:, 3:])
    yield from (options.features for options in targets.options)


class Teacher:
    """Called with an example, it gives the targets. A label that the tables lack costs nothing."""

    def __init__(self, tables: MrsTables, featurizer: Featurizer) -> None:
        self._featurizer = featurizer
        self._tags, self._categories, self._hosted, self._roles, self._marks = (
            {label: number for number, label in enumerate(labels)}
            for labels in (
                tables.tags,
                tables.categories,
                tables.hosted,
                tables.roles,
                tables.marks,
            )
        )

    def __call__(self, example: Example) -> Targets:
        words = [token.form.lower() for token in example.tokens]
        options, choices, hosted = [], [], []
        for host, place, label in example.slots:
            if place is Place.HOSTED and label in self._hosted:
                hosted.append((host, self._hosted[label]))
            elif place is Place.OWN and is_part_of_speech(tag := tag_of(label)):
                found = self._featurizer.options(words, host, tag)
                if label in found.concepts and found.concepts[1:]:
                    options.append(found)
                    choices.append((host, host, found.concepts.index(label)))
        tags, categories = word_labels(example)
        graph, labels = example.eds, edge_labels(example)
        edges = [(*pair, self._roles.get(label, IGNORED)) for pair, label in labels.items()]
        branches = [edge for edge in edges if not labels[edge[:2]].startswith("|")]
        hosts = [slot.host for slot in example.slots]
        spans = [(IGNORED,) * 2 if one.end == NOWHERE else one[1:3] for one in graph.nodes]
        return Targets(
            self._featurizer.words(example.sentence, example.tokens),
            np.array([self._tags.get(tag, IGNORED) for tag in tags]),
            np.array([self._categories.get(category, IGNORED) for category in categories]),
            np.array(hosted, int).reshape(-1, 2),
            options,
            np.array(choices, int).reshape(-1, 3),
            self._featurizer.nodes(example.slots),
            self._marked(example),
            np.array(edges, int).reshape(-1, 3),
            spanning_parents(branches, [] if graph.top is None else [graph.top], hosts),
            np.array(spans),
        )

    def _marked(self, example: Example) -> np.ndarray:
        pairs = [(at, mark) for at, one in enumerate(example.eds.nodes) for mark in bundle_of(one)]
        marks = np.zeros((len(example.slots), len(self._marks)), np.float32)
        tops = (example.dmrs.top, TOP_OF_DMRS), (example.dmrs.main_event, MAIN_EVENT)
        for at, mark in (*pairs, *tops):
            if at is not None and mark in self._marks:
                marks[at, self._marks[mark]] = 1
        return marks
