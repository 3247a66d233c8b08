"""How hooks differ between releases. Unless a member says otherwise, it is about PyNative mode."""

from cellref.profile.switch import Switch


class ForwardSubject(Switch, rule="hooks.forward.subject"):
    ID_STRING = "the first argument is text such as Net(1401)"
    CELL = "it is the cell"


class BackwardSubject(Switch, rule="hooks.backward.subject"):
    ID_STRING = "the first argument is text such as Net(1401)"
    CELL = "it is the cell"


class GradientOrder(Switch, rule="hooks.backward.arguments"):
    OUTPUTS_FIRST = "the gradients of the outputs, then those of the inputs"
    INPUTS_FIRST = "the gradients of the inputs, then those of the outputs"


class BareGradient(Switch, rule="hooks.backward.bare-tensor"):
    REJECTED = "a backward hook must return a tuple"
    WRAPPED = "a lone tensor stands for a tuple of one"


class UnpairedHook(Switch, rule="hooks.backward.no-input-gradient"):
    SKIPPED = "a backward hook does not run when no input needs a gradient"
    CALLED_WITH_NONE = "it runs last, and gets (None,)"


class UnpairedInRecompute(Switch, rule="hooks.backward.no-input-gradient"):
    AFTER_THE_CELL = "a hook that still waits for its input gradients runs when a recomputed cell's backward pass ends"
    AT_THE_END = "it runs when the whole backward pass ends"


class UnusedSlot(Switch, rule="hooks.backward.unused-slots"):
    ZEROS = "an unused input or output shows as zeros"
    NONE = "it shows as None"


class BackwardSpan(Switch, rule="hooks.dispatch.span"):
    CONSTRUCT = "forward hooks lie outside the backward hook"
    WITH_FORWARD_HOOKS = "they lie inside"


class HookedValues(Switch, rule="hooks.backward.non-tensor-inputs"):
    FLATTENED_ARGUMENTS = "every argument goes through the hook's op, a lone tuple is spread and keywords are lost"
    KEPT_ARGUMENTS = "every argument goes through the hook's op"
    TENSORS = "only top-level tensors do"


class RepeatedHookInput(Switch, rule="hooks.backward.later-uses"):
    ONE_GETS_SUM = "a tensor that a hooked cell gets twice has its gradient counted once"
    EACH_GETS_SUM = "it is counted for each input"


class HookedList(Switch, rule="hooks.backward.list-output"):
    REJECTED = "a cell with a backward hook that returns a list is a RuntimeError"
    FAILS_GOING_BACK = "it is one when a gradient reaches the list"
    UNHOOKED = "the list passes by the hook"


class NestedBackwardHooks(Switch, rule="hooks.backward.order"):
    LIMITED = "a third hook op after the start of one cell is a RuntimeError"
    WORK = "innermost first"


class HookedSecondOrder(Switch, rule="hooks.backward.higher-order"):
    FAILS = "RuntimeError"
    REAPPLIED = "the hook acts in each backward pass"


class PreHookSize(Switch, rule="hooks.forward-pre.count"):
    FREE = "a pre-hook may change the number of inputs"
    CHECKED = "TypeError"


class ForwardHookSize(Switch, rule="hooks.forward.count"):
    FREE = "a forward hook may change a tuple output's length"
    CHECKED = "TypeError"


class ArityCheck(Switch, rule="hooks.register.arity"):
    AT_CALL = "a wrong signature shows when the hook runs"
    AT_REGISTRATION = "TypeError at once"


class AcceptedHooks(Switch, rule="hooks.register.callable"):
    FUNCTIONS = "functions and methods only"
    CALLABLES = "anything callable"


class CompiledHooks(Switch, rule="hooks.compiled.active"):
    IGNORED_WITH_WARNING = "registering in graph mode warns and does nothing"
    IGNORED = "it does nothing"
    APPLIED = "hooks are compiled in"


class HookChanges(Switch, rule="hooks.compiled.later-changes"):
    RECOMPILE = "registering or removing any hook outdates compiled code"
    MISSED = "compiled code keeps the hooks of its first call, unless MS_DEV_JIT_AST_ENABLE_GUARD=1"


class ForwardHookOnBprop(Switch, rule="hooks.bprop.forward-hook"):
    REGISTERED = "it runs"
    DROPPED = "registration silently does nothing"


