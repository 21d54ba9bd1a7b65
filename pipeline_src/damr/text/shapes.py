"""What a word looks like."""

import re


def shape(word: str) -> str:
    """Its runs of capitals, small letters and digits, up to four.

    >>> shape("France"), shape("pERK1"), shape("1A"), shape("%")
    ('Aa', 'aA0', '0A', '.')
    """
    classes = "".join(
        "A" if letter.isupper() else "a" if letter.isalpha() else "0" if letter.isdigit() else "."
        for letter in word
    )
    return re.sub(r"(.)\1+", r"\1", classes)[:4]
