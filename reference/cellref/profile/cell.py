"""How a cell's structure and settings differ between releases."""

from cellref.profile.switch import Switch


class MissingConstruct(Switch, rule="cell.definition.construct-required"):
    RETURNS_NONE = "the call warns and gives None"
    CLASS_IS_CHECKED = "the call raises unless the class defines construct"
    CONSTRUCT_RAISES = "the base class's construct raises"


class MissingInit(Switch, rule="cell.definition.base-init"):
    FAILS_AT_CREATION = "TypeError from the C++ base class"
    FAILS_AT_USE = "AttributeError"


class Finalizer(Switch, rule="cell.definition.base-init"):
    RUNTIME_ERROR = "dropping an uninitialised cell raises RuntimeError inside __del__"
    ATTRIBUTE_ERROR = "it raises AttributeError"
    SILENT = "it raises nothing"


class TensorAttribute(Switch, rule="cell.attributes.tensor-storage"):
    HIDDEN = "PyNative mode keeps it outside vars()"
    PLAIN = "an ordinary attribute"


class TupleAttribute(Switch, rule="cell.parameter-tuple.storage"):
    HIDDEN = "PyNative mode keeps a ParameterTuple outside vars()"
    PLAIN = "an ordinary attribute"


class HiddenDeletion(Switch, rule="cell.attributes.delete"):
    RAISES = "del removes a hidden attribute, then raises AttributeError"
    WORKS = "as for any attribute"


class KindChange(Switch, rule="cell.attributes.over-plain-value"):
    TYPE_ERROR = "a Parameter or a child cannot replace another kind of value"
    KEY_ERROR = "only a name that another registry holds is refused"


class ClearedParameter(Switch, rule="cell.attributes.none-over-parameter"):
    BREAKS_LISTING = "listing Parameters then raises AttributeError"
    SKIPPED = "it is left out"


class TensorOverCleared(Switch, rule="cell.attributes.none-over-parameter"):
    TYPE_ERROR = "assigning a Tensor to a Parameter that was set to None is a TypeError"
    ATTRIBUTE_ERROR = "it is an AttributeError"


class ChildName(Switch, rule="cell.insert.child"):
    UNCHECKED = "a name of None counts as empty"
    MUST_BE_TEXT = "TypeError"


class NewDataShape(Switch, rule="cell.attributes.tensor-of-other-shape"):
    CHECKED = "set_data keeps the shape"
    FREE = "it takes any shape"


class DefaultName(Switch, rule="cell.naming.default-name"):
    SHARED = "every unnamed Parameter is called Parameter"
    NUMBERED = "each is called Parameter#n"


class DuplicateNames(Switch, rule="cell.naming.duplicates"):
    KEPT = "graph mode raises ValueError"
    REPLACED_BY_PATHS = "the first call renames them"


class LazyInput(Switch, rule="cell.lazy.arguments"):
    FILLED = "a call initialises a lazy Tensor argument"
    GARBAGE = "ops read uninitialised memory"
    REJECTED = "RuntimeError"


class TrainPhase(Switch, rule="cell.flags.training-argument"):
    UNLESS_FALSE = "only set_train(False) selects the predict phase"
    BY_TRUTH = "any false value does"


class ToFloat(Switch, rule="cell.copy.to-float"):
    NATIVE_SETTING = "it leaves no flag, and a deep copy loses it"
    FLAGS = "it sets fp16, fp32 and bf16"


class ToFloatInputs(Switch, rule="cell.to-float.untouched-input"):
    CAST = "PyNative mode casts the cell's inputs on entry"
    UNTOUCHED = "only ops cast"


class ToFloatAfterError(Switch, rule="cell.to-float.exception"):
    RESTORED = "an exception in construct ends the cast"
    LEAKED = "later ops anywhere keep casting"


class EagerRecompute(Switch, rule="cell.recompute.support"):
    REJECTED = "recompute() raises TypeError in PyNative mode"
    FLAGS_ONLY = "it only sets the flags, as in graph mode"
    RERUN_ONLY = "it sets no flag and ignores its options"
    RERUN_AND_FLAGS = "it sets the flags and ignores its options"
    COMPLETE = "it also checks its options"


class RecomputeSetInGraphMode(Switch, rule="cell.recompute.set-in-graph-mode"):
    GRAPH_ONLY = "PyNative mode does not rerun construct"
    BOTH_MODES = "it does"


