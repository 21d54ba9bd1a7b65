"""From the parsed words: the predicates, their senses, and each argument's head, role and phrase.

A sense is scored by a vector of its own and by the lexicon's hints, which also serve for one that
training never showed. A small BiLSTM then reads the sentence once for each predicate. It is told
what PropBank says of the sense's numbered roles, such as that ARG2 is a goal.
"""

import re
from typing import NamedTuple

import torch
from torch import nn

from damr.models.roles.batches import FrameBatch
from damr.models.roles.lexicon import OPTION_HINTS, WORD_HINTS
from damr.models.roles.settings import SrlSettings
from damr.models.roles.syntax import (
    DISTANCES,
    FORBIDDEN,
    LABEL_WIDTH,
    WAYS,
    Parsed,
    ReadingShape,
    SharedDropout,
    Syntax,
    ancestors,
    distances,
    ways,
)
from damr.models.roles.tables import RoleTables
from damr.nn.lstm import BiLstm
from damr.nn.padding import picked
from damr.nn.vocabulary import PADDING, Vocabulary
from damr.scoring.conll09 import role_of

_NUMBERS = 6
_ABSENT = "absent"
_FUNCTIONS = Vocabulary(
    [_ABSENT, "PAG", "PPT", "GOL", "PRD", "MNR", "DIR", "VSP", "LOC", "EXT", "CAU", "COM", "PRP"]
)
_SENSE_WIDTH = 64
_NO_ROLE_BIAS = 5
_SURELY = 0.9


class Arguments(NamedTuple):
    """Logits, [frames, words, ...]."""

    roles: torch.Tensor
    """On an argument's head."""
    edges: torch.Tensor
    """That the word is inside an argument, is its first, and is its last."""


class SpanNetwork(nn.Module):
    def __init__(self, settings: SrlSettings, tables: RoleTables, shape: ReadingShape) -> None:
        super().__init__()
        hidden, self.shape = settings.hidden, shape
        self.syntax = Syntax(tables, shape, hidden, settings.layers, settings.dropout)
        width, narrow = self.syntax.width, 1 + 2 * (hidden - 1) // 5
        pair = 2 * narrow
        self.is_predicate = nn.Sequential(
            nn.Linear(width + WORD_HINTS, narrow), nn.ReLU(), nn.Linear(narrow, 1)
        )
        self.senses = nn.Embedding(len(tables.rolesets), _SENSE_WIDTH)
        self.sense_query = nn.Linear(width + shape.width, _SENSE_WIDTH)
        self.hint_weights = nn.Sequential(
            nn.Linear(width + 1, narrow), nn.ReLU(), nn.Linear(narrow, OPTION_HINTS + 2)
        )
        self.partner = nn.Linear(width, 1)
        self.functions = nn.Buffer(_functions(tables), persistent=False)
        self.is_verb = nn.Buffer(_verb_tags(tables.features["tag"]), persistent=False)
        self.numbers = nn.Buffer(_numbers(tables.roles), persistent=False)

        described = _SENSE_WIDTH + _NUMBERS * len(_FUNCTIONS) + 1
        self.as_predicate = nn.Linear(width + described + LABEL_WIDTH, 3 * pair)
        self.as_argument = nn.Linear(width, 2 * pair)
        self.argument_labels = nn.Linear(LABEL_WIDTH, pair)
        self.way_gates = nn.Linear(WAYS, pair, bias=False)
        self.place = nn.Linear(2 * shape.heads + WAYS, pair)
        self.distances = nn.Embedding(DISTANCES, pair)
        self.dropout = SharedDropout(settings.dropout / 2)
        self.lstm = BiLstm(pair, narrow, 1, settings.dropout / 2)
        self.joined = nn.Linear(2 * pair, pair)
        self.roles = nn.Linear(pair, len(tables.roles))
        self.by_function = nn.Linear(pair, len(_FUNCTIONS))
        self.edge_states, self.edge_trees = nn.Linear(pair, narrow), nn.Linear(4, narrow)
        self.edges = nn.Linear(narrow, 3)
        for table in (self.senses, self.distances):
            nn.init.zeros_(table.weight)
        self.roles.bias.data[0] = _NO_ROLE_BIAS

    def predicates(self, parsed: Parsed, hints: torch.Tensor) -> torch.Tensor:
        """Logits, [sentences, words]."""
        logits: torch.Tensor = self.is_predicate(torch.cat([parsed.states, hints], dim=-1))[..., 0]
        return logits.masked_fill(~parsed.is_word, FORBIDDEN)

    def verbs(self, parsed: Parsed) -> torch.Tensor:
        """[sentences, words]: whether each is surely a verb."""
        return parsed.guesses[0].softmax(-1) @ self.is_verb > _SURELY

    def choose(self, parsed: Parsed, frames: FrameBatch, is_example: torch.Tensor) -> torch.Tensor:
        """The logits of each frame's options."""
        owners, positions, options, hints = frames
        rolesets, partners = options.unbind(-1)
        state, vector = (picked(one, owners, positions) for one in (parsed.states, parsed.vectors))
        query = self.sense_query(torch.cat([state, vector], dim=-1))
        has_partner = partners != positions[:, None]
        is_attached = parsed.heads[owners[:, None], partners, positions[:, None]]
        as_partner = self.partner(parsed.states)[owners[:, None], partners, 0] * has_partner
        hints = torch.cat([hints, is_attached[..., None], as_partner[..., None]], dim=-1)
        weights = self.hint_weights(torch.cat([state, is_example[owners, None]], dim=-1))
        logits: torch.Tensor = self.senses(rolesets) @ query[..., None] + hints @ weights[..., None]
        return logits[..., 0].masked_fill(rolesets == PADDING, FORBIDDEN)

    def arguments(
        self, parsed: Parsed, frames: FrameBatch, senses: torch.Tensor, is_example: torch.Tensor
    ) -> Arguments:
        """`senses` has the probability of each frame's options."""
        owners, positions, rolesets = frames.owners, frames.positions, frames.options[..., 0]
        functions = torch.einsum("fo,fonk->fnk", senses, self.functions[rolesets].to(senses.dtype))
        predicate = [
            picked(parsed.states, owners, positions),
            picked(parsed.heads @ parsed.labels, owners, positions),
            4 * (senses[:, None] @ self.senses(rolesets))[:, 0],
            2 * functions.flatten(1),
            is_example[owners, None],
        ]
        own, gate, own_labels = self.as_predicate(torch.cat(predicate, -1))[:, None].chunk(3, -1)
        other, gated = self.as_argument(parsed.states).index_select(0, owners).chunk(2, dim=-1)
        labels = own_labels + self.argument_labels(parsed.labels).index_select(0, owners)
        way = ways(parsed.heads)[owners, positions]
        attention = parsed.attention[owners, positions], parsed.attention[owners, :, positions]
        place = 2 * self.place(torch.cat([*attention, way], dim=-1))
        place = place + 2 * self.distances(distances(positions, way.shape[1]))
        pairs = own + other + gate * gated + self.way_gates(way) * labels + place
        pairs = self.dropout(pairs.relu())
        context = self.lstm(pairs, parsed.is_word.sum(1)[owners])
        pairs = self.joined(torch.cat([pairs, 2 * context], dim=-1)).relu()
        roles = self.roles(pairs) + self.by_function(pairs) @ (functions.mT @ self.numbers)
        trees = _under_heads(parsed, frames, 1 - roles.detach().softmax(-1)[..., 0])
        edges = self.edges((self.edge_states(pairs) + 4 * self.edge_trees(trees)).relu())
        return Arguments(roles, edges)


