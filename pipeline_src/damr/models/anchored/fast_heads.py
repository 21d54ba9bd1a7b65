"""The heads of `network`, `relations` and `extents` once more, as programs for ONNX Runtime.

They are for parsing alone, and average their members. A test holds them to PyTorch's answers.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damr.models.anchored.inference import DUST
from damr.models.anchored.shape import IMPOSSIBLE, SQUARINGS
from damr.nn.runtime import Array, Program, ProgramPlan, Symbol
from damr.nn.tensors import Tensors

_GATES = [0, 3, 1, 2]
"""PyTorch's, in the order of ONNX: input, output, forget, cell."""


def word_program(members: Sequence[Tensors], layers: int) -> Program:
    """From a reading's states, features [batch, words, :] and lengths, to the tags, categories
    and hosted concepts of each word, and then each member's states."""
    plan = ProgramPlan()
    reading, features, lengths = plan.input(), plan.input(np.int64), plan.input(np.int32)
    answers, kept = [], []
    for heads in members:
        shares = np.exp(10 * (heads["mix"] - heads["mix"].max()))
        mixed = (plan.constant(shares[None] / shares.sum()) @ reading).reshape(0, 0, -1)
        embedded = _embed(features, heads)
        width = heads["word.weight"].shape[1] - heads["features.weight"].shape[1]
        mixed = mixed.op("LayerNormalization", np.ones(width))
        words = _linear(mixed.op("Concat", embedded, axis=-1), heads, "word")
        kept.append(words + _lstm(words, lengths, heads.under("lstm"), layers) * 2.0)
        hidden = _linear(kept[-1], heads, "word_head.0").op("Relu")
        outputs = {"tags": "Softmax", "categories": "Softmax", "hosted": "Sigmoid"}
        answers.append([_linear(hidden, heads, name).op(then) for name, then in outputs.items()])
    return Program([*(_dusted(_mean(one)) for one in zip(*answers, strict=True)), *kept])


def concept_program(members: Sequence[Tensors]) -> Program:
    """To [spans, most options]. From each span's first and last word, the features and the span of
    all options, each span's options with -1 for none, and each member's states [words, width]."""
    plan = ProgramPlan()
    first, last, options, owners, places = (plan.input(np.int64) for _ in range(5))
    chances = []
    for heads in members:
        states = plan.input()
        queries = _linear(states[first] + states[last], heads, "query") * 0.25
        scores = (queries[owners] * _embed(options, heads)).sum(-1)
        chances.append(scores.op("Concat", [IMPOSSIBLE], axis=0)[places].op("Softmax"))
    return Program([_dusted(_mean(chances))])


class _Sentence(NamedTuple):
    between: Symbol
    """[nodes, nodes, pair width]"""
    itself: Symbol
    prior: Symbol


def pair_program(members: Sequence[Tensors]) -> Program:
    """For one sentence: to its edges, marks and top, and then each member's node states, pair
    states, edges and `Pairs.parent`.

    From its nodes' first and last words, features and presence; for each pair the class of its
    distance, and whether it is one node; the attention between words; and each member's states.
    """
    plan = ProgramPlan()
    first, last, features = (plan.input(np.int64) for _ in range(3))
    presence, distances, itself = plan.input(), plan.input(np.int64), plan.input(bool)
    attended = plan.input()[first].op("Gather", first, axis=1).op("Sqrt")
    prior = itself.op("Where", 0.0, presence.op("Log").op("Max", IMPOSSIBLE).unsqueeze(1))
    answers, kept = [], []
    for heads in members:
        words, relater = plan.input(), heads.under("relater")
        joined = words[first].op("Concat", words[last], _embed(features, heads) * 3.0, axis=-1)
        states = _norm(_linear(joined, heads, "node"), heads, "node_norm")
        ahead, back = (attended @ half.T for half in np.split(3 * relater["attention.weight"], 2))
        between = plan.constant(relater["distance.weight"])[distances] + ahead
        sentence = _Sentence(between + back.permute(1, 0, 2), itself, prior)

        hidden, edges, _ = _score_pairs(states, sentence, relater.under("rounds.0"))
        weight = edges * presence.unsqueeze(1) * presence
        weighed = hidden * weight.unsqueeze(2)
        news = weighed.sum(0), weighed.sum(1), weight @ states, weight.permute(1, 0) @ states
        heard = _linear(plan.op("Concat", *news, axis=-1), relater, "hear.0").op("Relu")
        states = _norm(states + heard, relater, "norm")

        hidden, edges, parent = _score_pairs(states, sentence, relater.under("rounds.1"))
        top = itself.op("Where", parent[0], 0.0).sum(0)
        marks = _linear(_linear(states, heads, "mark_head.0").op("Relu"), heads, "marks")
        answers.append((edges, marks.op("Sigmoid"), top))
        kept += [states, hidden, edges, parent]
    edges, marks, top = map(_mean, zip(*answers, strict=True))
    return Program([edges, _dusted(marks), _dusted(top), *kept])


def role_program(members: Sequence[Tensors]) -> Program:
    """To [pairs, labels], from rows of (source, target) and each member's node and pair states."""
    plan = ProgramPlan()
    pairs = plan.input(np.int64)
    source, target = (pairs.op("Gather", column, axis=1) for column in (0, 1))
    chances = []
    for heads in members:
        states, hidden, relater = plan.input(), plan.input(), heads.under("relater")
        as_source, left, as_target, right = _linears(states, relater, "label_ends", 4)
        between = _linear(hidden.op("GatherND", pairs), relater, "label_pair")
        joined = as_source[source] + as_target[target] + left[source] * right[target] + between
        chances.append(_linear(joined.op("Relu"), relater, "role").op("Softmax"))
    return Program([_mean(chances)])