class CompiledPreHookOnBprop(Switch, rule="hooks.bprop.pre-hook"):
    FAILS = "RuntimeError in a graph-mode gradient"
    HIDDEN = "bprop gets the inputs from before the hook"


class FirstHookDuringCall(Switch, rule="hooks.call.register-in-construct"):
    APPLIES_NOW = "a forward hook registered in construct acts on that call"
    APPLIES_NEXT = "a cell without hooks takes a short cut that misses it"


class InsertedFunction(Switch, rule="hooks.operator.insert-effects"):
    COMPILED = "InsertGradientOf's function is compiled, so its side effects are lost"
    PYTHON = "it runs as Python"


class InsertedNone(Switch, rule="hooks.operator.insert-gradient-none"):
    REJECTED = "InsertGradientOf's function must return a gradient"
    KEEPS_GRADIENT = "None leaves it as it is"


class TensorHookChain(Switch, rule="hooks.tensor.chain"):
    LAST_ONLY = "a new hook replaces the old, and may not return None"
    CHAINED = "in registration order"


class JitBackwardHook(Switch, rule="hooks.register.jit-hook"):
    ACCEPTED = "a backward hook may be decorated with jit"
    REJECTED = "TypeError, as for the other hooks"


class HandleKind(Switch, rule="hooks.handle.type"):
    FOLLOWS_CELL = "it has no handle_id, and remove() fails once its cell is gone"
    NUMBERED = "it has a handle_id, and needs no cell"


class CompiledTensorHooks(Switch, rule="hooks.tensor.call"):
    IGNORED = "register_hook warns and does nothing in graph mode"
    APPLIED = "as in PyNative mode"


class TapSecondOrder(Switch, rule="hooks.tap-second-order"):
    UNRELIABLE = "a second derivative through InsertGradientOf or HookBackward crashes or fails"
    FAILS = "it raises if the second backward pass reaches the op"
    REAPPLIED = "the function acts in each backward pass"


class TensorHookSecondOrder(Switch, rule="hooks.tap-second-order"):
    FAILS = "a second derivative through a tensor's hook is a RuntimeError"
    REAPPLIED = "the hook acts in each backward pass"


class CompiledTapSecondOrder(Switch, rule="hooks.tap-second-order"):
    ONCE = "in compiled code, InsertGradientOf and a tensor's hook act in the first backward pass only"
    REAPPLIED = "they act in each"


class HookOnConstant(Switch, rule="hooks.tensor.needs-gradient"):
    ACCEPTED = "any tensor may have a hook"
    REJECTED = "under a gradient call, one on the result of ops on constants is a RuntimeError"


class UnreachedParameter(Switch, rule="hooks.tensor.unreached"):
    SKIPPED = "the hook of a Parameter that gets no gradient does not run"
    GETS_ZEROS = "it runs on zeros"


class UnaskedParameter(Switch, rule="hooks.tensor.unreached"):
    SKIPPED = "the hook of a Parameter whose gradient is not asked for does not run"
    GETS_ZEROS = "it runs on zeros"


class TappedGradient(Switch, rule="hooks.operator.gradient-type"):
    BARE = "HookBackward's function gets tensors without arithmetic and returns no tuple; the op keeps its input's id"
    TENSOR = "it gets ordinary tensors, and the op gives a new one"


class AdjacentHookOps(Switch, rule="hooks.operator.adjacent"):
    FAIL = "a compiled gradient through two hook ops in a row is a RuntimeError"
    CRASH = "it kills the process"


class LaterCallValues(Switch, rule="hooks.backward.second-call"):
    STALE_ARGUMENTS = "a later gradient call keeps the first's hooked or stopped arguments, if no op has read them"
    STALE = "it also keeps the outputs of bprop cells"
    FRESH = "each call stands alone"


class SplitStopGradient(Switch, rule="hooks.compiled.stop-gradient"):
    FAILS = "stop_gradient both in and outside a compiled branch or hooked cell can be a RuntimeError"
    WORKS = "as anywhere else"


class CompiledRecompute(Switch, rule="hooks.compiled.parameter-hook-repeats"):
    INLINED = "a Parameter's hook runs once in a recomputed cell"
    OWN_GRAPH = "it runs once more for each recomputed cell around its use"
