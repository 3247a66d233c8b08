"""Cell.recompute: what it checks, and the marks that it leaves for each mode."""

from cellref.cell.settings import Settings
from cellref.cell.state import Recomputation
from cellref.cell.traversal import refresh_names
from cellref.core import holds, refuse, runtime, setting
from cellref.profile import EagerRecompute, RecomputeFlag, RecomputeOptions, RecomputeSetInGraphMode, RecomputeTwice

_OPTIONS = ("mp_comm_recompute", "parallel_optimizer_comm_recompute", "recompute_slice_activation")


class Recomputable(Settings):
    def recompute(self, **kwargs: bool) -> None:
        is_reentrant, output_recompute, state = True, False, self._cellref
        if holds(RecomputeOptions.REENTRANT):
            is_reentrant, output_recompute = kwargs.pop("use_reentrant", True), kwargs.pop("output_recompute", False)
            if kwargs.keys() & {"early_stop", "context_fn"}:
                refuse("recompute() with early_stop or context_fn")
        rule = EagerRecompute.FLAGS_ONLY if runtime.graph_mode else setting(EagerRecompute)
        for option in _OPTIONS[:2]:
            if not isinstance(kwargs.get(option, False), bool):
                raise TypeError(f"For 'recompute', {option!r} must be a bool.")
        if rule is EagerRecompute.REJECTED:
            raise TypeError("Recompute is not supported in PyNative mode.")
        if holds(RecomputeSetInGraphMode.BOTH_MODES) if runtime.graph_mode else rule is not EagerRecompute.FLAGS_ONLY:
            refresh_names(self)
            state.recomputation = Recomputation(self.trainable_params(), is_reentrant and not output_recompute)
            if state.recomputation.reentrant:
                self._adopt_recompute_helper()
        if rule is not EagerRecompute.RERUN_ONLY and _mark(self):
            state.recompute_called = True
            is_new_flag = holds(RecomputeFlag.OUTPUT_RECOMPUTE)
            self.add_flags(**{"output_recompute": output_recompute} if is_new_flag else {"output_no_recompute": True})
        unknown = [option for option in kwargs if option not in _OPTIONS]
        if unknown and rule in (EagerRecompute.FLAGS_ONLY, EagerRecompute.COMPLETE):
            raise ValueError(f"For 'recompute', the keyword {unknown[0]!r} is not recognised.")


def _mark(cell: Settings) -> bool:
    """Mark the cell and its descendants. Says whether the cell was unmarked before."""
    if cell._cellref.recompute_marked:
        if holds(RecomputeTwice.REJECTED):
            raise RuntimeError("recompute() can be configured only once for a cell and its children.")
        return False
    cell._cellref.recompute_marked = True
    for child in cell.cells():
        _mark(child)
    return True
