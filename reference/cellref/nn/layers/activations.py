"""Activation layers."""

from collections.abc import Callable, Sequence
from typing import ClassVar, cast

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, refuse
from cellref.nn.layers.settings import FLOAT32, positive
from cellref.ops import arithmetic, rectifiers, reductions
from cellref.ops.rectifiers import KINKS, WIDE
from cellref.ops.table import TABLE, Primitive, export, op, probed


class _Pointwise(Cell):
    _activate: ClassVar[Callable[[Tensor], Tensor]]
    _op: ClassVar[str] = ""

    def __init__(self) -> None:
        super().__init__()
        if self._op:  # The layer holds its op as an attribute, as in MindSpore.
            setattr(self, self._op.lower(), cast(type[Primitive], TABLE[f"ops.{self._op}"].member)())

    def construct(self, x: Tensor) -> Tensor:
        return self._apply_to(probed(self, x))

    def _apply_to(self, x: Tensor) -> Tensor:
        return type(self)._activate(x)


def _layer(path: str, function: Callable[[Tensor], Tensor], *samples: str, holds_op: bool = False) -> type[Cell]:
    name = path.rpartition(".")[2]
    members = {"_activate": staticmethod(function), "_op": name * holds_op, "__module__": __name__}
    return op(path, *(f"; {sample}" for sample in samples or [WIDE]))(type(name, (_Pointwise,), members))


ReLU = _layer("nn.ReLU", arithmetic.relu, "x", KINKS, holds_op=True)
Tanh = _layer("nn.Tanh", arithmetic.tanh, "x", holds_op=True)
Sigmoid = _layer("nn.Sigmoid", arithmetic.sigmoid, holds_op=True)
ReLU6 = _layer("nn.ReLU6", rectifiers.relu6, WIDE, KINKS)
HSigmoid = _layer("nn.HSigmoid", rectifiers.hard_sigmoid, WIDE, KINKS)
HSwish = _layer("nn.HSwish", rectifiers.hard_swish, WIDE, KINKS)
SiLU = _layer("nn.SiLU", rectifiers.silu)
Mish = _layer("nn.Mish", rectifiers.mish)
FastGelu = _layer("nn.FastGelu", rectifiers.fast_gelu)
LogSigmoid = _layer("nn.LogSigmoid", rectifiers.log_sigmoid)
op("mint.nn.functional.relu", "x")(lambda x: arithmetic.relu(x))
op("mint.nn.functional.softmax", "x, 0", "x, -1")(lambda x, dim: reductions.softmax(x, dim))


@op("nn.GELU", f"; {WIDE}", f"False; {WIDE}")
class GELU(Cell):
    def __init__(self, approximate: bool = True) -> None:
        super().__init__()
        self._formula = "tanh" if approximate else "none"

    def construct(self, x: Tensor) -> Tensor:
        return rectifiers.gelu(probed(self, x), self._formula)


@op("nn.LeakyReLU", "; x", "0.1; x", "2.0; x", f"; {KINKS}")
class LeakyReLU(Cell):
    def __init__(self, alpha: float = 0.2) -> None:
        super().__init__()
        self.alpha = alpha

    def construct(self, x: Tensor) -> Tensor:
        return rectifiers.leaky_relu(probed(self, x), self.alpha)


@op("nn.ELU", f"; {WIDE}", "1.0; x")
class ELU(Cell):
    def __init__(self, alpha: float = 1.0) -> None:
        super().__init__()
        self._alpha = alpha

    def construct(self, x: Tensor) -> Tensor:
        return rectifiers.elu(probed(self, x), self._alpha)


@op("nn.PReLU", "; x", "2, 0.1; image", "2, [0.1, 0.3]; image")
class PReLU(Cell):
    def __init__(self, channel: int = 1, w: float | Sequence[float] = 0.25) -> None:
        super().__init__()
        positive(channel=channel)
        slopes = w if isinstance(w, list) else [w] * channel
        if len(slopes) != channel or not all(isinstance(slope, float) for slope in slopes):
            refuse("PReLU with other than a float, or a list of one for each channel")
        self.w = Parameter(Tensor(slopes, FLOAT32), name="a")

    def construct(self, x: Tensor) -> Tensor:
        return rectifiers.prelu(probed(self, x), self.w)


class _AlongAxis(Cell):
    def __init__(self, axis: int = -1) -> None:
        super().__init__()
        self.axis = axis


@op("nn.Softmax", "; x", "1; image")
class Softmax(_AlongAxis):
    def construct(self, x: Tensor) -> Tensor:
        return reductions.softmax(probed(self, x), self.axis)


@op("nn.LogSoftmax", "; x", "1; image")
class LogSoftmax(_AlongAxis):
    def construct(self, x: Tensor) -> Tensor:
        return reductions.log_softmax(probed(self, x), self.axis)


_BY_NAME: dict[str, Callable[[], Cell]] = {
    layer.__name__.lower(): layer
    for layer in (ReLU, ReLU6, Tanh, Sigmoid, HSigmoid, HSwish, GELU, LeakyReLU, ELU, PReLU, Softmax, LogSoftmax)
}


@export("nn.get_activation")
def get_activation(name: str | None) -> Cell | None:
    return None if name is None else _BY_NAME[name]() if name in _BY_NAME else refuse(f"the activation {name!r}")
