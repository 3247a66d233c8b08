"""Run samples of the op table on whatever `import mindspore` gives. It must run on Python 3.9.

usage: runner.py CALLS.json OUTCOMES.json

A call is Python text, and may end in ` | ` and words that say how to run it: a dtype for its float tensors,
`last:DTYPE` for only the last of them, `long` and `last:long` for its int32 tensors, `training`, `whole` if the text
is to be run as it stands, `eager` if it is not to be compiled, or `twice` if its value is a second-order gradient.
"""

from __future__ import annotations

import ast
import gc
import importlib
import json
import linecache
import os
import signal
import sys
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import ModuleType
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.generic]
Outcome = dict[str, object]

# The values are distinct, and clear of every kink: zero, halves, whole numbers and ties.
FLOATS = {
    "x": [[0.3, -1.2, 1.7], [-0.6, 0.9, -1.8]],
    "y": [[1.1, -0.4, 0.7], [-1.3, 1.6, 0.35]],
    "positive": [[0.4, 1.3, 2.2], [0.8, 1.7, 0.6]],
    "row": [0.8, -0.7, 1.4],
    "tall": [[0.6, -1.1], [1.2, 0.4], [-0.3, 1.9]],
    "image": [[[[0.2, -0.9, 1.3], [1.8, -1.4, 0.65]], [[-0.35, 1.15, -1.6], [0.85, -0.25, 1.45]]]],
    "number": 1.25,
    "weight": [[0.3, -1.2, 1.7], [-0.6, 0.9, -1.8]],  # This one is a Parameter.
}
OTHERS = {
    "labels": np.array([2, 0, 2], "int32"),
    "mask": np.array([[True, False, True], [False, False, True]]),
    "other_mask": np.array([[True, True, False], [False, True, True]]),
}
MAKERS = ("floats", "positives", "ints")
LONGEST_LIST = 6
TIME_LIMIT_S = 20

_MODULE = """\
def keep(gradient):
    return gradient

def ignore(gradients):
    pass

class Sample(nn.Cell):
    def construct({parameters}):
        {body}
"""


class HasArray(Protocol):
    def asnumpy(self) -> Array: ...


def spread(shape: tuple[int, ...], seed: int) -> NDArray[np.float64]:
    """Distinct values between -2 and 2, which are the same everywhere."""
    steps = np.arange(1, int(np.prod(shape)) + 1) * 0.6180339887 + seed % 1000 * 0.7548776662 + 0.21
    return np.reshape(steps % 1 * 4 - 2, shape)


class _Lifter(ast.NodeTransformer):
    """Turns the tensors of a call into the inputs of a cell."""

    def __init__(self) -> None:
        self.arrays: dict[str, Array] = {}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in FLOATS or node.id in OTHERS:
            self.arrays[node.id] = OTHERS[node.id] if node.id in OTHERS else np.array(FLOATS[node.id], "float32")
        return ast.Attribute(ast.Name("self"), "weight") if node.id == "weight" else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        maker, name = ast.unparse(node.func), f"input_{len(self.arrays)}"
        if maker in MAKERS:
            self.arrays[name] = _made(maker, [ast.literal_eval(each) for each in node.args], len(self.arrays))
        elif maker == "ms.Tensor" and len(node.args) == 1 and not node.keywords and _is_literal(node.args[0]):
            array = np.array(ast.literal_eval(node.args[0]))
            self.arrays[name] = array.astype("float32") if array.dtype.kind == "f" else array
        else:
            return self.generic_visit(node)
        return ast.Name(name)


def _is_literal(node: ast.expr) -> bool:
    return not any(isinstance(part, (ast.Name, ast.BinOp)) for part in ast.walk(node))


def _made(maker: str, arguments: list[int], seed: int) -> Array:
    if maker == "ints":
        return np.array(arguments[0], "int32")
    values = spread(tuple(arguments), seed)
    return np.array(values if maker == "floats" else values / 2 + 1.2, "float32")


def _converted(array: Array, dtype: str) -> Array:
    values = array.astype(float)
    return np.array(values > 0 if dtype == "bool" else np.rint(values * 10) if "int" in dtype else values, dtype)


