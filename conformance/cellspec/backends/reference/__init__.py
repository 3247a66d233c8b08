"""The NumPy reference engine, behaving as any listed release."""

from pathlib import Path

from cellspec.plugin import Launch, Request
from cellspec.spec.releases import latest, require_listed
from cellspec.support.errors import CellspecError

_FOLDER = Path(__file__).parent


def launch(request: Request) -> Launch:
    if request.python is not None or request.device not in (None, "CPU"):
        raise CellspecError(
            "the reference runs on CPU in cellspec's own interpreter; --python and --device do not apply"
        )
    release = require_listed(request.release or latest())
    return Launch(
        adapter=_FOLDER / "adapter.py", options={"release": release}, baseline=_FOLDER / "refused" / f"{release}.yaml"
    )
