"""The LSTM layer. Its state is a pair: the hidden values and the memory."""

import math
from collections.abc import Callable, Sequence
from typing import cast

import numpy as np

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, invoke, refuse, runtime, wrap
from cellref.core.parameter import ParameterTuple
from cellref.nn.layers.dropout import Dropout
from cellref.ops import primitives as p
from cellref.ops.arguments import tensor_of
from cellref.ops.arithmetic import sigmoid, tanh, where
from cellref.ops.gradient_limits import first_order_only, refuse_values
from cellref.ops.products import product
from cellref.ops.scattering import reverse_sequence
from cellref.ops.shapes import cat, stack, transpose
from cellref.ops.table import op, probed

State = tuple[Tensor, Tensor]


def _exact_tanh(x: Tensor) -> Tensor:
    """The fused op does not use the approximation that some releases have for `tanh`."""
    return 2 * sigmoid(2 * x) - 1


def _step(gates: Tensor, memory: Tensor, squash: Callable[[Tensor], Tensor]) -> State:
    quarters = p.reshape(gates, (len(gates), 4, -1))
    admit, keep, candidate, emit = (p.gather(quarters, (slice(None), at)) for at in range(4))
    memory = sigmoid(keep) * memory + sigmoid(admit) * squash(candidate)
    return sigmoid(emit) * squash(memory), memory


def _project(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    if x.shape[-1] != weight.shape[1] or x.dtype is not weight.dtype or not x.size or runtime.autocast:
        refuse("an LSTM on an input that is empty or unlike its weight in width or dtype, or under to_float")
    y = product(x, weight, False, True)
    return y if bias is None else y + bias


def _scan(
    x: Tensor, state: State, lengths: Tensor | None, weights: Sequence[Tensor], biases: Sequence[Tensor | None]
) -> tuple[Tensor, State]:
    """A sequence that has ended keeps its state and gives zeros."""
    outputs = []
    for time in range(len(x)):
        gates = _project(p.gather(x, (time,)), weights[0], biases[0]) + _project(state[0], weights[1], biases[1])
        if lengths is None:
            state = _step(gates, state[1], _exact_tanh)
            outputs.append(state[0])
        else:
            (hidden, memory), running = _step(gates, state[1], tanh), (time < lengths.asnumpy())[:, None]
            state = where(hidden, state[0], running), where(memory, state[1], running)
            outputs.append(where(hidden, 0.0, running))
    if lengths is not None:
        return stack(outputs), state
    # Without lengths this is one fused op, which gives its state an axis for the layer.
    output, hidden, memory = (first_order_only("an LSTM", stack(parts)) for parts in (outputs, state[:1], state[1:]))
    return output, (hidden, memory)


class _DynamicLSTMCPUGPU(Cell):
    """One layer in one direction. It is a cell with MindSpore's name, because hooks and traversals meet it."""

    def construct(
        self,
        x: Tensor,
        h_0: State,
        seq_length: Tensor | None,
        w_ih: Tensor,
        w_hh: Tensor,
        b_ih: Tensor | None,
        b_hh: Tensor | None,
    ) -> tuple[Tensor, State]:
        return _scan(x, h_0, seq_length, (w_ih, w_hh), (b_ih, b_hh))


def _state(layers: int) -> str:
    return f"(floats({layers}, 2, 2), floats({layers}, 2, 2))"


_STEPS = "floats(3, 2, 4)"


@op(
    "nn.LSTM",
    f"4, 2; {_STEPS}",
    "4, 2, batch_first=True, bidirectional=True; floats(2, 3, 4)",
    f"4, 2, 1, False, True; floats(2, 3, 4), {_state(1)}",
    "input_size=4, hidden_size=2, num_layers=2, has_bias=True, batch_first=False, dropout=0.5, bidirectional=True; "
    f"{_STEPS}, {_state(4)}",
    f"4, 2, bidirectional=True; {_STEPS}, None, ints([2, 3])",
    f"4, 2, 2; {_STEPS}, {_state(2)}, ints([3, 1])",
)
class LSTM(Cell):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        has_bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
    ) -> None:
        super().__init__()
        if min(input_size, hidden_size, num_layers) < 1 or not 0 <= dropout < 1:
            refuse("an LSTM with a size that is not positive, or a dropout outside [0, 1)")
        self.rnn, self.dropout_op = _DynamicLSTMCPUGPU(), Dropout(1.0 - dropout)
        self.hidden_size, self.num_layers, self.has_bias = hidden_size, num_layers, has_bias
        self.batch_first, self.dropout, self.bidirectional = batch_first, dropout, bidirectional
        rows, bound = 4 * hidden_size, 1 / math.sqrt(hidden_size)
        made: dict[str, list[Parameter]] = {"weight_ih": [], "weight_hh": [], "bias_ih": [], "bias_hh": []}
        for layer in range(num_layers):
            width = hidden_size * (1 + bidirectional) if layer else input_size
            shapes = [(rows, width), (rows, hidden_size), *[(rows,)] * (2 * has_bias)]
            for suffix in ("", "_reverse")[: 1 + bidirectional]:
                for name, shape in zip(made, shapes, strict=False):
                    # MindSpore draws these from NumPy's global generator, so a seeded program gets its very numbers.
                    values = np.random.uniform(-bound, bound, shape).astype(np.float32)
                    made[name].append(Parameter(wrap(values), name=f"{name}_l{layer}{suffix}"))
        self.w_ih_list, self.w_hh_list, self.b_ih_list, self.b_hh_list = map(ParameterTuple, made.values())

    def construct(self, x: Tensor, hx: State | None = None, seq_length: Tensor | None = None) -> tuple[Tensor, State]:
        weights = self.w_ih_list, self.w_hh_list, self.b_ih_list, self.b_hh_list
        between = None if self.dropout == 0 else self.dropout_op
        x = _swapped(probed(self, x, hx, seq_length), self.batch_first)
        output, last = _run_layers(self.rnn, between, self.bidirectional, weights, x, hx, seq_length)
        return _swapped(output, self.batch_first), last


