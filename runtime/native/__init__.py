"""Plays a game that was compiled to C. The C runtime is in `c/`."""
