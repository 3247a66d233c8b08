"""Ops in class form, as in `ops.Mul()(x, y)`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cellref.autodiff.nodes import record
from cellref.autodiff.stopping import stop_gradient
from cellref.core import dtypes
from cellref.core import primitives as p
from cellref.core.tensor import Tensor, wrap
from cellref.library import functional as f
from cellref.library import indexing
from cellref.library.primitive import Primitive
from cellref.profile.autodiff import UnneededOp
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def _without_settings(name: str, function: Callable[..., Any]) -> type[Primitive]:
    count = function.__code__.co_argcount

    def initialise(self: Primitive) -> None:
        pass

    def call(self: Primitive, *args: Any, **kwargs: Any) -> Any:
        if kwargs or len(args) != count:
            refuse(f"calling {name} with keywords, or with other than {count} arguments")
        return function(*args)

    return type(name, (Primitive,), {"__init__": initialise, "__call__": call, "__module__": __name__})


SIMPLE = {
    name: _without_settings(name, function)
    for name, function in {
        **{
            name: getattr(f, name.lower())
            for name in "Abs Add Cast Cos Depend Div Equal Exp Fill Floor Greater".split()
        },
        **{
            name: getattr(f, name.lower())
            for name in "Imag Less Log Maximum Minimum Mul Neg Ones Pow Real ReLU".split()
        },
        **{name: getattr(f, name.lower()) for name in "Reshape Select Shape Sigmoid Sign Sin Size Sqrt Square".split()},
        **{name: getattr(f, name.lower()) for name in "Sub Tanh Transpose Zeros DType".split()},
        "Assign": indexing.assign,
        "AssignAdd": indexing.assign_add,
        "AssignSub": indexing.assign_sub,
        "Complex": lambda x, y: p.make_complex(f.tensor_of(x), f.tensor_of(y)),
        "ExpandDims": f.expand_dims,
        "GreaterEqual": f.greater_equal,
        "Identity": lambda x: p.identity(x),
        "LessEqual": f.less_equal,
        "LogicalAnd": f.logical_and,
        "LogicalNot": f.logical_not,
        "LogicalOr": f.logical_or,
        "NotEqual": f.not_equal,
        "OnesLike": f.ones_like,
        "RealDiv": lambda x, y: p.div(x, y),
        "Rint": lambda x: without_gradient_rule("Rint", wrap(f.round(x)._data), [x]),
        "StopGradient": stop_gradient,
        "ZerosLike": f.zeros_like,
    }.items()
}


class _Reduction(Primitive):
    _reduce: Callable[..., Tensor]

    def __init__(self, keep_dims: bool = False) -> None:
        self.keep_dims = keep_dims

    def __call__(self, x: Any, axis: Any = ()) -> Tensor:
        return type(self)._reduce(x, axis, self.keep_dims)


class ReduceSum(_Reduction):
    _reduce = f.reduce_sum


class ReduceMean(_Reduction):
    _reduce = f.mean


class ReduceMax(_Reduction):
    _reduce = f.amax


class ReduceMin(_Reduction):
    _reduce = f.amin


class _AlongAxis(Primitive):
    _apply: Callable[..., Tensor]

    def __call__(self, x: Any) -> Tensor:
        return type(self)._apply(x, self.axis)  # type: ignore[attr-defined]


class Softmax(_AlongAxis):
    _apply = f.softmax

    def __init__(self, axis: int = -1) -> None:
        self.axis = axis


class LogSoftmax(Softmax):
    _apply = f.log_softmax


class Concat(_AlongAxis):
    _apply = f.cat

    def __init__(self, axis: int = 0) -> None:
        self.axis = axis


class Stack(Concat):
    _apply = f.stack


class MatMul(Primitive):
    def __init__(self, transpose_a: bool = False, transpose_b: bool = False) -> None:
        self.transpose_a, self.transpose_b = transpose_a, transpose_b

    def __call__(self, x: Any, y: Any) -> Tensor:
        if (f.tensor_of(x).ndim, f.tensor_of(y).ndim) != (2, 2) or x.dtype is not y.dtype:
            refuse("MatMul of anything but two matrices of one dtype")
        return p.matmul(x, y, self.transpose_a, self.transpose_b)


class Split(Primitive):
    def __init__(self, axis: int = 0, output_num: int = 1) -> None:
        self.axis, self.output_num = axis, output_num

    def __call__(self, x: Any) -> tuple[Tensor, ...]:
        size, remainder = divmod(x.shape[f.axis_of(self.axis, f.tensor_of(x).ndim)], self.output_num)
        if remainder:
            raise ValueError(f"The axis cannot be split into {self.output_num} equal parts.")
        return f.split_by_size(x, size, self.axis)


class OneHot(Primitive):
    def __init__(self, axis: int = -1) -> None:
        self.axis = axis

    def __call__(self, indices: Any, depth: int, on_value: Any, off_value: Any) -> Tensor:
        return f.one_hot(indices, depth, on_value, off_value, self.axis)


class ArgMaxWithValue(Primitive):
    def __init__(self, axis: int = 0, keep_dims: bool = False) -> None:
        self.axis, self.keep_dims = axis, keep_dims

    def __call__(self, x: Any) -> tuple[Tensor, Tensor]:
        index = np.argmax(f.tensor_of(x).asnumpy(), f.axis_of(self.axis, x.ndim), keepdims=self.keep_dims)
        return wrap(index.astype(f.index_dtype())), f.amax(x, self.axis, self.keep_dims)


class Custom(Primitive):
    """A Python function as an op. Without a bprop it has no gradient rule."""

    def __init__(self, func: Any, out_shape: Any = None, out_dtype: Any = None, func_type: str = "hybrid") -> None:
        if func_type != "pyfunc" or not (callable(out_shape) and callable(out_dtype)):
            refuse("ops.Custom, other than a pyfunc with functions for its shape and dtype")
        self._kernel, self._shape, self._dtype = func, out_shape, out_dtype

    def __call__(self, *args: Any) -> Tensor:
        inputs = [f.tensor_of(arg) for arg in args]
        data = np.asarray(self._kernel(*(np.array(x._data) for x in inputs)))
        shape, dtype = self._shape(*(list(x.shape) for x in inputs)), self._dtype(*(x.dtype for x in inputs))
        if list(data.shape) != list(shape) or dtypes.BY_NUMPY.get(data.dtype) is not dtype:
            refuse("a pyfunc whose result differs from its declared shape or dtype")
        return without_gradient_rule("Custom", wrap(data), inputs)


def without_gradient_rule(name: str, output: Tensor, inputs: list[Tensor]) -> Tensor:
    """The op raises only if the backward pass reaches it."""

    def backward(*_: Any) -> Any:
        raise RuntimeError(f"The op {name} has no gradient rule: its bprop is not defined.")

    visited = runtime.recording and runtime.run is None and holds(UnneededOp.VISITED)
    record(backward, [output], inputs, always=visited)
    return output
