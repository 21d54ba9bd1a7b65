import pytest
import torch

from damr.corpus.propbank_examples import ingest_propbank
from damr.formats.propositions.types import Proposition, Sentence, Word
from damr.models.roles.batches import WordBatch
from damr.models.roles.lessons import corpus_lessons, example_lessons, loss
from damr.models.roles.network import SpanNetwork
from damr.models.roles.settings import SrlSettings
from damr.models.roles.syntax import ReadingShape
from damr.models.roles.tables import RoleTables
from frame_files import example, roleset, write_frames

CORPUS = [
    Sentence(
        (Word("Otters"), Word("swam", "swim"), Word("home")),
        (Proposition(1, "swim.01", ((0, "A0"),)),),
    )
]


@pytest.fixture(scope="module")
def propbank(tmp_path_factory):
    frames = write_frames(
        tmp_path_factory.mktemp("frames") / "frames",
        roleset(
            "light.07",
            {"light": "v", "ignition": "n"},
            example("Old men light lamps", 2, ("ARG0", 0, "Old men")),
            example("Light it", 0, ("ARG5", 1, "it")),
        ),
        roleset("light_up.08", {"light_up": "v"}),
    )
    return ingest_propbank(frames, ())[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lit lamps", {"light.07": 0}),
        ("Lit it up", {"light.07": 0, "light_up.08": 2}),
        ("Ignitions", {"light.07": 0}),
        ("Swims", {"swim.01": 0}),
        ("Paints", {"paint.01": 0}),
    ],
)
def test_a_word_may_have_rolesets_that_the_corpus_lacks(propbank, tmp_path, text, expected):
    RoleTables.learn(CORPUS, propbank).save(tmp_path)
    options = RoleTables.load(tmp_path).lexicon.options(list(map(Word, text.split())), 0)
    assert {one.roleset: one.partner for one in options} == expected


def test_a_training_sentence_is_not_told_its_own_counts(propbank):
    tables = RoleTables.learn(CORPUS, propbank)
    (lesson,) = corpus_lessons(CORPUS, tables)
    assert tables.lexicon.word_hints("swam")[0] > 0 == lesson.words.hints[1, 0]


def test_an_example_teaches_roles_in_the_corpuss_spelling_and_not_what_is_no_predicate(propbank):
    tables = RoleTables.learn(CORPUS, propbank)
    (lesson,) = example_lessons(propbank.examples, tables)
    assert lesson.answers[0].arguments.tolist() == [[tables.roles.index("A0"), 0, 1, 0, 1]]

    def taught(lesson):
        network = SpanNetwork(SrlSettings(hidden=8), tables, ReadingShape(1, 4, 2))
        size = len(lesson.sentence.words)
        reading = torch.rand(1, size, 1, 4), torch.rand(1, size, size, 2)
        loss(network, [lesson], WordBatch.of([lesson.words], *reading), 0.5).backward()
        layers = network.is_predicate[-1], network.roles, network.edges
        return [bool(layer.bias.grad.any()) for layer in layers]

    assert taught(lesson) == [False, True, True]
    assert taught(*corpus_lessons(CORPUS, tables)) == [True, True, False], "it has no tree"
