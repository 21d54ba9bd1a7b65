"""A user's own names, each with its wiki title and perhaps its category."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from damr.errors import InputError
from damr.graph.types import Attribute, Graph
from damr.store.versions import Format
from damr.subgraphs.entities import name_words
from damr.subgraphs.fragments import HEAD, decode, encode
from damr.text.files import read_lines
from damr.text.tokens import Token, tokenize

FORMAT = Format("name table", 1)

_COLUMNS = ("name", "wiki", "category")
_DELIMITERS = "\t;,"
_LINES_BEFORE_HEADER = 20


class Listing(NamedTuple):
    spelling: str
    """The name's tokens in their listed letter case, with a space between them."""
    wiki: str
    category: str


@dataclass(frozen=True)
class NameTable:
    listings: dict[str, Listing]
    """By the lower-case spelling."""

    def get(self, tokens: Sequence[Token]) -> Listing | None:
        return self.listings.get(_spelling(tokens).lower())

    @cached_property
    def _longest(self) -> int:
        return max((key.count(" ") + 1 for key in self.listings), default=0)

    def find(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
        """Where names occur in their listed letter case, the longest first."""
        start = 0
        while start < len(tokens):
            for end in range(min(len(tokens), start + self._longest), start, -1):
                listing = self.get(tokens[start:end])
                if listing and listing.spelling == _spelling(tokens[start:end]):
                    yield start, end
                    start = end - 1
                    break
            start += 1

    def apply(self, concept: str, tokens: Sequence[Token]) -> str:
        """A candidate for a name, with the listed title and category in place of its own."""
        listing, graph = self.get(tokens), decode(concept)
        if not (listing and isinstance(graph, Graph) and name_words(graph)):
            return concept
        others = (item for item in graph.attributes if (item.source, item.role) != (HEAD, "wiki"))
        title = Attribute(HEAD, "wiki", listing.wiki, quoted=listing.wiki != "-")
        concepts = graph.concepts | {HEAD: listing.category or graph.concepts[HEAD]}
        return encode(replace(graph, concepts=concepts, attributes=(title, *others)))

    def save(self, folder: Path) -> None:
        FORMAT.write_json(folder / "names.json", {"names": list(self.listings.values())})

    @classmethod
    def load(cls, folder: Path) -> "NameTable":
        rows = FORMAT.read_json(folder / "names.json")["names"]
        return cls({row[0].lower(): Listing(*row) for row in rows})


def _spelling(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens)


def read_name_table(path: Path) -> NameTable:
    """A TSV or CSV file whose header names the columns `name`, `wiki` and perhaps `category`."""
    lines = enumerate(read_lines(path), 1)
    delimiter, header = _header(lines, path)
    listings: dict[str, Listing] = {}
    for number, line in lines:
        try:
            cells = _cells(line, delimiter)
        except csv.Error as error:
            raise InputError(f"cannot read the row: {error}", path, number) from None
        if not any(cells) or line.startswith("#"):
            continue
        if any(cells[len(header) :]):
            message = f"more cells than the header has; quote a cell that holds {delimiter!r}"
            raise InputError(message, path, number)
        row = dict(zip(header, cells, strict=False))
        name, wiki, category = (row.get(column, "") for column in _COLUMNS)
        spelling = _spelling(tokenize(name))
        if not (spelling and wiki):
            raise InputError("a row needs a name and a wiki title, or - for none", path, number)
        listing = Listing(spelling, "_".join(wiki.split()), "-".join(category.lower().split()))
        if listings.setdefault(spelling.lower(), listing)[1:] != listing[1:]:
            raise InputError(f"{name!r} is listed before with another meaning", path, number)
    return NameTable(listings)


def _header(lines: Iterator[tuple[int, str]], path: Path) -> tuple[str, list[str]]:
    for number, line in lines:
        for delimiter in _DELIMITERS:
            cells = [re.sub(r'^[\s"]+|[\s"]+$', "", cell) for cell in line.lower().split(delimiter)]
            if {"name", "wiki"} <= set(cells):
                return delimiter, cells
        if number == _LINES_BEFORE_HEADER:
            break
    raise InputError("expected a header with the columns name, wiki and perhaps category", path, 1)


def _cells(line: str, delimiter: str) -> list[str]:
    rows = csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True)
    return [cell.strip() for cell in next(rows, [])]
