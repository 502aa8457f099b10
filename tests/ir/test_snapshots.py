"""Small games, each beside the IR of its own routines.

After changing a pass, run this with RULEWRIGHT_SNAPSHOTS=write, and read the difference.
"""

import os
from pathlib import Path

import pytest

from rulewright.compiler.pipeline import ir_text
from rulewright.compiler.project.sources import read_sources

GAMES = sorted(Path(__file__).with_name("snapshots").glob("*.rules"))


@pytest.mark.parametrize("rules", GAMES, ids=lambda path: path.stem)
def test_the_ir_is_as_reviewed(rules):
    parts = ir_text(read_sources(rules)).split("\n\n")
    # The library's routines, and those that the compiler adds at the header, would only be noise.
    own = (part for part in parts if "# std/" not in part and ".rules:1\n" not in part)
    actual, snapshot = "\n\n".join(own) + "\n", rules.with_suffix(".ir")
    if os.environ.get("RULEWRIGHT_SNAPSHOTS") == "write":
        snapshot.write_text(actual, "utf-8")
    assert actual == snapshot.read_text("utf-8")
