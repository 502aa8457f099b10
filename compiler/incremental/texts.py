"""Words the things' rules for a table, and reads only the files that an edit could have reworded."""

import json

from attrs import astuple

from rulewright.dsl.source import Source

from ..cache import key_for, recall, store
from ..english.excerpts import command_labels, files_with_commands, goal_labels
from ..english.layout import Text
from ..english.readings import Readings
from ..english.things import files_with_figures, is_commented, spans_told, table_texts
from ..lower.goals import key_of, objectives_in
from ..model import ThingDef
from ..pipeline import analyse, compiler_limits
from ..project.sources import Sources
from ..stages.declarations import Declarations
from .outline import Outline, key_of_files


def rules_texts(sources: Sources, with_examples: bool) -> dict[int | str, str]:
    """By a thing's number; and by text or key, each built-in statement after a `may`, and each goal."""
    last = _LastTexts()
    analysis = analyse(sources, with_examples, keep_readings=True, only=last.files_to_read)
    with compiler_limits(analysis.declared.game.header.span):
        readings = Readings(analysis)
        texts: dict[int | str, str] = dict([*table_texts(readings, last.lines).items()])
        labels = last.labels | command_labels(readings)
        labels |= {file: labels.get(file, {}) | own for file, own in goal_labels(readings).items()}
    kept: dict[str, object] = {key: labels.get(file, {}) for file, key in last.files.items()}
    kept |= {key: [*map(astuple, last.lines[thing])] for thing, key in last.things.items()}
    store(last.key, json.dumps(kept).encode())
    return texts | {text: label for file in last.files for text, label in labels.get(file, {}).items()}


class _LastTexts:
    def files_to_read(self, declared: Declarations) -> set[Source]:
        spans = spans_told(declared)
        files = files_with_commands(declared) | {span.source for own in spans.values() for _, span in own}
        goals = {key_of(each.run): each.decl.span.source for each in objectives_in(declared)}
        files |= {*goals.values()}
        self.key = key_for("lines", Outline(declared).vocabulary_key())
        self.files = {
            file: key_of_files(declared, [file]) for file in sorted(files, key=lambda each: each.name)
        }
        # A comment may quote any starting value.
        commented = {rule.owner for rule in declared.rules if is_commented(declared, rule)}
        self.things = {
            thing: key_for(thing.kind.name, [(name, self.files[at.source], at.start) for name, at in own])
            for thing, own in spans.items()
            if own and commented.isdisjoint((thing, *thing.models))
        }
        kept = json.loads(recall(self.key) or "{}")
        self.labels: dict[Source, dict[str, str]] = {
            file: kept[key] for file, key in self.files.items() if key in kept
        }
        self.lines: dict[ThingDef, list[Text]] = {
            thing: [Text(*each) for each in kept[key]] for thing, key in self.things.items() if key in kept
        }
        unworded = {span.source for thing in spans.keys() - self.lines.keys() for _, span in spans[thing]}
        # Another file's rule may have made a condition here into a goal.
        unworded |= {file for key, file in goals.items() if key not in self.labels.get(file, ())}
        return unworded | (files - self.labels.keys()) | files_with_figures(declared)