class Call:
    """A sample, as a cell and its inputs."""

    def __init__(self, text: str) -> None:
        self.code, _, words = text.rpartition(" | ") if " | " in text else (text, "", "")
        self.words = words.split()
        self.callee, self.body, arrays = _parsed(self.code, "whole" in self.words)
        self.arrays = dict(arrays)
        for word in set(self.words) - {"training", "whole", "eager", "twice"}:
            dtype = word.rpartition(":")[2]
            chosen = self.named("int32" if dtype == "long" else "float32")
            for name in chosen[-1:] if word.startswith("last:") else chosen:
                self.arrays[name] = arrays[name].astype("int64") if dtype == "long" else _converted(arrays[name], dtype)

    def named(self, dtype: str) -> list[str]:
        return [name for name, array in self.arrays.items() if array.dtype == dtype]

    def build(self, ms: ModuleType, *, compiled: bool) -> tuple[Callable[..., object], list[object]]:
        inputs = [name for name in self.arrays if name != "weight"]
        source = _MODULE.format(parameters=", ".join(["self", *inputs]), body=self.body)
        scope = _module(ms, source, self.code, with_file=compiled or "keep" in self.code)
        cell = scope["Sample"]()  # type: ignore[operator]
        if "weight" in self.arrays:
            cell.weight = ms.Parameter(ms.Tensor(self.arrays["weight"]), name="weight")
        if self.callee:
            cell.callee = eval(self.callee, {**scope, **_settings_vocabulary(ms)})
        if self.callee.startswith(("nn.", "mint.nn.")):
            _fix_weights(ms, cell.callee)
            cell.callee.set_train("training" in self.words)
            if "float16" in self.words and cell.callee.trainable_params():
                cell.callee.to_float(ms.float16)
        return cell, [ms.Tensor(self.arrays[name].copy()) for name in inputs]


@lru_cache(None)
def _parsed(code: str, is_whole: bool) -> tuple[str, str, dict[str, Array]]:
    statements, lifter, callee = ast.parse(code).body, _Lifter(), ""
    last = statements[-1].value  # type: ignore[attr-defined]
    if not is_whole and isinstance(last, ast.Call) and isinstance(last.func, ast.Call):
        callee, last.func = ast.unparse(last.func), ast.Attribute(ast.Name("self"), "callee")
    lines = [ast.unparse(lifter.visit(statement)) for statement in statements]
    return callee, "\n        ".join([*lines[:-1], f"return {lines[-1]}"]), lifter.arrays


def _settings_vocabulary(ms: ModuleType) -> dict[str, object]:
    arrays = {**{name: np.array(values, "float32") for name, values in FLOATS.items()}, **OTHERS}
    makers = {name: lambda *arguments, name=name: ms.Tensor(_made(name, list(arguments), 7)) for name in MAKERS}
    return {**{name: ms.Tensor(array) for name, array in arrays.items()}, **makers}


def _module(ms: ModuleType, source: str, code: str, *, with_file: bool) -> dict[str, object]:
    name = f"sample_{zlib.crc32(source.encode())}_{len(source)}"
    module, path = ModuleType(name), os.path.abspath(f"{name}.py")
    if __name__ == "__main__":  # A real compiler wants the file and the module, and 1.10.0 does in PyNative mode too.
        with open(path, "w") as file:
            file.write(source)
        sys.modules[name], module.__file__ = module, path
    elif with_file:
        linecache.cache[path] = len(source), None, source.splitlines(True), path
    owners = [owner for owner in ("mint", "numpy", "amp") if f"{owner}." in code.replace("asnumpy", "")]
    vars(module).update({owner: importlib.import_module(f"mindspore.{owner}") for owner in owners})
    vars(module).update(ms=ms, nn=ms.nn, ops=ms.ops, np=np, copy=importlib.import_module("copy"))
    exec(_compiled(source, path), vars(module))
    return vars(module)


@lru_cache(None)
def _compiled(source: str, path: str) -> str:
    return compile(source, path, "exec", dont_inherit=True)  # type: ignore[return-value]


