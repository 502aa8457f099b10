"""Code generators, from the optimised IR."""
