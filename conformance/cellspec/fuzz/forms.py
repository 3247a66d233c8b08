"""Call forms from the reference engine's op table, written as a step of `construct`.

A sample keeps its own shapes. The running value scales its first float tensor, and the result is folded back into the
running value, so any op that gives a tensor fits into any program.
"""

import ast
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from cellspec.fuzz.model import Form
from cellspec.fuzz.source import Source

FORM_PREFIX = "op "  # of the feature that names a form's op
# The tensors that a sample may name.
SHAPES = {"x": (2, 3), "y": (2, 3), "row": (3,), "tall": (3, 2), "image": (1, 2, 2, 3), "number": ()}
CONSTANTS = {
    "labels": "Tensor([2, 0, 2], ms.int32)",
    "mask": "Tensor([[True, False, True], [False, False, True]])",
    "other_mask": "Tensor([[True, True, False], [False, True, True]])",
}
_MODULES = {"ms", "nn", "np", "ops", "mint", "numpy"}
_OPERATORS = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**", "matmul": "@",
    "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!=",
}  # fmt: skip
_SPECIAL_METHODS = {
    **{f"__{name}__": f"({{0}}) {sign} ({{1}})" for name, sign in _OPERATORS.items()},
    **{f"__r{name}__": f"({{1}}) {sign} ({{0}})" for name, sign in _OPERATORS.items()},
    "__neg__": "-{0}",
    "__abs__": "abs({0})",
    "__getitem__": "{0}[{1}]",
}

_SPREAD = """\
def spread(shape, phase):
    return np.sin(np.arange(np.prod(shape, dtype=int)) * 2.4 + phase).reshape(shape).astype(np.float32) * 1.8"""
# The scale lies between a half and one and a half, so a sample stays in its op's domain. It uses only ops that have a
# second derivative on every release.
_SCALED = """\
def scaled(sample, value):
    total = value.sum()
    return sample * (0.5 + total * total / (1 + 2 * (value * value).sum()))"""
# The factor is at least one, so rounding errors do not grow.
_FOLDED = """\
def folded(value, result):
    if isinstance(result, (tuple, list)):
        result = result[-1]
    flat = result.astype(ms.float32).reshape(-1)
    return value * (1 + (flat * flat).mean()) + flat[0]"""
_FIXED = """\
def fixed(layer):
    for phase, weight in enumerate(layer.trainable_params()):
        weight.set_data(Tensor(spread(weight.shape, phase + 1) / 4, weight.dtype))
    return layer"""


@functools.cache
def table_forms() -> dict[str, tuple[Form, ...]]:
    """By name, the samples that are differentiable functions of a float tensor."""
    from cellref.ops.table import TABLE

    found = {
        name: tuple(form for form in (Form(name, sample) for sample in entry.samples) if _fits(form))
        for name, entry in TABLE.items()
        if entry.checks_gradient
    }
    return {name: forms for name, forms in found.items() if forms}


def _fits(form: Form) -> bool:
    short = form.name.rpartition(".")[2]
    if short.endswith("_") and short not in _SPECIAL_METHODS:
        return False
    try:
        settings, arguments = _parts(form)
    except SyntaxError:  # The sample is no list of arguments: it is whole code, or asks for training mode.
        return False
    names = {node.id for part in (settings, arguments) for node in ast.walk(part) if isinstance(node, ast.Name)}
    known = {*SHAPES, *CONSTANTS, *_MODULES, "positive", "floats", "positives", "ints", "slice"}
    return names <= known and any(_floats(node) for node in ast.walk(arguments))


def _parts(form: Form) -> tuple[ast.Call, ast.Call]:
    settings, _, arguments = form.sample.rpartition("; ")
    return _call(settings), _call(arguments)


def _call(arguments: str) -> ast.Call:
    call = ast.parse(f"np({arguments})", mode="eval").body
    assert isinstance(call, ast.Call)
    return call


def _floats(node: ast.AST) -> str:
    """The NumPy expression for a float tensor of a sample, or nothing if the node is something else."""
    if isinstance(node, ast.Name) and node.id in (*SHAPES, "positive"):
        maker, shape = "positives" if node.id == "positive" else "floats", SHAPES.get(node.id, (2, 3))
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("floats", "positives"):
        maker, shape = node.func.id, tuple(ast.literal_eval(size) for size in node.args)
    else:
        return ""
    values = f"spread({shape}, {{phase}})"
    return f"np.abs({values}) + 0.3" if maker == "positives" else values


@dataclass(frozen=True)
class Written:
    expression: str
    layer: str  # a global that the cell must hold as an attribute, if the form is a layer


def write_form(form: Form, value: str, source: Source) -> Written:
    source.features.update(("op-form", f"{FORM_PREFIX}{form.name}"))
    source.define_once(_SPREAD, _SCALED, _FOLDED)
    settings, arguments = _parts(form)
    given = _texts(_Tensors(source, value).visit(arguments))
    owner, _, short = form.name.rpartition(".")
    callee, layer = form.name, ""
    if short[0].isupper() and owner != "Tensor":
        callee = f"{form.name}({', '.join(_texts(_Tensors(source, '').visit(settings)))})"
    source.define_once(*_imports(f"{form.name} {form.sample}"))
    if short[0].isupper() and "nn" in owner.split("."):
        layer = source.name("layer")
        source.features.add("op-layer")
        source.define_once(_FIXED)
        source.statements.append(f"{layer} = fixed({callee})")
        callee = f"self.{layer}"
    call = _method_call(form.name, given) if owner == "Tensor" else f"{callee}({', '.join(given)})"
    return Written(f"folded({value}, {call})", layer)


def _imports(text: str) -> Iterator[str]:
    return (f"from mindspore import {name}" for name in ("mint", "numpy") if re.search(rf"(?<![\w.]){name}\.", text))


def _texts(call: ast.AST) -> list[str]:
    assert isinstance(call, ast.Call)
    return [ast.unparse(part) for part in (*call.args, *call.keywords)]


def _method_call(name: str, given: list[str]) -> str:
    from cellref.ops.table import TABLE

    short = name.removeprefix("Tensor.")
    if short in _SPECIAL_METHODS:
        return _SPECIAL_METHODS[short].format(*given)
    is_property = name in TABLE and isinstance(TABLE[name].member, property)
    return f"{given[0]}.{short}" + ("" if is_property else f"({', '.join(given[1:])})")


class _Tensors(ast.NodeTransformer):
    """Makes each tensor of a sample a global, and scales the first float tensor by `value`, if there is one."""

    def __init__(self, source: Source, value: str) -> None:
        self.source, self.value = source, value

    def visit(self, node: ast.AST) -> ast.AST:
        if values := _floats(node):
            text = self._global(f"Tensor(np.array({values.format(phase=self.source.factor())}, np.float32))")
            text, self.value = f"scaled({text}, {self.value})" if self.value else text, ""
        elif isinstance(node, ast.Name) and node.id in CONSTANTS:
            text = self._global(CONSTANTS[node.id])
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "ints":
            text = self._global(f"Tensor({ast.unparse(node.args[0])}, ms.int32)")
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "ms.Tensor":
            text = self._global(ast.unparse(node))
        else:
            return self.generic_visit(node)
        return ast.parse(text, mode="eval").body

    def _global(self, creation: str) -> str:
        name = self.source.name("sample")
        self.source.statements.append(f"{name} = {creation}")
        return name
