"""The plugin: it tells cellspec how to start the PyTorch backend."""

import sys
from pathlib import Path

from cellspec.plugin import BackendError, Launch, Request

RELEASE = "2.7.1"
_FOLDER = Path(__file__).parent


def launch(request: Request) -> Launch:
    if request.release not in (None, RELEASE):
        raise BackendError(f"the torch backend follows MindSpore {RELEASE}; use --as to judge it as another release")
    if request.device not in (None, "CPU"):
        raise BackendError("the torch backend runs on CPU only")
    return Launch(
        adapter=_FOLDER / "adapter.py",
        python=request.python or Path(sys.executable),
        options={"release": RELEASE},
        baseline=_FOLDER / "baseline.yaml",
    )
