"""Mistakes that releases reject inside their compiler or C++, where the class is that of whatever breaks first."""

from cellref.profile.switch import Switch


class EagerComplexProductError(Switch, rule="autodiff.complex-product"):
    TYPE_ERROR = "TypeError"
    RUNTIME_ERROR = "RuntimeError"


class EagerSensError(Switch, rule="autodiff.sens-structure"):
    RUNTIME_ERROR = "RuntimeError"
    VALUE_ERROR = "ValueError"


class CompiledNonTupleError(Switch, rule="bprop.bare-tensor"):
    TYPE_ERROR = "TypeError"
    RUNTIME_ERROR = "RuntimeError"


class CompiledShortTupleError(Switch, rule="bprop.arity"):
    RUNTIME_ERROR = "RuntimeError"
    INDEX_ERROR = "IndexError"


class CompiledRegistrationError(Switch, rule="hooks.call.register-in-construct"):
    RUNTIME_ERROR = "RuntimeError"
    INDENTATION_ERROR = "IndentationError"


class CheckedNonTensorError(Switch, rule="bprop.checked-entries"):
    TYPE_ERROR = "TypeError"
    VALUE_ERROR = "ValueError"


class InputDtypeError(Switch, rule="cell.set-inputs.tensor-check"):
    TYPE_ERROR = "TypeError"
    VALUE_ERROR = "ValueError"


class UnsetVariableError(Switch, rule="modes.control.untaken-tensor-branch"):
    UNBOUND_LOCAL_ERROR = "UnboundLocalError"
    NAME_ERROR = "NameError"


class KeywordSensError(Switch, rule="autodiff.sens-keyword-compiled"):
    RUNTIME_ERROR = "RuntimeError"
    TYPE_ERROR = "TypeError"
