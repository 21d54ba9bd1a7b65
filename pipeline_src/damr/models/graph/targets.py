"""An AMR in slots as the targets of the network."""

import numpy as np

from damr.amr.distributed.types import COREF, TOP
from damr.amr.subgraphs.labels import names
from damr.amr.values import find_values
from damr.models.anchored.targets import Targets, spanning_parents
from damr.models.graph.examples import CONCEPT, IMPLICIT, SlotExample
from damr.models.graph.inputs import Featurizer
from damr.models.graph.lexicon import head_concept, words_of
from damr.models.graph.tables import JointTables
from damr.nn.padding import IGNORED


def make_targets(example: SlotExample, tables: JointTables, featurizer: Featurizer) -> Targets:
    """The network's inputs and right answers for one sentence, as numbers by `tables`."""
    header, length = tables.header, len(example.tokens)
    categories = np.full(length, IGNORED)
    for span, name in names(example):
        categories[span.start] = _position(header.cat, name.concepts[name.top])

    words = words_of(example.tokens)
    options, choices, hosted, rows = [], [], [], {}
    for start, end, kind, fragment in example.spans:
        concept, first, last = head_concept(fragment), start, end - 1
        if kind == IMPLICIT:
            if concept not in tables.implicit:
                continue
            first = last = example.hosts[start - length]
            hosted.append((first, tables.implicit.index(concept)))
        elif (
            kind == CONCEPT and concept in (found := featurizer.options(words, start, end)).concepts
        ):
            options.append(found)
            choices.append((first, last, found.concepts.index(concept)))
        rows[start] = [first, last, kind == IMPLICIT, *featurizer.node(kind, concept)]
    node_of = {slot: number for number, slot in enumerate(rows)}

    marks = np.zeros((len(rows), len(header.attr)), np.float32)
    for slot, label, _ in example.marks:
        if slot in node_of and label in header.attr:
            marks[node_of[slot], header.attr.index(label)] = 1
    edges = [
        (node_of[source], node_of[target], _position(header.args + header.nargs, role))
        for source, role, target, *_ in example.relations
        if source in node_of and target in node_of
    ]
    coref = _position(header.args + header.nargs, COREF)
    branches = [edge for edge in edges if coref == IGNORED or edge[2] != coref]
    tops = np.flatnonzero(marks[:, header.attr.index(TOP)]).tolist()
    return Targets(
        featurizer.words(example.sentence, example.tokens, find_values(example.tokens)),
        np.array([_position(header.sg, tag) for tag in example.tags[:length]]),
        categories,
        np.array(hosted, int).reshape(-1, 2),
        options,
        np.array(choices, int).reshape(-1, 3),
        np.array([*rows.values()], int),
        marks,
        np.array(edges, int).reshape(-1, 3),
        spanning_parents(branches, tops, [row[0] for row in rows.values()]),
    )


def _position(labels: tuple[str, ...], label: str) -> int:
    return labels.index(label) if label in labels else IGNORED
