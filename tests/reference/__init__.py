"""The compiler against a plain interpreter of the same rules."""
