from rulewright.compiler import load, resume, save

state = load("pig").start(seed=1)
state.choose(0)
save(state, "pig.json")
state = resume("pig.json").state
