"""A program that differs never gets "no difference", however it runs; nor does one that was not seen whole."""

import sys

import pytest
from compare_kit import ALIKE, APART, GRADIENT_VALUES, HOOK_LINE, SWAP, compare, found, report, save, script

pytestmark = pytest.mark.usefixtures("no_experiments")
POOL = """
import multiprocessing
if __name__ == "__main__":
    with multiprocessing.get_context({!r}).Pool(1) as pool:
        print(pool.map(watched.gradient, [0]))
"""
WAYS_TO_RUN = {
    "own stdout": "sys.stdout.reconfigure(line_buffering=True)\nsys.stdout.buffer.write(b'%f' % watched.gradient())",
    "closed stdout": "sys.stdout.close()\nwatched.gradient()",
    "thread": "import threading\nthreading.Thread(target=lambda: print(watched.gradient())).start()",
    "exit handler": "import atexit\natexit.register(watched.gradient)",
    "hard exit": "print(watched.gradient(), flush=True)\nos._exit(0)",
    "child": "subprocess.run([sys.executable, '-c', 'import watched; watched.gradient()'], capture_output=True)",
    "shell": "os.system('python -c \"import watched; watched.gradient()\" &')",
    "spawned pool": POOL.format("spawn"),
    "forked pool": POOL.format("fork"),
    "another device": "watched.ms.set_context(device_target='Ascend', device_id=0)\nwatched.gradient()",
    "own trace function": "sys.settrace(None)\nsys.setprofile(None)\nwatched.gradient()",
}
CHILD = "[sys.executable, {}'-c', 'import watched; watched.gradient()']"
WAYS_TO_ESCAPE = {
    "import a_package_that_is_not_installed": "No module named 'a_package_that_is_not_installed'",
    "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('--data', required=True)\n"
    "parser.parse_args()": "the following arguments are required: --data",
    "def broken(:": "my script.py:3: On every target the program raises SyntaxError",
    "sys.stdin.read()": "my script.py:3: The program reads standard input",
    "input()": "reads standard input",
    "open('data/train.csv')": "FileNotFoundError",
    "sys.exit('no data')": "exits with status 1: no data",
    "os.abort()": "crashes",
    "os.execv('/bin/sh', ['sh', '-c', ':'])": "without reaching its end",
    "import threading\nthreading.Thread(target=lambda: 1 / 0).start()": "a thread raises ZeroDivisionError",
    "import threading, time\nthreading.Thread(target=lambda: time.sleep(99), daemon=True).start()\ntime.sleep(0.1)": (
        "A thread was still at work"
    ),
    "subprocess.run([sys.executable, '-c', '1 / 0'])": "a child process raises ZeroDivisionError",
    f"subprocess.run({CHILD.format(repr('-I') + ', ')}, capture_output=True)": "A process ran out of sight",
    f"subprocess.run({CHILD.format('')}, env={{}})": "A process ran out of sight",
    "kept = [watched.ms.Tensor([1.0])] * 30_000": "could not be compared: 30000 items",
}


@pytest.mark.parametrize("way", WAYS_TO_RUN)
def test_a_changed_gradient_is_found(way):
    document = report(save("import os, subprocess, sys, watched\n" + WAYS_TO_RUN[way]), *APART, status=1)
    assert found(document) == [(HOOK_LINE, "gradient", [SWAP])]
    assert document["doubts"] == []


@pytest.mark.parametrize("way", ["thread", "hard exit", "child", "spawned pool", "forked pool"])
def test_the_same_gradient_is_no_difference(way):
    document = report(save("import os, subprocess, sys, watched\n" + WAYS_TO_RUN[way]), *ALIKE, status=0)
    assert document["compared"] == GRADIENT_VALUES


@pytest.mark.parametrize("code", WAYS_TO_ESCAPE)
def test_a_run_that_was_not_seen_whole_is_inconclusive(code):
    output = compare(save("import os, subprocess, sys, watched\nwatched.steady()\n" + code), *ALIKE, status=3)
    assert WAYS_TO_ESCAPE[code] in output


