"""PropBank as a corpus of roles: the rolesets, and their examples in the spelling of plain text.

An example labels one predicate of its sentence, and gives each argument's phrase but not its head.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from damr.corpus.propbank import roleset_elements
from damr.corpus.selection import sentence_key
from damr.formats.propositions.phrases import trimmed
from damr.formats.propositions.types import Proposition, Sentence, Span, Word
from damr.store.versions import Format
from damr.text.lemmas import possible_lemmas
from damr.text.tokens import straightened

FORMAT = Format("PropBank examples", 1)

_TRACE = re.compile(r"\[?\*[\w*?-]*\]?(-\d+)?")
_COINDEXING = re.compile(r"^\[(?=\w)|(?<=\S)\](-\d+)?$")
_PLAIN = {"``": '"', "''": '"', "`": "'", "/.": ".", "/?": "?", "/-": "-"}
_PLAIN |= {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
_RENAMED = {"ARGM-PNC": "ARGM-PRP"}
_QUOTED_LETTERS = 30
"""A sentence whose first so many letters stand in another is taken to be quoted there."""


class Entry(NamedTuple):
    """What PropBank says of a roleset."""

    aliases: list[tuple[str, str]]
    """The words that evoke it, parted by spaces, and their class: `v`, `n`, `j` or another."""
    functions: dict[str, str]
    """By an argument's number, its function: "PAG" for an agent."""
    is_established: bool
    """Whether PropBank 3.1 had it. The public corpora were labelled before the others came."""


class PropBank(NamedTuple):
    entries: dict[str, Entry]
    examples: list[Sentence]
    """Each has `spans`. Its `roles` stand on the first word of each, as no head is known."""

    def save(self, path: Path) -> None:
        """As one JSON file."""
        rows = [(one.text, one.propositions[0], one.spans[0]) for one in self.examples]
        FORMAT.write_json(path, {"entries": self.entries, "examples": rows})

    @classmethod
    def load(cls, path: Path) -> "PropBank":
        """From what `save` wrote."""
        content = FORMAT.read_json(path)
        entries = {
            name: Entry(list(map(tuple, aliases)), *rest)
            for name, (aliases, *rest) in content["entries"].items()
        }
        examples = [
            Sentence(
                tuple(map(Word, text.split())),
                (Proposition(position, roleset, tuple(map(tuple, roles))),),
                spans=(tuple(map(tuple, spans)),),
            )
            for text, (position, roleset, roles), spans in content["examples"]
        ]
        return cls(entries, examples)


def ingest_propbank(archive: Path, held_out: Collection[str]) -> tuple[PropBank, dict[str, int]]:
    """No example is, quotes or is quoted by a sentence whose key is `held_out`. Also the counts."""
    entries, found = {}, list[Sentence | None]()
    for element in roleset_elements(archive):
        name = element.get("id", "")
        entries[name] = entry = _entry(element)
        found += (_example(one, name, entry) for one in element.iter("example"))
    usable = [(sentence_key(one.text), one) for one in found if one]
    leaks = _overlapping({key for key, _ in usable}, held_out)
    examples = [one for key, one in usable if key not in leaks]
    counts = Counter(rolesets=len(entries), examples=len(examples))
    counts.update(unusable=len(found) - len(usable), dropped_leaks=len(usable) - len(examples))
    return PropBank(dict(sorted(entries.items())), examples), dict(counts)


def _overlapping(keys: Collection[str], held_out: Collection[str]) -> set[str]:
    def stretches(key: str) -> Iterator[str]:
        return (key[at : at + _QUOTED_LETTERS] for at in range(len(key) - _QUOTED_LETTERS + 1))

    ours, theirs = ({key[:_QUOTED_LETTERS] for key in side} for side in (keys, held_out))
    quoted = {stretch for key in held_out for stretch in ours.intersection(stretches(key))}
    return {
        key
        for key in keys
        if key in held_out
        or key[:_QUOTED_LETTERS] in quoted
        or not theirs.isdisjoint(stretches(key))
    }


def _entry(element: Element) -> Entry:
    aliases = (
        (" ".join(re.split(r"[\s_-]+", (one.text or "").lower())).strip(), one.get("pos", ""))
        for one in element.iter("alias")
    )
    roles = ((role.get("n", ""), role.get("f", "").upper()) for role in element.iter("role"))
    return Entry(
        [alias for alias in dict.fromkeys(aliases) if alias[0]],
        {number: function for number, function in roles if number.isdecimal()},
        any(
            one.get("version") == "3.1" and one.get("inuse") == "+" for one in element.iter("usage")
        ),
    )


def _example(element: Element, roleset: str, entry: Entry) -> Sentence | None:
    """None if its predicate or an argument cannot be placed, or if two of them overlap."""
    written = element.findtext("text", "").split()
    forms = list(map(_plain, written))
    words = tuple(Word(form) for form in forms if form)
    before = [0, *accumulate(map(bool, forms))]
    marks = (at for rel in element.iter("rel") for at in rel.get("relloc", "").split())
    places = [before[at] for at in _numbers(marks) if at < len(forms) and forms[at]]
    if not places:
        return None
    stems = {alias.partition(" ")[0] for alias, _ in entry.aliases}
    # Of "has proposed" and "giving up", the word that the roleset is listed under.
    position = max(places, key=lambda at: not stems.isdisjoint(possible_lemmas(words[at].form)))
    arguments = []
    for argument in element.iter("arg"):
        if any(map(_plain, phrase := (argument.text or "").split())):
            if not (place := _place(argument, phrase, written)):
                return None
            span = trimmed((before[place[0]], before[place[1] + 1] - 1), words)
            arguments.append((span, _RENAMED.get(role := argument.get("type", ""), role)))
    spans = tuple(span for span, _ in sorted(arguments))
    if any(one[1] >= other[0] for one, other in pairwise(sorted([*spans, (position, position)]))):
        return None
    roles = tuple((first, role) for (first, _), role in sorted(arguments))
    return Sentence(words, (Proposition(position, roleset, roles),), spans=(spans,))


def _place(argument: Element, phrase: list[str], written: Sequence[str]) -> Span | None:
    """Some arguments have no offsets, or wrong ones, but their words occur only once."""
    starts = [at for at in range(len(written)) if written[at : at + len(phrase)] == phrase]
    if len(starts) > 1:
        starts = [at for at in _numbers([argument.get("start", "")]) if at in starts]
    return (starts[0], starts[0] + len(phrase) - 1) if starts else None


def _numbers(texts: Iterable[str]) -> Iterator[int]:
    return (int(text) for text in texts if text.isdecimal())


def _plain(word: str) -> str:
    """Empty for a trace of the Penn Treebank.

    >>> [_plain(word) for word in ("[Mr.", "Dang]-1", "[*-1]-2", "*PRO*", "``", "-LRB-")]
    ['Mr.', 'Dang', '', '', '"', '(']
    """
    if _TRACE.fullmatch(word):
        return ""
    return _PLAIN.get(word) or straightened(_COINDEXING.sub("", word))
