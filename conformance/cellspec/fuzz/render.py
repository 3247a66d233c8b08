"""Turn a program into a case: its cells, and the call that asks for a value or a gradient."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cellspec.cases.case import Case
from cellspec.fuzz.cells import Cells, Instance
from cellspec.fuzz.model import Program
from cellspec.fuzz.source import Source, suite, tuple_of
from cellspec.spec.releases import Mode
from cellspec.spec.scenario import Scenario
from cellspec.support.errors import Location

_INPUTS = {"x": [[2, -1]], "y": [[3, 5]], "z": [[-3, 1]], "v": [[1, 10]], "u": [[100, 1]]}


@dataclass(frozen=True)
class Rendered:
    program: Program
    case: Case
    features: frozenset[str]

    @property
    def size(self) -> int:
        return len(self.case.scenario.setup)


def render(program: Program) -> Rendered:
    source = Source(program.mode)
    cells = Cells(source)
    entry = _Entry(program, cells.add(program.net), cells)
    lines = [f"result = {entry.call('x')}"]
    answers = ["result"]
    if program.again != "no":
        removes = program.again == "hook-removed" and bool(source.handles)
        source.features.add("hook-removed" if removes else "second-call")
        lines += [f"{source.handles[0]}.remove()"] if removes else []
        lines.append(f"second = {entry.call('z')}")
        answers.append("second")
    step = {"do": "\n".join(lines) + "\n", "eval": ", ".join(answers + ["log"] * source.logs)}
    inputs = {name: {"dtype": "float32", "data": data} for name, data in _INPUTS.items() if name in entry.used}
    return Rendered(program, make_case(program.mode, source.text(), inputs, step), frozenset(source.features))


def make_case(mode: Mode, setup: str, inputs: Mapping[str, object], step: dict[str, str]) -> Case:
    """A case that is named after its fingerprint, and has no expectation yet."""
    steps = [{"name": "result", **step, "expect": {"value": None}}]
    fields = {"id": "fuzz", "title": "Generated", "modes": [mode], "setup": setup, "inputs": inputs, "steps": steps}
    case = Case(Scenario.model_validate(fields), mode, Location(Path("generated")))
    return replace(case, scenario=case.scenario.model_copy(update={"id": f"fuzz.{case.fingerprint}"}))


class _Entry:
    """Writes the function that the step calls. Choices that an entry point does not offer are ignored."""

    def __init__(self, program: Program, net: Instance, cells: Cells) -> None:
        self.program, self.net, self.source = program, net, cells.source
        self.takes_y = net.block.takes in ("two", "unused", "tuple", "star")
        self.names = ["x", "y"] if self.takes_y else ["x"]
        self.used = set(self.names)
        self.several = net.block.returns != "tensor"
        self.of = program.of if cells.trainable or program.of == "first" else "inputs"
        self.extra: list[str] = []  # arguments after the net's own
        self.source.features.add(program.entry)
        self.function = net.name
        # These entry points take tensors alone, by position.
        plain = program.entry in ("vjp", "jvp", "second-order") or program.wrapper == "gradient-cell"
        has_aux = program.option == "has-aux" and program.entry in ("grad", "value-and-grad")
        is_plain = net.block.takes not in ("number", "tuple") and program.passing == "positional"
        if program.wrapper == "loss-function" or (has_aux and not self.several) or (plain and not is_plain):
            self._wrap_in_function(has_aux)
        if program.entry in ("vjp", "jvp"):
            self.extra = self._vectors(self.several if program.entry == "vjp" else self.takes_y)
        elif program.entry != "forward":
            self._bind(self._gradient_function(has_aux))

    def _wrap_in_function(self, has_aux: bool) -> None:
        self.source.features.add("loss-function")
        arguments = self.net.arguments("x", "y", self.program.passing, self.source)
        loss = "out[0] + out[1]" if self.several else "out"
        body = [f"out = {self.net.name}({', '.join(arguments)})", f"return ({loss}) * 2{', out' * has_aux}"]
        self.function = self.source.function("loss", ", ".join(self.names), body)
        self.several = has_aux

    def _vectors(self, two: bool) -> list[str]:
        vectors = ["v", "u"] if two else ["v"]
        self.used.update(vectors)
        return vectors

    def _gradient_function(self, has_aux: bool) -> str:
        program, features = self.program, self.source.features
        if program.entry == "second-order":
            return f"ops.GradOperation()(ops.GradOperation()({self.function}))"
        weights = self.of in ("weights", "both")
        if weights:
            features.add("weight-gradients")
            self.source.statements.append(f"weights = ParameterTuple({self.net.name}.trainable_params())")
        if program.entry == "grad-operation":
            flags = ["get_all=True"] * (self.of in ("inputs", "both")) + ["get_by_list=True"] * weights
            if program.option == "sens":
                features.add("sens")
                flags.append("sens_param=True")
                pair = "[v, u]" if self.net.block.returns == "list" else "(v, u)"
                self.extra = [pair if len(self._vectors(self.several)) > 1 else "v"]
            return f"ops.GradOperation({', '.join(flags)})({self.function}{', weights' * weights})"
        both = self.takes_y and (self.function != self.net.name or self.net.block.takes != "tuple")
        position = {"first": "0", "weights": "None"}.get(self.of, "(0, 1)" if both else "0")
        options = [self.function, position, *["weights"] * weights, *["has_aux=True"] * has_aux]
        if program.option == "return-ids" and program.entry == "grad":
            features.add("return-ids")
            options.append("return_ids=True")
        features.update(["has-aux"] * has_aux)
        return f"ms.{program.entry.replace('-', '_')}({', '.join(options)})"

    def _bind(self, gradient_function: str) -> None:
        if self.program.wrapper != "gradient-cell":
            self.source.statements.append(f"gradient = {gradient_function}")
            return
        self.source.features.add("gradient-cell")
        held = [self.net.name, *["weights"] * ("weights" in gradient_function)]
        for name in held:
            gradient_function = gradient_function.replace(name, f"self.{name}")
        names = ", ".join([*self.names, *["sens"] * len(self.extra)])
        init = ["super().__init__(auto_prefix=False)", *(f"self.{name} = {name}" for name in held)]
        methods = [
            suite(f"def __init__(self, {', '.join(held)}):", init),
            suite(f"def construct(self, {names}):", [f"return {gradient_function}({names})"]),
        ]
        self.source.definitions.append(suite("class Gradient(nn.Cell):", methods))
        self.source.statements.append(f"gradient = Gradient({', '.join(held)})")

    def call(self, first: str) -> str:
        self.used.add(first)
        arguments = [first, *self.names[1:]]
        entry = self.program.entry
        if entry == "jvp":
            inputs, vectors = (tuple_of(names) if self.takes_y else names[0] for names in (arguments, self.extra))
            return f"ms.jvp({self.function}, {inputs}, {vectors})"
        if entry == "vjp":
            return f"ms.vjp({self.function}, {', '.join(arguments)})[1]({', '.join(self.extra)})"
        if self.function == self.net.name:
            passing = "positional" if self.extra else self.program.passing
            arguments = self.net.arguments(first, "y", passing, self.source)
        return f"{self.function if entry == 'forward' else 'gradient'}({', '.join(arguments + self.extra)})"
