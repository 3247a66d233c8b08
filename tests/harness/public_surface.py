"""Every name that a user's program or stored file may depend on, as sets of text."""

import inspect

import click

import cellref
from cellspec import plugin, pytest_plugin
from cellspec.cases.case import plan
from cellspec.cli import cellspec
from cellspec.spec.loader import load_rules, load_scenarios
from cellspec.spec.releases import releases


def surface():
    cellref.install("2.7.1")
    return {
        "commands": set(_usages(cellspec, "cellspec")),
        "pytest flags": _pytest_flags(),
        "python": {line for module in (cellref, plugin) for line in _names(module)},
        "releases": set(releases()) & set(cellref.RELEASES),
        "rules": set(load_rules()),
        "cases": {case.name for case in plan(load_scenarios())},
        "switches": {
            f"{name}.{value}" for name, switch in cellref.behaviours().items() for value in switch["meanings"]
        },
    }


def _usages(command, name):
    """The command, each of its flags with each value to choose from, and the same for its subcommands."""
    yield name
    for option in (one for one in command.params if isinstance(one, click.Option)):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"{name} {flag}" + " VALUE" * (not option.is_flag)
            yield from (f"{name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            yield from _usages(command.get_command(context, inner), f"{name} {inner}")


def _pytest_flags():
    flags = set()

    class Parser:
        def getgroup(self, *_):
            return self

        def addoption(self, flag, choices=(), **_):
            flags.update([flag, *(f"{flag}={choice}" for choice in choices)])

    pytest_plugin.pytest_addoption(Parser())
    return flags


def _names(module):
    for name in module.__all__:
        item, full_name = getattr(module, name), f"{module.__name__}.{name}"
        yield full_name
        if callable(item) and not (isinstance(item, type) and issubclass(item, BaseException)):
            for at, parameter in enumerate(inspect.signature(item).parameters.values()):
                yield f"{full_name}({parameter.name}=)"
                if parameter.kind is not parameter.KEYWORD_ONLY:
                    yield f"{full_name}({parameter.name} at {at})"
                if parameter.default is not parameter.empty:
                    yield f"{full_name}({parameter.name} left out)"
