"""From raw sentences to EDS or DMRS."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from damr.formats.mrs.tokens import in_characters, split_words
from damr.formats.mrs.types import FORMALISMS, Formalism, SpanGraph
from damr.models.anchored.inference import DUST, Relations, Run, Runner
from damr.models.anchored.runners import load_runner
from damr.models.anchored.streaming import stream
from damr.models.mrs.anchoring import Slot
from damr.models.mrs.edges import best_roles, connected
from damr.models.mrs.folder import NETWORK, open_model
from damr.models.mrs.labels import is_part_of_speech
from damr.models.mrs.recovery import node_of
from damr.models.mrs.slots import SlotFinder
from damr.models.mrs.tables import MAIN_EVENT, TOP_OF_DMRS, MrsTables
from damr.nn.pieces import Pieces
from damr.text.chunks import TokenizedSentence, chunks
from damr.text.lemmas import load_dictionaries
from damr.text.tokens import Token

_LEAST_BOUND = 0.3
_MINUS = re.compile(r"(?<![^\s(\[=])[-\u2212](?=\.?[0-9])")


class MrsParser:
    """Several threads may parse with one at the same time."""

    def __init__(self, kind: Formalism, tables: MrsTables, runner: Runner) -> None:
        self.kind, self.runner, self._tables = kind, runner, tables
        self._featurizer, self._find = tables.featurizer(), SlotFinder(tables)
        self._roles = [label.split("|")[FORMALISMS.index(kind)] for label in tables.roles]
        self._bundles = np.array([np.isin(tables.marks, one) for one in tables.bundles], np.float32)
        self._binds = np.array([label.startswith("BV") for label in tables.roles])
        self._is_instance = np.array([mark == "=x" for mark in tables.marks])
        load_dictionaries()

    @classmethod
    def load(cls, folder: Path, device: str, *, fast: bool = True) -> "MrsParser":
        """From a model folder. `device` and `fast` are as for `load_runner`."""
        kind = open_model(folder)
        return cls(kind, MrsTables.load(folder), load_runner(folder / NETWORK, device, fast))

    def parse(self, sentences: Iterable[str]) -> Iterator[SpanGraph]:
        """In order and in bounded memory. With no words, or too many, the graph has no nodes."""
        batches = chunks((("", text) for text in sentences), _split)
        return stream(self.runner, batches, self._run, lambda _: SpanGraph([], [], None))

    def _run(self, sentences: list[TokenizedSentence], pieces: list[Pieces]) -> list[SpanGraph]:
        run = self.runner.run(pieces, [self._featurizer.words(*one[1:]) for one in sentences])
        words = [[token.form.lower() for token in one.tokens] for one in sentences]
        slots = [
            self._find.slots(one, own, run.categories[row, : len(own)], run.hosted[row, : len(own)])
            for row, (one, own) in enumerate(zip(words, self._own_labels(run, words), strict=True))
        ]
        relations = self._relate(run, slots)
        missing = [
            self._find.quantifiers(one, self._unbound(found), run.categories[row], run.hosted[row])
            for row, (one, found) in enumerate(zip(slots, relations, strict=True))
        ]
        if any(missing):
            slots = [one + more for one, more in zip(slots, missing, strict=True)]
            # One node stands in for a sentence that needs no second look.
            asked = [one if more else one[:1] for one, more in zip(slots, missing, strict=True)]
            both = zip(relations, self._relate(run, asked), missing, strict=True)
            relations = [again if more else first for first, again, more in both]
        return list(map(self._graph, (one.tokens for one in sentences), slots, relations))

    def _relate(self, run: Run, slots: list[list[Slot]]) -> list[Relations]:
        presence = [np.ones(len(one), np.float32) for one in slots]
        return run.relate(list(map(self._featurizer.nodes, slots)), presence)

    def _unbound(self, found: Relations) -> list[int]:
        """The nodes of instances that no quantifier is likely to bind."""
        binding = found.records[self._binds[found.records["label"]]]
        bound = np.bincount(binding["target"], binding["probability"], len(found.marks))
        is_instance = found.marks[:, self._is_instance].sum(1) > 0.5
        return np.flatnonzero(is_instance & (bound < _LEAST_BOUND)).tolist()

    def _own_labels(self, run: Run, words: list[list[str]]) -> list[list[str]]:
        labels = [self._find.tags(run.tags[row, : len(one)]) for row, one in enumerate(words)]
        options = {
            (row, at, at): self._featurizer.options(words[row], at, tag)
            for row, tags in enumerate(labels)
            for at, tag in enumerate(tags)
            if is_part_of_speech(tag)
        }
        if options:
            chosen = run.choose([*options], [one.features for one in options.values()]).argmax(1)
            for ((row, at, _), found), best in zip(options.items(), chosen, strict=True):
                labels[row][at] = found.concepts[best]
        return labels

    def _graph(self, tokens: Sequence[Token], slots: list[Slot], found: Relations) -> SpanGraph:
        assert found.extents is not None
        tables, marks = self._tables, found.marks.clip(DUST, 1 - DUST)
        bundles = (np.log(marks / (1 - marks)) @ self._bundles.T).argmax(1)
        nodes = [
            node_of(slot, span, tables.bundles[bundle], tokens, tables.constants)
            for slot, span, bundle in zip(
                slots, found.extents.argmax(2).tolist(), bundles, strict=True
            )
        ]
        top, main_event = found.top, None
        if self.kind == "dmrs":
            top = top + marks[:, tables.marks.index(TOP_OF_DMRS)]
            main_event = int(marks[:, tables.marks.index(MAIN_EVENT)].argmax())
        records = found.records[["source", "target", "label", "probability"]].tolist()
        offers = best_roles(
            (one, other, self._roles[n], chance) for one, other, n, chance in records
        )
        graph = connected(SpanGraph(nodes, [], int(top.argmax()), main_event), offers, self.kind)
        return in_characters(graph, tokens)


def _split(sentence: str) -> tuple[Token, ...]:
    """A minus sign stays with its number, which would else lose it.

    >>> [token.text for token in _split("At -5 or 3-4")]
    ['At', '-5', 'or', '3', '-', '4']
    """
    signs = {found.start() for found in _MINUS.finditer(sentence)}
    tokens: list[Token] = []
    for token in split_words(sentence):
        if tokens and token.start - 1 == tokens[-1].start and tokens[-1].start in signs:
            tokens[-1] = replace(tokens[-1], text=f"-{token.text}", end=token.end)
        else:
            tokens.append(token)
    return tuple(tokens)
