"""Node labels without their lemmas and constants, and the way back.

A label is a predicate, in which `*` may stand for the lemma. A constant follows after a tab, or an
empty string in its place.

Lemmas and constants come back from a table of the training graphs, by word and then by lemma; an
unseen word is lemmatised, or copied. Punctuation at a span's ends is passed over, and a prefix such
as `_un-_a_neg` stays whole. A lexicalised parser does so only for what training has once.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from damr.formats.mrs.tokens import core_of
from damr.formats.mrs.types import Node, SpanGraph
from damr.text.lemmas import PartOfSpeech, lemma, possible_lemmas
from damr.text.numbers import read_number, read_ordinal
from damr.text.tokens import Token, written_words

_UNKNOWN_WORD = re.compile(r"_.+(/\w+_u_unknown)")
_SURFACE = re.compile(r"_[^_][^_+-]*+(?!-_)(.*)")  # but no prefix, which is not its word's lemma
_AMR_SENSE = re.compile(r"(.+?)(-[0-9]{2,3})?")
_LEAST_PREFIX = 4
_CLOSED_CONSTANTS = ("-", "+", "imperative", "expressive", "interrogative")
_NUMERIC = ("card", "ord", "dofm", "yofc", "numbered_hour", "basic_numbered_hour", ":symbol")
_PARTS: dict[str, PartOfSpeech] = {"n": "NOUN", "v": "VERB", "a": "ADJ"}


def _template(predicate: str, word: str, is_amr: bool) -> str:
    """
    >>> _template("_in+order_x", "in", False), _template("want-01", "wants", True)
    ('_*+order_x', '*-01')
    >>> _template("_un-_a_neg", "unfair", False)
    '_un-_a_neg'
    """
    if not is_amr:
        found = _UNKNOWN_WORD.fullmatch(predicate) or _SURFACE.fullmatch(predicate)
        return f"_*{found[1]}" if found else predicate
    if not (found := _AMR_SENSE.fullmatch(predicate)) or predicate.startswith(":"):
        return predicate
    is_derived = (
        len(word) >= _LEAST_PREFIX
        and found[1].startswith(word[:_LEAST_PREFIX])
        and "-" not in found[1]
    )
    return f"*{found[2] or ''}" if is_derived or found[1] in possible_lemmas(word) else predicate


def _part(template: str) -> str:
    """The part of speech as the grammar writes it; empty if the lemma has several words."""
    if template.startswith("_*/"):
        return {"j": "a", "r": "a"}.get(template[3], template[3])
    if template.startswith("_*"):
        return template.split("_")[2] if template.startswith("_*_") else ""
    return "n" if template == "*" else "v"


def _word(node: Node, tokens: Sequence[Token]) -> str:
    return tokens[core_of(node, tokens)[0]].form.lower()


def _words(node: Node, tokens: Sequence[Token]) -> list[str]:
    return written_words([tokens[at] for at in core_of(node, tokens)])


@dataclass(frozen=True)
class PredicateLexicon:
    """It takes and gives graphs whose spans are in tokens. Each table keeps the commonest value."""

    is_amr: bool
    whole: dict[str, int]
    """The labels that keep their lemma and constant, with their counts."""
    predicates: dict[str, str]
    """By a word or a lemma, and then a template or a part of speech."""
    constants: dict[str, str]
    """By a predicate and the text of its span."""

    @classmethod
    def learn(
        cls, examples: Iterable[tuple[SpanGraph, Sequence[Token]]], is_amr: bool, lexicalised: bool
    ) -> "PredicateLexicon":
        """If `lexicalised`, only what occurs once loses its lemma."""
        whole: Counter[str] = Counter()
        predicates: defaultdict[str, Counter[str]] = defaultdict(Counter)
        constants: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for graph, tokens in examples:
            for node in graph.nodes:
                word = _word(node, tokens)
                if lexicalised or node.constant in _CLOSED_CONSTANTS:
                    whole[_whole_label(node)] += 1
                if "*" in (template := _template(node.predicate, word, is_amr)):
                    for key in _keys(word, template):
                        predicates[key][node.predicate] += 1
                if node.constant:
                    text = " ".join(_words(node, tokens))
                    constants[f"{node.predicate} {text}"][node.constant] += 1
        return cls(
            is_amr,
            {label: count for label, count in whole.items() if count > 1},
            *(
                {key: max(counts, key=counts.__getitem__) for key, counts in table.items()}
                for table in (predicates, constants)
            ),
        )

    def labelled(self, graph: SpanGraph, tokens: Sequence[Token]) -> SpanGraph:
        """With a label as each node's predicate."""

        def label(node: Node) -> str:
            if (whole := _whole_label(node)) in self.whole:
                return whole
            template = _template(node.predicate, _word(node, tokens), self.is_amr)
            return template + "\t" * bool(node.constant)

        return graph._replace(nodes=[Node(label(one), one.start, one.end) for one in graph.nodes])

    def recovered(self, graph: SpanGraph, tokens: Sequence[Token]) -> SpanGraph:
        """The graph with its lemmas and constants restored from the words."""
        nodes = []
        for node in graph.nodes:
            predicate, has_constant, constant = node.predicate.partition("\t")
            if predicate.startswith(("*", "_*")):
                predicate = self._predicate(predicate, node, tokens)
            if has_constant and not constant:
                constant = self._constant(predicate, _words(node, tokens))
            nodes.append(Node(predicate, node.start, node.end, constant or None))
        return graph._replace(nodes=nodes)

    def _predicate(self, template: str, node: Node, tokens: Sequence[Token]) -> str:
        word = _word(node, tokens)
        for key in _keys(word, template):
            if key in self.predicates:
                return self.predicates[key]
        if template.startswith("_*/"):
            return template.replace("*", "+".join(_words(node, tokens)).lower(), 1)
        return template.replace("*", _lemma(word, template), 1)

    def _constant(self, predicate: str, words: list[str]) -> str:
        text = " ".join(words)
        if known := self.constants.get(f"{predicate} {text}"):
            return known
        if predicate == ":wiki":
            return "-"
        if predicate in _NUMERIC and not text.replace(",", "").isdecimal():
            parts = text.replace("-", " ").split()
            return str(read_number(parts) or read_ordinal(text) or text)
        return text.replace(",", "") if predicate == ":symbol" else text


def _whole_label(node: Node) -> str:
    return f"{node.predicate}\t{node.constant}" if node.constant else node.predicate


def _lemma(word: str, template: str) -> str:
    part = _PARTS.get(_part(template))
    return lemma(word, part) if part else word


def _keys(word: str, template: str) -> list[str]:
    """From the most exact. By the last two, a word's own sense corrects the predicted one."""
    stem, part = _lemma(word, template), _part(template)
    exact = [f"{word} {template}", f"={stem} {template}"]
    return [*exact, f"{word} {part}", f"={stem} {part}"] if part else exact
