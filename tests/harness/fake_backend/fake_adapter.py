"""Just enough of `mindspore` for a case to start. `ops.NAME()` evaluates the Python in the option `ops`."""

import types

import numpy as np


class Tensor:
    def __init__(self, data, dtype=None):
        self.data = np.asarray(data, dtype)

    def asnumpy(self):
        return self.data


class Fake:
    def __init__(self, options):
        self.release, self.refused, self.warn = options["release"], None, None
        self.capabilities = options.get("capabilities", ["pynative", "graph"])
        self.module = module = types.ModuleType("mindspore")
        module.__version__, module.PYNATIVE_MODE, module.GRAPH_MODE = self.release, 1, 0
        module.Tensor = module.Parameter = Tensor
        module.ParameterTuple, module.nn = tuple, types.SimpleNamespace()
        module.context = {}
        module.set_context = module.context.update
        module.refuse = lambda what: setattr(self, "refused", what)
        module.warn = lambda text: self.warn(text)
        scope = {"Tensor": Tensor, "np": np, "ms": module, "self": self}
        module.ops = types.SimpleNamespace(
            **{name: eval(f"lambda: {code}", scope) for name, code in options.get("ops", {}).items()}
        )
        exec(options.get("on_load", ""), scope)

    def capture_warnings(self, on_warning):
        self.warn = on_warning

    def refusal(self):
        return self.refused


load = Fake
