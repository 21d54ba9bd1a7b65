"""What is to be labelled: a table of either layout, or text."""

import logging
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from damr.errors import InputError
from damr.formats.propositions.reader import looks_like_a_row, parse_table
from damr.formats.propositions.types import BLANK, Sentence, Word
from damr.text.documents import Cutter, Documents
from damr.text.excerpts import Excerpt
from damr.text.files import bare
from damr.text.sources import TEXT_SUFFIXES, TextSource
from damr.text.tokens import MAX_CHARACTERS, MAX_TOKENS, Token, straightened, tokenize

_log = logging.getLogger(__name__)

_MOST_TITLES, _MOST_PEEKED = 10, 10_000
_LIMITS = f"a sentence may have {MAX_TOKENS} tokens and {MAX_CHARACTERS} characters"
_RUN_TOGETHER = re.compile(
    r"(?i:(?:do|does|did|is|are|was|were|has|have|had|ca|wo|ai|[cw]ould|should|must)(nt)"
    r"|(?:gon|wan)(na)|got(ta)|(?:i|you|they)(ve)|(?:you|they)(re)|that(s))|[Ii](m)"
)
"""Contractions without an apostrophe. The group that matches is the second word."""


@dataclass(frozen=True)
class TableExcerpt(Excerpt):
    """A sentence of a CoNLL table. It is its own text: the words, with spaces between them."""

    table: Sentence = field(kw_only=True)


class DocumentsOrTables(Documents):
    """A file with a row of a CoNLL table among its first lines is read as such a table."""

    _text_suffixes = (*TEXT_SUFFIXES, ".conll", ".conllu", ".conllup", ".conll09")

    def _check(self, source: TextSource) -> None:
        if not self._is_conll(source):
            super()._check(source)

    def _excerpts(self, source: TextSource, cutter: Cutter) -> Iterator[Excerpt]:
        if self._is_conll(source):
            prefix = f"{source.name}:" if self._is_named else ""
            for one in parse_table(map(bare, source.lines()), source.name, labelled=False):
                identifier = f"{prefix}{one.id or one.line}"
                yield TableExcerpt(
                    identifier, source.name, 0, one.text, source.name, one.line, table=one
                )
            return
        for excerpt in super()._excerpts(source, cutter):
            if not self._column and not excerpt.is_split and looks_like_a_row(excerpt.written):
                message = "a row of a table, after lines of plain text"
                raise InputError(message, excerpt.file, excerpt.line)
            yield excerpt

    def _is_conll(self, source: TextSource) -> bool:
        titles = 0
        for line in map(bare, islice(source.lines_at_hand(), 0 if self._column else _MOST_PEEKED)):
            if looks_like_a_row(line):
                return True
            if (titles := titles + (line.strip()[:1] not in ("", "#"))) > _MOST_TITLES:
                break
        return False


def as_table(excerpt: Excerpt) -> tuple[Sentence, tuple[Token, ...]] | None:
    """The sentence as CoNLL-U, and its words' places in `excerpt.text`. None if it has no words.

    One past the limits is an error, but in running text only a warning, and None.
    """
    if isinstance(excerpt, TableExcerpt):
        return excerpt.table, tuple(_spaced(word.form for word in excerpt.table.words))
    text = excerpt.text
    if len(text) > MAX_CHARACTERS or len(tokens := _as_in_treebanks(tokenize(text))) > MAX_TOKENS:
        fault = InputError(_LIMITS, excerpt.file or f"sentence {excerpt.id}", excerpt.line)
        if not excerpt.is_split:
            raise fault
        _log.warning("%s; passed over %s", fault, excerpt.id)
        return None
    if not tokens:
        return None
    rows = [f"# sent_id = {' '.join(excerpt.id.split())}", f"# text = {' '.join(text.split())}"]
    if excerpt.names_its_document:
        rows.append(f"# document = {' '.join(excerpt.document.split())}")
    for at, token in enumerate(tokens, 1):
        notes = ["SpaceAfter=No"] if at < len(tokens) and tokens[at].glued else []
        if excerpt.names_its_document:
            notes.append("TokenRange={}:{}".format(*excerpt.locate((token.start, token.end))))
        rows.append("\t".join([str(at), token.text, *[BLANK] * 7, "|".join(notes) or BLANK, BLANK]))
    words = tuple(Word(straightened(token.text)) for token in tokens)
    return Sentence(words, lines=tuple(rows), line=excerpt.line or 1), tokens


def _spaced(forms: Iterable[str]) -> Iterator[Token]:
    start = 0
    for form in forms:
        yield Token(form, start, start + len(form), glued=False)
        start += len(form) + 1


def _as_in_treebanks(given: Iterable[Token]) -> tuple[Token, ...]:
    """
    >>> [(token.text, token.start) for token in _as_in_treebanks(tokenize("I can't"))]
    [('I', 0), ('ca', 2), ("n't", 4)]
    """
    tokens = [part for token in given for part in _parted(token)]
    for at in range(1, len(tokens)):
        can, rest = tokens[at - 1 : at + 1]
        if can.text.lower() == "can" and re.fullmatch("['\u2019][tT]", rest.text):
            tokens[at - 1] = Token(can.text[:-1], can.start, can.end - 1, can.glued)
            tokens[at] = Token(can.text[-1] + rest.text, can.end - 1, rest.end, rest.glued)
    return tuple(tokens)


def _parted(token: Token) -> tuple[Token, ...]:
    """Else "wont" would lose its negation, and "dont" be a verb of its own."""
    if not ((found := _RUN_TOGETHER.fullmatch(token.text)) and found.lastindex):
        return (token,)
    cut = found.start(found.lastindex)
    first = Token(token.text[:cut], token.start, token.start + cut, token.glued)
    return first, Token(token.text[cut:], first.end, token.end, glued=True)
