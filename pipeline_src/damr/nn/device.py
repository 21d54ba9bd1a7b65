"""Where networks run, and how they are made repeatable."""

import os
import re

import torch

from damr.errors import InputError


def choose_device(name: str) -> torch.device:
    """`auto` is a GPU where there is one."""
    if not re.fullmatch(r"auto|cpu|cuda(:[0-9]+)?", name):
        raise InputError(f"{name!r} is not a device: use auto, cpu, cuda or cuda:N")
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    if name.startswith("cuda") and not torch.cuda.is_available():
        raise InputError(f"device is {name}, but PyTorch finds no GPU: use auto or cpu")
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")  # for repeatable sums on a GPU
    return torch.device(name)


def mixed_precision(device: torch.device) -> torch.autocast:
    """bf16 on a GPU that has it. Most CPUs would only emulate it, far slower."""
    is_native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.autocast(device.type, torch.bfloat16, enabled=is_native)


def seed_torch(seed: int) -> None:
    """Call before building a network, since its first weights are drawn too."""
    torch.use_deterministic_algorithms(True, warn_only=True)
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    torch.set_flush_denormal(True)  # saturated LSTM gates otherwise slow a CPU severalfold
    torch.manual_seed(seed)
