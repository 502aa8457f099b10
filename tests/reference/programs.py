"""Well-typed games, drawn by Hypothesis. An action and its rules call only later actions, so all end."""

from typing import NamedTuple

from hypothesis import strategies as st

ACTIONS = ("alpha", "beta", "gamma", "delta")
PRELUDE = """
kind Hero:
    health: number = 3
    wounds: number = 0, per beta
    friend: Hero or nothing, while in play
    might: number, computed
state:
    tally: number
    coins: number = 3
    scratch: number, per gamma
    trace: list of number
    party: pile of Hero, in play
    bench: pile of Hero, hidden
value power of (one: Hero), gives number: one.health + 1
action mark (value: number): add value to trace
action spend (price: number):
    requires coins >= price
    lower coins by price
action bench one:
    may choose one from party
    put one in bench
    spend one.health - 2
action twice (job: effect):
    carry out job
    carry out job
"""


class Scope(NamedTuple):
    """What a block may use. It may call the actions from `level` on."""

    level: int = 0
    numbers: tuple[str, ...] = ("tally", "coins", "scratch")
    heroes: tuple[str, ...] = ("Ann", "Bob")
    settable: tuple[str, ...] = ()
    gives: bool = False
    loops: bool = False

    def with_number(self, name, settable=False):
        return self._replace(numbers=(name, *self.numbers), settable=self.settable + (name,) * settable)

    def with_hero(self, name):
        return self._replace(heroes=(name, *self.heroes))

    def sealed(self):
        return self._replace(settable=(), gives=False, loops=False)


def under(header, lines):
    return [header, *(f"    {line}" for line in lines)]


@st.composite
def games(draw):
    return Writer(draw(st.randoms(use_true_random=False))).game()


