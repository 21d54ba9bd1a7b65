"""The choice of a runtime for a saved network."""

from pathlib import Path

from damr.models.anchored.fast_runner import FastRunner
from damr.models.anchored.inference import Runner
from damr.nn.gpu_driver import is_surely_cpu


def load_runner(folder: Path, device: str, fast: bool) -> Runner:
    """`device` is a name that `choose_device` takes. Without `fast`, a CPU too uses PyTorch."""
    if is_surely_cpu(device):
        device = "cpu"
    else:
        from damr.nn.device import choose_device

        device = str(choose_device(device))
    if fast and device == "cpu" and (runner := FastRunner.load(folder)):
        return runner
    from damr.models.anchored.network import JointNetwork
    from damr.models.anchored.torch_runner import TorchRunner

    return TorchRunner(JointNetwork.load(folder).to(device))
