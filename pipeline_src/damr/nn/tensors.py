"""Named weights as NumPy arrays, each read only when it is asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from xxhash import xxh3_128

from damr.errors import InputError
from damr.nn.runtime import Array

FILE_NAME = "weights.safetensors"
ADAPTER_SCALE = 2.0
STEPS = ":steps"
"""After the name of a matrix in 8-bit integers, that of the step of each of its rows."""


class Tensors(Mapping[str, Array]):
    """Each is float32. Of two with one name, the later counts."""

    def __init__(self, readers: Iterable[tuple[str, Callable[[], Array]]]) -> None:
        self.readers = dict(readers)

    @classmethod
    def read(cls, *files: Path) -> "Tensors":
        """From safetensors files."""
        named = ((file, name) for file in files for name in _names(file))
        return cls((name, partial(_read, file, name)) for file, name in named if STEPS not in name)

    def under(self, prefix: str) -> "Tensors":
        """Those of one module, without its name and the dot."""
        named = ((name.removeprefix(f"{prefix}."), name) for name in self)
        return Tensors((short, self.readers[name]) for short, name in named if short != name)

    def linear(self, name: str) -> tuple[Array, Array]:
        """A layer's weight, with any adapter added in, and its bias."""
        weight = self[f"{name}.weight"]
        if f"{name}.adapter_up" in self.readers:
            change = (ADAPTER_SCALE * self[f"{name}.adapter_up"]) @ self[f"{name}.adapter_down"]
            weight = np.add(weight, change, out=change)
        return weight, self[f"{name}.bias"]

    def __getitem__(self, name: str) -> Array:
        return self.readers[name]().astype(np.float32, copy=False)

    def __iter__(self) -> Iterator[str]:
        return iter(self.readers)

    def __len__(self) -> int:
        return len(self.readers)


def checksum(tensors: Mapping[str, Array]) -> str:
    """XXH3 reads weights so fast that every load can check them."""
    digest = xxh3_128()
    for name in sorted(tensors):
        digest.update(tensors[name].data)
    return digest.hexdigest()


def _names(file: Path) -> list[str]:
    try:
        with safe_open(file, "np") as opened:
            return list(opened.keys())
    except (OSError, SafetensorError) as error:
        raise InputError(f"damaged or missing weights: {error}", file) from error


def _read(file: Path, name: str) -> Array:
    """A file that stayed open would count as memory, with all that was read from it."""
    with safe_open(file, "np") as opened:
        array: Array = opened.get_tensor(name)
        return array * opened.get_tensor(name + STEPS) if array.dtype == np.int8 else array
