"""Write the cells of a program: their classes, instances and hooks."""

from dataclasses import dataclass, replace

from cellspec.fuzz.model import Block, Hook, Operation, Passing, Statement
from cellspec.fuzz.source import Source, suite, tuple_of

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


@dataclass(frozen=True)
class Instance:
    name: str
    block: Block

    def arguments(self, first: str, second: str, passing: Passing, source: Source) -> list[str]:
        """How to call it with two tensors at hand."""
        given = {
            "one": {"x": first},
            "number": {"x": first, "k": "2"},
            "default": {"x": first} if passing == "positional" else {"x": first, "k": "2"},
            "tuple": {"pair": f"({first}, {second})"},
        }.get(self.block.takes, {"x": first, "y": second})
        if passing == "positional" or self.block.takes == "star" or self.block.kind in ("sequential-cell", "dense"):
            return list(given.values())
        source.features.add("keyword-argument")
        keywords = [f"{name}={value}" for name, value in given.items()]
        if passing == "reordered-keywords" and len(given) > 1:
            source.features.add(passing)
            return keywords[::-1]
        return [*list(given.values())[:-1], keywords[-1]]


class Cells:
    """Children are made before their parents, so a cell that is shared can never contain itself."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.instances: list[Instance] = []
        self.parameters: list[str] = []
        self.trainable = False

    def add(self, block: Block) -> Instance:
        source = self.source
        block = _consistent(block)
        if block.kind == "dense":
            self.trainable = True
            weight = f"Tensor([[{source.factor()}, 1], [-1, 2]], ms.float32)"
            creation = f"nn.Dense(2, 2, weight_init={weight}, bias_init=Tensor([1, 2], ms.float32))"
        elif block.kind == "sequential-cell":
            creation = f"nn.SequentialCell({self.members(block)})"
        else:
            creation = _Class(self, block).write()
        instance = Instance(source.name("cell"), block)
        source.statements.append(f"{instance.name} = {creation}")
        source.features.update({block.kind} - {"custom"})
        if block.recompute:
            source.features.add("recompute")
            source.statements.append(f"{instance.name}.recompute()")
        for hook in block.hooks:
            source.features.add(hook.kind)
            source.register(f"{instance.name}.register_{hook.kind.replace('-', '_')}({self._hook(hook, block)})")
        self.instances.append(instance)
        return instance

    def members(self, container: Block) -> str:
        self.source.features.add("nested-cell")
        names: list[str] = []
        for statement in container.statements or (Statement(),):
            if names and statement.child is None and statement.operation == "shared-cell":
                self.source.features.add("shared-cell")
                names.append(names[0])
            else:
                names.append(self.add(replace(statement.child or Block(), takes="one", returns="tensor")).name)
        return f"[{', '.join(names)}]"

    def parameter(self, operation: Operation) -> str:
        source = self.source
        if operation == "shared-parameter" and self.parameters:
            source.features.add(operation)
            return self.parameters[-1]
        name, frozen = source.name("w"), operation == "frozen-parameter"
        options = f'name="{name}"' + ", requires_grad=False" * frozen
        source.statements.append(f"{name} = Parameter(Tensor([{source.factor()}, 2], ms.float32), {options})")
        source.features.update({"parameter", operation} - {"shared-parameter"})
        if operation == "hooked-parameter":
            source.register(f"{name}.register_hook({self.gradient_hook()})")
        self.parameters.append(name)
        self.trainable |= not frozen
        return name

    def gradient_hook(self) -> str:
        return self.source.function("on_gradient", "grad", [f"return grad * {self.source.factor()}"], logging="grad")

    def _hook(self, hook: Hook, block: Block) -> str:
        factor = self.source.factor() if hook.rewrites else 1
        if hook.kind == "forward-hook":
            seen = "inputs, output"
            body = [f"return output * {factor}"]
            if block.returns != "tensor":
                body = [f"return output[0] * {factor}, output[1]"]
        elif hook.kind == "forward-pre-hook":
            seen = "inputs"
            body = [f"return (inputs[0] * {factor},) + inputs[1:]"]
            if block.takes == "tuple":
                body = [f"return ((inputs[0][0] * {factor}, inputs[0][1]),)"]
            body = [suite("if len(inputs) == 0:", ["return None"]), *body]
        else:
            seen = "grad_input, grad_output" if hook.kind == "backward-hook" else "grad_output"
            own = seen.partition(",")[0]
            body = [suite(f"if {own}[0] is None:", ["return None"]), f"return ({own}[0] * {factor},) + {own}[1:]"]
        stem = hook.kind.replace("-", "_")
        return self.source.function(stem, f"cell, {seen}", body if hook.rewrites else [], logging=seen)


def _consistent(block: Block) -> Block:
    if block.kind == "custom":
        return block
    plain = replace(block, takes="one", returns="tensor")
    return replace(plain, bprop="none") if block.kind in ("dense", "sequential-cell") else plain


class _Class:
    """One Cell subclass. Its construct carries a running value from `x` through the statements."""

    def __init__(self, cells: Cells, block: Block) -> None:
        self.cells, self.source, self.block = cells, cells.source, block
        self.given: list[str] = []  # the arguments of __init__
        self.attributes: list[str] = []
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
        if self.attributes:
            names = ["layers"] if block.kind == "cell-list" else self.given
            head = f"def __init__({', '.join(['self', *names])}):"
            methods.insert(0, suite(head, ["super().__init__()", *self.attributes]))
        if block.bprop != "none":
            methods.append(self._bprop())
        name = source.name("Block")
        source.definitions.append(suite(f"class {name}(nn.Cell):", methods))
        return f"{name}({', '.join(self.given)})"

    def _body(self) -> None:
        takes = self.block.takes
        for statement in self.block.statements:
            if statement.child is not None:
                self._call(self.cells.add(statement.child), statement)
            elif statement.operation == "shared-cell" and self.cells.instances:
                self.source.features.add("shared-cell")
                self._call(self.cells.instances[0], statement)
            else:
                self._operate(statement.operation)
        if takes != "one":
            self.source.features.add(_TAKES_FEATURE[takes])
        if takes in ("number", "default"):
            self._assign(f"{self.value} * k")
        elif self.other == "y":
            self._assign(f"{self.value} + y * {self.source.factor()}")
        elif self.value == "x":
            self._operate("scale")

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
            return self._assign(f"{value} * {self._hold(self.cells.parameter(operation))}")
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
            kept = {"both": f"a + b * {self.source.factor()}", "first": "a", "second": "b"}[statement.keeps]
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
        first = f"{'dout[0]' if several else 'dout'} * {source.factor()}{term}"
        second = f"{'dout[1]' if several else 'dout'} * {source.factor()}"
        gradients = [tuple_of([first, second])] if block.takes == "tuple" else [first, second][: len(inputs)]
        if "k" in inputs:
            gradients[1] = "ops.zeros_like(x).sum()"
        return suite(f"def bprop(self, {', '.join(inputs)}, out, dout):", [f"return {tuple_of(gradients)}"])