class RecomputeTwice(Switch, rule="cell.recompute.twice"):
    REJECTED = "RuntimeError"
    IGNORED = "the second call adds nothing"


class RecomputeFlag(Switch, rule="cell.recompute.flags"):
    NO_RECOMPUTE = "output_no_recompute=True"
    OUTPUT_RECOMPUTE = "output_recompute=False"


class NoRecomputeFlag(Switch, rule="cell.recompute.output-flag"):
    ACCEPTED = "PyNative mode ignores output_no_recompute"
    REJECTED_AT_CALL = "calling the cell raises TypeError"
    REJECTED_WHEN_SET = "add_flags raises TypeError"


class EagerInputCheck(Switch, rule="cell.set-inputs.tensor-check"):
    CHECKED = "PyNative calls are checked against set_inputs"
    NONE = "they are not"


class InputMismatch(Switch, rule="cell.set-inputs.scalar-check"):
    LENIENT = "another dtype is a ValueError, and set_inputs' number replaces the call's"
    STRICT = "another dtype is a TypeError, and another number a ValueError"


class InputCount(Switch, rule="cell.set-inputs.count"):
    ALWAYS_CHECKED = "set_inputs checks its count against construct"
    CHECKED_IN_GRAPH_MODE = "only in graph mode"


class SingleProcessShard(Switch, rule="cell.parallel.shard"):
    REJECTED = "AssertionError"
    RETURNS_SELF = "it does nothing, and returns the cell"
    RETURNS_NONE = "it does nothing, and returns None"


class GraphOnlyMethods(Switch, rule="cell.parallel.data-parallel"):
    GUARDED = "set_data_parallel, offload and place raise in PyNative mode"
    OPEN = "they work in both modes"


class StateHandle(Switch, rule="cell.state-dict.hook-handles"):
    REMOVABLE = "a RemovableHandle, which is a context manager"
    PRIVATE_REMOVABLE = "the same, named _RemovableHandle"
    HOOK_HANDLE = "the HookHandle of the other hooks"


class LoadHookResult(Switch, rule="cell.state-dict.hook-effects"):
    ASSERTION_ERROR = "a load post-hook that returns something raises AssertionError"
    RUNTIME_ERROR = "it raises RuntimeError"


class CopiedParameter(Switch, rule="cell.copy.frozen"):
    UNFROZEN = "a deep copy requires a gradient again"
    SAME = "it keeps requires_grad"


class Pickling(Switch, rule="cell.copy.pickle"):
    BROKEN = "a cell with a Parameter cannot be loaded again"
    BARE_CELLS = "a cell without ops can"


class CellText(Switch, rule="library.cell-text"):
    ANGLED = "Dense<...>"
    ROUND = "Dense(...)"


class AssignmentInConstruct(Switch, rule="modes.effects.parameter-assignment"):
    RACES = "in unsynchronised PyNative mode, ops that came earlier may see the new value"
    IN_ORDER = "program order holds"


class LoadReport(Switch, rule="library.checkpoint"):
    MISSING = "load_param_into_net lists the Parameters that it did not find"
    MISSING_AND_UNUSED = "it also lists the entries that it did not use"


class RecomputeOptions(Switch, rule="cell.recompute.non-reentrant"):
    PARALLEL_ONLY = "recompute() takes only its three options for several devices"
    REENTRANT = "it also takes use_reentrant and output_recompute"


class InsertAtEnd(Switch, rule="cell.containers.insert-at-end"):
    REJECTED = "CellList.insert needs the index of an existing cell"
    APPENDS = "it also takes the length"


class EmptyPrefix(Switch, rule="cell.naming.update"):
    REJECTED = "update_parameters_name raises ValueError on its own default"
    ACCEPTED = "the names become the paths"


class RecomputeHelper(Switch, rule="cell.recompute.extra-child"):
    PUBLIC_CHILD = "the cell that reruns construct becomes the child recompute_cell"
    CHILD = "it becomes the child _recompute_cell"
    CHILD_EXCEPT_IN_CONTAINERS = "the same, but SequentialCell and CellDict keep it apart"


class DynamicLength(Switch, rule="cell.set-inputs.dynamic-length"):
    CHECKED = "a sequence must keep the length given to set_inputs"
    FREE = "one declared with dynamic_len may change it"
