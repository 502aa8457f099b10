"""The parser for phrases: resolves a flat run of words by the declared phrases, types and precedence."""
