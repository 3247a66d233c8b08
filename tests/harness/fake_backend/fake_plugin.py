"""A plugin whose adapter takes its faults from $FAKE_BACKEND, a JSON object."""

import json
import os
from pathlib import Path

from cellspec.plugin import Launch

ADAPTER = Path(__file__).with_name("fake_adapter.py")


def launch(request):
    options = {"release": request.release or "2.7.1", **json.loads(os.environ.get("FAKE_BACKEND", "{}"))}
    baseline = Path(options["baseline"]) if "baseline" in options else None
    return Launch(adapter=ADAPTER, options=options, baseline=baseline)
