"""A project that is edited by requests, as the page edits one."""

from pathlib import Path
from textwrap import dedent

from rulewright.workbench.studio.dispatch import answer
from rulewright.workbench.studio.workspace import Workspace

HERE = Path(__file__).parent


class Project:
    def __init__(self, rules="", game="cellar", **files):
        self._header = f'pack "Mine" for {game}, language 1\n'
        folder = HERE / game if (HERE / game).is_dir() else game
        files = {name.replace("_", "."): text for name, text in files.items()}
        self.workspace = Workspace(folder, {"pack.rules": self._header + dedent(rules), **files})

    def ask(self, request, /, **body):
        return answer(self.workspace, request, body)

    def edit(self, request, /, **body):
        self.workspace = self.workspace.with_files(self.ask(request, **body)["files"])

    def set(self, sort, name, field, value):
        self.edit("things/set", key=[sort, name, field], value=value)

    def value(self, name, field):
        form = self.ask("things/form", name=name)
        return next(each["value"] for each in form["slots"] + form["moreSlots"] if each["key"][2] == field)

    def text(self, name="pack.rules"):
        """Without its header or its `this file is` line."""
        text = self.workspace.files[name]
        return text.partition("\n")[2].strip("\n") if name.endswith(".rules") else text

    def errors(self):
        return [each.message for each in self.workspace.diagnostics if each.severity == "error"]


def rules(text):
    return dedent(text).strip("\n")
