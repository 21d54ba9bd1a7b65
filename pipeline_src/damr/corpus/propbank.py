"""What PropBank's frame files and the role corpora add to the word lists."""

import re
import tarfile
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from damr.corpus.selection import sentence_key
from damr.formats.propositions.types import Proposition, Sentence, Word
from damr.text.word_lists import WordLists

_ROLESET = re.compile(rb"<roleset .*?</roleset>", re.DOTALL)
_CORE_ROLES = {f"{prefix}{number}": str(number) for prefix in ("ARG", "A") for number in range(7)}


class Roleset(NamedTuple):
    frame: str
    """As AMR writes it: "give-up-07"."""
    in_amr: bool
    aliases: list[str]
    """The words that evoke it, or that name one of its arguments."""
    functions: dict[str, str]
    """By an argument's number, its function: "PAG" for an agent."""
    examples: list[Sentence]
    """Each argument is marked on its first word."""
    meanings: dict[str, str]
    """By an argument's number, what it is: "giver"."""


def read_rolesets(archive: Path, members: str = "frames/*.xml") -> Iterator[Roleset]:
    """From the frame files in a .tar.gz."""
    return map(_roleset, roleset_elements(archive, members))


def roleset_elements(archive: Path, members: str = "frames/*.xml") -> Iterator[ElementTree.Element]:
    """Each is read apart, as a published file is not XML."""
    with tarfile.open(archive) as opened:
        for member in opened:
            if Path(member.name).match(members) and (file := opened.extractfile(member)):
                for text in _ROLESET.findall(file.read()):
                    with suppress(ElementTree.ParseError):
                        yield ElementTree.fromstring(text)


def with_rolesets(
    lists: WordLists,
    rolesets: Iterable[Roleset],
    labelled: Iterable[Sentence],
    held_out: Collection[str],
) -> WordLists:
    """Sentences whose keys are `held_out` are not counted."""
    used = [item for item in rolesets if item.in_amr or item.frame in lists.roles]
    used.sort(key=lambda item: item.frame)
    sentences = [*labelled, *(example for item in used for example in item.examples)]
    counts, sides = _count(item for item in sentences if sentence_key(item.text) not in held_out)
    frames = defaultdict(list, {stem: list(found) for stem, found in lists.frames.items()})
    aliases = defaultdict(list)
    for item in sorted(used, key=lambda item: -counts[item.frame]):
        stem = _stem(item.frame)
        if item.frame not in frames[stem]:
            frames[stem].append(item.frame)
        for alias in item.aliases:
            if alias != stem:
                aliases[alias].append(item.frame)
    # "Rising" is a noun alias of rise-01, but lemmas already lead there.
    derived = {word: _stem(found[0]) for word, found in aliases.items() if word not in frames}
    return replace(
        lists,
        frames=dict(frames),
        verbs={word: stem for word, stem in derived.items() if word[-3:] != "ing"} | lists.verbs,
        roles={item.frame: "".join(sorted(item.functions)) for item in used} | lists.roles,
        aliases=dict(aliases),
        sense_counts={item.frame: counts[item.frame] for item in used if counts[item.frame]},
        role_hints={
            item.frame: [
                " ".join(item.functions.get(number, "-") for number in "012"),
                *(_commonest(sides[item.frame, is_after]) for is_after in (False, True)),
            ]
            for item in used
        },
    )


def _count(
    sentences: Iterable[Sentence],
) -> tuple[Counter[str], dict[tuple[str, bool], Counter[str]]]:
    """How often each frame occurs, and which core role is the nearest before and after it."""
    counts: Counter[str] = Counter()
    sides: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for position, roleset, roles in sentence.propositions:
            frame = _as_frame(roleset)
            counts[frame] += 1
            core = [(at, _CORE_ROLES[role]) for at, role in sorted(roles) if role in _CORE_ROLES]
            sides[frame, False].update([role for at, role in core if at < position][-1:])
            sides[frame, True].update([role for at, role in core if at > position][:1])
    return counts, sides


def _commonest(counts: Counter[str]) -> str:
    return min(counts, key=lambda role: (-counts[role], role), default="-")


def _roleset(element: ElementTree.Element) -> Roleset:
    name = element.get("id", "")
    aliases = (item.text or "" for tag in ("alias", "argalias") for item in element.iter(tag))
    roles = {
        number: role for role in element.iter("role") if (number := role.get("n", "")).isdecimal()
    }
    return Roleset(
        _as_frame(name),
        any(u.get("resource") == "AMR" and u.get("inuse") == "+" for u in element.iter("usage")),
        list(dict.fromkeys(filter(None, map(_spaced, aliases)))),
        {number: role.get("f", "").upper() for number, role in roles.items()},
        [found for example in element.iter("example") if (found := _example(example, name))],
        {number: " ".join(role.get("descr", "").split()) for number, role in roles.items()},
    )


def _example(element: ElementTree.Element, roleset: str) -> Sentence | None:
    places = [at for rel in element.iter("rel") for at in rel.get("relloc", "").split()]
    if not (places and places[0].isdecimal()):
        return None
    roles = tuple(
        (int(start), argument.get("type", ""))
        for argument in element.iter("arg")
        if (start := argument.get("start", "")).isdecimal()
    )
    words = tuple(map(Word, element.findtext("text", "").split()))
    return Sentence(words, (Proposition(int(places[0]), roleset, roles),))


def _as_frame(roleset: str) -> str:
    return roleset.replace("_", "-").replace(".", "-")


def _stem(frame: str) -> str:
    return _spaced(frame.rpartition("-")[0])


def _spaced(words: str) -> str:
    return " ".join(words.lower().replace("_", " ").replace("-", " ").split())
