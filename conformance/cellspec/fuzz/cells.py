"""Write the cells of a program: their classes, instances and hooks."""

from dataclasses import dataclass, replace

from cellspec.fuzz.cell_class import CellClass
from cellspec.fuzz.model import Block, Hook, Operation, Passing, Statement
from cellspec.fuzz.source import Source, suite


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
            creation = CellClass(self, block).write()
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

    def function(self, operation: Operation) -> str:
        """Define a _Function that multiplies two tensors, and gives gradients of its own."""
        source, name = self.source, self.source.name("Product")
        source.features.update({"function", operation})
        save = "ctx.save_for_backward(p, q)"
        methods = {"forward(ctx, p, q)": [save, "return p * q"]}
        if operation == "function-with-setup":
            methods = {"forward(p, q)": ["return p * q"], "setup_context(ctx, inputs, output)": ["p, q = inputs", save]}
        of_q = f"(grad * p * {source.factor()}).reshape(q.shape)"
        methods["backward(ctx, grad)"] = ["p, q = ctx.saved_tensors", f"return grad * q * {source.factor()}, {of_q}"]
        texts = ["@staticmethod\n" + suite(f"def {head}:", body) for head, body in methods.items()]
        source.definitions.append(suite(f"class {name}(ms._Function):", texts))
        return name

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