def _fix_weights(ms: ModuleType, layer: object) -> None:
    for weight in layer.get_parameters():  # type: ignore[attr-defined]
        if "Float" in str(weight.dtype):
            values = spread(tuple(weight.shape), zlib.crc32(weight.name.encode())) / 2
            weight.set_data(ms.Tensor(np.array(values + 1.2 * ("var" in weight.name)), weight.dtype))


def plain(value: object) -> object:
    """A long tensor is summed up in three numbers: its size, and its projections on two fixed directions."""
    if hasattr(value, "asnumpy") or isinstance(value, np.ndarray):
        array = np.asarray(value if isinstance(value, np.ndarray) else value.asnumpy())
        parts = np.stack([array.real, array.imag]) if array.dtype.kind == "c" else array
        flat = np.nan_to_num(parts.astype(float).ravel(), nan=777, posinf=555, neginf=-555)
        if flat.size > LONGEST_LIST:
            places = np.arange(flat.size)
            flat = np.array([np.abs(flat).sum(), flat @ np.cos(places * 1.3 + 0.4), flat @ np.cos(places**2 * 0.7)])
        return [array.dtype.name, list(array.shape), *(float(f"{x:.6g}") for x in flat)]
    if isinstance(value, (tuple, list)):
        return {"list" if isinstance(value, list) else "tuple": list(map(plain, value))}
    return value if type(value) in (bool, int, float, str, type(None)) else str(value)


def _is_float(value: object) -> bool:
    return hasattr(value, "asnumpy") and "Float" in str(value.dtype)  # type: ignore[attr-defined]


def _direction(ms: ModuleType, output: object, seed: int = 0) -> object:
    """A gradient for the output, or None if it is not made of tensors."""
    if isinstance(output, (tuple, list)):
        parts = [_direction(ms, part, seed + at) for at, part in enumerate(output, 1)]
        return None if any(part is None for part in parts) or not parts else tuple(parts)
    if not hasattr(output, "asnumpy"):
        return None
    values = spread(tuple(output.shape), 500 + seed) * _is_float(output)  # type: ignore[attr-defined]
    return ms.Tensor(np.array(values, output.asnumpy().dtype))


def _value(ms: ModuleType, call: Call, compiled: bool) -> tuple[Outcome, object]:
    cell, inputs = call.build(ms, compiled=compiled)
    held: list[HasArray] = [*inputs, *cell.get_parameters()]  # type: ignore[attr-defined, list-item]
    before = [each.asnumpy().copy() for each in held]
    output = cell(*inputs)
    outcome: Outcome = {"is": plain(output)}
    changed = [plain(each) for each, was in zip(held, before) if not np.array_equal(each.asnumpy(), was)]
    if changed:
        outcome["changed"] = changed
    layer = cell.callee if call.callee.startswith(("nn.", "mint.nn.")) and "eager" not in call.words else None  # type: ignore[attr-defined]
    if layer is not None:
        parts = [f"{name}:{list(each.shape)}:{each.requires_grad}" for name, each in layer.parameters_and_names()]
        outcome["parts"] = " ".join([*parts, *(name for name, _ in layer.cells_and_names() if name)])
    has_floats = any(map(_is_float, output if isinstance(output, (tuple, list)) else [output]))
    return outcome, _direction(ms, output) if has_floats and any(map(_is_float, held)) else None


def _gradient(ms: ModuleType, call: Call, compiled: bool, direction: object) -> Outcome:
    cell, inputs = call.build(ms, compiled=compiled)
    weights = ms.ParameterTuple(cell.trainable_params())  # type: ignore[attr-defined]
    ask = ms.ops.GradOperation(get_all=bool(inputs), get_by_list=bool(weights), sens_param=True)
    function = ask(cell, weights) if weights else ask(cell)

    def gradients() -> list[object]:
        found = function(*inputs, direction)
        flat = [*found[0], *found[1]] if inputs and weights else found
        return [plain(each) for each, of in zip(flat, [*inputs, *weights]) if _is_float(of)]

    first = gradients()
    # A compiled graph keeps its kernels, and some of those go wrong when they are used again.
    again = gradients() if compiled and not weights else first
    return {"is": first} if again == first else {"is": first, "again": again}


