"""A stream of sentences through a network: in batches, on all cores, and back in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from damr.models.anchored.inference import Runner
from damr.nn.pieces import Pieces
from damr.nn.workers import in_order
from damr.text.chunks import TokenizedSentence
from damr.text.tokens import Token

_Answer = TypeVar("_Answer")


class _Batch(NamedTuple):
    sentences: dict[int, TokenizedSentence]
    """By their place in the input."""
    pieces: list[Pieces]
    """None for sentences without tokens."""


def stream(
    runner: Runner,
    chunks: Iterable[list[TokenizedSentence]],
    run: Callable[[list[TokenizedSentence], list[Pieces]], Iterable[_Answer]],
    empty: Callable[[TokenizedSentence], _Answer],
    as_read: Callable[[Sequence[Token]], Sequence[Token]] = tuple,
) -> Iterator[_Answer]:
    """`run` answers a batch, and `empty` a sentence with no tokens. The encoder sees `as_read`.

    The input is read in the caller's thread, a few hundred sentences ahead.
    """

    def batches() -> Iterator[_Batch]:
        start = 0
        for chunk in chunks:
            numbered = list(enumerate(chunk, start))
            start += len(chunk)
            if wordless := {number: item for number, item in numbered if not item.tokens}:
                yield _Batch(wordless, [])
            filled = [pair for pair in numbered if pair[1].tokens]
            pieces = [runner.pieces(as_read(item.tokens)) for _, item in filled]
            for batch in runner.batches(pieces):
                yield _Batch(dict(filled[at] for at in batch), [pieces[at] for at in batch])

    def answer(batch: _Batch) -> dict[int, _Answer]:
        sentences = list(batch.sentences.values())
        found = run(sentences, batch.pieces) if batch.pieces else map(empty, sentences)
        return dict(zip(batch.sentences, found, strict=True))

    ready: dict[int, _Answer] = {}
    turn = 0
    for answers in in_order(answer, batches(), runner.workers()):
        ready.update(answers)
        while turn in ready:
            yield ready.pop(turn)
            turn += 1
