"""Imports follow one direction, and the engine keeps its own rules."""

import ast
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from cellref.profile.switch import RULES

ROOT = Path(__file__).parent.parent
WORKER_IMPORTS = {"numpy", "pytest", "_typeshed"}  # pytest only for a program that is tests; _typeshed only for mypy


def modules(folder):
    return {
        path.relative_to(ROOT / folder).as_posix(): ast.parse(path.read_text("utf-8"))
        for path in (ROOT / folder).rglob("*.py")
    }


def imported(tree):
    names = [alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and not node.level]
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names


def importers(folder, package):
    return {name for name, tree in modules(folder).items() if package in imported(tree)}


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [("reference/cellref", {"cellref", "numpy"}), ("conformance/cellspec/worker", WORKER_IMPORTS), ("spec", set())],
)
def test_imports_only(folder, allowed):
    assert set().union(*map(imported, modules(folder).values())) == allowed


def test_the_harness_reaches_the_engine_only_as_a_plugin():
    assert importers("conformance/cellspec", "cellref") == {
        "backends/reference/adapter.py",
        "backends/reference/switches.py",
    }
    assert importers("reports", "cellref") == set()


def test_only_the_front_ends_know_the_reports():
    assert {name.partition("/")[0] for name in importers("conformance/cellspec", "cellspec_reports")} <= {
        "cli",
        "pytest_plugin",
    }


def test_engine_code_never_names_a_release():
    import cellref

    naming = {
        name
        for name, tree in modules("reference/cellref").items()
        if any(isinstance(node, ast.Constant) and node.value in cellref.RELEASES for node in ast.walk(tree))
    }
    assert naming == {"profile/releases.py"}


def test_each_switch_is_read_in_one_place():
    readers = defaultdict(set)
    for name, tree in modules("reference/cellref").items():
        for function in ast.walk(tree):
            for call in ast.walk(function) if isinstance(function, ast.FunctionDef) else ():
                if isinstance(call, ast.Call) and ast.unparse(call.func) in ("holds", "setting"):
                    readers[ast.unparse(call.args[0]).partition(".")[0]].add((name, call.lineno))
    assert {switch.__name__: readers[switch.__name__] for switch in RULES if len(readers[switch.__name__]) != 1} == {}
