"""Adds code that observes play: traces, secrecy hooks and the bots' measures of progress."""
