"""`rulewright print`: cards, scenario sheets and a rules reference, rendered from the rules that run."""
