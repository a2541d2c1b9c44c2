"""The games as pure rules: no I/O, no clock and no randomness."""

#: Recorded with every round. Raise it when the same inputs would give a different record.
RULES_VERSION = 1
