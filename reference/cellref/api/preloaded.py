"""Importing this reads what the installation of any release needs, for a process that forks many of them."""

from cellref.api import exports
from cellref.profile.names import preload

preload(exports.modelled())
