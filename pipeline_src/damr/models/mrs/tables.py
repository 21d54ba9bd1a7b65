"""Everything that the parser of EDS and DMRS counts, rather than trains."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from damr.formats.mrs.types import FORMALISMS, Node
from damr.models.anchored.shape import Labels
from damr.models.mrs.anchoring import Example, Place
from damr.models.mrs.features import Featurizer
from damr.models.mrs.labels import NONE, tag_of
from damr.models.mrs.lexicon import Lexicon, count_constants
from damr.store.versions import Format

FORMAT = Format("MRS parser tables", 1)
TOP_OF_DMRS, MAIN_EVENT = "top", "main event"
"""Marks. The top of the EDS is the root of the network's tree."""

_FILE_NAME = "tables.json"
_MOST_HOSTED = 300


@dataclass(frozen=True)
class MrsTables:
    tags: dict[str, list[int]]
    """Each with the categories that go with it."""
    categories: list[str]
    hosted: list[str]
    roles: list[str]
    """Those of one pair in EDS, a bar, and those in DMRS."""
    marks: list[str]
    bundles: list[list[str]]
    """The sets of a sort and properties that nodes have had."""
    constants: dict[str, str]
    lexicon: Lexicon
    features: list[str]
    """Every feature that has a vector. Number 0 stands for any other."""

    @classmethod
    def count(cls, examples: Sequence[Example]) -> "MrsTables":
        """All but the features, which are known once the targets are made."""
        pairs, hosted = {(NONE, NONE)}, Counter[str]()
        for example in examples:
            pairs.update(zip(*word_labels(example), strict=True))
            hosted.update(label for _, place, label in example.slots if place is Place.HOSTED)
        categories, tags = sorted({category for _, category in pairs}), defaultdict(list)
        for tag, category in sorted(pairs):
            tags[tag].append(categories.index(category))
        roles = {label for example in examples for label in edge_labels(example).values()}
        bundles = {bundle_of(node) for example in examples for node in example.eds.nodes}
        return cls(
            dict(tags),
            categories,
            [label for label, _ in hosted.most_common(_MOST_HOSTED)] or [NONE],
            sorted(roles) or ["|"],
            [TOP_OF_DMRS, MAIN_EVENT, *sorted({mark for one in bundles for mark in one})],
            sorted(map(list, bundles)),
            count_constants(examples),
            Lexicon.count(examples),
            features=[""],
        )

    @property
    def labels(self) -> Labels:
        """The sizes of the network's layers."""
        return Labels(
            features=len(self.features),
            tags=len(self.tags),
            categories=len(self.categories),
            hosted=len(self.hosted),
            roles=len(self.roles),
            marks=len(self.marks),
            has_extents=True,
        )

    def featurizer(self, lexicon: Lexicon | None = None) -> Featurizer:
        """By default with the lexicon of the whole training set."""
        numbers = {feature: number for number, feature in enumerate(self.features)}
        return Featurizer(lexicon or self.lexicon, lambda feature: numbers.get(feature, 0))

    def save(self, folder: Path) -> None:
        """Into a parser's folder."""
        FORMAT.write_json(folder / _FILE_NAME, asdict(self))

    @classmethod
    def load(cls, folder: Path) -> "MrsTables":
        """From a folder that `save` wrote to."""
        content = FORMAT.read_json(folder / _FILE_NAME)
        return cls(lexicon=Lexicon(**content.pop("lexicon")), **content)


def word_labels(example: Example) -> tuple[list[str], list[str]]:
    """Each word's tag, and each word's category."""
    tags, categories = [NONE] * len(example.tokens), [NONE] * len(example.tokens)
    for host, place, label in example.slots:
        if place is Place.OWN:
            tags[host] = tag_of(label)
        elif place is Place.QUANTIFIER:
            categories[host] = label
    return tags, categories


def edge_labels(example: Example) -> dict[tuple[int, int], str]:
    """For each pair of nodes with an edge in either formalism, such as `BV|RSTR/H`."""
    roles: defaultdict[tuple[int, int], list[list[str]]] = defaultdict(lambda: [[], []])
    for side, formalism in enumerate(FORMALISMS):
        for source, role, target in getattr(example, formalism).arcs:
            if source != target:
                roles[source, target][side].append(role)
    return {pair: "|".join(" ".join(sorted(one)) for one in both) for pair, both in roles.items()}


def bundle_of(node: Node) -> tuple[str, ...]:
    """Its sort and properties as marks, such as `=x` and `NUM=sg`."""
    pairs = [("", node.sort), *node.properties] if node.sort else node.properties
    return tuple(f"{name}={value}" for name, value in pairs)
