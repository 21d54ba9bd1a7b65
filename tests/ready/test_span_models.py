"""The ready `eds` and `dmrs`, as they are shipped."""

from functools import cache

import pytest
from delphin import edm, mrs
from delphin.codecs import eds, simpledmrs

from damr import api, ready
from ready_models import need_encoder

pytestmark = pytest.mark.xdist_group("span models")


@cache
def model(name):
    need_encoder(ready.FOLDER / name)
    return api.load_model(name, device="cpu")


def nodes(sentence):
    (parse,) = model("eds").parse(sentence)
    return parse.mrs[1].nodes


def test_an_eds_has_spans_and_properties():
    gold = """{e: q:udef_q<0:6>[BV x] x:_otter_n_1<0:6>{x PERS 3, NUM pl, IND +}[]
        e:_swim_v_1<7:11>{e SF prop, TENSE past, MOOD indicative, PROG -, PERF -}[ARG1 x]}"""
    (parse,) = model("eds").parse("Otters swam")
    assert edm.compute([eds.decode(gold)], [eds.decode(parse.native())]).fscore == 1


@pytest.mark.parametrize(
    ("sentence", "negations"),
    [("He can't swim, and they won't help.", 2), ("The unhappy man left.", 1), ("He swam.", 0)],
)
def test_negations_are_kept(sentence, negations):
    assert sum(node.predicate.endswith("neg") for node in nodes(sentence)) == negations


@pytest.mark.parametrize("amount", ["3,000", "2.4", "-5"])
def test_amounts_are_copied(amount):
    found = nodes(f"The gauge showed {amount} degrees.")
    assert [node.constant for node in found if node.constant] == [amount]


@pytest.mark.parametrize(
    "sentence", ["Revenue rose by 1.5 million euros.", "The plant will not close."]
)
def test_a_dmrs_gives_an_mrs_in_which_every_instance_is_bound(sentence):
    (parse,) = model("dmrs").parse(sentence)
    converted = mrs.from_dmrs(simpledmrs.decode(parse.native()))
    assert mrs.is_well_formed(converted) and converted.index
    bound = {one.iv for one in converted.rels if one.is_quantifier()}
    assert bound == {name for name in converted.variables if name.startswith("x")}


def test_all_ready_models_together_are_small():
    assert ready.megabytes(ready.FOLDER) <= 70
