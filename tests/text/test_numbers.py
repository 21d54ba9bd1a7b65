import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr.text.numbers import read_number, read_ordinal


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("twenty - one", "21"),
        ("three million two hundred thousand", "3200000"),
        ("one thousand million", "1000000000"),
        ("nineteen eighty - four", None),
        ("a dozen", "12"),
        ("0.50", "0.50"),
        ("0", "0"),
        ("3 - 5", None),
        ("otter", None),
        (".", None),
    ],
)
def test_numbers(words, value):
    assert read_number(words.split()) == value


@given(st.integers(0, 10**15))
def test_digits_read_with_or_without_commas(number):
    assert read_number([f"{number:,}"]) == read_number([str(number)]) == str(number)


def test_ordinals():
    assert [read_ordinal(word) for word in ("Third", "21st", "last", "3")] == [3, 21, -1, None]
