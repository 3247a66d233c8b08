"""Managed environments that hold real MindSpore releases."""

import configparser
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from cellspec.errors import BackendError
from cellspec.spec.releases import Install, releases, require_listed


def home() -> Path:
    return Path(os.environ.get("CELLSPEC_HOME") or platformdirs.user_cache_path("cellspec")).absolute()


@dataclass(frozen=True)
class Environment:
    release: str

    @property
    def folder(self) -> Path:
        return home() / "envs" / self.release

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    @property
    def recipe(self) -> Install:
        # A release without a tested recipe may still be on the user's package index.
        untested = Install(python="3.9", requirements=[f"mindspore=={self.release}", "numpy<2"])
        return releases()[require_listed(self.release)].install or untested

    @property
    def _marker(self) -> Path:
        return self.folder / "cellspec-ready"

    @property
    def is_ready(self) -> bool:
        return self._marker.exists() and self.python.exists()

    def variables(self) -> dict[str, str]:
        if self.recipe.library_path is None:
            return {}
        library = self.folder / f"lib/python{self.recipe.python}/site-packages" / self.recipe.library_path
        return {"LD_LIBRARY_PATH": os.pathsep.join(filter(None, [str(library), os.environ.get("LD_LIBRARY_PATH")]))}

    def install(self, python: Path | None, check: Callable[[], None]) -> None:
        """Build the environment anew. It counts as ready only once `check` has passed."""
        from filelock import FileLock

        recipe = self.recipe
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self.folder}.lock"):
            self.remove()
            try:
                _uv("venv", "--no-project", "--python", str(python or _find_python(recipe.python)), str(self.folder))
                # Without bytecode every import takes seconds longer. pytest is for `exec -m pytest`.
                _uv("pip", "install", "--compile-bytecode", "-p", str(self.python), "pytest", *recipe.requirements)
                check()
            except BaseException:
                self.remove()
                raise
            self._marker.write_text(" ".join(recipe.requirements) + "\n")

    def remove(self) -> None:
        self._marker.unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)


def _find_python(version: str) -> str:
    if version == "{}.{}".format(*sys.version_info):
        return sys.executable
    # uv does not see through pyenv's shims.
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    return str(max(pyenv.glob(f"versions/{version}.*/bin/python"), default=version))


def _uv(*arguments: str) -> None:
    from uv import find_uv_bin

    variables = dict(os.environ)
    index = _pip_index()
    if index and not {"UV_DEFAULT_INDEX", "UV_INDEX_URL"} & variables.keys():
        variables["UV_DEFAULT_INDEX"] = index
    done = subprocess.run([find_uv_bin(), *arguments], env=variables, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BackendError(f"`uv {' '.join(arguments)}` failed:\n{done.stderr.strip()[-3000:]}")


def _pip_index() -> str | None:
    """The mirror that pip is set to use; uv does not read pip's configuration."""
    settings = configparser.RawConfigParser()
    user = [Path.home() / ".pip/pip.conf", platformdirs.user_config_path("pip") / "pip.conf"]
    try:
        settings.read(["/etc/pip.conf", *user, os.environ.get("PIP_CONFIG_FILE", "")])
    except (configparser.Error, UnicodeError):
        settings.clear()
    return os.environ.get("PIP_INDEX_URL") or settings.get("global", "index-url", fallback=None)
