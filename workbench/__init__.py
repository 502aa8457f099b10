"""The command line, the terminal table and the example runner."""
