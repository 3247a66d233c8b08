"""Mistakes that releases reject inside their compiler or C++, where the class is that of whatever breaks first."""

import builtins

from cellref.profile.switch import Switch


def error_class(behaviour: Switch) -> type[Exception]:
    """Each member of these switches names a built-in class."""
    named: type[Exception] = getattr(builtins, behaviour.value)
    return named


class EagerComplexProductError(Switch, rule="autodiff.complex-product"):
    RUNTIME_ERROR = "RuntimeError"
    TYPE_ERROR = "TypeError"


class EagerSensError(Switch, rule="autodiff.sens-structure"):
    VALUE_ERROR = "ValueError"
    RUNTIME_ERROR = "RuntimeError"


class CompiledNonTupleError(Switch, rule="bprop.bare-tensor"):
    RUNTIME_ERROR = "RuntimeError"
    TYPE_ERROR = "TypeError"


class CompiledShortTupleError(Switch, rule="bprop.arity"):
    INDEX_ERROR = "IndexError"
    RUNTIME_ERROR = "RuntimeError"


class CompiledRegistrationError(Switch, rule="hooks.call.register-in-construct"):
    INDENTATION_ERROR = "IndentationError"
    RUNTIME_ERROR = "RuntimeError"
