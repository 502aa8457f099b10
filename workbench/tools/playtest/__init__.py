"""`rulewright playtest`: has bots play many games, and reports on the game's balance."""
