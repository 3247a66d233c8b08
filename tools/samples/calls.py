"""The calls that an entry's samples stand for, each with its variants."""

import ast
import copy
from collections.abc import Iterator

from cellref.ops.forms import WITH_RULES
from cellref.ops.table import Op
from samples.runner import MAKERS, Call

_SYMBOLS = dict(
    pair.split(":")
    for pair in "add:+ sub:- mul:* truediv:/ floordiv:// mod:% pow:** matmul:@ and:& or:| xor:^ lshift:<< rshift:>> "
    "eq:== ne:!= lt:< le:<= gt:> ge:>=".split()
)
_SPELLINGS = {
    **{name: f"({{0}}) {symbol} ({{1}})" for name, symbol in _SYMBOLS.items()},
    **{f"r{name}": f"({{1}}) {symbol} ({{0}})" for name, symbol in _SYMBOLS.items()},
    **{f"i{name}": f"z = {{0}}; z {symbol}= {{1}}; z" for name, symbol in _SYMBOLS.items()},
    **{name: f"{name}({{0}})" for name in ("abs", "bool", "int", "float", "str", "repr", "len", "round")},
    "neg": "-({0})",
    "pos": "+({0})",
    "invert": "~({0})",
    "copy": "copy.copy({0})",
    "index": "(10, 11, 12, 13)[{0}]",
    "contains": "({1}) in ({0})",
    "getitem": "({0})[{1}]",
    "setitem": "z = {0}; z[{1}] = {2}; z",
}


def _method(op: Op, arguments: str) -> str:
    call, name = ast.parse(f"f({arguments})", mode="eval").body, op.name.removeprefix("Tensor.")
    assert isinstance(call, ast.Call)
    owner, *rest = map(ast.unparse, [*call.args, *call.keywords])
    if name.startswith("__") and name.strip("_") in _SPELLINGS:
        text = _SPELLINGS[name.strip("_")].format(owner, *rest)
    else:
        text = f"({owner}).{name}" + ("" if isinstance(op.member, property) else f"({', '.join(rest)})")
    return "; ".join(ast.unparse(_AsSlices().visit(ast.parse(text))).splitlines())


class _AsSlices(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node.func) != "slice":
            return self.generic_visit(node)
        ends = [None if ast.unparse(end) == "None" else end for end in node.args]
        return ast.Slice(None, ends[0]) if len(ends) == 1 else ast.Slice(*ends)


def text_of(code: str, *words: str) -> str:
    return f"{code} | {' '.join(words)}" if words or " | " in code else code


def base_call(op: Op, sample: str) -> str:
    if sample.startswith("= "):
        return text_of(sample[2:], "whole")
    words = ["training"] * sample.startswith("training: ")
    settings, _, arguments = sample.removeprefix("training: ").rpartition("; ")
    if op.name.startswith("Tensor."):
        return text_of(_method(op, arguments))
    return text_of(
        f"{op.name}({settings})({arguments})" if isinstance(op.member, type) else f"{op.name}({arguments})", *words
    )


def _arguments(tree: ast.AST) -> list[ast.expr]:
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    ours = [call for call in calls if ast.unparse(call.func) not in (*MAKERS, "ms.Tensor")]
    operands = [node.left for node in ast.walk(tree) if isinstance(node, ast.BinOp)]
    operands += [node.right for node in ast.walk(tree) if isinstance(node, ast.BinOp)]
    operands += [node.comparators[0] for node in ast.walk(tree) if isinstance(node, ast.Compare)]
    operands += [node.value for node in ast.walk(tree) if isinstance(node, ast.Assign | ast.AugAssign)]
    return operands + [each for call in ours for each in (*call.args, *(keyword.value for keyword in call.keywords))]


def _respelt(code: str) -> Iterator[str]:
    """One argument at a time: a bool flipped, a whole float as an int, a tuple as a list and the other way round."""
    tree = ast.parse(code)
    for at in range(len(_arguments(tree))):
        node = _arguments(changed := copy.deepcopy(tree))[at]
        if isinstance(node, ast.Tuple | ast.List):
            node.__class__ = ast.List if isinstance(node, ast.Tuple) else ast.Tuple
        elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
            node.value = not node.value
        elif isinstance(node, ast.Constant) and isinstance(node.value, float) and node.value.is_integer():
            node.value = int(node.value)
        else:
            continue
        yield "; ".join(ast.unparse(changed).splitlines())


def _is_layer(op: Op) -> bool:
    return op.name.startswith(("nn.", "mint.nn.")) and isinstance(op.member, type)


def _retyped(op: Op, call: Call) -> list[str]:
    floats, ints = len(call.named("float32")), len(call.named("int32"))
    words = ["long"] * (ints > 0) + ["last:long"] * (ints > 1)
    if _is_layer(op):
        return words + ["float16", "float64"] * (floats > 0)
    words += ["float16", "float64", "int32", "int64", "bool"] * (floats > 0)
    return words + ["last:float16", "last:float64", "last:int32", "last:bool"] * (floats > 1)


def calls(op: Op) -> dict[str, str]:
    """Each call, and the sample's own call that it is a variant of. Only those and the second order are compiled."""
    found = {base: base for base in (base_call(op, sample) for sample in op.samples)}
    retyped = set()
    with_floats = [base for base in found if set(Call(base).named("float32")) - {"weight"}]
    with_floats = [] if op.topic in WITH_RULES else with_floats
    # The settings of a layer may choose other kernels, each with its own second order.
    twice = {
        text_of(Call(base).code, *Call(base).words, "twice"): base
        for base in (with_floats if _is_layer(op) else with_floats[:1])
    }
    for base in list(found):
        call = Call(base)
        if "whole" in call.words:
            continue
        for code in _respelt(call.code):
            found.setdefault(text_of(code, *call.words, "eager"), base)
        # Samples with the same kinds of tensors would show the same kernels again, so the first two are enough.
        kinds = tuple(array.dtype.name for array in call.arrays.values())
        if (kinds, 2) not in retyped:
            retyped.add((kinds, 2 if (kinds, 1) in retyped else 1))
            found |= {text_of(call.code, *call.words, word, "eager"): base for word in _retyped(op, call)}
    return found | twice
