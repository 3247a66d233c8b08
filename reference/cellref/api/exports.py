"""Everything that the engine models, under its MindSpore name. names.py says which releases have each."""

import functools
import math
from collections.abc import Mapping

from cellref import quirks  # noqa: F401
from cellref.api import context, pending_autograd, pending_compiler, pending_fuzz, pending_ops, pending_training, pending_vision  # noqa: F401,E501
from cellref.autodiff import api, handles, stopping, vjp
from cellref.autodiff import hook_operators as hook_operators  # Importing it adds to the op table.
from cellref.autodiff.function import _Function
from cellref.cell import state_dict
from cellref.cell.cell import Cell
from cellref.core import Function, Tensor, dtypes, holds, lazy, parameter, runtime
from cellref.graph.entry import jit
from cellref.graph.gradients import jvp
from cellref.graph.mutable import mutable
from cellref.nn import checkpoints, containers, initializers, layers, losses, training
from cellref.ops.table import TABLE, Primitive
from cellref.profile import OldJitName, TensorFunction


def _pick(module: object, names: str) -> dict[str, object]:
    return {name: getattr(module, name) for name in names.split()}


def ms_function(fn: Function | None = None) -> Function:
    if holds(OldJitName.DEPRECATED):
        runtime.warn("'mindspore.ms_function' is deprecated; use 'mindspore.jit'.")
    return jit(fn)


def cell_attr_register(fn: Function) -> Function:
    """It only records the constructor's arguments, for the compiler to share graphs by."""
    return fn


def tensor(input_data: object, dtype: dtypes.DType | None = None) -> Tensor:
    if holds(TensorFunction.TYPE):
        raise TypeError("mindspore.tensor is a type, and cannot be called.")
    return Tensor(input_data, dtype)


def _from_table(owner: str) -> dict[str, object]:
    return {name.partition(".")[2]: op.member for name, op in TABLE.items() if name.startswith(f"{owner}.")}


_DTYPES = {**dtypes.BY_NAME, "bool_": dtypes.BY_NAME["bool"]}
_CONTEXT = _pick(context, "GRAPH_MODE PYNATIVE_MODE STRICT LAX set_context get_context")
_PARAMETERS = _pick(parameter, "Parameter ParameterTuple")
_JIT = {"jit": jit, "ms_function": ms_function, "_no_grad": stopping._no_grad}
_GRADIENTS = {**_pick(api, "grad value_and_grad get_grad"), "vjp": vjp.vjp, "jvp": jvp}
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
_OPERATORS = {name: member for name, member in _from_table("ops").items() if isinstance(member, type)}
_FUNCTIONS = {name: member for name, member in _from_table("ops").items() if name not in _OPERATORS} | _GRADIENTS

MODULES: dict[str, Mapping[str, object]] = {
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
    "mindspore.mint": _from_table("mint"),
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
    "mindspore.numpy": {**_from_table("numpy"), "pi": math.pi},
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
