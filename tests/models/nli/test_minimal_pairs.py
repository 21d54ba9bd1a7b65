import pytest

from damr.models.nli.minimal_pairs import NEGATION, WORD_ORDER, subset_of


@pytest.mark.parametrize(
    ("one", "other", "subset"),
    [
        ("The fox chases the hen.", "the hen chases a fox", WORD_ORDER),
        ("Two foxes chased the hen.", "The hen was chased by two foxes.", WORD_ORDER),
        ("The fox naps.", "The fox does not nap.", NEGATION),
        ("A fox is napping", "There is no fox napping", NEGATION),
        ("Nobody naps.", "Somebody naps.", NEGATION),
        ("The fox can't swim.", "The fox can swim.", NEGATION),
        ("The fox naps.", "A fox is napping!", None),
        ("The fox isn't napping.", "No fox is napping.", None),
        ("The fox chases the hen.", "The hen does not chase the fox.", None),
        ("The fox chases the hen.", "The hen chases the red fox.", None),
        ("The fox naps.", "The hen does not nap.", None),
    ],
)
def test_a_pair_is_in_the_same_subset_either_way_round(one, other, subset):
    assert subset_of(one, other) == subset_of(other, one) == subset
