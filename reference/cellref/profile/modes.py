"""How compiled code differs between releases."""

from cellref.profile.switch import Switch


class DefaultMode(Switch, rule="modes.switch.default"):
    PYNATIVE = "PyNative mode before any set_context"
    GRAPH = "graph mode before any set_context"


class EagerKeywords(Switch, rule="modes.binding.keywords-made-positional"):
    LEFT = "they stay keywords"
    MADE_POSITIONAL = "a PyNative call with keywords is bound, defaults included, before hooks see it"


class KeywordOnly(Switch, rule="modes.binding.variadic"):
    ACCEPTED = "as in Python"
    REJECTED = "compiled code takes no keyword that cannot be made positional"


class CompiledOutputs(Switch, rule="modes.outputs.containers"):
    AS_PYTHON = "containers keep their kind"
    EMPTY_LIST_IS_TENSOR = "as in Python, but [] becomes an empty tensor"
    DICT_LOSES_LISTS = "as in Python, but a list inside a dict can become a tuple"
    TUPLES_ONLY = "lists and dicts become tuples, and None is dropped"


class CompiledInputs(Switch, rule="modes.inputs.python-objects"):
    ANY = "they are constants"
    RESTRICTED = "text, arrays and other objects raise TypeError"


class EagerArrayInput(Switch, rule="modes.inputs.ndarray"):
    ACCEPTED = "as any other object"
    REJECTED = "a NumPy array raises TypeError in PyNative mode too"


class AttributeStore(Switch, rule="modes.effects.attribute-store"):
    EXECUTED = "it happens on every call"
    REJECTED = "TypeError"


class NameResolution(Switch, rule="modes.control.untaken-constant-branch"):
    WHEN_REACHED = "a branch that an attribute of self rules out is skipped"
    WHOLE_FUNCTION = "an unknown name is a NameError even where no path reaches it"


class RaiseBehindTensor(Switch, rule="modes.control.raise"):
    AS_PYTHON = "it follows the data"
    TYPE_ERROR = "an assert fails with TypeError, whatever the data, and a raise can also crash the process"
    RUNTIME_ERROR = "compiling fails with RuntimeError, whatever the data"


class Fallback(Switch, rule="modes.syntax.numpy"):
    FULL = "it works at run time"
    FORWARD_ONLY = "it works at run time, but not in a bprop"
    CONSTANTS_ONLY = "NumPy works on constants, and asnumpy() fails"


class JitPhase(Switch, rule="modes.jit.set-train"):
    FOLLOWED = "it compiles once for each phase"
    IGNORED = "a jit method keeps its graph across set_train"


class JitVariable(Switch, rule="modes.switch.ms-jit"):
    HONOURED = "MS_JIT=0 runs everything as Python"
    IGNORED = "MS_JIT means nothing"


class AugmentedAssignment(Switch, rule="modes.effects.input-augmented-assignment"):
    IN_PLACE = "it writes into x"
    REBINDS = "x += 1 makes a new tensor"


class PrefillPhase(Switch, rule="modes.phase.prefill"):
    PINNED_ALSO_IN_JIT = "they do for a jit method too"
    PINNED = "the phases prefill and increment keep their first graph"
    ORDINARY = "the phase's name means nothing"


class OldJitName(Switch, rule="modes.jit.names"):
    DEPRECATED = "using it warns"
    CURRENT = "ms_function is the name to use"


class MutableDict(Switch, rule="modes.mutable.containers"):
    WORKS = "as a mutable tuple does"
    CRASHES = "the process dies when compiled code gets one"


class MutableBool(Switch, rule="modes.mutable.accepted-values"):
    ACCEPTED = "as other numbers are"
    REJECTED = "TypeError"


class ParameterArgument(Switch, rule="modes.recompile.tensors"):
    BY_IDENTITY = "each Parameter gets its own"
    BY_TYPE = "another Parameter of the same shape and dtype reuses the graph"


class RecompileWarning(Switch, rule="modes.recompile.constants"):
    LOGGED = "that logs a warning"
    SILENT = "new tensors in a plain container compile again without a word"


class RepeatedRecompute(Switch, rule="cell.recompute.called-twice"):
    WORKS = "as without recomputation"
    CAN_FAIL = "a compiled value_and_grad that calls a recomputed cell twice can be a RuntimeError"


class JitParameterData(Switch, rule="modes.frozen.jit-parameter-data"):
    STALE = "after set_data, a jit graph that has run keeps the Parameter's old memory"
    CURRENT = "it uses the new data"


class MappedGlobal(Switch, rule="modes.syntax.mapped-closure"):
    FREE_VARIABLE = "mapping an inner function that names a global or a built-in is a RuntimeError"
    ALLOWED = "a mapped inner function may name globals"
