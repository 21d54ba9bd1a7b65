"""The pairs whose sentences differ only in word order or in a negation, where a graph should help.

Case, punctuation, inflection, articles and auxiliaries do not count, nor do "there" and "by". So a
passive is a change of order, and "There is no dog barking" negates "A dog barks".
"""

from damr.text.lemmas import lemma
from damr.text.tokens import tokenize

WORD_ORDER, NEGATION = SUBSETS = "only-word-order", "only-negation"

_IGNORED = frozenset({"a", "an", "the", "be", "do", "'m", "'re", "'s", "there", "by"})
_NEGATIONS = frozenset({"not", "n't", "no", "never"})
_NEGATED = {"nobody": "someone", "noone": "someone", "nothing": "something"}


def subset_of(premise: str, hypothesis: str) -> str | None:
    """One of `SUBSETS`, or None.

    >>> subset_of("A dog chased the man.", "The man was chased by a dog.")
    'only-word-order'
    >>> subset_of("A dog barks.", "The dog doesn't bark.")
    'only-negation'
    """
    ours, theirs = _words(premise), _words(hypothesis)
    if ours == theirs:
        return None
    if sorted(ours) == sorted(theirs):
        return WORD_ORDER
    return (
        NEGATION if _affirmed(ours) == _affirmed(theirs) and _negate_unalike(ours, theirs) else None
    )


def _words(sentence: str) -> list[str]:
    forms = (token.form for token in tokenize(sentence) if any(map(str.isalnum, token.form)))
    lemmas = (lemma(lemma(form, "VERB"), "NOUN") for form in forms)
    return ["someone" if word == "somebody" else word for word in lemmas if word not in _IGNORED]


def _affirmed(words: list[str]) -> list[str]:
    return [_NEGATED.get(word, word) for word in words if word not in _NEGATIONS]


def _negate_unalike(ours: list[str], theirs: list[str]) -> bool:
    counts = {sum(w in _NEGATIONS or w in _NEGATED for w in words) for words in (ours, theirs)}
    return len(counts) > 1
