"""Relation compression (thesis 6.1.1.1): each slot keeps only its likeliest destinations."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from damr.distributed.types import Damr

NO_DESTINATION = -1


class RankedRelations(NamedTuple):
    destinations: NDArray[np.intp]
    """[rows, slots]: D(s, r), or NO_DESTINATION where the slot has no relation of that rank."""
    args: NDArray[np.float32]
    """[rows, slots, args labels]: the probabilities from each slot to that destination."""
    nargs: NDArray[np.float32]
    """[rows, slots, nargs labels], likewise."""


def compress(damr: Damr, rows: int) -> RankedRelations:
    """Rank destinations by their likeliest label in A or N. The earlier slot wins a tie."""
    slots = len(damr.sg)
    strongest = np.zeros((slots, max(slots, rows)), np.float32)
    for records in (damr.args, damr.nargs):
        np.maximum.at(strongest, (records["source"], records["target"]), records["probability"])
    ranked = np.argsort(-strongest, axis=1, kind="stable")[:, :rows]
    stored = np.take_along_axis(strongest, ranked, axis=1) > 0
    destinations = np.where(stored, ranked, NO_DESTINATION).T
    return RankedRelations(
        destinations,
        _distributions(damr.args, destinations, len(damr.header.args)),
        _distributions(damr.nargs, destinations, len(damr.header.nargs)),
    )


def _distributions(
    records: NDArray[np.void], destinations: NDArray[np.intp], labels: int
) -> NDArray[np.float32]:
    found = np.zeros((*destinations.shape, labels), np.float32)
    ranks, positions = np.nonzero(destinations[:, records["source"]] == records["target"])
    kept = records[positions]
    found[ranks, kept["source"], kept["label"]] = kept["probability"]
    return found
