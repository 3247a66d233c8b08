"""In PyNative mode, a recomputed cell that returns its own weight makes the gradient raise, or silently zero.

Which of the two depends on the release and on what is asked for, so it is refused.
"""

from cellref.core import Parameter, Tensor, refuse
from cellref.core.recording import record
from cellref.core.tape import Custom, Kind
from cellref.quirks.attaching import before


@before(record)
def _refuse_returned_weight(step: Custom, outputs: list[Tensor], inputs: list[Tensor]) -> None:
    if step.kind is Kind.RECOMPUTE:
        weights = {id(tensor._data) for tensor in inputs if isinstance(tensor, Parameter)}
        if any(id(output._data) in weights for output in outputs):
            refuse("a recomputed cell that returns its own weight, which fails on this release")
