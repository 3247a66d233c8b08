"""The reference engine with one fault, which shows when a program calls stop_gradient."""

import os
from pathlib import Path

import cellref


class Faulty:
    def __init__(self, options):
        self.release = "2.7.1"
        self.capabilities = options.get("capabilities", ["pynative", "graph"])
        self.module = cellref.install(self.release)
        self.refused = None
        self.options = options
        if "fault" in options:
            self.module.ops.stop_gradient = getattr(self, options["fault"])

    def start_case(self):
        if "tally" in self.options:
            with Path(self.options["tally"]).open("a") as file:
                file.write(".")

    def refusal(self):
        return self.refused or cellref.refusal()

    def leak(self, value):
        return value

    def crash(self, value):
        os._exit(9)

    def race(self, value):
        return value * float(os.getpid())

    def refuse(self, value):
        self.refused = "stop_gradient"
        return value

    def key_error(self, value):
        raise KeyError

    def index_error(self, value):
        raise IndexError


load = Faulty
