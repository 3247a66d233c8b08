"""How optimizers, training steps, losses and data sets differ between releases."""

from cellref.profile.switch import Switch


class StepCount(Switch, rule="library.global-step"):
    EVERY_STEP = "each step of a built-in optimizer adds one to global_step"
    IN_GET_LR = "get_lr adds one, and only if a rate or a decay follows a schedule"


class SgdDecay(Switch, rule="library.sgd-weight-decay"):
    LIKE_OTHERS = "SGD decays weights as the other optimizers do"
    IN_KERNEL = "its kernel decays every Parameter, by its group's decay times loss_scale"
    WITHOUT_GROUPS = "its kernel decays every Parameter by the constructor's value, whatever the groups say"


class AdamState(Switch, rule="library.adam-state"):
    SCALAR_POWERS = "Adam's powers of beta are 0-d, and it has no vhat unless it uses AMSGrad"
    WITH_MAXIMA = "the powers have the shape (1,), and it always has vhat"


class DefaultSens(Switch, rule="library.train-step"):
    NONE = "TrainOneStepCell gives no sens unless asked, so its network may have several outputs"
    ONE = "it always fills a sens like its one output"


class GradReducer(Switch, rule="library.train-step"):
    CELL = "on one device its grad_reducer is a child cell"
    FUNCTION = "it is a function"


class OverflowStart(Switch, rule="library.overflow-status"):
    PASSES = "on a CPU, start_overflow_check gives its input back"
    CLEARS_STATUS = "it runs an op that has no CPU kernel"


class SmoothingTerm(Switch, rule="library.cross-entropy"):
    WEIGHTED = "class weights and ignored labels count in the smoothing term as in the rest of the loss"
    PLAIN = "that term has no weights, and is averaged over all samples"


class ScoreShift(Switch, rule="library.cross-entropy"):
    BY_ROW = "cross_entropy shifts each row of scores by its own largest"
    SHARED = "it shifts all rows by the largest score of all, so a row far below underflows"


class BceLabelGradient(Switch, rule="library.bce-label-gradient"):
    GIVEN = "binary cross entropy has a gradient towards its labels"
    ZERO = "that gradient is zero"


class DatasetLength(Switch, rule="library.dataset-length"):
    SIZE = "len() of a data set is its size"
    ABSENT = "it raises TypeError"


class RankAlone(Switch, rule="library.rank-without-cluster"):
    ONE_DEVICE = "before communication is initialised, the rank is 0 and the group's size is 1"
    RAISES = "asking for either raises RuntimeError"
