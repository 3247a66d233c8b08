"""Ops that have no gradient rule."""

from typing import NoReturn

import numpy as np

from cellref.core import Function, Tensor, dtypes, refuse, wrap
from cellref.core.recording import record
from cellref.core.tape import Custom as Step
from cellref.core.tape import Kind
from cellref.ops.arguments import tensor_of
from cellref.ops.arithmetic import rounded
from cellref.ops.table import Primitive, op


def _without_gradient_rule(name: str, output: Tensor, inputs: list[Tensor]) -> Tensor:
    """The op raises only if the backward pass reaches it."""

    def backward(*_: object) -> NoReturn:
        raise RuntimeError(f"The op {name} has no gradient rule: its bprop is not defined.")

    record(Step(Kind.NO_RULE, backward), [output], inputs)
    return output


op("ops.Rint", "x", checks_gradient=False)(lambda x: _without_gradient_rule("Rint", wrap(rounded(x)._data), [x]))


@op("ops.Custom", "keep, keep, keep, 'pyfunc'; x", checks_gradient=False)
class Custom(Primitive):
    """A Python function as an op."""

    def __init__(
        self,
        func: Function,
        out_shape: Function | None = None,
        out_dtype: Function | None = None,
        func_type: str = "hybrid",
    ) -> None:
        if func_type != "pyfunc" or not (callable(out_shape) and callable(out_dtype)):
            refuse("ops.Custom, other than a pyfunc with functions for its shape and dtype")
        self._kernel, self._shape, self._dtype = func, out_shape, out_dtype

    def __call__(self, *args: Tensor) -> Tensor:
        inputs = list(map(tensor_of, args))
        data = np.asarray(self._kernel(*(np.array(x._data) for x in inputs)))
        shape, dtype = self._shape(*(list(x.shape) for x in inputs)), self._dtype(*(x.dtype for x in inputs))
        if list(data.shape) != list(shape) or dtypes.BY_NUMPY.get(data.dtype) is not dtype:
            refuse("a pyfunc whose result differs from its declared shape or dtype")
        return _without_gradient_rule("Custom", wrap(data), inputs)
