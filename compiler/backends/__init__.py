"""Turn the optimised IR into code that runs."""
