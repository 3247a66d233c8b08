"""The ways in which releases differ, by topic. Every switch can be imported from here."""

from cellref.profile.autodiff import *  # noqa: F403
from cellref.profile.bprop import *  # noqa: F403
from cellref.profile.cell import *  # noqa: F403
from cellref.profile.error_classes import *  # noqa: F403
from cellref.profile.hooks import *  # noqa: F403
from cellref.profile.library import *  # noqa: F403
from cellref.profile.modes import *  # noqa: F403
from cellref.profile.pending_autograd import *  # noqa: F403
from cellref.profile.pending_compiler import *  # noqa: F403
from cellref.profile.pending_fuzz import *  # noqa: F403
from cellref.profile.pending_ops import *  # noqa: F403
from cellref.profile.pending_training import *  # noqa: F403
from cellref.profile.pending_vision import *  # noqa: F403
