import random

from rulewright.compiler import load

game = load("pig")
state = game.start(seed=1)
while state.decision is not None:
    state.choose(random.randrange(len(state.decision.options)))
print(state.outcome.result, state.outcome.scores)
