"""`rulewright new` and `rulewright diff`: tools for the authors of packs."""
