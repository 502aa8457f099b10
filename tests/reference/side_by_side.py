"""Plays the generated Python beside the reference interpreter, and compares them at every decision."""

import re
from contextlib import suppress
from functools import cached_property
from itertools import takewhile, zip_longest

from rulewright.compiler.elaborate import elaborate
from rulewright.compiler.loading import load_sources
from rulewright.compiler.pipeline import analyse
from rulewright.runtime import RuleFault
from rulewright.runtime.wording import THING_SHAPES

from .interpreter import Interpreter, concealed_types


class Enough(Exception):
    pass


class Both:
    def __init__(self, sources, with_examples=False):
        self.game = load_sources(sources, with_examples)
        analysis = analyse(sources, with_examples)
        self.program = elaborate(analysis.lowered, analysis.report)
        self.concealed = concealed_types(self.program)

    @cached_property
    def library_phases(self):
        """These are not compared: the compiler drops one that does nothing, and with it its note."""
        actions = [action for action in self.program.actions if action.decl.unit.sort == "library"]
        return {("event", who + action.label) for action in actions for who in ("", "{who}")}

    def play(self, random, decisions, scenario=None, players=None, asks_forced_choices=True):
        run = Run(
            self, self.game.setup(scenario, players, (), True), random.getrandbits(32), random, decisions
        )
        run.state.asks_forced_choices = asks_forced_choices
        with suppress(Enough):
            run.follow("start", self.program.core_action("open").routine, run.state.setup.first)
        return run

    def play_from(self, example, random, decisions):
        """Follows an example as far as its first `pick`, and answers at random."""
        setup = self.game.setup(example.scenario, example.players, example.variants, True)
        run = Run(self, setup, example.seed, random, decisions)
        run.state.asks_forced_choices = True
        written = next(each for each in self.program.examples if each.name == example.name)
        steps = zip(example.steps, written.steps, strict=True)
        with suppress(Enough):
            run.follow("example_setup", self.program.core_action("prepare").routine, setup.first)
            for step, meaning in takewhile(lambda pair: pair[0].verb != "pick", steps):
                if step.verb in ("given", "when", "dice") and not run.state.verdict:
                    run.follow(step.routine, meaning.routine)
                elif step.verb == "play" and not run.state.verdict:
                    run.follow("example_play", self.program.core_action("scenario play").routine)
        return run


STOPPAGE = re.compile(" prevented this: |^This had no effect: ")


class Run:
    def __init__(self, both, setup, seed, random, most_decisions):
        self.both = both
        self.random = random
        self.most_decisions = most_decisions
        self.decisions = self.actions = 0
        self.fault = None
        self.state = setup.blank(seed)
        self.reference = Interpreter(both.program, setup.blank(seed), self.answer, both.concealed)

    def follow(self, name, routine, *args):
        self.advance(self.state.resume, [(name, args, False)])
        try:
            self.reference.run_to_the_end(routine, *args)
        except RuleFault as fault:
            assert self.fault, f"only the reference fails: {fault}"
            raise Enough from None
        self.compare()
        assert self.state.decision is None
        assert self.state.verdict == self.reference.core("verdict")

    def advance(self, step, argument):
        self.state.history = None
        try:
            step(argument)
        except RuleFault as fault:
            self.fault = fault

    def answer(self, player, prompt, details, options):
        if len(options) == 1 and not self.state.asks_forced_choices:
            return options[0]
        self.compare()
        decision = self.state.decision
        assert decision is not None, f"only the reference asks: {prompt}"
        # The piles forget a shuffle in the open at the next decision.
        self.reference.table.decision = decision
        choice, offered = decision.options.choice, decision.options.values
        assert (self.state.setup.seats[decision.player], choice.prompt) == (player, prompt)
        assert decision.details == details
        assert offered == [option for option in options if option in offered] or offered == options
        assert {self.thing_def_of(choice, each) for each in offered} == {
            self.thing_def_of(choice, each) for each in options
        }
        if self.decisions == self.most_decisions:
            raise Enough
        self.decisions += 1
        index = self.random.randrange(len(offered))
        # Play goes on from a copy, after the original has gone another way.
        original, self.state = self.state, self.state.copy()
        with suppress(RuleFault):
            original.history = None
            original.choose((index + 1) % len(offered))
        self.advance(self.state.choose, index)
        return offered[index]

    def thing_def_of(self, choice, option):
        """Equal for options that differ only in which copy they name."""
        thing_def = self.state.schema.first_copy
        shapes, values = (
            (("", *choice.carries[option[0]]), option) if choice.labels else ([choice.shape], [option])
        )
        return repr(
            [
                thing_def[value]
                if shape in THING_SHAPES and value < len(thing_def)
                else "*" in shape or value
                for shape, value in zip(shapes, values, strict=True)
            ]
        )

    def compare(self):
        assert self.fault is None, f"only the generated code fails: {self.fault}"
        state, reference, idle = self.state, self.reference, self.both.library_phases
        logged = [note[:3] for note in state.log if note.sort in ("told", "event", "rule")]
        # Wiring adds a line where an attempt is stopped. That is no rule, and tests/explaining covers it.
        logged = [note for note in logged if not STOPPAGE.search(note[1])]
        logged, expected = ([note for note in log if note[:2] not in idle] for log in (logged, reference.log))
        for at, (found, wanted) in enumerate(zip_longest(logged, expected)):
            assert found == wanted, f"{found} and not {wanted}, after {logged[max(0, at - 4) : at]}"
        self.actions += len(logged)
        state.log, reference.log = [], []
        assert (state.contents, state.known) == (reference.table.contents, reference.table.known)
        stored = {
            (field.name, field.kind and range(field.kind.first, field.kind.end)): value
            for field, value in reference.fields.items()
            if "internal" not in field.flags
        }
        for field in state.schema.fields:
            if field.name and field.attribute:
                assert getattr(state, field.attribute) == stored[field.name, field.owners], field.name
