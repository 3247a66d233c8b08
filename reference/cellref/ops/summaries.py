"""Ops that hand a tensor to a summary's writer. No writer is modelled, so they do nothing."""

from cellref.core import Tensor, refuse, runtime
from cellref.ops.arguments import tensor_of
from cellref.ops.table import op


class SummaryResult:
    """Compiled code must not use or return it. As an object that the compiler does not know, it is refused there."""


def _note(tag: str, is_fitting: bool) -> SummaryResult | None:
    if not (isinstance(tag, str) and tag and is_fitting):
        refuse("a summary without a name, or of a tensor whose shape does not fit its kind")
    return SummaryResult() if runtime.compiled else None


@op("ops.ScalarSummary", "= ops.ScalarSummary()('loss', number); number * 2", checks_gradient=False)
def _scalar_summary(tag: str, value: Tensor) -> SummaryResult | None:
    return _note(tag, tensor_of(value).shape in ((), (1,)))


@op("ops.ImageSummary", "= ops.ImageSummary()('seen', floats(1, 3, 2, 2)); number * 2", checks_gradient=False)
def _image_summary(tag: str, value: Tensor) -> SummaryResult | None:
    return _note(tag, tensor_of(value).ndim == 4 and value.shape[1] in (1, 3))