def _swapped(x: Tensor, batch_first: bool) -> Tensor:
    if tensor_of(x).ndim != 3 or not x.size:
        refuse("an LSTM on an input that is empty, or has other than three axes")
    return transpose(x, (1, 0, 2)) if batch_first else x


def _backwards(x: Tensor, lengths: Tensor | None) -> Tensor:
    return p.gather(x, (slice(None, None, -1),)) if lengths is None else reverse_sequence(x, lengths, 0, 1)


def _run_layers(
    rnn: Cell,
    between: Cell | None,
    both_ways: bool,
    weights: Sequence[Sequence[Tensor]],
    x: Tensor,
    given: State | None,
    lengths: Tensor | None,
) -> tuple[Tensor, State]:
    shape = len(weights[0]), x.shape[1], weights[1][0].shape[1]
    first = [wrap(np.zeros(shape, x._data.dtype)) for _ in range(2)] if given is None else given
    if [tensor_of(part).shape for part in first] != [shape, shape]:
        refuse(f"an LSTM whose state is not two tensors of shape {shape}")
    if lengths is not None:
        if tensor_of(lengths).shape != shape[1:2]:
            refuse("an LSTM without one length for each sequence")
        refuse_values(not np.isin(lengths.asnumpy() - 1, range(len(x))).all(), "an LSTM with a length out of range")
    ends: list[State] = []

    def run(at: int, sequence: Tensor) -> Tensor:
        start = tuple(p.gather(part, (at,)) for part in first)
        output, end = invoke(rnn, sequence, start, lengths, *(each[at] if each else None for each in weights))
        ends.append(end)
        return cast(Tensor, output)

    for at in range(0, shape[0], 1 + both_ways):
        x = invoke(between, x) if at and between is not None else x
        ahead = run(at, x)
        x = cat([ahead, _backwards(run(at + 1, _backwards(x, lengths)), lengths)], 2) if both_ways else ahead
    hidden, memory = (p.reshape(cat(parts), shape) for parts in zip(*ends, strict=True))
    return x, (hidden, memory)
