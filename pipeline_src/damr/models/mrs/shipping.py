"""A model in the form in which it ships."""

from pathlib import Path

from damr.models.anchored.network import JointNetwork
from damr.models.mrs.folder import NETWORK, open_model, seal_model
from damr.models.mrs.tables import MrsTables


def compact(model: Path, destination: Path) -> None:
    """Write and seal the form that names its encoder, and has its own weights in 8 bits."""
    formalism, network = open_model(model), JointNetwork.load(model / NETWORK)
    network.check_nameable(model)
    network.save(destination / NETWORK, ready=True, in_bytes=True)
    MrsTables.load(model).save(destination)
    seal_model(destination, formalism)
