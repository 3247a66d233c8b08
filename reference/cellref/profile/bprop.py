"""How a cell's own bprop differs between releases. Unless a member says otherwise, it is about PyNative mode."""

from cellref.profile.switch import Switch


class BpropDetection(Switch, rule="bprop.detection"):
    AT_INIT = "only a bprop that exists when __init__ runs counts"
    AT_EACH_CALL = "any attribute named bprop counts"


class BpropReadsParameter(Switch, rule="bprop.reads-parameter"):
    ALLOWED = "as any other tensor"
    REJECTED = "RuntimeError"


class InternalParams(Switch, rule="bprop.internal-params"):
    HONOURED = "bprop returns (input gradients, weight gradients)"
    IGNORED = "the attribute means nothing"


class UsedInputs(Switch, rule="bprop.used-inputs"):
    DROPS_INPUTS_AND_OUTPUT = "so does an unlisted output"
    DROPS_INPUTS = "unlisted inputs arrive as None"
    PLACEHOLDERS = "unlisted inputs and output arrive as tensors without their data"
    IGNORED = "bprop gets every argument"


class NoneEntry(Switch, rule="bprop.none-entry"):
    NO_GRADIENT = "the input gets nothing from this cell"
    REJECTED = "TypeError"


class MistypedEntry(Switch, rule="bprop.wrong-dtype"):
    CONFORMED = "it is cast, and summed to the input's shape"
    PASSED_ON = "a wrong dtype or shape flows on"


class StarArguments(Switch, rule="bprop.varargs"):
    ALLOWED = "it may take *args"
    REJECTED = "bprop must name each argument"


class OmittedDefaults(Switch, rule="bprop.defaults"):
    PASSED = "it also gets construct's defaults"
    LEFT_OUT = "bprop gets the arguments of the call"


class TrailingNumbers(Switch, rule="bprop.scalar-arguments"):
    REQUIRED = "every argument needs one"
    OPTIONAL_WHEN_COMPILED = "only in graph mode"
    OPTIONAL = "trailing Python numbers need no entry"


class ReturnedInput(Switch, rule="bprop.identity"):
    COPIED = "the output is a tensor of its own"
    RACES_ON_SOURCE = "the output is a tensor of its own, but for an argument of the gradient call there is a race"
    CAPTURED = "a returned input becomes the cell's output, so its later uses go through bprop too"
    CAPTURED_UNLESS_SOURCE = "the same, but bprop is skipped for an argument of the gradient call"


class SavedOutput(Switch, rule="bprop.second-order"):
    DIFFERENTIATED = "`out` is differentiated by bprop again"
    CONSTANT = "`out` has no gradient"
    CRASHES = "a second derivative through bprop kills the process"


class InnerSecondOrder(Switch, rule="bprop.second-order-inner"):
    WORKS = "as when the cell is the function"
    CRASHES = "it kills the process"
    REJECTED = "a second derivative through a bprop cell that is not the function itself is a RuntimeError"


class BpropUnderJit(Switch, rule="bprop.jit"):
    KEPT = "it uses bprop"
    DROPPED = "a jit function differentiates construct"


class TupleArgument(Switch, rule="bprop.tuple-argument"):
    NESTED = "bprop returns a tuple for a tuple"
    UNRELIABLE = "wrong gradients or an internal error"


class DroppedOutput(Switch, rule="bprop.tuple-output"):
    ZEROS = "its `dout` is zeros"
    ERASED = "graph mode gives the number 0 for its `out` and `dout`"


class RecomputedChild(Switch, rule="bprop.lifted-parameters"):
    CAN_FAIL = "those Parameters can become arguments that bprop lacks, which is a TypeError"
    WORKS = "in compiled code, an inner bprop cell may hold a recomputed cell with Parameters"


class BpropSpan(Switch, rule="hooks.bprop.pre-hook"):
    CONSTRUCT = "bprop gives the gradient of construct alone"
    WITH_HOOKS = "it stands for the cell's hooks too"


class HookBesideBpropParameters(Switch, rule="bprop.lifted-parameters"):
    CAN_FAIL = "in compiled code, a gradient hook beside an inner bprop cell with Parameters can be an error"
    WORKS = "as anywhere else"


class FunctionChecks(Switch, rule="bprop.function-gradients"):
    FITTED = "a _Function's gradients are summed and cast to fit, and its outputs are tensors of their own"
    UNCHECKED = "they are passed on as they are, and a returned input keeps its identity"
