"""What a report calls the rules, effects and kinds that it counts."""

import re

from rulewright.compiler.api.english import kind_word, titles_in_words
from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import analyse
from rulewright.dsl.parser import syntax_tree
from rulewright.dsl.tree import Line, text_of
from rulewright.runtime.english import capital, plural

from .tally import Ending

_ENDS = re.compile(r"win|lose|tie|finish by score|.* (wins|loses)", re.IGNORECASE)


class Names:
    def __init__(self, sources: Sources) -> None:
        self._declared = analyse(sources, with_examples=False, only=set()).declared
        self._files = {source.path: source for source in sources.files()}
        self._titles = titles_in_words(self._declared)

    def rule(self, title: str) -> str:
        """In a campaign, an ending's title goes on to say which scenario it followed."""
        head, after, scenario = title.rpartition(", after ")
        if title not in self._titles and head in self._titles:
            return f"{self._titles[head]}{after}{scenario}"
        return self._titles.get(title) or capital(title)

    def ending(self, ending: Ending) -> str:
        """Where a rule or phase has several endings, what it says or tests tells them apart."""
        title, source = self.rule(ending.rule), self._files.get(ending.file)
        if source is None or ending.result == "unfinished":
            return title
        lines, trail = syntax_tree(source).lines, list[tuple[Line, ...]]()
        while found := tuple(each for each in lines if each.span.line <= ending.line):
            trail.append(found)
            lines = found[-1].block
        whole = trail[0][-1].walk() if trail else ()
        if sum(bool(_ENDS.fullmatch(text_of(each.run))) and not each.block for each in whole) < 2:
            return title
        return f"{title}: {condition}" if (condition := _said(trail) or _condition(trail)) else title

    def kind(self, name: str) -> str:
        words = {each.name: kind_word(each) for each in self._declared.kind("Thing").family()}
        return capital(plural(words[name]))


def _said(trail: list[tuple[Line, ...]]) -> str:
    """The author's words, if the line before the ending says something that never varies."""
    *earlier, _ = trail[-1]
    run = earlier[-1].run if earlier and earlier[-1].starts("say") else ()
    return run[1].text if len(run) == 2 and run[1].sort == "text" and "{" not in run[1].text else ""


def _condition(trail: list[tuple[Line, ...]]) -> str:
    """`trail` has each line that holds the ending, outermost first, after those before it in its block."""
    for *earlier, line in reversed(trail[1:]):
        if line.block and text_of(line.run).casefold() != "otherwise":
            is_a_test = any(
                map(line.starts, ("if", "unless", "otherwise", "as soon as", "after", "before", "when"))
            )
            if is_a_test:
                return text_of(line.run)
        elif tests := [each for each in earlier[-1:] if each.starts("if")]:
            if line.block or any(_ENDS.fullmatch(text_of(each.run)) for each in tests[0].block):
                return f"unless {text_of(tests[0].run[1:])}"
    return ""
