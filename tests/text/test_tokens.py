import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr.text.tokens import enclosing_tags, strip_markup, tokenize, written_words


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Dr. Vale can't go.", "Dr. Vale can 't go ."),
        ("They do n't know the U.S. 's age", "They do n't know the U.S. 's age"),
        ("$4.50 or 1,250,000 at 07:45", "$ 4.50 or 1,250,000 at 07:45"),
        ("See https://example.org/a?b=1.", "See https://example.org/a?b=1 ."),
        ("p < 0.05 after 24h", "p < 0.05 after 24 h"),
        ('[<xref ref-type="bibr" rid="B3">3</xref>]', "[ 3 ]"),
        ("no.10 or .25", "no . 10 or .25"),
        ("<pad> is text", "< pad > is text"),
    ],
)
def test_tokens(sentence, expected):
    assert [token.text for token in tokenize(sentence)] == expected.split()


@given(st.text())
def test_tokens_are_the_sentences_own_characters_in_order(sentence):
    tokens = tokenize(sentence)
    assert all(sentence[token.start : token.end] == token.text for token in tokens)
    visible = strip_markup(sentence).replace("\u200b", "").replace("\ufeff", "")
    assert "".join(token.text for token in tokens) == "".join(visible.split())


def test_markup_parts_tokens_but_is_no_space():
    sentence = "<i>ABC</i>-2 and Na<sup>x </sup>go"
    tokens = tokenize(sentence)
    assert written_words(tokens) == ["ABC-2", "and", "Nax", "go"]
    assert enclosing_tags(sentence, tokens) == ["i", "", "", "", "", "sup", ""]


def test_contractions_and_curly_quotes_have_plain_forms():
    tokens = tokenize("\u201cI\u2019m sure he can\u2019t, won't and didn\u2019t\u201d")
    expected = "\" I 'm sure he can n't , will n't and did n't \""
    assert [token.form for token in tokens] == expected.split()
