"""`verify` and `test --mutate`."""
