"""How a cell's own bprop differs between releases. Unless a member says otherwise, it is about PyNative mode."""

from cellref.profile.switch import Switch


class BpropDetection(Switch, rule="bprop.detection"):
    AT_EACH_CALL = "any attribute named bprop counts, and it replaces the gradient of the hooks too"
    AT_INIT = "only a bprop that exists when __init__ runs counts, and it covers construct alone"


class BpropReadsParameter(Switch, rule="bprop.reads-parameter"):
    REJECTED = "RuntimeError"
    ALLOWED = "as any other tensor"


class InternalParams(Switch, rule="bprop.internal-params"):
    IGNORED = "the attribute means nothing"
    HONOURED = "bprop returns (input gradients, weight gradients)"


class UsedInputs(Switch, rule="bprop.used-inputs"):
    IGNORED = "bprop gets every argument"
    PLACEHOLDERS = "unlisted inputs and output arrive as tensors without their data"
    DROPS_INPUTS = "unlisted inputs arrive as None"
    DROPS_INPUTS_AND_OUTPUT = "so does an unlisted output"


class NoneEntry(Switch, rule="bprop.none-entry"):
    REJECTED = "TypeError"
    NO_GRADIENT = "the input gets nothing from this cell"


class MistypedEntry(Switch, rule="bprop.wrong-dtype"):
    PASSED_ON = "a wrong dtype or shape flows on"
    CONFORMED = "it is cast, and summed to the input's shape"


class StarArguments(Switch, rule="bprop.varargs"):
    REJECTED = "bprop must name each argument"
    ALLOWED = "it may take *args"


class OmittedDefaults(Switch, rule="bprop.defaults"):
    LEFT_OUT = "bprop gets the arguments of the call"
    PASSED = "it also gets construct's defaults"


class TrailingNumbers(Switch, rule="bprop.scalar-arguments"):
    OPTIONAL = "trailing Python numbers need no entry"
    OPTIONAL_WHEN_COMPILED = "only in graph mode"
    REQUIRED = "every argument needs one"


class ReturnedInput(Switch, rule="bprop.identity"):
    CAPTURED = "a returned input becomes the cell's output, so its later uses go through bprop too"
    CAPTURED_UNLESS_SOURCE = "the same, but bprop is skipped for an argument of the gradient call"
    RACES_ON_SOURCE = "the output is a tensor of its own, but for an argument of the gradient call there is a race"
    COPIED = "the output is a tensor of its own"


class SavedOutput(Switch, rule="bprop.second-order"):
    CRASHES = "a second derivative through bprop kills the process"
    CONSTANT = "`out` has no gradient"
    DIFFERENTIATED = "`out` is differentiated by bprop again"


class InnerSecondOrder(Switch, rule="bprop.second-order-inner"):
    REJECTED = "a second derivative through a bprop cell that is not the function itself is a RuntimeError"
    CRASHES = "it kills the process"
    WORKS = "as when the cell is the function"


class BpropUnderJit(Switch, rule="bprop.jit"):
    DROPPED = "a jit function differentiates construct"
    KEPT = "it uses bprop"


class TupleArgument(Switch, rule="bprop.tuple-argument"):
    UNRELIABLE = "wrong gradients or an internal error"
    NESTED = "bprop returns a tuple for a tuple"


class DroppedOutput(Switch, rule="bprop.tuple-output"):
    ERASED = "graph mode gives the number 0 for its `out` and `dout`"
    ZEROS = "its `dout` is zeros"


class RecomputedChild(Switch, rule="bprop.lifted-parameters"):
    WORKS = "in compiled code, an inner bprop cell may hold a recomputed cell with Parameters"
    CAN_FAIL = "those Parameters can become arguments that bprop lacks, which is a TypeError"
