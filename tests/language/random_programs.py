"""Random rules, each statement paired with a Python function that does what the reference says it does."""

from collections.abc import Callable
from contextlib import contextmanager, suppress
from typing import NamedTuple

PHASES = 4
PRELUDE = """
state:
    trace: list of number
    tally: number
action mark (value: number): add value to trace
action twice (job: effect):
    carry out job
    carry out job
rule "Gauge":
    as soon as tally modulo 3 = 2:
        choose alarm from [70, 71]
        mark alarm
"""


class Code(NamedTuple):
    lines: list[str]
    run: Callable


class End(Exception):
    pass


class Give(Exception):
    pass


class Stop(Exception):
    pass


class Table:
    """The reference's state. `answer(count)` gives the index of each choice."""

    def __init__(self, answer):
        self.answer = answer
        self.trace = []
        self.tally = 0
        self.scratch = 0
        self.running = []
        self.held = False
        self.alarmed = False

    def check(self):
        if not self.held:
            alarmed, self.alarmed = self.alarmed, self.tally % 3 == 2
            if self.alarmed and not alarmed:
                self.trace.append(70 + self.answer(2))


class Scope(NamedTuple):
    phase: int
    readable: tuple[str, ...] = ("part",)
    settable: tuple[str, ...] = ()
    gives: bool = False
    loops: bool = False
    leaves: bool = True


def under(header, code):
    return [header, *(f"    {line}" for line in code.lines)]


