"""Where the time of a parse on one core goes, and how near its encoder comes to the CPU's limit."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter
from timeit import repeat
from typing import Any
from unittest.mock import patch

import numpy as np

from damr.api.model import Model
from damr.models.anchored.fast_runner import FastRunner
from damr.nn.fast_encoder import FastEncoder
from damr.nn.int8 import integer_product
from damr.nn.pieces import Pieces
from damr.nn.runtime import Array, Program, ProgramPlan

Shares = dict[str, float]

_BARE_ROWS = 256
_BARE_TRIES = 20


class Clock:
    """Adds up the time inside the network, and for a fast encoder also its own time and pieces."""

    def __init__(self, encoder: FastEncoder | None) -> None:
        self._encoder, self.costs_time = encoder, encoder is None
        self._in_network = self._in_encoder = self._pieces = 0.0

    def shares(self, seconds: float) -> Shares:
        """Of a parse that took so long."""
        shares = {"network_share": self._in_network / seconds}
        if self._encoder:
            rate = self._pieces * self._encoder.products / self._in_encoder
            shares["matrix_share"] = rate / _bare_rate(self._encoder)
        return shares

    def timed(self, function: Callable[..., Any], *given: Any, **named: Any) -> Any:
        """Call a function of the network."""
        start = perf_counter()
        try:
            return function(*given, **named)
        finally:
            self._in_network += perf_counter() - start

    def read(self, sentences: Sequence[Pieces]) -> tuple[Array, Array]:
        """In place of the encoder's."""
        assert self._encoder
        start = perf_counter()
        reading = FastEncoder.read(self._encoder, sentences)
        self._in_encoder += perf_counter() - start
        self._pieces += sum(len(item.ids) for item in sentences)
        return reading


@contextmanager
def network_clock(model: Model) -> Iterator[Clock]:
    """For a model that parses in one thread, in ONNX Runtime or in PyTorch."""
    runner = getattr(model._parser, "runner", None)
    if isinstance(runner, FastRunner):
        clock, call = Clock(runner.encoder), Program.__call__
        with (
            patch.object(Program, "__call__", lambda *given: clock.timed(call, *given)),
            patch.object(runner.encoder, "read", clock.read),
        ):
            yield clock
        return
    from torch.overrides import TorchFunctionMode

    class Timed(TorchFunctionMode):
        def __torch_function__(
            self, function: Any, types: Any, given: Any = (), named: Any = None
        ) -> Any:
            return clock.timed(function, *given, **(named or {}))

    clock = Clock(None)
    with Timed():
        yield clock


def _bare_rate(encoder: FastEncoder) -> float:
    """Multiplications a second, at best, in one matrix product of the encoder's width and type."""
    kinds = (np.uint8, np.int8) if encoder.rounds else (np.float32, np.float32)
    rows = np.ones((_BARE_ROWS, encoder.width), kinds[0])
    weight = np.ones((4 * encoder.width, encoder.width), kinds[1])
    inputs = ProgramPlan().input(rows.dtype)
    steps = np.ones(len(weight))
    program = Program(
        [integer_product(inputs, 0, weight, steps) if encoder.rounds else inputs @ weight.T]
    )
    return (
        len(rows) * weight.size / min(repeat(lambda: program(rows), number=1, repeat=_BARE_TRIES))
    )
