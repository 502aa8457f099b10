"""Tests that keep the manual true."""
