"""The self-contained NLI model folder: a network, its source of word vectors, and a parser."""

from pathlib import Path
from typing import Literal

from damr.store.atomic import atomic_directory
from damr.store.folders import copy_folder, seal, unseal
from damr.store.versions import Format

FORMAT = Format("NLI model", 2)
"""Version 1 held only bridges."""


def pack_model(folder: Path, **parts: Path) -> None:
    """Seal copies of a `parser`, and of `matcher` and `reader` or of `bridge` and `vectors`."""
    with atomic_directory(folder) as partial:
        for name, source in parts.items():
            copy_folder(source, partial / name)
        seal(partial, FORMAT, {})


def open_model(folder: Path) -> Literal["matcher", "bridge"]:
    """Check its files, and tell which network it holds."""
    unseal(folder, FORMAT)
    return "matcher" if (folder / "matcher").is_dir() else "bridge"
