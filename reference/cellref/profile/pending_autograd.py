"""Switches and departures that are yet to be filed."""

from cellref.profile.switch import Switch, Unknown


class FunctionChecks(Switch, rule="bprop.function-class"):
    FITTED = "a _Function's gradients are summed and cast to fit, and its outputs are tensors of their own"
    UNCHECKED = "they are passed on as they are, and a returned input keeps its identity"


class ImplicitWeights(Switch, rule="autodiff.weights-omitted"):
    REACHED = "get_by_list without weights gives the trainable Parameters that the output depends on"
    MENTIONED = "it gives every Parameter that an op takes or that is returned"
    OPERANDS = "it gives every Parameter that an op takes"


class OddWeights(Switch, rule="autodiff.odd-weights"):
    CONTAINER_CHECKED = "TypeError for what is no sequence, and RuntimeError for a sequence of other things"
    REJECTED = "RuntimeError"
    CRASH = "the process dies"


class CompiledOddWeights(Switch, rule="autodiff.odd-weights"):
    MAPPED = "graph mode maps over containers: a number there is a ValueError, and a generator a TypeError"
    UNRELIABLE = "errors of several classes, or a crash"


class TextOutput(Switch, rule="autodiff.constant-output"):
    IGNORED = "a string, a slice or a dtype among the outputs starts no gradient"
    UNRELIABLE = "it can raise"


class CompiledRecomputeCall(Switch, rule="autodiff.recompute-function"):
    CALLS = "in compiled code, ms.recompute calls its block"
    REJECTED = "RuntimeError"


DEPARTURES: dict[str, list[Switch | Unknown]] = {
    "2.7.1": [OddWeights.REJECTED],
    "2.7.0": [CompiledRecomputeCall.REJECTED],
    "2.6.0.dev20250323": [FunctionChecks.UNCHECKED, ImplicitWeights.MENTIONED, CompiledOddWeights.UNRELIABLE],
    "2.5.0.dev20250119": [TextOutput.UNRELIABLE],
    "2.4.1": [Unknown(OddWeights)],
    "2.0.0": [OddWeights.CRASH],
    "1.10.0": [ImplicitWeights.OPERANDS, OddWeights.REJECTED],
}
