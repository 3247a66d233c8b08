"""Everything that the engine models, under its MindSpore name. names.py says which releases have each."""

import functools
import math
from typing import Any

import numpy as np

from cellref.api import context
from cellref.autodiff import api, handles, products, stopping, tensor_hooks
from cellref.cell import containers, state_dict
from cellref.cell.cell import Cell
from cellref.core import dtypes, lazy, parameter
from cellref.core.mutable import mutable
from cellref.core.tensor import Tensor
from cellref.graph.compiled import jit
from cellref.library import checkpoints, functional, indexing, initializers, layers, losses, operators, training
from cellref.library import methods as methods  # attaches Tensor's methods
from cellref.library.function import _Function
from cellref.library.primitive import Primitive
from cellref.profile.library import TensorFunction
from cellref.profile.modes import OldJitName
from cellref.profile.switch import holds
from cellref.refusing import refuse
from cellref.runtime import runtime


def _pick(module: Any, names: str) -> dict[str, Any]:
    return {name: getattr(module, name) for name in names.split()}


def ms_function(fn: Any = None) -> Any:
    if holds(OldJitName.DEPRECATED):
        runtime.warn("'mindspore.ms_function' is deprecated; use 'mindspore.jit'.")
    return jit(fn)


def cell_attr_register(fn: Any) -> Any:
    """It only records the constructor's arguments, for the compiler to share graphs by."""
    return fn


def tensor(input_data: Any, dtype: Any = None) -> Tensor:
    if holds(TensorFunction.TYPE):
        raise TypeError("mindspore.tensor is a type, and cannot be called.")
    return Tensor(input_data, dtype)


def _numpy_array(obj: Any, dtype: Any = None) -> Tensor:
    """mindspore.numpy narrows 64-bit types."""
    data = Tensor(obj, dtype).asnumpy()
    narrow = {"f8": np.float32, "i8": np.int32}.get(data.dtype.str[1:]) if dtype is None else None
    if narrow and not isinstance(obj, list | tuple | int | float):
        refuse("mindspore.numpy.array of a 64-bit array or tensor")
    return Tensor(data.astype(narrow or data.dtype))


_DTYPES = {**dtypes.BY_NAME, "bool_": dtypes.BY_NAME["bool"]}
_CONTEXT = _pick(context, "GRAPH_MODE PYNATIVE_MODE STRICT LAX set_context get_context")
_PARAMETERS = _pick(parameter, "Parameter ParameterTuple")
_JIT = {"jit": jit, "ms_function": ms_function, "_no_grad": stopping._no_grad}
_GRADIENTS = {**_pick(api, "grad value_and_grad get_grad"), **_pick(products, "vjp jvp")}
_CHECKPOINTS = _pick(checkpoints, "save_checkpoint load_checkpoint load_param_into_net")
_COMMON = {
    **_DTYPES,
    **_PARAMETERS,
    **_JIT,
    "Tensor": Tensor,
    "tensor": tensor,
    "mutable": mutable,
    "Symbol": lazy.Symbol,
    "set_seed": initializers.set_seed,
    "_Function": _Function,
}
_POINTWISE = _pick(
    functional, "abs add cos div exp log maximum minimum mul neg pow sigmoid sign sin sqrt square sub tanh"
)
_FUNCTIONS = {
    **_POINTWISE,
    **_GRADIENTS,
    **_pick(functional, "equal not_equal less less_equal greater greater_equal logical_and logical_or logical_not"),
    **_pick(functional, "relu floor round real imag cast sum mean amax amin reduce_sum softmax log_softmax matmul"),
    **_pick(functional, "reshape expand_dims squeeze transpose broadcast_to cat stack split select clip_by_value"),
    **_pick(functional, "one_hot fill ones zeros ones_like zeros_like shape dtype size depend"),
    **_pick(indexing, "assign assign_add assign_sub"),
    "stop_gradient": stopping.stop_gradient,
    "concat": functional.cat,
    "unsqueeze": functional.expand_dims,
    "reduce_mean": functional.mean,
    "clamp": functional.clip_by_value,
    "where": functional.select,
    "gt": functional.greater,
    "ge": functional.greater_equal,
    "le": functional.less_equal,
}
_OPERATORS = {
    **operators.SIMPLE,
    **_pick(operators, "ReduceSum ReduceMean ReduceMax ReduceMin Softmax LogSoftmax Concat Stack MatMul Split"),
    **_pick(operators, "OneHot ArgMaxWithValue Custom"),
    **_pick(tensor_hooks, "InsertGradientOf HookBackward"),
}

MODULES: dict[str, dict[str, Any]] = {
    "mindspore": {**_COMMON, **_CONTEXT, **_GRADIENTS, **_CHECKPOINTS, "set_device": context.set_device},
    "mindspore._extends": {"cell_attr_register": cell_attr_register},
    "mindspore.common": _COMMON,
    "mindspore.common.api": _JIT,
    "mindspore.common.dtype": _DTYPES,
    "mindspore.common.hook_handle": {"HookHandle": handles.HookHandle},
    "mindspore.common.initializer": _pick(
        initializers, "initializer Initializer Constant Zero One Normal Uniform XavierUniform HeUniform HeNormal"
    ),
    "mindspore.common.parameter": _PARAMETERS,
    "mindspore.common.tensor": {"Tensor": Tensor},
    "mindspore.context": _CONTEXT,
    "mindspore.mint": {**_POINTWISE, **_pick(functional, "matmul cat reshape")},
    "mindspore.nn": {
        "Cell": Cell,
        "no_init_parameters": parameter.no_init_parameters,
        **_pick(containers, "SequentialCell CellList CellDict"),
        **_pick(layers, "Dense Conv2d MaxPool2d BatchNorm1d BatchNorm2d Dropout Flatten Pad"),
        **_pick(layers, "ReLU Tanh Sigmoid Softmax LogSoftmax Identity MatMul"),
        **_pick(losses, "LossBase MSELoss L1Loss CrossEntropyLoss"),
        **_pick(training, "Optimizer SGD Momentum Adam WithLossCell TrainOneStepCell"),
    },
    "mindspore.nn.cell": {"Cell": Cell, **_pick(state_dict, "register_cell_buffer_registration_hook")},
    "mindspore.numpy": {
        **_pick(functional, "abs add exp log matmul maximum minimum sqrt square stack tanh ones zeros"),
        "array": _numpy_array,
        "pi": math.pi,
    },
    "mindspore.ops": {**_FUNCTIONS, **_OPERATORS, "GradOperation": api.GradOperation, "Primitive": Primitive},
    "mindspore.ops.composite": {"GradOperation": api.GradOperation},
    "mindspore.ops.functional": _FUNCTIONS,
    "mindspore.ops.operations": _OPERATORS,
    "mindspore.train": _CHECKPOINTS,
    "mindspore.train.serialization": _CHECKPOINTS,
}
ALIASES = {"mindspore.dtype": "mindspore.common.dtype"}


@functools.cache
def classes() -> dict[str, type]:
    """Each modelled class, under the first of its paths."""
    found: dict[type, str] = {}
    for path, members in MODULES.items():
        for name, member in members.items():
            if isinstance(member, type):
                found.setdefault(member, f"{path}.{name}")
    return {path: member for member, path in found.items()}
