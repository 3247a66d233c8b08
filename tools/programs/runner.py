"""Run programs on whatever `import mindspore` gives. It must run on Python 3.9.

usage: runner.py PROGRAMS.py OUTCOMES.json NAME...

Programs share a forked child, until one may have left it in disorder. One whose attribute `alone` is true gets its own.
"""

from __future__ import annotations

import gc
import importlib.util
import json
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from types import CodeType, ModuleType

import numpy as np

Outcome = dict[str, object]
MODES = ("pynative", "graph")
TIME_LIMIT_S = 120
_SETTINGS = ("mode", "check_bprop", "jit_syntax_level", "jit_config", "max_call_depth")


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


@lru_cache(None)
def _code(path: str) -> CodeType:
    with open(path, encoding="utf-8") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def load(path: str) -> ModuleType:
    """A new copy of the file, so that no program sees what another did to its globals."""
    name = "programs_" + os.path.splitext(os.path.basename(path))[0]
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    exec(_code(path), vars(module))
    return module


def set_mode(mode: str) -> None:
    ms = sys.modules["mindspore"]
    ms.set_context(mode=ms.GRAPH_MODE if mode == "graph" else ms.PYNATIVE_MODE, device_target="CPU")
    ms.set_context(pynative_synchronize=True)


def outcome(program: Callable[[], object]) -> Outcome:
    try:
        return {"is": plain(program())}
    except Exception as error:
        return {"raises": type(error).__name__, "message": " ".join(str(error).split())[:120]}


def _settings() -> str:
    found = [repr(sorted(item for item in os.environ.items() if item[0] in ("MS_JIT", "MS_DEV_JIT_SYNTAX_LEVEL")))]
    for name in _SETTINGS:
        with suppress(Exception):  # Older releases lack some.
            found.append(repr(sys.modules["mindspore"].get_context(name)))
    return " ".join(found)


def _in_child(path: str, names: list[str], mode: str) -> None:
    """It stops after a change of settings, and after an error in PyNative mode, which can leave the tape open."""
    set_mode(mode)
    settings, copies = _settings(), []
    with open("progress.jsonl", "w") as progress:
        for name in names:
            signal.alarm(TIME_LIMIT_S)
            copies.append(load(path))  # A release knows compiled functions by their ids, so none may be used again.
            gc.freeze()  # A release collects garbage whenever it compiles, and that took most of its time.
            found = outcome(getattr(copies[-1], f"probe_{name}"))
            print(json.dumps(found), file=progress, flush=True)
            if ("raises" in found and mode == "pynative") or _settings() != settings:
                break


def _run_apart(path: str, names: list[str], mode: str) -> dict[str, Outcome]:
    """A crash is put down to a program only if that was the first in its child."""
    done: list[Outcome] = []
    while len(done) < len(names):
        open("progress.jsonl", "w").close()
        if os.fork() == 0:
            try:
                _in_child(path, names[len(done) :], mode)
            finally:
                os._exit(0)
        os.wait()
        with open("progress.jsonl") as progress:
            done += [json.loads(line) for line in progress] or [{"raises": "crash"}]
    return dict(zip(names, done))


def main() -> None:
    os.environ.update(GLOG_v="4", OMP_NUM_THREADS="1")
    importlib.import_module("mindspore")
    path, names = os.path.abspath(sys.argv[1]), sys.argv[3:]
    module = load(path)
    programs = {name: getattr(module, f"probe_{name}") for name in names}
    found: dict[str, dict[str, Outcome]] = {name: {} for name in names}
    gc.freeze()
    for mode in MODES:
        wanted = [name for name in names if mode in getattr(programs[name], "modes", MODES)]
        alone = [name for name in wanted if getattr(programs[name], "alone", False)]
        for batch in [[name for name in wanted if name not in alone], *([name] for name in alone)]:
            for name, result in _run_apart(path, batch, mode).items():
                found[name][mode] = result
    with open(sys.argv[2], "w") as file:
        json.dump(found, file)


if __name__ == "__main__":
    main()
