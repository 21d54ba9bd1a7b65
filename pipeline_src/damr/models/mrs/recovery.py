"""From slots back to nodes: the reverse of anchoring."""

from collections.abc import Sequence

from damr.formats.mrs.types import NOWHERE, Node
from damr.models.mrs.anchoring import Slot
from damr.models.mrs.labels import CONSTANT, UNPLACED, WORD, predicate_of
from damr.models.mrs.lexicon import constant_of, written
from damr.text.tokens import Token


def node_of(
    slot: Slot,
    span: Sequence[int],
    bundle: Sequence[str],
    tokens: Sequence[Token],
    constants: dict[str, str],
) -> Node:
    """`span` is the first and last token, and `bundle` the marks of its sort and properties."""
    predicate = predicate_of(slot.label)
    first, last = (slot.host, NOWHERE) if UNPLACED in slot.label else span
    values = dict(mark.split("=", 1) for mark in bundle)
    node = Node(predicate, first, last, None, values.pop("", None), tuple(values.items()))
    if predicate.startswith(f"_{WORD}/"):
        word = "".join(written(node, tokens)).lower()
        node = node._replace(predicate=predicate.replace(WORD, word, 1))
    if CONSTANT in slot.label:
        node = node._replace(constant=constant_of(predicate, written(node, tokens), constants))
    return node
