"""`rulewright verify`: a coverage-guided search of any game for violations of `tools/properties`."""
