"""Resolves flat runs of words against the declared phrases, by words, types and precedence."""
