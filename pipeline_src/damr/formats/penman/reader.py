"""A strict PENMAN reader.

The `penman` library stops silently at stray text, accepts undefined and repeated variables, and
splits sentences at "::". This reader reports each fault with its line instead.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from damr.errors import InputError
from damr.formats.penman.blocks import Block, Lexeme, cut_into_blocks
from damr.formats.penman.comments import without_root_token
from damr.formats.penman.types import (
    Alignment,
    Attribute,
    Graph,
    Part,
    Variable,
    directed,
    looks_like_variable,
)
from damr.text.files import read_lines

MAX_DEPTH = 200
MAX_NODES = 2000
MAX_ROLES = 5000

_CURLY_QUOTES = tuple("\u201c\u201d\u201e\u2018\u00ab")


class Branch(NamedTuple):
    """A role and its value as written, so the role may be an inverse."""

    source: Variable
    role: str
    target: Part
    address: str


@dataclass(frozen=True)
class Entry:
    """A graph of a file, with what was written around and inside it."""

    graph: Graph
    metadata: dict[str, str]
    line: int
    markers: Alignment
    """The ISI markers (`~e.3`) on concepts and constants."""
    addresses: dict[str, Part]
    """By ISI address: "1" is the root and "1.2" its second branch as written. A re-entrancy
    takes a number but is not listed."""
    reentrancies: frozenset[str] = frozenset()
    """The addresses of the re-entrancies."""
    branches: tuple[Branch, ...] = ()
    """In the order of the text."""
    comments: tuple[str, ...] = ()
    """Those above and inside the graph, with keys or without. "" is a blank line after one."""
    curly_quoted: tuple[tuple[int, str], ...] = ()
    """The line and the text of each constant that starts with a curly quote."""

    @property
    def id(self) -> str:
        """Empty where it has none."""
        return self.metadata.get("id", "")

    @property
    def sentence(self) -> str:
        """Its `::snt`, or else its `::tok`, or else empty."""
        return self.metadata.get("snt") or self.metadata.get("tok", "")


class MalformedEntry(InputError):
    """The first fault of an entry."""

    graph_id = ""
    is_stray_text = False
    """Whether it has no id, sentence or opening bracket, and so may stand for no graph."""


def read_entries(
    path: Path, on_malformed: Callable[[MalformedEntry], None] | None = None
) -> Iterator[Entry]:
    """Stream a file's graphs. A malformed one raises, unless `on_malformed` takes its error."""
    return parse_entries(read_lines(path), path, on_malformed)


def parse_graph(text: str) -> Graph:
    """The one graph of a text. None, several or a malformed one is an InputError."""
    entries = list(parse_entries(text.split("\n")))
    if len(entries) != 1:
        raise InputError(f"expected one graph, found {len(entries)}")
    return entries[0].graph


@lru_cache(maxsize=4096)
def parse_fragment(text: str) -> Graph | str:
    """A graph, or the value of a lone constant."""
    if text.startswith("("):
        return parse_graph(text)
    holder = parse_graph(f"(x0 / holder :value {text})")
    if len(holder.attributes) != 1 or holder.edges:
        raise InputError("expected a graph or one constant")
    return holder.attributes[0].value


def parse_entries(
    lines: Iterable[str],
    path: Path | None = None,
    on_malformed: Callable[[MalformedEntry], None] | None = None,
    set_apart: bool = False,
) -> Iterator[Entry]:
    """With `set_apart`, graphs that no blank line or comment parts are one malformed entry.

    Under an id or a sentence they always are.
    """
    for block in cut_into_blocks(lines, set_apart):
        try:
            yield _GraphParser(block, path).entry()
        except InputError as error:
            graph_id = block.metadata.get("id", "")
            name = f" (graph {graph_id})" if graph_id else ""
            fault = MalformedEntry(error.message + name, path, error.line)
            fault.graph_id = graph_id
            fault.is_stray_text = not block.is_named and block.lexemes[0].kind != "("
            if on_malformed is None:
                raise fault from None
            on_malformed(fault)


def _constant(lexeme: Lexeme) -> str:
    if lexeme.kind == "string":
        return re.sub(r'\\(["\\])', r"\1", lexeme.text[1:-1])
    return lexeme.text


