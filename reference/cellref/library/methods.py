"""Tensor's operators and methods."""

from collections.abc import Callable
from typing import Any

import numpy as np

from cellref.autodiff.tensor_hooks import register_hook
from cellref.core import dtypes, lazy
from cellref.core import primitives as p
from cellref.core.tape import alias
from cellref.core.tensor import Tensor
from cellref.library import functional as f
from cellref.library import indexing, printing
from cellref.profile.library import BuiltinAbs, ItemResult, TwoAxes
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def _reflected(op: Callable[[Any, Any], Tensor]) -> Callable[[Tensor, Any], Tensor]:
    return lambda x, y: op(y, x)


def _comparison(op: p.Binary, when_unlike: bool) -> Callable[[Tensor, Any], Any]:
    return lambda x, y: when_unlike if y is None or isinstance(y, str) else op(x, y)


def _spread(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(arguments[0]) if len(arguments) == 1 and isinstance(arguments[0], tuple | list) else arguments


def reshape(x: Tensor, *shape: Any) -> Tensor:
    return f.reshape(x, _spread(shape))


def transpose(x: Tensor, *axes: Any) -> Tensor:
    if axes and len(_spread(axes)) != x.ndim:
        refuse("Tensor.transpose() with fewer axes than the tensor has")
    if x.ndim == 2 and axes == (0, 1):
        refuse("Tensor.transpose(0, 1), which some releases read as a swap")
    if len(axes) == 2 and holds(TwoAxes.NO_KERNEL):
        if runtime.run is not None:
            refuse("Tensor.transpose() with two separate axes in compiled code, on this release")
        raise RuntimeError("Kernel select failed for transpose with two axes.")
    return f.transpose(x, _spread(axes) or range(x.ndim)[::-1])


def builtin_abs(x: Tensor) -> Tensor:
    return (
        alias(f.abs(x)) if runtime.recording and runtime.run is None and holds(BuiltinAbs.THROUGH_NUMPY) else f.abs(x)
    )


def item(x: Tensor) -> Any:
    if holds(ItemResult.TENSOR):
        refuse("Tensor.item() on a release where it gives a tensor")
    return x._scalar()


def astype(x: Tensor, dtype: Any) -> Tensor:
    if not isinstance(dtype, dtypes.DType):
        dtype = (
            dtypes.BY_NUMPY.get(np.dtype(dtype)) if isinstance(dtype, str) or dtype in np.sctypeDict.values() else None
        )
    return f.cast(x, dtype)


def sum_(x: Tensor, axis: Any = None, dtype: Any = None, keepdims: bool = False) -> Tensor:
    if isinstance(dtype, bool):
        refuse("Tensor.sum() with keepdim as its second argument")
    return f.sum(x, axis, keepdims) if dtype is None else f.reduce_sum(f.cast(x, dtype), axis, keepdims)


def mean(x: Tensor, axis: Any = None, keep_dims: bool = False) -> Tensor:
    return f.mean(x, axis, keep_dims)


def _extreme(reduce: Callable[..., Tensor]) -> Callable[..., Tensor]:
    return lambda x, axis=None, keepdims=False: reduce(x, axis, keepdims)


def _conversion(name: str) -> Callable[[Tensor], Tensor]:
    return lambda x: f.cast(x, dtypes.named(name))


def _all_or_any(reduce: Callable[..., Any]) -> Callable[[Tensor], Tensor]:
    return lambda x: Tensor(reduce(x.asnumpy())) if x._data.dtype.kind == "b" else refuse("all() or any() of numbers")


MEMBERS: dict[str, Any] = {
    "__add__": f.add,
    "__sub__": f.sub,
    "__mul__": f.mul,
    "__truediv__": f.div,
    "__pow__": f.pow,
    "__matmul__": f.matmul,
    "__mod__": f.remainder,
    "__radd__": _reflected(p.add),
    "__rsub__": _reflected(p.sub),
    "__rmul__": _reflected(p.mul),
    "__rtruediv__": _reflected(f.div),
    "__rpow__": _reflected(p.power),
    # In PyNative mode these make a new tensor.
    "__iadd__": f.add,
    "__isub__": f.sub,
    "__imul__": f.mul,
    "__itruediv__": f.div,
    "__neg__": f.neg,
    "__pos__": lambda x: x,
    "__abs__": builtin_abs,
    "__eq__": _comparison(p.equal, False),
    "__ne__": _comparison(p.not_equal, True),
    "__lt__": f.less,
    "__le__": f.less_equal,
    "__gt__": f.greater,
    "__ge__": f.greater_equal,
    "__getitem__": indexing.get_item,
    "__setitem__": indexing.set_item,
    "__str__": printing.as_text,
    "__repr__": printing.as_repr,
    **{name: getattr(f, name) for name in "abs add cos div exp expand_dims log matmul mul neg pow sigmoid".split()},
    **{name: getattr(f, name) for name in "sin split sqrt square squeeze sub tanh broadcast_to".split()},
    "unsqueeze": f.expand_dims,
    "reshape": reshape,
    "view": reshape,
    "transpose": transpose,
    "T": property(transpose),
    "flatten": lambda x: p.reshape(x, (-1,)),
    "astype": astype,
    "to": f.cast,
    "float": _conversion("float32"),
    "half": _conversion("float16"),
    "int": _conversion("int32"),
    "long": _conversion("int64"),
    "sum": sum_,
    "mean": mean,
    "max": _extreme(f.amax),
    "min": _extreme(f.amin),
    "all": _all_or_any(np.all),
    "any": _all_or_any(np.any),
    "copy": lambda x: p.cast(x, x._data.dtype),
    "copy_": indexing.copy_,
    "item": item,
    "tolist": lambda x: x.asnumpy().tolist(),
    "numpy": Tensor.asnumpy,
    "dim": lambda x: x.ndim,
    "numel": f.size,
    "has_init": property(lazy.has_init),
    "init_data": lazy.init_data,
    "register_hook": register_hook,
}

for _name, _member in MEMBERS.items():
    setattr(Tensor, _name, _member)
