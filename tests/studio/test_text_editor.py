"""The text editor's requests. Offsets are the page's: UTF-16 units, with one for each line break."""

import subprocess
import sys
from pathlib import Path

import pytest

from rulewright.workbench.studio.dispatch import answer
from rulewright.workbench.studio.workspace import Workspace

KEEP = Path(__file__).parent / "keep"
TEXT = 'pack "Mine" for keep, language 1:\n    version: 1\n\n# 🎲\ncard Feint:\n    play: '


def ask(name, ending, **body):
    workspace = Workspace(KEEP, {"pack.rules": (TEXT + ending).replace("\n", "\r\n")})
    return answer(workspace, f"text/{name}", {"file": "pack.rules", **body})


# The die is two units long.
END = len(TEXT) + 1


def test_a_message_marks_its_word_and_brings_its_fix():
    [message] = ask("messages", "strike Orge for 1\n")["messages"]
    assert (message["from"], message["to"]) == (END + 7, END + 11)
    assert message["fixes"][0]["files"]["pack.rules"].endswith("play: strike Ogre for 1\r\n")


def test_completion_goes_on_from_what_is_typed():
    [first, *_] = ask("complete", "stri\n", offset=END + 4)["candidates"]
    assert (first["snippet"], first["from"], first["to"]) == (
        "strike ${1:victim} for ${2:amount}",
        END,
        END + 4,
    )


def test_a_hover_is_plain_prose_and_code():
    told = ask("hover", "strike Ogre for 1\n", offset=END + 2)
    assert (told["from"], told["to"]) == (END, END + 6)
    assert told["about"] == [
        {"text": "strike (victim: Monster) for (amount: number)", "isCode": True},
        {"text": "Takes health away.", "isCode": False},
    ]


@pytest.mark.slow
def test_neither_editor_needs_the_language_servers_libraries():
    code = (
        "import sys, rulewright.workbench.studio.text, rulewright.workbench.studio.sentences;"
        "sys.exit(any(name in sys.modules for name in ('pygls', 'lsprotocol')))"
    )
    assert subprocess.run([sys.executable, "-P", "-c", code], check=False).returncode == 0
