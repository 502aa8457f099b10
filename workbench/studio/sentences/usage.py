"""Counts what the game's own things say, and where, so that the likeliest offers come first."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from attrs import Factory, frozen

from rulewright.compiler.api.rules import Analysis, Rehearsal
from rulewright.dsl.tree import Line

from .nodes import LineReader, Node
from .outline import Sort, inner_sort, is_stub, root_of
from .sections import Section, sections_in

# Where a form stands, said in several ways, from the most exact to the loosest.
Context = tuple[str, ...]

# Each looser way of saying where counts for this much of the one before.
_FADING = 0.08


def line_context(section: Section, sort: Sort, parent: str) -> Context:
    """`parent` is the form of the line whose block it is in."""
    gives = section.field.type.tag.value if section.field and sort is Sort.VALUE else ""
    return f"{section.topic} {sort.value} {parent}", f"{section.topic} {sort.value}", f"{sort.value} {gives}"


def gap_context(topic: str, parent: str, at: int, role: str, tag: str) -> Context:
    return f"{topic} {parent} {at}", f"{parent} {at}", f"{role} {tag}"


def context_of(topic: str, parent: Node, at: int) -> Context:
    want = parent.children[at].want
    return gap_context(topic, parent.form, at, want.role, want.type.tag.value if want.type else "")


@frozen
class Usage:
    """Holds only text, so it outlives the analysis that it was counted from."""

    forms: dict[str, Counter[str]] = Factory(dict)
    texts: dict[str, Counter[str]] = Factory(dict)
    # For each form, the things that use it; for each text, the names from other lines that it needs.
    users: dict[str, list[str]] = Factory(dict)
    locals: dict[str, list[str]] = Factory(dict)
    topics: Counter[str] = Factory(Counter)

    @staticmethod
    def of(program: Analysis, rehearsal: Rehearsal) -> "Usage":
        usage, game = Usage(), program.declared.game
        for source, unit in program.declared.units_by_file.items():
            if unit is game and source not in unit.example_files:
                root = root_of(source)
                for at in range(len(root.block)):
                    for section in sections_in(program, unit, root, at):
                        usage._count_section(section, rehearsal, root)
        return usage

    def likelihoods(self, context: Context) -> dict[str, float]:
        """Of each form."""
        return _shares(self.forms, context)

    def favourites(self, context: Context) -> dict[str, float]:
        """Whole texts that have stood there, each with its likelihood."""
        return _shares(self.texts, context)

    def _count_section(self, section: Section, rehearsal: Rehearsal, root: Line) -> None:
        # The general rules are the game's machinery, which says little about what an author will write.
        if section.owner is None:
            return
        self.topics[section.topic] += 1
        reader = LineReader(section.rehearsed(rehearsal, root))
        lines = tuple(line for _, line in section.lines(root))
        for node, context in _uses(section, reader, lines, section.sort(root), ""):
            self.users[node.form] = sorted({*self.users.get(node.form, ()), section.owner.name})
            leaves = (each for each in node.walk() if each.scope and each.text in each.scope.names)
            self.locals[node.text] = sorted({each.text for each in leaves} - {"it"})
            for where in context:
                self.forms.setdefault(where, Counter())[node.form] += 1
                self.texts.setdefault(where, Counter())[node.text] += 1


def _uses(
    section: Section, reader: LineReader, lines: tuple[Line, ...], sort: Sort, parent: str
) -> Iterator[tuple[Node, Context]]:
    for line in (each for each in lines if not is_stub(each) and not each.starts("hint")):
        top = reader.node(line, sort, section.gives)
        yield top, line_context(section, sort, parent)
        for node in top.walk():
            yield from (
                (child, context_of(section.topic, node, at)) for at, child in enumerate(node.children)
            )
        if inner := inner_sort(line, sort):
            yield from _uses(section, reader, line.block, inner, top.form)


def _shares(counts: dict[str, Counter[str]], context: Context) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    for depth, where in enumerate(context):
        found = counts.get(where, Counter())
        total = found.total()
        for key, count in found.items():
            shares[key] += _FADING**depth * count / total
    return shares
