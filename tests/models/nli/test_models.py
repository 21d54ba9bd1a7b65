from dataclasses import replace

import numpy as np
import pytest

from damr.errors import InputError
from damr.models.nli.features import LabelSets
from damr.models.nli.models import Bridge, Cbow
from damr.models.nli.settings import BridgeSettings, CbowSettings
from damr.nn.device import seed_torch

SMALL = {"hidden": 16, "classifier_hidden": 16}


@pytest.fixture(scope="module")
def build(make_damr, vectors):
    def built(**settings):
        seed_torch(1)
        label_sets = LabelSets.of(make_damr("").header)
        return Bridge.build(BridgeSettings(rows=2, **SMALL, **settings), label_sets, vectors, "cpu")

    return built


@pytest.fixture(params=[{}, {"encoder": "graph"}, {"with_cbow": True}], ids=str)
def bridge(build, request):
    return build(**request.param)


@pytest.fixture
def cbow(vectors):
    seed_torch(1)
    return Cbow.build(CbowSettings(**SMALL), vectors, "cpu")


def test_a_pairs_answer_does_not_depend_on_its_batch(bridge, cbow, make_damr):
    texts = [("a long dog barks at the door", "it barks"), ("", ""), ("cats nap", "cats")]
    for model, prepare in ((bridge, lambda t: bridge.prepare(make_damr(t))), (cbow, cbow.prepare)):
        pairs = [(prepare(premise), prepare(hypothesis)) for premise, hypothesis in texts]
        alone = np.concatenate([model.probabilities([pair]) for pair in pairs])
        assert model.probabilities(pairs) == pytest.approx(alone, abs=1e-6)
        assert model.classify([]) == []


def test_only_the_bridge_sees_word_order(bridge, cbow, make_damr):
    def change(model, prepare):
        one, other = prepare("dogs chase cats"), prepare("cats chase dogs")
        return np.ptp(model.probabilities([(one, one), (one, other)]), axis=0).max()

    assert change(cbow, cbow.prepare) < 1e-6
    assert change(bridge, lambda text: bridge.prepare(make_damr(text))) > 1e-4


def test_the_second_row_reaches_the_answer(bridge, make_damr):
    one, two = (
        bridge.prepare(make_damr("a b c", [(0, 1, 0, 0.9), *second]))
        for second in ([], [(0, 2, 1, 0.5)])
    )
    first, second = bridge.probabilities([(one, one), (one, two)])
    assert first != pytest.approx(second, abs=1e-5)


@pytest.mark.parametrize("encoder", ["rows", "graph"])
def test_the_word_only_label_hides_every_relation(build, make_damr, encoder):
    bridge = build(encoder=encoder, features="1-0-000-000-00")
    damrs = make_damr("a b c"), make_damr("a b c", [(0, 1, 0, 0.9)], wordless=1)
    assert np.array_equal(*(bridge.embed([bridge.prepare(damr)]) for damr in damrs))


def test_with_cbow_half_of_the_vector_ignores_word_order(build, make_damr):
    bridge = build(with_cbow=True)
    damrs = make_damr("a b c"), make_damr("c b a", wordless=1)
    one, other = bridge.embed([bridge.prepare(damr) for damr in damrs])
    assert one[16:] == pytest.approx(other[16:], abs=1e-5)
    assert one[:16] != pytest.approx(other[:16], abs=1e-5)


def test_another_parsers_damr_is_refused(bridge, make_damr):
    damr = make_damr("cats nap")
    with pytest.raises(InputError, match="other labels"):
        bridge.prepare(replace(damr, header=replace(damr.header, args=("ARG1", "ARG0"))))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 99', "upgrade damr"),
        ('"label_sets"', '"labels"', "damaged description"),
        ('"rows": 2', '"rows": 1', "damaged or missing weights"),
    ],
)
def test_a_damaged_or_newer_folder_is_named(bridge, vectors, tmp_path, old, new, message):
    bridge.save(tmp_path)
    description = tmp_path / "network.json"
    description.write_text(description.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        Bridge.load(tmp_path, vectors, "cpu")


def test_a_stored_bridge_names_its_features_so_that_a_default_may_change(bridge, tmp_path):
    bridge.save(tmp_path)
    assert '"features": "1-0-111-111-11"' in (tmp_path / "network.json").read_text()
