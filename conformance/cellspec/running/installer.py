"""Run uv with the package index that pip is set to use. uv does not read pip's configuration."""

import ast
import os
import subprocess
import sys
from functools import cache
from urllib.parse import urlsplit
from urllib.request import url2pathname

from cellspec.support.errors import BackendError

_VARIABLES = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
}
_LISTS = {"extra-index-url": " ", "find-links": ",", "trusted-host": " "}  # with uv's separator
_SECTIONS = ("global", "install", ":env:")  # A later one wins.


def uv(*arguments: str) -> str:
    from uv import find_uv_bin

    settings = pip_settings()
    if arguments[:2] in (("pip", "install"), ("pip", "sync")) and settings.get("no-index", "").lower() in (
        "1",
        "true",
        "yes",
        "on",
    ):
        arguments = (*arguments[:2], "--no-index", *arguments[2:])
    variables = {**uv_variables(settings), **os.environ}
    done = subprocess.run([find_uv_bin(), *arguments], env=variables, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BackendError(f"`uv {' '.join(arguments[:2])}` failed:\n{done.stderr.strip()[-3000:]}")
    return done.stdout


@cache
def pip_settings() -> dict[str, str]:
    command = [sys.executable, "-m", "pip", "config", "list"]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BackendError(f"`pip config list` failed:\n{(done.stderr or done.stdout).strip()[-3000:]}")
    listed = dict(line.split("=", 1) for line in done.stdout.splitlines() if "=" in line)
    return {
        name.removeprefix(f"{section}."): ast.literal_eval(value)
        for section in _SECTIONS
        for name, value in listed.items()
        if name.startswith(f"{section}.")
    }


def uv_variables(settings: dict[str, str]) -> dict[str, str]:
    variables = {}
    for name in _VARIABLES.keys() & settings.keys():
        words = settings[name].split() if name in _LISTS else [settings[name]]
        if name in ("extra-index-url", "find-links"):  # pip passes over a folder that is not there, and uv does not.
            words = list(filter(_exists, words))
        if text := _LISTS.get(name, "").join(words):
            variables[_VARIABLES[name]] = text
    if "UV_INDEX_URL" in os.environ:
        variables.pop("UV_DEFAULT_INDEX", None)
    if "UV_EXTRA_INDEX_URL" in variables:
        variables["UV_INDEX_STRATEGY"] = "unsafe-best-match"  # pip takes the best version from any index.
    return variables


def _exists(location: str) -> bool:
    parts = urlsplit(location)
    return parts.scheme in ("http", "https") or os.path.exists(
        url2pathname(parts.path) if parts.scheme == "file" else location
    )
