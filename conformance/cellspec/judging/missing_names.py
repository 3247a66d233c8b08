"""Tell an error that the framework means from one that only says that a name in the scenario does not exist."""

import re
from typing import NamedTuple

from cellspec.cases.case import Case
from cellspec.records.outcome import Kind, Outcome
from cellspec.spec.scenario import Scenario, Step


class _Lookup(NamedTuple):
    """One way in which a name is not found. A run record keeps only an error's class and message."""

    classes: tuple[str, ...]
    message: str  # as Python and MindSpore's compiler word it
    written: str  # how the name stands in code that can cause it


_VARIABLE = _Lookup(("NameError",), r"(?:name|variable) '(\w+)'", r"(?<![\w.]){}\b")
# The compiler has other words for a variable that only one branch sets, and that is a rule of graph mode.
_LOCAL = _Lookup(("UnboundLocalError",), r"variable '(\w+)' (?:referenced before|where it is not)", r"\b{}\b")
_MODULE = _Lookup(("ImportError", "ModuleNotFoundError"), r"(?:module named|import name) '(?:\w+\.)*(\w+)'", r"\b{}\b")
_ATTRIBUTE = _Lookup(("AttributeError",), r"has no attribute:? '?(\w+)", r"""[."']{}\b""")
_KEYWORD = _Lookup(("TypeError", "RuntimeError"), r"unexpected keyword argument:? '?(\w+)", r"""\b{}(?:\s*=|["'])""")


def missing_name(outcome: Outcome, scenario: Scenario, step: Step) -> str | None:
    """The variable, module, attribute or keyword that the scenario wrote, and that the step did not find."""
    lookups = (_VARIABLE, _LOCAL, _MODULE, _ATTRIBUTE, _KEYWORD) if outcome.kind is Kind.RAISES else ()
    lookup = next((one for one in lookups if outcome.detail in one.classes), None)
    if lookup is None or (found := re.search(lookup.message, outcome.message)) is None:
        return None
    # The step may call a function that an earlier step defined.
    code = [scenario.setup, *(earlier.do or "" for earlier in scenario.steps[: scenario.steps.index(step) + 1])]
    return found[1] if re.search(lookup.written.format(found[1]), "\n".join([*code, step.eval])) else None


def is_api_of_another_release(outcome: Outcome, case: Case, step: Step, release: str) -> bool:
    """Whether a user's step expects a value of another release, and so says that this one lacks an API.

    The suite names the class for that, so that a backend cannot pass by lacking an API.
    """
    values = [entry for entry in step.expect if entry.has_value and entry.mode in (None, case.mode)]
    is_api = outcome.detail in (*_ATTRIBUTE.classes, *_KEYWORD.classes)
    return is_api and not case.shipped and any(not entry.covers(release, case.mode) for entry in values)
