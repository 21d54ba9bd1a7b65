import random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr import api
from damr.corpus.mrs import example_of
from damr.corpus.tables import read_amr_records
from damr.formats.mrs.tokens import in_characters, in_tokens, split_words
from damr.formats.mrs.types import NOWHERE, Arc, Node, SpanGraph
from damr.models.parsers.span_parses import as_parse
from damr.models.transition import derivations as moves
from damr.models.transition.amr import from_amr, to_amr
from damr.models.transition.derivations import Action, Move
from damr.models.transition.lexicon import PredicateLexicon
from damr.models.transition.linearisations import SYSTEMS
from damr.models.transition.tables import StepTables
from damr.scoring.smatch import match_graphs
from damr.text.tokens import tokenize
from span_graphs import FORMALISMS, TOKENS, content, span_graphs

BOTH = pytest.mark.parametrize("name", SYSTEMS)
WORDS = tokenize("abcdef".replace("", " "))


@BOTH
@given(FORMALISMS, st.data())
def test_the_oracles_steps_are_allowed_and_rebuild_the_graph(name, formalism, data):
    graph = data.draw(
        span_graphs(formalism, connected=name == "top-down" or data.draw(st.booleans()))
    )
    nodes = [Node(*node[:4])._replace(start=max(node.start, 0)) for node in graph.nodes]
    graph, derivation = graph._replace(nodes=nodes), SYSTEMS[name].start(TOKENS)
    lexicon = PredicateLexicon.learn([(graph, WORDS)] * 2, is_amr=False, lexicalised=True)
    for step in SYSTEMS[name].oracle(lexicon.labelled(graph, WORDS)):
        assert not derivation.is_done and derivation.options().allow(step.move)
        derivation.apply(step)
    assert derivation.is_done
    assert content(lexicon.recovered(derivation.graph(), WORDS)) == content(graph)


@BOTH
@given(st.integers(0, 10**6), st.integers(1, 4))
def test_any_allowed_moves_end_in_a_well_formed_graph(name, seed, tokens):
    chooser = random.Random(seed)
    kinds = moves.LEFT, moves.RIGHT, moves.CHILD, moves.PARENT, moves.TO, moves.FROM
    known = [Move(kind, role) for kind in kinds for role in ("ARG1/EQ", "ARG1/H", "MOD/EQ")]
    tables = StepTables.learn(
        [Action(move, label="a") for move in [*known, Move(moves.CROSS, "2")]]
    )
    liking = [chooser.random() ** 4 + 1e-9 for _ in tables.moves]
    derivation = SYSTEMS[name].start(tokens)
    for _ in range(300):
        (move,) = chooser.choices(tables.moves, liking * tables.allowed(derivation.options()))
        derivation.remember(chooser.choice(known[:6]), chooser.random(), chooser.random())
        derivation.apply(Action(move, chooser.randrange(tokens), "a"))
        if derivation.is_done:
            break
    graph = derivation.graph()
    whole = nx.Graph(arc[::2] for arc in graph.arcs)
    whole.add_nodes_from(range(len(graph.nodes)))
    arguments = [(arc.source, arc.role[:4]) for arc in graph.arcs if arc.role != "MOD/EQ"]
    assert derivation.is_done and nx.is_connected(whole) and not nx.number_of_selfloops(whole)
    assert graph.top in whole and len(set(arguments)) == len(arguments)


def test_lemmas_and_constants_come_back_from_the_words():
    def example(sentence, *labels):
        nodes = [Node(label[0], at, at, *label[1:]) for at, label in enumerate(labels)]
        return SpanGraph(nodes, [], 0), tokenize(sentence)

    seen = example("Monday parts ran", ("dofw", "Mon"), ("_part_n_of",), ("_run_v_1",))
    lexicon = PredicateLexicon.learn([seen], is_amr=False, lexicalised=False)
    labels = [node.predicate for node in lexicon.labelled(*seen).nodes]
    assert labels == ["dofw\t", "_*_n_of", "_*_v_1"]
    labels = "dofw\t", "_*_n_1", "_*_v_1", "card\t", "named\t", "_*/nns_u_unknown"
    found = lexicon.recovered(*example("Monday part swam twelve Ada Yetis", *zip(labels)))
    assert [node.constant or node.predicate for node in found.nodes] == [
        *("Mon", "_part_n_of", "_swim_v_1", "12", "Ada", "_yetis/nns_u_unknown")
    ]


def test_spans_survive_markup_and_a_node_may_have_none():
    tokens = split_words("A \u230a>red fox>\u230b, \u230a/so/\u230b")
    nodes = [Node("a", 4, 11), Node("b", 15, 21), Node("c", NOWHERE, NOWHERE)]
    graph = SpanGraph(nodes, [Arc(2, "BV", 1)], 0)
    assert [node[1:3] for node in in_tokens(graph, tokens).nodes] == [(1, 2), (4, 6), (4, NOWHERE)]
    assert in_characters(in_tokens(graph, tokens), tokens) == graph


def test_an_amr_with_no_alignment_comes_back_whole(sample_records):
    for record in sample_records[::5]:
        assert match_graphs(to_amr(from_amr(record).graph), record.graph).f1 == 1


def test_punctuation_in_a_span_is_in_neither_lemma_nor_constant():
    tokens = tokenize('"Dogs" bit (Ada Lee).')
    graph = SpanGraph([Node("_*_n_1", 0, 2), Node("named\t", 4, 8)], [], 0)
    found = PredicateLexicon.learn([], is_amr=False, lexicalised=False).recovered(graph, tokens)
    assert [node.constant or node.predicate for node in found.nodes] == ["_dog_n_1", "Ada Lee"]


def test_a_constant_of_amr_gets_one_parent_and_is_neither_source_nor_top():
    derivation = SYSTEMS["arc-eager"].start(3)

    def kinds_after(*steps):
        for step in steps:
            derivation.apply(step)
        return set(derivation.options().kinds) & {moves.LEFT, moves.RIGHT, moves.ROOT}

    shift = Move(moves.SHIFT)
    assert kinds_after(Action(shift, 0, "go-01"), Action(shift, 1, ":symbol\t-")) == {moves.RIGHT}
    assert kinds_after(Action(Move(moves.RIGHT, "polarity"))) == set()
    assert kinds_after(Action(shift, 2, "boy")) == {moves.ROOT}


def test_nodes_cannot_pile_up_on_the_last_token():
    derivation = SYSTEMS["arc-eager"].start(20)
    while moves.SHIFT in derivation.options().kinds:
        derivation.apply(Action(Move(moves.SHIFT), 19, "a"))
    assert len(derivation.labels) == 8 and derivation.full_tokens == [19]


def test_an_aligned_amr_comes_back_through_tokens_labels_and_steps(trained):
    scores = []
    for record in list(read_amr_records(trained / "aligned"))[::5]:
        graph, tokens = example_of(from_amr(record))
        lexicon = PredicateLexicon.learn([(graph, tokens)] * 2, is_amr=True, lexicalised=True)
        rebuilt = SYSTEMS["arc-eager"].round_trip(lexicon.labelled(graph, tokens), len(tokens))
        parse = as_parse("1", record.sentence, lexicon.recovered(rebuilt, tokens), "amr", to_amr)
        scores.append(api.score([parse.penman()], [record.graph]).f1)
    assert len(scores) > 10 and min(scores) == 1
