"""What a process on one device sees of MindSpore's parallelism."""

import os

from cellref.core import holds, refuse
from cellref.ops.table import export
from cellref.profile import RankAlone

_SETTINGS = {
    "parallel_mode": "stand_alone",
    "device_num": 1,
    "global_rank": 0,
    "pipeline_stages": 1,
    "gradients_mean": False,
    "gradient_fp32_sync": True,
    "loss_repeated_mean": True,
    "full_batch": False,
    "parameter_broadcast": False,
    "enable_parallel_optimizer": False,
}


@export("context.ParallelMode")
class ParallelMode:
    STAND_ALONE = "stand_alone"
    DATA_PARALLEL = "data_parallel"
    HYBRID_PARALLEL = "hybrid_parallel"
    SEMI_AUTO_PARALLEL = "semi_auto_parallel"
    AUTO_PARALLEL = "auto_parallel"
    MODE_LIST = [STAND_ALONE, DATA_PARALLEL, HYBRID_PARALLEL, SEMI_AUTO_PARALLEL, AUTO_PARALLEL]  # noqa: RUF012


@export("context.get_auto_parallel_context")
def get_auto_parallel_context(attr_key: str) -> object:
    return _SETTINGS[attr_key] if attr_key in _SETTINGS else refuse(f"get_auto_parallel_context({attr_key!r})")


@export("context.set_auto_parallel_context")
def set_auto_parallel_context(**kwargs: object) -> None:
    for key, value in kwargs.items():
        if key not in _SETTINGS or type(value) is not type(_SETTINGS[key]) or value != _SETTINGS[key]:
            refuse(f"set_auto_parallel_context({key}={value!r})")


@export("context.reset_auto_parallel_context")
def reset_auto_parallel_context() -> None:
    """No setting can have left its default."""


def _without_cluster(variable: str, default: int) -> int:
    if holds(RankAlone.RAISES):
        raise RuntimeError("Distributed communication has not been initialised.")
    return refuse(f"the environment variable {variable} of a cluster") if variable in os.environ else default


export("communication.management.get_rank")(lambda: _without_cluster("RANK_ID", 0))
export("communication.management.get_group_size")(lambda: _without_cluster("RANK_SIZE", 1))
export("parallel._utils._get_parallel_mode")(lambda: _SETTINGS["parallel_mode"])
export("parallel._utils._get_gradients_mean")(lambda: _SETTINGS["gradients_mean"])
export("parallel._utils._get_device_num")(lambda: _SETTINGS["device_num"])
