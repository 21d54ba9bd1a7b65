"""Building, saving and loading this kind's labeller."""

from pathlib import Path

import torch

from damr.models.labelling.folder import FORMAT
from damr.models.labelling.labeller import Labeller
from damr.models.labelling.storage import READER, open_labeller
from damr.models.labelling.tables import SrlTables
from damr.models.thesis_roles.convolutional import ConvolutionalNetwork, VectorReader
from damr.models.thesis_roles.settings import MARK, ThesisSrlSettings
from damr.nn.device import choose_device
from damr.nn.vectors import WordVectors
from damr.nn.weights import save_weights
from damr.store.atomic import atomic_directory
from damr.store.folders import seal


def build(
    settings: ThesisSrlSettings, tables: SrlTables, vectors: WordVectors, device: torch.device
) -> Labeller:
    """With an untrained network."""
    reader = VectorReader(vectors)
    network = ConvolutionalNetwork(settings, tables, reader).to(device)
    return Labeller(settings, tables, reader, network, device)


def save(labeller: Labeller, vectors: WordVectors, destination: Path) -> None:
    """Write and seal the folder, with the vectors that it reads."""
    with atomic_directory(destination) as folder:
        labeller.tables.save(folder)
        vectors.save(folder / READER)
        save_weights(labeller.network, folder)
        settings = labeller.settings.model_dump(exclude={"threads"})
        seal(folder, FORMAT, {"kind": MARK, "settings": settings})


def load(folder: Path, device_name: str) -> Labeller:
    """A damaged folder is an InputError that names the file."""

    def untrained(settings: ThesisSrlSettings, tables: SrlTables, reader: Path) -> Labeller:
        return build(settings, tables, WordVectors.load(reader), choose_device(device_name))

    return open_labeller(folder, ThesisSrlSettings, untrained)
