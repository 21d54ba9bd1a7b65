"""What the network is to answer for each training sentence, and the loss of its answers.

A corpus gives each argument's head, and its tree gives the phrase. An example of PropBank gives the
phrase, so any one of its words may be the head. It says nothing of its sentence's other predicates.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot

from damr.formats.propositions.phrases import spans_of
from damr.formats.propositions.types import Sentence
from damr.models.roles.batches import (
    Frame,
    FrameBatch,
    Integers,
    NumberedWords,
    Numbering,
    WordBatch,
)
from damr.models.roles.network import SpanNetwork
from damr.models.roles.syntax import FORBIDDEN, Parsed
from damr.models.roles.tables import RoleTables
from damr.nn.padding import IGNORED, numbered_rows
from damr.nn.vocabulary import UNKNOWN
from damr.scoring.conll09 import role_of

_FOLDS = 8
_SYNTAX_WEIGHTS = 0.3, 0.5, 0.5
"""Of the tag, the head and the relation."""
_EDGE_WEIGHT = 0.3
_UNLISTED_SHARE = 0.05
"""Of the frames, those shown with no roleset, as a verb will be that PropBank lacks."""


class Answer(NamedTuple):
    frame: Frame
    sense: int
    arguments: Integers
    """[arguments, 5]: the role, the first and last word that may be the head, and the phrase's."""


class Lesson(NamedTuple):
    sentence: Sentence
    words: NumberedWords
    answers: list[Answer]
    is_example: bool


def corpus_lessons(sentences: Sequence[Sentence], tables: RoleTables) -> Iterator[Lesson]:
    """Each run of sentences is given the counts of the others."""
    roles, size = {role: at for at, role in enumerate(tables.roles)}, -(-len(sentences) // _FOLDS)
    for start in range(0, len(sentences), size):
        fold = sentences[start : start + size]
        numbering = Numbering(tables, tables.lexicon.without(fold))
        yield from (_lesson(one, numbering, roles, is_example=False) for one in fold)


def example_lessons(examples: Sequence[Sentence], tables: RoleTables) -> Iterator[Lesson]:
    """Without those that have a role which the corpus lacks, however that spells its own."""
    known = {role_of(role): at for at, role in enumerate(tables.roles)}
    numbering = Numbering(tables, tables.lexicon)
    for example in examples:
        roles = {role: known.get(role_of(role), 0) for _, role in example.propositions[0].roles}
        if all(roles.values()):
            yield _lesson(example, numbering, roles, is_example=True)


def _lesson(
    sentence: Sentence, numbering: Numbering, roles: dict[str, int], is_example: bool
) -> Lesson:
    answers = []
    for item, spans in zip(sentence.propositions, spans_of(sentence), strict=True):
        frame = numbering.frame(sentence, item.position)
        sense = frame.rolesets.index(item.roleset) if item.roleset in frame.rolesets else IGNORED
        rows = [
            (roles[role], *(span if is_example else (head, head)), *span)
            for (head, role), span in zip(item.roles, spans, strict=True)
        ]
        answers.append(Answer(frame, sense, np.array(rows, np.int64).reshape(-1, 5)))
    return Lesson(sentence, numbering.words(sentence), answers, is_example)


def loss(
    network: SpanNetwork, lessons: Sequence[Lesson], words: WordBatch, treeless_share: float
) -> torch.Tensor:
    """A sum over the batch, so that every word and every frame weighs the same."""
    device, syntax = words.states.device, words.syntax
    is_hidden = torch.rand(len(lessons), 1, 1, device=device) < treeless_share
    is_example = torch.tensor([one.is_example for one in lessons], device=device)
    words = words._replace(syntax=syntax.masked_fill(is_hidden, IGNORED), is_example=is_example)
    parsed: Parsed = network.syntax(words)
    total = torch.zeros((), device=device)
    for weight, logits, right in zip(
        _SYNTAX_WEIGHTS, parsed.guesses, syntax.unbind(-1), strict=True
    ):
        total = total + weight * cross_entropy(
            logits.flatten(0, 1), right.flatten(), reduction="sum"
        )
    logits = network.predicates(parsed, words.hints)
    wanted = torch.zeros_like(logits)
    if any(one.answers for one in lessons):
        frames = FrameBatch.of([[item.frame for item in one.answers] for one in lessons], device)
        wanted[frames.owners, frames.positions] = 1
        total = total + _frame_loss(network, lessons, parsed, frames, is_example)
    is_whole = [one.sentence.is_annotated and not one.is_example for one in lessons]
    counts = parsed.is_word * torch.tensor(is_whole, device=device)[:, None].float()
    return total + binary_cross_entropy_with_logits(logits, wanted, counts, reduction="sum")


def _frame_loss(
    network: SpanNetwork,
    lessons: Sequence[Lesson],
    parsed: Parsed,
    frames: FrameBatch,
    is_example: torch.Tensor,
) -> torch.Tensor:
    answers, device = [item for one in lessons for item in one.answers], is_example.device
    right = torch.tensor([item.sense for item in answers], device=device)
    senses = network.choose(parsed, frames, is_example)
    given = one_hot(right.clamp(min=0), senses.shape[1]).float()
    given = torch.where(right[:, None] == IGNORED, senses.detach().softmax(-1), given)
    options = frames.options.clone()
    options[torch.rand(len(answers), device=device) < _UNLISTED_SHARE, :, 0] = UNKNOWN
    roles, edges = network.arguments(parsed, frames._replace(options=options), given, is_example)

    rows = numbered_rows([item.arguments for item in answers], device)
    frame, role, earliest, latest, first, last = rows.unbind(1)
    is_word = parsed.is_word[frames.owners]
    steps = torch.arange(is_word.shape[1], device=device)[:, None]
    # No word has a role, but for one in each argument.
    odds = roles - roles[..., :1]
    may_head = ((earliest <= steps) & (steps <= latest)).T
    of_heads = odds[frame, :, role].masked_fill(~may_head, FORBIDDEN).logsumexp(1)
    role_loss = (odds.logsumexp(-1) * is_word).sum() - of_heads.sum()

    marks = torch.stack([(first <= steps) & (steps <= last), steps == first, steps == last], dim=-1)
    wanted = torch.zeros_like(edges).index_add(0, frame, marks.transpose(0, 1).float())
    has_phrases = [one.is_example or one.sentence.has_tree for one in lessons]
    counts = is_word & torch.tensor(has_phrases, device=device)[frames.owners, None]
    edge_loss = binary_cross_entropy_with_logits(
        edges, wanted, counts[..., None].float(), reduction="sum"
    )
    return cross_entropy(senses, right, reduction="sum") + role_loss + _EDGE_WEIGHT * edge_loss
