"""Branches on tensors. The compiler builds both sides, so compiling runs a function once more for each."""

import ast
from collections.abc import Callable

from cellref.core import Kwargs, Tensor, refuse, setting, trees
from cellref.graph.confirmed import confirm
from cellref.graph.kinds import kind
from cellref.profile import RaiseBehindTensor

EXPLICIT = "_raised_by_graph_code"  # marks an exception that came from a raise or assert statement


class Path:
    """One way through a function: the first decisions are dictated, and the rest follow the data."""

    def __init__(self, dictated: list[bool]) -> None:
        self.dictated = dictated
        self.decisions: list[tuple[ast.AST, bool]] = []
        self.joins: dict[ast.AST, Kwargs] = {}  # the variables that leave a branch, the first time it ends

    def decide(self, site: ast.AST, by_data: bool) -> bool:
        number = len(self.decisions)
        self.decisions.append((site, self.dictated[number] if number < len(self.dictated) else by_data))
        return self.decisions[-1][1]


def explore(function: ast.AST, run_once: Callable[[Path], object]) -> object:
    """The result along the first path that returns, after checking that all paths fit together."""
    pending, flipped = [Path([])], set()
    results: list[tuple[Path, object]] = []
    raised: list[Exception] = []
    while pending:
        path = pending.pop(0)
        try:
            results.append((path, run_once(path)))
        except Exception as error:
            if not path.decisions or not hasattr(error, EXPLICIT):
                if results and _shapes_differ(results[0][0], path):
                    refuse("an error that may depend on the shape which a branch on a tensor chooses")
                raise
            _check_raise_behind_tensor(error)
            raised.append(error)
        for number, (site, taken) in enumerate(path.decisions):
            if site not in flipped and not isinstance(site, ast.While):
                flipped.add(site)
                pending.append(Path([*(earlier for _, earlier in path.decisions[:number]), not taken]))
    if not results:
        raise raised[0]
    (first, result), *others = results
    for path, other in others:
        for site in first.joins.keys() & path.joins.keys():
            _join_variables(function, site, first.joins[site], path.joins[site])
        join(result, other)
    return result


def _check_raise_behind_tensor(raised: Exception) -> None:
    rule = setting(RaiseBehindTensor)
    if rule is RaiseBehindTensor.TYPE_ERROR and not isinstance(raised, AssertionError):
        refuse("a compiled raise behind a condition on a tensor, which can crash this release")
    if rule is not RaiseBehindTensor.AS_PYTHON:
        error = RuntimeError if rule is RaiseBehindTensor.RUNTIME_ERROR else TypeError
        raise error("raise and assert cannot depend on a tensor.")


def _shapes_differ(first: Path, second: Path) -> bool:
    pairs = [(first.joins[site], second.joins[site]) for site in first.joins.keys() & second.joins.keys()]
    return any(shapes(one[name]) != shapes(other[name]) for one, other in pairs for name in one.keys() & other.keys())


def shapes(tree: object) -> object:
    return trees.map_leaves(lambda leaf: leaf.shape if isinstance(leaf, Tensor) else None, tree)


def _join_variables(function: ast.AST, site: ast.AST, first: Kwargs, second: Kwargs) -> None:
    later = [
        node
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and node.lineno > (getattr(site, "end_lineno", 0))
    ]
    for name in first.keys() & second.keys():
        contexts = {type(node.ctx) for node in later if node.id == name}
        if ast.Load in contexts or isinstance(site, ast.IfExp):
            join(first[name], second[name], certain=ast.Store not in contexts)


def join(first: object, second: object, *, certain: bool = True) -> None:
    """Two branches must give the same types, though not the same shapes."""
    if isinstance(first, tuple | list) and type(first) is type(second) and len(first) == len(second):
        for pair in zip(first, second, strict=True):
            join(*pair, certain=certain)
        return
    if isinstance(first, Tensor) and isinstance(second, Tensor):
        if first.dtype is second.dtype:
            return
    elif type(first) is type(second) and not isinstance(first, tuple | list | dict):
        if first is not second and not (isinstance(first, int | float | str) and first == second):
            confirm(f"a branch on a tensor that chooses {kind(first)}")
        return
    elif {isinstance(first, Tensor), isinstance(second, Tensor)} != {True, False} or tuple not in map(
        type, (first, second)
    ):
        certain = False
    if not certain:
        refuse(f"branches on a tensor that give a {type(first).__name__} and a different {type(second).__name__}")
    raise TypeError("Cannot join the return values of different branches.")
