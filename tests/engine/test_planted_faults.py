"""The suite catches realistic faults in a backend. Each is planted from outside, through the public API."""

import contextlib
from collections import OrderedDict

import pytest
from in_process import gated, status_of, suite

RELEASE = "2.7.1"
FAULTS = {}


def fault(topic, owner, name):
    """Replace `owner.name` with `function(original, *arguments)`. `topic` says which cases to try."""

    def register(function):
        FAULTS[function.__name__] = topic, owner, name, function
        return function

    return register


def tuple_map(function, value):
    return tuple(tuple_map(function, item) for item in value) if isinstance(value, tuple) else function(value)


@fault("hooks.backward", "nn.Cell", "register_backward_hook")
def swapped_hook_arguments(register, cell, hook):
    return register(cell, lambda subject, first, second: hook(subject, second, first))


@fault("hooks.backward", "nn.Cell", "register_backward_hook")
def backward_hook_result_ignored(register, cell, hook):
    return register(cell, lambda *arguments: hook(*arguments) and None)


@fault("hooks.backward", "nn.Cell", "register_backward_hook")
def backward_hook_gets_a_name(register, cell, hook):
    return register(cell, lambda subject, *rest: hook(type(subject).__name__, *rest))


@fault("hooks", "nn.Cell", "register_backward_pre_hook")
def backward_pre_hook_dropped(register, cell, hook):
    return register(cell, lambda *_: None)


@fault("hooks.forward", "nn.Cell", "register_forward_hook")
def forward_hooks_in_reverse(register, cell, hook, **options):
    handle = register(cell, hook, **options)
    cell._forward_hook = OrderedDict(reversed(cell._forward_hook.items()))
    return handle


@fault("hooks.forward", "nn.Cell", "register_forward_hook")
def forward_hook_registered_twice(register, cell, hook, **options):
    register(cell, hook, **options)
    return register(cell, hook, **options)


@fault("hooks.forward", "nn.Cell", "register_forward_hook")
def falsy_hook_result_ignored(register, cell, hook, **options):
    def guarded(*arguments):
        result = hook(*arguments)
        return None if isinstance(result, int) and not result else result

    return register(cell, guarded, **options)


@fault("hooks.with-kwargs", "nn.Cell", "register_forward_pre_hook")
def with_kwargs_ignored(register, cell, hook, *_, **__):
    return register(cell, hook)


@fault("hooks.register", "nn.Cell", "register_forward_hook")
def hook_validation_skipped(register, cell, hook, **options):
    return register(cell, lambda *arguments: hook(*arguments), **options)


@fault("hooks.handle", "common.hook_handle.HookHandle", "remove")
def remove_does_nothing(remove, handle):
    pass


@fault("hooks.tensor", "Tensor", "register_hook")
def tensor_hook_applied_twice(register, tensor, hook):
    register(tensor, hook)
    return register(tensor, hook)


@fault("hooks", "ops.InsertGradientOf", "__call__")
def inserted_gradient_skipped(call, op, x):
    return x


@fault("bprop", "", "set_context")
def check_bprop_skipped(set_context, **settings):
    return set_context(**{**settings, "check_bprop": False})


@fault("bprop", "", "set_context")
def check_bprop_leaked(set_context, **settings):
    return set_context(**{**settings, "check_bprop": True})


@fault("bprop", "nn.Cell", "__init__")
def bprop_not_detected(initialise, cell, *arguments, **options):
    initialise(cell, *arguments, **options)
    cell.has_bprop = False


@fault("autodiff", "Tensor", "__add__")
def accumulation_lost(add, x, y):
    import sys

    return y if "tape" in sys._getframe(2).f_code.co_filename else add(x, y)


@fault("autodiff", "ops", "stop_gradient")
def stop_gradient_passes(stop, value):
    return value


@fault("autodiff", "ops.GradOperation", "__call__")
def one_gradient_unwrapped(call, operation, *arguments):
    function = call(operation, *arguments)
    return lambda *args, **kwargs: (lambda g: g[0] if isinstance(g, tuple) and len(g) == 1 else g)(
        function(*args, **kwargs)
    )


