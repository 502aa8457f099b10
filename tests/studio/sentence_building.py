"""Drives the sentence builder through its requests, as the page does."""

import json
import random
from collections.abc import Iterator
from pathlib import Path

from rulewright.workbench.session.errors import Refused
from rulewright.workbench.studio.dispatch import answer
from rulewright.workbench.studio.workspace import Workspace

FILE = "pack.rules"


class Author:
    def __init__(self, game: str | Path, text: str) -> None:
        self.workspace = Workspace(game, {FILE: text})

    @property
    def text(self) -> str:
        return self.workspace.files[FILE]

    @property
    def errors(self) -> list[str]:
        return [str(each) for each in self.workspace.diagnostics if each.severity == "error"]

    def ask(self, name, /, **body):
        reply = answer(self.workspace, f"sentences/{name}", json.loads(json.dumps({"file": FILE, **body})))
        if "files" in reply:
            self.workspace = self.workspace.with_files(reply["files"])
        return json.loads(json.dumps(reply))

    def block(self, header: str):
        number = next(at for at, line in enumerate(self.text.splitlines(), 1) if line.startswith(header))
        return self.ask("block", line=number)

    def line(self, header: str, words: str):
        found = (each for section in self.block(header)["sections"] for each in walk(section["lines"]))
        return next(each for each in found if shown(each["node"], "{}") == words)

    def offers(self, spot, query="", count=16):
        return self.ask("offers", spot={"file": FILE, **spot}, query=query, count=count)["offers"]

    def offered(self, spot, query="", count=16) -> list[str]:
        return [shown(each["node"], "{}") for each in self.offers(spot, query, count)]

    def choose(self, spot, offer):
        return self.ask("choose", spot={"file": FILE, **spot}, choice=offer["choice"])["address"]

    def pick(self, spot, query: str):
        """Takes the first offer that a search finds, and gives the address of its line."""
        return self.choose(spot, self.offers(spot, query, 1)[0])

    def do_anything(self, header: str, chance: random.Random) -> None:
        """One of all that the page has a button for. An offer must never be refused; a move may be."""
        block = self.block(header)
        # What runs in the setup is run by `check`, which no reading of a line can foresee.
        is_for_play = lambda each: "setup" not in each["title"].lower()  # noqa: E731
        sections = list(filter(is_for_play, block["sections"]))
        lines = [line for section in sections for line in walk(section["lines"])]
        if lines and chance.random() < 0.15:
            address = chance.choice(lines)["address"]
            try:
                self.ask("move", address=address, way=chance.choice(["up", "down", "in", "out"]))
            except Refused:
                pass
            return
        creating = [each["create"] for each in block["addable"] if each["isUsual"] and is_for_play(each)]
        parents = [each for each in sections if each["canAdd"]] + [each for each in lines if each["inner"]]
        groups = [
            [{"address": block["address"], "mode": "line", "create": each} for each in creating],
            *[[{"address": each["address"], "mode": "line"} for each in parents]] * 3,
            [{"address": each["address"], "mode": "option"} for each in lines if each["sort"] == "clause"],
            *[[{"address": each["address"], "path": path} for each in lines for path in paths(each["node"])]]
            * 4,
        ]
        spot = chance.choice(chance.choice([each for each in groups if each]))
        if offers := self.offers(spot, chance.choice(["", "", *"abcdeilmnoprstuw"]), count=6):
            self.choose(spot, chance.choice(offers))


def walk(lines) -> Iterator[dict]:
    for line in lines:
        yield line
        yield from walk(line["block"])


def paths(node, path=()) -> Iterator[tuple[int, ...]]:
    yield path
    for part in node["parts"]:
        if not isinstance(part, str):
            yield from paths(part, (*path, part["at"]))


def shown(node, form: str = "[{}]") -> str:
    """By default, with each tile in square brackets."""
    return form.format(
        " ".join(each if isinstance(each, str) else shown(each, form) for each in node["parts"])
    )
