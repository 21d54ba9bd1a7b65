"""Every kind of model. Importing this loads their declarations, and no network."""

from importlib import import_module
from pathlib import Path

from damr.errors import InputError
from damr.models.contract import Kind
from damr.models.parsers.contract import ParserKind
from damr.store.folders import format_of

_FOLDERS = [
    "graph",
    "mrs",
    "thesis_parser",
    "nli",
    "roles",
    "thesis_roles",
    "transition",
    "generator",
]

KINDS: dict[str, Kind] = {name: import_module(f"damr.models.{name}.kind").KIND for name in _FOLDERS}
PARSER_KINDS = {name: kind for name, kind in KINDS.items() if isinstance(kind, ParserKind)}


def kind_of(folder: Path) -> Kind:
    """The kind of a sealed model folder. Its files are not checked: loading does that."""
    found = format_of(folder)
    kinds = [kind for kind in KINDS.values() if kind.format.name == found]
    if not kinds:
        raise InputError(f"this release has no model of the format {found!r}", folder)
    # If none owns it, it is damaged, and any of them will say how.
    return next((kind for kind in kinds if kind.owns(folder)), kinds[0])


def kind_of_parser(parser: Path) -> ParserKind:
    """As `kind_of`, for the parser within a model folder."""
    for kind in PARSER_KINDS.values():
        if kind.owns_parser(parser):
            return kind
    raise InputError("holds no parser", parser)
