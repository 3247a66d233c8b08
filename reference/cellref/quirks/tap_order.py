"""On 2.0.0, the functions of InsertGradientOf on independent paths run in an order of its own. That is refused.

Rule hooks.operator.order.
"""

from cellref.core import Tensor, holds, refuse, runtime
from cellref.core.recording import record
from cellref.core.tape import Custom, Gradients, Kind, Walk
from cellref.profile import InsertedOrder
from cellref.quirks.attaching import before, state


class LastTapped(list[Tensor]):
    """The input of the op whose function one backward pass has called last."""


@before(record, InsertedOrder.SORTED)
def _require_one_path(step: Custom, outputs: list[Tensor], inputs: list[Tensor]) -> None:
    if step.kind is not Kind.INSERTED or runtime.compiled:
        return
    backward = step.backward

    def checked(gradients: Gradients, walk: Walk) -> Gradients:
        last, ((output,), given) = state(walk, LastTapped), walk.crossing
        if last and id(output) not in map(id, walk.tape.ancestors(last)) and holds(InsertedOrder.SORTED):
            refuse("InsertGradientOf on independent paths, whose functions this release calls in its own order")
        last[:] = given
        return backward(gradients, walk)

    step.backward = checked
