import pytest

from damr.corpus.propbank_examples import PropBank, ingest_propbank
from damr.corpus.selection import sentence_key
from damr.formats.propositions.types import Proposition
from frame_files import example, roleset, write_frames

LONG = "Old lamps glim in the harbour when the boats are out"


@pytest.fixture
def ingest(tmp_path):
    def run(*examples, held_out=()):
        frames = write_frames(tmp_path / "frames", roleset("glim.01", {"glim": "v"}, *examples))
        return ingest_propbank(frames, set(map(sentence_key, held_out)))

    return run


def test_an_example_is_spelt_as_plain_text_and_comes_back_from_its_file(ingest, tmp_path):
    text = "[The lamp]-1 has glimmed [*-1] , `` *PRO* to please -LRB- us -RRB- ''"
    arguments = [
        ("ARG1", "?", "[The lamp]-1"),
        ("ARG0", "?", "[*-1]"),
        ("ARGM-PNC", 5, ", `` *PRO* to please -LRB- us -RRB- ''"),
    ]
    propbank, _ = ingest(example(text, "2 3", *arguments).replace("glimmed", "glims"))
    (found,) = propbank.examples
    assert found.text == 'The lamp has glims , " to please ( us ) "'
    assert found.propositions == (Proposition(3, "glim.01", ((0, "ARG1"), (6, "ARGM-PRP"))),)
    assert found.spans == (((0, 1), (6, 10)),)
    assert propbank.entries["glim.01"].functions == {"0": "PAG", "1": "PPT"}
    propbank.save(tmp_path / "saved")
    assert PropBank.load(tmp_path / "saved") == propbank


def test_an_example_that_cannot_be_placed_is_counted(ingest):
    propbank, counts = ingest(
        example("Lamps glim", "?"),
        example("Lamps glim", 1, ("ARG1", 0, "Lights")),
        example("Lamps glim", 1, ("ARG1", 0, "Lamps glim")),
        example("We glim lamps for lamps", 1, ("ARG1", "?", "lamps")),
        example("We glim lamps for lamps", 1, ("ARG1", 4, "lamps")),
    )
    assert counts["unusable"] == 4 and propbank.examples[0].spans == (((4, 4),),)


@pytest.mark.parametrize(
    ("held_out", "kept"),
    [
        ("lamps glim!", [LONG]),
        (f"She said: {LONG}, and left.", ["Lamps glim"]),
        (LONG[4:], ["Lamps glim"]),
        ("the boats", [LONG, "Lamps glim"]),
    ],
)
def test_no_example_repeats_or_quotes_a_held_out_sentence(ingest, held_out, kept):
    propbank, counts = ingest(example(LONG, 2), example("Lamps glim", 1), held_out=[held_out])
    assert [one.text for one in propbank.examples] == kept
    assert counts["dropped_leaks"] == 2 - len(kept)