def _under_heads(parsed: Parsed, frames: FrameBatch, is_head: torch.Tensor) -> torch.Tensor:
    """[frames, words, 4]: whether a word is an argument's head, hangs under one, and hangs under
    the same one as the word before, and as the word after."""
    above = ancestors(parsed.heads.detach())
    is_head = is_head * parsed.is_word[frames.owners]
    by_predicate = torch.zeros_like(above).index_put((frames.owners, frames.positions), is_head)
    under, together = (
        (by_predicate @ one.mT)[frames.owners, frames.positions]
        for one in (above, above[:, 1:] * above[:, :-1])
    )
    sides = (nn.functional.pad(together, side) for side in ((1, 0), (0, 1)))
    return torch.stack([is_head, under, *sides], dim=-1)


def _functions(tables: RoleTables) -> torch.Tensor:
    """[rolesets, numbers, functions]: true for the function of each numbered role."""
    rows = [[PADDING] * _NUMBERS] * len(tables.rolesets)
    for name, entry in tables.lexicon.entries.items():
        named = (entry.functions.get(str(number), _ABSENT) for number in range(_NUMBERS))
        rows[tables.rolesets.row(name)] = list(map(_FUNCTIONS.row, named))
    return nn.functional.one_hot(torch.tensor(rows), len(_FUNCTIONS)).bool()


def _verb_tags(tags: Vocabulary) -> torch.Tensor:
    """[tags]: 1 for those of verbs."""
    marks = torch.zeros(len(tags))
    marks[tags.rows(tag for tag in tags.entries if tag.startswith("V"))] = 1
    return marks


def _numbers(roles: list[str]) -> torch.Tensor:
    """[numbers, roles]: 1 where the role is that numbered one, or refers to it or continues it."""
    plain = [re.sub("^[CR]-", "", role_of(role)) for role in roles]
    return torch.tensor([[float(role == f"A{at}") for role in plain] for at in range(_NUMBERS)])
