"""The self-contained NLI model folder: a bridge, its word vectors and its parser."""

from pathlib import Path

from damr.nli.models import Bridge
from damr.nn.vectors import WordVectors
from damr.store.atomic import atomic_directory
from damr.store.folders import copy_folder, seal, unseal
from damr.store.versions import Format

FORMAT = Format("NLI model", 1)


def pack_model(folder: Path, *, bridge: Path, vectors: Path, parser: Path) -> None:
    with atomic_directory(folder) as partial:
        for name, source in {"bridge": bridge, "vectors": vectors, "parser": parser}.items():
            copy_folder(source, partial / name)
        seal(partial, FORMAT, {})


def load_bridge(folder: Path, device: str = "auto") -> Bridge:
    unseal(folder, FORMAT)
    return Bridge.load(folder / "bridge", WordVectors.load(folder / "vectors"), device)


def parser_folder(folder: Path) -> Path:
    """The parser whose DAMRs this model's bridge reads."""
    return folder / "parser"
