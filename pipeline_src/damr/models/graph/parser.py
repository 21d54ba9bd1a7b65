"""From raw sentences to DAMRs, with the joint network."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from damr.amr.distributed.types import RELATION, TOP, Candidate, Damr, Header
from damr.amr.names.listed import ListedNames
from damr.amr.names.table import NameTable
from damr.amr.subgraphs.fragments import lone_node
from damr.amr.subgraphs.iobes import OUTSIDE, span_tags
from damr.amr.values import find_values
from damr.models.anchored.inference import Chances, Numbers, Relations, Run, Runner
from damr.models.anchored.runners import load_runner
from damr.models.anchored.streaming import stream
from damr.models.graph.categories import CategoryPrior
from damr.models.graph.examples import CONCEPT, COPIED_TYPES, IMPLICIT, TWIN
from damr.models.graph.hints import Hints
from damr.models.graph.inputs import Featurizer
from damr.models.graph.lexicon import Words, words_of
from damr.models.graph.names import NAME_TYPES, NameReader
from damr.models.graph.proposals import Proposals, Proposer
from damr.models.graph.ruled_values import RuledValues, Values
from damr.models.graph.storage import load_tables
from damr.models.graph.synonyms import Synonyms
from damr.models.graph.tables import JointTables
from damr.nn.pieces import Pieces
from damr.text.chunks import TokenizedSentence, Tokenizer, chunks
from damr.text.lemmas import load_dictionaries
from damr.text.tokens import Token, tokenize

_CONCEPT_FLOOR = 0.01
_CONCEPTS_A_SPAN = 3


class Analysis(NamedTuple):
    damr: Damr
    hosts: list[int]
    """For each slot after the tokens, the token at which it was predicted."""


class _Concepts(NamedTuple):
    candidates: list[Candidate]
    best: dict[tuple[int, int], str]
    """For the first and last word of each single node, its likeliest concept."""


class JointParser:
    """Several threads may parse with one at the same time."""

    def __init__(self, tables: JointTables, runner: Runner, names: NameTable) -> None:
        self._tables, self.runner = tables, runner
        self._featurizer = Featurizer(tables, tables.lexicon)
        self._names = ListedNames(names, tables.header, tables.lexicon.gazetteer)
        self._propose = Proposer(tables.header.sg)
        self._values = RuledValues(tables.header.sg)
        self._categories = CategoryPrior(
            tables.header.cat, tables.lexicon.gazetteer, tables.expander.lists
        )
        self._hints = Hints(tables.header, tables.implicit)
        self._read_name = NameReader(tables.expander)
        self._as_read = Synonyms(tables.lexicon)
        load_dictionaries()

    @classmethod
    def load(cls, folder: Path, device: str, *, fast: bool = True) -> "JointParser":
        """`device` is a name that `choose_device` takes. Without `fast`, a CPU too uses PyTorch."""
        tables = load_tables(folder)
        runner = load_runner(folder / "network", device, fast)
        return cls(tables, runner, NameTable.load(folder))

    @property
    def header(self) -> Header:
        """The label sets of its DAMRs."""
        return self._tables.header

    def parse(
        self, sentences: Iterable[tuple[str, str]], tokenizer: Tokenizer = tokenize
    ) -> Iterator[Damr]:
        """One DAMR for each (id, raw sentence), in order and in bounded memory."""
        return (analysis.damr for analysis in self.analyse(sentences, tokenizer))

    def analyse(
        self, sentences: Iterable[tuple[str, str]], tokenizer: Tokenizer = tokenize
    ) -> Iterator[Analysis]:
        """As `parse`. The input is read in the caller's thread, a few hundred sentences ahead."""
        batches = chunks(sentences, tokenizer)
        return stream(self.runner, batches, self._run, self._empty, self._as_read)

    def _run(self, sentences: list[TokenizedSentence], pieces: list[Pieces]) -> list[Analysis]:
        read = [self._as_read(sentence.tokens) for sentence in sentences]
        forms = list(map(words_of, read))
        ruled = [find_values(sentence.tokens) for sentence in sentences]
        words = [
            self._featurizer.words(sentence.text, tokens, found)
            for sentence, tokens, found in zip(sentences, read, ruled, strict=True)
        ]
        run = self.runner.run(pieces, words)
        proposals, values = [], []
        for row, (_, _, tokens) in enumerate(sentences):
            tags, hosted = run.tags[row, : len(tokens)], run.hosted[row, : len(tokens)]
            values.append(self._values.tag(tokens, ruled[row], tags))
            self._names.tag(tokens, tags)
            self._hints.adjust_tags(forms[row], tags)
            self._hints.adjust_hosted(forms[row], tags, values[-1], hosted)
            proposals.append(self._propose(tags, hosted))
        concepts = self._concepts(run, sentences, forms, proposals, values)
        relations = run.relate(
            [self._node_rows(*pair) for pair in zip(proposals, concepts, strict=True)],
            [np.array([node.presence for node in item.nodes], np.float32) for item in proposals],
        )
        parts = zip(sentences, forms, proposals, concepts, relations, strict=True)
        return [self._analysis(run, row, *of_sentence) for row, of_sentence in enumerate(parts)]

    def _concepts(
        self,
        run: Run,
        sentences: list[TokenizedSentence],
        forms: list[Words],
        proposals: list[Proposals],
        values: list[Values],
    ) -> list[_Concepts]:
        found = [_Concepts([], {}) for _ in sentences]
        spans, options = [], []
        for row, (_, _, tokens) in enumerate(sentences):
            for start, end, kind in proposals[row].spans:
                if kind == CONCEPT:
                    spans.append((row, start, end - 1))
                    options.append(self._featurizer.options(forms[row], start, end))
                elif subgraph := values[row].get((start, end, kind)):
                    found[row].candidates.append(Candidate(start, end, kind, subgraph, 1.0))
                elif kind in COPIED_TYPES:
                    copied = self._copied(kind, tokens[start:end], run.categories[row, start])
                    found[row].candidates.extend(
                        Candidate(start, end, kind, *one) for one in copied
                    )
        chances = run.choose(spans, [item.features for item in options])
        ranks = np.argsort(-chances, axis=1, kind="stable")[:, :_CONCEPTS_A_SPAN].tolist()
        for (row, first, last), (concepts, _), ranked, of_span in zip(
            spans, options, ranks, chances.tolist(), strict=True
        ):
            found[row].best[first, last] = concepts[ranked[0]]
            found[row].candidates.extend(
                Candidate(first, last + 1, CONCEPT, lone_node(concepts[at]), of_span[at])
                for at in ranked
                if of_span[at] >= _CONCEPT_FLOOR
            )
        return found

    def _copied(
        self, kind: str, tokens: Sequence[Token], categories: Chances
    ) -> list[tuple[str, float]]:
        """`categories`, the network's for the first word, is changed by what the words say."""
        if kind in NAME_TYPES:
            categories[:] = self._categories.weigh(tokens, categories)
        category = self.header.cat[int(categories.argmax())]
        found = self._read_name(kind, tokens, "thing" if category == OUTSIDE else category)
        return [(self._names.table.apply(text, tokens), chance) for text, chance in found]

    def _node_rows(self, proposals: Proposals, concepts: _Concepts) -> Numbers:
        implicit = (self._tables.implicit[at] for at in proposals.implicit)
        rows = []
        for _, first, last, kind, _ in proposals.nodes:
            concept = concepts.best[first, last] if kind == CONCEPT else ""
            concept = next(implicit) if kind == IMPLICIT else concept
            rows.append([first, last, kind == IMPLICIT, *self._featurizer.node(kind, concept)])
        return np.array(rows)

    def _analysis(
        self,
        run: Run,
        row: int,
        sentence: TokenizedSentence,
        forms: Words,
        proposals: Proposals,
        concepts: _Concepts,
        relations: Relations,
    ) -> Analysis:
        header, words, candidates = self.header, len(sentence.tokens), concepts.candidates
        implicit = [node for node in proposals.nodes if node.kind == IMPLICIT]
        sg, attr, cat = self._matrices(words + len(implicit))
        sg[:words], cat[:words] = run.tags[row, :words], run.categories[row, :words]
        for (slot, host, *_, presence), number in zip(implicit, proposals.implicit, strict=True):
            sg[slot, header.sg.index(OUTSIDE)] = 1 - presence
            sg[slot, header.sg.index(span_tags(1, IMPLICIT)[0])] = presence
            cat[slot, header.cat.index(OUTSIDE)] = 1
            concept = self._tables.implicit[number]
            text = lone_node(concepts.best[host, host] if concept == TWIN else concept)
            candidates.append(Candidate(slot, slot + 1, IMPLICIT, text, 1.0))
        self._names.defer_categories(sentence.tokens, candidates, cat)

        slots = np.array([node.slot for node in proposals.nodes])
        attr[slots] = relations.marks
        self._hints.keep_negation(forms, sg, attr)
        top = header.attr.index(TOP)
        attr[slots, top] = (attr[slots, top] + relations.top) / 2
        records = relations.records
        records["source"], records["target"] = slots[records["source"]], slots[records["target"]]
        is_arg = records["label"] < len(header.args)
        args, nargs = records[is_arg], records[~is_arg]
        nargs["label"] -= len(header.args)
        damr = Damr(header, *sentence, sg, attr, cat, tuple(candidates), args, nargs)
        return Analysis(damr, [node.first for node in implicit])

    def _empty(self, sentence: TokenizedSentence) -> Analysis:
        sg, attr, cat = self._matrices(0)
        nothing = np.empty(0, RELATION)
        return Analysis(Damr(self.header, *sentence, sg, attr, cat, (), nothing, nothing), [])

    def _matrices(self, slots: int) -> list[Chances]:
        header = self.header
        return [
            np.zeros((slots, len(of)), np.float32) for of in (header.sg, header.attr, header.cat)
        ]
