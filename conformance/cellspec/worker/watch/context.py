"""Hold a program to the mode and the device of the comparison, whatever it asks for."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType

from . import frames
from .intercept import Arguments, Keywords, intercept
from .journal import Journal

# A build for another device rejects these, and none of them bears on a result.
_OF_A_DEVICE = (
    "device_id ascend_config gpu_config max_device_memory variable_memory_max_size mempool_block_size "
    "aoe_tune_mode aoe_config auto_tune_mode enable_graph_kernel graph_kernel_flags"
).split()


def hold_context(ms: ModuleType, journal: Journal, mode: str | None, device: str) -> None:
    if mode:
        ms.set_context(mode=getattr(ms, f"{mode.upper()}_MODE"))

    def on_set_context(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        if frames.is_program(frames.caller()):
            if mode:
                keywords.pop("mode", None)
            if is_another(keywords.get("device_target")):
                del keywords["device_target"]
            if device == "CPU":
                for name in _OF_A_DEVICE:
                    if keywords.pop(name, None) and name != "device_id":
                        journal.say("ignored", name=name)
        return function(*arguments, **keywords)

    def on_set_device(function: Callable[..., object], arguments: Arguments, keywords: Keywords) -> object:
        if is_another(arguments[0] if arguments else keywords.get("device_target")):
            return None
        return function(*arguments, **keywords)

    def is_another(asked: object) -> bool:
        if asked in ("Ascend", "GPU", "CPU", "Davinci") and asked != device:
            journal.say("device", name=asked)
            return True
        return False

    intercept(ms.set_context, on_set_context)
    intercept(vars(ms).get("set_device"), on_set_device)
