from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr.corpus.mrs import SpanRecord
from damr.formats.mrs.formats import as_penman, format_native, parse_span_graphs
from damr.formats.mrs.types import NOWHERE, Arc, Node, SpanGraph
from damr.formats.penman.writer import layout
from damr.models.mrs.anchoring import Place, Slot, anchor
from damr.models.mrs.candidates import context_of, describe_candidates
from damr.models.mrs.ceiling import RoundTrip
from damr.models.mrs.edges import best_roles, connected
from damr.models.mrs.lexicon import Lexicon, constant_of, count_constants
from damr.models.mrs.tables import MrsTables
from span_graphs import FORMALISMS, content, span_graphs

LETTERS = "a b c d e f"


def anchored(sentence, graph):
    links = [arc._replace(role=f"{arc.role}/NEQ") for arc in graph.arcs]
    graphs = graph, graph._replace(arcs=links)
    return anchor(*(SpanRecord("own", "train", "1", sentence, one) for one in graphs))


def over_letters(graph):
    """With spans in the characters of `LETTERS`, and nothing that is spelt after a word."""
    names = {"_yeti/nn_u_unknown": "compound"}
    nodes = [
        node._replace(predicate=names.get(node.predicate, node.predicate), constant=None)
        for node in graph.nodes
    ]
    spans = [(2 * n.start, 2 * n.end + 1) if n.start != NOWHERE else n[1:3] for n in nodes]
    placed = [one._replace(start=a, end=b) for one, (a, b) in zip(nodes, spans, strict=True)]
    return graph._replace(nodes=placed)


@given(span_graphs())
def test_each_node_has_a_slot_of_its_own_within_its_span(graph):
    example = anchored(LETTERS, over_letters(graph))
    assert len(set(example.slots)) == len(graph.nodes)
    single = Counter(slot[:2] for slot in example.slots if slot.place is not Place.HOSTED)
    assert set(single.values()) <= {1}
    for node, slot in zip(example.eds.nodes, example.slots, strict=True):
        assert node.end == NOWHERE or node.start <= slot.host <= node.end


@given(span_graphs(), FORMALISMS)
def test_a_graph_comes_back_through_tables_that_know_it(graph, formalism):
    example = anchored(LETTERS, over_letters(graph))
    original = over_letters(graph)._replace(arcs=getattr(example, formalism).arcs)
    back = RoundTrip(MrsTables.count([example]))(example, formalism)
    assert content(back) == content(original)


def test_a_phrases_nodes_are_anchored_at_the_word_that_brings_them():
    nodes = [
        Node("udef_q", 0, 11),
        Node("compound", 0, 11),
        Node("udef_q", 0, 5),
        Node("_river_n_of", 0, 5),
        Node("_boat_n_1", 6, 11),
    ]
    arcs = [Arc(0, "BV", 4), Arc(1, "ARG1", 4), Arc(1, "ARG2", 3), Arc(2, "BV", 3)]
    assert anchored("river boats", SpanGraph(nodes, arcs, 4)).slots == [
        Slot(1, Place.QUANTIFIER, "udef_q"),
        Slot(0, Place.HOSTED, "compound"),
        Slot(0, Place.QUANTIFIER, "udef_q"),
        Slot(0, Place.OWN, "_river_n_of"),
        Slot(1, Place.OWN, "_boat_n_1"),
    ]


@given(span_graphs(), FORMALISMS, st.data())
def test_any_scores_give_one_connected_graph_with_each_role_once(graph, formalism, data):
    roles = ["BV", "ARG1", "ARG2"] if formalism == "eds" else ["RSTR/H", "ARG1/EQ", "ARG1/H"]
    anywhere = st.integers(0, len(graph.nodes) - 1)
    scored = st.tuples(
        anywhere, anywhere, st.sampled_from(["", *roles]), st.sampled_from([0, 0.1, 0.3, 0.5, 0.9])
    )
    offers = best_roles(one for one in data.draw(st.lists(scored)) if one[0] != one[1])
    found = connected(graph._replace(arcs=[]), offers, formalism)
    assert len(layout(as_penman(found, formalism))) == len(found.nodes)
    assert {node.predicate for node in set(graph.nodes) - set(found.nodes)} <= {"udef_q"}
    names = [(arc.source, arc.role.partition("/")[0]) for arc in found.arcs if arc.role != "MOD/EQ"]
    bound = [arc.target for arc in found.arcs if arc.role == roles[0]]
    assert len(set(names)) == len(names) and len(set(bound)) == len(bound)
    (read,) = parse_span_graphs(format_native(found, formalism).split("\n"), None).graphs
    assert content(read) == content(found)


@pytest.mark.parametrize(
    ("sentence", "tag", "wanted", "unwanted"),
    [
        ("quokkas", "_n", "_quokka_n_1", "_quokk_n_1"),
        ("gloomily", "_a", "_gloomy_a_1", "_gloomi_a_1"),
        ("unwrapped", "_v", "_wrap_v_1", "_wrapped_v_1"),
        ("www.a.org/vitamin_d", "_n", "_www.a.org/vitamin-d_n_1", "_www.a.org/vitamin_d_n_1"),
        ("harbours", "_n", "_harbor_n_1", "_harbor_n_of"),
        ("for example", "_a", "_for+example_a_1", "_example_a_1"),
        ("for sale", "_a", "_for_a_1", "_for+example_a_1"),
    ],
)
def test_candidates_come_from_spelling_and_from_phrases_that_go_on(sentence, tag, wanted, unwanted):
    known = {"dog": "_dog_n_1", "go": "_go_v_1", "for": "_for+example_a_1"}
    lexicon, words = Lexicon({word: {one: 1} for word, one in known.items()}), sentence.split()
    found = describe_candidates(words[0], tag, context_of(words, 0, tag, lexicon), lexicon)
    assert wanted in found and unwanted not in found


@pytest.mark.parametrize(
    ("predicate", "word", "in_training", "wanted"),
    [
        ("dofw", "Monday", "Mon", "Mon"),
        ("named", "UNIX", "Unix", "Unix"),
        ("named", "Owens", "Owen", "Owens"),
        ("card", "25", "52", "25"),
    ],
)
def test_training_never_respells_a_name_or_changes_a_digit(predicate, word, in_training, wanted):
    example = anchored(word, SpanGraph([Node(predicate, 0, len(word), in_training)], [], 0))
    assert constant_of(predicate, [word], count_constants([example])) == wanted
