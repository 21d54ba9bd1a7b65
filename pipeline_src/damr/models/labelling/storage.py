"""Opening the self-contained folder of a labeller of head words."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from damr.models.labelling.folder import FORMAT
from damr.models.labelling.labeller import Labeller
from damr.models.labelling.settings import SrlTraining
from damr.models.labelling.tables import SrlTables
from damr.nn.weights import load_weights
from damr.store.folders import describing, unseal

_Settings = TypeVar("_Settings", bound=SrlTraining)
READER = "reader"


def open_labeller(
    folder: Path, section: type[_Settings], build: Callable[[_Settings, SrlTables, Path], Labeller]
) -> Labeller:
    """`build` makes the untrained one, from what was stored and the folder of its reader."""
    content = unseal(folder, FORMAT)
    with describing(folder):
        settings = section(**content["settings"])
    labeller = build(settings, SrlTables.load(folder), folder / READER)
    load_weights(labeller.network, folder)
    return labeller
