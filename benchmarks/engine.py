"""The engine beside torch and NumPy by hand, as ratios of CPU time within one run.

usage: python benchmarks/engine.py      (needs torch)
"""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

Work = dict[str, Callable[[], Any]]
RANDOM = np.random.default_rng(0)
SMALL, SCALE, SHIFT = RANDOM.random((4, 4), np.float32), np.full((4, 4), 1.00001, "f4"), np.full((4, 4), 0.001, "f4")
BATCH = RANDOM.standard_normal((64, 256), np.float32)
LAYERS = [(RANDOM.standard_normal((256, 256), np.float32) / 16, np.zeros(256, "f4")) for _ in range(3)]
NESTING = 20


def chain(x: Any, scale: Any, shift: Any, ops: int) -> Any:
    for _ in range(ops // 2):
        x = x * scale + shift
    return x


def idle_hook(cell: Any, first: Any, second: Any) -> None:
    pass


def by_hand(ops: int) -> Work:
    def backwards(steps: int, each: Callable[..., None] | None = None) -> Any:
        gradient = np.ones_like(SMALL)
        for _ in range(steps):
            gradient = gradient * SCALE
            if each:
                each(None, gradient, gradient)
        return gradient

    def mlp() -> Any:
        values: list[Any] = [BATCH]
        for index, (weight, bias) in enumerate(LAYERS):
            linear = values[-1] @ weight.T + bias
            values.append(np.maximum(linear, 0) if index < 2 else linear)
        values[-1].sum()
        gradient, found = np.ones_like(values[-1]), []
        for index in (2, 1, 0):
            found.append((gradient.T @ values[index], gradient.sum(0)))
            if index:
                gradient = (gradient @ LAYERS[index][0]) * (values[index] > 0)
        return found[-1][0]

    return {
        "op chain": lambda: (chain(SMALL, SCALE, SHIFT, ops), backwards(ops // 2))[1],
        "hooked cells": lambda: (backwards(NESTING, idle_hook), backwards(NESTING, idle_hook))[1],
        "MLP step": mlp,
    }


def engine(ops: int) -> Work:
    import cellref

    ms: Any = cellref.install("2.7.1")
    x, scale, shift, batch = map(ms.Tensor, (SMALL, SCALE, SHIFT, BATCH))

    class Nested(ms.nn.Cell):  # type: ignore[misc]
        def __init__(self, depth: int) -> None:
            super().__init__()
            self.inner = Nested(depth - 1) if depth > 1 else None
            self.register_forward_hook(idle_hook)
            self.register_backward_hook(idle_hook)

        def construct(self, x: Any) -> Any:
            return x * scale if self.inner is None else self.inner(x * scale)

    first, second, third = (ms.nn.Dense(256, 256, ms.Tensor(weight), ms.Tensor(bias)) for weight, bias in LAYERS)
    net = ms.nn.SequentialCell(first, ms.nn.ReLU(), second, ms.nn.ReLU(), third)
    of_chain, of_cells = ms.grad(lambda x: chain(x, scale, shift, ops)), ms.grad(Nested(NESTING))
    of_weights = ms.grad(lambda x: net(x).sum(), None, net.trainable_params())
    return {
        "op chain": lambda: of_chain(x).asnumpy(),
        "hooked cells": lambda: of_cells(x).asnumpy(),
        "MLP step": lambda: of_weights(batch)[0].asnumpy(),
    }


def pytorch(ops: int) -> Work:
    torch: Any = __import__("torch")
    torch.set_num_threads(1)
    x, scale, shift, batch = map(torch.tensor, (SMALL, SCALE, SHIFT, BATCH))
    x.requires_grad_()
    ones = torch.ones(4, 4)

    class Nested(torch.nn.Module):  # type: ignore[misc]
        def __init__(self, depth: int) -> None:
            super().__init__()
            self.inner = Nested(depth - 1) if depth > 1 else None
            self.register_forward_hook(idle_hook)
            self.register_full_backward_hook(idle_hook)

        def forward(self, x: Any) -> Any:
            return x * scale if self.inner is None else self.inner(x * scale)

    first, second, third = layers = [torch.nn.Linear(256, 256) for _ in LAYERS]
    for layer, (weight, bias) in zip(layers, LAYERS, strict=True):
        layer.weight.data, layer.bias.data = torch.tensor(weight), torch.tensor(bias)
    net, cells = torch.nn.Sequential(first, torch.nn.ReLU(), second, torch.nn.ReLU(), third), Nested(NESTING)
    weights = list(net.parameters())
    return {
        "op chain": lambda: torch.autograd.grad(chain(x, scale, shift, ops), x, ones)[0].numpy(),
        "hooked cells": lambda: torch.autograd.grad(cells(x), x, ones)[0].numpy(),
        "MLP step": lambda: torch.autograd.grad(net(batch).sum(), weights)[0].numpy(),
    }


BUILDERS = {"engine": engine, "torch": pytorch, "NumPy": by_hand}


def cpu_seconds(work: Callable[[], Any]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def growth_in_mib(name: str) -> int:
    work = BUILDERS[name](100_000)["op chain"]
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    work()
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) // 1024


def main() -> None:
    if len(sys.argv) > 1:
        print(growth_in_mib(sys.argv[1]))
        return
    # First, because a child starts with its parent's peak.
    peaks = {name: int(subprocess.check_output([sys.executable, __file__, name])) for name in ("engine", "torch")}
    built = {name: build(1000) for name, build in BUILDERS.items()}
    for task, truth in built["NumPy"].items():
        for work in built.values():
            np.testing.assert_allclose(work[task](), truth(), rtol=1e-3, atol=1e-3)
        rounds = [[cpu_seconds(work[task]) for work in built.values()] for _ in range(60)]
        ours, theirs, plain = np.min(rounds, axis=0)
        print(f"{task:13} {ours / theirs:5.2f} of torch's time, {ours / plain:5.2f} of NumPy's")
    print(f"100,000 ops   peak memory grows by {peaks['engine']} MiB, and in torch by {peaks['torch']} MiB")


if __name__ == "__main__":
    main()
