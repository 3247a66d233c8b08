"""Methods that write into their tensor, or whose names say so."""

from collections.abc import Callable

import numpy as np

from cellref.core import Parameter, Tensor, refuse, runtime, storage, wrap
from cellref.core.recording import is_on_tape
from cellref.core.tape import Rule
from cellref.ops import primitives as p
from cellref.ops.arguments import tensor_of
from cellref.ops.arithmetic import add, div, exp, mul, sub
from cellref.ops.primitives import Apply, Operand
from cellref.ops.table import op

# Indexing has a rule of its own, because it is the one use of a tensor whose gradient surely needs none of its data.
select: Apply = p.unary("select", lambda x, index: np.asarray(x)[index], *p.RULES["gather"].gradients, is_view=True)


def overwrite(x: Tensor, compute: Callable[[], Tensor], name: str) -> Tensor:
    """Give the tensor the computed contents, and their place on the tape."""
    if runtime.compiled:
        refuse(f"{name} in compiled code")
    tape, before = runtime.tape, len(runtime.tape.nodes)
    result = compute()
    is_differentiated = is_on_tape(x) or is_on_tape(result)
    if is_differentiated:
        _require_unsaved(x, before, name)
        _rename(x, wrap(x._data))
    storage.write(x, np.array(result._data))
    if is_differentiated:
        tape.nodes.append((p.RULES["identity"], x, (result,)))
    return x


def _rename(tensor: Tensor, former: Tensor) -> None:
    """In the rules so far, another tensor takes the place of one that is about to be written."""
    for at, (rule, output, args) in enumerate(runtime.tape.nodes):
        if output is tensor or id(tensor) in map(id, args):
            output, *args = (former if each is tensor else each for each in (output, *args))
            runtime.tape.nodes[at] = rule, output, args
    runtime.tape.forget_makers()


def _require_unsaved(x: Tensor, count: int, name: str) -> None:
    """Where one of the first nodes has kept the tensor, releases raise or silently use the new contents."""
    if isinstance(x, Parameter) or x._gradient_hooks or id(x) in map(id, (*runtime.sources, *runtime.arguments)):
        refuse(f"{name} to a Parameter, an argument or a hooked tensor, under a gradient")
    nodes = runtime.tape.nodes
    is_used = any(rule is not p.RULES["select"] and id(x) in map(id, args) for rule, _, args in nodes[:count])
    has_custom_maker = any(type(nodes[at][0]) is not Rule for at in runtime.tape.makers(x))
    if is_used or has_custom_maker or runtime.depth > 1:
        refuse(
            f"{name} under a gradient, to a tensor that an op has used or a hook or bprop has made, or at second order"
        )


def _fitted(source: Tensor, x: Tensor) -> Tensor:
    if tensor_of(source).ndim > x.ndim or any(
        size not in (1, x.shape[~at]) for at, size in enumerate(source.shape[::-1])
    ):
        refuse("copy_() of a tensor that does not broadcast to the target")
    return p.broadcast_to(p.as_dtype(source, x._data.dtype), x.shape)


@op("Tensor.copy_", "x * 2, y", "x * 2, row", "x, y", checks_gradient=False)
def _copy_into(x: Tensor, source: Tensor) -> Tensor:
    return overwrite(x, lambda: _fitted(source, x), "copy_")


@op("Tensor.assign_value", "x, y", "weight, y", checks_gradient=False)
def _assign_value(x: Tensor, value: Tensor) -> Tensor:
    if runtime.recording or (x.shape, x.dtype) != (tensor_of(value).shape, value.dtype):
        refuse("assign_value() under a gradient, or of another shape or dtype")
    return storage.may_share(value, overwrite(x, lambda: value, "assign_value"))


def _leaving_tensor(name: str, combine: Apply) -> None:
    """The CPU has no kernel that works in place, so the method gives a new tensor and its own stays as it was."""

    @op(f"Tensor.{name}", "x * 2, y", "x, 2.0", "x, row", "weight, y")
    def method(x: Tensor, other: Operand) -> Tensor:
        result = combine(x, other)
        return result if result.shape == x.shape else refuse(f"{name}() with an operand larger than the tensor")


for _name, _combine in {"add_": add, "sub_": sub, "mul_": mul, "div_": div}.items():
    _leaving_tensor(_name, _combine)
op("Tensor.exp_", "x * 2", "x")(lambda x: exp(x))


def _no_kernel(name: str) -> Tensor:
    raise RuntimeError(f"The CPU has no kernel for {name}().")


op("Tensor.zero_", "x * 2", checks_gradient=False)(lambda x: _no_kernel("zero_"))
op("Tensor.fill_", "x * 2, 2.0", checks_gradient=False)(lambda x, value: _no_kernel("fill_"))
op("Tensor.masked_fill_", "x * 2, mask, 2.0", checks_gradient=False)(lambda x, mask, value: _no_kernel("masked_fill_"))