class Program:
    """Phases that call only later ones, so that every program ends. `name` tells programs apart."""

    def __init__(self, random, name):
        self.random = random
        self.name = name
        self.names = 0
        self.phases = {}
        self.lines = ["state:", f"    {name}scratch: number, per {name}1"]
        for phase in reversed(range(PHASES)):
            self.declare(phase)

    def declare(self, phase):
        title = f"{self.name}{phase}"
        body = self.block(Scope(phase, gives=True), 3)
        parts = {
            stage: self.block(scope, 1)
            for stage, scope in {
                "finally": Scope(phase),
                "when": Scope(phase, settable=("part",)),
                "instead of": Scope(phase, ("part", "result"), ("result",)),
                "before": Scope(phase),
                "after": self.random.choice(
                    [
                        Scope(phase, ("part", "result"), ("result",), leaves=False),
                        Scope(phase, ("part", "result")),
                    ]
                ),
            }.items()
            if self.random.random() < 0.35
        }
        self.lines += [*under(f"phase {title} (part: number), gives number:", body), "    give part"]
        for stage, code in parts.items():
            condition = ", if part modulo 3 = 0" if stage == "instead of" else ""
            if stage == "finally":
                self.lines += [f"    {line}" for line in under("finally:", code)]
            else:
                clause = Code(under(f"{stage} {title}{condition}:", code), None)
                self.lines += under(f'rule "{title} {stage}":', clause)
        self.phases[phase] = {"body": body, **parts}

    def call(self, table, phase, part):
        names = {"part": part, "result": 0}

        def run(stage):
            if stage in self.phases[phase]:
                self.phases[phase][stage].run(table, names)

        run("when")
        if "instead of" in self.phases[phase] and names["part"] % 3 == 0:
            run("instead of")
            return names["result"]
        outer = table.scratch
        table.scratch = 0 if phase == 1 else outer
        table.running.append(phase)
        try:
            with ends_here(phase):
                endings = []
                with noting(endings):
                    try:
                        run("before")
                        run("body")
                        names["result"] = names["part"]
                    except Give as given:
                        names["result"] = given.args[0]
                with noting(endings):
                    run("finally")
                # An outer phase has a lower number, and the `end` that goes furthest wins.
                if min(endings, default=phase) < phase:
                    raise End(min(endings))
                run("after")
        finally:
            table.running.pop()
            table.scratch = outer if phase == 1 else table.scratch
        return names["result"]

    def new_name(self):
        self.names += 1
        return f"n{self.names}x"

    def number(self, scope):
        constant, name = self.random.randrange(1, 9), self.random.choice(scope.readable)
        return self.random.choice(
            [
                (f"{constant}", lambda table, names: constant),
                (name, lambda table, names: names[name]),
                (f"({name} + {constant})", lambda table, names: names[name] + constant),
                (f"({name} + tally)", lambda table, names: names[name] + table.tally),
                (f"({name} - {self.name}scratch)", lambda table, names: names[name] - table.scratch),
            ]
        )

    def block(self, scope, depth):
        parts = []
        for _ in range(self.random.randint(1, 3 if depth < 3 else 4)):
            makers = [self.mark, self.store, self.choose, self.let]
            makers += [self.assign] * 2 * bool(scope.settable)
            makers += [self.invoke] * 2 * (scope.leaves and scope.phase < PHASES - 1)
            makers += [self.leave] * scope.leaves
            makers += [self.branch, self.loop, self.menu, self.effect, self.together] * (depth > 0)
            code, scope = self.random.choice(makers)(scope, depth - 1)
            parts.append(code)

        def run(table, names):
            for part in parts:
                part.run(table, names)

        return Code([line for part in parts for line in part.lines], run)

    def naming(self, scope, line, value, settable=True):
        name = self.new_name()
        code = Code([line.format(name)], lambda table, names: names.update({name: value(table, names)}))
        return code, scope._replace(
            readable=(*scope.readable, name), settable=scope.settable + (name,) * settable
        )

    def mark(self, scope, depth):
        text, value = self.number(scope)
        return Code([f"mark {text}"], lambda table, names: table.trace.append(value(table, names))), scope

    def store(self, scope, depth):
        (text, value), target = self.number(scope), self.random.choice(["tally", "scratch"])

        def run(table, names):
            setattr(table, target, value(table, names) % 10)
            table.check()

        return Code([f"set {self.name * (target == 'scratch')}{target} to {text} modulo 10"], run), scope

    def choose(self, scope, depth):
        return self.naming(scope, "choose {} from [0, 1, 2]", lambda table, names: table.answer(3), False)

    def let(self, scope, depth):
        text, value = self.number(scope)
        return self.naming(scope, f"let {{}} be {text}", value)

    def assign(self, scope, depth):
        (text, value), name = self.number(scope), self.random.choice(scope.settable)
        return Code(
            [f"set {name} to {text}"], lambda table, names: names.update({name: value(table, names)})
        ), scope

    def invoke(self, scope, depth):
        (text, value), phase = self.number(scope), self.random.randrange(scope.phase + 1, PHASES)
        line = f"let {{}} be {self.name}{phase} {text}"
        return self.naming(scope, line, lambda table, names: self.call(table, phase, value(table, names)))

    def leave(self, scope, depth):
        (text, value), phase = self.number(scope), self.random.randint(0, scope.phase)
        ways = [f"end {self.name}{phase}", *[f"give {text}"] * scope.gives, *["stop repeating"] * scope.loops]
        way = self.random.choice(ways)

        def run(table, names):
            found = value(table, names)
            if found % 2 == 0 and (phase in table.running or not way.startswith("end")):
                raise {"end": End(phase), "give": Give(found), "stop": Stop()}[way.split()[0]]

        return Code([f"if {text} modulo 2 = 0: {way}"], run), scope

    def branch(self, scope, depth):
        (text, value), one, other = self.number(scope), self.block(scope, depth), self.block(scope, depth)
        lines = under(f"if {text} modulo 2 = 1:", one) + under("otherwise:", other)
        return Code(
            lines, lambda table, names: (one if value(table, names) % 2 else other).run(table, names)
        ), scope

    def loop(self, scope, depth):
        (text, value), item = self.number(scope), self.new_name()
        body = self.block(scope._replace(readable=(*scope.readable, item), loops=True), depth)

        def run(table, names):
            with suppress(Stop):
                for each in [value(table, names), 5]:
                    names[item] = each
                    body.run(table, names)

        return Code(under(f"for each {item} in [{text}, 5]:", body), run), scope

    def menu(self, scope, depth):
        bodies = self.block(scope, depth), self.block(scope, depth)
        if self.random.random() < 0.5:
            lines = under('may "One":', bodies[0]) + under("otherwise:", bodies[1])
        else:
            options = under('option "One":', bodies[0]) + under('option "Other":', bodies[1])
            lines = under("choose:", Code(options, None))
        return Code(lines, lambda table, names: bodies[table.answer(2)].run(table, names)), scope

    def effect(self, scope, depth):
        body = self.block(scope._replace(settable=(), gives=False, loops=False), depth)
        return Code(
            under("twice:", body), lambda table, names: [body.run(table, names) for _ in range(2)]
        ), scope

    def together(self, scope, depth):
        body = self.block(scope._replace(gives=False, loops=False), depth)

        def run(table, names):
            outer, table.held = table.held, True
            try:
                body.run(table, names)
            finally:
                table.held = outer
                table.check()

        return Code(under("simultaneously:", body), run), scope


@contextmanager
def ends_here(phase):
    try:
        yield
    except End as end:
        if end.args[0] != phase:
            raise


@contextmanager
def noting(endings):
    try:
        yield
    except End as end:
        endings.append(end.args[0])