def extent_program(members: Sequence[Tensors]) -> Program:
    """For one sentence: to [nodes, (first, last), words].

    From each word's offset from each node and its class, the identity matrix of the nodes, and each
    member's word states, node states, edges and parents.
    """
    plan = ProgramPlan()
    offsets, distances, itself = plan.input(), plan.input(np.int64), plan.input()
    hosts = offsets.op("Equal", 0.0).op("Where", 1.0, 0.0)
    means = hosts.op("Div", hosts.sum(0).op("Max", 1.0))
    chances = []
    for heads in members:
        words, states, edges, parent = (plan.input() for _ in range(4))
        layers = heads.under("extents")
        tree = steps = parent.sum(0) * (itself * -1.0 + 1.0)
        below, upward = itself + tree, tree.permute(1, 0)
        for _ in range(SQUARINGS):
            steps = steps @ steps
            below += below @ steps
        own = below.op("Min", 1.0) @ means
        beside, has_node = upward @ own, own * 0.0 + means.sum(0)
        found = own, beside, upward @ beside, edges @ own, upward @ means, edges @ means, has_node
        kinship = plan.op("Concat", *(one.unsqueeze(2) for one in found), axis=2)
        node, left = _linears(states, layers, "node", 2)
        word, right = _linears(words, layers, "word", 2)
        hidden = kinship @ (3 * layers["kinship.weight"].T) + node.unsqueeze(1) + word
        hidden += plan.constant(layers["distance.weight"])[distances] + left.unsqueeze(1) * right
        scores = _linear(hidden.op("Relu"), layers, "score").permute(2, 0, 1)
        so_far = scores[2].op("CumSum", 1)
        first = scores[0] + scores[2] + so_far * -1.0
        first = offsets.op("Greater", 0.0).op("Where", IMPOSSIBLE, first)
        last = offsets.op("Less", 0.0).op("Where", IMPOSSIBLE, scores[1] + so_far)
        chances.append(first.unsqueeze(1).op("Concat", last.unsqueeze(1), axis=1).op("Softmax"))
    return Program([_mean(chances)])


def _score_pairs(
    states: Symbol, sentence: _Sentence, scorer: Tensors
) -> tuple[Symbol, Symbol, Symbol]:
    """A `PairScorer`'s hidden layer, its `edge_chances`, and the probabilities of `parent`."""
    between, itself, prior = sentence
    source, target, left, right = _linears(states, scorer, "ends", 4)
    hidden = (left.unsqueeze(1) * right + between + source.unsqueeze(1) + target).op("Relu")
    rank = len(scorer["biaffine.0.bias"]) // 6
    ends = _linear(states, scorer, "biaffine.0").reshape(0, 2, 3, rank).permute(1, 2, 0, 3)
    scores = ends[0].times_transposed(ends[1], rank**-0.5)
    scores = scores + _linear(hidden, scorer, "score").permute(2, 0, 1)
    inverted = itself.op("Where", IMPOSSIBLE, scores[2].permute(1, 0) + prior)
    parent = (scores[1] + prior).op("Concat", inverted, axis=0).op("Softmax", axis=0)
    parent = parent.op("Reshape", states.plan.op("Concat", [2], prior.op("Shape"), axis=0))
    in_tree = (parent[0] + parent[1].permute(1, 0)).op("Min", 1.0)
    # The runtime's own Sigmoid is too coarse near 0 to rank a node's unlikely neighbours.
    alone = ((scores[0] * -1.0).op("Exp") + 1.0).op("Reciprocal")
    edges = itself.op("Where", 0.0, ((in_tree + alone) * 0.5).op("Max", alone))
    return hidden, edges, parent


def _lstm(words: Symbol, lengths: Symbol, lstm: Tensors, layers: int) -> Symbol:
    def both_ways(layer: int, name: str) -> Array:
        ways = (lstm[f"{way}.{layer}.{name}_l0"] for way in ("forwards", "backwards"))
        return np.array([np.concatenate(np.array(np.split(one, 4))[_GATES]) for one in ways])

    states = words.permute(1, 0, 2)
    for layer in range(layers):
        inputs, loops = both_ways(layer, "weight_ih"), both_ways(layer, "weight_hh")
        biases = np.concatenate([both_ways(layer, "bias_ih"), both_ways(layer, "bias_hh")], 1)
        shape = {"direction": "bidirectional", "hidden_size": loops.shape[2]}
        states = states.op("LSTM", inputs, loops, biases, lengths, **shape)
        states = states.permute(0, 2, 1, 3).reshape(0, 0, -1)
    return states.permute(1, 0, 2)


def _embed(features: Symbol, heads: Tensors) -> Symbol:
    table = 2 * heads["features.weight"]
    table[0] = 0
    return features.plan.constant(table)[features].sum(-2)


def _linear(inputs: Symbol, module: Tensors, name: str) -> Symbol:
    return _linears(inputs, module, name, 1)[0]


def _linears(inputs: Symbol, module: Tensors, name: str, parts: int) -> list[Symbol]:
    weights, biases = (np.split(array, parts) for array in module.linear(name))
    return [inputs @ weight.T + bias for weight, bias in zip(weights, biases, strict=True)]


def _norm(inputs: Symbol, module: Tensors, name: str) -> Symbol:
    return inputs.op("LayerNormalization", module[f"{name}.weight"], module[f"{name}.bias"])


def _mean(members: Sequence[Symbol]) -> Symbol:
    return members[0].op("Mean", *members[1:]) if members[1:] else members[0]


def _dusted(chances: Symbol) -> Symbol:
    return chances.op("ThresholdedRelu", alpha=DUST)
