"""Everything that the engine models, under its MindSpore name. profile/names.py says which releases have each.

Ops and layers come from the op table. Each of the rest stands under one path, and the table of names knows its others.
"""

import functools
import math

from cellref.api import context, library  # noqa: F401
from cellref.autodiff import api, handles, stopping, vjp
from cellref.cell import state_dict
from cellref.cell.cell import Cell
from cellref.core import Function, Tensor, dtypes, holds, lazy, parameter, runtime
from cellref.graph.gradients import jvp
from cellref.graph.jit import jit
from cellref.graph.mutable import mutable
from cellref.nn import checkpoints, containers, initializers, losses, training
from cellref.ops.table import EXPORTS, TABLE, Primitive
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


_LISTED: dict[str, dict[str, object]] = {
    "mindspore": {
        **dtypes.BY_NAME,
        "bool_": dtypes.BY_NAME["bool"],
        **_pick(parameter, "Parameter ParameterTuple"),
        **_pick(api, "grad value_and_grad get_grad"),
        **_pick(checkpoints, "save_checkpoint load_checkpoint load_param_into_net"),
        "Tensor": Tensor,
        "tensor": tensor,
        "jit": jit,
        "ms_function": ms_function,
        "_no_grad": stopping._no_grad,
        "mutable": mutable,
        "Symbol": lazy.Symbol,
        "set_seed": initializers.set_seed,
        "set_device": context.set_device,
        "vjp": vjp.vjp,
        "jvp": jvp,
    },
    "mindspore._extends": {"cell_attr_register": cell_attr_register},
    "mindspore.common": {"mutable": mutable},
    "mindspore.common.api": {"_no_grad": stopping._no_grad, "_pynative_executor": context.Executor()},
    "mindspore.common.dtype": {**dtypes.BY_NAME, "bool_": dtypes.BY_NAME["bool"]},
    "mindspore.common.hook_handle": {"HookHandle": handles.HookHandle},
    "mindspore.context": _pick(context, "GRAPH_MODE PYNATIVE_MODE STRICT LAX set_context get_context"),
    "mindspore.nn": {
        "Cell": Cell,
        "no_init_parameters": parameter.no_init_parameters,
        **_pick(containers, "SequentialCell CellList CellDict"),
        **_pick(losses, "LossBase MSELoss L1Loss CrossEntropyLoss"),
        **_pick(training, "Optimizer SGD Momentum Adam WithLossCell TrainOneStepCell"),
    },
    "mindspore.nn.cell": _pick(state_dict, "register_cell_buffer_registration_hook"),
    "mindspore.numpy": {"pi": math.pi},
    "mindspore.ops": {
        **_pick(api, "grad value_and_grad GradOperation"),
        "vjp": vjp.vjp,
        "jvp": jvp,
        "Primitive": Primitive,
    },
}


@functools.cache
def modelled() -> dict[str, object]:
    """By path. Tensor's methods are not among them."""
    return {
        **{f"{module}.{name}": member for module, members in _LISTED.items() for name, member in members.items()},
        **{f"mindspore.{path}": member for path, member in EXPORTS.items()},
        **{f"mindspore.{name}": op.member for name, op in TABLE.items() if not name.startswith("Tensor.")},
    }


@functools.cache
def classes() -> dict[type, list[str]]:
    """Each modelled class, and its paths."""
    found: dict[type, list[str]] = {}
    for path, member in modelled().items():
        if isinstance(member, type):
            found.setdefault(member, []).append(path)
    return found
