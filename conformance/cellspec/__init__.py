"""Load scenarios, run them on a backend and judge what it did. Backends start at `cellspec.plugin`."""

import sys

from cellspec._released_paths import ReleasedPaths, moved_module

sys.meta_path.append(ReleasedPaths())
__getattr__ = moved_module
