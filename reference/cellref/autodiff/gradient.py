"""One gradient call: run the function, walk the tape back, and collect what was asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from types import FunctionType
from typing import Any

from cellref.autodiff import tensor_hooks
from cellref.autodiff.bprop import bound, keywords_are_made_positional
from cellref.autodiff.first_graph import settle_tape
from cellref.autodiff.folding import FoldingWalk, broadcasts_one_row, loses_axes
from cellref.autodiff.inputs import CompiledInputs, EagerInputs
from cellref.autodiff.replay import check_against_first_tape, take_recorded_forward
from cellref.autodiff.seeds import default_seeds, given_seeds
from cellref.core.parameter import Parameter
from cellref.core.tape import Missing, Walk
from cellref.core.tensor import Tensor, zeros_like
from cellref.graph.faults import check_function
from cellref.profile.autodiff import FrozenWeight, LambdaGradient, ThirdOrder
from cellref.profile.hooks import UnpairedInRecompute
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import changed, invoke, runtime

NO_SENS = object()


@dataclass(frozen=True)
class Request:
    positions: Sequence[int] | None  # None asks for every input that can have a gradient
    weights: Sequence[Parameter] | None  # None asks for every trainable Parameter that the function uses
    has_aux: bool = False
    with_value: bool = False
    part_of: Walk | None = None  # the backward pass that a recomputation belongs to
    first_only: bool = False  # GradOperation's default, where a call without arguments is no error

    @property
    def returns_output(self) -> bool:
        return self.with_value or self.has_aux


@dataclass(frozen=True)
class Gradients:
    output: Any
    inputs: tuple[Any, ...]
    weights: tuple[Any, ...]


@contextmanager
def own_stretch_of_tape() -> Iterator[None]:
    """What is recorded in the block stays only if an outer gradient call needs it."""
    start, keep = len(runtime.tape), runtime.recording
    try:
        yield
    finally:
        if not keep:
            del runtime.tape[start:]
        if not runtime.tape:
            runtime.overwritten.clear()
            runtime.mixed_up_cells.clear()


def differentiate(
    function: Callable[..., Any], args: Sequence[Any], kwargs: dict[str, Any], request: Request, sens: Any = NO_SENS
) -> Gradients:
    compiled = runtime.run is not None
    if not compiled and runtime.recording and runtime.depth >= 2:
        _check_third_order()
    is_lambda = isinstance(function, FunctionType) and function.__name__ == "<lambda>"
    if is_lambda and not (compiled or request.has_aux) and holds(LambdaGradient.REJECTED):
        raise AttributeError("The release reads a function's parameters from its def, and a lambda has none.")
    if kwargs and not compiled and hasattr(function, "construct") and keywords_are_made_positional():
        args, kwargs = bound(function.construct, args, kwargs)
    with own_stretch_of_tape():
        inputs = (CompiledInputs if compiled else EagerInputs)(args, kwargs, request)
        start = len(runtime.tape)
        live = [weight for weight in request.weights or () if compiled or _differentiated(weight)]
        with changed(
            depth=runtime.depth + 1,
            grad_enabled=True,
            sources=(*runtime.sources, *inputs.sources, *live),
            arguments=(*runtime.arguments, *args, *kwargs.values()),
            differentiating=function,
            hooked_outputs={},
        ):
            recorded = None if compiled else take_recorded_forward(function, args, kwargs)
            output = recorded[0] if recorded else invoke(function, *inputs.args, **inputs.kwargs)
        weights = request.weights
        if weights is None:
            weights = live = [] if compiled else _parameters_used(start)
        sources = [*inputs.sources, *live]
        if runtime.run is not None:
            loss = _first_of(output, compiled) if request.has_aux else output
            check_function(runtime.run, start, kwargs, loss, value_is_used=request.returns_output)
        else:
            check_against_first_tape(function, start, inputs.args)
            tensor_hooks.check_unasked(start, sources)
            loss = output
            if runtime.keeps_graphs:
                asked = str(request.positions), request.first_only, sens is NO_SENS, *map(id, live)
                owner = _first_of if request.has_aux else function  # the release wraps each in the same function
                is_plain = not (runtime.depth or (recorded and request.returns_output))
                loss = settle_tape(owner, asked, [*args, *kwargs.values()], start, output, is_plain=is_plain)
            loss = _first_of(loss, compiled) if request.has_aux else loss
        walk = _seeded_walk(start, sources, loss, sens)
        for weight in () if compiled else live:
            if weight._gradient_hooks:
                walk.run_hooks_early(weight)
        walk.run()
        _finish(walk, request.part_of)
        if not compiled:
            tensor_hooks.apply_to_unreached(live, walk)

    asked_for = set(map(id, sources))

    def gradient_of(tensor: Tensor) -> Any:
        gradient = walk.gradients.get(id(tensor)) if id(tensor) in asked_for else None
        return zeros_like(tensor) if gradient is None else None if isinstance(gradient, Missing) else gradient

    return Gradients(output, inputs.gradients(gradient_of), tuple(map(gradient_of, weights)))


def _seeded_walk(start: int, sources: list[Tensor], loss: Any, sens: Any) -> Walk:
    compiled = runtime.run is not None
    seeds = default_seeds(loss, compiled=compiled) if sens is NO_SENS else given_seeds(loss, sens, compiled=compiled)
    folds = compiled and broadcasts_one_row(start) and loses_axes()
    walk = (FoldingWalk if folds else Walk)(start, sources, tensor_hooks.apply)
    if isinstance(walk, FoldingWalk):
        walk.follow([seed for _, seed in seeds], given=sens is not NO_SENS)
    walk.irregular = any(tensor.shape != seed.shape for tensor, seed in seeds)
    for tensor, seed in seeds:
        walk.add(tensor, seed)
    return walk


def _finish(walk: Walk, outer: Walk | None) -> None:
    if outer is not None and (walk.at_end or outer.slots):
        if holds(UnpairedInRecompute.AT_THE_END):
            outer.at_end += walk.at_end
            return
        if outer.slots:
            refuse("a backward hook on or around a recomputed cell, which this release runs twice")
    for action in walk.at_end:
        action()


def _differentiated(weight: Parameter) -> bool:
    return weight.requires_grad or holds(FrozenWeight.DIFFERENTIATED)


def third_order() -> ThirdOrder:
    return setting(ThirdOrder)


def _check_third_order() -> None:
    rule = third_order()
    if rule is ThirdOrder.CRASHES:
        refuse("a third derivative in PyNative mode, which crashes this release")
    if rule is ThirdOrder.FAILS:
        raise RuntimeError("PyNative mode does not support a third derivative.")


def _parameters_used(start: int) -> list[Parameter]:
    used = {id(arg): arg for _, _, args in runtime.tape[start:] for arg in args if isinstance(arg, Parameter)}
    if len(used) > 1 or not all(parameter.requires_grad for parameter in used.values()):
        refuse("get_by_list without weights, where the order of the Parameters is the release's own")
    return list(used.values())


def _first_of(output: Any, compiled: bool) -> Any:
    if compiled and not isinstance(output, Tensor | list) and not (isinstance(output, tuple) and len(output) > 1):
        refuse("has_aux in graph mode on anything but a tuple of several outputs")
    if not isinstance(output, tuple) or len(output) < 2:
        raise (RuntimeError if compiled else ValueError)("With has_aux, the function must have several outputs.")
    return output[0]
