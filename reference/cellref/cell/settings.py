"""A cell's flags and settings."""

from __future__ import annotations

from typing import Any, Self

from cellref.cell.state import Recomputation
from cellref.cell.traversal import Traversal, has_duplicate_names
from cellref.core import dtypes
from cellref.profile.cell import (
    DuplicateNames,
    EagerRecompute,
    GraphOnlyMethods,
    NoRecomputeFlag,
    RecomputeFlag,
    RecomputeOptions,
    RecomputeSetInGraphMode,
    RecomputeTwice,
    SingleProcessShard,
    ToFloat,
    TrainPhase,
)
from cellref.profile.switch import holds, setting
from cellref.refusing import refuse
from cellref.runtime import runtime

_PRECISIONS = {"fp16": "float16", "fp32": "float32", "bf16": "bfloat16"}
_RECOMPUTE_OPTIONS = ("mp_comm_recompute", "parallel_optimizer_comm_recompute", "recompute_slice_activation")


def _text(value: Any, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"For 'Cell', {name!r} must be a str, but got {type(value)}.")
    return value


def _count(value: Any, name: str) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise TypeError(f"For 'Cell', {name!r} must be an int, but got {type(value)}.")
    if value < 0:
        raise ValueError(f"For 'Cell', {name!r} cannot be negative.")
    return value


def _graph_only(method: str, error: type[Exception]) -> None:
    if not runtime.graph_mode and holds(GraphOnlyMethods.GUARDED):
        raise error(f"{method} is not supported in PyNative mode.")


def precision_is_flagged() -> bool:
    return holds(ToFloat.FLAGS)


def check_no_recompute_flag(cell: Settings, moment: NoRecomputeFlag) -> None:
    if cell._cellref.flags.get("output_no_recompute") and not runtime.graph_mode and setting(NoRecomputeFlag) is moment:
        raise TypeError("Recompute is not supported in PyNative mode.")


def refresh_names(cell: Settings) -> None:
    if has_duplicate_names(cell) and holds(DuplicateNames.REPLACED_BY_PATHS):
        cell.update_parameters_name()
        cell.check_names()


