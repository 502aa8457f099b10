"""Plays a native build beside the plain one, and compares all that a position holds at every decision."""

from rulewright.compiler.loading import load_sources
from rulewright.runtime import RuleFault
from rulewright.workbench.bots import BOTS


class Builds:
    def __init__(self, sources):
        self.native, self.plain = load_sources(sources, native=True), load_sources(sources)
        self.engine = self.native.engine
        self.faults = 0

    def compare(self, native, plain):
        """`plain` is a state of the Python module that the native build takes its constants from."""
        contents = self.engine.library.contents
        found, wanted = contents(native.handle), contents(self.engine.adopt(plain))
        for part, (one, other) in enumerate(zip(found, wanted, strict=True)):
            assert one == other, f"part {part}: {difference(one, other)}"
        assert (repr(native.decision), native.outcome) == (repr(plain.decision), plain.outcome)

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
