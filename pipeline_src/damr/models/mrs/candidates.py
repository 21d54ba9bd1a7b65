"""The predicates that a word may have under a part of speech, each described by features."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from damr.models.anchored.counts import magnitude
from damr.models.mrs.labels import WORD, surface
from damr.models.mrs.lexicon import Lexicon
from damr.models.mrs.stems import PARTS, stems
from damr.text.lemmas import parts_of_speech

_WELL_KNOWN = 8
"""A word that was seen so often under a tag gets no guesses."""
_LEAST_FOR_A_VECTOR = 3
_REACH = 7
_MOST_CUES = 2
_JOINS = re.compile(r"[+-]")


class Context(NamedTuple):
    """All that a word's candidates take from the words after it."""

    cues: tuple[tuple[str, int], ...]
    """The nearest particles, each with the class of its distance."""
    phrases: tuple[str, ...]
    """Of the stems of several words that it has begun, those that go on here."""


def context_of(words: Sequence[str], at: int, tag: str, lexicon: Lexicon) -> Context:
    """`words` are a sentence's, in lower case."""
    ahead = words[at + 1 : at + 1 + _REACH] if tag in PARTS else ()
    cues = [(one, magnitude(far)) for far, one in enumerate(ahead) if one in lexicon.particles]
    known = (surface(label) for label in lexicon.by_word.get(words[at], ()))
    long = [
        parts.stem for parts in known if parts and parts.tag == tag and not parts.stem.isalpha()
    ]
    text = _JOINS.sub("", "".join(words[at : at + _REACH])) if long else ""
    phrases = (stem for stem in long if text.startswith(_JOINS.sub("", stem)))
    return Context(tuple(cues[:_MOST_CUES]), tuple(phrases))


def describe_candidates(
    word: str, tag: str, context: Context, lexicon: Lexicon
) -> dict[str, list[str]]:
    """By label, always as many features and in one order. There is at least one candidate."""
    seen = Counter[tuple[str, str]]()
    for label, count in lexicon.by_word.get(word, {}).items():
        if (parts := surface(label)) and parts.tag == tag:
            first, *more = _JOINS.split(parts.stem)
            if first != word or not more or parts.stem in context.phrases:
                seen[parts.stem, parts.ending] = count
    made = stems(word, tag)
    related = [(stem, ending) for stem in made for ending in lexicon.by_stem.get((stem, tag), ())]
    found = [*seen, *related]
    if not found or (tag in PARTS and seen.total() < _WELL_KNOWN):
        found += _guesses(made, tag, lexicon)
    if tag == "_v":
        found += ((next(iter(made)), f"_v_{cue}") for cue, _ in context.cues)
    cues = dict(reversed(context.cues))
    standing = f"{bool(seen)} {bool(related)} {PARTS.get(tag) in parts_of_speech(word)}"

    def describe(stem: str, ending: str) -> list[str]:
        of_stem = lexicon.by_stem.get((stem, tag), Counter()) if stem != WORD else Counter()
        count, own = of_stem[ending], seen[stem, ending]
        how = made.get(stem, "unknown" if stem == WORD else "listed")
        senses = lexicon.particles.intersection(ending[3:].split("-"))
        distance = min((cues.get(sense, 9) for sense in senses), default=None)
        return [
            f"ending {ending}",
            f"predicate _{stem}{ending}" if count >= _LEAST_FOR_A_VECTOR else "predicate",
            f"by word {magnitude(own)} {magnitude(seen.total() - own)}",
            f"by stem {magnitude(count)} {magnitude(of_stem.total() - count)}",
            f"made {how} {standing} {count > 0}",
            f"cue {tag} {distance} {count > 0}",
            f"phrase {bool(_JOINS.search(stem))} {stem in context.phrases} {bool(context.phrases)}",
        ]

    return {f"_{stem}{ending}": describe(stem, ending) for stem, ending in dict.fromkeys(found)}


def _guesses(made: dict[str, str], tag: str, lexicon: Lexicon) -> list[tuple[str, str]]:
    main, *others = made
    endings = lexicon.usual_endings.get(tag) or [tag]
    return [
        *((main, ending) for ending in endings),
        *((stem, endings[0]) for stem in others),
        *((WORD, ending) for ending in lexicon.by_stem.get((WORD, tag), ())),
    ]
