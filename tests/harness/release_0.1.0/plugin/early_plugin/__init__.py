"""A plugin that uses all of interface 1."""

import sys
from pathlib import Path

from cellspec.plugin import API, BackendError, Launch, Request


def launch(request: Request) -> Launch:
    if request.device not in (None, "CPU", "NPU"):
        raise BackendError(f"the early backend has no {request.device}")
    assert API >= 1
    return Launch(
        adapter=Path(__file__).with_name("adapter.py"),
        python=request.python or Path(sys.executable),
        options={"release": request.release or "2.4.1", "device": request.device or "CPU"},
        environment={"EARLY_CAPABILITIES": "pynative telepathy"},
        baseline=Path(__file__).with_name("baseline.yaml"),
        api=1,
    )
