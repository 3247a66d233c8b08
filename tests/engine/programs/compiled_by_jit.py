"""The options of jit, and what it can be applied to."""

import os

import mindspore as ms
import numpy as np
from mindspore import Tensor, nn


def t(*values):
    return Tensor(np.array(values, np.float32))


class Scale(nn.Cell):
    def __init__(self, factor):
        super().__init__()
        self.factor = factor

    def construct(self, x):
        return x * self.factor


def doubled(x):
    return x * 2, {"rank": x.ndim}


def with_options(**options):
    def probe():
        compiled = ms.jit(**options)(doubled)
        return compiled(t(1, 2)), compiled(t(1, 2, 3))

    probe.modes = ("pynative",)
    return probe


def probe_by_old_keyword():
    return ms.jit(fn=doubled)(t(1, 2))


def probe_by_new_keyword():
    return ms.jit(function=doubled)(t(1, 2))


def probe_signature_of_any_length():
    return with_options(input_signature=(ms.Tensor(shape=[None], dtype=ms.float32),))()


def probe_signature_that_fits():
    return ms.jit(doubled, input_signature=(t(0, 0),))(t(1, 2))


def probe_signature_that_does_not_fit():
    return ms.jit(doubled, input_signature=(t(0, 0),))(t(1, 2, 3))


def probe_of_method():
    net = Scale(2)
    compiled = ms.jit(net.construct)
    first = compiled(t(1, 2))
    net.factor = 3
    return first, compiled(t(1, 2))


probe_mode = with_options(mode="PSJit")
probe_compile_once = with_options(compile_once=False)
probe_capture_mode = with_options(capture_mode="ast")
probe_level_0 = with_options(jit_level="O0")
probe_level_1 = with_options(jit_level="O1")
probe_static = with_options(dynamic=0)
probe_fullgraph = with_options(fullgraph=True)
probe_not_fullgraph = with_options(fullgraph=False)
probe_backend = with_options(backend="ms_backend")
probe_unknown_option = with_options(colour="red")


def probe_of_cell():
    net = Scale(2)
    net.register_forward_hook(add_one)
    compiled = ms.jit(net)
    first = compiled(t(1, 2))
    net.factor = 3
    return first, compiled(t(1, 2))


def add_one(cell, inputs, output):
    return output + 1


def under_syntax_level(level):
    def probe():
        os.environ["MS_DEV_JIT_SYNTAX_LEVEL"] = level
        try:
            return Described()(t(1, 2))
        finally:
            del os.environ["MS_DEV_JIT_SYNTAX_LEVEL"]

    probe.modes, probe.alone = ("graph",), True
    return probe


class Described(nn.Cell):
    def construct(self, x):
        return {"doubled": x * 2, "rank": x.ndim}


probe_strict_by_variable = under_syntax_level("0")
probe_lax_by_variable = under_syntax_level("2")


def probe_lowest_level():
    ms.set_context(jit_level="O0")
    return Scale(2)(t(1, 2))


def probe_lowest_level_by_config():
    ms.set_context(jit_config={"jit_level": "O0"})
    return Scale(2)(t(1, 2))


def tripled(gradient):
    return gradient * 3


def probe_two_hooks_on_a_tensor():
    class Hooked(nn.Cell):
        def construct(self, x):
            y = x * 5
            y.register_hook(tripled)
            y.register_hook(tripled)
            return y * 7

    return ms.ops.GradOperation()(Hooked())(t(1, 2))
