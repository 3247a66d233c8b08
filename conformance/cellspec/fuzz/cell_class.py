"""Write one Cell subclass: its steps, what it returns, and its bprop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cellspec.fuzz.forms import write_form
from cellspec.fuzz.model import Block, Form, Operation, Statement
from cellspec.fuzz.source import suite, tuple_of
from cellspec.fuzz.syntax import filled

if TYPE_CHECKING:
    from cellspec.fuzz.cells import Cells, Instance

_PARAMETERS = {
    "one": "x",
    "two": "x, y",
    "unused": "x, y",
    "number": "x, k",
    "default": "x, k=3",
    "tuple": "pair",
    "star": "*pair",
}
_TAKES_FEATURE = {
    "two": "two-inputs",
    "unused": "unused-input",
    "number": "number-argument",
    "default": "default-argument",
    "tuple": "tuple-argument",
    "star": "star-arguments",
}
_WEIGHT_USES = {
    "added-parameter": "+ {weight}",
    "stopped-parameter": "* ops.stop_gradient({weight})",
    "unused-parameter": "* {factor}",
}


class CellClass:
    """One Cell subclass. Its construct carries a running value from `x` through the statements."""

    def __init__(self, cells: Cells, block: Block) -> None:
        self.cells, self.source, self.block = cells, cells.source, block
        self.given: list[str] = []  # the arguments of __init__
        self.attributes: list[str] = []
        self.methods: list[str] = []
        self.weights: list[str] = []
        self.lines = ["x, y = pair"] * (block.takes in ("tuple", "star"))
        self.value = "x"
        self.other = "y" if block.takes in ("two", "tuple", "star") else "x"

    def write(self) -> str:
        """Define the class, and give the expression that makes its instance."""
        block, source = self.block, self.source
        if block.kind == "cell-list":
            self.given.append(self.cells.members(block))
            self.attributes.append("self.layers = nn.CellList(layers)")
            self.lines += ["h = x", suite("for layer in self.layers:", ["h = layer(h)"])]
            self.value = "h"
        elif block.kind == "custom":
            self._body()
        methods = [suite(f"def construct(self, {_PARAMETERS[block.takes]}):", [*self.lines, self._return()])]
        methods += [*self.methods, self._bprop()] if block.bprop != "none" else self.methods
        if self.attributes:
            names = ["layers", *self.given[1:]] if block.kind == "cell-list" else self.given
            head = f"def __init__({', '.join(['self', *names])}):"
            methods.insert(0, suite(head, ["super().__init__()", *self.attributes]))
        name = source.name("Block")
        source.definitions.append(suite(f"class {name}(nn.Cell):", methods))
        return f"{name}({', '.join(self.given)})"

    def _body(self) -> None:
        takes = self.block.takes
        for statement in self.block.statements:
            if statement.syntax == "plain":
                self._step(statement)
            else:
                self._step_in_syntax(statement)
        if takes != "one":
            self.source.features.add(_TAKES_FEATURE[takes])
        if takes in ("number", "default"):
            self._assign(f"{self.value} * k")
        elif self.other == "y":
            self._assign(f"{self.value} + y * {self.source.factor()}")
        elif self.value == "x":
            self._operate("scale")

    def _step(self, statement: Statement) -> None:
        if statement.child is not None:
            self._call(self.cells.add(statement.child), statement)
        elif statement.form is not None:
            self._apply(statement.form)
        elif statement.operation == "shared-cell" and self.cells.instances:
            self.source.features.add("shared-cell")
            self._call(self.cells.instances[0], statement)
        else:
            self._operate(statement.operation)

    def _step_in_syntax(self, statement: Statement) -> None:
        if self.value != "h":
            self._assign(self.value)
        earlier, self.lines = self.lines, []
        self._step(statement)
        parts = filled(statement.syntax, self.lines, self.other, self.source)
        self.lines = [*earlier, parts.body]
        self.attributes += filter(None, [parts.attribute])
        self.methods += filter(None, [parts.method])
        self.source.definitions += filter(None, [parts.definition])

    def _apply(self, form: Form) -> None:
        written = write_form(form, self.value, self.source)
        if written.layer:
            self._hold(written.layer)
        self._assign(written.expression)

    def _weight(self, operation: Operation = "parameter") -> str:
        self.weights.append(self._hold(self.cells.parameter(operation)))
        return self.weights[-1]

    def _some_weight(self) -> str:
        return self.weights[0] if self.weights else self._weight()

    def _assign(self, expression: str) -> None:
        self.lines.append(f"h = {expression}")
        self.value = "h"

    def _hold(self, name: str) -> str:
        if name not in self.given:
            self.given.append(name)
            self.attributes.append(f"self.{name} = {name}")
        return f"self.{name}"

    def _operate(self, operation: Operation) -> None:
        source, value = self.source, self.value
        if operation.endswith("parameter"):
            source.features.update(["stop-gradient"] * (operation == "stopped-parameter"))
            use = _WEIGHT_USES.get(operation, "* {weight}")
            return self._assign(f"{value} {use.format(weight=self._weight(operation), factor=source.factor())}")
        if operation.startswith("function"):
            second = self._weight() if operation == "function-of-weight" else self.other
            return self._assign(f"{self.cells.function(operation)}.apply({value}, {second})")
        if operation in ("scale", "shared-cell"):
            return self._assign(f"{value} * {source.factor()}")
        source.features.add("stop-gradient" if operation == "stopped-factor" else operation)
        if operation == "branch":
            taken, untaken = f"h = {value} * {source.factor()}", f"h = {value} - {self.other} * {source.factor()}"
            self.lines += [suite(f"if {value}.sum() > 0:", [taken]), suite("else:", [untaken])]
            self.value = "h"
        elif operation == "tensor-hook":
            self._operate("scale")
            self.lines.append(f"h.register_hook({self.cells.gradient_hook()})")
        elif operation in ("hook-backward", "insert-gradient"):
            self._tap(operation)
        else:
            expressions = {
                "residual": f"{value} + {self.other}",
                "product": f"{value} * {self.other}",
                "relu": f"ops.ReLU()({value})",
                "stop-gradient": f"ops.stop_gradient({value})",
                "stopped-factor": f"ops.stop_gradient({value}) * {self.other}",
            }
            self._assign(expressions[operation])

    def _tap(self, operation: Operation) -> None:
        name = self.source.name("tap")
        if operation == "insert-gradient":
            creation = f"ops.InsertGradientOf({self.cells.gradient_hook()})"
        else:
            body = [f"return (grads[0] * {self.source.factor()},)"]
            creation = f"ops.HookBackward({self.source.function('on_gradients', 'grads', body, logging='grads')})"
        self.attributes.append(f"self.{name} = {creation}")
        self._assign(f"self.{name}({self.value})")

    def _call(self, child: Instance, statement: Statement) -> None:
        features, attribute = self.source.features, self._hold(child.name)
        features.add("nested-cell")

        def call(first: str, target: str) -> None:
            text = f"{attribute}({', '.join(child.arguments(first, self.other, statement.passing, self.source))})"
            if child.block.returns == "tensor":
                self.lines.append(f"{target} = {text}")
                return
            features.update(["unused-output"] * (statement.keeps != "both"))
            second = "b + x" if child.block.returns == "with-weight" else "b"  # A weight lacks the leading axis.
            kept = {"both": f"a + b * {self.source.factor()}", "first": "a", "second": second}[statement.keeps]
            self.lines += [f"a, b = {text}", f"{target} = {kept}"]

        call(self.value, "h")
        self.value = "h"
        if statement.calls == "chained":
            call("h", "h")
        elif statement.calls == "side-by-side":
            call(self.other, "side")
            self._assign(f"h + side * {self.source.factor()}")
        features.update(["cell-called-twice"] * (statement.calls != "once"))

    def _return(self) -> str:
        returns, value = self.block.returns, self.value
        if returns == "tensor":
            return f"return {value}"
        if returns == "with-weight":
            self.source.features.add("returned-weight")
            return f"return {value}, {self._some_weight()}"
        self.source.features.add({"with-input": "returned-input"}.get(returns, f"{returns}-output"))
        both = f"{value}, x" if returns == "with-input" else f"{value}, {value} * {self.other}"
        return f"return [{both}]" if returns == "list" else f"return {both}"

    def _bprop(self) -> str:
        block, source = self.block, self.source
        source.features.add("bprop")
        several = block.returns != "tensor"
        names = {"tuple": ["pair"], "one": ["x"], "number": ["x", "k"], "default": ["x", "k"]}
        inputs = names.get(block.takes, ["x", "y"])
        if block.takes == "default" and block.bprop == "of-dout":  # releases differ on whether to declare it
            inputs = ["x"]
        term = {
            "of-input": " * pair[0]" if block.takes == "tuple" else " * x",
            "of-output": " + out[0]" if several else " + out",
        }.get(block.bprop, "")
        if block.bprop == "of-weight":
            source.features.add("weight-in-bprop")
            term = f" * {self._some_weight()}"
        first = f"{'dout[0]' if several else 'dout'} * {source.factor()}{term}"
        is_like_input = several and block.returns != "with-weight"
        second = f"{'dout[1]' if is_like_input else 'dout[0]' if several else 'dout'} * {source.factor()}"
        gradients = [tuple_of([first, second])] if block.takes == "tuple" else [first, second][: len(inputs)]
        if "k" in inputs:
            gradients[1] = "ops.zeros_like(x).sum()"
        result = tuple_of(gradients)
        if block.bprop == "for-weight":
            source.features.add("internal-params")
            weight = self._some_weight()
            self.attributes.append(f"self.internal_params = [{weight}]")
            result += f", {{{weight}: ({first}).sum(0)}}"
        return suite(f"def bprop(self, {', '.join(inputs)}, out, dout):", [f"return {result}"])
