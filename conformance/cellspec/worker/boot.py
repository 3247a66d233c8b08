"""Start the worker by path: python boot.py (guard | serve | exec | watch) SETTINGS_AS_JSON [ARGUMENTS...]"""

import importlib
import importlib.util
import json
import os
import sys
from types import ModuleType

_JOBS = {"guard": "guard", "serve": "server", "exec": "script", "watch": "watch.launcher"}
_FOLDER = os.path.dirname(os.path.realpath(__file__))
_PACKAGE = "_cellspec_worker"


def load(name: str) -> ModuleType:
    if _PACKAGE not in sys.modules:
        spec = importlib.util.spec_from_file_location(_PACKAGE, os.path.join(_FOLDER, "__init__.py"))
        assert spec is not None
        sys.modules[_PACKAGE] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{_PACKAGE}.{name}")


def main() -> None:
    sys.path[:] = [entry for entry in sys.path if entry != _FOLDER]
    load(_JOBS[sys.argv[1]]).main(json.loads(sys.argv[2]), sys.argv[3:])


if __name__ == "__main__":
    main()
