"""`damr parse`."""

import logging
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from damr.cli.output import (
    OutputOption,
    is_standard_stream,
    refuse_overwriting,
    show_warnings,
    write_output,
)
from damr.cli.streams import (
    ColumnOption,
    DeviceOption,
    FilesArgument,
    IdColumnOption,
    ParserOption,
    SplitOption,
    with_progress,
)
from damr.errors import InputError
from damr.ready import locate

if TYPE_CHECKING:
    from damr.api.parses import Parse

_log = logging.getLogger(__name__)


class ParseFormat(StrEnum):
    PENMAN = "penman"
    JSONL = "jsonl"
    RELATIONS = "relations"
    EDS = "eds"
    DMRS = "dmrs"


_NEEDS = {ParseFormat.RELATIONS: "amr", ParseFormat.EDS: "eds", ParseFormat.DMRS: "dmrs"}


def parse(
    files: FilesArgument = None,
    name_or_folder: ParserOption = None,
    output_format: Annotated[
        ParseFormat,
        typer.Option("--format", case_sensitive=False, help="relations is CSV: who did what."),
    ] = ParseFormat.PENMAN,
    output: OutputOption = None,
    column: ColumnOption = None,
    id_column: IdColumnOption = None,
    split: SplitOption = None,
    markers: Annotated[
        bool, typer.Option("--markers", help="Write alignments into PENMAN, as ~e.N.")
    ] = False,
    damr_file: Annotated[
        Path | None, typer.Option("--damr", metavar="FILE", help="Also write DAMRs, as Parquet.")
    ] = None,
    tokenized: Annotated[bool, typer.Option("--tokenized", help="Split at spaces only.")] = False,
    device: DeviceOption = "auto",
) -> None:
    """Parse files, folders and tables of text into a graph a sentence: AMR, EDS or DMRS.

    Each line of a file is a sentence. In running text (--split) a blank line
    ends a sentence and a line break does not. Raw text parses best. Inline
    markup is passed over.

    In PENMAN, `::offsets b=4-7` says that b comes from characters 4 to 7 of
    ::snt, from 0 and the end excluded. Where ids name a document, ::document
    and ::span are added. The penman library misreads a sentence that holds
    `::`; take such text from JSON Lines.

    --format jsonl has id, sentence, tokens, token_offsets, graph, alignment,
    placeholder, document, span and document_alignment. --format eds and dmrs
    are the native formats of those models, which, like any transition parser,
    take neither --damr nor --tokenized.

    A table is a file named .csv, .tsv, .tab, .jsonl, .ndjson or .json, or one
    that plainly starts as a table. Without --column it is refused.
    """
    from damr.api.documents import read_documents

    show_warnings()
    if damr_file and is_standard_stream(damr_file):
        raise typer.BadParameter("--damr needs a file: Parquet cannot go to standard output")
    if markers and output_format is not ParseFormat.PENMAN:
        raise typer.BadParameter("--markers goes only with --format penman")
    folder = locate(name_or_folder)
    documents = read_documents(files or "-", column=column, id_column=id_column, split=split)
    refuse_overwriting([*documents.files, folder], [output, damr_file])

    from damr.api.loading import load_model
    from damr.api.model import Parser

    model = load_model(folder, device=device)
    if not isinstance(model, Parser):
        raise InputError("this model is no parser", folder)
    if _NEEDS.get(output_format, model.formalism) != model.formalism:
        wanted = "relations" if output_format is ParseFormat.RELATIONS else output_format.name
        message = f"this model parses to {model.formalism.upper()}, so it cannot write {wanted}"
        raise InputError(message, folder)
    parses = model.parse(documents, tokenized=tokenized, damr_file=damr_file)
    shown = with_progress(map(_warned, parses), documents.files)
    write_output(_written(shown, output_format, markers), output)


def _warned(parse: "Parse") -> "Parse":
    if parse.placeholder and (place := parse.excerpt):
        message = "%s:%s: %s; wrote a placeholder graph"
        _log.warning(message, place.file, place.line, parse.placeholder)
    return parse


def _written(parses: Iterable["Parse"], form: ParseFormat, markers: bool) -> Iterator[str]:
    from damr.api.parses import relations_csv

    match form:
        case ParseFormat.RELATIONS:
            return relations_csv(parses)
        case ParseFormat.PENMAN:
            return (parse.penman(markers=markers) for parse in parses)
        case ParseFormat.JSONL:
            return (parse.json() for parse in parses)
        case ParseFormat.EDS | ParseFormat.DMRS:
            return (parse.native() for parse in parses)
