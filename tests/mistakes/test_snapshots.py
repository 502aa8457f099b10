"""Realistic mistakes in a pack for the Crypt, each beside the whole of what its author is told.

After changing a message, run this with RULEWRIGHT_SNAPSHOTS=write, and read the difference.
"""

import os
import re
from pathlib import Path

import pytest

from rulewright.compiler.project.sources import read_sources
from rulewright.workbench.tools.check.diagnose import check_game

from .authoring import CRYPT, write

ROOT = Path(__file__).parents[2]
SNAPSHOTS = sorted(Path(__file__).with_name("snapshots").glob("*.txt"))
CASE = re.compile(r"(?ms)^=== ([^\n]*)\n(.*?)^---\n(.*?)(?=^=== |\Z)")
CASES = {
    found[1]: (path, found[2], found[3])
    for path in SNAPSHOTS
    for found in CASE.finditer(path.read_text("utf-8"))
}
HEADER = 'pack "Mine" for crypt, language 1\n'


def messages(folder, rules):
    game = write(folder / "crypt", CRYPT)
    pack = write(
        folder / "mine", rules if rules.startswith(("pack", "# No header")) else HEADER + rules, "pack.rules"
    )
    text = "\n\n".join(map(str, check_game(read_sources(game, [pack]))))
    return text.replace(f"{folder}{os.sep}", "").replace(os.sep, "/") + "\n\n"


@pytest.mark.parametrize("name", CASES)
def test_the_message_is_as_reviewed(tmp_path, name):
    path, rules, expected = CASES[name]
    actual = messages(tmp_path, rules)
    if os.environ.get("RULEWRIGHT_SNAPSHOTS") == "write":
        opening = f"=== {name}\n{rules}---\n"
        path.write_text(path.read_text("utf-8").replace(opening + expected, opening + actual), "utf-8")
    else:
        assert actual.strip() == expected.strip()
    assert "mine/pack.rules:" in actual
    assert not re.search(r"\b(token|NEWLINE|INDENT|DEDENT|Traceback|None)\b", actual)


def test_every_code_is_explained_in_the_docs():
    first_cells = re.findall(r"(?m)^\| (`[^|]+`) \|", (ROOT / "docs/messages.md").read_text("utf-8"))
    explained = re.findall(r"`([a-z-]+)`", " ".join(first_cells))
    source = "".join(
        path.read_text("utf-8") for top in ("dsl", "compiler") for path in (ROOT / top).rglob("*.py")
    )
    used = set(re.findall(r'[Mm]istake\(\s*"([a-z-]+)"', source))
    assert len(used) > 30 and used <= set(explained)
    assert len(CASES) == sum(len(CASE.findall(path.read_text("utf-8"))) for path in SNAPSHOTS) >= 60
