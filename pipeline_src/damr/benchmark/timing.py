"""One model on one text, in a process of its own: no cache is warm, and the memory is its alone."""

import gc
import multiprocessing
import resource
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from itertools import islice
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple, ParamSpec, TypeVar

from torch.overrides import TorchFunctionMode

from damr.api import load_model
from damr.text.files import read_lines

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

# Dictionaries and kernels load on first use, which is a part of loading.
_WARM_UP = ["The zorbles were glimping in Ada's two gardens.", "Who swam?"]


class Timing(NamedTuple):
    sentences: int
    seconds: float
    seconds_in_torch: float
    peak_megabytes: float
    graphs: list[str]


def apart(
    function: Callable[_Arguments, _Result], *given: _Arguments.args, **named: _Arguments.kwargs
) -> _Result:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *given, **named).result()


def time_sentences(model: Path, device: str, sentences: Sequence[str], *, profile: bool) -> Timing:
    """Profiling costs time, and so has a pass of its own."""
    return _time(model, device, sentences, profile=profile, keep=not profile)


def time_text(model: Path, device: str, text: Path, limit: int) -> Timing:
    """Streamed, as `damr parse` does it."""
    lines = islice((line for line in read_lines(text) if line.strip()), limit)
    return _time(model, device, lines, profile=False, keep=False)


def _time(
    model: Path, device: str, sentences: Iterable[str], *, profile: bool, keep: bool
) -> Timing:
    parser = load_model(model, device=device)
    list(parser.parse(_WARM_UP))
    gc.collect()
    clock, graphs, count = _TorchClock(), [], 0
    start = perf_counter()
    with clock if profile else nullcontext():
        for parse in parser.parse(sentences):
            text = parse.penman()
            count += 1
            if keep:
                graphs.append(text)
    return Timing(count, perf_counter() - start, clock.seconds, peak_megabytes(), graphs)


def peak_megabytes() -> float:
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    # There, ru_maxrss starts at the parent's peak.
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


class _TorchClock(TorchFunctionMode):
    """Adds up the time spent inside PyTorch's functions."""

    seconds = 0.0

    def __torch_function__(
        self, function: Any, types: Any, arguments: Any = (), named: Any = None
    ) -> Any:
        start = perf_counter()
        try:
            return function(*arguments, **(named or {}))
        finally:
            self.seconds += perf_counter() - start
