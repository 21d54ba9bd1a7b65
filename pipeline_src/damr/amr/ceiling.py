"""What a parser would score if its five networks made no mistake (thesis figure 4.4)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from damr.distributed.types import RELATION, Candidate, Damr, Header
from damr.graph.types import Graph
from damr.subgraphs.entities import NAMED
from damr.subgraphs.examples import Example
from damr.subgraphs.expander import Expander
from damr.subgraphs.fragments import HEAD, decode, encode
from damr.subgraphs.labels import names


def gold_damr(example: Example, header: Header, expander: Expander) -> Damr:
    """Gold tags and relations at probability 1; concepts come from the expander, not the graph."""

    def matrix(labels: Sequence[str], cells: Iterable[tuple[int, str]]) -> NDArray[np.float32]:
        values = np.zeros((len(example.tokens), len(labels)), np.float32)
        for slot, label in cells:
            if label in labels:
                values[slot, labels.index(label)] = 1
        return values

    def relations(roles: Sequence[str]) -> NDArray[np.void]:
        records = [
            (relation.source, relation.target, roles.index(relation.role), 1.0)
            for relation in example.relations
            if relation.role in roles
        ]
        return np.array(records, RELATION)

    return Damr(
        header=header,
        id=example.id,
        sentence=example.sentence,
        tokens=example.tokens,
        sg=matrix(header.sg, enumerate(example.tags)),
        attr=matrix(header.attr, (mark[:2] for mark in example.marks)),
        cat=matrix(header.cat, ((at.start, name.concepts[HEAD]) for at, name in names(example))),
        concepts=tuple(
            Candidate(start, end, kind, *candidate)
            for start, end, kind, _ in example.spans
            for candidate in expander.candidates(kind, example.tokens[start:end])
        ),
        args=relations(header.args),
        nargs=relations(header.nargs),
    )


def round_trip(examples: Iterable[Example], expander: Expander) -> dict[str, dict[str, float]]:
    """Table 4.1: for each type, its spans and the share that expand to their gold subgraph."""
    counts: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for example in examples:
        for start, end, kind, gold in example.spans:
            expanded, _ = expander.candidates(kind, example.tokens[start:end])[0]
            counts[kind] += 1
            right[kind] += _comparable(expanded, kind) == _comparable(gold, kind)
    return {
        kind: {"count": count, "accuracy": round(right[kind] / count, 4)}
        for kind, count in counts.most_common()
    }


def _comparable(text: str, kind: str) -> str:
    """Without :wiki or a name's category, which the subgraph's type does not decide."""
    fragment = decode(text)
    if isinstance(fragment, Graph):
        fragment = replace(
            fragment,
            concepts=fragment.concepts | ({HEAD: "thing"} if kind == NAMED else {}),
            attributes=tuple(item for item in fragment.attributes if item.role != "wiki"),
        )
    return encode(fragment).lower().replace('"', "")
