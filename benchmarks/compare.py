"""`cellspec compare` beside plain runs of the same program, as ratios within one run.

usage: python benchmarks/compare.py      (needs `cellspec env install` of 2.0.0 and 2.7.1, and an idle machine)
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cellspec.running.environments import Environment

RELEASES = ("2.0.0", "2.7.1")
ON = [word for release in RELEASES for word in ("--on", f"mindspore@{release}")]
GRAD_CAM = Path(__file__).resolve().parent.parent / "examples" / "compare" / "grad_cam.py"
TRAINING = """
import sys
import numpy as np
import mindspore as ms
from mindspore import nn

ms.set_context(mode=ms.PYNATIVE_MODE, runtime_num_threads=1)
random = np.random.RandomState(0)
net = nn.SequentialCell(nn.Dense(64, 256), nn.Tanh(), nn.Dense(256, 256), nn.Tanh(), nn.Dense(256, 1))
for weight in net.get_parameters():
    weight.set_data(ms.Tensor(random.normal(0, 0.05, weight.shape), ms.float32))
optimizer, loss_of = nn.SGD(net.trainable_params(), 0.01), nn.MSELoss()
step = ms.value_and_grad(lambda x, y: loss_of(net(x), y), None, optimizer.parameters)
for _ in range(int(sys.argv[1])):
    x = random.normal(size=(32, 64)).astype(np.float32)
    loss, gradients = step(ms.Tensor(x), ms.Tensor(np.sin(x[:, :1])))
    optimizer(gradients)
    print(loss)
"""
# The command, and then the peak memory of its own process and of the largest run, in KiB.
MEASURED = """
import resource, sys
from cellspec.cli import main
try:
    main()
finally:
    print(*(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)))
"""


def run(folder: Path, *line: object, status: int = 0) -> tuple[float, str]:
    """The seconds that it took, and its last line."""
    started = time.perf_counter()
    done = subprocess.run(list(map(str, line)), cwd=folder, capture_output=True, text=True)
    if done.returncode != status:
        sys.exit(f"{line} ended with status {done.returncode}:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - started, done.stdout.splitlines()[-1]


def speed(folder: Path, title: str, *program: object, status: int, rounds: int) -> None:
    plain, together, in_turn = (list[float]() for _ in range(3))
    for _ in range(rounds):
        plain.append(sum(run(folder, Environment(release).python, *program)[0] for release in RELEASES))
        for times, jobs in (together, 2), (in_turn, 1):
            command = sys.executable, "-m", "cellspec", "compare", *ON, "-j", jobs, "--", *program
            times.append(run(folder, *command, status=status)[0])
    ratios = f"{min(together) / min(plain):.2f} of the plain runs' time, and {min(in_turn) / min(plain):.2f} with -j 1"
    print(f"{title}: {ratios} ({min(plain):.1f} s plain)")


def memory(folder: Path, program: Path) -> None:
    short, long = (
        list(map(int, run(folder, sys.executable, "-c", MEASURED, "compare", *ON, "--", program, steps)[1].split()))
        for steps in (100, 1000)
    )
    for name, few, many in zip(("cellspec", "the largest watched run"), short, long, strict=True):
        print(f"1,000 steps against 100, {name}: {many / few:.2f} times the memory ({many >> 10} MiB)")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (training := folder / "training.py").write_text(TRAINING)
        speed(folder, "300 training steps, no difference", training, 300, status=0, rounds=2)
        speed(folder, "grad_cam.py, with its cause", GRAD_CAM, status=1, rounds=3)
        memory(folder, training)


if __name__ == "__main__":
    main()