def _second_order(ms: ModuleType, call: Call, compiled: bool) -> Outcome:
    """Each result is squared, so that the second pass also crosses the gradient ops of what is linear."""
    cell, inputs = call.build(ms, compiled=compiled)
    output = cell(*inputs)
    outputs = output if isinstance(output, (tuple, list)) else [output]
    of_input = list(map(_is_float, inputs)).index(True)
    names = ", ".join(f"input_{at}" for at in range(len(inputs)))

    def squared(inner: object, chosen: str) -> object:
        body = f"output = self.inner({names})\n        return {chosen} * {chosen}"
        source = _MODULE.format(parameters=f"self, {names}", body=body)
        outer = _module(ms, source, "", with_file=compiled)["Sample"]()  # type: ignore[operator]
        outer.inner = inner
        return ms.ops.GradOperation(get_all=True)(outer)

    floats = [f"output[{at}]" if outputs is output else "output" for at, each in enumerate(outputs) if _is_float(each)]
    once = squared(call.build(ms, compiled=compiled)[0], floats[0] if floats else f"input_{of_input}")
    twice = squared(once, f"output[{of_input}]")(*inputs)  # type: ignore[operator]
    return {"is": [plain(each) for each, of in zip(twice, inputs) if _is_float(of)]}


def aspects(ms: ModuleType, call: Call, *, compiled: bool) -> Iterator[Outcome]:
    """The value, and then the gradient if there is one."""
    try:
        outcome, direction = (
            (_second_order(ms, call, compiled), None) if "twice" in call.words else _value(ms, call, compiled)
        )
        yield outcome
        if direction is not None:
            yield _gradient(ms, call, compiled, direction)
    except Exception as error:
        yield {"raises": type(error).__name__, "message": " ".join(str(error).split())[:200]}


def set_mode(ms: ModuleType, *, compiled: bool) -> None:
    ms.set_context(mode=ms.GRAPH_MODE if compiled else ms.PYNATIVE_MODE, device_target="CPU", pynative_synchronize=True)


def _in_child(ms: ModuleType, texts: list[str], compiled: bool) -> None:
    """It stops after a gradient that raises, which can leave a release's tape in disorder."""
    set_mode(ms, compiled=compiled)
    with open("progress.jsonl", "w") as progress:
        for text in texts:
            signal.alarm(TIME_LIMIT_S)
            gc.freeze()  # A release collects garbage whenever it compiles, and that took most of its time.
            found = []
            for outcome in aspects(ms, Call(text), compiled=compiled):
                found.append(outcome)
                print(json.dumps(outcome), file=progress, flush=True)
            print("null", file=progress, flush=True)
            if "raises" in found[-1] and (found[1:] or "twice" in text) and not compiled:
                break
        print("true", file=progress, flush=True)


def run_apart(ms: ModuleType, texts: list[str], *, compiled: bool) -> list[list[Outcome]]:
    """In forked children, so that a crash or a hang costs only its own call."""
    done: list[list[Outcome]] = []
    while len(done) < len(texts):
        if os.fork() == 0:
            try:
                _in_child(ms, texts[len(done) :], compiled)
            finally:
                os._exit(0)
        os.wait()
        found: list[Outcome] = []
        with open("progress.jsonl") as progress:
            for line in map(json.loads, progress):
                if line is None:
                    done.append(found)
                    found = []
                elif line is True:
                    break
                else:
                    found.append(line)
            else:
                done.append([*found, {"raises": "crash"}])
    return done[: len(texts)]


def main() -> None:
    os.environ.update(GLOG_v="4", OMP_NUM_THREADS="1")
    ms = importlib.import_module("mindspore")
    with open(sys.argv[1]) as file:
        texts = json.load(file)
    to_compile = [text for text in texts if "eager" not in Call(text).words]
    compiled = dict(zip(to_compile, run_apart(ms, to_compile, compiled=True)))
    eager = run_apart(ms, texts, compiled=False)
    with open(sys.argv[2], "w") as file:
        json.dump([[found, compiled.get(text, [])] for text, found in zip(texts, eager)], file)


if __name__ == "__main__":
    main()
