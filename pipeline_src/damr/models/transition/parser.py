"""A trained parser, and its self-contained model folder."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

import torch

from damr.formats.mrs.tokens import in_characters, split_words
from damr.formats.mrs.types import SpanGraph
from damr.models.transition.decoding import derive
from damr.models.transition.folder import FORMAT
from damr.models.transition.lexicon import PredicateLexicon
from damr.models.transition.linearisations import SYSTEMS
from damr.models.transition.network import TransitionNetwork
from damr.models.transition.reader import InputReader, SentenceInput, stacked
from damr.models.transition.settings import TransitionSettings
from damr.models.transition.tables import StepTables
from damr.nn.batching import in_chunks, length_buckets
from damr.nn.weights import load_weights, save_weights
from damr.store.atomic import atomic_directory
from damr.store.folders import describing, seal, unseal
from damr.store.versions import Format
from damr.text.tokens import MAX_CHARACTERS, MAX_TOKENS, Token

GraphType = Literal["eds", "dmrs", "amr"]
BATCH_TOKENS = 4000

_TABLES, _TABLES_FILE = Format("transition tables", 1), "tables.json"
_TOKENS_AT_ONCE = 40_000


@dataclass(frozen=True)
class TransitionParser:
    kind: GraphType
    settings: TransitionSettings
    reader: InputReader
    lexicon: PredicateLexicon
    tables: StepTables
    network: TransitionNetwork

    @classmethod
    def build(
        cls,
        kind: GraphType,
        settings: TransitionSettings,
        reader: InputReader,
        lexicon: PredicateLexicon,
        tables: StepTables,
    ) -> "TransitionParser":
        """With an untrained network, on the reader's device."""
        sizes = reader.sizes, reader.source.width, len(tables.moves), len(tables.labels)
        network = TransitionNetwork(settings, *sizes).to(reader.names.output.weight.device)
        return cls(kind, settings, reader, lexicon, tables, network)

    @property
    def device(self) -> torch.device:
        """Where its weights are."""
        return self.network.move.weight.device

    def parse(
        self, sentences: Iterable[str], batch_tokens: int = BATCH_TOKENS
    ) -> Iterator[SpanGraph]:
        """In order and in bounded memory. With no words, or too many, the graph has no nodes."""
        split = (() if len(text) > MAX_CHARACTERS else split_words(text) for text in sentences)
        for chunk in in_chunks(split, lambda tokens: len(tokens) + 1, _TOKENS_AT_ONCE):
            usable = {
                at: tokens for at, tokens in enumerate(chunk) if 0 < len(tokens) <= MAX_TOKENS
            }
            words = list(usable.values())
            graphs = self.parse_readings(words, self.reader.read(words), batch_tokens)
            found = dict(zip(usable, graphs, strict=True))
            yield from (found.get(at, SpanGraph([], [], None)) for at in range(len(chunk)))

    @torch.no_grad()
    def parse_readings(
        self,
        sentences: Sequence[Sequence[Token]],
        readings: Sequence[SentenceInput],
        batch_tokens: int = BATCH_TOKENS,
    ) -> list[SpanGraph]:
        """As `parse`, for sentences that the reader has read."""
        derivations = [SYSTEMS[self.settings.linearisation].start(len(one)) for one in sentences]
        for batch in length_buckets(list(map(len, sentences)), batch_tokens):
            memory = self.network.encode(*stacked([readings[at] for at in batch], self.device))
            derive(self.network, self.tables, memory, [derivations[at] for at in batch])
        return [
            in_characters(self.lexicon.recovered(derivation.graph(), tokens), tokens)
            for derivation, tokens in zip(derivations, sentences, strict=True)
        ]

    def save(self, destination: Path) -> None:
        """Write and seal a model folder."""
        with atomic_directory(destination) as folder:
            self.reader.save(folder)
            tables = {"moves": self.tables.moves, "labels": self.tables.labels.entries}
            _TABLES.write_json(folder / _TABLES_FILE, tables | {"lexicon": asdict(self.lexicon)})
            save_weights(self.network, folder)
            # The encoder is inside the folder, and its name may be a path on this machine.
            settings = self.settings.model_dump(exclude={"threads"})
            settings["encoder"] = self.settings.encoder and "reader"
            seal(folder, FORMAT, {"kind": self.kind, "settings": settings})

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> "TransitionParser":
        """A damaged folder is an InputError that names the file."""
        content = unseal(folder, FORMAT)
        with describing(folder):
            kind, settings = content["kind"], TransitionSettings(**content["settings"])
        stored = _TABLES.read_json(folder / _TABLES_FILE)
        reader = InputReader.load(folder, device, bool(settings.encoder), settings.int8)
        tables = StepTables(stored["moves"], stored["labels"])
        parser = cls.build(kind, settings, reader, PredicateLexicon(**stored["lexicon"]), tables)
        load_weights(parser.network, folder)
        return parser
