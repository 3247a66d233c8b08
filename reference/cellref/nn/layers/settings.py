"""What several kinds of layers do with their arguments."""

import math
from typing import cast

from cellref.cell.cell import Cell
from cellref.core import Parameter, Tensor, dtypes, refuse, runtime
from cellref.nn.initializers import HeUniform, Init, Uniform, initializer
from cellref.ops.arguments import Sizes, tensor_of
from cellref.ops.primitives import Shape

FLOAT32 = dtypes.BY_NAME["float32"]


def positive(**sizes: int) -> None:
    for name, size in sizes.items():
        if type(size) is not int or size <= 0:
            error = ValueError if type(size) is int else TypeError
            raise error(f"{name!r} must be a positive int, but got {size!r}.")


def per_axis(value: Sizes, rank: int, least: int = 1) -> Shape:
    sizes = tuple(value) if isinstance(value, tuple | list) else (value,) * rank
    if len(sizes) != rank or not all(type(size) is int and size >= least for size in sizes):
        refuse(f"{value!r} as the size, stride or padding of a window on {rank} axes")
    return cast(tuple[int, ...], sizes)


def rank_of(x: Tensor) -> str:
    """As a part of a call's form, for a layer whose releases differ in the ranks that they take."""
    return f"rank_{tensor_of(x).ndim}"


def like_weight(x: Tensor, weight: Tensor, what: str) -> Tensor:
    if tensor_of(x).dtype is not tensor_of(weight).dtype and runtime.autocast is None:
        refuse(f"{what} of an input of another dtype than its weight")
    return x if x.size else refuse(f"{what} of an empty tensor")


def add_weights(
    layer: Cell, shape: Shape, outputs: int, weight_init: Init | None, bias_init: Init | None, dtype: dtypes.DType
) -> None:
    weight_init = HeUniform(math.sqrt(5)) if weight_init is None else weight_init
    layer.weight = Parameter(initializer(weight_init, shape, dtype), name="weight")
    layer.bias = None
    if layer.has_bias:
        bias_init = Uniform(1 / math.sqrt(math.prod(shape[1:]))) if bias_init is None else bias_init
        layer.bias = Parameter(initializer(bias_init, outputs, dtype), name="bias")
