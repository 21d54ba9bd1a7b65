"""The ingested treebanks as anchored examples."""

from pathlib import Path

from damr.corpus.mrs import read_span_records
from damr.corpus.selection import draw
from damr.corpus.tables import Split
from damr.formats.mrs.types import FORMALISMS
from damr.models.mrs.anchoring import Example, anchor


def read_examples(corpus: Path, split: Split, most: int | None = None) -> list[Example]:
    """Of all corpora, in order. Where there are more than `most`, always the same are drawn."""
    pairs = list(zip(*(read_span_records(corpus, one, split) for one in FORMALISMS), strict=True))
    return [anchor(*pair) for pair in draw(pairs, most)]
