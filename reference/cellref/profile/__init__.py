"""The ways in which releases differ, by topic. Every switch can be imported from here."""

from cellref.profile.autodiff import *  # noqa: F403
from cellref.profile.bprop import *  # noqa: F403
from cellref.profile.cell import *  # noqa: F403
from cellref.profile.error_classes import *  # noqa: F403
from cellref.profile.hooks import *  # noqa: F403
from cellref.profile.library import *  # noqa: F403
from cellref.profile.modes import *  # noqa: F403
from cellref.profile.training import *  # noqa: F403
