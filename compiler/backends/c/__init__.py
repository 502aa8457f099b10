"""The C back end. Its runtime is `rulewright.runtime.native`."""
