"""Without weights, get_by_list gives gradients for a choice of Parameters, and in an order, that are the release's own.

Rule autodiff.weights-omitted. They come in the order of their first use. The order within one op is refused.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from cellref.autodiff.gradient import GradientCall
from cellref.core import Array, Parameter, holds, refuse, runtime, trees
from cellref.core.tape import Custom, Kind, Node, outputs_of
from cellref.ops.forms import Form, Forms
from cellref.profile import ImplicitWeights
from cellref.quirks.attaching import around

_OWN_ORDER = "get_by_list without weights, where the choice or order of the Parameters is the release's own"
_OWN_CODE = Kind.BPROP, Kind.FUNCTION, Kind.RECOMPUTE, Kind.NO_RULE


@dataclass
class _Uses:
    """What ran while the tape recorded. The tape itself misses ops without a gradient, and splits others."""

    reads: dict[int, Parameter] = field(default_factory=dict)
    calls: list[tuple[str, set[int]]] = field(default_factory=list)  # an op's name, and the ids of its operands


@around(GradientCall.forward)
def _choose_weights(proceed: Callable[..., None], self: GradientCall) -> None:
    if self.request.weights is not None or self.is_compiled:
        return proceed(self)
    with _noting(uses := _Uses()):
        proceed(self)
    if self.recorded:
        refuse("get_by_list without weights, for a set_grad cell that has run")
    self.weights = self.live_weights = _chosen(uses, runtime.tape.nodes[self.start :], self.given, self.output)


@contextmanager
def _noting(uses: _Uses) -> Iterator[None]:
    require = Forms.require

    def read(parameter: Parameter) -> Array:
        if runtime.recording:
            uses.reads[id(parameter)] = parameter
        data: Array = vars(parameter)["_data"]
        return data

    def call(forms: Forms, form: Form, operands: object = None) -> None:
        if runtime.recording:
            uses.calls.append((forms.name, set(map(id, trees.tensors(operands)))))
        require(forms, form, operands)

    if "_data" in vars(Parameter):
        refuse("get_by_list without weights, inside another such gradient call")
    Parameter._data = property(read, lambda parameter, data: vars(parameter).update(_data=data))  # type: ignore[assignment]
    Forms.require = call  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        Forms.require = require  # type: ignore[method-assign]
        del Parameter._data


def _chosen(uses: _Uses, nodes: Sequence[Node], args: Sequence[object], output: object) -> list[Parameter]:
    outputs = trees.tensors(output)
    returned = [tensor for tensor in outputs if isinstance(tensor, Parameter)]
    if any(isinstance(arg, Parameter) for arg in args) or (returned and holds(ImplicitWeights.OPERANDS)):
        refuse("get_by_list without weights, for a function that takes or returns a Parameter")
    reached = set(map(id, runtime.tape.ancestors(outputs)))
    live = [node for node in nodes if not reached.isdisjoint(map(id, outputs_of(node)))]
    # A _Function reads its inputs while nothing records, so only the tape shows those.
    applied = [x for step, _, inputs in live if getattr(step, "kind", None) is Kind.FUNCTION for x in inputs]
    mentioned = (*uses.reads.values(), *returned, *applied)
    found = list({id(weight): weight for weight in mentioned if isinstance(weight, Parameter)}.values())
    held = {id(x) for _, _, inputs in live for x in inputs if isinstance(x, Parameter)}
    if not held.issubset(map(id, found)):  # A cell with a bprop can hold one that nothing has read on the tape.
        refuse(_OWN_ORDER)
    if not all(x.requires_grad and id(x) in reached for x in found):
        taken = {id(x) for _, _, inputs in nodes for x in inputs}.union(
            *(operands for name, operands in uses.calls if "stop" not in name.lower()), reached
        )
        found = [x for x in found if (x.requires_grad and id(x) in taken) or not holds(ImplicitWeights.REACHED)]
    if not all(x.requires_grad and id(x) in reached for x in found):
        refuse(_OWN_ORDER)
    if len(found) > 1 and (returned or not _is_in_order_of_use(list(map(id, found)), uses, live)):
        refuse(_OWN_ORDER)
    return found


def _is_in_order_of_use(weights: list[int], uses: _Uses, live: Sequence[Node]) -> bool:
    """Dense is two ops in every release, so its weight and its bias have an order."""
    if any(isinstance(step, Custom) and step.kind in _OWN_CODE for step, _, _ in live):
        return False
    by_step = [set(map(id, inputs)).intersection(weights) for _, _, inputs in live]
    by_call = [operands.intersection(weights) for name, operands in uses.calls if name != "nn.Dense"]
    in_order = list(dict.fromkeys(weight for group in by_step for weight in group))
    return in_order == weights and all(len(group) < 2 for group in (*by_step, *by_call))
