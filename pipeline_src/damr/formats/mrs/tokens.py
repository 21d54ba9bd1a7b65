"""The tokens of parsers of EDS and DMRS, and graphs whose spans are counted in them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace

from damr.formats.mrs.types import NOWHERE, Node, SpanGraph
from damr.text.tokens import Token, tokenize

# Redwoods keeps Wikipedia's markup. To the grammar a formula is a word, and italics are quotes.
_FORMULA = re.compile(r"\u230a([\u00d7\u03bb])[^\u230a]*?\1\u230b")
_MARK = re.compile(r"\u230a[^/\s]|[^/\s]\u230b")
_ITALICS = re.compile(r"\u230a/|/\u230b")
_PUNCTUATION = frozenset("\"'()[],.;:!?\u2018\u2019\u201c\u201d")


def split_words(sentence: str) -> tuple[Token, ...]:
    """
    >>> [token.text for token in split_words("A \u230a>red fox>\u230b ran")]
    ['A', 'red', 'fox', 'ran']
    """
    text = _FORMULA.sub(lambda found: "\u230a".ljust(len(found[0])), sentence)
    text = _ITALICS.sub("\u230b ", _MARK.sub("  ", text))
    return tuple(
        replace(token, text='"', end=token.end + 1) if token.text == "\u230b" else token
        for token in tokenize(text)
    )


def in_tokens(graph: SpanGraph, tokens: Sequence[Token]) -> SpanGraph:
    """Each span as its first and its last token.

    A node with no span starts with a neighbour, if need be a distant one, and ends `NOWHERE`.
    """
    starts, ends = [token.start for token in tokens], [token.end for token in tokens]
    firsts = {
        at: min(bisect_right(ends, node.start), len(tokens) - 1)
        for at, node in enumerate(graph.nodes)
        if node.start >= 0
    }
    lasts = {
        at: max(first, bisect_left(starts, graph.nodes[at].end) - 1) for at, first in firsts.items()
    }
    # What a node points to goes before what points to it.
    pairs = [(arc.source, arc.target) for arc in graph.arcs]
    while found := (
        {one: firsts[other] for one, other in pairs[::-1] if one not in firsts and other in firsts}
        or {one: firsts[other] for other, one in pairs if one not in firsts and other in firsts}
    ):
        firsts |= found
    nodes = [
        node._replace(start=firsts.get(at, 0), end=lasts.get(at, NOWHERE))
        for at, node in enumerate(graph.nodes)
    ]
    return graph._replace(nodes=nodes)


def core_of(node: Node, tokens: Sequence[Token]) -> range:
    """A node's tokens without the punctuation around them, which a treebank's spans may hold."""
    span = range(node.start, max(node.start, node.end) + 1)
    inner = [at for at in span if tokens[at].text not in _PUNCTUATION]
    return range(inner[0], inner[-1] + 1) if inner else span


def in_characters(graph: SpanGraph, tokens: Sequence[Token]) -> SpanGraph:
    """The graph with its spans in characters."""
    nodes = [
        node._replace(start=NOWHERE)
        if node.end == NOWHERE
        else node._replace(start=tokens[node.start].start, end=tokens[node.end].end)
        for node in graph.nodes
    ]
    return graph._replace(nodes=nodes)
