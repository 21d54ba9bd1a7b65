from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr.formats.propositions.phrases import spans_of, trimmed
from damr.formats.propositions.types import Proposition, Sentence, Word
from damr.scoring.spans import score_spans
from role_tables import propositions, trees


def sentence(tree, predicate, **roles):
    """Each word is form/relation/head. A role names its head's form."""
    parts = [word.split("/") for word in tree.split()]
    words = tuple(Word(form, "", "", int(head), relation) for form, relation, head in parts)
    forms = [word.form for word in words]
    heads = sorted((forms.index(form), role) for role, form in roles.items())
    return Sentence(words, (Proposition(forms.index(predicate), "x.01", tuple(heads)),))


def phrases(found):
    words = [word.form for word in found.words]
    return [" ".join(words[first : last + 1]) for first, last in spans_of(found)[0]]


@pytest.mark.parametrize(
    ("tree", "predicate", "roles", "expected"),
    [
        (
            "At/case/2 dawn/obl/6 ,/punct/2 the/det/5 otter/nsubj/6 swam/root/0 ./punct/6",
            "swam",
            {"TMP": "dawn", "ARG0": "otter"},
            ["At dawn", "the otter"],
        ),
        (
            "Otters/nsubj/5 are/cop/5 in/case/5 the/det/5 pond/root/0 and/cc/8 they/nsubj/8"
            " swim/conj/5",
            "are",
            {"ARG1": "Otters", "ARG2": "pond"},
            ["Otters", "in the pond"],
        ),
        (
            "Sit/root/0 with/case/4 the/det/4 man/obl/1 who/nsubj/6 sang/acl:relcl/4",
            "sang",
            {"ARG0": "man", "R-ARG0": "who"},
            ["the man", "who"],
        ),
        (
            "Rely/root/0 on/case/3 Ada/obl/1 to/mark/5 help/advcl/1",
            "help",
            {"ARG0": "Ada"},
            ["Ada"],
        ),
        (
            "Seen/root/0 by/case/3 Ada/obl/1 and/cc/5 Bo/conj/3",
            "Seen",
            {"ARG0": "Ada"},
            ["by Ada and Bo"],
        ),
        (
            "We/nsubj/3 often/advmod/3 take/root/0 walks/obj/3",
            "walks",
            {"ARGM-LVB": "take"},
            ["take"],
        ),
    ],
)
def test_a_phrase_is_what_propbank_would_mark(tree, predicate, roles, expected):
    assert phrases(sentence(tree, predicate, **roles)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (', the " Ark " ,', 'the " Ark "'),
        ('" Stop ! " ,', "Stop"),
        ('the cry " Stop ! " .', 'the cry " Stop ! "'),
        ("( a ) pond .", "( a ) pond"),
        ("$ 5 ( 3 % ) .", "$ 5 ( 3 % )"),
        ("the otters '", "the otters '"),
        ("' otters '", "otters"),
        ("...", "..."),
    ],
)
def test_punctuation_at_the_ends_stays_only_where_it_belongs(text, expected):
    first, last = trimmed((0, text.count(" ")), list(map(Word, text.split())))
    assert " ".join(text.split()[first : last + 1]) == expected


@given(trees(9), st.data())
def test_phrases_hold_their_heads_and_nothing_of_each_other(words, data):
    found = Sentence(words, data.draw(propositions(words)))
    for item, spans in zip(found.propositions, spans_of(found), strict=True):
        for (head, _), (first, last) in zip(item.roles, spans, strict=True):
            assert first <= head <= last
            assert head == item.position or not first <= item.position <= last
        assert all(one[1] < other[0] for one, other in pairwise(spans))


def test_a_span_scores_by_its_ends_and_role_and_not_by_its_head():
    tree = "The/det/2 otter/nsubj/3 ate/root/0 a/det/5 fish/obj/3"
    gold = sentence(tree, "ate", ARG0="otter", ARG1="fish")
    answer = Proposition(2, "eat.09", ((0, "A0"), (4, "A1")))
    found = Sentence(gold.words, (answer,), spans=(((0, 1), (4, 4)),))
    counts = score_spans([found], [gold]).total
    assert (counts.matched, counts.predicted, counts.gold) == (1, 2, 2)