def test_a_busy_process_that_nothing_announced_is_noticed_from_outside():
    save(f"'{sys.executable}' -I -c 'import time\nwhile time.process_time() < 0.6: pass'", "job.sh")
    output = compare(save("import os, watched\nwatched.steady()\nos.system('sh job.sh')"), *ALIKE, status=3)
    assert "A process ran out of sight" in output


@pytest.mark.parametrize(
    ("code", "cause"), [("print(1)", "never imports MindSpore"), ("import watched\nprint(1)", "No value of MindSpore")]
)
def test_there_must_be_values_to_compare(code, cause):
    assert cause in compare(save(code), *ALIKE, status=3)


def test_a_program_that_never_ends_is_stopped():
    path = save("import time, watched\nwatched.steady()\ntime.sleep(99)")
    assert "did not end within 2 s" in compare(path, *ALIKE, "--timeout", "2", status=3)


def test_a_difference_counts_although_the_program_then_fails_everywhere():
    output = compare(save("import watched\nwatched.gradient()\nraise KeyError('\\x1b[2J')"), *APART, status=1)
    assert "Not everything was compared" in output and "raises KeyError" in output and "\x1b" not in output


def test_a_package_that_one_target_lacks_is_not_the_releases_doing():
    path = script("nn.ReLU()(Tensor([1.0]))\nif ms.__version__ == '2.7.0':\n    import missing_package")
    assert "On reference@2.7.0 the program raises ModuleNotFoundError" in compare(path, *ALIKE, status=3)


@pytest.mark.parametrize("code", ["nn.Transformer()", "try:\n    nn.Transformer()\nexcept BaseException:\n    pass"])
def test_what_is_not_modelled_is_inconclusive(code):
    assert "Transformer" in compare(script("nn.ReLU()(Tensor([1.0]))\n" + code), *ALIKE, status=3)


def test_another_device_gets_a_notice():
    output = compare(script("ms.set_context(device_target='GPU')\nnn.ReLU()(Tensor([1.0]))"), *ALIKE, status=0)
    assert "my script.py:3: The program asks for GPU, and was run on CPU" in output


SILENT_HOOK = """
    features = []
    net = nn.ReLU()
    net.register_forward_hook(lambda cell, inputs, output: features.append(1))
    net(Tensor([1.0]))
"""


def test_a_hook_that_runs_on_one_side_only_is_a_difference():
    document = report(script(SILENT_HOOK), "--on", "2.0.0:pynative", "--on", "2.0.0:graph", status=1)
    assert found(document) == [(5, "one-sided", ["hooks.compiled.active"])]


def test_a_compiled_hook_without_a_result_cannot_be_seen():
    path = script(
        "net = nn.ReLU()\ndef hook(cell, x, y):\n    pass\nnet.register_forward_hook(hook)\nnet(Tensor([1.0]))"
    )
    assert "its calls cannot be seen" in compare(path, "--on", "2.7.1:pynative", "--on", "2.7.1:graph", status=3)


def test_chance_makes_no_difference():
    path = script("""
        import os, random, time, uuid
        print(object(), time.time(), random.random(), os.getpid(), uuid.uuid4())
        print(nn.Dropout().set_train()(nn.Dense(2, 20)(Tensor([[1.0, 2.0]]))))
    """)
    assert "my script.py:4: Part of this text changes" in compare(path, "--on", "2.7.1", "--on", "2.10.0", status=0)


def test_a_changing_word_does_not_hide_the_rest_of_its_line():
    path = script("import os\nnn.ReLU()(Tensor([1.0]))\nprint(os.getpid(), hasattr(nn.Cell, 'flatten_weights'))")
    assert [each[:2] for each in found(report(path, *ALIKE, status=1))] == [(5, "text")]


def test_values_that_change_from_run_to_run_are_not_blamed_on_a_release():
    path = script("import os\nnn.ReLU()(Tensor(list(map(float, os.urandom(8)))))")
    assert "my script.py:4: Two runs on reference@2.7.0 differ" in compare(path, *ALIKE, status=3)
