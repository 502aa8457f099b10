"""Renames a thing or an action's word inside the option labels that examples `pick`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from string import Formatter

from attrs import frozen

from rulewright.compiler.api.rules import Analysis, ir, nodes
from rulewright.dsl.tree import Item

# The runtime's templates for the labels of options, by file, line and turn.
Templates = dict[tuple[str, int, int], str]


@frozen
class Relabelling:
    """Only running the example can confirm one that isn't sure."""

    label: str
    is_sure: bool


def labels_with(program: Analysis, name: str) -> Iterator[tuple[str, Item]]:
    """Each with the name of its example."""
    pattern = _whole_words(name)
    lines = {line.span: line for decl in program.declared.examples for line in decl.line.walk()}
    for example in program.lowered.examples:
        for step in (step for step in example.steps if step.labels):
            said = (item for item in lines[step.span].run[1:] if item.text in step.labels)
            yield from ((example.name, item) for item in said if pattern.search(item.text))


def templates_in(program: Analysis) -> Templates:
    bodies = [*program.lowered.bodies.values()]
    bodies += (action.body + action.cleanup for action in program.lowered.actions)
    found: Templates = {}
    turns: Counter[tuple[str, int]] = Counter()
    for ask in (node for body in bodies for node in nodes(body) if isinstance(node, ir.Ask)):
        site, place = ask.site, (ask.span.source.path, ask.span.line)
        for template in site.labels or (f"{{{site.shape}}}", re.sub("[{}]", r"\g<0>\g<0>", site.decline)):
            turns[place] += 1
            found[*place, turns[place]] = template
    return found


def with_thing_renamed(
    label: str, old: str, new: str, names: Iterable[str], templates: Iterable[str]
) -> Relabelling:
    """The name stays where it is part of a longer name, or of an option's own wording."""
    pattern = _whole_words(old)
    fitting = [template for template in templates if _gaps_of(label, template) is not None]
    own = [template for template in fitting if any(map(pattern.search, _wordings(template)))]
    wordings = [words for template in own for words in _wordings(template)]
    longer = (text for text in (*names, *wordings) if pattern.search(text) and not pattern.fullmatch(text))
    kept = [found.span() for text in longer for found in _whole_words(text).finditer(label)]
    renamed = pattern.sub(
        lambda found: found[0] if any(start <= found.start() < end for start, end in kept) else new, label
    )
    # Another option could have the same label with the thing in a gap, or a text there could spell its name.
    rivals = [template for template in fitting if template not in own and any(_wordings(template))]
    is_in_doubt = bool(own and rivals) or any(map(pattern.fullmatch, wordings))
    return Relabelling(renamed, not is_in_doubt and not any("text}" in template for template in fitting))


def with_words_renamed(label: str, old: str, before: Templates, after: Templates) -> Relabelling:
    """As the options that could have had this label are now worded."""
    pattern, labels = _whole_words(old), set()
    for place, template in before.items():
        if any(map(pattern.search, _wordings(template))) and (gaps := _gaps_of(label, template)):
            now = after.get(place, template)
            labels.add(label if now == template else _filled(now, gaps))
    return Relabelling(min(labels - {label}, default=label), len(labels) <= 1)


def _wordings(template: str) -> list[str]:
    return [words.strip() for words, *_ in Formatter().parse(template)]


def _gaps_of(label: str, template: str) -> tuple[str, ...] | None:
    """If the template fits. The last is the number, if any, that tells two like options apart."""
    pieces = (
        re.escape(words) + ("(.+?)" if shape else "") for words, shape, *_ in Formatter().parse(template)
    )
    found = re.fullmatch("".join(pieces) + r"((?: \(\d+\))?)", label, re.IGNORECASE)
    return found.groups() if found else None


def _filled(template: str, gaps: Iterable[str]) -> str:
    left = iter(gaps)
    pieces = [words + (next(left) if shape else "") for words, shape, *_ in Formatter().parse(template)]
    return "".join([*pieces, *left])


def _whole_words(text: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(text)}(?!\w)", re.IGNORECASE)
