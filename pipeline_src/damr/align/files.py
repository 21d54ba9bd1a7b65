"""Align a PENMAN file, and write it again in ISI's notation."""

import logging
from pathlib import Path

from damr.align.aligner import Aligner, Example
from damr.align.settings import AlignSettings
from damr.corpus.amr_reader import entry_sentence
from damr.corpus.links import own_links
from damr.corpus.offsets import locate_tokens, split_isi_tokens
from damr.corpus.tables import Links
from damr.errors import InputError
from damr.graph.ids import repeated_ids
from damr.graph.markers import format_addresses, format_marked
from damr.graph.reader import Entry, read_entries
from damr.graph.types import Alignment
from damr.text.tokens import tokenize
from damr.text.word_lists import WordLists

# These hold an earlier alignment (ISI's, JAMR's or the parser's), which would contradict the new.
_OUTDATED_KEYS = ("alignments", "node", "edge", "root", "offsets")

_log = logging.getLogger(__name__)


def align_file(path: Path, lists: WordLists) -> list[str]:
    """The text of each entry, aligned by a model that is learnt from this file alone."""
    entries = list(read_entries(path))
    if not entries:
        raise InputError("the file holds no graph, so there is nothing to align", path)
    for warning in repeated_ids(entries, path):
        _log.warning("%s", warning)
    examples = [_example(entry, path) for entry in entries]
    links = Aligner(examples, lists, AlignSettings().iterations).align_training()
    return [
        format_aligned(entry, example.sentence, its_links)
        for entry, example, its_links in zip(entries, examples, links, strict=True)
    ]


def _example(entry: Entry, path: Path) -> Example:
    try:
        sentence = entry_sentence(entry)
    except InputError as error:
        raise InputError(error.message, path, entry.line) from None
    try:
        anchors = own_links(entry, sentence)
    except InputError as error:
        _log.warning("%s:%d: %s; aligned without it", path, entry.line, error)
        anchors = None
    return Example(sentence, entry.graph, anchors or {})


def format_aligned(entry: Entry, sentence: str, links: Links) -> str:
    """The entry with `links` in place of its own alignment, and a blank line."""
    tokens = _tokens_and_tags(sentence)
    alignment = _in_tokens(links, tokens, sentence)
    metadata = {key: value for key, value in entry.metadata.items() if key not in _OUTDATED_KEYS}
    metadata |= {"snt": sentence, "tok": " ".join(tokens)}
    metadata["tok"] = metadata.pop("tok")  # next to the alignment that counts its tokens
    if addresses := format_addresses(entry, alignment):
        metadata["alignments"] = addresses
    comments = "".join(f"# ::{key} {value}".rstrip() + "\n" for key, value in metadata.items())
    return f"{comments}{format_marked(entry, alignment)}\n\n"


def _tokens_and_tags(sentence: str) -> list[str]:
    """Markup stays, as in ISI's files: without it, the "i" of "<i>i</i>" has no certain place."""
    pieces, end = [], 0
    for token in tokenize(sentence):
        pieces += [sentence[end : token.start], token.text]
        end = token.end
    return split_isi_tokens(" ".join([*pieces, sentence[end:]]).replace("><", "> <"))


def _in_tokens(links: Links, tokens: list[str], sentence: str) -> Alignment:
    places = locate_tokens(tokens, sentence) or []
    words = {(token.start, token.end) for token in tokenize(sentence)}
    return {
        part: tuple(
            position
            for position, place in enumerate(places)
            if place in words and any(start <= place[0] < end for start, end in spans)
        )
        for part, spans in links.items()
    }
