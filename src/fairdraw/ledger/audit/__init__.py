"""Checking an export, trusting nothing in it."""
