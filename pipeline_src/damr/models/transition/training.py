"""Training a parser on its oracle's steps, with early stopping on the EDM of dev."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch.nn.functional import cross_entropy

from damr.corpus.mrs import SpanRecord, example_of
from damr.corpus.selection import draw
from damr.errors import InputError
from damr.formats.mrs.types import SpanGraph
from damr.models.transition.lexicon import PredicateLexicon
from damr.models.transition.linearisations import SYSTEMS
from damr.models.transition.network import Context, Memory, TransitionNetwork
from damr.models.transition.parser import GraphType, TransitionParser
from damr.models.transition.reader import InputReader, stacked
from damr.models.transition.settings import TransitionSettings
from damr.models.transition.tables import StepTables
from damr.models.transition.tagger import Tagged, WordTagger, train_tagger
from damr.nn.batching import length_buckets
from damr.nn.frozen import FrozenEncoder
from damr.nn.padding import IGNORED, padded
from damr.nn.trainer import EpochCallback, train
from damr.nn.vectors import WordVectors
from damr.scoring.edm import score_span_graphs
from damr.text.tokens import Token

_NAME_EPOCHS = 2  # few, or the parser would learn to trust tags that are right only in training
_USUAL_STEPS = 1500  # the loss is a sum; this keeps its gradient below the trainer's clipping


def train_parser(
    kind: GraphType,
    settings: TransitionSettings,
    records: Sequence[SpanRecord],
    *,
    source: WordVectors | FrozenEncoder,
    parts: WordTagger | None,
    device: torch.device,
    seed: int,
    on_epoch: EpochCallback,
) -> tuple[TransitionParser, dict[str, float]]:
    """Also gives the figures of the training."""
    dev = [record for record in records if record.split == "dev"]
    chosen = draw((record for record in records if record.split == "train"), settings.sentences)
    examples, dev_examples = list(map(example_of, chosen)), list(map(example_of, dev))
    if not any(graph.arcs for graph, _ in examples):
        raise InputError(f"cannot train a parser of {kind}: no training graph has an arc")
    tagged, dev_tagged = ([_name_tags(*one) for one in group] for group in (examples, dev_examples))
    names, name_accuracy = train_tagger(tagged, dev_tagged, device, epochs=_NAME_EPOCHS, seed=seed)
    lexicon = PredicateLexicon.learn(examples, kind == "amr", settings.lexicalised)
    system = SYSTEMS[settings.linearisation]
    derivations = [list(system.oracle(lexicon.labelled(*one))) for one in examples]
    tables = StepTables.learn([step for steps in derivations for step in steps])
    lengths = [len(tokens) for _, tokens in examples]
    numbered = [
        tables.numbered(steps, system.start(length), length)
        for steps, length in zip(derivations, lengths, strict=True)
    ]
    parser = TransitionParser.build(
        kind, settings, InputReader(names, parts, source), lexicon, tables
    )
    readings = parser.reader.read([tokens for _, tokens in examples])
    dev_tokens = [tokens for _, tokens in dev_examples]
    dev_readings = parser.reader.read(dev_tokens)

    def loss(network: TransitionNetwork, batch: list[int]) -> torch.Tensor:
        memory = network.encode(*stacked([readings[at] for at in batch], device))
        steps = padded([numbered[at] for at in batch], device, IGNORED).long()
        return _loss(network, memory, steps) / _USUAL_STEPS

    def dev_score(network: TransitionNetwork) -> float:
        graphs = replace(parser, network=network).parse_readings(dev_tokens, dev_readings)
        return score_span_graphs(graphs, (record.graph for record in dev)).total.f1

    outcome = train(
        parser.network,
        batches=lambda shuffler: length_buckets(lengths, settings.batch_tokens, shuffler),
        loss=loss,
        dev_score=dev_score,
        measure="edm",
        settings=settings,
        seed=seed,
        name=kind,
        on_epoch=on_epoch,
        decay=True,
    )
    return parser, {
        "dev_edm": outcome.dev_score,
        "best_epoch": outcome.best_epoch,
        "epochs_run": outcome.epochs_run,
        "graphs": len(examples),
        "labels": len(tables.labels.entries),
        "dev_name_tag_accuracy": name_accuracy,
    }


def _name_tags(graph: SpanGraph, tokens: Sequence[Token]) -> Tagged:
    """A word's tag is the predicate of the constant that lies on it."""
    tags = [""] * len(tokens)
    for node in graph.nodes:
        for at in range(node.start, node.end + 1) if node.constant else ():
            tags[at] = node.predicate
    return [token.form for token in tokens], tags


def _loss(network: TransitionNetwork, memory: Memory, steps: torch.Tensor) -> torch.Tensor:
    *given, moves, starts, labels, ends = steps.unbind(-1)
    context = Context(*(column.clamp(min=0) for column in given))
    hidden, _ = network.decode(memory, context)
    naming, chosen = labels != IGNORED, moves.clamp(min=0)
    pairs = [
        (network.move(hidden), moves),
        (network.start_scores(memory, context, hidden, chosen), starts),
        (network.end_scores(memory, context, hidden), ends),
        (
            network.label_scores(memory, context, hidden, chosen, starts.clamp(min=0), naming),
            labels[naming],
        ),
    ]
    losses = [
        cross_entropy(scores.flatten(0, -2), right.flatten(), reduction="sum")
        for scores, right in pairs
    ]
    return torch.stack(losses).sum()
