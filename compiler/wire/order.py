"""The order in which rules apply: by level, then by `before rule` and `after rule`, then as declared."""

from rulewright.dsl.diagnostics import Mistake, Report
from rulewright.dsl.tree import span_of

from ..declare.rules import rule_named
from ..model import Rule
from ..stages.lowered import Lowered

_LEVELS = ("a general rule", "a scenario's rule", "a card's rule")


def rank_rules(program: Lowered, report: Report) -> dict[Rule, int]:
    earlier: dict[Rule, list[Rule]] = {rule: [] for rule in program.rules}
    for rule in program.rules:
        for side, run in rule.neighbours:
            with report.attempt():
                other = rule_named(program.declared, rule.decl.unit, run, rule.decl.span)
                first, second = (rule, other) if side == "before" else (other, rule)
                if first.level > second.level:
                    message = (
                        f"{_LEVELS[first.level].capitalize()} always comes after {_LEVELS[second.level]}."
                    )
                    raise Mistake(
                        "order", message, span_of(run), "", [("The other rule is here.", other.decl.span)]
                    )
                earlier[second].append(first)
    ranks: dict[Rule, int] = {}
    for rule in sorted(program.rules, key=lambda rule: rule.level):
        with report.attempt():
            _rank(rule, earlier, ranks, [])
    return ranks


def _rank(rule: Rule, earlier: dict[Rule, list[Rule]], ranks: dict[Rule, int], waiting: list[Rule]) -> None:
    if rule in waiting:
        circle = waiting[waiting.index(rule) :]
        ranks.update(dict.fromkeys(waiting, 0))
        also = [("This rule is in the circle.", other.decl.span) for other in circle[1:]]
        raise Mistake("cycle", "These rules each ask to come before another.", rule.decl.span, "", also)
    if rule not in ranks:
        for other in earlier[rule]:
            _rank(other, earlier, ranks, [*waiting, rule])
        ranks[rule] = len(ranks)


def check_overrides(program: Lowered, report: Report) -> None:
    for action in program.actions:
        forbidding = {clause.rule for clause in action.clauses if clause.stage == "cannot"}
        for clause in action.clauses:
            rule = clause.despite
            if rule is not None and rule not in forbidding and rule.decl.unit is rule.home and rule.lines:
                message = f'The rule "{rule.name}" doesn\'t forbid this action.'
                report.add(
                    Mistake("clause", message, clause.routine.span, "", [("It is here.", rule.decl.span)])
                )
