"""What the network says of a node, as text: a predicate, and after tabs whatever else holds."""

import re
from functools import lru_cache
from typing import NamedTuple

from damr.formats.mrs.types import NOWHERE, Node

NONE = ""
"""The tag of a word with no node of its own, and the category of one with no quantifier."""
CONSTANT, UNPLACED = "\tconstant", "\tunplaced"
WORD = "*"
"""In place of the stem of a word that the grammar does not know, which is copied."""

_UNKNOWN_WORD = re.compile(r"_.+(/(\w)\w*_u_unknown)")
_SURFACE = re.compile(r"_(.+?)(_([a-z])(?:_.*)?)")
_QUANTIFIER = re.compile(r".*_q(_.*)?")


class Surface(NamedTuple):
    """`_look_v_up` has the stem `look`, the ending `_v_up`, and the tag `_v`."""

    stem: str
    ending: str
    tag: str


@lru_cache(maxsize=65536)
def surface(label: str) -> Surface | None:
    """The parts of a predicate that is spelt after its word; None for any other label."""
    if "\t" in label:
        return None
    if found := _UNKNOWN_WORD.fullmatch(label):
        return Surface(WORD, found[1], {"v": "_v", "j": "_a", "r": "_a"}.get(found[2], "_n"))
    found = _SURFACE.fullmatch(label)
    return Surface(found[1], found[2], f"_{found[3]}") if found else None


def label_of(node: Node) -> str:
    """
    >>> label_of(Node("_yeti/nn_u_unknown", 0, 0)), label_of(Node("named", 0, 0, "Kim"))
    ('_*/nn_u_unknown', 'named\\tconstant')
    """
    parts = surface(node.predicate)
    predicate = f"_{parts.stem}{parts.ending}" if parts else node.predicate
    return predicate + CONSTANT * bool(node.constant) + UNPLACED * (node.end == NOWHERE)


def predicate_of(label: str) -> str:
    """An unknown word is still `*` in it."""
    return label.partition("\t")[0]


def tag_of(label: str) -> str:
    """For a word's own node."""
    return parts.tag if (parts := surface(label)) else label


def is_part_of_speech(tag: str) -> bool:
    """Whether the word has yet to choose its predicate."""
    return len(tag) == 2 and tag[0] == "_"


def is_quantifier(label: str) -> bool:
    """Whether it is one that binds a variable, spoken or not."""
    return bool(_QUANTIFIER.fullmatch(predicate_of(label)))


def prefix_of(label: str) -> str:
    """`un` for `_un-_a_neg`; empty for what is no prefix."""
    parts = surface(predicate_of(label))
    return parts.stem[:-1] if parts and parts.stem.endswith("-") else ""
