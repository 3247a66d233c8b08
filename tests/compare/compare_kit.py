import json
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from cellspec.cli import cellspec
from cellspec.running.environments import Environment

PRELUDE = "import mindspore as ms\nfrom mindspore import Tensor, nn, ops\n"
# The first gradient that a backward hook gets is 1 on the older release, and 3 on the newer.
WATCHED = """\
import mindspore as ms
from mindspore import nn, ops

class Triple(nn.Cell):
    def construct(self, x):
        return 3 * x

def gradient(_=None):
    seen = []
    net = Triple()
    net.register_backward_hook(lambda cell, first, second: seen.append(first[0]))
    ops.GradOperation()(net)(ms.Tensor([1.0]))
    return float(seen[0].asnumpy()[0])

def steady(number=1.0):
    return float(Triple()(ms.Tensor([float(number)])).asnumpy()[0])
"""
HOOK_LINE = 11
GRADIENT_VALUES = 4  # the cell's result, the hook's argument, the gradient, and the tensor that is read
SWAP = "hooks.backward.arguments"
APART = ("--on", "2.3.0", "--on", "2.4.1")
ALIKE = ("--on", "2.7.0", "--on", "2.7.1")


def needs(*releases):
    missing = [release for release in releases if not Environment(release).is_ready]
    skip = pytest.mark.skipif(bool(missing), reason=f"needs `cellspec env install` of {missing}")
    return lambda test: pytest.mark.real(skip(test))


def save(code, name="my script.py"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(code), encoding="utf-8")
    return path


def script(code):
    """Its own first line is line 3."""
    return save(PRELUDE + textwrap.dedent(code).lstrip("\n"))


def compare(*words, status):
    result = CliRunner().invoke(cellspec, ["compare", *map(str, words)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert status == 0 or "No difference" not in result.output
    return result.output


def report(*words, status):
    return json.loads(compare("--format", "json", *words, status=status))


def found(document):
    return [(each["line"], each["change"], each["rules"][:1]) for each in document["differences"]]
