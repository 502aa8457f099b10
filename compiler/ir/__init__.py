"""The typed intermediate representation (IR). Every name in it is resolved."""

from .builders import *  # noqa: F403
from .leaves import *  # noqa: F403
from .nodes import *  # noqa: F403
