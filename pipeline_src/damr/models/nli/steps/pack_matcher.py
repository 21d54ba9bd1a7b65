"""Gather a matcher, its reader and its parser into one model folder."""

from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from damr.models.job import Job
from damr.models.nli.folder import pack_model
from damr.models.nli.given_parser import given_parser
from damr.models.registry import kind_of_parser


def run(job: Job) -> None:
    """The copy of a ready parser holds its encoder, as every model of a user does."""
    source, parts = given_parser(job), {name: job.input(name) for name in ("matcher", "reader")}
    with TemporaryDirectory() as scratch:
        resolve_name(kind_of_parser(source).copy_parser)(source, parser := Path(scratch, "parser"))
        pack_model(job.output("model"), parser=parser, **parts)
