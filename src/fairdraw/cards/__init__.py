"""Cards, reading and writing them, and poker hand ranking."""
