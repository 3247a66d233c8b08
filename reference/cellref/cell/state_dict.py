"""Buffers, state_dict, load_state_dict and their hooks."""

from collections import OrderedDict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

import numpy as np

from cellref.autodiff.handles import HookHandle, Registry, add_hook
from cellref.cell.attributes import is_taken
from cellref.cell.traversal import Traversal, joined
from cellref.core import Function, Kwargs, Tensor, holds, runtime, setting, storage
from cellref.profile import LoadHookResult, StateHandle

_EXTRA_STATE = "_extra_state"


class RemovableHandle:
    def __init__(self, registry: Registry, hook: Function) -> None:
        self._registry, self.id = registry, add_hook(registry, hook)

    def remove(self) -> None:
        self._registry.pop(self.id, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.remove()


class _RemovableHandle(RemovableHandle): ...


Handle = HookHandle | RemovableHandle


class IncompatibleKeys(NamedTuple):
    missing_keys: list[str]
    unexpected_keys: list[str]


class _IncompatibleKeys(IncompatibleKeys):
    def __repr__(self) -> str:
        return super().__repr__() if any(self) else "<All keys matched successfully>"


def _handle(registry: Registry, hook: Function) -> Handle:
    if (rule := setting(StateHandle)) is StateHandle.HOOK_HANDLE:
        return HookHandle._adding(registry, hook)
    return (RemovableHandle if rule is StateHandle.REMOVABLE else _RemovableHandle)(registry, hook)


def register_cell_buffer_registration_hook(hook: Function) -> Handle:
    return _handle(runtime.buffer_hooks, hook)


class Persistence(Traversal):
    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        buffers = self._buffers
        if not isinstance(name, str):
            raise TypeError(f"A buffer's name must be a str, but got {type(name)}.")
        if not name or "." in name or (name not in buffers and is_taken(self, name)):
            raise KeyError(f"The name {name!r} is empty, holds a dot or is taken.")
        if tensor is not None and not isinstance(tensor, Tensor):
            raise TypeError(f"A buffer must be a Tensor or None, but got {type(tensor)}.")
        for hook in runtime.buffer_hooks.values():
            result = hook(self, name, tensor)
            tensor = tensor if result is None else result
        if tensor is not None:
            vars(tensor)["_is_buffer"] = True
        buffers[name] = tensor
        temporary = self._cellref.temporary_buffers
        (temporary.discard if persistent else temporary.add)(name)

    def get_sub_cell(self, target: str) -> "Persistence":
        cell = self
        for name in target.split(".") if target else ():
            cell = getattr(cell, name)
            if not isinstance(cell, Persistence):
                raise AttributeError(f"{name!r} is not a Cell.")
        return cell

    def get_buffer(self, target: str) -> Tensor | None:
        path, _, name = target.rpartition(".")
        buffers = self.get_sub_cell(path)._buffers
        if name not in buffers:
            raise AttributeError(f"{name!r} is not a buffer.")
        return buffers[name]

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        seen = set()
        for path, cell in self.cells_and_names(None, prefix) if recurse else [(prefix, self)]:
            for name, buffer in cell._buffers.items():
                if buffer is not None and not (remove_duplicate and id(buffer) in seen):
                    seen.add(id(buffer))
                    yield joined(path, name), buffer

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        return (buffer for _, buffer in self.named_buffers("", recurse))

    def get_extra_state(self) -> object:
        raise RuntimeError("get_extra_state() is for subclasses to define.")

    def set_extra_state(self, state: object) -> None:
        raise RuntimeError("set_extra_state() is for subclasses to define.")

    def register_state_dict_pre_hook(self, hook: Function) -> Handle:
        return _handle(_hooks(self, "before saving"), hook)

    def register_state_dict_post_hook(self, hook: Function) -> Handle:
        return _handle(_hooks(self, "after saving"), hook)

    def register_load_state_dict_pre_hook(self, hook: Function) -> Handle:
        return _handle(_hooks(self, "before loading"), hook)

    def register_load_state_dict_post_hook(self, hook: Function) -> Handle:
        return _handle(_hooks(self, "after loading"), hook)

    def state_dict(self, *, destination: Kwargs | None = None, prefix: str = "", keep_vars: bool = False) -> Kwargs:
        if not (isinstance(destination, dict | None) and isinstance(prefix, str) and isinstance(keep_vars, bool)):
            raise TypeError("For 'state_dict', destination is a dict, prefix a str and keep_vars a bool.")
        if destination is None:
            destination = OrderedDict()
            vars(destination)["_metadata"] = OrderedDict()
        metadata: dict[str, object] = {}
        getattr(destination, "_metadata", {})[prefix[:-1]] = metadata
        for hook in _hooks(self, "before saving").values():
            hook(self, prefix, keep_vars)
        destination.update({prefix + name: tensor for name, tensor in _own_state(self).items()})
        if _overrides(self, "get_extra_state"):
            destination[prefix + _EXTRA_STATE] = self.get_extra_state()
        for name, child in self._cells.items():
            if child is not None:
                child.state_dict(destination=destination, prefix=f"{prefix}{name}.", keep_vars=keep_vars)
        for hook in _hooks(self, "after saving").values():
            if hook(self, destination, prefix, metadata) is not None:
                raise RuntimeError("A state_dict post-hook must return None.")
        return destination

    def load_state_dict(self, state_dict: Mapping[str, object], strict: bool = True) -> IncompatibleKeys:
        if not isinstance(state_dict, Mapping):
            raise TypeError(f"Expected a mapping, but got {type(state_dict)}.")
        loading = _Loading(getattr(state_dict, "_metadata", {}))
        loading.visit(self, OrderedDict(state_dict), "")
        kinds = zip(("Missing", "Unexpected"), loading.keys, strict=True)
        errors = [f"{kind} key(s) in state_dict: {keys}." for kind, keys in kinds if keys and strict] + loading.errors
        if errors:  # Whatever could be loaded has been written by now.
            raise RuntimeError(f"Error(s) in loading state_dict for {type(self).__name__}: {' '.join(errors)}")
        return loading.keys


def _hooks(cell: Persistence, moment: str) -> Registry:
    return cell._cellref.state_hooks.setdefault(moment, OrderedDict())


def _overrides(cell: Persistence, method: str) -> bool:
    return not getattr(type(cell), method).__module__.startswith("cellref.")


def _own_state(cell: Persistence) -> dict[str, Tensor]:
    kept = {name: buffer for name, buffer in cell._buffers.items() if name not in cell._cellref.temporary_buffers}
    return {name: tensor for name, tensor in {**cell._params, **kept}.items() if tensor is not None}


class _Loading:
    def __init__(self, metadata: dict[str, object]) -> None:
        self.metadata = metadata
        self.keys = _IncompatibleKeys([], [])
        self.errors: list[str] = []

    def visit(self, cell: Persistence, state: dict[str, object], prefix: str) -> None:
        for hook in _hooks(cell, "before loading").values():
            hook(cell, state, prefix, self.metadata.get(prefix[:-1], {}), True, *self.keys, self.errors)
        self.load_own(cell, state, prefix)
        for name, child in cell._cells.items():
            if child is not None:
                inner = f"{prefix}{name}."
                self.visit(child, {key: value for key, value in state.items() if key.startswith(inner)}, inner)
        for hook in _hooks(cell, "after loading").values():
            if hook(cell, self.keys) is not None:
                error = AssertionError if holds(LoadHookResult.ASSERTION_ERROR) else RuntimeError
                raise error("A load_state_dict post-hook must return None.")

    def load_own(self, cell: Persistence, state: dict[str, object], prefix: str) -> None:
        own = _own_state(cell)
        for name, tensor in own.items():
            if prefix + name not in state:
                self.keys.missing_keys.append(prefix + name)
            elif not isinstance(value := state[prefix + name], Tensor) or value.shape != tensor.shape:
                self.errors.append(f"{prefix + name} is not a tensor of shape {tensor.shape}.")
            else:
                storage.write(tensor, np.array(value.asnumpy(), tensor._data.dtype))
        extra, takes_extra = prefix + _EXTRA_STATE, _overrides(cell, "set_extra_state")
        if takes_extra and extra in state:
            cell.set_extra_state(state[extra])
        elif takes_extra or extra in state:
            (self.keys.missing_keys if takes_extra else self.keys.unexpected_keys).append(extra)
        for key in state:
            head, dot, _ = key.removeprefix(prefix).partition(".")
            if key.startswith(prefix) and key != extra and head not in (cell._cells if dot else own):
                self.keys.unexpected_keys.append(key)
