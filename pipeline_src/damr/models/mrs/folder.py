"""A model folder: tables and a network, sealed with the formalism that it writes."""

from pathlib import Path

from damr.formats.mrs.types import FORMALISMS, Formalism
from damr.store.folders import describing, seal, unseal
from damr.store.versions import Format

FORMAT = Format("MRS graph parser", 1)
NETWORK = "network"


def seal_model(folder: Path, formalism: Formalism) -> None:
    """Once its tables and network are there."""
    seal(folder, FORMAT, {"formalism": formalism})


def open_model(folder: Path) -> Formalism:
    """A damaged folder is an InputError that names the file."""
    content = unseal(folder, FORMAT)
    with describing(folder):
        return FORMALISMS[FORMALISMS.index(content["formalism"])]
