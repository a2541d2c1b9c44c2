"""Exact mathematics on NumPy: holds, whole games, strategy, risk and equity."""
