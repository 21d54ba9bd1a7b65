"""The stems that the grammar might give a word."""

import re
from functools import lru_cache

from damr.text.lemmas import PartOfSpeech, lemma, parts_of_speech

PREFIXES = ("un", "re", "pre", "mis", "co", "over", "under", "out", "counter")
"""The grammar may give one a node of its own, beside that of the rest of the word."""
PARTS: dict[str, PartOfSpeech] = {"_n": "NOUN", "_v": "VERB", "_a": "ADJ"}

_ADVERBS = (("ily", "y"), ("ly", ""), ("ly", "le"), ("ally", ""), ("ly", "l"), ("ly", "e"))
_BRITISH = ((r"our", "or"), (r"is(?=e$|ation$|er$)", "iz"), (r"(?<=[bt])re$", "er"))
_LEAST_STEM = 3


@lru_cache(maxsize=65536)
def stems(word: str, tag: str) -> dict[str, str]:
    """Each with how it was made, the likeliest first. `word` is in lower case.

    >>> stems("unhappily", "_a")
    {'unhappy': 'adverb', 'unhappily': 'lemma', 'happy': 'prefix'}
    """
    word = word.replace("_", "-")  # it would end the stem
    if not (part := PARTS.get(tag)):
        return {word: "word"}
    found = _whole(word, part)
    found.setdefault(word, "word")
    for pattern, american in _BRITISH:
        if _is(spelt := re.sub(pattern, american, next(iter(found))), part):
            found.setdefault(spelt, "spelling")
    for prefix in PREFIXES:
        if word.startswith(prefix) and len(word) >= len(prefix) + _LEAST_STEM:
            rest = next(iter(_whole(word[len(prefix) :], part)))
            if _is(rest, part):
                found.setdefault(rest, "prefix")
    return found


def _whole(word: str, part: PartOfSpeech) -> dict[str, str]:
    plain = {lemma(word, part): "lemma"}
    if part != "ADJ" or not word.endswith("ly") or _is(word, part):
        return plain
    guesses = [word.removesuffix(end) + to for end, to in _ADVERBS if word.endswith(end)]
    return {next((one for one in guesses if _is(one, part)), guesses[0]): "adverb"} | plain


def _is(word: str, part: PartOfSpeech) -> bool:
    return part in parts_of_speech(word)
