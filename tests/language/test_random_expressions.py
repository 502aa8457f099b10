"""Random expressions over constants, fields and nested queries have the values that Python gives them."""

import operator
from random import Random

import pytest
from feature_games import field

FIELDS = {"alpha": 2, "beta": -7, "gamma": 0}
DIGITS = [3, 1, 4, 1, 5]
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
DIVISION = {"/": operator.floordiv, "modulo": operator.mod}
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.eq,
    "is not": operator.ne,
}
RULES = """
game "Expressions", language 1:
    players: 1
    play:
        set alpha to 2
        set beta to -7
        set digits to [3, 1, 4, 1, 5]
{lines}
state:
    alpha: number
    beta: number
    gamma: number
    digits: list of number
    found: list of number
"""


def tying(best):
    return lambda items, rank: [item for item in items if rank(item) == best(map(rank, items))]


def without(items, unwanted):
    return [item for at, item in enumerate(items) if items[: at + 1].count(item) > unwanted.count(item)]


class Expressions:
    """Each method gives the text of an expression, and a function from names to its value."""

    def __init__(self, random):
        self.random = random

    def form(self, template, meaning, *parts):
        text = template.format(*(text for text, _ in parts))
        return f"({text})", lambda names: meaning(*(value(names) for _, value in parts))

    def one_of(self, forms, depth, bound):
        template, meaning, *makers = self.random.choice(forms)
        return self.form(template, meaning, *(make(depth - 1, bound) for make in makers))

    def number(self, depth, bound):
        if depth <= 0:
            name, constant = self.random.choice([*FIELDS, *bound * 3]), self.random.randint(-3, 6)
            return self.random.choice(
                [(name, lambda names: names[name]), (f"({constant})", lambda _: constant)]
            )
        number, items = self.number, self.items
        by = self.random.choice([2, 3, -2])
        forms = [
            *((f"{{}} {sign} {{}}", meaning, number, number) for sign, meaning in ARITHMETIC.items()),
            *((f"{{}} {sign} {by}", lambda a, f=f: f(a, by), number) for sign, f in DIVISION.items()),
            ("-{}", operator.neg, number),
            ("if {} then {} else {}", lambda test, a, b: a if test else b, self.truth, number, number),
            ("sum of {}", sum, items),
            ("number of {}", len, items),
            ("lowest of [{}, {}]", min, number, number),
            ("highest of ({} and [{}])", lambda each, a: max([*each, a]), items, number),
            ("position of {} in {}", lambda a, each: each.index(a) + 1 if a in each else 0, number, items),
        ]
        return self.one_of(forms, depth, bound)

    def truth(self, depth, bound):
        number, items, truth = self.number, self.items, self.truth
        forms = [(f"{{}} {sign} {{}}", meaning, number, number) for sign, meaning in COMPARISONS.items()]
        if depth > 0:
            forms += [
                ("{} and {}", operator.and_, truth, truth),
                ("{} or {}", operator.or_, truth, truth),
                ("{} is {}", operator.eq, truth, truth),
                ("{} is not {}", operator.ne, truth, truth),
                ("not {}", operator.not_, truth),
                ("any {}", bool, items),
                ("no {}", operator.not_, items),
                ("{1} is in {0}", operator.contains, items, number),
                ("{} contains all of {}", lambda have, need: not without(need, have), items, items),
                ("{} is {}", operator.eq, items, items),
            ]
        return self.one_of(forms, depth, bound)

    def items(self, depth, bound):
        if depth <= 0:
            return self.random.choice([("digits", lambda _: DIGITS), ("[2, 1]", lambda _: [2, 1])])
        if self.random.random() < 0.5:
            return self.query(depth, bound)
        number, items = self.number, self.items
        forms = [
            ("[{}]", lambda a: [a], number),
            ("[{}, {}]", lambda a, b: [a, b], number, number),
            ("{} and {}", operator.add, items, items),
            ("{} without {}", without, items, items),
            ("reversed {}", lambda each: each[::-1], items),
            ("different {}", lambda each: sorted(set(each), key=each.index), items),
            ("first {} of {}", lambda count, each: each[: max(0, count)], number, items),
            ("if {} then {} else {}", lambda test, a, b: a if test else b, self.truth, items, items),
        ]
        return self.one_of(forms, depth, bound)

    def query(self, depth, bound):
        template, meaning, make = self.random.choice(
            [
                ("{0} in {1} where {2}", lambda items, test: list(filter(test, items)), self.truth),
                ("{0} in {1} where {2}", lambda items, test: list(filter(test, items)), self.truth),
                ("{0} in {1} with the lowest {2}", tying(min), self.number),
                ("{0} in {1} with the highest {2}", tying(max), self.number),
                ("{0} in {1} ordered by {2}", lambda items, rank: sorted(items, key=rank), self.number),
                ("{2} for each {0} in {1}", lambda items, value: list(map(value, items)), self.number),
            ]
        )
        # Two names only, so that inner ones often hide outer ones.
        name = self.random.choice(["one", "other"])
        (source, items), (body, value) = self.items(depth - 1, bound), make(depth - 1, (*bound, name))
        text = template.format(name, source, body)
        return f"({text})", lambda names: meaning(items(names), lambda item: value(names | {name: item}))


@pytest.mark.parametrize("batch", range(2))
def test_compiled_expressions_agree_with_python(compile_rules, batch):
    expressions = Expressions(Random(batch))
    cases = [expressions.number(4, ()) for _ in range(100)]
    cases = [(text, value) for text, value in cases if len(text) < 400]
    lines = "\n".join(f"        add {text} to found" for text, _ in cases)
    found = field(compile_rules(RULES.format(lines=lines)).start(seed=1), "found")
    assert len(found) > 50
    for (text, value), actual in zip(cases, found, strict=True):
        assert actual == value(FIELDS), text