class Settings(Traversal):
    @property
    def phase(self) -> str:
        return self._cellref.phase

    @phase.setter
    def phase(self, value: str) -> None:
        self._cellref.phase = _text(value, "phase")

    @property
    def compiled(self) -> bool:
        return self._cellref.compiled

    @property
    def compile_phase(self) -> str | None:
        if self._cellref.graphs:
            refuse("the compile_phase that compiling sets")
        return self._cellref.compile_phase

    @compile_phase.setter
    def compile_phase(self, value: str) -> None:
        self._cellref.compile_phase = _text(value, "compile_phase")
        for child in self.cells():
            child.compile_phase = value

    @property
    def pipeline_stage(self) -> Any:
        return self._pipeline_stage

    @pipeline_stage.setter
    def pipeline_stage(self, value: Any) -> None:
        self._pipeline_stage = _count(value, "pipeline_stage")

    @property
    def pipeline_segment(self) -> Any:
        return self._pipeline_segment

    @pipeline_segment.setter
    def pipeline_segment(self, value: Any) -> None:
        self._pipeline_segment = _count(value, "pipeline_segment")

    def get_flags(self) -> dict[str, Any]:
        return self._cellref.flags

    def add_flags(self, **flags: Any) -> Self:
        self._cellref.flags.update(flags)
        check_no_recompute_flag(self, NoRecomputeFlag.REJECTED_WHEN_SET)
        vars(self).update(flags)
        for flag, dtype in _PRECISIONS.items():
            if flags.get(flag):
                self._cellref.precision = dtypes.named(dtype)
        return self

    def add_flags_recursive(self, **flags: Any) -> Self:
        self.add_flags(**flags)
        for child in self.cells():
            child.add_flags_recursive(**flags)
        return self

    def set_train(self, mode: Any = True) -> Self:
        trains = bool(mode) or (mode is not False and holds(TrainPhase.UNLESS_FALSE))
        self._cellref.phase = "train" if trains else "predict"
        return self.add_flags_recursive(training=mode)

    def set_grad(self, requires_grad: bool = True) -> Self:
        self.requires_grad = requires_grad
        return self

    def to_float(self, dst_type: Any) -> Self:
        flags = {flag: dst_type is dtypes.named(dtype) for flag, dtype in _PRECISIONS.items()}
        if not any(flags.values()):
            raise ValueError(f"For 'to_float', the dtype cannot be {dst_type}.")
        if precision_is_flagged():
            return self.add_flags_recursive(**flags)
        for _, cell in self.cells_and_names():
            cell._cellref.precision = dst_type
        return self

    def recompute(self, **kwargs: Any) -> None:
        use_reentrant, output_recompute = True, False
        if holds(RecomputeOptions.REENTRANT):
            use_reentrant, output_recompute = kwargs.pop("use_reentrant", True), kwargs.pop("output_recompute", False)
            if kwargs.keys() & {"early_stop", "context_fn"}:
                refuse("recompute() with early_stop or context_fn")
        rule = EagerRecompute.FLAGS_ONLY if runtime.graph_mode else setting(EagerRecompute)
        for option in _RECOMPUTE_OPTIONS[:2]:
            if not isinstance(kwargs.get(option, False), bool):
                raise TypeError(f"For 'recompute', {option!r} must be a bool.")
        if rule is EagerRecompute.REJECTED:
            raise TypeError("Recompute is not supported in PyNative mode.")
        if holds(RecomputeSetInGraphMode.BOTH_MODES) if runtime.graph_mode else rule is not EagerRecompute.FLAGS_ONLY:
            refresh_names(self)
            self._cellref.recomputation = Recomputation(self.trainable_params(), use_reentrant and not output_recompute)
            if self._cellref.recomputation.reentrant:
                self._adopt_recompute_helper()
        if rule is not EagerRecompute.RERUN_ONLY and _mark_for_recompute(self):
            self._cellref.recompute_called = True
            named_for_output = holds(RecomputeFlag.OUTPUT_RECOMPUTE)
            self.add_flags(
                **{"output_recompute": output_recompute} if named_for_output else {"output_no_recompute": True}
            )
        unknown = [option for option in kwargs if option not in _RECOMPUTE_OPTIONS]
        if unknown and rule in (EagerRecompute.FLAGS_ONLY, EagerRecompute.COMPLETE):
            raise ValueError(f"For 'recompute', the keyword {unknown[0]!r} is not recognised.")

    def _adopt_recompute_helper(self) -> None:
        raise NotImplementedError

    def check_names_and_refresh_name(self) -> None:
        refresh_names(self)

    def shard(self, in_strategy: Any, out_strategy: Any = None, parameter_plan: Any = None) -> Self | None:
        rule = setting(SingleProcessShard)
        if rule is SingleProcessShard.REJECTED:
            raise AssertionError("Cell.shard needs a parallel mode.")
        return self if rule is SingleProcessShard.RETURNS_SELF else None

    # These three only label ops for several devices, which changes nothing in one CPU process.
    def set_data_parallel(self) -> None:
        _graph_only("set_data_parallel", ValueError)

    def offload(self, backward_prefetch: Any = "Auto") -> None:
        _graph_only("offload", ValueError)
        if backward_prefetch != "Auto":
            if isinstance(backward_prefetch, str):
                raise ValueError("For 'offload', 'backward_prefetch' must be 'Auto' or an int.")
            _count(backward_prefetch, "backward_prefetch")

    def place(self, role: str, rank_id: int) -> None:
        if role != "MS_WORKER" or type(rank_id) is not int or rank_id < 0 or not _holds_ops(self):
            refuse("place() with another role than MS_WORKER, or on a cell without ops")
        _graph_only("place", RuntimeError)

    def flatten_weights(self, fusion_size: int = 0) -> None:
        """Only the memory layout changes."""
        if fusion_size < 0:
            raise ValueError(f"Negative 'fusion_size' {fusion_size} is invalid.")


def _holds_ops(cell: Settings) -> bool:
    from cellref.library.primitive import Primitive

    return any(isinstance(value, Primitive) for _, part in cell.cells_and_names() for value in vars(part).values())


def _mark_for_recompute(cell: Settings) -> bool:
    """Mark the cell and its descendants. Says whether the cell was unmarked before."""
    if cell._cellref.recompute_marked:
        if holds(RecomputeTwice.REJECTED):
            raise RuntimeError("recompute() can be configured only once for a cell and its children.")
        return False
    cell._cellref.recompute_marked = True
    for child in cell.cells():
        _mark_for_recompute(child)
    return True
