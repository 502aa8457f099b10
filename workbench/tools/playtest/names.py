"""What a report calls the rules, effects and kinds that it counts."""

from rulewright.compiler.api.english import kind_word, titles_in_words
from rulewright.compiler.api.files import Sources
from rulewright.compiler.api.rules import analyse
from rulewright.runtime.english import capital, plural


class Names:
    def __init__(self, sources: Sources) -> None:
        self._declared = analyse(sources, with_examples=False, only=set()).declared
        self._titles = titles_in_words(self._declared)

    def rule(self, title: str) -> str:
        """In a campaign, an ending's title goes on to say which scenario it followed."""
        head, after, scenario = title.rpartition(", after ")
        if title not in self._titles and head in self._titles:
            return f"{self._titles[head]}{after}{scenario}"
        return self._titles.get(title) or capital(title)

    def kind(self, name: str) -> str:
        words = {each.name: kind_word(each) for each in self._declared.kind("Thing").family()}
        return capital(plural(words[name]))
