"""How compiled code differs between releases."""

from cellref.profile.switch import Switch


class DefaultMode(Switch, rule="modes.switch.default"):
    GRAPH = "graph mode before any set_context"
    PYNATIVE = "PyNative mode before any set_context"


class EagerKeywords(Switch, rule="modes.binding.keywords-made-positional"):
    MADE_POSITIONAL = "a PyNative call with keywords is bound, defaults included, before hooks see it"
    LEFT = "they stay keywords"


class KeywordOnly(Switch, rule="modes.binding.variadic"):
    REJECTED = "compiled code takes no keyword that cannot be made positional"
    ACCEPTED = "as in Python"


class CompiledOutputs(Switch, rule="modes.outputs.containers"):
    TUPLES_ONLY = "lists and dicts become tuples, and None is dropped"
    DICT_LOSES_LISTS = "as in Python, but a list inside a dict can become a tuple"
    EMPTY_LIST_IS_TENSOR = "as in Python, but [] becomes an empty tensor"
    AS_PYTHON = "containers keep their kind"


class CompiledInputs(Switch, rule="modes.inputs.python-objects"):
    RESTRICTED = "text, arrays and other objects raise TypeError"
    ANY = "they are constants"


class EagerArrayInput(Switch, rule="modes.inputs.ndarray"):
    REJECTED = "a NumPy array raises TypeError in PyNative mode too"
    ACCEPTED = "as any other object"


class AttributeStore(Switch, rule="modes.effects.attribute-store"):
    REJECTED = "TypeError"
    EXECUTED = "it happens on every call"


class NameResolution(Switch, rule="modes.control.untaken-constant-branch"):
    WHOLE_FUNCTION = "an unknown name is a NameError even where no path reaches it"
    WHEN_REACHED = "a branch that an attribute of self rules out is skipped"


class RaiseBehindTensor(Switch, rule="modes.control.raise"):
    RUNTIME_ERROR = "compiling fails with RuntimeError, whatever the data"
    TYPE_ERROR = "an assert fails with TypeError, whatever the data, and a raise can also crash the process"
    AS_PYTHON = "it follows the data"


class Fallback(Switch, rule="modes.syntax.numpy"):
    CONSTANTS_ONLY = "NumPy works on constants, and asnumpy() fails"
    FORWARD_ONLY = "it works at run time, but not in a bprop"
    FULL = "it works at run time"


class JitPhase(Switch, rule="modes.jit.set-train"):
    IGNORED = "a jit method keeps its graph across set_train"
    FOLLOWED = "it compiles once for each phase"


class JitVariable(Switch, rule="modes.switch.ms-jit"):
    IGNORED = "MS_JIT means nothing"
    HONOURED = "MS_JIT=0 runs everything as Python"


class AugmentedAssignment(Switch, rule="modes.effects.input-augmented-assignment"):
    REBINDS = "x += 1 makes a new tensor"
    IN_PLACE = "it writes into x"


class PrefillPhase(Switch, rule="modes.phase.prefill"):
    ORDINARY = "the phase's name means nothing"
    PINNED = "the phases prefill and increment keep their first graph"
    PINNED_ALSO_IN_JIT = "they do for a jit method too"


class OldJitName(Switch, rule="modes.jit.names"):
    CURRENT = "ms_function is the name to use"
    DEPRECATED = "using it warns"


class MutableDict(Switch, rule="modes.mutable.containers"):
    CRASHES = "the process dies when compiled code gets one"
    WORKS = "as a mutable tuple does"


class MutableBool(Switch, rule="modes.mutable.accepted-values"):
    REJECTED = "TypeError"
    ACCEPTED = "as other numbers are"


class ParameterArgument(Switch, rule="modes.recompile.tensors"):
    BY_TYPE = "another Parameter of the same shape and dtype reuses the graph"
    BY_IDENTITY = "each Parameter gets its own"


class RecompileWarning(Switch, rule="modes.recompile.constants"):
    SILENT = "new tensors in a plain container compile again without a word"
    LOGGED = "that logs a warning"


class RepeatedRecompute(Switch, rule="cell.recompute.called-twice"):
    CAN_FAIL = "a compiled value_and_grad that calls a recomputed cell twice can be a RuntimeError"
    WORKS = "as without recomputation"
