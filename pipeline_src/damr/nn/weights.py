"""Network weights on disk, as safetensors."""

from collections.abc import Collection
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn

from damr.errors import InputError
from damr.nn.tensors import FILE_NAME, STEPS

_LEAST_ROUNDED = 10_000
"""Smaller matrices would save little."""


def save_weights(
    network: nn.Module,
    folder: Path,
    *,
    without: Collection[str] = (),
    half: bool = False,
    in_bytes: bool = False,
) -> None:
    """`half` rounds them to float16, and `in_bytes` the large matrices to 8-bit integers."""
    tensors = {
        name: (tensor.half() if half and tensor.is_floating_point() else tensor).cpu().clone()
        for name, tensor in network.state_dict().items()
        if name not in without
    }
    for name, tensor in list(tensors.items()):
        if in_bytes and tensor.dim() == 2 and tensor.numel() >= _LEAST_ROUNDED:
            steps = tensor.float().abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
            tensors[name], tensors[name + STEPS] = (tensor / steps).round().char(), steps
    (folder / FILE_NAME).write_bytes(save(tensors))  # so that a full disk is an OSError


def load_weights(network: nn.Module, folder: Path, *, without: Collection[str] = ()) -> None:
    """The tensors named in `without` stay as they are. Every other must be in the file."""
    kept = {name: tensor for name, tensor in network.state_dict().items() if name in without}
    try:
        stored = load_file(folder / FILE_NAME)
        for name in [name.removesuffix(STEPS) for name in stored if name.endswith(STEPS)]:
            stored[name] = stored[name] * stored.pop(name + STEPS)
        network.load_state_dict(kept | stored)
    except (OSError, SafetensorError, RuntimeError) as error:
        raise InputError(f"damaged or missing weights: {error}", folder / FILE_NAME) from error
    network.eval()
