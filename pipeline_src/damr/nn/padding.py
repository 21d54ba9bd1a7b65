"""Arrays of different lengths as one tensor, and rows picked from it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

IGNORED = -100
"""A target that costs nothing, as PyTorch's losses know it."""


def padded(arrays: Sequence[NDArray[Any]], device: torch.device, filler: int = 0) -> torch.Tensor:
    """[arrays, longest, ...]"""
    longest = max(arrays, key=len)
    joined = np.full((len(arrays), *longest.shape), filler, longest.dtype)
    for row, array in zip(joined, arrays, strict=True):
        row[: len(array)] = array
    return torch.as_tensor(joined, device=device)


def numbered_rows(tables: Sequence[NDArray[Any]], device: torch.device) -> torch.Tensor:
    """The rows of all tables, each led by the number of its table."""
    numbers = np.repeat(np.arange(len(tables)), [len(table) for table in tables])
    return torch.as_tensor(np.column_stack([numbers, np.concatenate(tables)]), device=device)


def picked(values: torch.Tensor, rows: torch.Tensor, steps: torch.Tensor) -> torch.Tensor:
    """`values[rows, steps]`, whose gradient is several times faster this way on a CPU."""
    index = rows * values.shape[1] + steps
    return values.flatten(0, 1).index_select(0, index.flatten()).view(*index.shape, -1)
