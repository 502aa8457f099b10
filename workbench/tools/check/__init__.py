"""`rulewright check`: the compiler's diagnostics, and what running each setup finds."""
