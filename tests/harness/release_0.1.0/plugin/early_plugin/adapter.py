import os
from types import SimpleNamespace

import cellref


def load(options):
    return SimpleNamespace(
        module=cellref.install(options["release"]),
        release=options["release"],
        capabilities=os.environ["EARLY_CAPABILITIES"].split(),
        device=options["device"],
        start_case=lambda: None,
        capture_warnings=cellref.on_warning,
        refusal=cellref.refusal,
        reset=cellref.reset,
    )
