"""Corpora of semantic roles: ingestion, and the table that it leaves."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from damr.corpus.catalogue import Catalogue
from damr.corpus.fetch import CorpusFile, files_by_split
from damr.corpus.selection import Malformed, without_leaks
from damr.corpus.settings import TrainedCorpora
from damr.corpus.tables import SPLITS, Split
from damr.errors import InputError
from damr.formats.propositions.plus import declaration, declared_columns
from damr.formats.propositions.reader import parse_table, read_sentences
from damr.formats.propositions.types import Layout, Sentence
from damr.store.parquet import read_groups, write_rows
from damr.store.versions import Format

FORMAT = Format("SRL corpus", 1)

_SCHEMA = pa.schema(dict.fromkeys(("corpus", "split", "layout", "table"), pa.string()))


class SrlRecord(NamedTuple):
    corpus: str
    split: Split
    sentence: Sentence


def ingest_srl(
    corpora: TrainedCorpora, catalogue: Catalogue
) -> tuple[list[SrlRecord], dict[str, Any]]:
    """No sentence of any dev or test set stays in training. Also gives a summary by corpus."""
    summary: dict[str, Any] = {}
    read: dict[tuple[str, Split], list[Sentence]] = {}
    for name, corpus in corpora.by_name.items():
        files, malformed = (
            files_by_split(name, corpus, catalogue.srl),
            Malformed(corpus.skip_malformed),
        )
        records: dict[str, object] = {}
        for split in SPLITS:
            read[name, split] = list(_read(files.get(split, []), malformed, records))
        summary[name] = {"skipped_malformed": malformed.count, "files": records}
    for name, leaks in without_leaks(read, corpora, lambda item: item.text).items():
        summary[name]["dropped_leaks"] = leaks
        predicates = Counter(
            split for split in SPLITS for item in read[name, split] for _ in item.propositions
        )
        if not predicates["train"]:
            raise InputError(
                f"the SRL corpus {name} has no training predicate outside dev and test"
            )
        summary[name]["sentences"] = {split: len(read[name, split]) for split in SPLITS}
        summary[name]["predicates"] = dict(predicates)
    return [SrlRecord(*key, item) for key, items in read.items() for item in items], summary


def _read(
    files: Iterable[CorpusFile], malformed: Malformed, records: dict[str, object]
) -> Iterator[Sentence]:
    for file in files:
        sentences = list(read_sentences(file.path, malformed))
        if not any(item.propositions for item in sentences):
            raise InputError("the file holds no labelled predicate", file.path)
        records[file.name] = file.record(len(sentences))
        yield from sentences


def write_srl_records(records: Iterable[SrlRecord], path: Path) -> None:
    """As one Parquet file, each sentence as a table in the layout that it came in."""
    rows = (
        {"corpus": name, "split": split, "layout": item.layout.name, "table": _table(item)}
        for name, split, item in records
    )
    write_rows(path, FORMAT, _SCHEMA, rows)


def _table(sentence: Sentence) -> str:
    """A file names its columns once, but each sentence is stored alone."""
    if sentence.columns and not any(map(declared_columns, sentence.lines)):
        return "\n".join([declaration(sentence.columns), *sentence.lines])
    return "\n".join(sentence.lines)


def read_splits(path: Path) -> tuple[list[Sentence], list[Sentence]]:
    """The ingested sentences of training, and those of dev."""
    training, dev = (read_srl_records(path, split) for split in ("train", "dev"))
    return [record.sentence for record in training], [record.sentence for record in dev]


def read_srl_records(path: Path, *splits: Split) -> Iterator[SrlRecord]:
    """Stream the ingested sentences of these splits."""
    for group in read_groups(path, FORMAT):
        for row in group.to_pylist():
            if row["split"] in splits:
                (sentence,) = parse_table(
                    row["table"].split("\n"), path, layout=Layout[row["layout"]]
                )
                yield SrlRecord(row["corpus"], row["split"], sentence)
