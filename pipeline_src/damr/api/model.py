"""Trained parsers, loaded from their folders."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from damr.amr.construct.assembly import construct
from damr.amr.construct.settings import ConstructSettings
from damr.amr.distributed.checks import check_damr, check_header
from damr.amr.distributed.types import Damr, Header
from damr.api.documents import Given, Sentences, answer
from damr.api.parses import Parse, published
from damr.errors import InputError
from damr.formats.mrs.types import SpanGraph
from damr.formats.penman.types import Graph
from damr.models.parsers import loading
from damr.models.parsers.folder import open_model
from damr.text.tokens import split_at_spaces, tokenize

if TYPE_CHECKING:
    from damr.models.mrs.parser import MrsParser
    from damr.models.transition.parser import TransitionParser


class Parser(ABC):
    """What all parsers have. Get one from `load_model`."""

    formalism: str
    """"amr", "eds" or "dmrs"."""

    @abstractmethod
    def parse(
        self, sentences: Sentences, *, tokenized: bool = False, damr_file: str | Path | None = None
    ) -> Iterator[Parse]:
        """One graph for each sentence, in order. `tokenized` splits at white space only.

        `damr_file` gets the DAMRs as Parquet, and appears once the last parse has been drawn.
        """


class Model(Parser):
    """An AMR parser that gives DAMRs, and so probabilities."""

    formalism = "amr"

    def __init__(self, parser: loading.DamrWriter, settings: ConstructSettings) -> None:
        self._parser, self._settings = parser, settings

    @property
    def header(self) -> Header:
        """The label sets of this model's DAMRs."""
        return self._parser.header

    def parse(
        self, sentences: Sentences, *, tokenized: bool = False, damr_file: str | Path | None = None
    ) -> Iterator[Parse]:
        return self._constructed(self._analysed(sentences, tokenized), damr_file)

    def damrs(self, sentences: Sentences, *, tokenized: bool = False) -> Iterator[Damr]:
        """One DAMR for each sentence, in order."""
        return (damr for _, damr in self._analysed(sentences, tokenized))

    def construct(self, damr: Damr) -> Parse:
        """The graph of a DAMR, under the settings that the model was packed with."""
        check_header(damr.header)
        check_damr(damr)
        return published(construct(damr, self._settings))

    def _analysed(self, sentences: Sentences, tokenized: bool) -> Iterator[tuple[Given, Damr]]:
        tokenizer = split_at_spaces if tokenized else tokenize
        return answer(
            sentences, lambda batch: self._parser.parse((one[:2] for one in batch), tokenizer)
        )

    def _constructed(
        self, analysed: Iterator[tuple[Given, Damr]], damr_file: str | Path | None
    ) -> Iterator[Parse]:
        with ExitStack() as stack:
            if damr_file:
                from damr.amr.distributed.parquet import damr_writer

                write = stack.enter_context(damr_writer(Path(damr_file), self.header))
            for (_, _, excerpt), damr in analysed:
                if damr_file:
                    write(damr)
                yield published(construct(damr, self._settings), excerpt=excerpt)


class SpanModel(Parser):
    """A parser of EDS or DMRS, or a transition parser of AMR. It gives no DAMR.

    It splits words in its own way, and strips each sentence, so that spans count from where `::snt`
    starts.
    """

    def __init__(self, parser: "MrsParser | TransitionParser") -> None:
        self._parser, self.formalism = parser, parser.kind

    def parse(
        self, sentences: Sentences, *, tokenized: bool = False, damr_file: str | Path | None = None
    ) -> Iterator[Parse]:
        if tokenized or damr_file:
            raise InputError("this parser takes neither --damr nor --tokenized")
        graphs = answer(
            sentences, lambda batch: self._parser.parse(one[1].strip() for one in batch)
        )
        return (self._parse_of(*pair) for pair in graphs)

    def _parse_of(self, given: Given, graph: SpanGraph) -> Parse:
        from damr.models.parsers.span_parses import as_parse

        (identifier, text, excerpt), kind = given, self._parser.kind
        parse = as_parse(identifier, text.strip(), graph, kind, self._written)
        kept = SpanGraph([], [], None) if parse.placeholder else graph
        mrs = None if kind == "amr" else (kind, kept)
        return published(parse, excerpt=excerpt and excerpt.stripped(), mrs=mrs)

    def _written(self, graph: SpanGraph) -> Graph:
        from damr.formats.mrs.formats import as_penman
        from damr.models.transition.amr import to_amr

        kind = self._parser.kind
        return to_amr(graph) if kind == "amr" else as_penman(graph, kind)


def load_amr_model(folder: Path, device: str) -> Model:
    """The loader of every kind that writes DAMRs."""
    parser, settings = open_model(folder)
    return Model(loading.load_parser(parser, device), settings)


def load_mrs_model(folder: Path, device: str) -> SpanModel:
    """The loader of the graph parser of EDS and DMRS."""
    from damr.models.mrs.parser import MrsParser

    return SpanModel(MrsParser.load(folder, device))


def load_transition_model(folder: Path, device: str) -> SpanModel:
    """The loader of the transition parser."""
    from damr.models.transition.parser import TransitionParser
    from damr.nn.device import choose_device

    return SpanModel(TransitionParser.load(folder, choose_device(device)))
