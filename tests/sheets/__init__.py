"""Sheets as designers keep them."""
