"""The ops of backward hooks, where an op's result keeps the identity of its input.

Every later use of the tensor then passes through the op. The release files each op under the cell that started last,
and once that cell has two, it lets later uses skip the first. That is right for a cell without children. A parent's
second op is filed under its last descendant instead, so its first is never skipped.
"""

from typing import Any

from cellref.autodiff.nodes import Backward, record
from cellref.core import primitives
from cellref.core.tape import Walk
from cellref.core.tensor import Tensor
from cellref.runtime import runtime


def file_op(tensors: list[Tensor], backward: Backward) -> None:
    filed = runtime.filed_hook_ops
    before = [primitives.identity(tensor) for tensor in tensors]

    def each_gets_sum(gradients: list[Any], walk: Walk) -> Any:
        found = {
            id(tensor): gradient for tensor, gradient in zip(tensors, gradients, strict=True) if gradient is not None
        }
        return backward([found.get(id(tensor)) for tensor in tensors], walk)

    record(each_gets_sum, tensors, before)
    for tensor, earlier in filed[0] if len(filed) == 1 else ():
        if not any(tensor is marked for marked in tensors):
            record(lambda gradients, walk: gradients, [tensor], [earlier])
    filed.append(list(zip(tensors, before, strict=True)))
