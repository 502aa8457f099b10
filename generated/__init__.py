"""Compiler output for the shipped games: for reading, not a public interface."""
