"""Examples made ready for one network. Their arrays are made batch by batch, and never kept."""

import zlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from damr.models.anchored.targets import Targets
from damr.models.graph.examples import SlotExample
from damr.models.graph.inputs import Featurizer
from damr.models.graph.requests import requests
from damr.models.graph.spoken import spoken_example
from damr.models.graph.tables import JointTables
from damr.models.graph.targets import make_targets
from damr.nn.encoder import Encoder
from damr.nn.pieces import Pieces

_SILVER_WITH_COPIES = 3
"""One in so many. Each copy costs a pass of the encoder, and silver is plentiful."""


@dataclass(eq=False, slots=True)
class Lesson:
    example: SlotExample
    pieces: Pieces
    tables: JointTables
    featurizer: Featurizer
    spoken: "Lesson | None" = None
    """The same in lower case and without punctuation."""
    requests: tuple["Lesson", ...] = ()

    def targets(self) -> Targets:
        """Made anew at each call, so that a large corpus need not keep them."""
        return make_targets(self.example, self.tables, self.featurizer)


def prepare(
    examples: Iterable[SlotExample],
    tables: JointTables,
    featurizer: Featurizer,
    encoder: Encoder,
    silver: Collection[str] = (),
) -> list[Lesson]:
    """An example with no node that the network could learn is left out."""

    def lesson(example: SlotExample | None) -> Lesson | None:
        if not (example and len(example.spans) > len(example.hosts)):
            return None
        return Lesson(example, encoder.pieces(example.tokens), tables, featurizer)

    prepared = []
    for example in examples:
        if plain := lesson(example):
            lot = zlib.crc32(example.sentence.encode(errors="replace")) % _SILVER_WITH_COPIES
            if example.corpus not in silver or lot == 0:
                plain.spoken = lesson(spoken_example(example))
                plain.requests = tuple(filter(None, map(lesson, requests(example))))
            prepared.append(plain)
    return prepared
