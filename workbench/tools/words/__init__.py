"""`rulewright words`: the vocabulary that an author may use in a game, each word with a description."""
