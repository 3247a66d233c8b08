"""The pytest front end. docs/gate.md is its manual.

pytest imports this module in every run on the machine, so it only declares options and imports nothing heavy.
"""

from typing import Any

import pytest

_OPTIONS: dict[str, dict[str, Any]] = {
    "backend": {"metavar": "TARGET", "help": "The backend or record to judge. Default: the reference's latest."},
    "python": {"metavar": "PATH", "help": "The interpreter that has the backend installed."},
    "device": {"metavar": "NAME", "help": "The device to run on. Default: CPU."},
    "as": {"metavar": "RELEASE", "help": "Judge by this release's expectations."},
    "strict": {"action": "store_true", "help": "Fail cases that reproduce a known upstream quirk."},
    "evidence": {
        "choices": ["measured", "documented", "inferred"],
        "help": "The weakest that gates. Default: inferred.",
    },
    "min-judged": {"metavar": "PERCENT", "type": float, "help": "Fail if a smaller share of the cases is judged."},
    "baseline": {"metavar": "FILE", "help": "Known failures; any change from them fails."},
    "mode": {"choices": ["pynative", "graph"], "help": "Default: both."},
    "timeout": {"metavar": "S", "type": float, "help": "Seconds per case. Default: 60."},
    "memory": {"metavar": "MIB", "type": int, "help": "Memory per case. Default: 4096."},
    "isolation": {"choices": ["auto", "fork", "spawn"], "help": "How cases are kept apart. Default: auto."},
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("cellspec", "cellspec (any of these options turns it on)")
    group.addoption(
        "--cellspec",
        action="store_true",
        help="Collect scenarios: the YAML files in the given paths or, without a path, the shipped suite.",
    )
    for name, settings in _OPTIONS.items():
        group.addoption(f"--cellspec-{name}", default=None, **settings)


def pytest_configure(config: pytest.Config) -> None:
    given = {name: value for name in _OPTIONS if (value := config.getoption(f"--cellspec-{name}")) is not None}
    if given or config.getoption("--cellspec"):
        from cellspec.pytest_plugin.session import register

        register(config, given)
