"""Running text as sentences."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from damr.text.tokens import MAX_CHARACTERS, Token, stream_tokens

_ENDS = re.compile(r"[.!?\u2026]+")
_INITIAL = re.compile(r"[A-HJ-Z]")
_CLOSERS = frozenset("\"')]\u2019\u201d")
_OPENERS = frozenset("\"'([\u2018\u201c")


def split_sentences(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each sentence, with the line on which it starts. A blank line ends one; a line break not.

    >>> list(split_sentences(["It rang. Dr. Vale", "stood up!", "", "Why"]))
    [(1, 'It rang.'), (1, 'Dr. Vale stood up!'), (4, 'Why')]
    """
    pieces: list[str] = []
    first_line = size = 0
    for number, line in enumerate(lines, 1):
        # Only the line before can decide whether this one starts a sentence.
        context = pieces[-1] + " " if pieces else ""
        text = context + line.strip()
        position = len(context)
        starts = (start for start in _sentence_starts(text) if start >= len(context))
        for end in chain(starts, [None]):
            if piece := text[position:end].strip():
                first_line = first_line if pieces else number
                pieces.append(piece)
                size += len(piece)
            if pieces and (end is not None or not line.strip() or size > MAX_CHARACTERS):
                yield first_line, " ".join(pieces)
                pieces, size = [], 0
            position = end or 0
    if pieces:
        yield first_line, " ".join(pieces)


def _sentence_starts(text: str) -> Iterator[int]:
    has_ended = False
    previous: Token | None = None
    for token in stream_tokens(text):
        if has_ended and previous and not token.glued and _may_start(token.text):
            # From the space on, so that an opening markup tag stays with its sentence.
            gap = re.search(r"\s+", text[previous.end : token.start])
            yield previous.end + gap.end() if gap else token.start
        if _ENDS.fullmatch(token.text):
            is_initial = previous and _INITIAL.fullmatch(previous.text)
            has_ended = not (token.text == "." and is_initial)
        else:
            has_ended = has_ended and token.glued and token.text in _CLOSERS
        previous = token


def _may_start(word: str) -> bool:
    return word in _OPENERS or (word[0].isalnum() and not word[0].islower())
