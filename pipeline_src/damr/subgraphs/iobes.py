"""Spans as one tag a word: Inside, Outside, Begin, End, Single."""

from collections.abc import Iterable

OUTSIDE = "O"


def span_tags(length: int, type_name: str) -> list[str]:
    prefixes = "S" if length == 1 else f"B{'I' * (length - 2)}E"
    return [f"{prefix}-{type_name}" for prefix in prefixes]


def sentence_tags(length: int, spans: Iterable[tuple[int, int, str]]) -> list[str]:
    tags = [OUTSIDE] * length
    for start, end, type_name in spans:
        tags[start:end] = span_tags(end - start, type_name)
    return tags


def starts_span(tag: str) -> bool:
    return tag.startswith(("S-", "B-"))


def type_of(tag: str) -> str:
    return tag[2:]
