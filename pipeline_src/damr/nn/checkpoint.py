"""All that an epoch of training changes, in one file."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save

from damr.store.atomic import atomic_file

History = list[dict[str, float]]


@dataclass(frozen=True)
class Checkpoint:
    """With no `path`, nothing is kept."""

    path: Path | None
    weights: Sequence[torch.Tensor]
    optimizer: torch.optim.Optimizer

    def save(self, history: History) -> None:
        if self.path is None:
            return
        tensors = {f"weights.{at}": tensor for at, tensor in enumerate(self.weights)}
        for at, state in self.optimizer.state_dict()["state"].items():
            tensors |= {f"optimizer.{at}.{key}": tensor for key, tensor in state.items()}
        tensors["random.cpu"] = torch.get_rng_state()
        if (device := self.weights[0].device).type == "cuda":
            tensors["random.cuda"] = torch.cuda.get_rng_state(device)
        copies = {name: tensor.cpu().clone().contiguous() for name, tensor in tensors.items()}
        with atomic_file(self.path) as partial:
            partial.write_bytes(save(copies, {"history": json.dumps(history)}))

    def restore(self) -> History:
        """The figures of the epochs that are done."""
        if self.path is None:
            return []
        try:
            tensors = load_file(self.path)
        except (FileNotFoundError, SafetensorError):  # a power cut may leave it empty
            return []
        for at, tensor in enumerate(self.weights):
            tensor.copy_(tensors[f"weights.{at}"])
        state: defaultdict[int, dict[str, torch.Tensor]] = defaultdict(dict)
        for name, tensor in tensors.items():
            if name.startswith("optimizer."):
                _, place, key = name.split(".")
                state[int(place)][key] = tensor.clone()
        self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": state})
        torch.set_rng_state(tensors["random.cpu"])
        if "random.cuda" in tensors:
            torch.cuda.set_rng_state(tensors["random.cuda"], self.weights[0].device)
        with safe_open(self.path, "pt") as file:
            return list(json.loads(file.metadata()["history"]))
