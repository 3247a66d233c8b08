"""What only real MindSpore shows: its random ops, its compiled output, its crashes and its environments."""

import sys
from pathlib import Path

import pytest
from compare_kit import HOOK_LINE, SWAP, compare, found, needs, report, script

from cellspec.running.environments import Environment

EXAMPLES = Path(__file__).parents[2] / "examples" / "compare"
OLD_AND_NEW = ("--on", "mindspore@2.0.0", "--on", "mindspore@2.7.1")
MODES = ("--on", "mindspore@2.7.1:pynative", "--on", "mindspore@2.7.1:graph")
RANDOM = """
    from mindspore.common.initializer import Normal, initializer
    class Noisy(nn.Cell):
        def __init__(self):
            super().__init__()
            self.weight = ms.Parameter(initializer(Normal(1.0), (20, 20)))
            self.dropout = nn.Dropout(p=0.3)
        def construct(self, x):
            return self.dropout(x * self.weight) + ops.standard_normal((20, 20))
    net = Noisy().set_train()
    for _ in range(2):
        print(net(ops.randn(20, 20) + ops.rand(20, 20)).sum())
"""


@needs("2.7.1")
@pytest.mark.parametrize("example", ["grad_cam.py", "train_adam.py"])
def test_the_examples_do_the_same_on_the_real_release(example):
    assert "No difference" in compare(EXAMPLES / example, "--on", "2.7.1", "--on", "mindspore@2.7.1", status=0)


@needs("2.0.0", "2.7.1")
def test_a_cause_is_named_although_the_engine_lacks_an_op():
    path = script(
        "import watched\nms.set_context(device_target='Ascend')\nops.bessel_j0(ops.randn(2))\nwatched.gradient()"
    )
    document = report(path, *OLD_AND_NEW, status=1)
    assert found(document) == [(HOOK_LINE, "gradient", [SWAP])] and document["differences"][0]["cause"] == "likely"


@needs("2.0.0", "2.7.1")
def test_two_interpreters_of_the_users_own():
    pythons = [word for release in ("2.0.0", "2.7.1") for word in ("--python", Environment(release).python)]
    document = report(script("import watched\nwatched.gradient()"), *pythons, status=1)
    assert document["releases"] == ["2.0.0", "2.7.1"] and document["differences"][0]["cause"] == "proven"


@needs("2.0.0", "2.7.1")
def test_both_releases_get_the_same_random_numbers():
    assert "the same random numbers for Dropout, StandardNormal" in compare(script(RANDOM), *OLD_AND_NEW, status=0)


@needs("2.7.1")
def test_both_modes_get_the_same_random_numbers_on_any_device():
    compare(script("\n    ms.set_device('Ascend', 0)" + RANDOM), *MODES, status=0)


@needs("2.7.1")
def test_a_print_in_compiled_code_is_seen():
    path = script("""
        class Net(nn.Cell):
            def construct(self, x):
                print("inside", x * 2)
                return x
        Net()(Tensor([1.0, 2.5]))
    """)
    assert "prints the same values in another layout" in compare(path, *MODES, status=0)


@needs("2.7.1")
def test_an_interpreter_without_mindspore_is_inconclusive():
    output = compare(script(""), "--python", sys.executable, "--on", "mindspore@2.7.1", status=3)
    assert "No module named 'mindspore'" in output


@needs("2.7.1")
def test_a_failure_that_only_watching_causes_is_not_blamed_on_the_release():
    path = script("""
        nn.ReLU()(Tensor([1.0]))
        if "site-packages" in getattr(ms, "__file__", ""):
            assert isinstance(ops.StandardNormal(), ops.StandardNormal)
    """)
    assert "Only while cellspec watches" in compare(path, "--on", "2.7.1", "--on", "mindspore@2.7.1", status=3)
