"""A graph whose nodes lie on spans of a sentence."""

from typing import Literal, NamedTuple

Formalism = Literal["eds", "dmrs"]
FORMALISMS: tuple[Formalism, ...] = ("eds", "dmrs")

NOWHERE = -1
"""Both ends of a node that has no span."""


class Node(NamedTuple):
    predicate: str
    start: int
    end: int
    """In characters, and exclusive."""
    constant: str | None = None
    sort: str | None = None
    """That of its variable, such as "x" for an instance and "e" for an event."""
    properties: tuple[tuple[str, str], ...] = ()
    """Such as `("TENSE", "past")`, in sorted order."""


class Arc(NamedTuple):
    """Between positions in the list of nodes. A role of DMRS has two parts, as in `ARG1/NEQ`."""

    source: int
    role: str
    target: int


class SpanGraph(NamedTuple):
    nodes: list[Node]
    arcs: list[Arc]
    top: int | None
    main_event: int | None = None
    """What DMRS calls the index. It lies below the top in "Kim may not sing"."""
