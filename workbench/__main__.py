"""Runs the command line where the `rulewright` script is not on the path."""

import sys

from .cli import main

sys.exit(main())
