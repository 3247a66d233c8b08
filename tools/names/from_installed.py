"""Run by a real release: list the names and signatures that the request asks about.

usage: from_installed.py REQUEST.json ANSWER.json
"""

from __future__ import annotations

import dis
import importlib
import inspect
import json
import pkgutil
import sys
from typing import Any


def parameters(function: Any) -> str | None:
    if not inspect.isfunction(function):
        return None
    plain = [
        item.replace(annotation=item.empty, default=item.default if is_literal(item.default) else ...)
        for item in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(plain))[1:-1].replace("=Ellipsis", "=...")


def is_literal(value: Any) -> bool:
    return value is inspect.Parameter.empty or type(value) in (bool, int, float, str, type(None))


def assigned_in_init(cls: type, stop: tuple[type, ...]) -> set[str]:
    initialisers = [
        inspect.unwrap(vars(base)["__init__"]) for base in cls.__mro__ if "__init__" in vars(base) and base not in stop
    ]
    steps = [step for code in initialisers if inspect.isfunction(code) for step in dis.get_instructions(code)]
    return {step.argval for step in steps if step.opname == "STORE_ATTR"}


def main() -> None:
    with open(sys.argv[1]) as file:
        request = json.load(file)
    ms: Any = importlib.import_module("mindspore")
    ms.set_context(device_target="CPU")
    answer: dict[str, dict[str, Any]] = {"members": {}, "attributes": {}, "submodules": {}, "signatures": {}}
    for path, wanted in request["modules"].items():
        try:
            module = importlib.import_module(path)
        except ImportError:
            continue
        answer["submodules"][path] = [found.name for found in pkgutil.iter_modules(getattr(module, "__path__", []))]
        answer["signatures"].update({f"{path}.{name}": parameters(getattr(module, name, None)) for name in wanted})
    for path in answer["submodules"]:
        answer["members"][path] = [name for name in dir(sys.modules[path]) if not name.startswith("__")]
    samples = {"Cell": ms.nn.Cell(), "Tensor": ms.Tensor([1.0]), "Parameter": ms.Parameter([1.0])}
    for path, wanted in request["classes"].items():
        owner, _, name = path.rpartition(".")
        cls = type(samples[name]) if name in samples else getattr(sys.modules.get(owner), name, None)
        if not inspect.isclass(cls):
            continue
        is_layer = issubclass(cls, ms.nn.Cell) and name != "Cell"
        base = (
            ms.nn.Cell
            if is_layer
            else ms.ops.Primitive
            if issubclass(cls, ms.ops.Primitive) and name != "Primitive"
            else object
        )
        answer["members"][path] = sorted((set(dir(cls)) - set(dir(base))) | {"__init__"})
        own = set(getattr(samples[name], "__dict__", ())) if name in samples else assigned_in_init(cls, base.__mro__)
        answer["attributes"][path] = sorted(own)
        answer["signatures"].update({f"{path}.{method}": parameters(getattr(cls, method, None)) for method in wanted})
    with open(sys.argv[2], "w") as file:
        json.dump(answer, file)


if __name__ == "__main__":
    main()
