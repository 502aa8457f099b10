"""A project's files, headers and pack order, read through a storage interface."""
