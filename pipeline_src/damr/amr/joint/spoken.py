"""Sentences as speech recognisers and hurried people write them."""

import re

from damr.text.tokens import strip_markup, tokenize

_LONGEST = 25
_PUNCTUATION = re.compile(r"[.,;:!?\"\u201c\u201d]+|--+")


def spoken(sentence: str) -> str | None:
    """In lower case and without punctuation, each word at its old offset.

    None for a sentence that nobody would say: a long one, or one with markup.

    >>> spoken("Well, is Ada 2.5?")
    'well  is ada 2.5 '
    """
    tokens, characters = tokenize(sentence), list(sentence.lower())
    if len(tokens) > _LONGEST or strip_markup(sentence) != sentence:
        return None
    for token in tokens:
        if _PUNCTUATION.fullmatch(token.text):
            characters[token.start : token.end] = " " * len(token.text)
    text = "".join(characters)
    return text if len(text) == len(sentence) and text.strip() and text != sentence else None
