"""The whole phrase of an argument, read off a tree of Universal Dependencies.

It is the unbroken run of words that depend on the argument's head, but not by way of the predicate
or of another of its arguments. As in PropBank, it leaves out a leading conjunction, the punctuation
at its ends, and the words that tie it to some other predicate.
"""

import re
from collections.abc import Sequence

from damr.formats.propositions.types import Proposition, Sentence, Span, Word

_PUNCTUATION = re.compile(r"""[-.,;:!?"'`()\[\]{}<>*/|~=_\u2013\u2014\u2026\u00ab\u00bb]+""")
_PAIRS = list(zip("([{<\"'\u00ab", ")]}>\"'\u00bb", strict=True))
_MOST_INSIDE_A_QUOTE = 2
"""Marks between a quotation's last word and its end, as in `"Stop!"`."""
_ONE_WORD = ("LVB", "PRR")
_AUXILIARY = ("cop", "aux")
_OF_A_CLAUSE = (*_AUXILIARY, "nsubj", "csubj", "expl", "mark", "discourse", "vocative")
_BESIDE_A_CLAUSE = ("advcl", "parataxis")


def spans_of(sentence: Sentence) -> tuple[tuple[Span, ...], ...]:
    """The sentence's own, or else those of its tree. With neither, each is its head word."""
    return sentence.spans or tuple(_phrases(item, sentence.words) for item in sentence.propositions)


def is_punctuation(form: str) -> bool:
    """Signs such as $ and % count as words."""
    return bool(_PUNCTUATION.fullmatch(form))


def trimmed(span: Span, words: Sequence[Word], bounds: Span | None = None) -> Span:
    """Without punctuation at its ends, but with the partner of a bracket or a quote that it holds.

    The partner is sought within `bounds`, which are by default the span's own.

    >>> words = [Word(form) for form in ', as " little tigers " .'.split()]
    >>> trimmed((0, 6), words), trimmed((2, 6), words), trimmed((1, 4), words, (0, 6))
    ((1, 5), (3, 4), (1, 5))
    """
    (low, high), forms = bounds or span, [word.form for word in words]
    kept = [at for at in range(span[0], span[1] + 1) if not is_punctuation(forms[at])]
    if not kept:
        return span
    first, last = kept[0], kept[-1]
    for opening, closing in _PAIRS:
        inside = forms[first : last + 1]
        surplus = inside.count(opening) - inside.count(closing)
        is_odd = opening == closing and inside.count(opening) % 2 == 1
        after = forms[last + 1 : min(high, last + 1 + _MOST_INSIDE_A_QUOTE) + 1]
        if (surplus > 0 or is_odd) and closing in after:
            between = after[: after.index(closing)]
            if all(map(is_punctuation, between)):
                last += len(between) + 1
                continue
        if (surplus < 0 or is_odd) and first > low and forms[first - 1] == opening:
            first -= 1
    is_possessive = last < span[1] and forms[last + 1] == "'" and forms[last].endswith("s")
    return first, last + (is_possessive and "'" not in forms[: last + 1])


def _phrases(proposition: Proposition, words: Sequence[Word]) -> tuple[Span, ...]:
    children: list[list[int]] = [[] for _ in words]
    for at, word in enumerate(words):
        if word.head:
            children[word.head - 1].append(at)
    way_up = [proposition.position]
    while head := words[way_up[-1]].head:
        way_up.append(head - 1)
    heads = {at for at, _ in proposition.roles}

    def phrase(head: int, role: str) -> Span:
        barred = {*heads, proposition.position, *_foreign(head, role, way_up, words, children)}
        members = [head]
        for member in members:
            members += (at for at in children[member] if at not in barred)
        first = last = head
        while first - 1 in members:
            first -= 1
        while last + 1 in members:
            last += 1
        start, end = trimmed((first, last), words)
        return min(start, head), max(end, head)

    return tuple(phrase(head, role) for head, role in proposition.roles)


def _foreign(
    head: int, role: str, way_up: list[int], words: Sequence[Word], children: list[list[int]]
) -> list[int]:
    """Those of the head's dependents that are no part of the argument."""

    def relation(at: int) -> str:
        return words[at].relation.partition(":")[0]

    def is_clause(at: int) -> bool:
        return any(relation(child) in _OF_A_CLAUSE for child in children[at])

    own, is_above = children[head], head in way_up[1:]
    if role.endswith(_ONE_WORD) or head == way_up[0] or (is_above and role.endswith("MOD")):
        return own
    foreign = [at for at in own if at < head and words[at].relation == "cc"]
    link = way_up[way_up.index(head) - 1] if is_above else None
    if link is not None:
        foreign.append(link)
    is_verb = words[head].tag.startswith("V")
    if link is not None and (relation(link) in _AUXILIARY or not is_verb):
        # The head stands for its whole clause in the tree, but is only a phrase of it.
        foreign += (at for at in own if relation(at) in (*_OF_A_CLAUSE, *_BESIDE_A_CLAUSE))
        conjuncts = (at for at in own if relation(at) == "conj")
        foreign += (at for at in conjuncts if is_clause(at) or words[at].tag.startswith("V"))
    is_modified = link is not None and relation(link) not in _AUXILIARY
    is_shared_agent = role.endswith("0") and words[head].head != way_up[0] + 1
    if is_modified or is_shared_agent:  # "with the man who left"; "rely on him to help"
        prepositions = (at for at in own if at < head and relation(at) == "case")
        foreign += (at for at in prepositions if is_modified or words[at].form.lower() != "by")
    return foreign
