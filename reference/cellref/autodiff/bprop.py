"""A cell's own bprop in PyNative mode, and the checks that both modes share."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from cellref.autodiff.nodes import is_alike, notice_irregular, record, zero_filled
from cellref.autodiff.relays import Kind, returned_input
from cellref.core import primitives, tape, trees
from cellref.core.parameter import Parameter
from cellref.core.storage import Unreadable
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor, wrap
from cellref.profile.bprop import (
    BpropReadsParameter,
    InnerSecondOrder,
    InternalParams,
    MistypedEntry,
    NoneEntry,
    OmittedDefaults,
    ReturnedInput,
    SavedOutput,
    StarArguments,
    TrailingNumbers,
    TupleArgument,
    UsedInputs,
)
from cellref.profile.modes import EagerKeywords
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import changed, runtime


def call_with_bprop(cell: Any, args: tuple[Any, ...], kwargs: dict[str, Any], forward: Callable[[], Any]) -> Any:
    with changed(grad_enabled=False):
        output = forward()
    values = _arguments(cell, args, kwargs)
    _check_definition(cell, len(values))
    if any(isinstance(value, dict) and trees.tensors(value) for value in [*values, output]):
        refuse("a bprop cell that takes or returns a dict of tensors")
    nested = trees.tensors([value for value in values if not isinstance(value, Tensor)])
    if nested and holds(TupleArgument.UNRELIABLE):
        refuse("a tuple argument of a bprop cell, which this release gets wrong")
    if not set(map(id, nested)).isdisjoint(map(id, trees.tensors(output))):
        refuse("a bprop cell that returns a tensor of its tuple argument, where the release may skip bprop")
    weights = list(getattr(cell, "internal_params", ()))
    weights = weights if weights and holds(InternalParams.HONOURED) else []
    inputs = trees.tensors(values)
    output = trees.map_tensors(lambda tensor: _as_output(tensor, inputs), output)
    outputs, is_inner = trees.tensors(output), cell is not runtime.differentiating

    def backward(gradients: list[Any], walk: Walk) -> list[Any]:
        dout = trees.replace_tensors(output, zero_filled(gradients, outputs))
        saved_outputs, saved_inputs = walk.crossing
        if runtime.recording and is_inner:
            _check_inner_second_order(inputs, output)
        saved = [*trees.replace_tensors(values, saved_inputs), _saved(trees.replace_tensors(output, saved_outputs))]
        given = (*_only_used(cell, saved), dout)
        result = cell.bprop(*given)
        entries = _entries(result, values, weights)
        notice_irregular(entries, [*inputs, *weights], walk)
        return entries

    record(backward, outputs, [*inputs, *weights], kind=Kind.BPROP_CELL)
    return output


def _arguments(cell: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[Any]:
    construct = cell.construct
    has_defaults = getattr(construct, "__defaults__", None) or getattr(construct, "__kwdefaults__", None)
    if has_defaults and holds(OmittedDefaults.PASSED):
        args, kwargs = bound(construct, args, kwargs)
    return [*args, *kwargs.values()]  # in the order of the call, whatever bprop names them


def bound(function: Callable[..., Any], args: Sequence[Any], kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The arguments with defaults filled in, and keywords made positional where they can be."""
    binding = inspect.signature(function).bind(*args, **kwargs)
    binding.apply_defaults()
    return binding.args, binding.kwargs


def keywords_are_made_positional() -> bool:
    return holds(EagerKeywords.MADE_POSITIONAL)


def _check_definition(cell: Any, count: int) -> None:
    code = getattr(cell.bprop, "__code__", None)
    if hasattr(cell.bprop, "_compiled_function"):
        raise RuntimeError("A bprop cannot be decorated with @jit.")
    if code is None:
        refuse("a bprop that is not a plain function")
    if any(name in cell._params for name in code.co_names) and holds(BpropReadsParameter.REJECTED):
        raise RuntimeError("A user-defined bprop cannot use a Parameter of its cell.")
    if code.co_argcount != count + 3 and holds(StarArguments.REJECTED):
        raise TypeError(f"bprop must take self, the {count} inputs, out and dout.")


def _as_output(tensor: Tensor, inputs: list[Tensor]) -> Tensor:
    if not any(tensor is given for given in inputs):
        return tape.alias(tensor)
    rule = returned_input()
    is_renamed = runtime.keeps_graphs and runtime.depth == 1  # see relays.py
    unreliable = rule is ReturnedInput.RACES_ON_SOURCE or (
        rule is ReturnedInput.CAPTURED_UNLESS_SOURCE and not is_renamed
    )
    if unreliable and any(tensor is source for source in runtime.sources):
        refuse("a bprop cell that returns an argument of the gradient call, where this release may skip bprop")
    return tape.alias(tensor) if rule in (ReturnedInput.COPIED, ReturnedInput.RACES_ON_SOURCE) else tensor


