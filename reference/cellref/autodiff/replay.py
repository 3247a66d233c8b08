"""A set_grad cell records its call, so that the gradient call which follows need not run it again."""

from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from cellref.core import Parameter, changed, refuse, runtime, trees
from cellref.core.runtime import per_process


class RecordedForward:
    """It can be replayed for as long as its maker keeps it."""

    def __init__(self, function: object, args: Sequence[object], forward: Callable[[], object]) -> None:
        self.function, self.args, start = function, list(args), len(runtime.tape.nodes)
        try:
            with changed(depth=1, arguments=tuple(args)):
                self.output = forward()
            self.nodes = runtime.tape.nodes[start:]
        finally:
            runtime.tape.cut(start)
        used = [arg for _, _, inputs in self.nodes for arg in inputs if isinstance(arg, Parameter)]
        self.contents = [(tensor, tensor._data) for tensor in (*used, *trees.tensors(self.args))]
        _latest[id(function)] = self


_latest = per_process(WeakValueDictionary[int, RecordedForward]())


def take_recorded_forward(function: object, args: list[object]) -> RecordedForward | None:
    """The function's last call, if it had these very tensors."""
    recorded = _latest.pop(id(function), None)
    if recorded is None or list(map(id, trees.tensors(args))) != list(map(id, trees.tensors(recorded.args))):
        return None
    same_constants = trees.map_tensors(id, args) == trees.map_tensors(id, recorded.args)
    if not same_constants or any(tensor._data is not data for tensor, data in recorded.contents):
        refuse("a gradient of a set_grad cell whose arguments or Parameters changed since it was called")
    return recorded
