"""`damr parse`."""

import logging
import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from damr.cli.output import OutputOption, show_warnings, write_output
from damr.cli.streams import DeviceOption, ModelOption, refuse_overwriting, until_failure
from damr.errors import InputError
from damr.text.files import read_lines
from damr.text.sentences import split_sentences

if TYPE_CHECKING:
    from damr.api import Damr, Header

_log = logging.getLogger(__name__)


class OutputFormat(StrEnum):
    PENMAN = "penman"
    JSONL = "jsonl"


def parse(
    model: ModelOption,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Text; by default standard input.")
    ] = None,
    output_format: Annotated[
        OutputFormat, typer.Option("--format", case_sensitive=False)
    ] = OutputFormat.PENMAN,
    output: OutputOption = None,
    damr_file: Annotated[
        Path | None, typer.Option("--damr", metavar="FILE", help="Also write DAMRs, as Parquet.")
    ] = None,
    split: Annotated[
        bool, typer.Option("--split", help="Cut running text into sentences.")
    ] = False,
    tokenized: Annotated[bool, typer.Option("--tokenized", help="Split at spaces only.")] = False,
    device: DeviceOption = "auto",
) -> None:
    """Parse text, one sentence a line, into one AMR graph for each."""
    from tqdm import tqdm

    from damr.api import load_model

    show_warnings()
    source = None if file == Path("-") else file
    refuse_overwriting(source, output, damr_file)
    parser = load_model(model, device=device)
    failures: list[InputError] = []
    sentences = _sentences(until_failure(read_lines(source), failures), split)
    is_typed = source is None and sys.stdin.isatty()  # then each line is answered at once
    batches: Iterable[Iterable[tuple[str, str]]] = zip(sentences) if is_typed else [sentences]

    def all_damrs() -> Iterator["Damr"]:
        for batch in batches:
            yield from parser.damrs(batch, tokenized=tokenized)
        if failures:
            raise failures[0]

    damrs = all_damrs()
    if damr_file:
        damrs = _stored(damrs, damr_file, parser.header)

    def texts() -> Iterator[str]:
        for damr in tqdm(damrs, unit=" sentences", leave=False, disable=is_typed or None):
            result = parser._construct_own(damr)
            if result.placeholder:
                place = f"{source or 'standard input'}:{result.id.partition('.')[0]}"
                _log.warning("%s: %s; wrote a placeholder graph", place, result.placeholder)
            yield result.json() if output_format is OutputFormat.JSONL else result.penman()

    write_output(texts(), output)


def _sentences(lines: Iterable[str], split: bool) -> Iterator[tuple[str, str]]:
    """An id is a line number; in running text, then a dot and the place within that line."""
    if not split:
        yield from ((str(number), line) for number, line in enumerate(lines, 1) if line.strip())
        return
    for number, found in groupby(split_sentences(lines), key=lambda pair: pair[0]):
        yield from ((f"{number}.{place}", text) for place, (_, text) in enumerate(found, 1))


def _stored(damrs: Iterable["Damr"], path: Path, header: "Header") -> Iterator["Damr"]:
    from damr.distributed.parquet import damr_writer

    with damr_writer(path, header) as write:
        for damr in damrs:
            write(damr)
            yield damr
