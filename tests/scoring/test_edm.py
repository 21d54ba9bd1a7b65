import json

import pytest
from delphin import edm
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from damr.api import compare
from damr.cli.main import app
from damr.errors import InputError
from damr.formats.mrs.conversion import to_delphin
from damr.formats.mrs.formats import format_native
from damr.formats.mrs.types import Arc, Node, SpanGraph
from damr.scoring.counts import Counts
from damr.scoring.edm import match_dependencies, score_span_graphs
from span_graphs import FORMALISMS, span_graphs

GOLD = SpanGraph([Node("named", 0, 3, "Kim"), Node("_run_v_1", 4, 8)], [Arc(1, "ARG1/NEQ", 0)], 1)
GUESS = SpanGraph([Node("named", 0, 3, "Kim"), Node("_run_v_1", 4, 7)], [Arc(1, "ARG1/EQ", 0)], 1)


@given(FORMALISMS, st.data())
def test_edm_is_pydelphins(formalism, data):
    graphs = st.lists(span_graphs(formalism, connected=False), min_size=2, max_size=2)
    gold = data.draw(graphs)
    for guess in (data.draw(graphs), [one._replace(arcs=one.arcs[1:]) for one in gold]):
        scores = score_span_graphs(guess, gold)
        sides = [[to_delphin(one, formalism) for one in side] for side in (gold, guess)]
        for weight, ours in enumerate((scores.total, scores.parts["full_edm"])):
            theirs = edm.compute(*sides, property_weight=weight)
            assert (ours.precision, ours.recall, ours.f1) == pytest.approx(theirs)


def test_the_other_counts_forgive_an_end_and_the_lenient_one_sees_whole_roles():
    assert match_dependencies(GUESS, GOLD) == {
        "edm_p": Counts(2, 3, 3),
        "edm_a": Counts(0, 2, 2),
        "full_edm": Counts(2, 5, 5),
        "start_edm": Counts(5, 5, 5),
        "lenient_edm": Counts(4, 5, 5),
    }


def test_the_command_and_its_refusals(tmp_path):
    guess, gold = tmp_path / "guess", tmp_path / "gold"
    guess.write_text(format_native(GUESS, "dmrs"))
    gold.write_text(format_native(GOLD, "dmrs"))
    done = CliRunner().invoke(app, ["score", str(guess), str(gold), "--metric", "edm", "--json"])
    assert json.loads(done.stdout)["f1"] == 0.4
    as_eds = format_native(GOLD._replace(arcs=[Arc(1, "ARG1", 0)]), "eds")
    for text, cause in ((as_eds, "both hold EDS"), (2 * as_eds, "differ in length")):
        guess.write_text(text)
        with pytest.raises(InputError, match=cause):
            compare({"a": guess}, gold, metric="edm")
