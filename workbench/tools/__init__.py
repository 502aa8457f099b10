"""The logic of each command, apart from reading its options and printing its result."""
