"""`rulewright verify`: property tests for any game."""