def _check_inner_second_order(inputs: list[Tensor], output: Any) -> None:
    rule = setting(InnerSecondOrder)
    takes_argument = not set(map(id, inputs)).isdisjoint(map(id, runtime.arguments))
    if rule is InnerSecondOrder.REJECTED and takes_argument and isinstance(output, Tensor):
        raise RuntimeError("A second derivative cannot pass a bprop cell inside the function.")
    if rule is not InnerSecondOrder.WORKS:
        refuse("a second derivative through a bprop cell inside the function, which can crash this release")


def _saved(output: Any) -> Any:
    if not runtime.recording:
        return output
    rule = setting(SavedOutput)
    if rule is SavedOutput.CRASHES:
        refuse("a second derivative through bprop, which crashes this release")
    if rule is SavedOutput.CONSTANT and any(isinstance(source, Parameter) for source in runtime.sources):
        refuse("a second derivative by a weight through bprop, which fails on this release")
    return trees.map_tensors(tape.alias, output) if rule is SavedOutput.CONSTANT else output


def _only_used(cell: Any, saved: list[Any]) -> list[Any]:
    used = getattr(cell, "used_bprop_inputs", None)
    if used is None or (rule := setting(UsedInputs)) is UsedInputs.IGNORED:
        return saved
    if not isinstance(used, list) or not all(isinstance(value, Tensor) for value in saved):
        refuse("used_bprop_inputs that is not a list, or with values that are not tensors")
    kept = {*used, len(saved) - 1} if rule is UsedInputs.DROPS_INPUTS else used
    emptied = rule is UsedInputs.PLACEHOLDERS
    return [
        value if at in kept else wrap(Unreadable(value._data)) if emptied else None for at, value in enumerate(saved)
    ]


def _entries(result: Any, values: list[Any], weights: list[Tensor]) -> list[Any]:
    """One gradient, or None, for each tensor among the inputs and each weight."""
    if result is None:
        raise TypeError("bprop must return the gradients of the inputs, but it returned None.")
    if runtime.settings.get("check_bprop"):
        if weights:
            refuse("check_bprop together with internal_params")
        check_result(result if isinstance(result, tuple | list) or len(values) > 1 else (result,), values, TypeError)
    if any(leaf is None for leaf in trees.leaves(result)) and _takes_only_tensors():
        raise TypeError("bprop cannot return None as a gradient.")
    items = list(result) if isinstance(result, tuple | list) else [result]
    flat = trees.leaves(items)  # a release matches by position alone, also in the dict of weights
    slots = [*trees.leaves(values), *weights]
    omitted = slots[len(flat) :]
    if omitted and (trees.tensors(omitted) or not numbers_are_optional(compiled=False)):
        raise RuntimeError(f"bprop must return {len(slots)} gradients, but it returned {len(flat)}.")
    return [_conformed(entry, slot) for entry, slot in zip(flat, slots, strict=False) if isinstance(slot, Tensor)]


def _takes_only_tensors() -> bool:
    return holds(NoneEntry.REJECTED)


def numbers_are_optional(*, compiled: bool) -> bool:
    rule = setting(TrailingNumbers)
    return rule is TrailingNumbers.OPTIONAL or (compiled and rule is TrailingNumbers.OPTIONAL_WHEN_COMPILED)


def _conformed(entry: Any, tensor: Tensor) -> Any:
    if entry is None or is_alike(entry, tensor):
        return entry
    if holds(MistypedEntry.PASSED_ON):
        return entry if isinstance(entry, Tensor) else Tensor(entry)
    if not isinstance(entry, Tensor):
        raise RuntimeError(f"bprop must return tensors, but it returned a {type(entry).__name__}.")
    trailing = zip(reversed(tensor.shape), reversed(entry.shape), strict=False)
    if entry.ndim < tensor.ndim or any(wanted not in (1, size) for wanted, size in trailing):
        raise RuntimeError(f"A gradient of shape {entry.shape} cannot be reduced to {tensor.shape}.")
    return primitives.as_dtype(primitives.sum_to(entry, tensor.shape), tensor._data.dtype)


def check_result(result: Any, values: Sequence[Any], count_error: type[Exception]) -> None:
    """What `check_bprop=True` adds."""
    if not isinstance(result, tuple):
        raise TypeError(f"bprop must return a tuple, but it returned a {type(result).__name__}.")
    if len(result) != len(values):
        raise count_error(f"bprop must return {len(values)} gradients, but it returned {len(result)}.")
    for index, (entry, value) in enumerate(zip(result, values, strict=True)):
        if not isinstance(value, Tensor):
            if isinstance(entry, Tensor) and runtime.run is not None:
                raise TypeError(f"Gradient {index} is a tensor, but its input is not.")
            continue
        if not isinstance(entry, Tensor):
            error = ValueError if runtime.run is None and _takes_only_tensors() else TypeError
            raise error(f"Gradient {index} must be a tensor, but it is a {type(entry).__name__}.")
        if entry.shape != value.shape:
            raise ValueError(f"Gradient {index} must have shape {value.shape}, but it has {entry.shape}.")
        if entry.dtype is not value.dtype:
            raise TypeError(f"Gradient {index} must have dtype {value.dtype}, but it has {entry.dtype}.")
