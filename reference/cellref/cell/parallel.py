"""Settings for several devices. In one CPU process they change nothing, so all that shows is their checks."""

from typing import Self

from cellref.cell.traversal import Traversal
from cellref.core import holds, refuse, runtime, setting
from cellref.ops.table import Primitive
from cellref.profile import GraphOnlyMethods, SingleProcessShard


def _count(value: object, name: str) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise TypeError(f"For 'Cell', {name!r} must be an int, but got {type(value)}.")
    if value < 0:
        raise ValueError(f"For 'Cell', {name!r} cannot be negative.")
    return value


def _counter(name: str) -> property:
    return property(lambda cell: getattr(cell, f"_{name}"), lambda cell, n: setattr(cell, f"_{name}", _count(n, name)))


def _graph_only(method: str, error: type[Exception]) -> None:
    if not runtime.graph_mode and holds(GraphOnlyMethods.GUARDED):
        raise error(f"{method} is not supported in PyNative mode.")


def holds_ops(cell: Traversal) -> bool:
    return any(isinstance(value, Primitive) for value in vars(cell).values())


class Parallel(Traversal):
    pipeline_stage, pipeline_segment = _counter("pipeline_stage"), _counter("pipeline_segment")

    def shard(self, in_strategy: object, out_strategy: object = None, parameter_plan: object = None) -> Self | None:
        if (rule := setting(SingleProcessShard)) is SingleProcessShard.REJECTED:
            raise AssertionError("Cell.shard needs a parallel mode.")
        return self if rule is SingleProcessShard.RETURNS_SELF else None

    def set_data_parallel(self) -> None:
        _graph_only("set_data_parallel", ValueError)

    def offload(self, backward_prefetch: str | int = "Auto") -> None:
        _graph_only("offload", ValueError)
        if not isinstance(backward_prefetch, str):
            _count(backward_prefetch, "backward_prefetch")
        elif backward_prefetch != "Auto":
            raise ValueError("For 'offload', 'backward_prefetch' must be 'Auto' or an int.")

    def place(self, role: str, rank_id: int) -> None:
        has_ops = any(holds_ops(cell) for _, cell in self.cells_and_names())
        if role != "MS_WORKER" or type(rank_id) is not int or rank_id < 0 or not has_ops:
            refuse("place() with another role than MS_WORKER, or on a cell without ops")
        _graph_only("place", RuntimeError)

    def flatten_weights(self, fusion_size: int = 0) -> None:
        if fusion_size < 0:
            raise ValueError(f"Negative 'fusion_size' {fusion_size} is invalid.")
