"""Sorts packs so that each comes after those that it needs or follows."""

import re

from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.parser import quoted
from rulewright.dsl.tree import Item, Run, span_of

from .headers import Header, other_lines, version_in
from .sources import Sources

# For each pack, those that it names, each with whether it needs that one or only follows it.
Dependencies = dict[Header, list[tuple[Header, bool]]]


class PackSorter:
    def __init__(self, sources: Sources, game: Header, packs: list[Header], report: Report) -> None:
        self._sources, self._game, self._report = sources, game, report
        self._packs = sorted(packs, key=lambda pack: pack.name)
        self._placed: Dependencies = {}

    def in_order(self) -> Dependencies:
        for pack in self._packs:
            self._place(pack, [])
        return self._placed

    def _place(self, pack: Header, waiting: list[Header]) -> None:
        if pack in self._placed:
            return
        if pack in waiting:
            also = [
                ("This pack is in the circle.", other.line.span) for other in waiting if other is not pack
            ]
            raise Mistake("cycle", "These packs each wait for another.", pack.line.span, "", also)
        self._check(pack)
        earlier = []
        for key in ("needs", "follows"):
            for item, least in pack.listed(key):
                other = self._called(item.text, [each for each in self._packs if each is not pack])
                if other is None and key == "needs":
                    raise self._not_loaded(item, pack)
                if other is not None:
                    _check_version(other, least)
                    self._place(other, [*waiting, pack])
                    earlier.append((other, key == "needs"))
        self._placed[pack] = earlier

    def _called(self, name: str, among: list[Header]) -> Header | None:
        """By the name in its header; failing that in any letter case, or by its folder or zip."""
        said = re.split(r"[/\\]", name.casefold().rstrip("/\\"))[-1].removesuffix(".zip")
        found = [each for each in among if each.name == name]
        if not found and not self._sources.as_released:
            found = [each for each in among if each.is_called(said)]
        return found[0] if found and all(each.name == found[0].name for each in found) else None

    def _not_loaded(self, item: Item, pack: Header) -> Mistake:
        others = [each.name for each in self._packs if each is not pack]
        if self._called(item.text, [pack, self._game]):
            message = "A pack sees itself and its game without asking."
            return Mistake("needs", message, item.span, f"Take `{item.span.text}` out of `needs`.")
        if item.text.casefold() in self._sources.libraries():
            hint = f"Write `uses: {item.text.casefold()}`."
            return Mistake("needs", f"`{item.text}` is a library, not a pack.", item.span, hint)
        hint = "Add it with --pack."
        if others:
            given = f"The other packs given are called: {', '.join(map(quoted, others))}."
            hint = f"{given}\nIf you mean none of those, add it with --pack."
        return Mistake("needs", f'The pack "{item.text}" is not loaded.', item.span, hint)

    def _check(self, pack: Header) -> None:
        twin = next(each for each in self._packs if each.name == pack.name)
        if twin is not pack:
            also = [("The other is here.", twin.line.span)]
            raise Mistake("duplicate", f'Two packs are called "{pack.name}".', pack.line.span, "", also)
        if pack.game is None or not self._game.is_called(pack.game.text):
            hint = f"Its header should read `pack {quoted(pack.name)} for {quoted(self._game.name)}`."
            raise Mistake("header", f"This pack is not for {self._game.name}.", pack.line.span, hint)
        for line in other_lines(pack.line):
            message = "A pack's header takes `author`, `version`, `uses`, `needs` and `follows`."
            self._report.add(Mistake("header", message, line.span))


def _check_version(pack: Header, least: Run) -> None:
    def parts(version: str) -> list[int]:
        return [int(part) for part in re.sub(r"(\.0+)+$", "", version or "0").split(".")]

    if least and parts(pack.version) < parts(version_in(least)):
        has = f"is version {pack.version}" if pack.version else "gives no version"
        message = f'This needs version {version_in(least)} or later, but "{pack.name}" {has}.'
        raise Mistake("needs", message, span_of(least), "", [("It is here.", pack.line.span)])
