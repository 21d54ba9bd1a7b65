"""A parser's graphs as the parses that `damr parse` writes."""

from collections.abc import Callable

from damr.amr.construct.parses import NO_WORDS, TOO_LONG, PlainParse
from damr.formats.mrs.tokens import split_words
from damr.formats.mrs.types import NOWHERE, SpanGraph
from damr.formats.penman.reader import MAX_DEPTH
from damr.formats.penman.types import Graph
from damr.formats.penman.writer import nesting
from damr.text.tokens import MAX_CHARACTERS

Writer = Callable[[SpanGraph], Graph]


def as_parse(
    identifier: str, sentence: str, graph: SpanGraph, kind: str, write: Writer
) -> PlainParse:
    """A graph with no nodes, or one too deep to write, becomes a placeholder of its `kind`."""
    tokens = () if len(sentence) > MAX_CHARACTERS else split_words(sentence)
    if not graph.nodes:
        reason = TOO_LONG if tokens or len(sentence) > MAX_CHARACTERS else NO_WORDS
    elif nesting(written := write(graph)) > MAX_DEPTH:
        reason = f"the graph has more than {MAX_DEPTH} levels"
    else:
        spans = {
            variable: [(node.start, node.end)]
            for at, node in enumerate(graph.nodes, 1)
            if node.start != NOWHERE and (variable := f"n{at}") in written.concepts
        }
        return PlainParse(identifier, sentence, tokens, written, spans)
    empty = Graph("a", {"a": "amr-empty" if kind == "amr" else "unknown"})
    return PlainParse(identifier, sentence, (), empty, {}, reason)
