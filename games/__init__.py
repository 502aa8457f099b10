"""The shipped games and the standard library, as `.rules` sources."""
