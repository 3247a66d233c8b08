"""The Python module that a case becomes. It needs MindSpore and NumPy, and nothing of cellspec."""

import ast
import symtable
import warnings
from typing import Any

from cellspec.cases.case import Case
from cellspec.spec.scenario import Step
from cellspec.spec.values import Value

_IMPORTS = """\
import numpy as np

import mindspore as ms
from mindspore import Parameter, ParameterTuple, Tensor, nn, ops"""

_MAIN = """\
if __name__ == "__main__":
    for step_name, step_function in CELLSPEC_STEPS:
        try:
            print(step_name, "->", repr(step_function()))
        except Exception as step_error:
            print(step_name, "-> raises", type(step_error).__name__ + ":", step_error)"""


def module_text(case: Case) -> str:
    """Importing the module does the set-up; `CELLSPEC_STEPS` lists each step's name and function."""
    scenario = case.scenario
    settings = [] if "mode" in scenario.context else [f"mode=ms.{case.mode.upper()}_MODE"]
    settings += [f"{key}={value!r}" for key, value in scenario.context.items() if key != "mode"]
    head = [f"# {case.name}", _IMPORTS, "", *[f"ms.set_context({', '.join(settings)})"] * bool(settings)]
    head += [f"{name} = {_literal(value)}" for name, value in scenario.inputs.items()]
    functions = [f"cellspec_step_{number}" for number in range(1, len(scenario.steps) + 1)]
    steps = list(zip(scenario.steps, functions, strict=True))
    listing = ", ".join(f"({step.name!r}, {function})" for step, function in steps)
    parts = [
        "\n".join(head),
        scenario.setup.strip("\n"),
        *(_step_function(step, function) for step, function in steps),
        f"CELLSPEC_STEPS = [{listing}]\n\n{_MAIN}",
    ]
    return "\n\n\n".join(filter(None, parts)) + "\n"


def _step_function(step: Step, function: str) -> str:
    expression = step.eval.strip()
    body = f"return ({expression}\n)" if "#" in expression else f"return {expression}"
    if step.do:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            symbols = symtable.symtable(step.do, "do", "exec").get_symbols()
        # Later steps see what this one binds. Python forbids `global` for an annotated name.
        bound = sorted(s.get_name() for s in symbols if (s.is_assigned() or s.is_imported()) and not s.is_annotated())
        body = (f"global {', '.join(bound)}\n" if bound else "") + step.do.strip("\n") + "\n" + body
    return f"def {function}():\n{_indent(body)}"


def _indent(code: str) -> str:
    """Indent every line but those that continue a string."""
    continued: set[int] = set()
    if any(mark in code for mark in ('"""', "'''", "\\\n")):
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.Constant | ast.JoinedStr):
                continued.update(range(node.lineno + 1, (node.end_lineno or 0) + 1))
    lines = enumerate(code.split("\n"), 1)
    return "\n".join(line if number in continued or not line else f"    {line}" for number, line in lines)


def _literal(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if not isinstance(value, dict):
        return repr(value)
    if "dtype" in value:
        if value["dtype"] == "bfloat16":  # NumPy has no such dtype
            return f"Tensor({_array({**value, 'dtype': 'float32'})}, ms.bfloat16)"
        return f"Tensor({_array(value)})"
    ((form, content),) = value.items()
    if form == "array":
        return _array(content)
    if form == "tuple":
        return f"({', '.join(map(_literal, content))}{',' * (len(content) == 1)})"
    if form in ("dict", "pairs"):
        pairs = content.items() if form == "dict" else content
        return "{" + ", ".join(f"{_literal(key)}: {_literal(item)}" for key, item in pairs) + "}"
    return f"{form}({_literal(content)})"  # set, float or complex


def _array(tensor: Value) -> str:
    if 0 in tensor["shape"]:
        return f"np.zeros({tuple(tensor['shape'])}, {tensor['dtype']!r})"
    return f"np.array({_data(tensor['data'])}, {tensor['dtype']!r})"


def _data(data: Any) -> str:
    if isinstance(data, list):
        return f"[{', '.join(map(_data, data))}]"
    if isinstance(data, str):
        return f"{'complex' if 'j' in data else 'float'}({data!r})"
    return repr(data)
