"""Plays a native build beside the plain one, and compares all that a position holds at every decision."""

from functools import partial

from rulewright.compiler.loading import load_sources
from rulewright.runtime import RuleFault
from rulewright.workbench.bots import BOTS


class Builds:
    def __init__(self, sources, with_examples=False):
        self.native = load_sources(sources, with_examples, native=True)
        self.plain = load_sources(sources, with_examples)
        self.engine = self.native.engine
        self.faults = 0

    def compare(self, native, plain):
        """`plain` is a state of the Python module that the native build takes its constants from."""
        self._compare_contents(native.handle, plain)
        assert (repr(native.decision), native.outcome) == (repr(plain.decision), plain.outcome)

    def _compare_contents(self, handle, plain):
        contents = self.engine.library.contents
        found, wanted = contents(handle), contents(self.engine.adopt(plain))
        assert found == wanted, difference(found, wanted)

    def follow(self, example, random, decisions=12):
        """Runs an example's lines, answering at random. Gives how many steps ran, or None if C gave up."""
        setup = self.native.setup(example.scenario, example.players, example.variants, False)
        plain, library, steps = setup.blank(example.seed), self.engine.library, 0
        handle = self.engine.adopt(plain)
        lines = [each for each in example.steps if each.verb in ("given", "when", "expect", "play")]
        entries = [("example_play" if each.verb == "play" else each.routine, ()) for each in lines]
        for routine, arguments in [("example_setup", (setup.first,)), *(each for each in entries if each[0])]:
            doing = (
                partial(library.run, handle, routine, arguments),
                partial(plain.resume, [(routine, arguments, False)]),
            )
            for _ in range(decisions):
                plain.steps, following = 0, doing[0]()
                if not self.both(doing[1]):
                    assert following is NotImplemented
                    return steps
                if following is NotImplemented:
                    return None
                self._compare_contents(handle, plain)
                steps += 1
                if plain.decision is None:
                    break
                assert repr(following) == repr(plain.decision)
                index = random.randrange(len(plain.decision.options))
                doing, plain.history = (
                    (partial(library.choose, handle, index), partial(plain.choose, index)),
                    None,
                )
            else:
                break
        return steps

    def both(self, *doings):
        """What each gives, or None if they fail alike."""
        results = []
        for doing in doings:
            try:
                results.append(doing())
            except RuleFault as fault:
                results.append(fault)
        faults = [str(each) for each in results if isinstance(each, RuleFault)]
        assert not faults or faults == faults[:1] * len(doings)
        self.faults += bool(faults)
        return None if faults else results

    def play(self, random, decisions, scenario=None, players=None, sampling=0.2):
        """Gives how many decisions were made."""
        seed = random.getrandbits(64)
        states = self.both(
            lambda: self.native.start(seed, scenario, players),
            lambda: self.native.setup(scenario, players, (), False).start(seed),
        )
        for made in range(decisions if states else 0):
            native, plain = states
            self.compare(native, plain)
            if plain.decision is None:
                return made
            if random.random() < sampling:
                self._sample(random, native, plain)
            # Play goes on from a copy, and the original must not notice.
            index, states = random.randrange(len(plain.decision.options)), (native.copy(), plain.copy())
            self.both(*(lambda each=each, index=index: each.choose(index) for each in states))
            self.compare(native, plain)
        return decisions if states else 0

    def _sample(self, random, *states):
        seat, seed = random.randrange(states[0].players), random.getrandbits(64)
        samples = [each.sample(seat, seed) for each in states]
        self.compare(*samples)
        if counts := self.both(*(lambda each=each: each.play_out(seed, 10) for each in samples)):
            assert counts[0] == counts[1]
            self.compare(*samples)

    def play_bots(self, bot, seed, decisions, scenario=None, players=None):
        """Gives the answers, which must be the same."""
        games, bots, answers = (self.native, self.plain), (BOTS[bot](seed), BOTS[bot](seed)), []
        states = self.both(*(lambda game=game: game.start(seed, scenario, players) for game in games))
        while states and states[1].decision is not None and len(answers) < decisions:
            found = self.both(lambda: bots[0](states[0]), lambda: bots[1](states[1]))
            if found is None:
                break
            assert found[0] == found[1], f"after {answers}: {states[1].decision}"
            answers.append(found[0])
            if not self.both(*(lambda each=each: each.choose(answers[-1]) for each in states)):
                break
        return answers


def difference(one, other):
    if isinstance(one, list | tuple) and isinstance(other, list | tuple) and len(one) == len(other):
        at = next((at for at in range(len(one)) if one[at] != other[at]), None)
        if at is not None:
            return f"[{at}] {difference(one[at], other[at])}"
    return f"{one} in C, {other} in Python"
