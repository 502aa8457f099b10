"""The English renderer: turns the compiler's readings of rules into sentences for players."""
