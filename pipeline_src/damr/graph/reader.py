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
from damr.graph.types import Alignment, Attribute, Edge, Graph, Part, Variable, is_inverse
from damr.text.files import read_lines

MAX_DEPTH = 200
MAX_NODES = 2000
MAX_ROLES = 5000

_LEXEME = re.compile(
    r"""(?P<bracket>[()/]) | (?P<comment>\#.*)
      | (?: (?P<string>"(?:[^"\\]|\\.)*") | (?P<role>:[^\s()/"~:]*)
          | (?P<symbol>[^\s()/"~:]+(?::[0-9]+)*) )
        (?:~(?:[a-z]\.?)?(?P<marker>[0-9]{1,9}(?:,[0-9]{1,9})*))?
      | (?P<other>\S)""",
    re.VERBOSE,
)
_METADATA_KEY = re.compile(r"(?:^|\s)::(\S+)")
KNOWN_KEY = re.compile(
    r"\s::(id|snt|tok|alignments|date|save-date|file|annotator|amr-annotator|preferred|zh|"
    r"snt-type|lang)(?!\S)",
    re.IGNORECASE,
)
_TEXT_KEYS = ("snt", "tok")
_ONCE_A_GRAPH = frozenset({"id", *_TEXT_KEYS})
_LOOKS_LIKE_VARIABLE = re.compile(r"[a-z][0-9]*")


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


class _Lexeme(NamedTuple):
    kind: str
    text: str
    marker: tuple[int, ...]
    line: int


def read_entries(
    path: Path, on_malformed: Callable[[InputError], None] | None = None
) -> Iterator[Entry]:
    """Stream a file's graphs. A malformed one raises, unless `on_malformed` takes its error."""
    return parse_entries(read_lines(path), path, on_malformed)


def parse_graph(text: str) -> Graph:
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
    on_malformed: Callable[[InputError], None] | None = None,
) -> Iterator[Entry]:
    for metadata, lexemes in _blocks(lines):
        try:
            yield _GraphParser(lexemes, path).entry(metadata)
        except InputError as error:
            name = f" (graph {metadata['id']})" if "id" in metadata else ""
            named = InputError(error.message + name, path, error.line)
            if on_malformed is None:
                raise named from None
            on_malformed(named)


def _blocks(lines: Iterable[str]) -> Iterator[tuple[dict[str, str], list[_Lexeme]]]:
    """Cut a file into graphs, so that one broken graph does not take the next with it."""
    metadata: dict[str, str] = {}
    lexemes: list[_Lexeme] = []
    depth = named_at = 0
    for number, line in enumerate(lines, 1):
        stripped = line.strip()
        keys = _metadata(stripped) if stripped.startswith("#") else {}
        if lexemes and (keys or (depth <= 0 and not stripped)):
            yield metadata, lexemes
            metadata, lexemes, depth = {}, [], 0
        if keys.keys() & metadata.keys() & _ONCE_A_GRAPH:
            yield metadata, [_Lexeme("missing", "", (), named_at)]
            metadata = {}
        if not metadata.keys() & _ONCE_A_GRAPH:
            named_at = number
        metadata |= keys
        for lexeme in _lex(line, number):
            opens = lexeme.kind == "("
            if opens and lexemes and _starts_next_graph(line, lexeme, lexemes[-1], depth):
                yield metadata, lexemes
                metadata, lexemes, depth = {}, [], 0
            lexemes.append(lexeme)
            depth += opens - (lexeme.kind == ")")
    if lexemes:
        yield metadata, lexemes
    elif metadata.keys() & _ONCE_A_GRAPH:
        yield metadata, [_Lexeme("missing", "", (), named_at)]


def _starts_next_graph(line: str, bracket: _Lexeme, previous: _Lexeme, depth: int) -> bool:
    at_margin = line.startswith("(") and previous.line < bracket.line
    return previous.kind != "role" and (depth <= 0 or at_margin)


def _lex(line: str, number: int) -> Iterator[_Lexeme]:
    for match in _LEXEME.finditer(line):
        if match["bracket"]:
            yield _Lexeme(match[0], match[0], (), number)
        elif not match["comment"]:
            kind = next(kind for kind in ("symbol", "role", "string", "other") if match[kind])
            marker = tuple(map(int, match["marker"].split(","))) if match["marker"] else ()
            yield _Lexeme(kind, match[kind], marker, number)
            if match[0] == '"':
                return  # each further quote would scan to the end of the line again


