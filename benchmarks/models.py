"""Forward and gradient of two mindcv models on the engine, as ratios to real MindSpore 2.7.1 on the same core.

usage: PYTHONPATH=DIR python benchmarks/models.py

It needs `cellspec env install 2.7.1` and `pip install --no-deps --target DIR mindcv==0.3.0 tqdm`.
"""

import importlib
import json
import os
import resource
import subprocess
import sys
import time

MODELS, RELEASE, STEPS, ROUNDS = ("resnet18", "pit_ti"), "2.7.1", 6, 3
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "GLOG_v": "4"}


def in_child(backend: str, model: str, started: float) -> None:
    import numpy as np

    if backend == "engine":
        importlib.import_module("cellref").install(RELEASE)
    ms, mindcv = importlib.import_module("mindspore"), importlib.import_module("mindcv")
    net = mindcv.create_model(model)
    image = ms.Tensor(np.random.default_rng(0).uniform(-1, 1, (1, 3, 224, 224)).astype(np.float32))
    step, ends = ms.value_and_grad(net, None, net.trainable_params()), [started]
    for _ in range(STEPS):
        logits, gradients = step(image)
        assert all(np.isfinite(each.asnumpy().flat[0]) for each in (logits, *gradients))
        ends.append(time.time())
    first, *warm = np.diff(ends)
    print(json.dumps([first, min(warm), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss]))


def measure(python: str, backend: str, model: str) -> list[float]:
    command = [python, __file__, backend, model, str(time.time())]
    done = subprocess.run(command, env=os.environ | ONE_THREAD, stdout=subprocess.PIPE, check=True)
    return list(json.loads(done.stdout.splitlines()[-1]))


def main() -> None:
    from cellspec.running.environments import Environment

    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # The children inherit the one core.
    pythons = {"engine": sys.executable, "real": str(Environment(RELEASE).python)}
    for model in MODELS:
        rounds = [[measure(python, backend, model) for backend, python in pythons.items()] for _ in range(ROUNDS)]
        ours, real = ([min(values) for values in zip(*side)] for side in zip(*rounds))  # noqa: B905
        start, warm, memory = (one / other for one, other in zip(ours, real))  # noqa: B905
        print(f"{model:9} {start:.2f} from process start, {warm:.2f} for a warm step, {memory:.2f} of the peak memory")


if __name__ == "__main__":
    in_child(sys.argv[1], sys.argv[2], float(sys.argv[3])) if sys.argv[1:] else main()