@fault("autodiff", "ops.GradOperation", "__call__")
def none_for_unused_inputs(call, operation, *arguments):
    function = call(operation, *arguments)
    return lambda *args, **kwargs: tuple_map(lambda g: g if g.asnumpy().any() else None, function(*args, **kwargs))


@fault("autodiff", "ops.GradOperation", "__call__")
def gradients_in_float32(call, operation, *arguments):
    function = call(operation, *arguments)
    return lambda *args, **kwargs: tuple_map(lambda g: g.float(), function(*args, **kwargs))


@fault("autodiff", "ops.GradOperation", "__call__")
def sens_ignored(call, operation, *arguments):
    if not operation.sens_param:
        return call(operation, *arguments)
    function = call(type(operation)(operation.get_all, operation.get_by_list), *arguments)
    return lambda *args: function(*args[:-1])


@fault("autodiff", "ops", "grad")
def positions_sorted(grad, function, grad_position=0, *rest, **options):
    return grad(
        function, tuple(sorted(grad_position)) if isinstance(grad_position, tuple) else grad_position, *rest, **options
    )


@fault("autodiff", "ops", "grad")
def has_aux_ignored(grad, *arguments, **options):
    return grad(*arguments, **{**options, "has_aux": False})


@fault("autodiff", "_no_grad", "__enter__")
def no_grad_does_nothing(enter, manager):
    enter(manager)
    manager.__exit__(None, None, None)


@fault("cell.flags", "nn.Cell", "set_train")
def set_train_not_recursive(set_train, cell, mode=True):
    cell.phase = "train" if mode else "predict"
    return cell.add_flags(training=mode)


@fault("cell.naming", "nn.Cell", "update_parameters_name")
def names_not_prefixed(update, cell, *_, **__):
    pass


@fault("cell.traversal", "nn.Cell", "trainable_params")
def frozen_parameters_listed(listing, cell, recurse=True):
    return list(cell.get_parameters(recurse))


@fault("cell.traversal", "nn.Cell", "name_cells")
def children_sorted(listing, cell):
    return OrderedDict(sorted(listing(cell).items()))


@fault("cell.state-dict", "nn.Cell", "load_state_dict")
def strict_load_is_lenient(load, cell, state, strict=True):
    return load(cell, state, False)


@fault("cell.buffers", "nn.Cell", "register_buffer")
def every_buffer_persistent(register, cell, name, tensor, persistent=True):
    return register(cell, name, tensor)


@fault("cell.to-float", "nn.Cell", "to_float")
def to_float_does_nothing(convert, cell, dtype):
    return cell


@fault("cell.recompute", "nn.Cell", "recompute")
def recompute_does_nothing(recompute, cell, **_):
    pass


@fault("cell.insert", "nn.Cell", "insert_child_to_cell")
def insert_errors_swallowed(insert, cell, *arguments):
    with contextlib.suppress(KeyError):
        insert(cell, *arguments)


@fault("modes", "", "set_context")
def graph_mode_runs_eagerly(set_context, **settings):
    return set_context(**{**settings, "mode": 1})


@fault("modes.mutable", "", "mutable")
def mutable_does_nothing(mutable, value, **_):
    return value


@fault("modes.jit", "", "jit")
def jit_does_nothing(jit, function):
    return function


@pytest.mark.parametrize("name", FAULTS)
def test_the_suite_catches(name):
    topic, path, attribute, replacement = FAULTS[name]

    def is_caught_by(case):
        with pytest.MonkeyPatch.context() as patch:

            def tamper(owner):
                for part in filter(None, path.split(".")):
                    owner = getattr(owner, part)
                original = getattr(owner, attribute)
                patch.setattr(owner, attribute, lambda *args, **kwargs: replacement(original, *args, **kwargs))

            damaged = status_of(case, RELEASE, tamper=tamper)
        return any(status.failed for status in damaged) and all(status.passed for status in status_of(case, RELEASE))

    # Graph mode would compile the fault's own code, and fail for that reason alone.
    mode = "graph" if topic in ("modes", "modes.mutable") else "pynative"
    cases = [case for case in suite() if case.name.startswith(topic) and case.mode == mode]
    assert any(map(is_caught_by, gated(cases, RELEASE)))
