"""The sentences and MRSs of a DELPH-IN treebank profile."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from delphin import tsdb
from delphin.exceptions import PyDelphinException

from damr.corpus.catalogue import MrsSource, SourceFile
from damr.corpus.fetch import CorpusFile, fetch, own_files
from damr.errors import InputError
from damr.text.files import read_lines

_COLUMNS = {
    "item": ("i-id", "i-input"),
    "parse": ("parse-id", "i-id"),
    "result": ("parse-id", "mrs"),
}
_SCHEMA = "relations"


class Profile(NamedTuple):
    name: str
    files: Mapping[str, CorpusFile]
    """By table."""


class Item(NamedTuple):
    id: str
    sentence: str
    analyses: list[str]


def own_profiles(folder: Path) -> list[Profile]:
    """The folder itself, or those at any depth in it."""
    files = {file.path: file for file in own_files(folder)}
    profiles = []
    for home in (path.parent for path in files if path.name == _SCHEMA):
        tables = {}
        for table in (_SCHEMA, *_COLUMNS):
            # PyDelphin leaves an empty table beside the one that it packs.
            if not (found := files.get(home / f"{table}.gz") or files.get(home / table)):
                raise InputError(f"the profile has no table `{table}`", home)
            tables[table] = found
        profiles.append(Profile(home.name, tables))
    if not profiles:
        raise InputError(f"no treebank profile here: no folder has a file `{_SCHEMA}`", folder)
    return profiles


def catalogue_profiles(source: MrsSource, split: str) -> Iterator[Profile]:
    if split in source.files:
        yield from own_profiles(Path(source.files[split].path))
    for name, checksums in source.profiles.get(split, {}).items():
        files = [_SCHEMA, *(f"{table}.gz" for table in _COLUMNS)]
        pinned = (
            SourceFile(
                path=f"{source.path}/{name}/{file}",
                url=f"{source.url}/{name}/{file}",
                sha256=sha256,
            )
            for file, sha256 in zip(files, (source.relations, *checksums), strict=True)
        )
        yield Profile(name, dict(zip((_SCHEMA, *_COLUMNS), map(fetch, pinned), strict=True)))


def read_items(profile: Profile) -> Iterator[Item]:
    item_of_parse = dict(_rows(profile, "parse"))
    analyses = defaultdict(list)
    for parse, mrs in _rows(profile, "result"):
        analyses[item_of_parse.get(parse)].append(mrs)
    for number, sentence in _rows(profile, "item"):
        yield Item(f"{profile.name}.{number}", sentence, analyses[number])


def _rows(profile: Profile, table: str) -> Iterator[tuple[str, str]]:
    schema, path = profile.files[_SCHEMA].path, profile.files[table].path
    try:
        names = [field.name for field in tsdb.read_schema(schema)[table]]
        key, value = map(names.index, _COLUMNS[table])
    except (PyDelphinException, KeyError, ValueError):
        wanted = f"`{table}` with {' and '.join(_COLUMNS[table])}"
        raise InputError(
            f"cannot be read as the relations of a profile with {wanted}", schema
        ) from None
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            try:
                cells = tsdb.split(line)
            except PyDelphinException as error:
                raise InputError(str(error), path, number) from None
            if len(cells) != len(names):
                message = f"{len(cells)} fields, but `{_SCHEMA}` declares {len(names)}"
                raise InputError(message, path, number)
            yield cells[key] or "", cells[value] or ""
