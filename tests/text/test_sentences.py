import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr.text.sentences import split_sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ('"Go!" she said. "Now." He went.', ['"Go!" she said.', '"Now."', "He went."]),
        ("J. Vale paid $4.50 in the U.S. Army.", ["J. Vale paid $4.50 in the U.S. Army."]),
        (
            "It rang.\nIt was\nlate.\n\n\nA title\n\nEnd",
            ["It rang.", "It was late.", "A title", "End"],
        ),
        ("So did I. Prof. Vale left.", ["So did I.", "Prof. Vale left."]),
        ("See Fig. 2. <i>ABC</i> fell.", ["See Fig. 2.", "<i>ABC</i> fell."]),
    ],
)
def test_splitting(text, sentences):
    assert [sentence for _, sentence in split_sentences(text.split("\n"))] == sentences


@given(st.lists(st.text('aB.!" ', max_size=12)))
def test_no_text_is_lost_or_moved(lines):
    sentences = [sentence for _, sentence in split_sentences(lines)]
    assert " ".join(sentences).split() == " ".join(lines).split()
