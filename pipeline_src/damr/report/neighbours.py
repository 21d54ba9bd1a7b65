"""The network of nearest word vectors (thesis 2.6), grown from chosen words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damr.nn.vectors import WordVectors


class Network(NamedTuple):
    clusters: list[list[str]]
    """Each starts with its chosen word. Clusters that meet share a word."""
    edges: list[tuple[str, str]]


def grow(
    chosen: Sequence[str], size: int, vocabulary: Sequence[str], vectors: WordVectors
) -> Network:
    """A cluster takes, again and again, the word that is nearest to any of its own.

    A chosen word with no vector is passed over.
    """
    words = list(dict.fromkeys([*chosen, *vocabulary]))
    table = vectors.lookup(words)
    has_vector, squares = table[:, -1] == 0, (table**2).sum(axis=1)
    network = Network([], [])
    for word in dict.fromkeys(chosen):
        if not has_vector[first := words.index(word)]:
            continue
        members, distances = [first], np.full(len(words), np.inf)
        nearest_member = np.zeros(len(words), int)
        while len(members) < min(size, has_vector.sum()):
            last = members[-1]
            to_last = squares + squares[last] - 2 * table @ table[last]
            nearest_member[to_last < distances] = last
            distances = np.where(has_vector, np.minimum(distances, to_last), np.inf)
            distances[members] = np.inf
            members.append(new := int(distances.argmin()))
            network.edges.append((words[nearest_member[new]], words[new]))
        network.clusters.append([words[at] for at in members])
    return network
