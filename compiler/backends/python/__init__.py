"""The Python back end: emits one module from the optimised IR."""
