"""`constexpr` and `_primexpr`: functions that the compiler runs as Python, once, for a constant."""

from cellref.core import Args, Function, Kwargs, Tensor, changed, refuse, runtime, trees
from cellref.core.dtypes import DType
from cellref.graph.confirmed import confirm, require
from cellref.graph.keys import Same
from cellref.graph.run import current_run
from cellref.ops.table import Primitive, export

_PLAIN = bool | int | float | str | DType | None


class ConstantFunction(Primitive):
    fn: Function
    _compiles_variables: bool  # `_primexpr` becomes compiled code when it is given a tensor that is no constant.

    def __call__(self, *args: object, **kwargs: object) -> object:
        if not runtime.compiled:
            if kwargs:
                require("calling a constexpr with keywords", "")
            return self.fn(*args, **kwargs)
        run = current_run()
        if kwargs or not all(isinstance(leaf, _PLAIN | Tensor) for leaf in trees.leaves(args)):
            refuse(f"compiling a call of the constexpr {self.fn.__name__} with keywords, or with an object")
        if any(isinstance(leaf, float) for leaf in trees.leaves(args)):
            confirm("giving a constexpr a float")
        if all(map(run.graph.is_constant, trees.tensors(args))):
            return run.graph.frozen(self, _key(args), lambda: self._as_python(args))
        if not self._compiles_variables:
            refuse(f"giving the constexpr {self.fn.__name__} a tensor that may not be a constant")
        return run.call(self.fn, args, {})

    def _as_python(self, args: Args) -> object:
        with changed(compiled=None, is_compiling=False, grad_enabled=False, autocast=None):
            result = self.fn(*args)
        if not all(isinstance(leaf, _PLAIN) or type(leaf) is Tensor for leaf in trees.leaves(result)):
            refuse(f"the constexpr {self.fn.__name__} giving an object to compiled code")
        return result


def _key(args: Args) -> tuple[object, ...]:
    return repr(trees.map_tensors(lambda _: Tensor, args)), *map(Same, trees.tensors(args))


def _decorator(fn: Function | None, get_instance: bool, *, compiles_variables: bool) -> object:
    def decorate(function: Function) -> object:
        members: Kwargs = {"fn": staticmethod(function), "_compiles_variables": compiles_variables}
        cls = type("CompileOp", (ConstantFunction,), {**members, "__module__": __name__})
        return cls() if get_instance else cls

    return decorate if fn is None else decorate(fn)


@export("ops.constexpr")
def constexpr(
    fn: Function | None = None,
    get_instance: bool = True,
    name: str | None = None,
    reuse_result: bool = True,
    check: bool = True,
) -> object:
    return _decorator(fn, get_instance, compiles_variables=False)


@export("ops.primitive._primexpr")
def _primexpr(
    fn: Function | None = None, get_instance: bool = True, name: str | None = None, reuse_result: bool = True
) -> object:
    return _decorator(fn, get_instance, compiles_variables=True)
