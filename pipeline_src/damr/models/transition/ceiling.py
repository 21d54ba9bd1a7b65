"""The EDM that is left to a parser that makes no mistake, as each of its parts is added."""

from collections.abc import Sequence

from damr.corpus.mrs import SpanRecord, example_of
from damr.formats.mrs.tokens import in_characters
from damr.formats.mrs.types import SpanGraph
from damr.models.transition.lexicon import PredicateLexicon
from damr.models.transition.linearisations import SYSTEMS, System
from damr.scoring.edm import score_span_graphs
from damr.text.tokens import Token


def ceilings(records: Sequence[SpanRecord]) -> dict[str, float]:
    """On dev. The oracles are judged on the tokeniser's spans, before any lemma is lost."""
    dev = [record for record in records if record.split == "dev"]
    examples = list(map(example_of, dev))
    training = (example_of(record) for record in records if record.split == "train")
    lexicon = PredicateLexicon.learn(training, is_amr=False, lexicalised=False)

    def edm(graphs: Sequence[SpanGraph]) -> float:
        spanned = (
            in_characters(graph, one[1]) for graph, one in zip(graphs, examples, strict=True)
        )
        return score_span_graphs(spanned, (record.graph for record in dev)).total.f1

    scores = {"tokeniser": edm([graph for graph, _ in examples])}
    for name, system in SYSTEMS.items():
        scores[name] = edm([_round_trip(system, *one) for one in examples])
    recovered = [lexicon.recovered(lexicon.labelled(*one), one[1]) for one in examples]
    return scores | {"lemma_recovery": edm(recovered)}


def _round_trip(system: System, graph: SpanGraph, tokens: Sequence[Token]) -> SpanGraph:
    """A lexicon that knows every node of the graph loses nothing."""
    lexicon = PredicateLexicon.learn([(graph, tokens)] * 2, is_amr=False, lexicalised=True)
    return lexicon.recovered(
        system.round_trip(lexicon.labelled(graph, tokens), len(tokens)), tokens
    )
