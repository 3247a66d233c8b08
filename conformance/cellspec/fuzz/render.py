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

_INPUTS = {"x": [[2, -1]], "y": [[3, 5]], "z": [[-3, 1]], "v": [[1, 10]], "u": [[100, 1]], "t": [100, 1]}
# An op's result is not a whole number, so its rounding errors grow wherever later terms cancel.
_INEXACT = {"relative": 1e-4, "absolute": 1e-4}
_WEIGHTS = {
    "trainable": "ParameterTuple({net}.trainable_params())",
    "list": "{net}.trainable_params()",
    "reversed": "tuple({net}.trainable_params()[::-1])",
    "one": "{net}.trainable_params()[-1]",
    "all": "ParameterTuple({net}.get_parameters())",
}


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
    step: dict[str, object] = {"do": "\n".join(lines) + "\n", "eval": ", ".join(answers + ["log"] * source.logs)}
    if "op-form" in source.features:
        step["tolerance"] = _INEXACT
    inputs = {name: {"dtype": "float32", "data": data} for name, data in _INPUTS.items() if name in entry.used}
    return Rendered(program, make_case(program.mode, source.text(), inputs, step), frozenset(source.features))


def make_case(mode: Mode, setup: str, inputs: Mapping[str, object], step: Mapping[str, object]) -> Case:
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
        has_aux = program.option in ("has-aux", "aux-and-ids") and program.entry in ("grad", "value-and-grad", "vjp")
        self.source.features.update(["has-aux"] * has_aux)
        self.keywords: list[str] = []  # of vjp
        is_plain = net.block.takes not in ("number", "tuple") and program.passing == "positional"
        if program.wrapper == "loss-function" or (has_aux and not self.several) or (plain and not is_plain):
            self._wrap_in_function(has_aux)
        if program.entry == "jvp":
            self.extra = self._vectors("u" * self.takes_y)
        elif program.entry == "vjp":
            self.extra = self._vectors("" if has_aux else self._second_sens())
            self.keywords = ["weights=weights"] * self._choose_weights() + ["has_aux=True"] * has_aux
        elif program.entry != "forward":
            self._bind(self._gradient_function(has_aux))

    def _wrap_in_function(self, has_aux: bool) -> None:
        self.source.features.add("loss-function")
        arguments = self.net.arguments("x", "y", self.program.passing, self.source)
        loss = "out[0] + out[1]" if self.several else "out"
        body = [f"out = {self.net.name}({', '.join(arguments)})", f"return ({loss}) * 2{', out' * has_aux}"]
        self.function = self.source.function("loss", ", ".join(self.names), body)
        self.several = has_aux

    def _second_sens(self) -> str:
        return "" if not self.several else "t" if self.net.block.returns == "with-weight" else "u"

    def _vectors(self, second: str) -> list[str]:
        vectors = ["v", second] if second else ["v"]
        self.used.update(vectors)
        return vectors

    def _choose_weights(self) -> bool:
        """Bind `weights`, if their gradients are asked for."""
        if self.of not in ("weights", "both"):
            return False
        choice = self.program.weights if self.program.weights in _WEIGHTS else "trainable"
        self.source.features.update({"weight-gradients", f"{choice}-weights"} - {"trainable-weights"})
        self.source.statements.append(f"weights = {_WEIGHTS[choice].format(net=self.net.name)}")
        return True

    def _grad_operation(self) -> str:
        program, features = self.program, self.source.features
        by_list = self.of in ("weights", "both")
        is_implicit = by_list and program.weights == "implicit"
        features.update(["implicit-weights"] * is_implicit)
        weights = not is_implicit and self._choose_weights()
        flags = ["get_all=True"] * (self.of in ("inputs", "both")) + ["get_by_list=True"] * by_list
        if program.option in ("sens", "sens-keyword"):
            features.add("sens")
            flags.append("sens_param=True")
            vectors = self._vectors(self._second_sens())
            several = f"[{', '.join(vectors)}]" if self.net.block.returns == "list" else tuple_of(vectors)
            self.extra = [several if self.several else "v"]
            if program.option == "sens-keyword" and program.wrapper != "gradient-cell":
                features.add("sens-keyword")
                self.extra = [f"sens={self.extra[0]}"]
        return f"ops.GradOperation({', '.join(flags)})({self.function}{', weights' * weights})"

    def _position(self) -> str:
        if self.of == "weights":
            return "None"
        two = self.takes_y and (self.function != self.net.name or self.net.block.takes != "tuple")
        plain = "(0, 1)" if two and self.of != "first" else "0"
        others = {"tuple-of-one": "(0,)", **({"last": "1", "reversed": "(1, 0)"} if two else {})}
        self.source.features.update([f"{self.program.position}-position"] * (self.program.position in others))
        return others.get(self.program.position, plain)

    def _gradient_function(self, has_aux: bool) -> str:
        program, features = self.program, self.source.features
        if program.entry == "second-order":
            return f"ops.GradOperation()(ops.GradOperation()({self.function}))"
        if program.entry == "grad-operation":
            return self._grad_operation()
        options = [self.function, self._position(), *["weights"] * self._choose_weights(), *["has_aux=True"] * has_aux]
        if program.option in ("return-ids", "aux-and-ids"):
            features.add("return-ids")
            options.append("return_ids=True")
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
            return f"ms.vjp({self.function}, {', '.join(arguments + self.keywords)})[1]({', '.join(self.extra)})"
        if self.function == self.net.name:
            passing = "positional" if self.extra else self.program.passing
            arguments = self.net.arguments(first, "y", passing, self.source)
        return f"{self.function if entry == 'forward' else 'gradient'}({', '.join(arguments + self.extra)})"
