"""A labeller's folder in its two forms: self-contained, or compact as a ready model is.

The compact one names its encoder in place of holding it. Both have what was trained in float16, so
a ready model gives the very scores of the run that made it.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from damr.errors import InputError
from damr.models.labelling.folder import FORMAT, mark_of
from damr.models.labelling.streams import RoleLabeller
from damr.models.roles.labeller import SpanLabeller
from damr.models.roles.network import SpanNetwork
from damr.models.roles.reader import open_encoder, open_reader, read
from damr.models.roles.settings import HEADS_ONLY_MARK, MARK, SrlSettings
from damr.models.roles.syntax import ReadingShape
from damr.models.roles.tables import RoleTables
from damr.nn.device import choose_device
from damr.nn.weights import load_weights, save_weights
from damr.store.folders import describing, seal, unseal

if TYPE_CHECKING:
    from damr.nn.encoder import Encoder

_READER = "reader"


def save(
    folder: Path,
    settings: SrlSettings,
    tables: RoleTables,
    network: SpanNetwork,
    encoder: "Encoder",
    *,
    by_name: bool = False,
) -> None:
    """Write and seal the folder."""
    tables.save(folder)
    save_weights(network, folder, half=True)
    encoder.save_description(folder / _READER, by_name=by_name)
    if not by_name:
        save_weights(encoder, folder / _READER)
    # The encoder is described in the folder, and its name may be a path on this machine.
    stored = settings.model_dump(exclude={"encoder", "threads"})
    seal(folder, FORMAT, {"kind": MARK, "settings": stored, "reading": network.shape._asdict()})


def load(folder: Path, device_name: str) -> RoleLabeller:
    """From a folder of any form or version. A damaged one is an InputError that names the file."""
    device = choose_device(device_name)
    if mark_of(folder) == HEADS_ONLY_MARK:
        from damr.models.roles.heads_only import load_heads_only

        return load_heads_only(folder, device)
    settings, tables, network = _open(folder)
    reader = open_reader(folder / _READER, device, settings.int8)
    return SpanLabeller(tables, network.to(device), partial(read, reader))


def compact(folder: Path, destination: Path) -> None:
    """The same labeller always gives the same bytes."""
    if mark_of(folder) == HEADS_ONLY_MARK:
        raise InputError("it was trained by an earlier release: train it again", folder)
    parts, encoder = _open(folder), open_encoder(folder / _READER)
    if not encoder.is_untuned():
        raise InputError("its encoder has no name on the Hugging Face hub to be fetched by", folder)
    save(destination, *parts, encoder, by_name=True)


def _open(folder: Path) -> tuple[SrlSettings, RoleTables, SpanNetwork]:
    content = unseal(folder, FORMAT)
    with describing(folder):
        settings, shape = SrlSettings(**content["settings"]), ReadingShape(**content["reading"])
    tables = RoleTables.load(folder)
    network = SpanNetwork(settings, tables, shape)
    load_weights(network, folder)
    return settings, tables, network
