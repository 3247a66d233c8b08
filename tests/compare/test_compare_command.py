import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from cellspec.cli import cellspec
from cellspec.environments import Environment

EXAMPLES = Path(__file__).parents[2] / "examples" / "compare"
PRELUDE = "import mindspore as ms\nfrom mindspore import Tensor, nn, ops\n"
HOOKED = """
    class Net(nn.Cell):
        def construct(self, x):
            return x * 2
    def hook(cell, inputs, output):
        return output + 100
    net = Net()
    net.register_forward_hook(hook)
    print(net(Tensor([1.0])))
"""


def compare(script, *options, status):
    result = CliRunner().invoke(cellspec, ["compare", str(script), *options], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(code):
        path = Path("my script.py")
        path.write_text(PRELUDE + textwrap.dedent(code))
        return path

    return write


def test_grad_cam_is_told_of_the_swap_and_of_nothing_else():
    path = EXAMPLES / "grad_cam.py"
    line = next(number for number, text in enumerate(path.read_text().split("\n"), 1) if "def save_gradient" in text)
    output = compare(path, "--on", "2.3.0", "--on", "2.7.1", status=1)
    assert output.startswith("Silent change at ") and f"grad_cam.py:{line}\n" in output
    # The hook's first argument changes too, but the script never reads it.
    assert output.count("Cause:") == 1 and "(hooks.backward.arguments)" in output
    assert "isinstance(cell, str)" in output and "2.3.0 documented, 2.7.1 measured" in output
    assert "--on mindspore@2.3.0 --on mindspore@2.7.1" in output


def test_a_training_loop_is_told_that_nothing_changes():
    assert compare(EXAMPLES / "train_adam.py", "--on", "2.0.0", "--on", "2.7.1", status=0).startswith("No difference")


@pytest.mark.real
@pytest.mark.skipif(not Environment("2.7.1").is_ready, reason="needs `cellspec env install 2.7.1`")
@pytest.mark.parametrize("example", ["grad_cam.py", "train_adam.py"])
def test_the_examples_do_the_same_on_the_real_release(example):
    assert "No difference" in compare(EXAMPLES / example, "--on", "2.7.1", "--on", "mindspore@2.7.1", status=0)


def test_the_mode_is_an_axis_and_overrides_the_script(script):
    path = script("\n    ms.set_context(mode=ms.PYNATIVE_MODE)" + HOOKED)
    output = compare(path, "--on", "2.7.0rc1:pynative", "--on", "2.7.0rc1:graph", status=1)
    assert "float32[102]" in output and "float32[2]" in output and "(hooks.compiled.active)" in output


def test_all_groups_releases_and_names_each_boundary(script):
    output = compare(script(HOOKED), "--all", "--mode", "graph", status=1)
    assert output.startswith("2 behaviours:\n  1.10.0:graph,")
    assert "== 2.7.0rc1:graph -> 2.7.0:graph" in output and "(hooks.compiled.active)" in output


def test_a_change_of_value_comes_before_a_later_exception(script):
    path = script("""
        x = Tensor([1.0])
        print(ops.GradOperation(get_all=True)(lambda a, b: a * 2 + b * 30)(x, x))
        nn.Cell().state_dict()
        print("done")
    """)
    output = compare(path, "--on", "2.0.0", "--on", "2.7.1", status=1)
    assert output.startswith("Silent change at my script.py:5") and "(autodiff.same-tensor-twice)" in output


def test_a_new_exception_is_shown_with_its_line(script):
    output = compare(script("nn.ReLU().flatten_weights()\nprint('done')"), "--on", "2.7.0", "--on", "2.7.1", status=1)
    assert output.startswith("Different end at my script.py:3") and "raises AttributeError" in output


@pytest.mark.parametrize("code", ["hasattr(nn, 'LSTM')", "try:\n    nn.LSTM\nexcept BaseException:\n    pass"])
def test_what_is_not_modelled_gives_status_3(script, code):
    output = compare(script(code), "--on", "2.0.0", "--on", "2.7.1", status=3)
    assert "mindspore.nn.LSTM" in output and "No difference" not in output


def test_chance_makes_no_difference(script):
    path = script("""
        import os, random, time, uuid
        print(object(), time.time(), random.random(), os.getpid(), uuid.uuid4())
        print(nn.Dropout().set_train()(nn.Dense(2, 2)(Tensor([[1.0, 2.0]]))))
    """)
    compare(path, "--on", "2.0.0", "--on", "2.10.0", status=0)


def test_values_that_change_from_run_to_run_are_not_blamed_on_a_release(script):
    path = script("import os\nnn.ReLU()(Tensor(list(map(float, os.urandom(8)))))")
    assert "two runs on reference@2.0.0 differ" in compare(path, "--on", "2.0.0", "--on", "2.7.1", status=2)


def test_a_script_that_fails_everywhere_is_not_called_fine(script):
    output = compare(
        script("import sys\nraise KeyError(sys.argv[1] + '\\x1b[2J')"),
        "--on",
        "2.7.0",
        "--on",
        "2.7.1",
        "--",
        "-x",
        status=0,
    )
    assert "On every target the script raises KeyError at line 4" in output and "-x" in output and "\x1b" not in output


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--on", "2.7.1"], "at least twice"),
        (["--on", "2.7", "--on", "2.7.1"], "unknown release"),
        (["--on", "2.7.1:eager", "--on", "2.7.1"], "pynative or graph"),
        (["--on", "recorded@2.7.1", "--on", "2.7.1"], "is a record"),
    ],
)
def test_bad_usage(script, options, cause):
    assert cause in compare(script(""), *options, status=2)
