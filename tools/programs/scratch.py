"""A working folder for one case. Removing a folder can take longer than a case does, so an unused one is kept."""

import functools
import os
import tempfile


@functools.cache
def _kept() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


def empty_folder() -> str:
    if os.listdir(_kept().name):
        _kept().cleanup()
        _kept.cache_clear()
    return _kept().name
