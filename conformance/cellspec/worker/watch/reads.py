"""Note each tensor whose numbers the program takes out of MindSpore, and those that it leaves in its variables."""

from __future__ import annotations

import functools
import inspect
import sys
from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType

from . import frames
from .digest import digest, holds_tensors
from .intercept import Arguments, Keywords, Watcher, intercept, is_relay
from .journal import Journal
from .weights import weights_of

_WAYS_OUT = (
    "asnumpy numpy item tolist __array__ __float__ __int__ __index__ __bool__ __str__ __repr__ __getstate__"
).split()


def watch_reads(ms: ModuleType, journal: Journal, before_read: Callable[[object], None]) -> None:
    def watcher(method: str) -> Watcher:
        def on_read(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
            result = function(*arguments, **keywords)
            if _is_asked_by_program():
                tensor = arguments[0]
                before_read(tensor)
                is_weight = isinstance(tensor, ms.Parameter)
                journal.note("read", journal.stack(), what=method, value=digest(tensor), is_weight=is_weight)
            return result

        return on_read

    def on_batch(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        batch = function(*arguments, **keywords)
        if frames.is_program(frames.caller()):
            journal.note("batch", journal.stack(), what="the data set gives", api="dataset", value=digest(batch))
        return batch

    if iterators := sys.modules.get("mindspore.dataset.engine.iterators"):
        intercept(iterators.Iterator.__next__, on_batch)
    # Some releases give the results of ops a class of their own.
    stub = vars(sys.modules.get("mindspore.common._stub_tensor", ms)).get("StubTensor")
    for method in _WAYS_OUT:
        on_read = watcher(method)
        for owner in filter(None, (ms.Tensor, stub)):
            found = inspect.getattr_static(owner, method, None)
            if isinstance(found, FunctionType):
                intercept(found, on_read)
            elif callable(found) and found is not getattr(object, method, None):
                setattr(owner, method, _wrapping_native(getattr(owner, method), on_read))


def _wrapping_native(method: Callable[..., object], on_read: Watcher) -> Callable[..., object]:
    @functools.wraps(method)
    def reading(*arguments: object, **keywords: object) -> object:
        return on_read(method, arguments, keywords)

    return reading


def _is_asked_by_program() -> bool:
    for frame in frames.outward():
        if frames.module_of(frame).endswith("watch.digest"):
            return False
        if frames.owner(frame) not in (frames.Owner.CELLSPEC, frames.Owner.PYTHON) and not is_relay(frame.f_code):
            return frames.is_program(frame) and not frames.module_of(frame).startswith("_pytest")
    return True  # A notebook shows the value of a cell's last expression.


def note_variables(ms: ModuleType, journal: Journal, variables: Mapping[str, object]) -> None:
    place = ((str(variables.get("__file__")), 0),)
    seen: set[int] = set()
    for name, value in list(variables.items()):
        if issubclass(type(value), ms.nn.Cell):
            value = {path: weight for path, weight in weights_of(value).items() if id(weight) not in seen}
            seen |= set(map(id, value.values()))
            facts = {"what": f"{name} ends with the weights", "is_weight": True}
        else:
            facts = {"what": f"{name} ends as"}
        if holds_tensors(value):
            journal.note("variable", place, name=name, value=digest(value), **facts)