def _metadata(comment: str) -> dict[str, str]:
    """A sentence may hold "::". It takes its whole line, or ends at a known key if it shares it."""
    text = comment.lstrip("#").lstrip()
    found: dict[str, str] = {}
    key = _METADATA_KEY.match(text)
    while key:
        name, start = key[1].lower(), key.end()
        if name not in _TEXT_KEYS:
            key = _METADATA_KEY.search(text, start)
        else:
            key = KNOWN_KEY.search(text, start) if found else None
        found[name] = text[start : key.start() if key else None].strip()
    return found


def _constant(lexeme: _Lexeme) -> str:
    if lexeme.kind == "string":
        return re.sub(r'\\(["\\])', r"\1", lexeme.text[1:-1])
    return lexeme.text


class _GraphParser:
    def __init__(self, lexemes: list[_Lexeme], path: Path | None) -> None:
        self._lexemes, self._path = iter(lexemes), path
        self._first = lexemes[0]
        self._concepts: dict[Variable, str] = {}
        self._branches: list[tuple[Variable, str, _Lexeme, str]] = []
        self._roles = 0
        self._markers: Alignment = {}
        self._addresses: dict[str, Part] = {}

    def entry(self, metadata: dict[str, str]) -> Entry:
        if self._first.kind == "missing":
            raise self._error("an ::id or a sentence with no graph", self._first)
        self._take("(", wanted="a graph or a # comment")
        top = self._node("1", depth=1).text
        if leftover := next(self._lexemes, None):
            raise self._error(f"unexpected {leftover.text[:40]!r} after the graph's end", leftover)
        edges, attributes, reentrancies, branches = [], [], set(), []
        for source, role, target, address in self._branches:
            if target.kind == "symbol" and target.text in self._concepts:
                edges.append(_edge(source, role, target.text))
                branches.append(Branch(source, role, target.text, address))
                if address not in self._addresses:
                    reentrancies.add(address)
                continue
            if target.kind == "symbol" and _LOOKS_LIKE_VARIABLE.fullmatch(target.text):
                raise self._error(f"variable {target.text} is never defined", target)
            attributes.append(Attribute(source, role, _constant(target), target.kind == "string"))
            self._record(attributes[-1], address, target)
            branches.append(Branch(source, role, attributes[-1], address))
        graph = Graph(top, self._concepts, tuple(edges), tuple(attributes))
        written = self._markers, self._addresses, frozenset(reentrancies), tuple(branches)
        return Entry(graph, metadata, self._first.line, *written)

    def _node(self, address: str, depth: int) -> _Lexeme:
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
            if not role.text[1:].lower().replace("-of", ""):
                raise self._error("a colon with no role name", role)
            self._roles += 1
            if self._roles > MAX_ROLES:
                raise self._error(f"the graph is past the limit of {MAX_ROLES} roles", role)
            branch += 1
            target = self._take("(", "symbol", "string", wanted=f"a value for {role.text}")
            place = len(self._branches)
            if target.kind == "(":
                target = self._node(f"{address}.{branch}", depth + 1)
            name = _role_name(role.text[1:])
            self._branches.insert(place, (variable.text, name, target, f"{address}.{branch}"))
        return variable

    def _record(self, part: Part, address: str, lexeme: _Lexeme) -> None:
        self._addresses[address] = part
        if lexeme.marker:
            self._markers[part] = tuple(sorted({*self._markers.get(part, ()), *lexeme.marker}))

    def _take(self, *kinds: str, wanted: str) -> _Lexeme:
        lexeme = next(self._lexemes, None)
        if lexeme is None:
            raise self._error("the graph is never closed", self._first)
        if lexeme.text == '"':
            raise self._error("a string is never closed", lexeme)
        if lexeme.kind not in kinds:
            raise self._error(f"expected {wanted}, found {lexeme.text[:40]!r}", lexeme)
        return lexeme

    def _error(self, message: str, lexeme: _Lexeme) -> InputError:
        return InputError(message, self._path, lexeme.line)


def _role_name(written: str) -> str:
    """Letter case carries no meaning in a role, so it is brought to the guidelines' spelling."""
    return re.sub(r"^arg(?=[0-9])", "ARG", written.lower())


def _edge(source: Variable, role: str, target: Variable) -> Edge:
    while is_inverse(role):
        source, role, target = target, role[:-3], source
    return Edge(source, role, target)
