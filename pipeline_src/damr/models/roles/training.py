"""Training on a corpus and on PropBank's examples, which the frozen encoder reads only once."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice

import torch

from damr.corpus.selection import draw
from damr.formats.propositions.types import Sentence
from damr.models.labelling.scoring import marked_only, words_only
from damr.models.roles.batches import WordBatch
from damr.models.roles.labeller import SpanLabeller
from damr.models.roles.lessons import Lesson, loss
from damr.models.roles.network import SpanNetwork
from damr.models.roles.reader import Batches, tokens_of
from damr.models.roles.settings import SrlSettings
from damr.models.roles.tables import RoleTables
from damr.nn.batching import length_buckets
from damr.nn.encoder import Encoder
from damr.nn.pieces import Pieces
from damr.nn.readings import Readings
from damr.nn.trainer import EpochCallback, Outcome, train
from damr.scoring.conll09 import score_sentences

_USUAL_FRAMES = 100  # the loss is a sum; this keeps its gradient below the trainer's clipping
_DEV_BATCH_WORDS = 800
_MEASURED_SENTENCES = 300
_MOST_WARM_UP_STEPS = 200


def fit(
    network: SpanNetwork,
    tables: RoleTables,
    encoder: Encoder,
    readings: Readings,
    lessons: Sequence[Lesson],
    dev: Sequence[Sentence],
    *,
    settings: SrlSettings,
    seed: int,
    on_epoch: EpochCallback,
) -> Outcome:
    """Train in place. Dev is scored from its words alone, unless training never shows that."""
    finds = settings.treeless_share > 0
    dev = [one for one in dev if one.is_annotated]
    questions = list(map(words_only if finds else marked_only, dev))
    pieces = [encoder.pieces(tokens_of(one.sentence)) for one in lessons]
    corpus = [at for at, one in enumerate(lessons) if not one.is_example]
    examples = _shares([at for at, one in enumerate(lessons) if one.is_example], settings, seed)
    readings.add([*pieces, *(encoder.pieces(tokens_of(one)) for one in dev)])
    network.syntax.standardise(_sample(readings, [pieces[at] for at in corpus]))

    def batches(shuffler: random.Random) -> list[list[int]]:
        shown = [*corpus, *next(examples)]
        lengths = [len(lessons[at].sentence.words) for at in shown]
        frames = [max(1, len(lessons[at].answers)) for at in shown]
        groups = length_buckets(lengths, settings.batch_tokens, shuffler, frames)
        return [[shown[at] for at in group] for group in groups]

    def batch_loss(network: SpanNetwork, batch: list[int]) -> torch.Tensor:
        chosen, reading = [lessons[at] for at in batch], readings.read([pieces[at] for at in batch])
        words = WordBatch.of([one.words for one in chosen], *reading)
        return loss(network, chosen, words, settings.treeless_share) / _USUAL_FRAMES

    def dev_score(network: SpanNetwork) -> float:
        labeller = SpanLabeller(tables, network, partial(reread, encoder, readings))
        return score_sentences(labeller.label(questions, finds), dev).total.f1

    return train(
        network,
        batches=batches,
        loss=batch_loss,
        dev_score=dev_score,
        measure="role_f1",
        settings=settings,
        seed=seed,
        name="srl",
        on_epoch=on_epoch,
        decay=True,
        most_warm_up_steps=_MOST_WARM_UP_STEPS,
    )


def reread(encoder: Encoder, readings: Readings, sentences: list[Sentence]) -> Batches:
    """Of sentences that `readings` holds."""
    for batch in length_buckets([len(one.words) for one in sentences], _DEV_BATCH_WORDS):
        yield batch, *readings.read([encoder.pieces(tokens_of(sentences[at])) for at in batch])


def _shares(examples: list[int], settings: SrlSettings, seed: int) -> Iterator[list[int]]:
    """Those of each epoch. All are shown before any recurs."""
    endless = cycle(random.Random(seed).sample(examples, len(examples)))
    while True:
        yield list(islice(endless, math.ceil(settings.propbank * len(examples))))


def _sample(readings: Readings, sentences: Sequence[Pieces]) -> torch.Tensor:
    return torch.cat(
        [readings.read([one]).states[0] for one in draw(sentences, _MEASURED_SENTENCES)]
    )
