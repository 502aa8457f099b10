"""Finds and reads a game's files and its packs."""
