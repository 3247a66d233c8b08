"""Run programs on whatever `import mindspore` gives, each in a forked child. It must run on Python 3.9.

usage: runner.py PROGRAMS.py OUTCOMES.json NAME...
"""

from __future__ import annotations

import gc
import importlib.util
import json
import os
import signal
import sys
from collections.abc import Callable
from types import ModuleType

import numpy as np

Outcome = dict[str, object]
TIME_LIMIT_S = 120


def plain(value: object) -> object:
    """As JSON that keeps dtypes, shapes and the kinds of containers."""
    if hasattr(value, "asnumpy"):
        array = np.asarray(value.asnumpy())
        return {array.dtype.name: plain(array.tolist())} if array.size else {"empty": str((array.dtype, array.shape))}
    if isinstance(value, (np.ndarray, np.generic)):
        return plain(value.tolist())
    if isinstance(value, (tuple, list)):
        return list(map(plain, value)) if isinstance(value, list) else {"tuple": list(map(plain, value))}
    if isinstance(value, dict):
        return {"dict": [[str(key), plain(item)] for key, item in value.items()]}
    if isinstance(value, complex):
        return {"complex": [plain(value.real), plain(value.imag)]}
    if isinstance(value, float):
        return float(f"{value:.5g}") + 0.0 if np.isfinite(value) else repr(value)
    return value if isinstance(value, (int, str, type(None))) else {"object": type(value).__name__}


def load(path: str) -> ModuleType:
    name = "programs_" + os.path.splitext(os.path.basename(path))[0]
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def outcome(program: Callable[[], object], mode: str) -> Outcome:
    ms = sys.modules["mindspore"]
    try:
        ms.set_context(mode=ms.GRAPH_MODE if mode == "graph" else ms.PYNATIVE_MODE, device_target="CPU")
        ms.set_context(pynative_synchronize=True)
        return {"is": plain(program())}
    except Exception as error:
        return {"raises": type(error).__name__, "message": " ".join(str(error).split())[:120]}


def _apart(program: Callable[[], object], mode: str) -> Outcome:
    with open("outcome.json", "w") as file:
        if os.fork() == 0:
            try:
                signal.alarm(TIME_LIMIT_S)
                print(json.dumps(outcome(program, mode)), file=file, flush=True)
            finally:
                os._exit(0)
    os.wait()
    with open("outcome.json") as file:
        return dict(json.loads(file.read() or '{"raises": "crash"}'))


def main() -> None:
    os.environ.update(GLOG_v="4", OMP_NUM_THREADS="1")
    importlib.import_module("mindspore")
    module = load(sys.argv[1])
    gc.freeze()  # A release collects garbage whenever it compiles, and that took most of its time.
    programs = {name: getattr(module, f"probe_{name}") for name in sys.argv[3:]}
    found = {
        name: {mode: _apart(program, mode) for mode in getattr(program, "modes", ("pynative", "graph"))}
        for name, program in programs.items()
    }
    with open(sys.argv[2], "w") as file:
        json.dump(found, file)


if __name__ == "__main__":
    main()
