"""Start the worker by path: python boot.py (guard | serve | exec) SETTINGS_AS_JSON [ARGUMENTS...]"""

import importlib
import importlib.util
import json
import os
import sys

_JOBS = {"guard": "guard", "serve": "server", "exec": "script"}


def main() -> None:
    folder = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if entry != folder]
    spec = importlib.util.spec_from_file_location("_cellspec_worker", os.path.join(folder, "__init__.py"))
    assert spec is not None
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    job = importlib.import_module("_cellspec_worker." + _JOBS[sys.argv[1]])
    job.main(json.loads(sys.argv[2]), sys.argv[3:])


if __name__ == "__main__":
    main()