class Writer:
    def __init__(self, random):
        self.random = random
        self.names = 0
        self.general_rules = []
        self.bans = []

    def pick(self, *choices):
        return self.random.choice(choices)

    def sometimes(self, text):
        return self.pick("", "", text)

    def several(self, least, most):
        return range(self.random.randint(least, most))

    def new_name(self):
        self.names += 1
        return f"n{self.names}x"

    def game(self):
        rounds = under(
            "for each seat in Player:", [f"as (if seat is player 1 then Ann else Bob): {ACTIONS[0]} tally"]
        )
        play = under("repeat 2 times:", [*rounds, *self.block(Scope(), 1)])
        header = [
            "players: 2",
            *under("setup:", ["put Ann in party", "put Bob in party"]),
            *under("play:", play),
        ]
        lines = [*under('game "Drawn", language 1:', header), PRELUDE]
        for level in range(len(ACTIONS)):
            lines += self.action(level)
        for _ in self.several(3, 6):
            lines += self.general_rule()
        for name, seat in (("Ann", 1), ("Bob", 2)):
            own = [line for _ in self.several(0, 1) for line in self.clause(Scope().with_hero("this"))]
            lines += under(f"hero {name}:", [f"might: this.health + {seat}", *own])
        lines += under("kind Hero:", self.clause(Scope().with_hero("this")))
        setup = ["setup: set Bob.controller to player 2"]
        return "\n".join([*lines, *under("scenario Arena:", [*setup, *self.clause(Scope())])])

    def action(self, level):
        scope = Scope(level + 1).with_number("part")
        limit = self.sometimes(f", at most 3 times per {self.pick('scenario', *ACTIONS[:level])}") * bool(
            level
        )
        lines = [f"requires {self.test(scope)} or part < 5"] * self.pick(0, 0, 0, bool(level))
        costs = range(self.pick(0, 0, 0, 1, 2) * bool(level))
        lines += [f"costs {self.pick('spend 1', 'spend 1', 'bench one')}" for _ in costs]
        lines += [f"may choose {self.new_name()} from [1, 2]"] * self.pick(0, 0, bool(costs or limit))
        lines += [*self.block(scope._replace(gives=True), 2, least=2)]
        lines += [f"{action} {self.number(scope)}" for action in ACTIONS[level + 1 : level + 2]]
        lines += [f"give {self.number(scope)}"]
        lines += under("finally:", self.block(scope, 0)) if self.pick(False, False, True) else []
        return under(
            f"{self.pick('action', 'phase')} {ACTIONS[level]} (part: number), gives number{limit}:", lines
        )

    def general_rule(self):
        name, clause = self.new_name(), self.clause(Scope())
        # Each is placed only against one declared before it, so that the order has no circle.
        order = self.sometimes(f', before rule "{self.general_rules[-1]}"') if self.general_rules else ""
        self.general_rules.append(name)
        if clause[0].startswith("cannot"):
            self.bans.append((name, clause[0].split()[1].rstrip(",")))
        return under(f'rule "{name}"{order}:', clause)

    def clause(self, scope, lasting=False):
        makers = [self.hook, self.hook, self.hook, self.modifier, self.ban]
        return self.pick(*makers, *[self.watcher] * (0 if lasting else 2))(scope)

    def hook(self, scope):
        level, stage = self.random.randrange(len(ACTIONS)), self.pick("before", "after", "when", "instead of")
        scope = scope._replace(level=level + 1).with_number("amount", stage == "when")
        scope = scope.with_number("result", True) if stage in ("after", "instead of") else scope
        actor = self.sometimes(f" by {self.pick(*scope.heroes)}")
        condition = self.pick("", f", if {self.test(scope)}", f", during {self.pick(*ACTIONS)}")
        condition = f", if {self.test(scope)}" if stage == "instead of" else condition
        limit = self.sometimes(f", once per {self.pick('scenario', *ACTIONS)}")
        name = self.new_name()
        again = [f"{ACTIONS[level]} (amount + 1)"] * self.pick(0, stage == "instead of")
        lines = under(
            f"{stage} {ACTIONS[level]} (amount: number){actor}{condition}{limit}:",
            self.block(scope, 1) + again,
        )
        if stage == "instead of" and sum(any(each in line for each in ACTIONS) for line in lines[1:]) > 1:
            lines.append("    add 1 to result")
        if stage == "after" and any("result" in line for line in lines):
            # A rule that sets the result may not end its own action.
            lines = [line.replace(f"end {ACTIONS[level]}", f"end {ACTIONS[level - 1]}") for line in lines]
        return [line.replace("amount", name) for line in lines]

    def ban(self, scope):
        if self.bans and self.pick(False, True):
            rule, action = self.pick(*self.bans)
            return [f'allow {action}, if {self.test(scope)}, despite rule "{rule}"']
        return [f"cannot {self.pick(*ACTIONS[1:])}, if {self.test(scope)}"]

    def modifier(self, scope):
        """It reads only what no rule modifies, so that no value depends on itself."""
        target = self.pick(
            "power of Ann", "power of anything", f"{scope.heroes[0]}.health", "(any1: Hero).might", "coins"
        )
        ways = ("add", "subtract", "multiply by", "set it to", "at least", "at most", "divide by")
        lines = [f"{self.pick(*ways)} {self.pick('2', '3', '(tally + 1)')}" for _ in self.several(1, 2)]
        return under(f"change {target}{self.sometimes(', if scratch < 3')}:", lines)

    def watcher(self, scope):
        subject = self.pick("", "", self.new_name())
        condition = f"({subject}: Hero).health modulo 2 is 0" if subject else self.test(scope)
        scope = (scope.with_hero(subject) if subject else scope)._replace(level=len(ACTIONS) - 1)
        ending = self.pick(*[()] * 4, ("win",), ("lose",))
        condition += " and number of trace > 5" * len(ending)
        return under(
            f"as soon as {condition}, at most 4 times per scenario:", [*self.block(scope, 0), *ending]
        )

    def number(self, scope):
        name, hero, digit = self.pick(*scope.numbers), self.pick(*scope.heroes), self.random.randint(1, 6)
        return self.pick(
            name,
            str(digit),
            f"({name} + {digit})",
            f"({name} * {digit} modulo 7)",
            f"{hero}.{self.pick('health', 'might', 'wounds')}",
            f"(power of {hero})",
            "(number of party)",
        )

    def test(self, scope):
        number, hero = self.number(scope), self.pick(*scope.heroes)
        return self.pick(
            f"{number} modulo 2 is 0",
            f"{number} > 2",
            f"({hero} is in play and {number} < 4)",
            f"(any Hero where it.health < {number})",
            f"({hero}.friend is nothing)",
            f"(during {self.pick(*ACTIONS)})",
        )

    def block(self, scope, depth, least=1):
        lines = []
        for _ in self.several(least, least + 1):
            makers = [self.change, self.change, self.change, self.naming, self.leave, self.call]
            makers += [self.branch, self.loop, self.choice, self.choice, self.wrapped, self.later] * (
                depth > 0
            )
            more, scope = self.pick(*makers)(scope, depth - 1)
            lines += more
        return lines

    def change(self, scope, depth):
        number, hero = self.number(scope), self.pick(*scope.heroes)
        target = self.pick(
            "tally", "scratch", "coins", f"{hero}.health", f"{hero}.wounds", *scope.settable * 2
        )
        line = self.pick(
            f"set {target} to ({number} + 1) modulo 7",
            f"set {target} to a random number from 0 to 5",
            f"add 1 to {target} up to 6",
            f"mark {number}",
            f"put {hero} in {self.pick('party', 'bench')}",
            f"set {hero}.friend to {self.pick(*scope.heroes)}",
            f'say "{{{number}}}"',
        )
        return [line], scope

    def naming(self, scope, depth):
        name, number = self.new_name(), self.number(scope)
        return self.pick(
            ([f"let {name} be {number}"], scope.with_number(name, True)),
            ([f"choose {name} from [0, {number}, 2]"], scope.with_number(name)),
            ([f"choose {name} from party"], scope.with_hero(name)),
            ([f"choose up to 2 {name} from [1, 2, 3]"], scope.with_number(f"(sum of {name})")),
        )

    def leave(self, scope, depth):
        ways = [f"end {self.pick(*ACTIONS)}"] * 2 + [f"give {self.number(scope)}"] * scope.gives
        ways += ["stop repeating"] * 2 * scope.loops
        way = self.pick(
            *ways, f"if number of trace > 7: {self.pick('win', 'lose', 'player 2 wins', 'Player win')}"
        )
        return under(f"if {self.test(scope)}:", [way]), scope

    def phrase(self, scope):
        return f"{self.pick(*ACTIONS[scope.level :] or ['mark'])} {self.number(scope)}"

    def call(self, scope, depth):
        name, phrase = self.new_name(), self.phrase(scope)
        if phrase.startswith("mark"):
            return [phrase], scope
        return [f"let {name} be {phrase}", f"mark {name}"], scope.with_number(name, True)

    def branch(self, scope, depth):
        lines = under(f"if {self.test(scope)}:", self.block(scope, depth))
        return lines + (
            under("otherwise:", self.block(scope, depth)) if self.pick(False, True) else []
        ), scope

    def loop(self, scope, depth):
        name, inner = self.new_name(), scope._replace(loops=True)
        header, inner = self.pick(
            ("repeat 2 times:", inner),
            (f"for each {name} in [{self.number(scope)}, 5]:", inner.with_number(name)),
            (f"for each {name} in party:", inner.with_hero(name)),
            (f"for each {name} in Hero, in chosen order:", inner.with_hero(name)),
        )
        return under(header, self.block(inner, depth)), scope

    def choice(self, scope, depth):
        name, hero, body = self.new_name(), self.pick(*scope.heroes), self.block(scope, depth)
        match self.pick("may", "may act", "one", "menu"):
            case "may":
                lines = under(f'{hero} may "{name}":', body)
            case "may act":
                lines = [f"may {self.phrase(scope)}", *under("if you do:", body)]
            case "one":
                verb = self.pick("choose", "may choose", f"{hero} chooses")
                lines = under(f"{verb} {name} from party:", [f"mark {name}.health", *body])
            case _:
                offer = f"for each {name} in [1, 2]: offer {self.phrase(scope.with_number(name))}"
                lines = under("choose:", [offer, *under(f'option "{name}", if {self.test(scope)}:', body)])
        return lines + under("otherwise:", self.block(scope, 0)), scope

    def wrapped(self, scope, depth):
        if scope.level < len(ACTIONS) and self.pick(False, False, True):
            return under(
                "simultaneously:", [f"for each {self.new_name()} in party: {self.phrase(scope)}"]
            ), scope
        header = self.pick("simultaneously:", "twice:", f"as {self.pick(*scope.heroes)}:")
        return under(header, self.block(scope if header.startswith("as") else scope.sealed(), depth)), scope

    def later(self, scope, depth):
        level = self.random.randrange(len(ACTIONS))
        moment = self.pick("the {} of ", "the {} of ", "the 2nd {} of ", "the {} of the next ")
        moment = moment.format(self.pick("start", "end")) + ACTIONS[level]
        moment += self.sometimes(f" by {self.pick('Ann', 'Bob')}")
        # An outer `result` would hide the one that the inner rule may set.
        inner = scope.sealed()._replace(numbers=tuple(name for name in scope.numbers if name != "result"))
        if self.pick(False, True) and "result" not in scope.numbers:
            return under(f"until {moment}:", self.clause(inner, lasting=True)), scope
        return under(f"at {moment}:", self.block(inner._replace(level=level + 1), depth)), scope
