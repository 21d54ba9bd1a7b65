"""`damr srl`."""

from enum import StrEnum
from typing import Annotated

import typer

from damr.cli.output import OutputOption, refuse_overwriting, show_warnings, write_output
from damr.cli.streams import (
    ColumnOption,
    DeviceOption,
    FilesArgument,
    IdColumnOption,
    SplitOption,
    with_progress,
)
from damr.errors import InputError
from damr.ready import locate


class RoleFormat(StrEnum):
    CONLL = "conll"
    JSONL = "jsonl"


def srl(
    files: FilesArgument = None,
    name_or_folder: Annotated[
        str, typer.Option("--model", metavar="NAME|DIR", help="A ready model, or a model folder.")
    ] = "srl",
    output_format: Annotated[
        RoleFormat, typer.Option("--format", case_sensitive=False)
    ] = RoleFormat.CONLL,
    output: OutputOption = None,
    column: ColumnOption = None,
    id_column: IdColumnOption = None,
    split: SplitOption = None,
    find_predicates: Annotated[
        bool, typer.Option("--find-predicates", help="Ignore the predicates that a table marks.")
    ] = False,
    device: DeviceOption = "auto",
) -> None:
    """Label senses and roles in CoNLL-2009, CoNLL-U, or files, folders and tables of text.

    A table is written in its own layout, with its senses and roles replaced.
    Text is written as CoNLL-U. Both put each role on its head word.

    --format jsonl gives each role's whole phrase. A line has id, document,
    sentence, tokens, token_offsets and predicates. A predicate has roleset and
    arguments, and an argument role, meaning and tokens (a range). Both have
    text, start, end and token (the head).
    """
    from damr.api.documents import read_documents

    show_warnings()
    folder = locate(name_or_folder)
    documents = read_documents(
        files or "-", column=column, id_column=id_column, split=split, conll=True
    )
    refuse_overwriting([*documents.files, folder], [output])

    from damr.api.loading import load_model
    from damr.api.roles import RoleModel, Roles

    model = load_model(folder, device=device)
    if not isinstance(model, RoleModel):
        raise InputError("this model labels no roles", folder)
    labelled = model.label(documents, find_predicates=find_predicates)
    write = Roles.json if output_format is RoleFormat.JSONL else Roles.conll
    write_output(map(write, with_progress(labelled, documents.files)), output)
