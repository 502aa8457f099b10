"""Renders a clause's pattern as English: the action that it hooks, or the value that it changes."""

import re

from rulewright.compiler.api.rules import LINKING_WORDS, ActionDef, Field, Pattern, Tag, types, with_article
from rulewright.dsl.tree import Line, Run, flatten, text_of

from ..english import denied, is_verb, possessive, stated, with_s, without_s
from .expressions import Renderer

_GAP = re.compile(r"\{([^{}]*)\}")


class PatternWording:
    """`run` is a whole pattern, as the compiler read it, and `line` the clause or statement that it is in."""

    def __init__(self, renderer: Renderer, run: Run, line: Line) -> None:
        entry = renderer.readings.at(run)
        assert entry is not None and isinstance(entry[1], Pattern)
        self._pattern: Pattern = entry[1]
        self._scope = entry[2]
        self._renderer = renderer
        renderer.readings.mention(self._pattern.target)
        gaps = self._pattern.gaps
        self._used = {item.text for each in line.walk() for item in flatten(each.run) if item not in run}
        self._said = {name: self._gap(name, gap) for name, gap in gaps.items()}
        self._run = run[: -len(gaps["actor"]) - 1] if "actor" in gaps else run
        self._opens_with_gap = any(gap[0] is run[0] for gap in gaps.values())
        self._words = self._pieces()

    def after(self, opening: str) -> str:
        """A clause that starts with "when", "before", "after" or "instead of"."""
        if said := self._told() or self._statement():
            return f"whenever {said}, instead" if opening == "instead of" else f"{opening} {said}"
        return f"{'on' if opening == 'when' else opening} {self.noun()}"

    def forbidden(self, modal: str) -> str:
        words = self._words
        if self._opens_with_gap and len(words) > 1:
            verb = "be" if words[1] == "is" else without_s(words[1])
            return " ".join([words[0], modal, verb, *words[2:], *self._by()])
        if is_verb(words):
            anyone = "no one can" if modal == "cannot" else f"anyone {modal}"
            return " ".join([f"{self._said['actor']} {modal}" if "actor" in self._said else anyone, *words])
        return f"{self.noun()} {modal} happen"

    def noun(self) -> str:
        words = self._words
        if self._opens_with_gap or is_verb(words):
            return " ".join([f"“{' '.join(words)}”", *self._by()])
        if words[-2:] == ["of", "you"]:
            return " ".join(["your", *words[:-2], *self._by()])
        return " ".join(["the", *words, *self._by()])

    def value(self) -> str:
        """The value or field that a `change` is about."""
        target = self._pattern.target
        if isinstance(target, Field) and target.kind is not None:
            return " ".join([possessive(self._words[0]), *self._words[2:], *self._by()])
        if self._words[-2:] == ["of", "you"]:
            return " ".join(["your", *self._words[:-2], *self._by("for")])
        return " ".join([*["the"] * (not self._opens_with_gap), *self._words, *self._by("for")])

    def holding(self, holds: bool) -> str:
        """The test that a `change` is about, stated or denied."""
        words, say = self._words, stated if holds else denied
        if not self._opens_with_gap or len(words) < 2:
            return f"{'' if holds else 'it is not so that '}{' '.join([*words, *self._by('for')])}"
        return say(words[0], "is" if words[1] == "." else words[1], [*words[2:], *self._by("for")])

    def _statement(self) -> str:
        words = self._words
        if self._opens_with_gap and len(words) > 1:
            return stated(words[0], words[1], [*words[2:], *self._by()])
        if is_verb(words) and not self._is_phase():
            return stated(self._said.get("actor", "anyone"), with_s(words[0]), words[1:])
        return ""

    def _told(self) -> str:
        """As the table would tell it, if that leaves out nothing that the pattern asks for."""
        action = self._pattern.target
        assert isinstance(action, ActionDef)
        told = action.options.get("told as", ())
        if len(told) != 1 or not re.match(r"\{\w+\} [a-z]", told[0].text) or self._is_phase():
            return ""
        names = set(_GAP.findall(told[0].text))
        asked = {name for name, gap in self._pattern.gaps.items() if not self._is_open(name, gap)}
        said = {"actor": "anyone"} | self._said
        if not asked <= names <= said.keys() or said[_GAP.findall(told[0].text)[0]] == "you":
            return ""
        # A space or a thing that the clause goes on to speak of must have been introduced.
        untold = [
            f"{self._words[self._words.index(said[each.name]) - 1]} {said[each.name]}"
            for each in self._pattern.params
            if each.name in self._used - names
            and each.type.tag is Tag.THING
            and said.get(each.name) in self._words[1:]
        ]
        return " ".join([_GAP.sub(lambda gap: said[gap[1]], told[0].text), *untold])

    def _is_phase(self) -> bool:
        return self._pattern.target.decl.line.starts("phase")

    def _by(self, word: str = "by") -> list[str]:
        return [word, self._said["actor"]] if "actor" in self._said else []

    def _pieces(self) -> list[str]:
        gaps = {gap[0]: name for name, gap in self._pattern.gaps.items()}
        pieces, at, run = [], 0, self._run
        while at < len(run):
            name = gaps.get(run[at])
            size = len(self._pattern.gaps[name]) if name else 1
            if at and not name and len(text_of(run[at - 1 : at + 1]).casefold().split(" the ")) > 1:
                pieces.append("the")
            following = run[at + size : at + size + 1]
            if not name:
                pieces.append(run[at].text)
            elif (
                self._is_idle(name)
                and not following
                and len(pieces) > 1
                and pieces[-1] in ("with", "to", "for")
            ):
                # Anything fits the last gap, and nothing more is said of it.
                pieces.pop()
            elif not (
                at and following and following[0].key not in LINKING_WORDS and self._is_any_number(name)
            ):
                # `roll count dice` is just "roll dice".
                pieces.append(self._said[name])
            at += size
        return pieces

    def _is_any_number(self, name: str) -> bool:
        is_number = any(each.name == name and each.type == types.NUMBER for each in self._pattern.params)
        return is_number and self._is_open(name, self._pattern.gaps[name])

    def _is_idle(self, name: str) -> bool:
        return self._is_open(name, self._pattern.gaps[name]) and name not in self._used

    def _is_open(self, name: str, gap: Run) -> bool:
        own_name = gap[0].text == name != "actor" and name not in self._scope.names
        return len(gap) == 1 and (own_name or gap[0].key in ("anything", "anyone"))

    def _gap(self, name: str, gap: Run) -> str:
        if not self._is_open(name, gap):
            return self._renderer.run(gap)
        if gap[0].text != name:
            return gap[0].text
        if name in ("here", "there"):
            return (
                f"a space (“{self._renderer.plain(gap)}”)"
                if name == "here" and name in self._used
                else "a space"
            )
        return f"any {name}" if self._is_any_number(name) or name.endswith("s") else with_article(name)
