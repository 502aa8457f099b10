"""Declares rules by name. Their clauses are lowered later, once every phrase is known."""

from rulewright.dsl.accessors import name_in, no_rows
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.parser import quoted
from rulewright.dsl.source import Span
from rulewright.dsl.tree import Line, Run, span_of

from ..memo import never_reuse
from ..model import Decl, Kind, Rule, ThingDef, Unit
from ..stages.declarations import Declarations
from .builder import Declarer
from .syntax import header_of, instead_of_repeating, name_suggestion, needs_unit

CLAUSE_OPENINGS = ("as soon as", "instead of", "cannot", "allow", "when", "before", "after", "change")
_FIRST_WORDS = {"hint", "rule", *(words.split()[0] for words in CLAUSE_OPENINGS)}
CONDITIONS = ("if", "unless", "during")


def is_rule(line: Line) -> bool:
    """A named rule, or a bare clause."""
    if not line.run or line.run[0].key not in _FIRST_WORDS:
        return False
    return is_hint(line) or any(
        line.starts(words) and len(line.run) > len(words.split()) for words in ("rule", *CLAUSE_OPENINGS)
    )


def is_hint(line: Line) -> bool:
    return line.starts("hint") and len(line.run) > 1 and line.run[1].sort == "text"


def declare_rule(declared: Declarer, decl: Decl, owner: ThingDef | Kind | None = None) -> Rule:
    rule = read_rule(declared, decl, owner)
    if rule.named:
        earlier = next((each for each in declared.rules if each.named and each.name == rule.name), None)
        if earlier is not None:
            also = [("It was first declared here.", earlier.decl.span)]
            hint = instead_of_repeating(decl.unit, earlier.home, f"replace rule {quoted(rule.name)}:")
            raise Mistake("duplicate", f'There is already a rule "{rule.name}".', decl.span, hint, also)
        declared.note(decl.line.run[1].span, rule)
    declared.rules.append(rule)
    return rule


def read_rule(declared: Declarer, decl: Decl, owner: ThingDef | Kind | None) -> Rule:
    kind = owner.kind if isinstance(owner, ThingDef) else owner
    if kind is None or kind.name == "Game":
        owner, level = None, 0
    elif isinstance(owner, Kind):
        level = 0
    else:
        level = 1 if declared.is_among(kind, "Scenario", "Campaign", "Variant") else 2
    if not decl.line.starts("rule"):
        return Rule(owner.name if owner else declared.game.name, decl, (decl.line,), owner, level)
    header = header_of(decl, "before rule", "after rule", "anywhere", "internal", "explained")
    no_rows(decl.line)
    name = name_in(header.head[1:], decl.span, "a rule").text
    neighbours = [(key.split()[0], run) for key, run in header.options.items() if key.endswith(" rule")]
    return Rule(
        name, header.decl, decl.line.block, owner, level, True, "anywhere" in header.options, neighbours
    )


def rule_named(declared: Declarations, unit: Unit, run: Run, at: Span) -> Rule:
    # A rule may be added or renamed while all else that is declared stays as it was.
    never_reuse()
    name = name_in(run, at, "a rule").text
    named = {rule.name.casefold(): rule for rule in reversed(declared.rules) if rule.named}
    rule = named.get(name.casefold())
    if rule is None:
        if name.casefold() in declared.broken_words:
            raise AlreadyReported
        hint = name_suggestion(run[0], (each.name for each in named.values()))
        raise Mistake("unknown", f'There is no rule "{name}".', span_of(run), hint)
    if rule.home not in unit.sees:
        raise needs_unit(span_of(run), name, rule.home)
    declared.note(span_of(run), rule)
    return rule
