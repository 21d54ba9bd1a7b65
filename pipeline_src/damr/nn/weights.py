"""Network weights on disk, as safetensors."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn

from damr.errors import InputError

FILE_NAME = "weights.safetensors"


def save_weights(network: nn.Module, folder: Path) -> None:
    tensors = {name: tensor.cpu().clone() for name, tensor in network.state_dict().items()}
    (folder / FILE_NAME).write_bytes(save(tensors))  # so that a full disk is an OSError


def load_weights(network: nn.Module, folder: Path) -> None:
    try:
        network.load_state_dict(load_file(folder / FILE_NAME))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise InputError(f"damaged or missing weights: {error}", folder / FILE_NAME) from error
    network.eval()
