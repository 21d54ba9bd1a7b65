"""An AMR graph as plain values."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

Variable = str

NUMBERED_ROLE = re.compile(r"(op|snt)[0-9]+")
_LOOKS_LIKE_VARIABLE = re.compile(r"[a-z][0-9]*")
# In EDS and DMRS these take a bare letter, as in `:type x`.
_ROLES_OF_LETTERS = frozenset({"type", "cvarsort", "gend"})

# Roles that end in "-of" without being the inverse of anything.
_NOT_INVERSES = frozenset({"consist-of", "prep-on-behalf-of", "prep-out-of"})


class Edge(NamedTuple):
    """A relation in its own direction: `a :ARG0-of b` is `Edge("b", "ARG0", "a")`."""

    source: Variable
    role: str
    target: Variable


@dataclass(frozen=True, slots=True, order=True)
class Attribute:
    """A role whose value is a constant. `value` has no quotes or escapes."""

    source: Variable
    role: str
    value: str
    quoted: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Graph:
    """Roles carry no colon. Nodes, edges and attributes keep the order they were written in."""

    top: Variable
    concepts: dict[Variable, str]
    edges: tuple[Edge, ...] = ()
    attributes: tuple[Attribute, ...] = ()


Part = Variable | Attribute
"""What a word can be aligned to."""

Alignment = dict[Part, tuple[int, ...]]
"""Token positions, from 0 and in order, of each part that has any."""


def is_inverse(role: str) -> bool:
    """Whether the role is written backwards: `ARG0-of` is, and `consist-of` is not."""
    return role.lower().endswith("-of") and role.lower() not in _NOT_INVERSES


def looks_like_variable(role: str, value: str) -> bool:
    """Whether a value without quotes would be taken for a variable, even an undefined one."""
    is_letter = role in _ROLES_OF_LETTERS and len(value) == 1
    return not is_letter and bool(_LOOKS_LIKE_VARIABLE.fullmatch(value))


def directed(source: Variable, role: str, target: Variable) -> Edge:
    """The edge of a role as written, which may be an inverse."""
    while is_inverse(role):
        source, role, target = target, role[:-3], source
    return Edge(source, role, target)


def has_wiki(graph: Graph) -> bool:
    """Whether any node has a `:wiki`, even `-`."""
    return any(attribute.role == "wiki" for attribute in graph.attributes)
