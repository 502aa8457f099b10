"""The facade: all that the workbench may import of the compiler. Only `rules` loads the compiler's phases."""
