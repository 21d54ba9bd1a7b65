"""The self-contained NLI model folder: a bridge, its word vectors and its parser."""

import shutil
from pathlib import Path

from damr.nli.models import Bridge
from damr.nn.vectors import WordVectors
from damr.store.atomic import atomic_directory
from damr.store.versions import Format

FORMAT = Format("NLI model", 1)
_DESCRIPTION = "model.json"


def pack_model(folder: Path, *, bridge: Path, vectors: Path, parser: Path) -> None:
    with atomic_directory(folder) as partial:
        for name, source in {"bridge": bridge, "vectors": vectors, "parser": parser}.items():
            # A DVC cache may hand over read-only files: copy their content, not their mode.
            shutil.copytree(source, partial / name, copy_function=shutil.copyfile)
        FORMAT.write_json(partial / _DESCRIPTION, {})


def load_bridge(folder: Path, device: str = "auto") -> Bridge:
    FORMAT.read_json(folder / _DESCRIPTION)
    return Bridge.load(folder / "bridge", WordVectors.load(folder / "vectors"), device)


def parser_folder(folder: Path) -> Path:
    """The parser whose DAMRs this model's bridge reads."""
    return folder / "parser"