class _GraphParser:
    def __init__(self, block: Block, path: Path | None) -> None:
        if not block.lexemes:
            raise InputError("an ::id or a sentence with no graph", path, block.named_at)
        self._block, self._lexemes, self._path = block, iter(block.lexemes), path
        self._first = block.lexemes[0]
        self._concepts: dict[Variable, str] = {}
        self._branches: list[tuple[Variable, str, Lexeme, str]] = []
        self._roles = 0
        self._markers: Alignment = {}
        self._addresses: dict[str, Part] = {}

    def entry(self) -> Entry:
        self._take("(", wanted="a graph or a # comment")
        top = self._node("1", depth=1).text
        if leftover := next(self._lexemes, None):
            if leftover.kind == "(":
                message = "the entry has a second root: join the two, or part them by a blank line"
                raise self._error(message, leftover)
            raise self._error(f"unexpected {leftover.text[:40]!r} after the graph's end", leftover)
        edges, attributes, reentrancies, branches = [], [], set(), []
        for source, role, target, address in self._branches:
            if target.kind == "symbol" and target.text in self._concepts:
                edges.append(directed(source, role, target.text))
                branches.append(Branch(source, role, target.text, address))
                if address not in self._addresses:
                    reentrancies.add(address)
                continue
            if target.kind == "symbol" and looks_like_variable(role, target.text):
                raise self._error(f"variable {target.text} is never defined", target)
            attributes.append(Attribute(source, role, _constant(target), target.kind == "string"))
            self._record(attributes[-1], address, target)
            branches.append(Branch(source, role, attributes[-1], address))
        graph = Graph(top, self._concepts, tuple(edges), tuple(attributes))
        written = self._markers, self._addresses, frozenset(reentrancies), tuple(branches)
        metadata, comments = without_root_token(self._block.metadata), tuple(self._block.comments)
        return Entry(graph, metadata, self._first.line, *written, comments, self._curly_quoted())

    def _curly_quoted(self) -> tuple[tuple[int, str], ...]:
        values = (target for _, _, target, _ in self._branches)
        return tuple((one.line, one.text) for one in values if one.text.startswith(_CURLY_QUOTES))

    def _node(self, address: str, depth: int) -> Lexeme:
        variable = self._take("symbol", wanted="a variable")
        if depth > MAX_DEPTH or len(self._concepts) == MAX_NODES:
            limits = f"{MAX_NODES} nodes and {MAX_DEPTH} levels of nesting"
            raise self._error(f"the graph is past the limits of {limits}", variable)
        if variable.text in self._concepts:
            raise self._error(f"variable {variable.text} is defined twice", variable)
        self._take("/", wanted="'/' and a concept")
        concept = self._take("symbol", "string", wanted="a concept")
        self._concepts[variable.text] = _constant(concept)
        self._record(variable.text, address, concept)
        branch = 0
        while (role := self._take("role", ")", wanted="a role or ')'")).kind == "role":
            name = _role_name(role.text[1:])
            if not name.replace("-of", ""):
                raise self._error("a colon with no role name", role)
            self._roles += 1
            if self._roles > MAX_ROLES:
                raise self._error(f"the graph is past the limit of {MAX_ROLES} roles", role)
            branch += 1
            target = self._take("(", "symbol", "string", wanted=f"a value for {role.text}")
            place, below = len(self._branches), f"{address}.{branch}"
            if target.kind == "(":
                target = self._node(below, depth + 1)
            self._branches.insert(place, (variable.text, name, target, below))
        return variable

    def _record(self, part: Part, address: str, lexeme: Lexeme) -> None:
        self._addresses[address] = part
        if lexeme.marker:
            self._markers[part] = tuple(sorted({*self._markers.get(part, ()), *lexeme.marker}))

    def _take(self, *kinds: str, wanted: str) -> Lexeme:
        lexeme = next(self._lexemes, None)
        if lexeme is not None and lexeme.kind in kinds:
            return lexeme
        if lexeme is None:
            raise self._error("the graph is never closed", self._first)
        if lexeme.text == '"':
            raise self._error("a string is never closed", lexeme)
        message = f"expected {wanted}, found {lexeme.text[:40]!r}"
        if any(line == lexeme.line for line, _ in self._curly_quoted()):
            message += ': a string takes straight quotes ("), not curly ones'
        raise self._error(message, lexeme)

    def _error(self, message: str, lexeme: Lexeme) -> InputError:
        return InputError(message, self._path, lexeme.line)


@lru_cache(maxsize=1024)
def _role_name(written: str) -> str:
    """Letter case carries no meaning in a role, so it is brought to the guidelines' spelling."""
    return re.sub(r"^arg(?=[0-9])", "ARG", written.lower())
